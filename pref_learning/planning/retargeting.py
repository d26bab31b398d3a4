"""Retargets a motion to a robot: its joints, inside its position limits, and clear of itself.

There are three stages, which `Retargeting` offers as `wanted`, `limited` and `poses`. Joints go
through the profile's linear map, or through inverse kinematics if the profile describes a body.
Peaks that would pass a limit are then compressed, and last the path is bent clear of
self-collision. The slow stages are worked out once for each motion, and are cached on disk.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats, Integers
from pref_learning.motion.motion import Motion
from pref_learning.robot.cache import Arrays, cached, digest
from pref_learning.robot.collision.avoidance import SelfCollisionError, clear_motion
from pref_learning.robot.collision.clearance import clearance_of
from pref_learning.robot.collision.distances import Collision
from pref_learning.robot.layout import HANDS, REST
from pref_learning.robot.retargeting.limbs import OUR_REST
from pref_learning.robot.retargeting.retargeter import BodyRetargeter
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

MOTIONS_CACHED = 2048
"""Results that each cache keeps in memory, which is a large library at a few sizes."""
POSES_PER_BEAT = 96
"""At which a dance move is sampled. At 60 beats a minute, that is still about one a STEP."""

_OUR_ROWS = {joint: row for row, joint in enumerate(REST)}
_SOLVED_EVERY = 3
"""Inverse kinematics solves one in so many of a motion's poses. A spline gives the others."""
_PADDING = 6
"""Poses that are solved beyond each end of a motion, so that the solver has settled there."""
_STILL = 1e-9
"""Radians. A smaller change from one pose to the next is rounding."""
_STEP_ROUNDING = 1e-6
"""Of a step. It keeps a whole number of steps from being rounded up to the next."""
_KNEE = 0.4
"""Radians inside a limit from which a joint that would pass it is eased off."""
_LIMIT_MARGIN = 1e-6
"""Radians. It keeps a position that is rounded for a message or a file inside its limit."""
_EASILY_SEEN = 0.2
"""Radians from rest. A gesture that moves any joint this far is seen from across a room."""
_SURELY_SEEN = 2 * _EASILY_SEEN
"""The same for a reach that is only estimated, from a linear map."""
_LEAST_KEPT = 0.5
"""The share of its written reach that a smaller gesture must keep, to be the same gesture."""


def is_costly(robot: Robot) -> bool:
    """Whether a motion, or a new size of one, takes tens of milliseconds to work out."""
    clearance = clearance_of(robot)
    return bool(robot.retargeter or (clearance and clearance.has_meshes))


