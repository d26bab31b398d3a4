"""A robot's visuals, written again so that Gazebo can load every one."""

import math
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.robot.geometry.appearance import appearance
from pref_learning.robot.geometry.meshes import Meshes
from pref_learning.robot.kinematics import origin_of, transform
from pref_learning.robot.urdf import Model, Origin, Vector, Visual

_ROUGHLY = 20
"""Cells across the robot. Gazebo reads the meshes' own files, so the simplified ones are unused."""


def replace_visuals(urdf: Element, model: Model) -> tuple[str, ...]:
    """Meshes get full paths, and sticks stand in for those that would make Gazebo refuse the world.

    Returns what is wrong with those.
    """
    look, meshes = appearance(model, _ROUGHLY), Meshes(model)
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
