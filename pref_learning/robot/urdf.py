"""This module parses a URDF into its tree of links and joints, with their limits and shapes.

A fault in the tree or in a joint refuses the file. A fault in a shape, a colour or a mass does not.
"""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from pref_learning.errors import InputError
from pref_learning.robot.urdf_file import is_xacro, parse_xml

_GREY = (0.7, 0.7, 0.7, 1.0)
_SIZES = {"sphere": ("radius",), "cylinder": ("radius", "length")}
_MOVABLE = ("revolute", "continuous", "prismatic")
_TWO_TURNS = 4 * math.pi + 0.1
"""Radians. No joint that has stops turns further than this from 0."""
_FULL_TURN_DEGREES = 360
"""A limit beyond this is neither radians nor degrees: it stands for no limit at all."""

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
    unreadable: tuple[tuple[str, str], ...] = ()
    """For each shape that is left out, "visual" or "collision" and what is wrong with it."""
    mass_centre: Vector = (0.0, 0.0, 0.0)
    mass: float = 0.0
    """Kilograms, or 0 if the URDF gives none."""


@dataclass(frozen=True)
class Mimic:
    """The joint's position is `multiplier` times that of `joint`, plus `offset`."""

    joint: str
    multiplier: float
    offset: float


@dataclass(frozen=True)
class Joint:
    """One joint, in radians or metres. A limit that the URDF does not state is infinite."""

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
    has_reversed_limits: bool = False
    """Whether the URDF's lower limit is above its upper. Here the two are in order."""
    was_in_degrees: bool = False
    """Whether the URDF's limits could only be degrees. Here they are radians."""

    @property
    def leader(self) -> str:
        """The joint that is commanded to move this one: itself, or the one that it mimics."""
        return self.mimic.joint if self.mimic else self.name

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

    @cached_property
    def piece_of(self) -> Mapping[str, str]:
        """For each link, its piece: the rigid group of links that it is fixed to.

        A piece is named after the movable joint that carries it. The root's is named "".
        """
        pieces = {self.root: ""}
        for joint in self.joints.values():
            pieces[joint.child] = joint.name if joint.movable else pieces[joint.parent]
        return pieces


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
        ordered = {name: _with_direct_mimic(joint, ordered) for name, joint in ordered.items()}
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
    """Read a link. `palette` holds the named colours, and gains those that the link defines."""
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
            unreadable.append((part.tag, str(error)))
    return UrdfLink(
        element.get("name", ""),
        tuple(shape for shape in shapes["visual"] if shape.shape != "mesh"),
        tuple(shape for shape in shapes["visual"] if shape.shape == "mesh"),
        tuple(shapes["collision"]),
        tuple(unreadable),
        _mass_centre(element),
        _mass(element),
    )


def _mass_centre(link: Element) -> Vector:
    inertial = link.find("inertial")
    try:
        return Origin().xyz if inertial is None else _origin(inertial).xyz
    except ValueError:
        return Origin().xyz


def _mass(link: Element) -> float:
    try:
        return _number(link.find("inertial/mass"), "value", 0.0)
    except ValueError:
        return 0.0


def _size(shape: Element) -> Vector:
    """A shape's dimensions, in the order that `Visual.size` describes."""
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
        joint = Joint(
            name=name,
            kind=kind,
            parent=_end(element, "parent"),
            child=_end(element, "child"),
            origin=_origin(element),
            axis=_numbers(motion.find("axis"), "xyz", (1.0, 0.0, 0.0)),
            lower=-math.inf,
            upper=math.inf,
            velocity=abs(_number(motion.find("limit"), "velocity", 0.0)) or math.inf,
            mimic=_mimic(motion.find("mimic")),
        )
        return _with_range(joint, element) if kind in ("revolute", "prismatic") else joint
    except ValueError as error:
        raise ValueError(f"joint {name!r}: {error}") from None


def _end(joint: Element, side: str) -> str:
    element = joint.find(side)
    if element is None:
        raise ValueError(f"it has no <{side}>")
    return element.get("link", "")


