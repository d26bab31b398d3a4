"""Works out a passage's filler: the path that the robot would follow if it had no gesture to make.

It depends on the speech and the seed alone, so it favours none of a learner's choices. The built-in
movement comes from `talking`. A library's own talking and idle motions are laid over that.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, count
from random import Random
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.formats.contents import IDLING, LISTENING, TALKING
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Motion
from pref_learning.planning.clips import Clip, clip_of
from pref_learning.planning.filler.poses import ARM_MOTIONS, Poses, sum_moves
from pref_learning.planning.filler.talking import ATTENTIVE, breathe, silences, talk
from pref_learning.planning.requests import NarrationPause, Timing
from pref_learning.planning.travel import Travel, minimum_jerk
from pref_learning.robot.robot import Robot

_SHORTEST_TURN = 1.3
"""Seconds for which even a single pose is kept."""
_LONGEST_WAIT = 0.8
"""Seconds by which a motion is put off so that its stroke lands on a stressed word."""
_SHORTEST_FADE = 0.6
"""Seconds in which a motion fades in or out, at full speed."""
_FADE_MARGIN = 1.25
"""A fade takes this many times as long as an unhurried travel over the same distance."""
_MOVED = 1e-3
"""Radians from rest, past which a motion moves a joint."""
_FULL_SIZE = 0.7
"""The liveliness from which a user's own motions are played as large as they were written."""
_CARRIAGE = {"Lready": 0.8, "Rready": 0.8}
"""The pose of an arm that a gesture leaves free: a little raised, so that it does not hang."""
_POSES_AT_ONCE = 4096
"""Poses that are limited together, which bounds the memory that a long passage needs."""


class _Turn(NamedTuple):
    """A clip that starts at `start`, and has faded out again just after `end`."""

    clip: Clip
    start: float
    end: float


class Filler:
    """For one robot, at a `liveliness` above 0 and up to 1."""

    def __init__(self, robot: Robot, library: Library, liveliness: float, seed: int) -> None:
        self.poses = Poses(robot)
        self._robot, self._seed = robot, seed
        # Low settings should be quiet, but not too small to see.
        self._size = math.sqrt(liveliness)
        self._own_size = min(math.sqrt(liveliness / _FULL_SIZE), 1.0)
        self._own = {label: library.motions_for(label) for label in (TALKING, IDLING, LISTENING)}
        self._unnamed = count()  # Seeds the passages that have no key.

    @property
    def motions(self) -> tuple[Motion, ...]:
        """The built-in ones that it retargets."""
        return tuple(ARM_MOTIONS.values())

    @cached_property
    def attentive(self) -> Floats:
        """The pose in which the robot listens."""
        if not self._clips[LISTENING]:
            return self.poses.within_limits(self._size * self.poses.offset(ATTENTIVE))
        clip = self._clips[LISTENING][0]
        pose: Floats = clip.at(np.array([clip.stroke / clip.duration]))[0]
        return pose

    @cached_property
    def carriage(self) -> Floats:
        """The pose of the limbs that a gesture leaves free."""
        return self.poses.within_limits(self._size * self.poses.offset(_CARRIAGE))

    def path(self, timing: Timing, pauses: Sequence[NarrationPause], times: Floats) -> Floats:
        """The poses at these times, on an axis that includes the narration's pauses."""
        seed = f"{self._seed} {timing.key or next(self._unnamed)}"
        delayed = _delay_by(pauses)
        moves = [
            *(move._replace(at=delayed(move.at)) for move in talk(timing, Random(seed))),
            *breathe(times[-1], Random(f"{seed} breath")),
        ]
        path = sum_moves(moves, times, self.poses, self._robot)
        for first in range(0, len(path), _POSES_AT_ONCE):
            block = path[first : first + _POSES_AT_ONCE]
            block[:] = self.poses.within_limits(self._size * block)
        for clip, start, end in self._turns(timing, Random(f"{seed} own")):
            stroke = start + clip.before_stroke(hurry=0.0)
            turn = _Turn(clip, start + delayed(stroke) - stroke, delayed(end))
            _overlay(turn, path, times, self._robot)
        return path

    def _turns(self, timing: Timing, random: Random) -> list[_Turn]:
        """The user's talking motions during speech, and their idle motions during silences."""
        quiet = silences(timing.clauses, timing.duration)
        edges = [0.0, *(edge for silence in quiet for edge in silence), timing.duration]
        spoken = list(zip(edges[::2], edges[1::2], strict=True))
        stresses = [time for clause in timing.clauses for time in clause.stresses]
        turns = [
            *_take_turns(self._clips[TALKING], spoken, stresses, random),
            *_take_turns(self._clips[IDLING], quiet, (), random),
        ]
        return sorted(turns, key=lambda turn: turn.start)

    @cached_property
    def _clips(self) -> dict[str, list[Clip]]:
        """The user's own motions, less those that the robot cannot play."""
        return {
            label: [
                clip.at_tempo(self._robot.speed)
                for motion in motions
                if (clip := clip_of(motion, self._own_size, self._robot))
            ]
            for label, motions in self._own.items()
        }


