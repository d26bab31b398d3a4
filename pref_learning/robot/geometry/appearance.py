"""This module says what a robot looks like: its primitives and meshes, or sticks where
it has none.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from pref_learning.errors import InputError
from pref_learning.robot.geometry.meshes import Meshes, Surface, describe_problems
from pref_learning.robot.geometry.solids import fitting_hull
from pref_learning.robot.kinematics import skeleton_size, transform
from pref_learning.robot.urdf import Joint, Model, Origin, Vector, Visual

_ROD_COLOUR = (0.1, 0.62, 0.66, 1.0)
_JOINT_COLOUR = (1.0, 0.56, 0.16, 1.0)
_THICKNESS = 0.014
"""A stick's radius, as a share of the robot's size."""
_LAST_LINK = 0.6
"""The length of a chain's last link, as a share of the one before, if nothing else gives it."""


@dataclass(frozen=True, eq=False)
class Appearance:
    """Shapes by link, in that link's frame. A link with none is not listed."""

    primitives: Mapping[str, tuple[Visual, ...]]
    surfaces: Mapping[str, tuple[Surface, ...]]
    problems: tuple[str, ...]
    """Sentences that name the meshes that are missing, huge or broken."""


def appearance(model: Model, cells: int = 150) -> Appearance:
    """The robot's shapes for drawing. The first call reads its files, which can take seconds.

    Meshes are simplified on a grid that has `cells` cells across the robot.
    """
    files, cell = Meshes(model), skeleton_size(model) / cells
    meshes: dict[str, tuple[Surface, ...]] = {}
    errors, lacking = [], set()
    for name, link in model.links.items():
        for mesh in link.meshes:
            try:
                fitting_hull(model, name, mesh, files)
                if found := files.surfaces(mesh, cell):
                    meshes[name] = (*meshes.get(name, ()), *found)
            except InputError as error:
                errors.append(error)
                lacking.add(name)
    primitives = {name: link.visuals for name, link in model.links.items() if link.visuals}
    bare = [name for name in model.links if name not in meshes and name not in primitives]
    # In a robot that is drawn, a link with no shape of its own is only a frame inside a joint.
    is_drawn = len(meshes) + len(primitives) > len(lacking)
    primitives |= sticks(model, [name for name in bare if name in lacking or not is_drawn])
    return Appearance(primitives, meshes, describe_problems(errors))


def sticks(model: Model, links: Collection[str]) -> dict[str, tuple[Visual, ...]]:
    """For each of these links, a ball for its joint and a rod to each joint that it carries."""
    children: dict[str, list[Joint]] = {name: [] for name in model.links}
    leading_on: set[str] = set()
    for joint in reversed(list(model.joints.values())):
        children[joint.parent].append(joint)
        if joint.movable or joint.child in leading_on:
            leading_on.add(joint.parent)
    above = model.joint_above
    thickest, drawn = _THICKNESS * skeleton_size(model), {}
    for link in links:
        is_moved = link in above and above[link].movable
        onward = [joint for joint in children[link] if joint.movable or joint.child in leading_on]
        ends = [joint.origin.xyz for joint in onward]
        if is_moved and not onward:
            ends = [_last_end(model, link, children)]
        ends = [end for end in ends if any(end)]
        # Fingers are short, and would vanish in a ball of the usual size.
        reach = max((math.hypot(*end) for end in ends), default=0.0)
        radius = min(max(reach / 4, thickest / 3), thickest)
        balls = [Visual("sphere", (radius,), Origin(end), _ROD_COLOUR) for end in ends]
        if is_moved:
            balls.append(Visual("sphere", (1.4 * radius,), Origin(), _JOINT_COLOUR))
        if balls:
            drawn[link] = (*(_rod(end, radius) for end in ends), *balls)
    return drawn


def _last_end(model: Model, link: str, children: dict[str, list[Joint]]) -> Vector:
    """Where the stick of a chain's last link ends, in that link's frame.

    It points to the frames that are fixed to the link, or through its mass, or else straight on.
    """
    frames, places = [(link, np.eye(4))], []
    for name, frame in frames:
        frames += [(joint.child, frame @ transform(joint.origin)) for joint in children[name]]
        places.append(frame[:3, 3])
    end = np.mean(places[1:], axis=0) if places[1:] else np.zeros(3)
    if not end.any():
        end = 2 * np.array(model.links[link].mass_centre)
    back, above = np.eye(4), model.joint_above
    while not end.any() and link in above:
        back = transform(above[link].origin) @ back
        end, link = _LAST_LINK * back[:3, :3].T @ back[:3, 3], above[link].parent
    return tuple(end.tolist())


def _rod(end: Vector, radius: float) -> Visual:
    x, y, z = end
    origin = Origin((x / 2, y / 2, z / 2), (0.0, math.atan2(math.hypot(x, y), z), math.atan2(y, x)))
    return Visual("cylinder", (radius, math.hypot(*end)), origin, _ROD_COLOUR)
