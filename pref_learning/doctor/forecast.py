"""Forecasts how much a run of shows will learn, and finds changes that would make that enough.

A forecast is a Monte Carlo estimate: the real learner is run several times on simulated crowds.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean, stdev

from pref_learning.audience.simulated.exhibition import Exhibition, simulate
from pref_learning.learning.create import DEFAULT_LEARNER
from pref_learning.learning.requests import Slot
from pref_learning.settings import USUAL_RUN_OFFS

ENOUGH = 0.5
"""The share of the gap between random and best gestures that a plan should close."""

# Work is counted in ratings of short passages, and never timed, so that a seed fixes the result.
_WORK = 2400
"""The work that one forecast may take: a few seconds."""
_WORK_IN_A_TRIAL = 1000
"""The most work in one simulation. Shows beyond that are not simulated."""
_WORK_IN_A_RUN_OFF = 3
_SLOTS_PER_WORK = 30
"""Choosing gestures for this many slots is as much work as one rating."""
_FEWEST_TRIALS, _MOST_TRIALS = 3, 30
_EFFORT_FOR_ADVICE = 0.55
"""The share of `_WORK` that each suggested change gets, since several are tried."""
_LENGTH_FOR_ADVICE = 1 / 3
"""The share of a trial that it gets. A change that is enough early on need not be followed on."""
_MORE_SHOWS, _FEWEST_SHOWS = 3, 12
"""As a last resort, advice multiplies the shows by the first, up to at least the second."""
_LEAST_GAIN = 0.02
"""A change is suggested only if it closes this much more of the gap."""
_LEAST_DEVIATION = 0.1
"""The deviation between trials is taken to be at least this, as a few can agree by luck."""


@dataclass(frozen=True)
class Forecast:
    """What a plan should learn. `marks` is the number of ratings in each show.

    `share` is the share of the gap that the final favourites close, as a mean over the trials, and
    `error` is its standard error.
    """

    shows: int
    marks: int
    learner: str
    goal: str
    share: float
    error: float
    trials: int
    shows_simulated: int
    """Less than `shows` where all of them would take too long. The share is for these."""
    run_offs: int
    votes: bool
    share_played: float
    """Of the gap, closed by the gestures of all the shows. Those not simulated play favourites."""
    gap: float
    """How much more applause the best gestures earn than random ones: 0.1 is a tenth."""

    @property
    def is_enough(self) -> bool:
        return self.share >= ENOUGH


def forecast(
    exhibition: Exhibition, seed: int, effort: float = 1.0, length: float = 1.0
) -> Forecast:
    """The mean of several simulations of this plan.

    Args:
        exhibition: The plan.
        seed: Fixes the simulated tastes and crowds.
        effort: Multiplies the work that all the simulations may take.
        length: Multiplies the work that each may take, and so how many shows it covers.
    """
    shows = min(exhibition.shows, _most_shows(exhibition, length))
    affordable = int(effort * _WORK / (shows * _work(exhibition)))
    trials = min(max(affordable, _FEWEST_TRIALS), _MOST_TRIALS)
    shortened = replace(exhibition, shows=shows)
    results = [simulate(shortened, seed * _MOST_TRIALS + trial) for trial in range(trials)]
    shares = [result.share for result in results]
    share, played = fmean(shares), fmean(result.share_played for result in results)
    return Forecast(
        shows=exhibition.shows,
        marks=len(exhibition.passages),
        learner=exhibition.learner,
        goal=exhibition.goal,
        share=max(share, 0.0),
        error=max(stdev(shares), _LEAST_DEVIATION) / math.sqrt(trials),
        trials=trials,
        shows_simulated=shows,
        run_offs=exhibition.run_offs,
        votes=exhibition.votes,
        share_played=max(share + (played - share) * shows / exhibition.shows, 0.0),
        gap=fmean(result.gap for result in results),
    )


def improvements(
    exhibition: Exhibition, planned: Forecast, marks: int, seed: int
) -> Iterator[Forecast]:
    """Changes that help, mildest first, until enough is learned.

    `marks` is how many rounds of applause to try for.
    """
    best, tried = planned, [exhibition]
    # A change must get as long a trial as the plan did, or it could not be seen to help.
    length = max(_LENGTH_FOR_ADVICE, planned.shows_simulated / _most_shows(exhibition))
    for changed in _changes(exhibition, marks, length):
        if best.is_enough:
            return
        if changed not in tried:
            tried.append(changed)
            found = forecast(changed, seed, _EFFORT_FOR_ADVICE, length)
            if found.share >= best.share + _LEAST_GAIN or found.is_enough:
                best = found
                yield found


def split(slots: Sequence[Slot], marks: int) -> tuple[tuple[Slot, ...], ...]:
    """Cut a story's slots into `marks` passages of nearly equal length."""
    edges = [len(slots) * mark // marks for mark in range(marks + 1)]
    return tuple(tuple(slots[start:end]) for start, end in pairwise(edges) if end > start)


def _changes(exhibition: Exhibition, marks: int, length: float) -> Iterator[Exhibition]:
    """Ever larger changes: the default learner, run-offs, more marks and votes, more shows."""
    usual = replace(exhibition, learner=DEFAULT_LEARNER)
    yield usual
    game = replace(usual, run_offs=max(usual.run_offs, USUAL_RUN_OFFS))
    yield game
    passages = max(usual.passages, split(usual.slots, max(marks, 1)), key=len)
    everything = replace(game, passages=passages, votes=True)
    yield everything
    shows = min(max(_MORE_SHOWS * usual.shows, _FEWEST_SHOWS), _most_shows(everything, length))
    yield replace(everything, shows=max(shows, usual.shows))


def _work(exhibition: Exhibition) -> float:
    """The work in one show. Choosing a run-off costs a quarter as much for each slot."""
    slots = len(exhibition.slots) / _SLOTS_PER_WORK
    return len(exhibition.passages) + slots + exhibition.run_offs * (_WORK_IN_A_RUN_OFF + slots / 4)


def _most_shows(exhibition: Exhibition, length: float = 1.0) -> int:
    return max(int(length * _WORK_IN_A_TRIAL / _work(exhibition)), 1)
