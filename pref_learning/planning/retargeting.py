"""Carrying a motion over to a robot's joints, inside its position limits and clear of itself."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Curve, Motion
from pref_learning.robot.cache import Arrays, cached, digest
from pref_learning.robot.collision.avoidance import SelfCollisionError, clear_motion
from pref_learning.robot.collision.clearance import Clearance, clearance_of
from pref_learning.robot.collision.distances import Collision
from pref_learning.robot.layout import HANDS, REST
from pref_learning.robot.retargeting.limbs import OUR_REST
from pref_learning.robot.retargeting.retargeter import BodyRetargeter
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

REMEMBERED = 2048

_POSES_PER_BEAT = 96
_SOLVED_EVERY = 3
"""Of a motion's poses. A spline gives the others."""
_PADDING = 6
_STILL = 1e-9


@dataclass(frozen=True, eq=False)
class Bend:
    offsets: Floats
    """What is added to the joints at each of the motion's `grid` times. Empty if it is clear."""
    obstacle: Collision | None = None
    """A collision that no bend clears."""


@lru_cache(REMEMBERED)
def grid(motion: Motion) -> Floats:
    """The times at which a motion is worked out: a whole loop, or while a gesture moves."""
    if motion.beats:
        start, end = min(motion.start, 0.0), max(motion.end, motion.beats)
        return np.linspace(start, end, math.ceil((end - start) * _POSES_PER_BEAT) + 1)
    times = motion.start + STEP * np.arange(math.ceil(motion.duration / STEP - 1e-6) + 1.0)
    moves = np.flatnonzero((np.abs(np.diff(motion.sample(times), axis=0)) > _STILL).any(axis=1))
    return times[moves[0] : moves[-1] + 2] if len(moves) else times[:1]


def at_times(times: ArrayLike, motion: Motion, rows: Floats) -> Floats:
    """From a row for each of the motion's grid times to a row for each of these."""
    return np.column_stack([np.interp(np.asarray(times), grid(motion), each) for each in rows.T])


@lru_cache(REMEMBERED)
def followed(motion: Motion, robot: Robot, joints: tuple[str, ...]) -> Floats:
    """The poses, on the motion's grid, in which a robot with a body follows these of our joints."""
    retargeter = robot.retargeter
    assert retargeter
    key = digest(robot.key, retargeter.proportions.key, motion.content_hash, joints)
    return cached(key, lambda: {"poses": solved(motion, retargeter, joints)})["poses"]


def solved(
    motion: Motion, retargeter: BodyRetargeter, joints: tuple[str, ...], *, touching: bool = True
) -> Floats:
    """The same, afresh. Without `touching` it goes by directions alone."""
    from scipy.interpolate import CubicSpline

    times, is_loop = grid(motion), _is_loop(motion)
    count = max(math.ceil((len(times) - 1) / _SOLVED_EVERY), 1)
    # Solving on past each end, back again or round the loop, leaves it still there or joined up.
    shares = np.arange(-_PADDING, count + _PADDING + 1) / count
    moments = times[0] + np.ptp(times) * (shares % 1 if is_loop else np.abs((shares + 1) % 2 - 1))
    ours = np.tile(OUR_REST, (len(moments), 1))
    for curve in (curve for curve in motion.curves if curve.joint in joints):
        ours[:, list(REST).index(curve.joint)] = curve.sample(moments)
    poses = retargeter.follow(ours, _SOLVED_EVERY * STEP, touching=touching)
    shares, poses = shares[_PADDING:-_PADDING], poses[_PADDING:-_PADDING]
    if is_loop:
        poses = poses - shares[:, None] * (poses[-1] - poses[0])
        poses[-1] = poses[0]
    spline = CubicSpline(shares, poses, bc_type="periodic" if is_loop else "clamped")
    return np.asarray(spline(np.linspace(0, 1, len(times))))


def bend(
    motion: Motion, size: float, clearance: Clearance, poses_at: Callable[[Floats], Floats]
) -> Bend:
    """What clears a motion at this size, given its poses inside the limits."""

    def work_out() -> Arrays:
        poses, is_loop = poses_at(grid(motion)), _is_loop(motion)
        path = poses[:-1] if is_loop else poses
        try:
            cleared = clear_motion(path, clearance, periodic=is_loop)
        except SelfCollisionError as error:
            hit = error.collision
            return {"links": np.array(hit.links), "where": np.array([hit.index, hit.depth])}
        return {"offsets": poses[:0] if cleared is path else np.resize(cleared - path, poses.shape)}

    key = digest(clearance.key, motion.content_hash, float(size))
    # Primitives are checked sooner than a file is read.
    found = cached(key, work_out) if clearance.has_meshes else work_out()
    if "offsets" in found:
        return Bend(found["offsets"])
    (first, second), (index, depth) = found["links"].tolist(), found["where"].tolist()
    return Bend(np.zeros(0), Collision((first, second), int(index), depth))


def _is_loop(motion: Motion) -> bool:
    return motion.start >= 0 and 0 < motion.beats >= motion.end


_OUR_ROWS = {joint: row for row, joint in enumerate(REST)}
_KNEE = 0.4
"""Radians inside a limit from which a joint that would pass it is eased off."""
_SHORT = 1000
_MARGIN = 1e-6
"""Keeps a position that is rounded for a message or a file inside its limit."""


def is_costly(robot: Robot) -> bool:
    """Whether a motion, or a new size of one, takes tens of milliseconds to work out."""
    clearance = clearance_of(robot)
    return bool(robot.retargeter or (clearance and clearance.has_meshes))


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
        for limb in robot.retargeter.columns.values() if robot.retargeter else ():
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
