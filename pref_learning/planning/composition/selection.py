"""Settling clashes: which gestures are performed, and how long the narration waits for them."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.planning.composition.acts import Act
from pref_learning.planning.composition.timeline import ONSET
from pref_learning.planning.composition.travel import Travel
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
