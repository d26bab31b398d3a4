"""Inverse dynamics: the torques that carry a robot's weight, and accelerate its links.

The masses come from the URDF. Each link counts as a point mass, and the root link is taken to be
upright and at rest.
"""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from pref_learning.common.arrays import Floats
from pref_learning.robot.kinematics import joints_above, link_poses, transformed
from pref_learning.robot.urdf import Model

_LIFT = np.array([0.0, 0.0, 9.81])
"""Newtons that hold up one kilogram, in the root link's frame."""
_INSTANT = 0.001
"""Seconds over which the masses' accelerations are found by central differences."""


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
        # The links that some joint carries: the nearest such joint, and the centre of mass from it.
        links = [link for link in model.links.values() if carriers(link.name)]
        self._holders = [carriers(link.name)[-1] for link in links]
        centres = [transformed(np.array(link.mass_centre), poses[link.name]) for link in links]
        self._centres = np.array(centres) - self._pivots[self._holders]
        self._masses = np.array([link.mass for link in links])

    def torques(
        self,
        positions: Floats,
        velocities: Floats | float = 0.0,
        accelerations: Floats | float = 0.0,
    ) -> Floats:
        """The newton metres that each joint needs in this state, in radians and seconds."""
        instants = np.array([[-_INSTANT], [0.0], [_INSTANT]])
        poses = positions + velocities * instants + accelerations * instants**2 / 2
        turns, pivots = self._frames(poses)
        holders = self._holders
        before, centres, after = pivots[:, holders] + np.einsum(
            "tlab,lb->tla", turns[:, holders], self._centres
        )
        forces = self._masses[:, None] * (_LIFT + (before - 2 * centres + after) / _INSTANT**2)
        carries = self._carries[:, holders]
        moments = carries @ np.cross(centres, forces) - np.cross(pivots[1], carries @ forces)
        axes = np.einsum("jab,jb->ja", turns[1], self._axes)
        torques: Floats = np.sum(axes * moments, axis=1)
        return torques

    def _frames(self, poses: Floats) -> tuple[Floats, Floats]:
        """For each pose and joint, its rotation from the zero pose, and where its pivot is."""
        rotations = Rotation.from_rotvec((self._axes * poses[:, :, None]).reshape(-1, 3))
        turns = rotations.as_matrix().reshape(*poses.shape, 3, 3)
        pivots = np.tile(self._pivots, (len(poses), 1, 1))
        for index, parent in enumerate(self._parents):
            if parent is not None:
                offset = self._pivots[index] - self._pivots[parent]
                pivots[:, index] = pivots[:, parent] + turns[:, parent] @ offset
                turns[:, index] = turns[:, parent] @ turns[:, index]
        return turns, pivots
