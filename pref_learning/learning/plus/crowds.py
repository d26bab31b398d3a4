"""How loud each crowd is. Its ratings are divided by its gain before they are compared.

The logarithms of the gains follow Student's t about a line in the logarithm of the headcount.
The ratings' likelihood is normal in 1 / gain apart from a Jacobian, so a correction `c`, with
rating / gain = value + c * rating / gain, is one more term of the regression.
"""

import math
from collections.abc import Sequence

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import RatedSequence
from pref_learning.learning.plus.outliers import median

_FIRST_SPREAD, _SPREAD_WEIGHT = 0.3, 2.0
_FIRST_SLOPE, _SLOPE_DOUBT = 0.8, 0.4
"""Applause grows with the headcount's square root as amplitude, and in proportion as energy."""
_TAIL = 4.0
_FURTHEST = 15.0


class Crowds:
    """The gains of the audiences that gave the recent ratings, with 1 for a typical crowd."""

    def __init__(self) -> None:
        self.spread = _FIRST_SPREAD
        self.several = False
        self.audiences: list[int] = []
        self.places: Integers = np.zeros(0, dtype=np.intp)
        """For each recent rating, the place of its audience in `audiences`."""
        self._slope = _FIRST_SLOPE
        self._typical_size: float | None = None
        self._logs: Floats = np.zeros(0)
        self._sizes: Floats = np.zeros(0)
        self._anchored = False
        self._first: int | None = None

    def meet(self, rated: RatedSequence) -> None:
        if self._first is None:
            self._first = rated.audience
        self.several = self.differ(rated.audience)
        if rated.headcount and self._typical_size is None:
            self._typical_size = math.log(rated.headcount)

    def differ(self, audience: int) -> bool:
        """Whether, counting this audience, there is more than one to compare."""
        return self.several or self._first not in (None, audience)

    def anchor(self) -> None:
        """Keep the present meaning of a typical crowd, because a settled belief rests on it."""
        self._anchored = True

    def gain(self, audience: int, headcount: float | None) -> float:
        if audience in self.audiences:
            return math.exp(self._logs[self.audiences.index(audience)])
        return math.exp(self._slope * self._size(headcount))

    def gains(self) -> Floats:
        """One for each recent rating."""
        return np.asarray(np.exp(self._logs)[self.places])

    def attend(self, recent: Sequence[RatedSequence]) -> None:
        """Turn to the audiences of these ratings, and forget the others."""
        headcounts = {rated.audience: rated.headcount for rated in recent}
        self._logs = np.log([self.gain(*crowd) for crowd in headcounts.items()])
        self.audiences = list(headcounts)
        self.places = np.searchsorted(self.audiences, [rated.audience for rated in recent])
        counted = [math.log(rated.headcount) for rated in recent if rated.headcount]
        if counted and not self._anchored:
            self._typical_size = sum(counted) / len(counted)
        self._sizes = np.array([self._size(headcount) for headcount in headcounts.values()])
        self._recentre()

    def correction_prior(self, counts: Floats) -> tuple[Floats, Floats]:
        """Each correction's mean and variance, when each rating counts this much."""
        excess, variances = self._population()
        jacobian = np.bincount(self.places[: len(counts)], counts, len(self.audiences))
        combined = 1 / (jacobian + 1 / variances)
        return -combined * (excess / variances + jacobian), combined

    def step(self, corrections: Floats, doubts: Floats) -> tuple[float, float]:
        """Apply corrections whose variances are `doubts`.

        Returns the largest, in deviations, and the logarithm of the gain that all of them shared
        and that was taken out again, so that a typical crowd's gain stays 1.
        """
        before = self._logs
        _, variances = self._population()
        self._logs = np.clip(
            before - np.log(np.clip(1 - corrections, 0.2, 5)), -_FURTHEST, _FURTHEST
        )
        shared = self._recentre()

        measured = np.clip(1 - doubts / variances, 0, 1)
        excess = self._logs - self._slope * self._sizes
        slope = self._sizes @ (excess / variances) + (_FIRST_SLOPE - self._slope) / _SLOPE_DOUBT**2
        curvature = self._sizes**2 @ (measured / variances) + 1 / _SLOPE_DOUBT**2
        self._slope += float(slope / curvature)
        excess, variances = self._population()
        squares = self.spread**2 * np.sum(excess**2 / variances)
        self.spread = math.sqrt(
            (squares + _SPREAD_WEIGHT * _FIRST_SPREAD**2) / (measured.sum() + _SPREAD_WEIGHT)
        )
        return float(np.max(np.abs(self._logs - before) / np.sqrt(doubts))), shared

    def rescue(self, ratings: Floats, expected: Floats, trust: Floats) -> Integers:
        """Guess afresh the gain of any crowd that seems mostly wild. Return its ratings' rows."""
        rows: list[int] = []
        mean_trust = np.bincount(self.places, trust) / np.bincount(self.places)
        for place in np.flatnonzero(mean_trust < 0.5):
            own = np.flatnonzero((self.places == place) & (ratings * expected > 0))
            if len(own):
                guess = median(np.log(ratings[own] / expected[own]))
                self._logs[place] = min(max(guess, -_FURTHEST), _FURTHEST)
                rows.extend(own)
        return np.array(rows, dtype=np.intp)

    def _population(self) -> tuple[Floats, Floats]:
        """How far each gain is from the line, and the variance that Student's t then gives it."""
        excess = self._logs - self._slope * self._sizes
        return excess, (_TAIL * self.spread**2 + excess**2) / (_TAIL + 1)

    def _size(self, headcount: float | None) -> float:
        if not headcount or self._typical_size is None:
            return 0.0
        return math.log(headcount) - self._typical_size

    def _recentre(self) -> float:
        if self._anchored or not self.audiences:
            return 0.0
        shared = float(self._logs[self.places].mean())
        self._logs = self._logs - shared
        return shared
