"""Chooses which of a passage's gestures are performed, in which form, and where speech waits.

This is weighted interval scheduling, solved by dynamic programming. Each gesture is worth so many
seconds, by its importance, and a shorter form of it is worth less. Each second for which the
narration waits has a price. If the best chain of gestures waits for longer in all than the passage
allows, the price is raised and the chain is found again (Lagrangian relaxation).
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.planning.clips import HURRIED, ScheduledGesture
from pref_learning.planning.requests import Timing
from pref_learning.planning.timeline import ONSET
from pref_learning.planning.travel import Travel, quickest_times
from pref_learning.robot.robot import Robot

_LONGEST_WAIT = 0.75
"""Seconds for which speech waits for a gesture that nobody marked. With the few steps in which a
trajectory comes to a stand, that stays under 0.8."""
_WORTH = 3.0
"""Seconds of waiting that a gesture is worth, times the square of its importance. The square keeps
one telling gesture from giving way to two common ones."""
_ESSENTIAL_WORTH = 1e6
"""Seconds that an essential gesture is worth: more than any wait, and than all other gestures."""
_INTERRUPTION = 0.05
"""Seconds that a wait costs beyond its length, so that one long wait beats two short ones."""
_PRICES = (1.0, 2.0, 4.0, 10.0, math.inf)
"""The prices of a second's wait that are tried in turn. At the last, only marks are waited for."""
_NEAREST_TRIED = 8
"""How many of the gestures just before one are each tried as its predecessor."""
_EARLIER_TRIED = (0.0, 1.0, 4.0, 16.0)
"""Seconds. The best chain that ended at least so long before a gesture is tried too."""
_SPARE_ALLOWANCE = 1.0
"""Seconds of allowance that are kept for later passages, before any goes to a calmer lead-in."""
_ROUNDING = 1e-9
"""Seconds. A shortage of time below this is none."""
_START = -1
"""The predecessor of a gesture that comes first."""


class ChainLink(NamedTuple):
    """A gesture in its chosen form, and the seconds for which the narration waits before it."""

    gesture: ScheduledGesture
    wait: float


def longest_wait(robot: Robot) -> float:
    """Seconds for which speech waits for an unmarked gesture. It is longer below full speed."""
    # The waits grow faster than the slowness, since the speech gives no more time than before.
    return _LONGEST_WAIT / robot.speed**2


def lead_in(scheduled: ScheduledGesture, start: Floats, robot: Robot) -> float:
    """The fewest seconds that speech waits if this gesture comes first, from the pose `start`."""
    travel = Travel.between(start, scheduled.clip.first, robot)
    return max(travel.quickest - (scheduled.latest_start - ONSET), 0.0)


def best_chain(
    gestures: Sequence[Sequence[ScheduledGesture]], start: Floats, timing: Timing, robot: Robot
) -> list[ChainLink]:
    """The gestures to perform, in order. There may be none.

    Args:
        gestures: One or more, in order of time. Each is given in all the forms that it may take.
        start: The pose in which the passage starts.
        timing: The narration's length, and how long it may wait.
        robot: Whose limits decide how long travel takes.
    """
    # Below full speed, the user has chosen a slower show.
    allowance = max(timing.allowance, 0.0) + (1 / robot.speed - 1) * timing.duration
    chains = _Chains(gestures, start, timing, robot)
    for price in _PRICES:
        chain, spent = chains.best(price)
        if spent <= allowance:
            break
    if not chain or not chain[0].wait:
        return chain
    # Nobody minds a silence before a sentence, so one that is needed at all allows for easy travel.
    first, wait = chain[0]
    travel = Travel.between(start, first.clip.first, robot)
    extra = travel.easy - travel.quickest
    if not first.gesture.essential:
        room = longest_wait(robot) - timing.waited - wait
        extra = max(min(extra, room, allowance - spent - _SPARE_ALLOWANCE), 0.0)
    return [ChainLink(first, wait + extra), *chain[1:]]


