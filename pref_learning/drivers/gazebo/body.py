"""A robot's URDF, rewritten so that Gazebo can load it, draw it, fix it in place and drive it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.drivers.gazebo.servo import RESPONSE
from pref_learning.errors import InputError
from pref_learning.robot.geometry.appearance import appearance
from pref_learning.robot.geometry.meshes import Meshes
from pref_learning.robot.kinematics import origin_of, transform
from pref_learning.robot.robot import Robot
from pref_learning.robot.urdf import Model, Origin, Vector, Visual
from pref_learning.robot.urdf_file import parse_xml

_FULL_EFFORT_ERROR = 0.1
"""Radians (metres for a sliding joint) of error at which a servo exerts its URDF's effort."""
_LEAST_EFFORT = 10.0
"""N m, and N m for each kilogram carried. A weaker servo would sag and sway."""
_TOKEN_INERTIA = {"ixx": "1e-5", "iyy": "1e-5", "izz": "1e-5", "ixy": "0", "ixz": "0", "iyz": "0"}


@dataclass(frozen=True)
class GazeboBody:
    """A robot as Gazebo takes it."""

    urdf: bytes
    stiffness: Mapping[str, float]
    """Of the servo on each movable joint, in N m/rad."""
    mesh_problems: tuple[str, ...]
    """Sentences that name the meshes which are missing, huge or broken, and so drawn as sticks."""


def build_body(robot: Robot) -> GazeboBody:
    urdf = parse_xml(robot.urdf_text, robot.name)
    # The maker's plugins and sensors would compete with ours, and nothing on stage is touched.
    _remove(urdf, "gazebo", "ros2_control", "transmission")
    missing = _replace_visuals(urdf, robot.model)
    for link in urdf.findall("link"):
        _remove(link, "collision")
        _give_mass(link)
    loads = _loads(urdf, robot.model)
    stiffness = {
        name: _fit_servo(joint, robot.model.joints[name].velocity, loads[name])
        for joint in urdf.findall("joint")
        if robot.model.joints[name := joint.get("name", "")].movable
    }
    _anchor(urdf, robot.model.root)
    return GazeboBody(tostring(urdf), stiffness, missing)


def _remove(parent: Element, *tags: str) -> None:
    for tag in tags:
        for unwanted in parent.findall(tag):
            parent.remove(unwanted)


def _anchor(urdf: Element, root: str) -> None:
    """Fix the root link to the world.

    Links are renamed too: in Gazebo one may not share a joint's name, as some of NAO's do.
    """
    for link in urdf.findall("link"):
        link.set("name", f"link_{link.get('name')}")
    for end in (*urdf.findall("joint/parent"), *urdf.findall("joint/child")):
        end.set("link", f"link_{end.get('link')}")
    SubElement(urdf, "link", name="world")
    anchor = SubElement(urdf, "joint", name="stage_anchor", type="fixed")
    SubElement(anchor, "parent", link="world")
    SubElement(anchor, "child", link=f"link_{root}")


def _give_mass(link: Element) -> None:
    """Give a massless link a token mass, or Gazebo drops it and every joint beyond it."""
    if _number(link.find("inertial/mass"), "value") <= 0:
        _remove(link, "inertial")
        inertial = SubElement(link, "inertial")
        SubElement(inertial, "mass", value="0.01")
        SubElement(inertial, "inertia", _TOKEN_INERTIA)


def _loads(urdf: Element, model: Model) -> dict[str, float]:
    """The kilograms beyond each joint."""
    masses = {
        link.get("name"): _number(link.find("inertial/mass"), "value")
        for link in urdf.findall("link")
    }
    for joint in reversed(list(model.joints.values())):
        masses[joint.parent] += masses[joint.child]
    return {name: masses[joint.child] for name, joint in model.joints.items()}


def _fit_servo(joint: Element, top_speed: float, load: float) -> float:
    """Set the joint up as servo.py describes, and return its stiffness."""
    _remove(joint, "dynamics", "mimic", "safety_controller")
    limit = joint.find("limit")
    effort = max(_number(limit, "effort"), _LEAST_EFFORT, _LEAST_EFFORT * load)
    stiffness = effort / _FULL_EFFORT_ERROR
    damping = RESPONSE * stiffness
    SubElement(joint, "dynamics", damping=f"{damping:g}")
    if limit is not None and math.isfinite(top_speed):
        # The share of the torque that only cancels the damping is not the motor's.
        limit.set("effort", f"{effort + damping * top_speed:g}")
    elif limit is not None:
        limit.attrib |= {"effort": "-1", "velocity": "-1"}
    return stiffness


def _number(element: Element | None, attribute: str) -> float:
    """An attribute's value, or 0 if it is missing or is not a finite number."""
    try:
        number = 0.0 if element is None else float(element.get(attribute, 0))
    except ValueError:
        return 0.0
    return number if math.isfinite(number) else 0.0


_MESH_RESOLUTION = 20
"""Cells across the robot. Gazebo reads the meshes' own files, so the simplified ones are unused."""


def _replace_visuals(urdf: Element, model: Model) -> tuple[str, ...]:
    """Meshes get full paths, and sticks stand in for those that would make Gazebo refuse the world.

    Returns what is wrong with those.
    """
    look, meshes = appearance(model, _MESH_RESOLUTION), Meshes(model)
    for material in urdf.findall("material"):
        urdf.remove(material)
    for element in urdf.findall("link"):
        name = element.get("name", "")
        element[:] = [part for part in element if part.tag != "visual"]
        element.extend([_primitive(shape) for shape in look.primitives.get(name, ())])
        for mesh in model.links[name].meshes:
            try:
                element.append(_mesh(mesh, meshes))
            except InputError:
                continue
    return look.problems


def _primitive(shape: Visual) -> Element:
    if shape.shape == "box":
        sizes = {"size": _words(shape.size)}
    else:
        sizes = dict(zip(("radius", "length"), map(str, shape.size), strict=False))
    return _visual(Element(shape.shape, sizes), shape.origin, shape.colour)


def _mesh(mesh: Visual, meshes: Meshes) -> Element:
    meshes.hull(mesh)
    path, origin, (x, y, z) = meshes.path(mesh.filename), mesh.origin, mesh.size
    if meshes.is_turned(mesh):  # Gazebo takes a file's axes as they are written.
        origin = origin_of(transform(origin) @ transform(Origin(rpy=(math.pi / 2, 0.0, 0.0))))
        y, z = z, y
    shape = Element("mesh", filename=str(path.absolute()), scale=_words((x, y, z)))
    # A colour here would replace the file's own.
    return _visual(shape, origin, None if meshes.has_colours(mesh) else mesh.colour)


def _visual(shape: Element, origin: Origin, colour: Vector | None) -> Element:
    visual = Element("visual")
    SubElement(visual, "origin", xyz=_words(origin.xyz), rpy=_words(origin.rpy))
    SubElement(visual, "geometry").append(shape)
    if colour:
        material = SubElement(visual, "material", name=_words(colour).replace(" ", "_"))
        SubElement(material, "color", rgba=_words(colour))
    return visual


def _words(numbers: Vector | Floats) -> str:
    return " ".join(f"{number:.6g}" for number in np.asarray(numbers))
