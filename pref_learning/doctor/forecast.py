"""How much a run of shows will learn, and which changes would make that enough."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean, stdev

from pref_learning.audience.simulated.exhibition import Exhibition, Slot, simulate

ENOUGH = 0.5
"""The share of the gap between random and best gestures."""

# Work is counted in ratings of short passages, and never timed, so that a seed fixes the result.
_WORK = 600
_WORK_IN_A_TRIAL = 250
_SLOTS_PER_WORK = 30
_TRIALS = (3, 30)
_LEAST_GAIN = 0.05
_LEAST_DEVIATION = 0.12
"""Between trials. A few of them can agree by luck."""


@dataclass(frozen=True)
class Forecast:
    """`share` is the mean over the trials, and `error` its standard error."""

    shows: int
    marks: int
    learner: str
    goal: str
    share: float
    error: float
    trials: int
    shows_simulated: int
    """Less than `shows` where all of them would take too long. The share is for these."""

    @property
    def is_enough(self) -> bool:
        return self.share >= ENOUGH


def forecast(exhibition: Exhibition, seed: int) -> Forecast:
    shows = min(exhibition.shows, _most_shows(exhibition))
    trials = min(max(int(_WORK / (shows * _work(exhibition))), _TRIALS[0]), _TRIALS[1])
    shortened = replace(exhibition, shows=shows)
    shares = [simulate(shortened, seed * _TRIALS[1] + trial) for trial in range(trials)]
    return Forecast(
        exhibition.shows,
        len(exhibition.passages),
        exhibition.learner,
        exhibition.goal,
        max(fmean(shares), 0.0),
        max(stdev(shares), _LEAST_DEVIATION) / math.sqrt(trials),
        trials,
        shows,
    )


def improvements(
    exhibition: Exhibition, planned: Forecast, marks: int, seed: int
) -> Iterator[Forecast]:
    """Changes that help, each on top of those before it, until enough is learned.

    `marks` is how many rounds of applause to try for.
    """
    best = planned
    for change in ("learner", "marks", "goal", "shows"):
        if best.is_enough:
            return
        changed = _changed(exhibition, change, marks)
        if changed == exhibition:
            continue
        # A change that does too little alone stays in, since it may count with the next.
        exhibition, found = changed, forecast(changed, seed)
        if found.share >= best.share + _LEAST_GAIN or found.is_enough:
            best = found
            yield found


def split(slots: Sequence[Slot], marks: int) -> tuple[tuple[Slot, ...], ...]:
    """So many passages of nearly equal length."""
    edges = [len(slots) * mark // marks for mark in range(marks + 1)]
    return tuple(tuple(slots[start:end]) for start, end in pairwise(edges) if end > start)


def _changed(exhibition: Exhibition, change: str, marks: int) -> Exhibition:
    if change == "learner":
        return replace(exhibition, learner="mak-plus")
    if change == "goal":
        return replace(exhibition, goal="rehearse")
    if change == "shows":
        shows = min(max(3 * exhibition.shows, 12), _most_shows(exhibition))
        return replace(exhibition, shows=max(shows, exhibition.shows))
    if marks > len(exhibition.passages):
        return replace(exhibition, passages=split(exhibition.slots, marks))
    return exhibition


def _work(exhibition: Exhibition) -> float:
    return len(exhibition.passages) + len(exhibition.slots) / _SLOTS_PER_WORK


def _most_shows(exhibition: Exhibition) -> int:
    return max(int(_WORK_IN_A_TRIAL / _work(exhibition)), 1)
