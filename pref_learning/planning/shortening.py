"""Shorter forms of a gesture, for when speech leaves no time for the whole of it.

People who talk quickly do the same. They leave out a gesture's retraction and its preparation,
going straight from one stroke to the next, and they make it smaller. The stroke always stays.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.planning.clips import Clip
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

_SHOWN_AFTER_STROKE = (0.3, 0.65)
"""Seconds. A cut ending comes at the slowest moment in this range, so one swing is still seen."""
_MOST_CUT_BEFORE, _MOST_CUT_AFTER = 1.0, 1.5
"""Seconds. With more cut off, a long motion would no longer be the one that is being rated."""
_LEAST_CUT = 0.15
"""Seconds. A smaller cut saves less than it takes to stop there."""
_WIND_UP = 0.4
"""A preparation is kept if it lengthens the way from rest to the stroke by over this share."""
_LOSS_WITHOUT_ENDING, _LOSS_WITHOUT_PREPARATION = 0.12, 0.1
"""The shares of a gesture's worth that each cut costs."""
_LOSS_BY_SIZE = {0.85: 0.15, 0.7: 0.35}
"""The smaller sizes, with what each costs. Below these, a hand is no longer near its place."""


class ShortForm(NamedTuple):
    """A clip, and the share of the whole gesture's worth that it lacks."""

    clip: Clip
    loss: float


def short_forms(clip: Clip, scaled: Booleans, robot: Robot) -> list[ShortForm]:
    """The clip without its ending, then without its preparation too, and then smaller as well.

    Args:
        clip: The whole gesture.
        scaled: The joints that a change of size applies to.
        robot: About whose rest pose it is scaled.
    """
    forms, shortest = [], ShortForm(clip, 0.0)
    start, end = _latest_start(clip, robot), _earliest_end(clip)
    if end < clip.duration:
        shortest = ShortForm(clip.part(0.0, end, robot), _LOSS_WITHOUT_ENDING)
        forms.append(shortest)
    if start > 0:
        loss = shortest.loss + _LOSS_WITHOUT_PREPARATION
        shortest = ShortForm(clip.part(start, end, robot), loss)
        forms.append(shortest)
    for size, loss in _LOSS_BY_SIZE.items():
        forms.append(ShortForm(_smaller(shortest.clip, size, scaled, robot), shortest.loss + loss))
    return forms


def _latest_start(clip: Clip, robot: Robot) -> float:
    """When the clip can begin at the latest: at its stroke, or else at the top of its wind-up.

    A hand that rises before it falls would mean nothing if it went straight to where it lands.
    """
    times = _times(min(clip.stroke, _MOST_CUT_BEFORE), 0.0)
    poses = clip.at(times / clip.duration)
    from_rest = np.linalg.norm(poses - robot.rest, axis=1)
    ways = from_rest + np.linalg.norm(poses - poses[0], axis=1)
    start = times[ways.argmax()] if ways.max() > (1 + _WIND_UP) * from_rest[0] else times[0]
    return float(start) if start >= _LEAST_CUT else 0.0


def _earliest_end(clip: Clip) -> float:
    """When the clip can end at the earliest, which is where it nearly stands still anyway."""
    least, most = _SHOWN_AFTER_STROKE
    first = max(clip.stroke + least, clip.duration - _MOST_CUT_AFTER)
    last = min(first + most - least, clip.duration - _LEAST_CUT)
    if last <= first:
        return clip.duration
    times = _times(first, last)
    strides = np.linalg.norm(np.diff(clip.at(times / clip.duration), axis=0), axis=1)
    return float(times[strides.argmin()])


def _times(first: float, last: float) -> Floats:
    """Two or more times from the first to the last, about a STEP apart."""
    return np.linspace(first, last, round(abs(last - first) / STEP) + 2)


def _smaller(clip: Clip, size: float, scaled: Booleans, robot: Robot) -> Clip:
    """The clip scaled about the rest pose.

    It is not checked for self-collision here, as the whole trajectory is afterwards.
    """
    controls = clip.controls + (size - 1) * scaled * (clip.controls - robot.rest)
    smaller = Clip.with_controls(controls, clip.duration, robot)
    return replace(smaller, stroke=clip.stroke, linger=clip.linger, swing=size)