class Retargeting:
    """How one motion's joints reach one robot's.

    One of our joints goes through the profile's map or body, and one of the robot's is used as it
    is. Where a name is both, as on NAO and Pepper, it is the robot's if the motion also names a
    joint that only the robot has. Joints that the motion does not drive stay at rest.

    Times are on the motion's own axis, and poses have a column for each of `robot.joints`.
    """

    def __init__(self, motion: Motion, robot: Robot) -> None:
        self._motion, self._robot = motion, robot
        own = {joint for joint in motion.joints if joint in robot.model.joints}
        if own <= REST.keys():
            own = set()
        self._ours = tuple(joint for joint in motion.joints if joint in REST and joint not in own)

        # Both matrices have a row for each of the motion's joints, and a column for the robot's.
        direct = np.zeros((len(motion.joints), len(robot.joints)), dtype=bool)
        for joint in own.intersection(robot.joints):
            direct[motion.joints.index(joint), robot.joints.index(joint)] = True
        direct &= robot.movable
        mapped = np.zeros(direct.shape)
        written_rest = np.zeros(len(motion.joints))
        for row, joint in enumerate(motion.joints):
            if joint in self._ours:
                mapped[row], written_rest[row] = robot.gains[_OUR_ROWS[joint]], REST[joint]
        mapped[:, direct.any(axis=0)] = 0.0

        # The robot's pose is `written @ gains + offsets`, with our other joints taken at rest.
        self._gains = mapped + direct
        mapped_offsets = OUR_REST @ robot.gains + robot.offsets - written_rest @ mapped
        self._offsets = np.select(
            [direct.any(axis=0), mapped.any(axis=0)], [0.0, mapped_offsets], robot.rest
        )
        # A limb of a body is solved whole, if the motion drives any of it.
        self._is_solved = np.zeros(len(robot.joints), dtype=bool)
        for limb in robot.retargeter.columns.values() if robot.retargeter else ():
            self._is_solved[limb] = mapped[:, limb].any() & ~direct[:, limb].any(axis=0)
        all_but_hands = [joint not in HANDS for joint in motion.joints]
        self.is_scaled = self._gains[all_but_hands].any(axis=0) | self._is_solved
        """The robot's joints that a change of size applies to."""

    @property
    def moves_a_joint(self) -> bool:
        """Whether the robot moves any joint of the motion."""
        return bool(self._gains.any())

    @property
    def is_hardly_shown(self) -> bool:
        """Whether so little is left of the motion on this robot that nobody could know it.

        That is so for a shake of the head on a robot without a neck, whose waist merely stirs. A
        motion that was written small, and comes through whole, is shown.
        """
        # Most gestures are plainly large at their stroke, which is known without solving them.
        motion, robot = self._motion, self._robot
        estimate = _clipped(motion.sample(motion.stroke) @ self._gains + self._offsets, robot)
        reach = float(np.abs(estimate - robot.rest).max())
        return reach < _SURELY_SEEN and _is_hardly_shown(motion, robot)

    def playable_at(self, size: float) -> bool:
        """Whether the robot can show the motion, and is clear of itself at this size."""
        return self.moves_a_joint and not self.is_hardly_shown and self.obstacle(size) is None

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
        poses = self._motion.sample(times) @ self._gains + self._offsets
        if self._is_solved.any():
            path = _solved_once(self._motion, self._robot, self._ours)[:, self._is_solved]
            poses[:, self._is_solved] = _at_times(times, self._motion, path)
        scaled: Floats = poses + (size - 1) * self.is_scaled * (poses - self._robot.rest)
        return scaled

    def limited(self, times: ArrayLike, size: float = 1.0) -> Floats:
        """The same, brought inside the limits. The times should cover the whole motion."""
        poses, robot = self.wanted(times, size), self._robot
        knees = np.minimum(_KNEE, (robot.upper - robot.lower) / 4)
        poses = _compressed_below(poses, robot.upper, knees)
        poses = -_compressed_below(-poses, -robot.lower, knees)
        return _clipped(poses, robot)

    def poses(self, times: ArrayLike, size: float = 1.0) -> Floats:
        """The same, bent clear of self-collision, if it is playable at this size."""
        poses, offsets = self.limited(times, size), _bend(self._motion, self._robot, size).offsets
        if not len(offsets):
            return poses
        return _clipped(poses + _at_times(times, self._motion, offsets), self._robot)


@lru_cache(MOTIONS_CACHED)
def grid(motion: Motion) -> Floats:
    """The times at which a motion is worked out: a whole loop, or while a gesture moves."""
    if motion.beats:
        start, end = min(motion.start, 0.0), max(motion.end, motion.beats)
        return np.linspace(start, end, math.ceil((end - start) * POSES_PER_BEAT) + 1)
    steps = math.ceil(motion.duration / STEP - _STEP_ROUNDING)
    times = motion.start + STEP * np.arange(steps + 1.0)
    moves = moving_steps(motion.sample(times))
    return times[moves[0] : moves[-1] + 2] if len(moves) else times[:1]


def moving_steps(poses: Floats) -> Integers:
    """The rows from which some joint moves to the next row."""
    return np.flatnonzero((np.abs(np.diff(poses, axis=0)) > _STILL).any(axis=1))


def solved(
    motion: Motion, retargeter: BodyRetargeter, joints: tuple[str, ...], *, touching: bool = True
) -> Floats:
    """The poses, on the motion's grid, in which a robot's body copies ours, by inverse kinematics.

    Args:
        motion: What our humanoid does.
        retargeter: The robot's solver.
        joints: Those of our joints that follow the motion. The others stay at rest.
        touching: Whether hands that touch the body, or each other, do so on the robot too.
            Without it, only the limbs' directions are copied.
    """
    from scipy.interpolate import CubicSpline

    times, is_loop = grid(motion), _is_loop(motion)
    count = max(math.ceil((len(times) - 1) / _SOLVED_EVERY), 1)
    # Solving on past each end, back again or round the loop, leaves it still there or joined up.
    shares = np.arange(-_PADDING, count + _PADDING + 1) / count
    folded = shares % 1 if is_loop else np.abs((shares + 1) % 2 - 1)
    moments = times[0] + np.ptp(times) * folded
    ours = np.tile(OUR_REST, (len(moments), 1))
    for curve in (curve for curve in motion.curves if curve.joint in joints):
        ours[:, _OUR_ROWS[curve.joint]] = curve.sample(moments)
    poses = retargeter.follow(ours, _SOLVED_EVERY * STEP, touching=touching)
    shares, poses = shares[_PADDING:-_PADDING], poses[_PADDING:-_PADDING]
    if is_loop:  # Spread the solver's drift over the round, so that it ends where it began.
        poses = poses - shares[:, None] * (poses[-1] - poses[0])
        poses[-1] = poses[0]
    spline = CubicSpline(shares, poses, bc_type="periodic" if is_loop else "clamped")
    return np.asarray(spline(np.linspace(0, 1, len(times))))


