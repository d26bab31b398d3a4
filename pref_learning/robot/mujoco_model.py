"""A URDF as a MuJoCo model that can be posed. Nothing is simulated, so masses are left out."""

from collections.abc import Sequence
from typing import Any, Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError, MissingDependencyError

Shapes = Literal["collision", "visual"]

_PRIMITIVES = ("box", "cylinder", "sphere")
_MOVING = ("revolute", "continuous", "prismatic")
_COMPILER = {
    "discardvisual": "false",
    "fusestatic": "false",
    "inertiafromgeom": "false",
    "boundmass": "1",
    "boundinertia": "1",
}


def import_mujoco() -> Any:
    try:
        import mujoco
    except ImportError as error:
        raise MissingDependencyError(
            "previews and self-collision checks need MuJoCo: pip install mujoco pillow"
        ) from error
    except RuntimeError as error:
        raise MissingDependencyError(f"MuJoCo would not start: {error}") from error
    return mujoco


def read_spec(urdf_text: str, shapes: Shapes, source: str) -> Any:
    """The URDF's links and joints, with its boxes, cylinders and spheres of one kind.

    Only these are handed to MuJoCo, so it never opens a mesh, texture or plugin that a URDF names.
    """
    mujoco = import_mujoco()
    try:
        robot = _bare_robot(ElementTree.fromstring(urdf_text), shapes)
        spec = mujoco.MjSpec.from_string(ElementTree.tostring(robot, encoding="unicode"))
        if spec.compile().nbody == 1:
            raise ValueError("there are no links")
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"{source}: MuJoCo cannot use it: {str(error).splitlines()[0]}") from error
    return spec


def meshed_links(urdf_text: str, shapes: Shapes) -> tuple[str, ...]:
    """The links with a mesh among their shapes of this kind."""
    return tuple(
        link.get("name", "")
        for link in ElementTree.fromstring(urdf_text).findall("link")
        if link.find(f"{shapes}/geometry/mesh") is not None
    )


def joint_positions(model: Any, joints: Sequence[str], positions: Floats) -> Floats:
    """Rows of MuJoCo's `qpos`. Joints that are not named stay at 0."""
    addresses = {model.joint(index).name: model.jnt_qposadr[index] for index in range(model.njnt)}
    unknown = [joint for joint in joints if joint not in addresses]
    if unknown:
        raise InputError(f"the URDF has no joint {unknown[0]!r}; it has {', '.join(addresses)}")
    rows = np.atleast_2d(positions)
    qpos = np.zeros((len(rows), model.nq))
    qpos[:, [addresses[joint] for joint in joints]] = rows
    return qpos


def _bare_robot(urdf: Element, shapes: Shapes) -> Element:
    robot = Element("robot", name="robot")
    ElementTree.SubElement(ElementTree.SubElement(robot, "mujoco"), "compiler", _COMPILER)
    colours = {
        material.get("name"): colour
        for material in urdf.iter("material")
        if (colour := material.find("color")) is not None
    }
    for link in urdf.findall("link"):
        bare = ElementTree.SubElement(robot, "link", name=link.get("name", ""))
        bare.extend(
            [_bare_shape(shape, colours) for shape in link.findall(shapes) if _is_primitive(shape)]
        )
    robot.extend([_bare_joint(joint) for joint in urdf.findall("joint")])
    return robot


def _is_primitive(shape: Element) -> bool:
    """Sensors and frames are often marked by a shape of no size, which MuJoCo refuses."""
    return any(
        all(float(size) > 0 for sizes in solid.attrib.values() for size in sizes.split())
        for solid in shape.findall("geometry/*")
        if solid.tag in _PRIMITIVES
    )


def _bare_shape(shape: Element, colours: dict[str | None, Element]) -> Element:
    bare = Element(shape.tag)
    bare.extend([*shape.findall("origin"), *shape.findall("geometry")])
    for material in shape.findall("material"):
        colour = next(material.iter("color"), colours.get(material.get("name")))
        if colour is not None:
            ElementTree.SubElement(bare, "material", name=colour.get("rgba", "")).append(colour)
    return bare


def _bare_joint(joint: Element) -> Element:
    kind = joint.get("type", "")
    bare = Element("joint", name=joint.get("name", ""), type=kind if kind in _MOVING else "fixed")
    kept = (
        ("parent", "child", "origin", "axis") if kind in _MOVING else ("parent", "child", "origin")
    )
    bare.extend([part for part in joint if part.tag in kept])
    return bare
