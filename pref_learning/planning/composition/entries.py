"""Turning the gestures that are asked for into entries: acts, each with its stroke's time."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

from pref_learning.errors import InputError
from pref_learning.planning.composition.acts import Act, prepare
from pref_learning.planning.composition.dance import Loop, dance, leave_for
from pref_learning.planning.composition.plan import Gesture
from pref_learning.planning.composition.selection import Entry
from pref_learning.planning.composition.timeline import ONSET
from pref_learning.robot.robot import Robot

_REMEMBERED_MOTIONS = 2048


class Entries:
    """For one robot. Each motion is retargeted once for each size."""

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._prepare = lru_cache(_REMEMBERED_MOTIONS)(partial(prepare, robot=robot))
        self._loop = lru_cache(_REMEMBERED_MOTIONS)(partial(Loop.of, robot=robot))

    def in_order(self, gestures: Mapping[int, Gesture], pausable: bool) -> list[Entry]:
        """The playable gestures in order of time, each dance cut short to make way for the next."""
        made = (self.entry(index, gesture, pausable) for index, gesture in gestures.items())
        timed = sorted(filter(None, made), key=lambda entry: entry.time)
        kept: list[Entry] = []
        for entry in reversed(timed):
            gesture = gestures[entry.index]
            if kept and (loop := self._dance_loop(gesture)):
                following = kept[-1]
                due, pose = following.time - following.act.before(), following.act.clip.first
                act = leave_for(pose, due, loop, entry.act, gesture.beats, self._robot)
                entry = replace(entry, act=act or entry.act)
            kept.append(entry)
        return kept[::-1]

    def entry(self, index: int, gesture: Gesture, pausable: bool) -> Entry | None:
        """None if the robot cannot play it."""
        _check(gesture)
        tempo, beats = gesture.tempo * self._robot.speed, gesture.beats
        if loop := self._dance_loop(gesture):
            act, time = dance(loop, beats, tempo, self._robot), beats[0]
        elif act := self._prepare(gesture.motion, gesture.size):
            act = act.at_tempo(tempo)
            time = _first_beat_in_reach(act, beats) if beats else gesture.time
        if act is None:
            return None
        return Entry(index, act, time, pausable and not beats, gesture.essential)

    def _dance_loop(self, gesture: Gesture) -> Loop | None:
        is_dance = gesture.motion.beats and len(gesture.beats) > 1
        return self._loop(gesture.motion, gesture.size) if is_dance else None


def _check(gesture: Gesture) -> None:
    moments = (gesture.time, *gesture.beats)
    if not all(-ONSET < moment < math.inf for moment in moments) or any(
        later <= earlier for earlier, later in pairwise(gesture.beats)
    ):
        raise InputError(f"{gesture.label}: a cue's times must be from 0, and its beats in order")
    if not (0 <= gesture.size <= 10 and 0.01 <= gesture.tempo <= 10):
        raise InputError(f"{gesture.label}: size and tempo must be positive, and at most 10")


def _first_beat_in_reach(act: Act, beats: Sequence[float]) -> float:
    """Where the stroke goes when a motion that is written in seconds is danced."""
    return next((beat for beat in beats if beat >= beats[0] + act.before(0.0)), beats[0])