@lru_cache(MOTIONS_CACHED)
def _solved_once(motion: Motion, robot: Robot, joints: tuple[str, ...]) -> Floats:
    """`solved`, through the cache on disk."""
    retargeter = robot.retargeter
    assert retargeter
    key = digest(robot.key, retargeter.proportions.key, motion.content_hash, joints)
    return cached(key, lambda: {"poses": solved(motion, retargeter, joints)})["poses"]


@lru_cache(MOTIONS_CACHED)
def _is_hardly_shown(motion: Motion, robot: Robot) -> bool:
    """Compare how far from rest the motion was written to go with how far the robot goes."""
    reaches = np.abs(Retargeting(motion, robot).limited(grid(motion)) - robot.rest).max(axis=0)
    # A sliding joint counts metres. Its whole range is taken to be as easily seen as a radian.
    slides = [robot.model.joints[joint].kind == "prismatic" for joint in robot.joints]
    ranges = np.clip(robot.upper - robot.lower, _STILL, 1.0)
    shown = float(np.where(slides, reaches / ranges, reaches).max())
    rests = dict(zip(robot.joints, robot.rest, strict=True)) | dict(REST)
    written = max(
        float(np.abs(curve.values - rests.get(curve.joint, curve.values[0])).max())
        for curve in motion.curves
    )
    return shown < min(_EASILY_SEEN, _LEAST_KEPT * written)


@dataclass(frozen=True, eq=False)
class _Bend:
    """What keeps a motion clear of self-collision."""

    offsets: Floats
    """What is added to the joints at each of the motion's `grid` times. Empty if it is clear."""
    obstacle: Collision | None = None
    """A collision that no bend clears."""


@lru_cache(MOTIONS_CACHED)
def _bend(motion: Motion, robot: Robot, size: float) -> _Bend:
    """The bend that clears a motion at this size, or the collision that none clears."""
    if (clearance := clearance_of(robot)) is None:
        return _Bend(np.zeros(0))

    def work_out() -> Arrays:
        poses, is_loop = Retargeting(motion, robot).limited(grid(motion), size), _is_loop(motion)
        path = poses[:-1] if is_loop else poses
        try:
            cleared = clear_motion(path, clearance, periodic=is_loop)
        except SelfCollisionError as error:
            hit = error.collision
            return {"links": np.array(hit.links), "where": np.array([hit.index, hit.depth])}
        if cleared is path:
            return {"offsets": poses[:0]}
        # For a loop, resizing repeats the first row at the end.
        return {"offsets": np.resize(cleared - path, poses.shape)}

    key = digest(clearance.key, motion.content_hash, float(size))
    # Primitives are checked sooner than a file is read.
    found = cached(key, work_out) if clearance.has_meshes else work_out()
    if "offsets" in found:
        return _Bend(found["offsets"])
    (first, second), (index, depth) = found["links"].tolist(), found["where"].tolist()
    return _Bend(np.zeros(0), Collision((first, second), int(index), depth))


def _is_loop(motion: Motion) -> bool:
    """Whether it is a dance move whose keys all lie within one round."""
    return bool(motion.beats) and motion.start >= 0 and motion.end <= motion.beats


def _at_times(times: ArrayLike, motion: Motion, rows: Floats) -> Floats:
    """Interpolate from a row for each of the motion's grid times to a row for each of these."""
    return np.column_stack([np.interp(np.asarray(times), grid(motion), each) for each in rows.T])


def _clipped(poses: Floats, robot: Robot) -> Floats:
    margin = np.minimum(_LIMIT_MARGIN, (robot.upper - robot.lower) / 4)
    return np.clip(poses, robot.lower + margin, robot.upper - margin)


def _compressed_below(poses: Floats, limits: Floats, knees: Floats) -> Floats:
    """Compress each joint's path so that its peak just reaches the limit, as a soft limiter does.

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
