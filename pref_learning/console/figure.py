"""The robot as solids to draw: its URDF's primitives, and sticks for links that have none."""

import math
from collections.abc import Mapping

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.kinematics import link_poses, transform
from pref_learning.robot.urdf import Joint, Model, Origin, Vector, Visual

_BONE = (0.80, 0.84, 0.89, 1.0)
_KNUCKLE = (0.16, 0.55, 0.85, 1.0)
_THICKNESS = 0.014
"""A stick's radius, as a share of the robot's size."""


class Figure:
    """Matrices are lists of 16 numbers in column order, as three.js takes them."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._children: dict[str, list[Joint]] = {name: [] for name in model.links}
        self._carries_joints: set[str] = set()
        for joint in reversed(list(model.joints.values())):
            self._children[joint.parent].append(joint)
            if self._leads_on(joint):
                self._carries_joints.add(joint.parent)
        places = np.array([pose[:3, 3] for pose in link_poses(model, {}).values()])
        self._radius = _THICKNESS * (float(np.ptp(places, axis=0).max()) or 1.0)
        moved = {joint.child for joint in model.joints.values() if joint.movable}
        drawn = {
            name: link.visuals or self._sticks(name, name in moved)
            for name, link in model.links.items()
        }
        self.visuals = {name: visuals for name, visuals in drawn.items() if visuals}

    def solids(self) -> list[list[dict[str, object]]]:
        """Each drawn link's shapes, in the link's frame."""
        return [[_solid(visual) for visual in visuals] for visuals in self.visuals.values()]

    def frames(self, positions: Mapping[str, float]) -> list[list[float]]:
        """Where each drawn link is. A position that is not a number counts as 0."""
        known = {name: value for name, value in positions.items() if math.isfinite(value)}
        poses = link_poses(self._model, known)
        return [_columns(poses[name]) for name in self.visuals]

    def _leads_on(self, joint: Joint) -> bool:
        return joint.movable or joint.child in self._carries_joints

    def _sticks(self, link: str, is_moved: bool) -> tuple[Visual, ...]:
        """Sensors' frames get no stick, but at a limb's end they show which way it points."""
        joints = self._children[link]
        ends = [joint.origin.xyz for joint in joints if self._leads_on(joint)]
        if is_moved and joints and not ends:
            ends = [tuple(np.mean([joint.origin.xyz for joint in joints], axis=0).tolist())]
        ends = [end for end in ends if any(end)]
        # Fingers are short, and would vanish in a ball of the usual size.
        reach = max((math.hypot(*end) for end in ends), default=0.0)
        radius = min(max(reach / 4, self._radius / 3), self._radius)
        ball = Visual("sphere", (1.7 * radius,), Origin(), _KNUCKLE)
        tips = [Visual("sphere", (radius,), Origin(end), _BONE) for end in ends]
        return (*(_rod(end, radius) for end in ends), *tips, *([ball] if is_moved else []))


def _rod(end: Vector, radius: float) -> Visual:
    x, y, z = end
    origin = Origin((x / 2, y / 2, z / 2), (0.0, math.atan2(math.hypot(x, y), z), math.atan2(y, x)))
    return Visual("cylinder", (radius, math.hypot(*end)), origin, _BONE)


def _solid(visual: Visual) -> dict[str, object]:
    matrix = _columns(transform(visual.origin))
    return {"shape": visual.shape, "size": visual.size, "colour": visual.colour, "matrix": matrix}


def _columns(matrix: Floats) -> list[float]:
    numbers: list[float] = matrix.T.round(4).ravel().tolist()
    return numbers
