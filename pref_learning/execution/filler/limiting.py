"""Keeping the sum of gestures and filler within the robot's limits, by fading the filler."""

from collections.abc import Iterable

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.execution.composition.travel import minimum_jerk
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

_DEPTHS = (0.3, 0.5, 0.8, 1.0, 1.0, 1.0, 1.0, 1.0)
"""The share of the filler that each attempt takes away around a fault."""
_MARGIN = 0.15
"""Seconds on each side of a fault that are faded as far as the fault itself."""
_FADE = 0.8
_LOAD = 0.995
"""Of a limit. Above what gestures are planned with, so that no fault is theirs."""
_BLOCK = 4096


def limited_sum(plain: Floats, offsets: Floats, times: Floats, robot: Robot) -> Floats:
    """`plain + offsets`, with less of the offsets wherever the sum would pass a limit.

    `plain` keeps the limits, and is the answer if nothing else does. `offsets` is changed.
    """
    for attempt, depth in enumerate(_DEPTHS):
        faults = _faults(plain, offsets, times, robot)
        if not len(faults):
            return plain + offsets
        # A fade can itself be too quick for the robot, so the last ones are ever longer.
        fade_out(
            offsets, times, _spans(faults), depth, _FADE * 2 ** max(attempt - 3, 0) / robot.speed
        )
    return plain


def fade_out(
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
