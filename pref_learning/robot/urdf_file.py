"""From a URDF or xacro file to its XML, accepting what ROS's own parser accepts."""

import contextlib
import io
import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError

MAX_BYTES = 16 * 2**20

_XACRO = {"include", "macro", "property", "arg", "if", "unless"}
_COMMENT = r"(?s)<!--.*?(?:-->|\Z)"

_IN_PACKAGE = re.compile(r"(?:package://+|model://|(?:file://)?\$\(find )([^/)]+)\)?/+(.*)")
_PACKAGE_NAME = re.compile(rb"<name>\s*([^<\s]+)\s*</name>")
_NEARBY = 4
"""Levels above the URDF at which other repositories of a workspace are looked into."""


def read_urdf_text(path: str | Path) -> str:
    """The file as well-formed XML. A xacro file is expanded, with its arguments' defaults."""
    file = Path(path).expanduser()
    robot = parse_xml(read_bytes(file, MAX_BYTES), str(path))
    if is_xacro(robot):
        robot = parse_xml(_expand(file), str(path))
    try:
        return tostring(robot, encoding="unicode")
    except RecursionError:
        raise InputError(f"{path}: elements are nested too deeply for a URDF") from None


def parse_xml(document: str | bytes, source: str) -> Element:
    """The <robot> element. As in ROS, namespaces mean nothing and comments may hold anything."""
    if len(document) > MAX_BYTES:
        raise InputError(f"{source}: larger than the limit of {MAX_BYTES // 2**20} MB")

    def refuse_entity(*_: object) -> None:
        raise InputError(f"{source}: XML entities are not read")

    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse_entity
    try:
        parser.Parse(_without_comments(document), True)
    except InputError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise InputError(f"{source}: not a URDF: {error}") from None
    robot = builder.close()
    if robot.tag.rpartition(":")[2] != "robot":
        raise InputError(f"{source}: not a URDF: it starts with <{robot.tag}>, not <robot>")
    _settle_namespaces(robot)
    return robot


def is_xacro(robot: Element) -> bool:
    """A call to a macro that nothing defines is litter in an expanded file, and ROS ignores it."""
    tags = {element.tag[6:] for element in robot.iter() if element.tag.startswith("xacro:")}
    parts = (part for tag in ("link", "joint") for top in robot.findall(tag) for part in top.iter())
    return bool(tags if robot.find("link") is None else tags & _XACRO) or any(
        "${" in value for part in parts for value in part.attrib.values()
    )


def _without_comments(document: str | bytes) -> str | bytes:
    """Their line breaks stay, so that an error names the right line."""
    if isinstance(document, str):
        return re.sub(_COMMENT, lambda found: "\n" * found[0].count("\n"), document).lstrip()
    return re.sub(_COMMENT.encode(), lambda found: b"\n" * found[0].count(b"\n"), document).lstrip()


def _settle_namespaces(robot: Element) -> None:
    """Take URDF's elements out of any namespace and declare other prefixes, for strict readers."""
    own = robot.tag.removesuffix("robot")
    prefixes = set()
    for element in robot.iter():
        element.tag = element.tag.removeprefix(own)
        element.attrib.pop("xmlns", None)
        prefixes |= {name.split(":")[0] for name in (element.tag, *element.attrib) if ":" in name}
    for prefix in sorted(prefixes - {"xml", "xmlns"}):
        robot.attrib.setdefault(f"xmlns:{prefix}", f"urn:{prefix}")


def _expand(file: Path) -> str:
    import xacro
    from xacro import substitution_args

    def find(package: str) -> str:
        if folder := find_package(package, file.absolute().parent):
            return str(folder)
        raise LookupError(
            f"it needs the package {package}; put that beside its own, or source its workspace"
        )

    # xacro has no hook for `$(find)`, and its own needs a built and sourced workspace.
    original, substitution_args._eval_find = substitution_args._eval_find, find
    try:
        with contextlib.redirect_stderr(io.StringIO()):
            return str(xacro.process_file(str(file.absolute())).toxml())
    except Exception as error:  # Its expressions are Python, and can raise anything.
        cause = " ".join(re.sub(r"<class '[\w.]+'>:?", "", str(error)).split())
        # xacro gives the cause again for each file and macro that the error passed through.
        cause = re.sub(r"(.{20,300}?) (?:.{0,200}? )?\1", r"\1", cause[:1000])[:300]
        raise InputError(f"{file}: this xacro file cannot be expanded: {cause}") from None
    finally:
        substitution_args._eval_find = original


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
        found = _PACKAGE_NAME.search(manifest.read_bytes()) if manifest.is_file() else None
    except (OSError, ValueError):
        return ""
    return found[1].decode(errors="replace") if found else ""


def _listed(variable: str) -> list[Path]:
    return [Path(each) for each in os.environ.get(variable, "").split(os.pathsep) if each]
