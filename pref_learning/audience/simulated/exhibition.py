"""A run of shows to simulated crowds, for seeing how much a learner would get out of it.

Each pair has a hidden value, uniform on 0 to 100. With z standard normal, a passage is rated

    exp(0.4 z) for the crowd * (mean value of its pairs + 15 z for the passage) * exp(0.2 z)
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from pref_learning.audience.simulated.crowd import hidden_value
from pref_learning.learning import Pair, create_learner

Slot = tuple[Pair, ...]

_LOUDNESS = 0.4
_APPEAL = 15.0
_NOISE = 0.2


@dataclass(frozen=True)
class Exhibition:
    """Each show is one telling to a new crowd."""

    passages: tuple[tuple[Slot, ...], ...]
    """The slots of each passage that is rated."""
    shows: int
    learner: str
    goal: str
    features: Mapping[str, Sequence[float]]
    varied: bool = False

    @property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(slot for passage in self.passages for slot in passage)


def simulate(exhibition: Exhibition, seed: int) -> float:
    """The share of the gap between random and best gestures that the final favourites close.

    It is negative where they are worse than random. One seed always has the same tastes, and the
    same loudness for its nth crowd, so that exhibitions can be compared seed by seed.
    """
    crowds, noise = np.random.default_rng(seed).spawn(2)
    values = {pair: hidden_value(seed, pair) for slot in exhibition.slots for pair in slot}
    learner = create_learner(
        exhibition.learner,
        values,
        goal=exhibition.goal,
        features=exhibition.features,
        seed=seed,
        max_ratings=None,
    )
    appeals = noise.normal(0.0, _APPEAL, len(exhibition.passages))
    for loudness in crowds.lognormal(0.0, _LOUDNESS, exhibition.shows):
        learner.new_audience()
        for key, slots in enumerate(exhibition.passages):
            sequence = learner.select(slots, varied=exhibition.varied)
            worth = max(fmean(values[pair] for pair in sequence) + appeals[key], 0.0)
            learner.observe(sequence, loudness * worth * noise.lognormal(0.0, _NOISE), passage=key)
    cues = Counter(exhibition.slots)
    return _gap_closed(cues, learner.best(list(cues)), values)


def _gap_closed(
    cues: Mapping[Slot, int], favourites: Sequence[Pair], values: Mapping[Pair, float]
) -> float:
    gained = gap = 0.0
    for (slot, count), favourite in zip(cues.items(), favourites, strict=True):
        worths = [values[pair] for pair in slot]
        gained += count * (values[favourite] - fmean(worths))
        gap += count * (max(worths) - fmean(worths))
    return gained / gap if gap else 1.0
