"""A passage's filler: the path that the robot would follow if it had no gesture to make."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, count
from random import Random
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.library import IDLING, LISTENING, TALKING, Library
from pref_learning.motion.motion import Motion
from pref_learning.planning.clips import Act, prepare
from pref_learning.planning.filler.poses import ARM_MOTIONS, Poses, sum_moves
from pref_learning.planning.filler.talking import ATTENTIVE, breathe, silences, talk
from pref_learning.planning.plan import Pause
from pref_learning.planning.requests import Timing
from pref_learning.planning.travel import Travel, minimum_jerk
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


_FULL_SIZE = 0.7
"""The liveliness from which a user's own motions are played as large as they were written."""
_CARRIAGE = {"Lready": 0.8, "Rready": 0.8}
_BLOCK = 4096


class Filler:
    """For one robot, at a `liveliness` above 0 and up to 1."""

    def __init__(self, robot: Robot, library: Library, liveliness: float, seed: int) -> None:
        self.poses = Poses(robot)
        self._robot, self._seed = robot, seed
        # Low settings should be quiet, but not too small to see.
        self._size = math.sqrt(liveliness)
        self._own_size = min(math.sqrt(liveliness / _FULL_SIZE), 1.0)
        self._own = {label: library.motions_for(label) for label in (TALKING, IDLING, LISTENING)}
        self._unnamed = count()

    @property
    def motions(self) -> tuple[Motion, ...]:
        """The built-in ones that it retargets."""
        return tuple(ARM_MOTIONS.values())

    @cached_property
    def attentive(self) -> Floats:
        """The pose in which the robot listens."""
        if not self._acts[LISTENING]:
            return self.poses.within_limits(self._size * self.poses.offset(ATTENTIVE))
        act = self._acts[LISTENING][0]
        pose: Floats = act.clip.at(np.array([act.stroke / act.clip.duration]))[0]
        return pose

    @cached_property
    def carriage(self) -> Floats:
        """The pose of the limbs that a gesture leaves free."""
        return self.poses.within_limits(self._size * self.poses.offset(_CARRIAGE))

    def path(self, timing: Timing, pauses: Sequence[Pause], times: Floats) -> Floats:
        """The poses at these times, on an axis that includes the narration's pauses."""
        seed = f"{self._seed} {timing.key or next(self._unnamed)}"
        delayed = _delay_by(pauses)
        moves = [
            *(move._replace(at=delayed(move.at)) for move in talk(timing, Random(seed))),
            *breathe(times[-1], Random(f"{seed} breath")),
        ]
        path = sum_moves(moves, times, self.poses, self._robot)
        for first in range(0, len(path), _BLOCK):
            block = path[first : first + _BLOCK]
            block[:] = self.poses.within_limits(self._size * block)
        for act, start, end in self._turns(timing, Random(f"{seed} own")):
            stroke = start + act.before(0.0)
            turn = Turn(act, start + delayed(stroke) - stroke, delayed(end))
            overlay(turn, path, times, self._robot)
        return path

    def _turns(self, timing: Timing, random: Random) -> list[Turn]:
        quiet = silences(timing.clauses, timing.duration)
        edges = [0.0, *(edge for silence in quiet for edge in silence), timing.duration]
        spoken = list(zip(edges[::2], edges[1::2], strict=True))
        stresses = [time for clause in timing.clauses for time in clause.stresses]
        turns = [
            *take_turns(self._acts[TALKING], spoken, stresses, random),
            *take_turns(self._acts[IDLING], quiet, (), random),
        ]
        return sorted(turns, key=lambda turn: turn.start)

    @cached_property
    def _acts(self) -> dict[str, list[Act]]:
        """The user's own motions, less those that the robot cannot play."""
        return {
            label: [
                act.at_tempo(self._robot.speed)
                for motion in motions
                if (act := prepare(motion, self._own_size, self._robot))
            ]
            for label, motions in self._own.items()
        }


def _delay_by(pauses: Sequence[Pause]) -> Callable[[float], float]:
    """From the narration's own axis to the one with these pauses, which are in order of time."""
    starts = [pause.at for pause in pauses]
    delays = [0.0, *accumulate(pause.duration for pause in pauses)]
    return lambda time: time + delays[bisect_right(starts, max(time, 0.0))]
