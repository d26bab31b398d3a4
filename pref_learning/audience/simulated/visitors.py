"""Crowds whose tastes are as weak, and as varied, as real people's.

The mean, the skew and the three spreads of a liking are those of 737 people's ratings of 100 jokes,
on a scale of 0 to 100 (Goldberg, Roeder, Gupta and Perkins, "Eigentaste", 2001). How likings become
applause and votes is assumed. With z standard normal, a crowd of 5 to 30 people gives

    a passage   exp(0.4 z) for the crowd * (mean liking + 15 z for the passage) * exp(0.2 z)
    a rival     exp(0.4 z) for the crowd * mean liking * exp(0.2 z), and 10% more if second
"""

import math
import zlib
from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist, fmean

import numpy as np

from pref_learning.audience.simulated.crowd import FULL_VALUE, hidden_value
from pref_learning.common.arrays import Floats
from pref_learning.learning import Pair

MEAN_LIKING = 56.0
BETWEEN_GESTURES = 7.5
_SKEW = -0.47
"""The best-liked lie close together, which makes them hard to tell apart."""
_BETWEEN_PEOPLE = 12.5
_PERSONAL = 21.6
"""The deviation of one person's liking of one gesture."""

_HEADCOUNTS = (5, 30)
_LOUDNESS = 0.4
_APPEAL = 15.0
_NOISE = 0.2
_LOUDER_SECOND = 1.1
_POINTS_FOR_SECOND = 3.0
_RANDOM_VOTES = 0.1
TURNOUT = 0.3
"""The chance that a person votes."""


def liking(seed: int, pair: Pair) -> float:
    """The whole public's. The hidden value is its centile, so both have the same favourites."""
    z = NormalDist().inv_cdf(min(max(hidden_value(seed, pair) / FULL_VALUE, 1e-4), 1 - 1e-4))
    return MEAN_LIKING + BETWEEN_GESTURES * (z + _SKEW / 6 * (z**2 - 1))  # Cornish and Fisher.


def crowd_variation(ratings: int) -> float:
    """The deviation between crowds' means of so many ratings, as a share of their mean."""
    per_head = fmean(1 / count for count in range(_HEADCOUNTS[0], _HEADCOUNTS[1] + 1))
    generosity = per_head * (_BETWEEN_PEOPLE / MEAN_LIKING) ** 2
    noise = math.expm1(_NOISE**2) / ratings
    return math.sqrt(math.exp(_LOUDNESS**2) * (1 + generosity) * (1 + noise) - 1)


class Visitors:
    """One crowd. `seed` fixes the public's taste, and with `number` this crowd's own."""

    def __init__(self, seed: int, number: int, headcount: int | None = None) -> None:
        self._seed, self._number = seed, number
        rng = np.random.default_rng([seed, number])
        self._loudness = rng.lognormal(0.0, _LOUDNESS)
        self.headcount = headcount or int(rng.integers(*_HEADCOUNTS, endpoint=True))
        self._generosity = rng.normal(0.0, _BETWEEN_PEOPLE, self.headcount)
        self._voters = rng.random(self.headcount) < TURNOUT
        self._known: dict[Pair, tuple[Floats, float]] = {}

    def rate(self, sequence: Sequence[Pair], passage: str, rng: np.random.Generator) -> float:
        """A passage's applause in rating points. No gestures count as average ones."""
        tastes = [self._likings(pair)[1] for pair in sequence]
        taste = fmean(tastes) if tastes else MEAN_LIKING + float(self._generosity.mean())
        return self._applause(taste + _appeal(self._seed, passage), rng)

    def rate_rival(self, pair: Pair, rng: np.random.Generator, *, second: bool) -> float:
        """The applause for one gesture of a run-off, in rating points."""
        return self._applause(self._likings(pair)[1], rng) * (_LOUDER_SECOND if second else 1.0)

    def vote(self, first: Pair, second: Pair, rng: np.random.Generator) -> tuple[int, int]:
        """How many choose each. The same people have a phone in every round."""
        leads = (self._likings(first)[0] - self._likings(second)[0])[self._voters]
        careless, coins = rng.random((2, len(leads)))
        for_first = np.where(careless < _RANDOM_VOTES, coins < 0.5, leads > _POINTS_FOR_SECOND)
        return int(for_first.sum()), int((~for_first).sum())

    def _applause(self, worth: float, rng: np.random.Generator) -> float:
        return self._loudness * max(worth, 1.0) * rng.lognormal(0.0, _NOISE)

    def _likings(self, pair: Pair) -> tuple[Floats, float]:
        """Each person's and their mean, whatever was played before."""
        if pair not in self._known:
            rng = np.random.default_rng([self._seed, self._number, _key("\0".join(pair))])
            own = rng.normal(0.0, _PERSONAL, self.headcount)
            likings = liking(self._seed, pair) + self._generosity + own
            self._known[pair] = likings, float(likings.mean())
        return self._known[pair]


@lru_cache(maxsize=1024)
def _appeal(seed: int, passage: str) -> float:
    return float(np.random.default_rng([seed, _key(f"passage {passage}")]).normal(0.0, _APPEAL))


def _key(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
