"""This module reads a URDF or xacro file as XML, and finds the packages and meshes that it names.

It accepts what ROS's own parser accepts, and needs no built or sourced workspace.
"""

import contextlib
import io
import os
import re
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError

MAX_BYTES = 16 * 2**20

_XACRO_TAGS = {"include", "macro", "property", "arg", "if", "unless"}
_XACRO_ARGUMENT = re.compile(rb"""(?:<xacro:arg\s[^>]*?name\s*=\s*["']|\$\(arg\s+)([\w.-]+)""")
_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")
_COMMENT = r"(?s)<!--.*?(?:-->|\Z)"

_IN_PACKAGE = re.compile(r"(?:package://+|model://|(?:file://)?\$\(find )([^/)]+)\)?/+(.*)")
_INSTALLED = re.compile(r".*/share/([^/]+)/+(.*)")
_PACKAGE_NAME = re.compile(rb"<name>\s*([^<\s]+)\s*</name>")
_NEARBY_LEVELS = 4
"""Levels above the URDF at which other repositories of a workspace are looked into."""


def read_urdf_text(path: str | Path, arguments: Mapping[str, str] | None = None) -> str:
    """The file as well-formed XML. A xacro file is expanded, with these arguments."""
    file = Path(path).expanduser()
    robot = parse_xml(read_bytes(file, MAX_BYTES), str(path))
    if is_xacro(robot):
        expanded, _ = _expand(file, arguments or {})
        robot = parse_xml(expanded, str(path))
    try:
        return tostring(robot, encoding="unicode")
    except RecursionError:
        raise InputError(f"{path}: elements are nested too deeply for a URDF") from None


def xacro_argument_names(path: str | Path, arguments: Mapping[str, str]) -> list[str]:
    """The arguments that a xacro file takes, with the files that it includes given `arguments`."""
    file = Path(path).expanduser()
    if not is_xacro(parse_xml(read_bytes(file, MAX_BYTES), str(path))):
        return []
    _, included = _expand(file, arguments)
    sources = b"".join(read_bytes(each, MAX_BYTES) for each in (file, *included))
    return list(dict.fromkeys(name.decode() for name in _XACRO_ARGUMENT.findall(sources)))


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
    """Whether the document still needs expanding.

    A stray call to a macro that nothing defines does not count. ROS ignores it in an expanded file.
    """
    tags = {element.tag[6:] for element in robot.iter() if element.tag.startswith("xacro:")}
    parts = (part for tag in ("link", "joint") for top in robot.findall(tag) for part in top.iter())
    return bool(tags if robot.find("link") is None else tags & _XACRO_TAGS) or any(
        "${" in value for part in parts for value in part.attrib.values()
    )


def _without_comments(document: str | bytes) -> str | bytes:
    """The document without its comments. Their line breaks stay, so errors name the right line."""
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


def _expand(file: Path, arguments: Mapping[str, str]) -> tuple[str, list[Path]]:
    """Run xacro. Returns the expanded XML, and the files that were included."""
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
    xacro.all_includes.clear()
    try:
        with contextlib.redirect_stderr(io.StringIO()):
            document = xacro.process_file(str(file.absolute()), mappings=dict(arguments))
        return str(document.toxml()), [Path(name) for name in xacro.all_includes]
    except Exception as error:  # Its expressions are Python, and can raise anything.
        # After an error, xacro's stack of files still ends with the one that it was reading.
        included = [name for name in xacro.filestack[1:] if name]
        where = f"in {included[-1]}: " if included else ""
        raise InputError(
            f"{file}: this xacro file cannot be expanded: {where}{_xacro_cause(error)}"
        ) from None
    finally:
        substitution_args._eval_find = original


def _xacro_cause(error: Exception) -> str:
    cause = " ".join(re.sub(r"<class '[\w.]+'>:?", "", str(error)).split())
    if undefined := re.search(r"Undefined substitution argument ([\w.-]+)", cause):
        return f"it needs an argument; give `pref-learning profile` {undefined[1]}:=VALUE"
    # xacro gives the cause again for each file and macro that the error passed through.
    return re.sub(r"(.{20,300}?) (?:.{0,200}? )?\1", r"\1", cause[:1000])[:300]


def find_file(name: str, folder: Path | None) -> Path | None:
    """The file behind a mesh's `filename`. `folder` is the URDF's, if it came from a file."""
    name = name.strip().replace("\\", "/")
    files = (
        place / spelling
        for place, rest in _places(name, folder)
        for spelling in (rest, unquote(rest))
    )
    return next(filter(os.path.isfile, files), None)


def package_of(name: str) -> str:
    """The ROS package in a mesh's `filename`, or "" if it names none."""
    named = _IN_PACKAGE.fullmatch(name.strip()) or _INSTALLED.fullmatch(name.strip())
    return named[1] if named else ""


def _places(name: str, folder: Path | None) -> Iterator[tuple[Path, str]]:
    """Where a mesh may be, likeliest first, each as a folder and the path within it."""
    above = _folders_above(folder)
    if named := _IN_PACKAGE.fullmatch(name):
        # A description that was copied out of its package still has its meshes nearby.
        for place in chain(_packages(named[1], folder), above[:_NEARBY_LEVELS]):
            yield place, named[2]
        return
    name = name.removeprefix("file://")
    if not _ABSOLUTE.match(name):
        yield from ((place, name) for place in above[:2])
        return
    yield Path("/"), name
    # The path is another machine's. Look in the package that it was installed from, and then for
    # ever shorter ends of the path near the URDF. A bare file name must be right beside it.
    if installed := _INSTALLED.fullmatch(name):
        yield from ((place, installed[2]) for place in _packages(installed[1], folder))
    parts = [part for part in name.split("/") if part]
    for start in range(len(parts)):
        levels = _NEARBY_LEVELS if start < len(parts) - 1 else 1
        yield from ((place, "/".join(parts[start:])) for place in above[:levels])


def find_package(package: str, folder: Path | None) -> Path | None:
    """The package that holds `folder`, else one beside it, else one of a sourced workspace."""
    return next(_packages(package, folder), None)


def _packages(package: str, folder: Path | None) -> Iterator[Path]:
    """Every folder that may be this package, likeliest first."""
    above = _folders_above(folder)
    yield from (place for place in above if _declared_name(place) == package)
    places = [place / package for place in above]
    places += [prefix / "share" / package for prefix in _paths_in_variable("AMENT_PREFIX_PATH")]
    for root in _paths_in_variable("ROS_PACKAGE_PATH"):
        places += [root / package, root.parent / package]
    yield from filter(os.path.isdir, places)
    for place in above[:_NEARBY_LEVELS]:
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
    """The name in a folder's package.xml, or "" if it has none."""
    manifest = folder / "package.xml"
    try:
        found = _PACKAGE_NAME.search(manifest.read_bytes()) if manifest.is_file() else None
    except (OSError, ValueError):
        return ""
    return found[1].decode(errors="replace") if found else ""


def _paths_in_variable(variable: str) -> list[Path]:
    return [Path(each) for each in os.environ.get(variable, "").split(os.pathsep) if each]
