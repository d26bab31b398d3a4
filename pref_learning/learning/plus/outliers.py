"""Telling wild ratings (a dropped tray, a missed clap) from honest ones."""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers

FIRST_RATE = 0.04
_RATE_WEIGHT = 30.0
"""How many ratings `FIRST_RATE` counts for."""
_MOST_WILD = 0.25
"""If more than this share look wild, the belief is at fault rather than the ratings."""
_LEAST_TRUST = 1e-8
_RUN = 8


@dataclass(frozen=True)
class Scatter:
    """Where ratings lie, measured so that wild ones do not count."""

    centre: float
    unit: float
    """A deviation, if ratings were normal."""

    @classmethod
    def of(cls, ratings: Floats, weights: Floats, fallback: float) -> "Scatter":
        """`fallback` is the unit if every rating is 0."""
        centre = _quantile(ratings, weights, 0.5)
        distances = np.abs(ratings - centre)
        apart = distances > 1e-9 * abs(centre)  # Many ratings may be exactly 0.
        if not apart.any():
            return cls(centre, abs(centre) / 3 or fallback)
        return cls(centre, 1.19 * _quantile(distances[apart], weights[apart], 0.6))

    def clip(self, ratings: Floats) -> Floats:
        reach = 1000 * self.unit
        return np.minimum(np.maximum(ratings, self.centre - reach), self.centre + reach)

    def trust(self, ratings: Floats, misses: Floats, variances: Floats, rate: float) -> Floats:
        """The chance that each rating is honest, given how far the others' prediction missed.

        An honest rating is normal about that prediction. A wild one is Cauchy about the centre.
        """
        width = 3 * self.unit
        wild = rate / (np.pi * width * (1 + ((ratings - self.centre) / width) ** 2))
        honest = (
            (1 - rate) * np.exp(-(misses**2) / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        )
        return np.asarray(np.maximum(honest / (honest + wild), _LEAST_TRUST))


@dataclass
class Verdicts:
    """What is thought of each recent rating."""

    expected: Floats
    """From a typical crowd, without noise."""
    trust: Floats
    allowance: Floats
    """The noise that is added for lack of trust."""

    def __getitem__(self, rows: slice) -> "Verdicts":
        return Verdicts(self.expected[rows], self.trust[rows], self.allowance[rows])

    def append(self, expected: Floats, trust: Floats, allowance: Floats) -> None:
        self.expected = np.concatenate([self.expected, expected])
        self.trust = np.concatenate([self.trust, trust])
        self.allowance = np.concatenate([self.allowance, allowance])

    def pardon(self, rows: Integers) -> None:
        self.trust[rows], self.allowance[rows] = 1.0, 0.0

    def appeal(self) -> None:
        """Hear a run of distrusted ratings together: it may be an older one that was wild."""
        rows = np.arange(len(self.trust))[-_RUN:]
        doubted = rows[self.trust[rows] < 0.5]
        if len(doubted) > 2 and doubted[-1] == rows[-1]:
            self.pardon(doubted)


def median(values: Floats) -> float:
    """Many times faster than NumPy's on short arrays."""
    ordered = np.sort(values)
    return float(ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2


def _quantile(values: Floats, weights: Floats, share: float) -> float:
    order = values.argsort()
    totals = weights[order].cumsum()
    return float(values[order[totals.searchsorted(share * totals[-1])]])


def limit_distrust(trust: Floats, surprise: Floats) -> Floats:
    """Give back their trust to all but the most surprising ratings, if too many have lost it."""
    most = int(_MOST_WILD * len(trust) + 0.5)
    if np.count_nonzero(trust < 0.5) <= most:
        return trust
    trust = trust.copy()
    trust[np.argsort(-surprise)[most:]] = 1.0
    return trust


def wild_rate(trust: Floats) -> float:
    return float((FIRST_RATE * _RATE_WEIGHT + (1 - trust).sum()) / (_RATE_WEIGHT + len(trust)))


def allowance(trust: Floats, variances: Floats) -> Floats:
    """The added noise under which a Kalman step goes only `trust` of the way."""
    return np.asarray(variances * (1 / trust - 1))
