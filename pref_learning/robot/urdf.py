"""Reading a URDF: its tree of links and joints, their limits, and the shapes that need no mesh."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError

MAX_BYTES = 16 * 2**20
_GREY = (0.7, 0.7, 0.7, 1.0)
_SIZES = {"box": ("size",), "sphere": ("radius",), "cylinder": ("radius", "length")}

Vector = tuple[float, ...]


@dataclass(frozen=True)
class Origin:
    """A frame within its parent: metres, then roll, pitch and yaw about the parent's axes."""

    xyz: Vector = (0.0, 0.0, 0.0)
    rpy: Vector = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Visual:
    """`size` is a box's three edges, a sphere's radius, or a cylinder's radius and length."""

    shape: str
    size: Vector
    origin: Origin
    colour: Vector
    """Red, green, blue and opacity, from 0 to 1."""


@dataclass(frozen=True)
class Link:
    name: str
    visuals: tuple[Visual, ...]


@dataclass(frozen=True)
class Mimic:
    """The joint's position is `multiplier` times that of `joint`, plus `offset`."""

    joint: str
    multiplier: float
    offset: float


@dataclass(frozen=True)
class Joint:
    """A limit that the URDF does not state is infinite."""

    name: str
    kind: str
    parent: str
    child: str
    origin: Origin
    axis: Vector
    lower: float
    upper: float
    velocity: float
    mimic: Mimic | None

    @property
    def movable(self) -> bool:
        return self.kind in ("revolute", "continuous", "prismatic")


@dataclass(frozen=True)
class Model:
    """A robot's body. `joints` lists every parent before its children."""

    name: str
    root: str
    links: Mapping[str, Link]
    joints: Mapping[str, Joint]


def read_urdf_text(path: str | Path) -> str:
    data = read_bytes(Path(path).expanduser(), MAX_BYTES)
    # The XML parser knows the file's encoding, so the text is taken from it.
    try:
        return str(ElementTree.tostring(_root(data, str(path)), encoding="unicode"))
    except RecursionError:
        raise InputError(f"{path}: elements are nested too deeply for a URDF") from None


def parse_urdf(text: str, source: str) -> Model:
    """Read a URDF. `source` names the file or topic in messages."""
    if len(text) > MAX_BYTES:
        raise InputError(f"{source}: larger than the limit of {MAX_BYTES // 2**20} MB")
    robot = _root(text, source)
    try:
        palette = {item.get("name", ""): _colour(item, {}) for item in robot.findall("material")}
        links = [_link(element, palette) for element in robot.findall("link")]
        joints = [_joint(element) for element in robot.findall("joint")]
        root, ordered = _tree(links, joints)
    except ValueError as error:
        raise InputError(f"{source}: {error}") from None
    return Model(robot.get("name", ""), root, {link.name: link for link in links}, ordered)


def _root(document: str | bytes, source: str) -> Element:
    try:
        root: Element = ElementTree.fromstring(document.lstrip())
    except DefusedXmlException:
        raise InputError(f"{source}: XML entities are not read") from None
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"{source}: not a URDF: {error}") from None
    if root.tag != "robot":
        raise InputError(f"{source}: not a URDF: it starts with <{root.tag}>, not <robot>")
    if any("xacro}" in element.tag for element in root.iter()):
        raise InputError(f"{source}: this is a xacro file; expand it with `xacro FILE` first")
    return root


def _numbers(element: Element | None, attribute: str, default: Vector) -> Vector:
    text = None if element is None else element.get(attribute)
    if text is None:
        return default
    try:
        numbers = tuple(float(word) for word in text.split())
    except ValueError:
        numbers = ()
    if len(numbers) != len(default) or any(map(math.isnan, numbers)):
        wanted = "a number" if len(default) == 1 else f"{len(default)} numbers"
        raise ValueError(f"{attribute} is {text[:60]!r}, not {wanted}")
    return numbers


def _number(element: Element | None, attribute: str, default: float) -> float:
    return _numbers(element, attribute, (default,))[0]