def _with_range(joint: Joint, element: Element) -> Joint:
    """The joint with the range in its <limit>, narrowed by its soft limits if it has any."""
    limit, soft = element.find("limit"), element.find("safety_controller")
    if limit is None:
        raise ValueError(f"a {joint.kind} joint needs a <limit>")
    written = _number(limit, "lower", 0.0), _number(limit, "upper", 0.0)
    soft_written = (
        _number(soft, "soft_lower_limit", -math.inf),
        _number(soft, "soft_upper_limit", math.inf),
    )
    in_degrees = joint.kind == "revolute" and _are_degrees(written)
    soft_in_degrees = joint.kind == "revolute" and _are_degrees(soft_written) and in_degrees
    lower, upper = sorted(map(math.radians, written) if in_degrees else written)
    soft_lower, soft_upper = map(math.radians, soft_written) if soft_in_degrees else soft_written
    if max(lower, soft_lower) < min(upper, soft_upper):
        lower, upper = max(lower, soft_lower), min(upper, soft_upper)
    return replace(
        joint,
        lower=lower,
        upper=upper,
        has_reversed_limits=written[0] > written[1],
        was_in_degrees=in_degrees,
    )


def _are_degrees(limits: Vector) -> bool:
    """Whether a revolute joint's limits make sense only as degrees.

    A range of over a turn in radians is worked out from pi, so it is no whole number. Reading such
    limits as degrees errs on the safe side: the joint moves less.
    """
    largest = max((abs(limit) for limit in limits if math.isfinite(limit)), default=0.0)
    most_radians = math.tau if largest.is_integer() else _TWO_TURNS
    return most_radians < largest <= _FULL_TURN_DEGREES


def _mimic(element: Element | None) -> Mimic | None:
    if element is None:
        return None
    multiplier, offset = _number(element, "multiplier", 1.0), _number(element, "offset", 0.0)
    return Mimic(element.get("joint", ""), multiplier, offset)


def _with_direct_mimic(joint: Joint, joints: Mapping[str, Joint]) -> Joint:
    """If the joint mimics another mimic joint, make it follow the commanded joint directly."""
    mimic, passed = joint.mimic, {joint.name}
    while mimic and mimic.joint in joints and (onward := joints[mimic.joint].mimic):
        if mimic.joint in passed:
            return joint  # They mimic each other in a circle, so nothing can move them.
        passed.add(mimic.joint)
        offset = mimic.multiplier * onward.offset + mimic.offset
        mimic = Mimic(onward.joint, mimic.multiplier * onward.multiplier, offset)
    return replace(joint, mimic=mimic)


def _tree(links: list[UrdfLink], joints: list[Joint]) -> tuple[str, dict[str, Joint]]:
    """Find the root link, and order the joints outwards from it."""
    below: dict[str, list[Joint]] = {link.name: [] for link in links}
    for joint in joints:
        for end in (joint.parent, joint.child):
            if end not in below:
                raise ValueError(f"joint {joint.name!r} names link {end!r}, which is not there")
        below[joint.parent].append(joint)
    root = _root(list(below), joints)
    ordered = list(below[root])
    for joint in ordered:
        ordered.extend(below[joint.child])
    by_name = {joint.name: joint for joint in ordered}
    for name, count in Counter(joint.name for joint in joints).items():
        if count > 1:
            raise ValueError(f"{count} joints are named {name!r}")
        if name not in by_name:
            raise ValueError(f"joint {name!r} is in a loop, or hangs from one")
    return root, by_name


def _root(links: list[str], joints: list[Joint]) -> str:
    """The one link that has no parent. Every other link must have exactly one."""
    above: dict[str, Joint] = {}
    for joint in joints:
        if (first := above.setdefault(joint.child, joint)) is not joint:
            raise ValueError(
                f"link {joint.child!r} is the child of both {first.name!r} and {joint.name!r}, "
                "but a URDF must be one tree; remove the joint that closes the loop"
            )
    roots = [name for name in links if name not in above]
    if not roots:
        raise ValueError("its joints form a loop" if links else "it has no links")
    if len(roots) > 1:
        raise ValueError(
            f"no joint connects link {roots[0]!r} with {roots[1]!r}, but a URDF must be one tree"
        )
    return roots[0]
