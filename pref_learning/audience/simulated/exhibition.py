"""Runs many shows to simulated crowds, with no robot or sound, to see how much is learned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from pref_learning.audience.simulated.crowd import MEAN_LIKING, SimulatedCrowd, liking
from pref_learning.learning import Learner, Pair, create_learner
from pref_learning.learning.requests import Slot
from pref_learning.settings import REAL_TASTE_STRENGTH


@dataclass(frozen=True)
class Exhibition:
    """Each show is one telling, and its run-offs, to a new crowd."""

    passages: tuple[tuple[Slot, ...], ...]
    """The slots of each passage that is rated."""
    shows: int
    learner: str
    goal: str
    features: Mapping[str, Sequence[float]]
    varied: bool = False
    run_offs: int = 0
    votes: bool = False
    taste_strength: float = REAL_TASTE_STRENGTH

    @property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(slot for passage in self.passages for slot in passage)


@dataclass(frozen=True)
class SimulatedRun:
    """How one exhibition went. A share of the gap is 0 for random gestures and 1 for the best."""

    share: float
    """Of the gap, closed by the final favourites."""
    share_played: float
    """Of the gap, closed by the gestures of all the tellings. A study measures this."""
    gap: float
    """How much more applause the best gestures earn than random ones: 0.1 is a tenth."""


def simulate(exhibition: Exhibition, seed: int) -> SimulatedRun:
    """Run the shows once. A seed fixes the tastes and crowds, so plans can be compared on it."""
    slots = exhibition.slots
    values = {
        pair: liking(seed, pair, exhibition.taste_strength) for slot in set(slots) for pair in slot
    }
    learner = create_learner(
        exhibition.learner,
        dict.fromkeys(pair for slot in slots for pair in slot),
        goal=exhibition.goal,
        features=exhibition.features,
        seed=seed,
        max_ratings=None,
    )
    noise = np.random.default_rng(seed).spawn(1)[0]
    played = [
        values[pair]
        for number in range(exhibition.shows)
        for pair in _show(
            exhibition, learner, SimulatedCrowd(seed, number, exhibition.taste_strength), noise
        )
    ]
    distinct = list(dict.fromkeys(slots))
    favourites = dict(zip(distinct, learner.best(distinct), strict=True))
    final = fmean(values[favourites[slot]] for slot in slots)
    random = fmean(fmean(values[pair] for pair in slot) for slot in slots)
    gap = fmean(max(values[pair] for pair in slot) for slot in slots) - random
    if gap <= 0:
        return SimulatedRun(1.0, 1.0, 0.0)
    return SimulatedRun(
        (final - random) / gap, (fmean(played or [random]) - random) / gap, gap / MEAN_LIKING
    )


def _show(
    exhibition: Exhibition, learner: Learner, crowd: SimulatedCrowd, noise: np.random.Generator
) -> Iterator[Pair]:
    """Teach the learner one show's feedback, and give the gestures of its telling."""
    learner.new_audience(crowd.headcount)
    for key, slots in enumerate(exhibition.passages):
        sequence = learner.select(slots, varied=exhibition.varied)
        learner.observe(sequence, crowd.rate(sequence, str(key), noise), passage=key)
        yield from sequence
    for _ in range(exhibition.run_offs):
        if not (rivals := learner.select_run_off(exhibition.slots)):
            return
        first, second = rivals
        applause = (
            crowd.rate_rival(first, noise, second=False),
            crowd.rate_rival(second, noise, second=True),
        )
        votes = crowd.vote(first, second, noise) if exhibition.votes else None
        learner.observe_run_off(first, second, applause, votes)