def _origin(parent: Element) -> Origin:
    element, zero = parent.find("origin"), (0.0, 0.0, 0.0)
    return Origin(_numbers(element, "xyz", zero), _numbers(element, "rpy", zero))


def _colour(material: Element | None, palette: Mapping[str, Vector]) -> Vector:
    if material is None:
        return _GREY
    return _numbers(material.find("color"), "rgba", palette.get(material.get("name", ""), _GREY))


def _link(element: Element, palette: dict[str, Vector]) -> Link:
    name = element.get("name", "")
    visuals = []
    try:
        for visual in element.findall("visual"):
            material = visual.find("material")
            colour = _colour(material, palette)
            if material is not None:  # A colour named inside one link can be used by later ones.
                palette.setdefault(material.get("name", ""), colour)
            visuals += [
                Visual(shape.tag, _size(shape), _origin(visual), colour)
                for shape in visual.findall("geometry/*")
                if shape.tag in _SIZES
            ]
    except ValueError as error:
        raise ValueError(f"link {name!r}: {error}") from None
    return Link(name, tuple(visuals))


def _size(shape: Element) -> Vector:
    if shape.tag == "box":
        return _numbers(shape, "size", (0.0, 0.0, 0.0))
    return tuple(_number(shape, attribute, 0.0) for attribute in _SIZES[shape.tag])


def _joint(element: Element) -> Joint:
    name, kind = element.get("name", ""), element.get("type", "")
    try:
        return Joint(
            name,
            kind,
            _end(element, "parent"),
            _end(element, "child"),
            _origin(element),
            _numbers(element.find("axis"), "xyz", (1.0, 0.0, 0.0)),
            *_range(element, kind),
            abs(_number(element.find("limit"), "velocity", 0.0)) or math.inf,
            _mimic(element.find("mimic")),
        )
    except ValueError as error:
        raise ValueError(f"joint {name!r}: {error}") from None


def _end(joint: Element, side: str) -> str:
    element = joint.find(side)
    if element is None:
        raise ValueError(f"it has no <{side}>")
    return element.get("link", "")


def _range(joint: Element, kind: str) -> tuple[float, float]:
    if kind not in ("revolute", "prismatic"):
        return -math.inf, math.inf
    limit, soft = joint.find("limit"), joint.find("safety_controller")
    if limit is None:
        raise ValueError(f"a {kind} joint needs a <limit>")
    lower, upper = _number(limit, "lower", 0.0), _number(limit, "upper", 0.0)
    if lower > upper:
        raise ValueError(f"its lower limit, {lower:g}, is above its upper, {upper:g}")
    soft_lower = max(lower, _number(soft, "soft_lower_limit", lower))
    soft_upper = min(upper, _number(soft, "soft_upper_limit", upper))
    return (soft_lower, soft_upper) if soft_lower < soft_upper else (lower, upper)


def _mimic(element: Element | None) -> Mimic | None:
    if element is None:
        return None
    multiplier, offset = _number(element, "multiplier", 1.0), _number(element, "offset", 0.0)
    return Mimic(element.get("joint", ""), multiplier, offset)


def _tree(links: list[Link], joints: list[Joint]) -> tuple[str, dict[str, Joint]]:
    """Find the root link, and order the joints outwards from it."""
    below: dict[str, list[Joint]] = {link.name: [] for link in links}
    for joint in joints:
        for end in (joint.parent, joint.child):
            if end not in below:
                raise ValueError(f"joint {joint.name!r} names link {end!r}, which is not there")
        below[joint.parent].append(joint)
    children = {joint.child for joint in joints}
    roots = [name for name in below if name not in children]
    if len(roots) != 1 or len(children) != len(joints):
        raise ValueError("its links and joints do not form one tree")
    ordered = list(below[roots[0]])
    for joint in ordered:
        ordered.extend(below[joint.child])
    by_name = {joint.name: joint for joint in ordered}
    if len(by_name) != len(joints):
        raise ValueError("its joints repeat a name or form a loop")
    return roots[0], by_name