class _Chains:
    """The dynamic programme: for each form of each gesture, the best chain that ends with it.

    The forms of all gestures are numbered in one row, and every array here runs along them. A
    chain's gain, in seconds, is the worth of its gestures less the price of its waits.
    """

    def __init__(
        self,
        gestures: Sequence[Sequence[ScheduledGesture]],
        start: Floats,
        timing: Timing,
        robot: Robot,
    ) -> None:
        self._timing, self._robot = timing, robot
        self._forms = forms = [form for gesture in gestures for form in gesture]
        # The number of each gesture's first form, and after them the count of all.
        self._edges = list(accumulate(map(len, gestures), initial=0))
        self._firsts = np.array([form.clip.first for form in forms])
        self._lasts = np.array([form.clip.last for form in forms])
        self._times = np.array([form.time for form in forms])
        self._starts = np.array([form.latest_start for form in forms])
        self._ends = self._times + [form.clip.after_stroke(HURRIED) for form in forms]
        self._essential = np.array([form.gesture.essential for form in forms])
        worths = [_WORTH * form.gesture.importance**2 * (1 - form.loss) for form in forms]
        self._worths = np.where(self._essential, _ESSENTIAL_WORTH, worths) / robot.speed
        approaches = quickest_times(start, self._firsts, robot)
        self._lead_ins = _positive(ONSET + approaches - self._starts)
        self._overhangs = _positive(self._ends - timing.duration)
        # For each form: when it and all before it can have ended.
        self._all_ended = np.maximum.accumulate(self._ends).tolist()

    def best(self, price: float) -> tuple[list[ChainLink], float]:
        """The best chain at this price, and the seconds that its unmarked gestures add."""
        count, longest = len(self._forms), longest_wait(self._robot)
        gains = -_costs(self._lead_ins, self._essential, price, longest - self._timing.waited)
        waits, predecessors = self._lead_ins.copy(), np.full(count, _START)
        best_so_far: list[int] = []  # For each form: which, up to itself, ends the best chain.
        for place in range(len(self._edges) - 1):
            later = np.arange(self._edges[place], self._edges[place + 1])
            if place:
                earlier = self._worth_trying(place, best_so_far)
                pauses, costs = self._pauses(earlier, later, price)
                totals = gains[earlier] - costs
                rows, columns = np.arange(len(later)), totals.argmax(axis=1)
                is_better = totals[rows, columns] > gains[later]
                rows, columns, better = rows[is_better], columns[is_better], later[is_better]
                gains[better], waits[better] = totals[rows, columns], pauses[rows, columns]
                predecessors[better] = earlier[columns]
            gains[later] += self._worths[later]
            for form in later.tolist():
                is_best = not best_so_far or gains[form] > gains[best_so_far[-1]]
                best_so_far.append(form if is_best else best_so_far[-1])
        gains -= _costs(self._overhangs, self._essential, price, longest)
        if gains.max() <= 0:
            return [], 0.0
        return self._traced(int(gains.argmax()), predecessors, waits)

    def _traced(
        self, last: int, predecessors: Integers, waits: Floats
    ) -> tuple[list[ChainLink], float]:
        """The chain that ends with the form `last`, and the seconds that its unmarked ones add."""
        chain, spent = [], 0.0 if self._essential[last] else self._overhangs[last]
        while last != _START:
            chain.append(ChainLink(self._forms[last], float(waits[last])))
            earlier = predecessors[last]
            is_for_marks = self._essential[last] and (earlier == _START or self._essential[earlier])
            spent += 0.0 if is_for_marks else waits[last]
            last = earlier
        return chain[::-1], float(spent)

    def _worth_trying(self, place: int, best_so_far: Sequence[int]) -> Integers:
        """The forms that are tried just before the gesture at this place.

        Trying a bounded number keeps the cost linear, however many cues there are.
        """
        first = self._edges[place]
        found = list(range(self._edges[max(place - _NEAREST_TRIED, 0)], first))
        for spare in _EARLIER_TRIED:
            due = self._starts[first] - spare / self._robot.speed
            if ended := bisect_right(self._all_ended, due, hi=first):
                found.append(best_so_far[ended - 1])
        # The last essential gesture can always be followed by the next, however far back it is.
        return np.append(found, np.flatnonzero(self._essential[:first])[-1:])

    def _pauses(self, earlier: Integers, later: Integers, price: float) -> tuple[Floats, Floats]:
        """The pauses from earlier forms (columns) to one gesture's (rows), and their costs."""
        robot, gesture = self._robot, self._forms[later[0]]
        travels = quickest_times(self._lasts[earlier], self._firsts[later, None], robot)
        pauses = _positive(self._ends[earlier] + travels - self._starts[later, None])
        is_for_marks = self._essential[earlier] & gesture.gesture.essential
        costs = _costs(pauses, is_for_marks, price, longest_wait(robot))
        # A pause comes before a word, so of two gestures on one word, one is made in silence.
        may_pause = gesture.may_pause & (is_for_marks | (self._times[earlier] < gesture.time))
        return pauses, np.where(may_pause | (pauses == 0), costs, np.inf)


def _positive(shortages: Floats) -> Floats:
    return np.where(shortages > _ROUNDING, shortages, 0.0)


def _costs(waits: Floats, is_for_marks: Booleans, price: float, longest: float) -> Floats:
    """What each wait costs. One for unmarked gestures has this price, and lasts up to `longest`."""
    unmarked = np.where(waits <= longest, price * (waits + _INTERRUPTION), np.inf)
    return np.where(waits > 0, np.where(is_for_marks, waits, unmarked), 0.0)
