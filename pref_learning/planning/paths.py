"""A motion's path on one robot, worked out once: solved by kinematics, and bent clear of itself."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.robot.cache import Arrays, cached, digest
from pref_learning.robot.clearance import Clearance
from pref_learning.robot.clearing import SelfCollisionError, clear_motion
from pref_learning.robot.collision import Collision
from pref_learning.robot.following.follower import Follower
from pref_learning.robot.following.limbs import OUR_REST
from pref_learning.robot.layout import REST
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
    follower = robot.follower
    assert follower
    key = digest(robot.key, follower.figure.key, motion.content_hash, joints)
    return cached(key, lambda: {"poses": solved(motion, follower, joints)})["poses"]


def solved(
    motion: Motion, follower: Follower, joints: tuple[str, ...], *, touching: bool = True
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
    poses = follower.follow(ours, _SOLVED_EVERY * STEP, touching=touching)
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
