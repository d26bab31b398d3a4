"""Finding the ROS packages and files that a URDF names, with or without a built workspace."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from urllib.parse import unquote

_IN_PACKAGE = re.compile(r"(?:package://+|model://|(?:file://)?\$\(find )([^/)]+)\)?/+(.*)")
_NAME = re.compile(rb"<name>\s*([^<\s]+)\s*</name>")
_NEARBY = 4
"""Levels above the URDF at which other repositories of a workspace are looked into."""


def find_file(name: str, folder: Path | None) -> Path | None:
    """The file behind a mesh's `filename`. `folder` is the URDF's, if it came from a file."""
    above = _folders_above(folder)
    name = name.strip().replace("\\", "/")
    if named := _IN_PACKAGE.fullmatch(name):
        package, name = named.groups()
        # A description that was copied out of its package still has its meshes nearby.
        places: Iterable[Path] = chain(_packages(package, folder), above[:_NEARBY])
    else:
        name = name.removeprefix("file://")
        places = [Path("/")] if name.startswith("/") else above[:2]
    files = (place / spelling for place in places for spelling in (name, unquote(name)))
    return next(filter(os.path.isfile, files), None)


def find_package(package: str, folder: Path | None) -> Path | None:
    """The package that holds `folder`, else one beside it, else one of a sourced workspace."""
    return next(_packages(package, folder), None)


def _packages(package: str, folder: Path | None) -> Iterator[Path]:
    above = _folders_above(folder)
    yield from (place for place in above if _declared_name(place) == package)
    places = [place / package for place in above]
    places += [prefix / "share" / package for prefix in _listed("AMENT_PREFIX_PATH")]
    for root in _listed("ROS_PACKAGE_PATH"):
        places += [root / package, root.parent / package]
    yield from filter(os.path.isdir, places)
    for place in above[:_NEARBY]:
        try:
            others = sorted(place.iterdir())
        except OSError:
            continue
        yield from (
            other / package for other in others if _declared_name(other / package) == package
        )


def _folders_above(folder: Path | None) -> list[Path]:
    return [folder, *folder.parents] if folder else []


def _declared_name(folder: Path) -> str:
    manifest = folder / "package.xml"
    try:
        found = _NAME.search(manifest.read_bytes()) if manifest.is_file() else None
    except (OSError, ValueError):
        return ""
    return found[1].decode(errors="replace") if found else ""


def _listed(variable: str) -> list[Path]:
    return [Path(each) for each in os.environ.get(variable, "").split(os.pathsep) if each]
