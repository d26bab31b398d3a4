"""How ratings go with how often the audience had seen the gestures before."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean

from pref_learning.learning import Observation, Pair, RunOffObservation


@dataclass(frozen=True)
class Familiarity:
    """The rated performances whose gestures had been seen about equally often."""

    fewest: int
    most: int
    """The band's range of earlier viewings: 0, 1, 2 to 3, 4 to 7, and so on."""
    ratings: int
    mean: float


def familiarity_bands(
    observations: Iterable[Observation | RunOffObservation],
) -> tuple[Familiarity, ...]:
    bands = defaultdict(list)
    for viewings, rating in _earlier_viewings(observations):
        bands[math.floor(viewings + 0.5).bit_length()].append(rating)
    return tuple(
        Familiarity(2**band // 2, 2**band - 1, len(bands[band]), fmean(bands[band]))
        for band in sorted(bands)
    )


def _earlier_viewings(
    observations: Iterable[Observation | RunOffObservation],
) -> Iterator[tuple[float, float]]:
    """Each rating, after the mean number of times that its audience had seen its pairs."""
    seen: Counter[tuple[str, Pair]] = Counter()
    for observation in observations:
        if isinstance(observation, RunOffObservation):
            seen.update((observation.audience, x) for x in (observation.first, observation.second))
            continue
        earlier = 0
        for pair in observation.sequence:
            earlier += seen[observation.audience, pair]
            seen[observation.audience, pair] += 1
        if observation.rating is not None:
            yield earlier / len(observation.sequence), observation.rating
