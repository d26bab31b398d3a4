"""A passage's filler: the path that the robot would follow if it had no gesture to make.

It is worked out from the speech and the seed alone, so it favours none of a learner's choices.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate, count
from random import Random

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.library import IDLING, LISTENING, TALKING, Library
from pref_learning.motion.motion import Motion
from pref_learning.planning.composition.acts import Act, prepare
from pref_learning.planning.composition.plan import Pause
from pref_learning.planning.filler.idling import ATTENTIVE, breathe, silences
from pref_learning.planning.filler.moves import sum_moves
from pref_learning.planning.filler.own_motions import Turn, overlay, take_turns
from pref_learning.planning.filler.poses import ARM_MOTIONS, Poses
from pref_learning.planning.filler.talking import talk
from pref_learning.planning.requests import Timing
from pref_learning.robot.robot import Robot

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
