"""Gravity compensation: the torques that hold a robot's joints still against its own weight.

The masses come from the URDF, and the root link is taken to be upright and at rest.
"""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from pref_learning.common.arrays import Floats
from pref_learning.robot.kinematics import joints_above, link_poses, transformed
from pref_learning.robot.urdf import Model

_LIFT = np.array([0.0, 0.0, 9.81])
"""Newtons that hold up one kilogram, in the root link's frame."""


class GravityModel:
    """Works out the torques of some revolute joints, quickly enough for a control loop.

    All other joints count as fixed at 0, so a hand's fingers are part of its wrist's load.

    Args:
        model: The robot's links, with their masses.
        joints: The joints, each after those that carry it.
    """

    def __init__(self, model: Model, joints: Sequence[str]) -> None:
        def carriers(link: str) -> list[int]:
            above = (joint.name for joint in joints_above(model, link))
            return [joints.index(name) for name in above if name in joints]

        # All of this describes the pose with every joint at 0, in the root link's frame.
        poses = link_poses(model, {})
        own = [model.joints[name] for name in joints]
        axes = np.array([poses[joint.child][:3, :3] @ joint.axis for joint in own])
        self._axes = axes / np.linalg.norm(axes, axis=1, keepdims=True)
        self._pivots = np.array([poses[joint.child][:3, 3] for joint in own])
        self._parents = [max(carriers(joint.parent), default=None) for joint in own]
        self._carries = np.zeros((len(own), len(own)))
        for index, joint in enumerate(own):
            self._carries[carriers(joint.child), index] = 1.0
        # The mass that is fixed to each joint, and its first moment about that joint's pivot.
        self._masses, self._moments = np.zeros(len(own)), np.zeros((len(own), 3))
        for link in model.links.values():
            if above := carriers(link.name):
                centre = transformed(np.array(link.mass_centre), poses[link.name])
                self._masses[above[-1]] += link.mass
                self._moments[above[-1]] += link.mass * (centre - self._pivots[above[-1]])

    def torques(self, positions: Floats) -> Floats:
        """The newton metres that each joint needs to stay at these positions, in radians."""
        turns = Rotation.from_rotvec(self._axes * positions[:, None]).as_matrix()
        pivots = self._pivots.copy()
        for index, parent in enumerate(self._parents):
            if parent is not None:
                offset = self._pivots[index] - self._pivots[parent]
                pivots[index] = pivots[parent] + turns[parent] @ offset
                turns[index] = turns[parent] @ turns[index]
        moments = np.einsum("jab,jb->ja", turns, self._moments) + self._masses[:, None] * pivots
        carried = self._carries @ moments - (self._carries @ self._masses)[:, None] * pivots
        axes = np.einsum("jab,jb->ja", turns, self._axes)
        torques: Floats = np.sum(axes * np.cross(carried, _LIFT), axis=1)
        return torques
