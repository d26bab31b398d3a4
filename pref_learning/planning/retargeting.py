"""Carrying a motion over to a robot's joints, inside its position limits and clear of itself."""

from functools import lru_cache, partial

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Curve, Motion
from pref_learning.planning.paths import REMEMBERED, Bend, at_times, bend, followed
from pref_learning.robot.clearance import clearance_of
from pref_learning.robot.collision import Collision
from pref_learning.robot.following.limbs import OUR_REST
from pref_learning.robot.layout import HANDS, REST
from pref_learning.robot.robot import Robot

_OUR_ROWS = {joint: row for row, joint in enumerate(REST)}
_KNEE = 0.4
"""Radians inside a limit from which a joint that would pass it is eased off."""
_SHORT = 1000
_MARGIN = 1e-6
"""Keeps a position that is rounded for a message or a file inside its limit."""


class Retargeting:
    """How one motion's joints reach one robot's.

    One of our joints goes through the profile's map or body, and one of the robot's is used as it
    is. Where a name is both, as on NAO and Pepper, it is the robot's if the motion also names a
    joint that only the robot has. Joints that the motion does not drive stay at rest.
    """

    def __init__(self, motion: Motion, robot: Robot) -> None:
        self._motion, self._robot = motion, robot
        own = {joint for joint in motion.joints if joint in robot.model.joints}
        if own <= REST.keys():
            own = set()
        direct = np.array(
            [[joint == name and joint in own for name in robot.joints] for joint in motion.joints]
        )
        direct &= robot.movable
        mapped = np.zeros(direct.shape)
        origins = np.zeros(len(motion.joints))
        for row, joint in enumerate(motion.joints):
            if joint in REST and joint not in own:
                mapped[row], origins[row] = robot.gains[_OUR_ROWS[joint]], REST[joint]
        mapped[:, direct.any(axis=0)] = 0.0
        bases = OUR_REST @ robot.gains + robot.offsets - origins @ mapped
        self._gains = mapped + direct
        self._sized = self._gains[[joint not in HANDS for joint in motion.joints]].any(axis=0)
        self._offsets = np.select(
            [direct.any(axis=0), mapped.any(axis=0)], [0.0, bases], robot.rest
        )
        self._ours = tuple(joint for joint in motion.joints if joint in REST and joint not in own)
        self._solved = np.zeros(len(robot.joints), dtype=bool)
        for limb in robot.follower.columns.values() if robot.follower else ():
            self._solved[limb] = mapped[:, limb].any() & ~direct[:, limb].any(axis=0)
        self._sized |= self._solved

    @property
    def playable(self) -> bool:
        """Whether the robot moves any joint of the motion."""
        return bool(self._gains.any())

    def playable_at(self, size: float) -> bool:
        """Whether it is playable, and can be cleared of self-collision at this size."""
        return self.playable and self.obstacle(size) is None

    def obstacle(self, size: float = 1.0) -> Collision | None:
        """The collision that keeps the motion from being played at this size."""
        return _bend(self._motion, self._robot, size).obstacle

    def bent_by(self, size: float = 1.0) -> float:
        """The furthest that any joint is moved to keep clear, in radians."""
        offsets = _bend(self._motion, self._robot, size).offsets
        return float(np.abs(offsets).max(initial=0.0))

    @property
    def left_out(self) -> tuple[str, ...]:
        """The motion's joints that the robot lacks or may not move."""
        used = self._gains.any(axis=1)
        return tuple(name for name, kept in zip(self._motion.joints, used, strict=True) if not kept)

    @property
    def unknown(self) -> tuple[str, ...]:
        """The motion's joints that are neither ours nor the robot's."""
        known = REST.keys() | self._robot.model.joints.keys()
        return tuple(name for name in self._motion.joints if name not in known)

    def wanted(self, times: ArrayLike, size: float = 1.0) -> Floats:
        """The robot's poses at these times, whatever its limits. `size` leaves the hands alone."""
        poses = _sample(self._motion, np.asarray(times, float)) @ self._gains + self._offsets
        if self._solved.any():
            path = followed(self._motion, self._robot, self._ours)[:, self._solved]
            poses[:, self._solved] = at_times(times, self._motion, path)
        scaled: Floats = poses + (size - 1) * self._sized * (poses - self._robot.rest)
        return scaled

    def limited(self, times: ArrayLike, size: float = 1.0) -> Floats:
        """The same, brought inside the limits. The times should cover the whole motion."""
        poses, robot = self.wanted(times, size), self._robot
        knee = np.minimum(_KNEE, (robot.upper - robot.lower) / 4)
        poses = -_below(-_below(poses, robot.upper, knee), -robot.lower, knee)
        return _inside(poses, robot)

    def poses(self, times: ArrayLike, size: float = 1.0) -> Floats:
        """The same, bent clear of self-collision, if it is playable at this size."""
        poses, offsets = self.limited(times, size), _bend(self._motion, self._robot, size).offsets
        if not len(offsets):
            return poses
        return _inside(poses + at_times(times, self._motion, offsets), self._robot)


@lru_cache(REMEMBERED)
def _bend(motion: Motion, robot: Robot, size: float) -> Bend:
    if (clearance := clearance_of(robot)) is None:
        return Bend(np.zeros(0))
    return bend(motion, size, clearance, partial(Retargeting(motion, robot).limited, size=size))


def _inside(poses: Floats, robot: Robot) -> Floats:
    margin = np.minimum(_MARGIN, (robot.upper - robot.lower) / 4)
    return np.clip(poses, robot.lower + margin, robot.upper - margin)


def _sample(motion: Motion, times: Floats) -> Floats:
    """`motion.sample(times)`, several times quicker for the many short curves of a gesture.

    Smooth curves are laid end to end as one. A repeated key on each side keeps its ends still.
    """
    if any(curve.handles is not None for curve in motion.curves) or len(times) > _SHORT:
        return motion.sample(times)
    first, last = motion.start - 1, motion.end + 1
    shifts = (last - first + 1) * np.arange(len(motion.curves))
    keys = np.concatenate([part for c in motion.curves for part in ([first], c.times, [last])])
    keys += np.repeat(shifts, [len(curve.times) + 2 for curve in motion.curves])
    values = [part for c in motion.curves for part in (c.values[:1], c.values, c.values[-1:])]
    moments = np.clip(times, first, last)[:, None] + shifts
    return Curve("", keys, np.concatenate(values)).sample(moments.ravel()).reshape(moments.shape)


def _below(poses: Floats, limits: Floats, knees: Floats) -> Floats:
    """Squeeze each joint's path so that its peak just reaches the limit.

    Cutting the peak off would stop the joint dead, early. Instead a distance d past the start of
    the knee k becomes d / (1 + c d), where c = 1/k - 1/(k + excess).
    """
    excess = poses.max(axis=0) - limits
    over = np.flatnonzero((excess > 0) & (knees > 0))
    if not len(over):
        return poses
    knee = knees[over]
    past = np.maximum(poses[:, over] - (limits[over] - knee), 0.0)
    squeezed = poses.copy()
    squeezed[:, over] += past / (1 + past * (1 / knee - 1 / (knee + excess[over]))) - past
    return squeezed
