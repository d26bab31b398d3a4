"""A simulated crowd. Its strength of taste is a parameter, from real people's to the MAK paper's.

The strength is the deviation between gestures' likings, in points from 0 to 100.

At 7.5, tastes are as weak and as varied as real people's. The mean, the skew and the three spreads
of a liking are those of 737 people's ratings of 100 jokes (Goldberg, Roeder, Gupta and Perkins,
"Eigentaste", 2001). How likings become applause and votes is assumed. With z standard normal, a
crowd of 5 to 30 people gives

    a passage   exp(0.4 z) for the crowd * (mean liking + 15 z for the passage) * exp(0.2 z)
    a rival     exp(0.4 z) for the crowd * mean liking * exp(0.2 z), and 10% more if second

At 29, the crowd is the paper's. Likings are uniform on 0 to 100 and the same for everyone, a rating
is their sum with a noise of 10 z, and each viewing takes 0.5% off a liking. A strength between the
two is a blend of them, and one below 7.5 only makes gestures matter less.
"""

import hashlib
import math
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import NormalDist, fmean

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.learning import Pair
from pref_learning.settings import PAPER_TASTE_STRENGTH, REAL_TASTE_STRENGTH

FULL_LIKING = 100.0

MEAN_LIKING = 56.0
_SKEW = -0.47
"""The best-liked gestures lie close together, which makes them hard to tell apart."""
_BETWEEN_PEOPLE = 12.5
"""The deviation of a person's generosity to all gestures, in points."""
_PERSONAL = 21.6
"""The deviation of one person's liking of one gesture, in points."""

_HEADCOUNTS = (5, 30)
_LOUDNESS = 0.4
"""The deviation of the logarithm of a crowd's loudness."""
_APPEAL = 15.0
"""The deviation of what a passage earns by its words alone, in points."""
_RELATIVE_NOISE = 0.2
"""The deviation of the logarithm of one applause."""
_LOUDER_SECOND = 0.1
_POINTS_FOR_SECOND = 3.0
"""The second rival of a run-off gets this share more applause, and this much more from a voter."""
_RANDOM_VOTES = 0.1
TURNOUT = 0.3
"""The chance that a person votes."""

_PAPER_NOISE = 10.0
"""The deviation of a rating in the paper, in points."""
_PAPER_BOREDOM = 0.005
"""The share of its liking that a pair loses at each viewing."""


def liking(seed: int, pair: Pair, strength: float) -> float:
    """The whole public's liking of a pair, in points. Every strength has the same favourites."""
    digest = hashlib.sha256(f"{seed}\0{pair.label}\0{pair.motion}".encode()).digest()
    centile = int.from_bytes(digest[:6], "big") / 2**48
    z = NormalDist().inv_cdf(min(max(centile, 1e-4), 1 - 1e-4))
    skewed = z + _SKEW / 6 * (z**2 - 1)  # The Cornish-Fisher expansion.
    real = MEAN_LIKING + min(strength, REAL_TASTE_STRENGTH) * skewed
    return _blend(real, FULL_LIKING * centile, strength)


def score(
    seed: int, strength: float, slots: Mapping[tuple[Pair, ...], int], favourites: Sequence[Pair]
) -> float:
    """The share of the gap between random and best gestures that the favourites close.

    `slots` counts the cues that each slot serves. Worse than random is 0; no choice at all is 1.
    """
    gained = gap = 0.0
    for (slot, cues), favourite in zip(slots.items(), favourites, strict=True):
        likings = [liking(seed, pair, strength) for pair in slot]
        gained += cues * (liking(seed, favourite, strength) - fmean(likings))
        gap += cues * (max(likings) - fmean(likings))
    return max(gained / gap, 0.0) if gap > 0 else 1.0


def crowd_variation(ratings: int) -> float:
    """The deviation between realistic crowds' means of so many ratings, as a share of the mean."""
    per_head = fmean(1 / count for count in range(_HEADCOUNTS[0], _HEADCOUNTS[1] + 1))
    generosity = per_head * (_BETWEEN_PEOPLE / MEAN_LIKING) ** 2
    noise = math.expm1(_RELATIVE_NOISE**2) / ratings
    return math.sqrt(math.exp(_LOUDNESS**2) * (1 + generosity) * (1 + noise) - 1)


