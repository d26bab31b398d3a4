"""A URDF's contents: its tree of links and joints, their limits, and their shapes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from pref_learning.errors import InputError
from pref_learning.robot.urdf_file import is_xacro, parse_xml

_GREY = (0.7, 0.7, 0.7, 1.0)
_SIZES = {"sphere": ("radius",), "cylinder": ("radius", "length")}
_MOVABLE = ("revolute", "continuous", "prismatic")

Vector = tuple[float, ...]


@dataclass(frozen=True)
class Origin:
    """A frame within its parent: metres, then roll, pitch and yaw about the parent's axes."""

    xyz: Vector = (0.0, 0.0, 0.0)
    rpy: Vector = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Visual:
    """A shape of a link.

    `size` is a box's three edges, a sphere's radius, a cylinder's radius and length, or a mesh's
    scale along each axis.
    """

    shape: str
    size: Vector
    origin: Origin
    colour: Vector
    """Red, green, blue and opacity, from 0 to 1."""
    filename: str = ""
    """A mesh's, as the URDF gives it."""


@dataclass(frozen=True)
class UrdfLink:
    name: str
    visuals: tuple[Visual, ...]
    """The boxes, cylinders and spheres that it is drawn with."""
    meshes: tuple[Visual, ...] = ()
    """The meshes that it is drawn with."""
    collisions: tuple[Visual, ...] = ()
    """Its collision shapes, of either sort."""
    unreadable: tuple[str, ...] = ()
    """What is wrong with each shape that is left out. A shape never gets a URDF refused."""
    mass_centre: Vector = (0.0, 0.0, 0.0)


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
        return self.kind in _MOVABLE


@dataclass(frozen=True)
class Model:
    """A robot's body. `joints` lists every parent before its children."""

    name: str
    root: str
    links: Mapping[str, UrdfLink]
    joints: Mapping[str, Joint]
    folder: Path | None = None
    """Where its file is, and so where its meshes are looked for."""

    def __hash__(self) -> int:
        return hash((self.name, self.folder, len(self.links)))

    @cached_property
    def joint_above(self) -> Mapping[str, Joint]:
        """For each link but the root."""
        return {joint.child: joint for joint in self.joints.values()}


def parse_urdf(text: str, source: str) -> Model:
    """Read a URDF. `source` is its file's path, or the name of its topic."""
    robot = parse_xml(text, source)
    if is_xacro(robot):
        raise InputError(f"{source}: this is a xacro file; expand it with `xacro FILE` first")
    try:
        palette = {item.get("name", ""): _colour(item, {}) for item in robot.findall("material")}
        links = [_link(element, palette) for element in robot.findall("link")]
        joints = [_joint(element) for element in robot.findall("joint")]
        root, ordered = _tree(links, joints)
    except ValueError as error:
        raise InputError(f"{source}: {error}") from None
    file = Path(source).expanduser()
    folder = file.resolve().parent if file.is_file() else None
    return Model(robot.get("name", ""), root, {link.name: link for link in links}, ordered, folder)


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
    origin = Origin(_numbers(element, "xyz", zero), _numbers(element, "rpy", zero))
    if not all(map(math.isfinite, origin.xyz + origin.rpy)):
        raise ValueError("its origin is infinite")
    return origin


def _colour(material: Element | None, palette: Mapping[str, Vector]) -> Vector:
    """Three numbers are opaque, numbers above 1 are out of 255, and nonsense is grey."""
    if material is None:
        return _GREY
    named, colour = palette.get(material.get("name", ""), _GREY), material.find("color")
    try:
        words = [] if colour is None else colour.get("rgba", "").replace(",", " ").split()
        numbers = [float(word) for word in words]
    except ValueError:
        return named
    if len(numbers) not in (3, 4) or not all(0 <= number <= 255 for number in numbers):
        return named
    full = 255 if max(numbers[:3]) > 1 else 1
    return (*(number / full for number in numbers[:3]), min([*numbers[3:], 1.0]))


def _link(element: Element, palette: dict[str, Vector]) -> UrdfLink:
    shapes: dict[str, list[Visual]] = {"visual": [], "collision": []}
    unreadable = []
    for part in (part for part in element if part.tag in shapes):
        material = part.find("material")
        colour = _colour(material, palette)
        if material is not None:  # A colour named inside one link can be used by later ones.
            palette.setdefault(material.get("name", ""), colour)
        try:
            for shape in part.findall("geometry/*"):
                size, filename = _size(shape), shape.get("filename", "")
                # Sensors and frames are often marked by a shape of no size.
                if all(size):
                    shapes[part.tag].append(
                        Visual(shape.tag, size, _origin(part), colour, filename)
                    )
        except ValueError as error:
            unreadable.append(str(error))
    return UrdfLink(
        element.get("name", ""),
        tuple(shape for shape in shapes["visual"] if shape.shape != "mesh"),
        tuple(shape for shape in shapes["visual"] if shape.shape == "mesh"),
        tuple(shapes["collision"]),
        tuple(unreadable),
        _mass_centre(element),
    )


def _mass_centre(link: Element) -> Vector:
    inertial = link.find("inertial")
    try:
        return Origin().xyz if inertial is None else _origin(inertial).xyz
    except ValueError:
        return Origin().xyz


def _size(shape: Element) -> Vector:
    if shape.tag == "mesh":
        is_uniform = len(shape.get("scale", "").split()) == 1
        size = _numbers(shape, "scale", (1.0,)) * 3 if is_uniform else None
        size = size or _numbers(shape, "scale", (1.0, 1.0, 1.0))
    elif shape.tag == "box":
        size = tuple(map(abs, _numbers(shape, "size", (0.0, 0.0, 0.0))))
    elif shape.tag in _SIZES:
        size = tuple(abs(_number(shape, attribute, 0.0)) for attribute in _SIZES[shape.tag])
    else:
        raise ValueError(f"<{shape.tag}> is not one of URDF's shapes")
    if not all(map(math.isfinite, size)):
        raise ValueError(f"a {shape.tag} is infinite")
    return size


def _joint(element: Element) -> Joint:
    name, kind = element.get("name", ""), element.get("type", "")
    # Exporters leave empty axes and limits on fixed joints.
    motion = element if kind in _MOVABLE else Element("joint")
    try:
        return Joint(
            name,
            kind,
            _end(element, "parent"),
            _end(element, "child"),
            _origin(element),
            _numbers(motion.find("axis"), "xyz", (1.0, 0.0, 0.0)),
            *_range(element, kind),
            abs(_number(motion.find("limit"), "velocity", 0.0)) or math.inf,
            _mimic(motion.find("mimic")),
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


def _tree(links: list[UrdfLink], joints: list[Joint]) -> tuple[str, dict[str, Joint]]:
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