def _take_turns(
    clips: Sequence[Clip],
    spans: Sequence[tuple[float, float]],
    stresses: Sequence[float],
    random: Random,
) -> Iterator[_Turn]:
    """Fill spans of time with the clips in shuffled order.

    Args:
        clips: The user's own motions.
        spans: When each span starts and ends, in seconds.
        stresses: The times of stressed words. A clip waits a little to land its stroke on one.
        random: Fixes the order.
    """
    if not clips:
        return
    shuffled = _shuffled(clips, random)
    for time, end in spans:
        while time < end - _SHORTEST_FADE:
            clip = next(shuffled)
            due = bisect_left(stresses, time + clip.before_stroke(hurry=0.0))
            wait = (
                stresses[due] - time - clip.before_stroke(hurry=0.0) if due < len(stresses) else 0.0
            )
            start = time + (wait if wait <= _LONGEST_WAIT else 0.0)
            time = start + max(clip.duration / clip.rate, _SHORTEST_TURN)
            yield _Turn(clip, start, min(time, end))


def _overlay(turn: _Turn, path: Floats, times: Floats, robot: Robot) -> None:
    """Fade the turn into `path`, and out again, on the joints that it moves."""
    clip = turn.clip
    fade_in, fade_out = (
        max(
            _SHORTEST_FADE / robot.speed,
            _FADE_MARGIN * Travel.between(robot.rest, pose, robot).easy,
        )
        for pose in (clip.first, clip.last)
    )
    # It stays until the next has taken over, so that the hands do not drop between the two.
    start, end = turn.start - fade_in / 2, turn.end + _SHORTEST_FADE + fade_out
    rows = slice(*np.searchsorted(times, [start, end]))
    weights = minimum_jerk((times[rows] - start) / fade_in)
    weights *= minimum_jerk((end - times[rows]) / fade_out)
    poses = clip.at(np.clip((times[rows] - turn.start) * clip.rate / clip.duration, 0, 1))
    moved = np.abs(clip.controls - robot.rest).max(axis=0) > _MOVED
    path[rows] += weights[:, None] * moved * (poses - path[rows])


def _shuffled(clips: Sequence[Clip], random: Random) -> Iterator[Clip]:
    """The clips for ever, in a new order each round, and never the same one twice running."""
    last = None
    while True:
        order = random.sample(clips, len(clips))
        if order[0] is last:
            order.reverse()
        yield from order
        last = order[-1]


def _delay_by(pauses: Sequence[NarrationPause]) -> Callable[[float], float]:
    """A function that adds to a time of the narration the pauses before it, which are in order."""
    starts = [pause.at for pause in pauses]
    delays = [0.0, *accumulate(pause.duration for pause in pauses)]
    return lambda time: time + delays[bisect_right(starts, max(time, 0.0))]