class SimulatedCrowd:
    """One audience. `seed` fixes the public's taste, and with `number` this crowd's own."""

    def __init__(
        self, seed: int, number: int, strength: float, headcount: int | None = None
    ) -> None:
        self._seed, self._number, self._strength = seed, number, strength
        self._realism = _blend(1.0, 0.0, strength)
        rng = np.random.default_rng([seed, number])
        self._loudness = rng.lognormal(0.0, self._realism * _LOUDNESS)
        self.headcount = headcount or int(rng.integers(*_HEADCOUNTS, endpoint=True))
        self._generosity = rng.normal(0.0, self._realism * _BETWEEN_PEOPLE, self.headcount)
        self._voters = rng.random(self.headcount) < TURNOUT
        self._likings: dict[Pair, tuple[Floats, float]] = {}
        self._viewings: Counter[Pair] = Counter()

    @property
    def loudest(self) -> float:
        """The points that the fullest applause stands for. Real crowds need room to be loud."""
        return _blend(2 * FULL_LIKING, FULL_LIKING, self._strength)

    @property
    def bonus_for_second(self) -> float:
        """The factor on the applause for whichever of two things is shown second."""
        return 1 + self._realism * _LOUDER_SECOND

    def rate(
        self, sequence: Sequence[Pair], passage: str, rng: np.random.Generator, longest: int = 1
    ) -> float:
        """A passage's applause, in points.

        Args:
            sequence: The gestures. To a realistic crowd, none at all are like average ones.
            passage: The key of its words.
            rng: For the noise.
            longest: The most gestures in any passage. The paper's sum is divided by this.
        """
        total, count = self._watch(sequence, rng), max(len(sequence), 1)
        if not sequence:
            total += self._realism * (MEAN_LIKING + float(self._generosity.mean()))
        worth = total / _blend(count, max(longest, count), self._strength)
        return self._applause(worth + self._realism * _appeal(self._seed, passage), rng)

    def rate_rival(self, pair: Pair, rng: np.random.Generator, *, second: bool) -> float:
        """The applause for one gesture of a run-off, in points."""
        applause = self._applause(self._watch([pair], rng), rng)
        return applause * self.bonus_for_second if second else applause

    def vote(self, first: Pair, second: Pair, rng: np.random.Generator) -> tuple[int, int]:
        """How many choose each. The same people have a phone in every round."""
        leads = (self._likings_of(first)[0] - self._likings_of(second)[0])[self._voters]
        careless, coins = rng.random((2, len(leads)))
        for_first = np.where(careless < _RANDOM_VOTES, coins < 0.5, leads > _POINTS_FOR_SECOND)
        return int(for_first.sum()), int((~for_first).sum())

    def _watch(self, sequence: Sequence[Pair], rng: np.random.Generator) -> float:
        """The noisy sum of the crowd's likings, each of which boredom then wears down a little."""
        total = rng.normal(0.0, _blend(0.0, _PAPER_NOISE, self._strength))
        kept = 1 - _blend(0.0, _PAPER_BOREDOM, self._strength)
        for pair in sequence:
            total += self._likings_of(pair)[1] * kept ** self._viewings[pair]
            self._viewings[pair] += 1
        return total

    def _applause(self, worth: float, rng: np.random.Generator) -> float:
        least = self._realism  # Real people clap a little for anything: one point.
        noise = rng.lognormal(0.0, self._realism * _RELATIVE_NOISE) if self._realism else 1.0
        return self._loudness * max(worth, least) * noise

    def _likings_of(self, pair: Pair) -> tuple[Floats, float]:
        """Each person's liking before boredom, and their mean, whatever was played before."""
        if pair not in self._likings:
            rng = np.random.default_rng([self._seed, self._number, _key("\0".join(pair))])
            own = rng.normal(0.0, self._realism * _PERSONAL, self.headcount)
            likings = liking(self._seed, pair, self._strength) + self._generosity + own
            self._likings[pair] = likings, float(likings.mean())
        return self._likings[pair]


def _blend(real: float, paper: float, strength: float) -> float:
    """A quantity at this strength, given what it is for real crowds and for the paper's."""
    share = max(strength - REAL_TASTE_STRENGTH, 0) / (PAPER_TASTE_STRENGTH - REAL_TASTE_STRENGTH)
    return (1 - share) * real + share * paper


@lru_cache(maxsize=1024)
def _appeal(seed: int, passage: str) -> float:
    return float(np.random.default_rng([seed, _key(f"passage {passage}")]).normal(0.0, _APPEAL))


def _key(text: str) -> int:
    """A number for seeding that, unlike `hash`, is the same in every process."""
    return zlib.crc32(text.encode(errors="replace"))
