"""Keeping the sum of gestures and filler within limits and clear of self-collision."""

from collections.abc import Iterable, Sequence

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.planning.composition.travel import minimum_jerk
from pref_learning.robot.clearing import SelfCollisionError, clear_trajectory
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

_DEPTHS = (0.3, 0.5, 0.8, 1.0, 1.0, 1.0, 1.0, 1.0)
"""The share of the filler that each attempt takes away around a fault."""
_MARGIN = 0.15
"""Seconds on each side of a fault that are faded as far as the fault itself."""
_FADE = 0.8
_LOAD = 0.995
"""Of a limit. Above what gestures are planned with, so that no fault is theirs."""
_COLLISIONS = 8
"""That no bending clears, before all of a passage's filler is given up."""
_AROUND_A_COLLISION = 0.6
_BLOCK = 4096


def safe_sum(
    plain: Floats, offsets: Floats, times: Floats, strokes: Sequence[float], robot: Robot
) -> Trajectory | None:
    """`plain + offsets`, with the offsets faded wherever the sum would be unsafe.

    `plain` keeps the limits. The answer is None if no fading helps. `offsets` is changed.
    """
    for _ in range(_COLLISIONS):
        if not _limit(plain, offsets, times, robot):
            return None
        try:
            summed = Trajectory.along(robot.joints, plain + offsets, STEP)
            return clear_trajectory(summed, robot, strokes)
        except SelfCollisionError as error:
            span = error.time - _AROUND_A_COLLISION, error.time + _AROUND_A_COLLISION
            if not offsets[slice(*np.searchsorted(times, span))].any():
                return None
            _fade_out(offsets, times, [span], 1.0, _FADE / robot.speed)
    return None


def _limit(plain: Floats, offsets: Floats, times: Floats, robot: Robot) -> bool:
    """Fade the offsets until the sum keeps the limits, and say whether it does."""
    for attempt, depth in enumerate(_DEPTHS):
        faults = _faults(plain, offsets, times, robot)
        if not len(faults):
            return True
        # A fade can itself be too quick for the robot, so the last ones are ever longer.
        seconds = _FADE * 2 ** max(attempt - 3, 0) / robot.speed
        _fade_out(offsets, times, _spans(faults), depth, seconds)
    return False


def _fade_out(
    offsets: Floats,
    times: Floats,
    spans: Iterable[tuple[float, float]],
    depth: float,
    seconds: float,
) -> None:
    """Take the share `depth` off the offsets in each span of time, fading over `seconds`."""
    for start, end in spans:
        first, last = np.searchsorted(times, [start - _MARGIN - seconds, end + _MARGIN + seconds])
        # The last three poses must stay equal, for the trajectory to end at rest.
        rows = slice(first, len(times) if last >= len(times) - 3 else last)
        moments = np.minimum(times[rows], times[-3])
        away = np.maximum(start - moments, moments - end) - _MARGIN
        offsets[rows] *= 1 - depth * minimum_jerk(1 - away / seconds)[:, None]


def _faults(plain: Floats, offsets: Floats, times: Floats, robot: Robot) -> Floats:
    """The times at which the sum is too fast, accelerates too hard or moves out past a limit."""
    found = []
    for first in range(0, len(times) - 2, _BLOCK):
        rows = slice(first, first + _BLOCK + 2)
        poses = plain[rows] + offsets[rows]
        strides = np.diff(poses, axis=0)
        excess = np.maximum(np.maximum(robot.lower - poses, poses - robot.upper), 0.0)
        faulty = np.abs(np.diff(strides, axis=0)) > _LOAD * robot.max_acceleration * STEP**2
        faulty |= np.abs(strides[1:]) > _LOAD * robot.max_speed * STEP
        faulty |= excess[2:] > excess[1:-1] + 1e-12
        found.append(times[rows][1:-1][faulty.any(axis=1)])
    return np.concatenate(found)


def _spans(faults: Floats) -> Iterable[tuple[float, float]]:
    breaks = np.flatnonzero(np.diff(faults) > 2 * _MARGIN)
    return zip(faults[np.append(0, breaks + 1)], faults[np.append(breaks, -1)], strict=True)
