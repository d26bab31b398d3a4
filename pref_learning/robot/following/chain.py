"""A limb's forward kinematics and Jacobians, for many poses at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.kinematics import joints_above, link_poses, neutral_pose
from pref_learning.robot.urdf import Model

_NEXT, _LAST = [1, 2, 0], [2, 0, 1]


@dataclass(frozen=True, eq=False)
class Mark:
    """A point or a direction in the neutral pose, which the chain's first `stage` joints move."""

    stage: int
    vector: Floats


class Chain:
    """Turning joints in a row, as a product of exponentials about the neutral pose.

    Coordinates are the robot's forward, left and up, with all other joints neutral. The chain
    moves the link `tip`, which may be nearer to the URDF's root than its joints are.
    """

    def __init__(self, model: Model, frame: Floats, joints: Sequence[str], tip: str) -> None:
        self.joints, self._model = tuple(joints), model
        neutral, upright = neutral_pose(model), np.eye(4)
        upright[:3, :3] = frame
        self.poses = {name: upright @ pose for name, pose in link_poses(model, neutral).items()}
        self.neutral = np.array([neutral[name] for name in joints])
        above = [
            joint
            for joint in joints_above(model, tip)
            if joint.name in joints or (joint.mimic and joint.mimic.joint in joints)
        ]
        below = [joint for joint in model.joints.values() if joint.name in joints]
        below = [joint for joint in reversed(below) if joint not in above]
        self._path = [*below, *above]
        self._coupling = np.zeros((len(self._path), len(joints)))
        self._axes, self._pivots = np.zeros((2, len(self._path), 3))
        self._twists = np.zeros((len(self._path), 4, 4))
        for row, joint in enumerate(self._path):
            mimic, pose = joint.mimic, self.poses[joint.child]
            column = joints.index(mimic.joint if mimic else joint.name)
            self._coupling[row, column] = mimic.multiplier if mimic else 1.0
            axis = pose[:3, :3] @ joint.axis * (-1 if joint in below else 1)
            self._axes[row], self._pivots[row] = axis / np.linalg.norm(axis), pose[:3, 3]
            self._twists[row, :3, :3] = np.cross(np.eye(3), self._axes[row])
            self._twists[row, :3, 3] = np.cross(self._pivots[row], self._axes[row])
        self._squares = self._twists @ self._twists

    def point(self, link: str, offset: Sequence[float] = (0.0, 0.0, 0.0)) -> Mark:
        """A point that is fixed in a link."""
        above = joints_above(self._model, link)
        stage = sum(joint in above for joint in self._path)
        return Mark(stage, (self.poses[link] @ (*offset, 1.0))[:3])

    def at_tip(self, vector: Sequence[float] | Floats) -> Mark:
        return Mark(len(self._path), np.asarray(vector, dtype=np.float64))

    def place(self, positions: Floats) -> "Placement":
        """`positions` has a row for each pose."""
        angles = ((positions - self.neutral) @ self._coupling.T).T[..., None, None]
        steps = (
            np.sin(angles) * self._twists[:, None] + (1 - np.cos(angles)) * self._squares[:, None]
        )
        frames = np.empty((len(self._path) + 1, len(positions), 4, 4))
        frames[0], frames[1:] = np.eye(4), steps + np.eye(4)
        for stage in range(1, len(self._path)):
            frames[stage + 1] = frames[stage] @ frames[stage + 1]
        turns = frames[:-1, :, :3, :3]
        axes = np.einsum("knij,kj->nik", turns, self._axes)
        pivots = np.einsum("knij,kj->nik", turns, self._pivots) + frames[:-1, :, :3, 3].transpose(
            1, 2, 0
        )
        return Placement(frames, axes, _cross(pivots, axes), self._coupling)


@dataclass(frozen=True, eq=False)
class Placement:
    """A chain in n poses. Each method gives n vectors, and their n x 3 x joints derivatives."""

    frames: Floats
    axes: Floats
    moments: Floats
    coupling: Floats

    def point(self, mark: Mark) -> tuple[Floats, Floats]:
        frame, stage = self.frames[mark.stage], mark.stage
        points = frame[:, :3, :3] @ mark.vector + frame[:, :3, 3]
        rates = _cross(self.axes[..., :stage], points[..., None]) + self.moments[..., :stage]
        return points, rates @ self.coupling[:stage]

    def direction(self, mark: Mark) -> tuple[Floats, Floats]:
        directions = self.frames[mark.stage, :, :3, :3] @ mark.vector
        rates = _cross(self.axes[..., : mark.stage], directions[..., None])
        return directions, rates @ self.coupling[: mark.stage]

    def bearing(self, start: Mark, end: Mark) -> tuple[Floats, Floats]:
        """The direction from one point to another."""
        (first, first_rates), (second, second_rates) = self.point(start), self.point(end)
        lengths = np.sqrt(np.square(second - first).sum(axis=1, keepdims=True)) + 1e-9
        units, rates = (second - first) / lengths, (second_rates - first_rates) / lengths[..., None]
        return units, rates - units[..., None] * (units[:, None] @ rates)

    @property
    def turn(self) -> Floats:
        """The tip's n rotations from the neutral pose."""
        return self.frames[-1, :, :3, :3]


def _cross(first: Floats, second: Floats) -> Floats:
    """Along axis 1. It is several times quicker than NumPy's on arrays this small."""
    return first[:, _NEXT] * second[:, _LAST] - first[:, _LAST] * second[:, _NEXT]
