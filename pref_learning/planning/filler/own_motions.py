"""Playing the user's own talking and idle motions, one after another, in place of ours."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.planning.composition.acts import Act
from pref_learning.planning.composition.travel import Travel, minimum_jerk
from pref_learning.robot.robot import Robot

_SHORTEST_TURN = 1.3
"""Seconds for which even a single pose is kept."""
_LONGEST_WAIT = 0.8
"""Seconds by which a motion is put off so that its stroke lands on a stressed word."""
_SHORTEST_FADE = 0.6
_MOVED = 1e-3


class Turn(NamedTuple):
    """An act that starts at `start`, and has faded out again just after `end`."""

    act: Act
    start: float
    end: float


def take_turns(
    acts: Sequence[Act],
    spans: Sequence[tuple[float, float]],
    stresses: Sequence[float],
    random: Random,
) -> Iterator[Turn]:
    """Fill the spans of time with acts in shuffled order, never the same one twice running."""
    if not acts:
        return
    shuffled = _shuffled(acts, random)
    for time, end in spans:
        while time < end - _SHORTEST_FADE:
            act = next(shuffled)
            due = bisect_left(stresses, time + act.before(0.0))
            wait = stresses[due] - time - act.before(0.0) if due < len(stresses) else 0.0
            start = time + (wait if wait <= _LONGEST_WAIT else 0.0)
            time = start + max(act.clip.duration / act.rate, _SHORTEST_TURN)
            yield Turn(act, start, min(time, end))


def overlay(turn: Turn, path: Floats, times: Floats, robot: Robot) -> None:
    """Fade the turn into `path`, and out again, on the joints that it moves."""
    act, clip = turn.act, turn.act.clip
    fade_in, fade_out = (
        max(_SHORTEST_FADE / robot.speed, 1.25 * Travel.between(robot.rest, pose, robot).easy)
        for pose in (clip.first, clip.last)
    )
    # It stays until the next has taken over, so that the hands do not drop between the two.
    start, end = turn.start - fade_in / 2, turn.end + _SHORTEST_FADE + fade_out
    rows = slice(*np.searchsorted(times, [start, end]))
    weights = minimum_jerk((times[rows] - start) / fade_in)
    weights *= minimum_jerk((end - times[rows]) / fade_out)
    poses = clip.at(np.clip((times[rows] - turn.start) * act.rate / clip.duration, 0, 1))
    moved = np.abs(clip.controls - robot.rest).max(axis=0) > _MOVED
    path[rows] += weights[:, None] * moved * (poses - path[rows])


def _shuffled(acts: Sequence[Act], random: Random) -> Iterator[Act]:
    last = None
    while True:
        order = random.sample(acts, len(acts))
        if order[0] is last:
            order.reverse()
        yield from order
        last = order[-1]
