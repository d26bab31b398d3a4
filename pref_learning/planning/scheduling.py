"""Which gestures are performed, how long the narration waits for them, and how fast they go."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import accumulate, pairwise

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.planning.clips import Act, prepare
from pref_learning.planning.dance import Loop, dance, leave_for
from pref_learning.planning.plan import Gesture
from pref_learning.planning.timeline import ONSET
from pref_learning.planning.travel import Travel
from pref_learning.robot.robot import Robot

WORTH = 1.2
"""Seconds of waiting that a gesture is worth. Higher drops fewer cues and lengthens the story."""
LONGEST_PAUSE = 1.5
"""Seconds of silence that may go in before a word."""

_INTERRUPTION = 0.05
"""What a pause costs beyond its length."""
_BRISK_SPEED, _BRISK_ACCELERATION = 5.0, 30.0
"""The limits, in radians and seconds, down to which a robot keeps up with ordinary speech."""
_ESSENTIAL = 1000.0
_MOST_SKIPPED = 12


@dataclass(frozen=True, eq=False)
class Entry:
    """An act whose stroke is due at `time` on the narration's own axis."""

    index: int
    act: Act
    time: float
    may_pause: bool
    essential: bool = False


def select(
    entries: Sequence[Entry], start: Floats, duration: float, robot: Robot
) -> list[tuple[Entry, float]]:
    """The entries to perform, each with the wait before it. Both are in order of time.

    Dynamic programming finds the chain that gains most: each gesture's worth, less the lead-in,
    the pauses and the time by which the last one outlasts the narration. It is never empty.
    """
    chains = _Chains(entries, robot)
    for entry in entries:
        chains.extend(entry, lead_in(entry, start, robot))
    if not entries:
        return []
    last = max(
        range(len(entries)), key=lambda at: chains.gains[at] - overhang(entries[at], duration)
    )
    return chains.ending_at(last)


@lru_cache(maxsize=8)
def patience(robot: Robot) -> float:
    """How many times longer than usual the narration waits for this robot.

    It waits for one that `speed` slows, and for one that is slow by nature. That is judged by the
    slowest quarter of its joints, since a waist is slow on every robot.
    """
    limits = np.array([robot.max_speed, robot.max_acceleration])[:, ~robot.held] / robot.speed
    speed, acceleration = np.quantile(limits, 0.25, axis=1, method="higher")
    slowness = max(_BRISK_SPEED / speed, math.sqrt(_BRISK_ACCELERATION / acceleration))
    # Its waits grow faster than its slowness, since the speech gives it no more time than before.
    return (float(slowness) ** 2 if slowness > 1 + 1e-6 else 1.0) / robot.speed


def lead_in(entry: Entry, start: Floats, robot: Robot) -> float:
    """Seconds that the narration must wait if this gesture comes first.

    Nobody minds a silence before a sentence, so one that is needed at all allows for easy travel.
    """
    travel = Travel.between(start, entry.act.clip.first, robot)
    available = entry.time - entry.act.before() - ONSET
    return 0.0 if travel.quickest <= available else travel.easy - available


def overhang(entry: Entry, duration: float) -> float:
    """Seconds by which this gesture outlasts the narration if it comes last."""
    return max(entry.time + entry.act.after() - duration, 0.0)


class _Chains:
    """For each entry so far, the best chain of gestures that ends with it."""

    def __init__(self, entries: Sequence[Entry], robot: Robot) -> None:
        self._entries, self._robot, self._patience = entries, robot, patience(robot)
        # By then every entry up to each one has ended.
        self._ends = list(accumulate((item.time + item.act.after() for item in entries), max))
        self.gains: list[float] = []
        self._links: list[tuple[int | None, float]] = []
        self._best_so_far: list[int] = []

    def extend(self, entry: Entry, lead_in: float) -> None:
        gain = -lead_in
        best: tuple[int | None, float] = (None, lead_in)
        for earlier in self._predecessors(entry):
            if self.gains[earlier] <= gain:
                continue
            pause = self._pause(self._entries[earlier], entry)
            candidate = self.gains[earlier] - pause - (_INTERRUPTION if pause else 0.0)
            if candidate > gain:
                gain, best = candidate, (earlier, pause)
        gain += (_ESSENTIAL if entry.essential else WORTH) * self._patience
        leads = not self.gains or gain > self.gains[self._best_so_far[-1]]
        self._best_so_far.append(len(self.gains) if leads else self._best_so_far[-1])
        self.gains.append(gain)
        self._links.append(best)

    def ending_at(self, last: int | None) -> list[tuple[Entry, float]]:
        chain = []
        while last is not None:
            earlier, wait = self._links[last]
            chain.append((self._entries[last], wait))
            last = earlier
        return chain[::-1]

    def _predecessors(self, entry: Entry) -> list[int]:
        """The nearest few entries, and the best of those that ended ever longer ago.

        A bounded number of them keeps the cost linear however many cues there are.
        """
        count = len(self.gains)
        found = list(range(count - 1, max(count - 1 - _MOST_SKIPPED, -1), -1))
        for spare in (0.0, 1.0, 4.0, 16.0):
            due = entry.time - entry.act.before() - spare * self._patience
            if ended := bisect_right(self._ends, due, hi=count):
                found.append(self._best_so_far[ended - 1])
        return found

    def _pause(self, earlier: Entry, later: Entry) -> float:
        """Infinite if the narration cannot wait that long there."""
        travel = Travel.between(earlier.act.clip.last, later.act.clip.first, self._robot)
        gap = later.time - earlier.time
        short = earlier.act.after() + travel.quickest + later.act.before() - gap
        if short <= 1e-9:
            return 0.0
        bearable = later.essential or short <= LONGEST_PAUSE * self._patience
        return short if later.may_pause and gap > 0 and bearable else math.inf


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


def rates(
    acts: Sequence[Act], strokes: Sequence[float], start: Floats, end: float, robot: Robot
) -> list[float]:
    """The rate of each act, whose stroke is at the given time, from a start pose at time 0.

    The shortage of time between two strokes is shared between the first gesture, the travel and
    the second gesture, in proportion to what each could give up.
    """
    if not acts:
        return []
    approach = Travel.between(start, acts[0].clip.first, robot)
    hurries = [_hurry(None, approach, acts[0], strokes[0] - ONSET)]
    for (left, left_at), (right, right_at) in pairwise(zip(acts, strokes, strict=True)):
        travel = Travel.between(left.clip.last, right.clip.first, robot)
        hurries.append(_hurry(left, travel, right, right_at - left_at))
    hurries.append(_share(acts[-1].after(0.0), acts[-1].after(), end - strokes[-1]))
    return [act.rate_at(max(sides)) for act, sides in zip(acts, pairwise(hurries), strict=True)]


def _hurry(left: Act | None, travel: Travel, right: Act, gap: float) -> float:
    def needed(hurry: float) -> float:
        return (left.after(hurry) if left else 0.0) + right.before(hurry)

    return _share(needed(0.0) + travel.easy, needed(1.0) + travel.quickest, gap)


def _share(easy: float, quickest: float, available: float) -> float:
    if available >= easy:
        return 0.0
    return 1.0 if available <= quickest else (easy - available) / (easy - quickest)
