"""How much each cause moves a rating, learned by maximising the marginal likelihood.

A step is Newton's method on the logarithms of the variances, with the average of the observed
and the expected information (Gilmour, Thompson and Cullis, 1995). The prior fixes only ratios,
so ratings may come on any scale.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.learning.plus.outliers import Scatter


class _Guess(NamedTuple):
    share: float
    """Of the variance that taste gives a typical rating."""
    doubt: float
    """The deviation of that share's logarithm."""


_TASTE = {
    "label": _Guess(0.2, 1.0),
    "motion": _Guess(0.3, 0.8),
    "features": _Guess(0.3, 0.8),
    "pair": _Guess(0.4, 0.8),
}
_RATINGS = _TASTE | {
    "baseline": _Guess(0.3, 2.5),
    "passage": _Guess(0.2, 2.2),
    "offset": _Guess(0.2, 2.2),
    "noise": _Guess(0.1, 1.8),
    "relative noise": _Guess(0.02**2, 2.2),  # A share of the rating's own square instead.
}
_CLAPS = {  # Shares of the mean square of the leads, as `comparisons.py` defines them.
    "clap noise": _Guess(0.55, 0.8),
    "level noise": _Guess(0.17, 1.0),
    "crowd taste": _Guess(0.07, 0.8),
    "clap order": _Guess(0.2, 1.0),
}
_GUESSES = _RATINGS | _CLAPS
_GUESSES |= {
    "vote noise": _Guess(0.9, 0.4),
    "vote order": _Guess(0.02, 1.0),
    # Not variances, but fitted with them: what a value counts in a run-off.
    "clap emphasis": _Guess(1.0, 0.2),
    "vote emphasis": _Guess(1.0, 0.4),
}
_NAMES = tuple(_GUESSES)
_IN_RATINGS = np.array([name in _RATINGS for name in _NAMES], dtype=float)
_IN_CLAPS = np.array([name in _CLAPS for name in _NAMES], dtype=float)
_NOISE, _RELATIVE = _NAMES.index("noise"), _NAMES.index("relative noise")
_SCALED = _IN_RATINGS * np.array([name != "relative noise" for name in _NAMES])
_IN_TASTE = np.array([name in _TASTE for name in _NAMES], dtype=float)
_SCALE_DOUBT = 2.0
_FIRST_GUESS_DOUBT = 0.5
_COVARIANCE = (
    np.diag([guess.doubt**2 for guess in _GUESSES.values()])
    + _SCALE_DOUBT**2 * np.outer(_SCALED, _SCALED)
    + 0.5**2 * np.outer(_IN_TASTE, _IN_TASTE)
)
_TASTE_DOUBT = 2.0
"""Run-offs measure taste itself, so with them it is hardly tied to the ratings' scatter."""
_PRECISIONS = {
    len(_RATINGS): np.linalg.inv(_COVARIANCE[: len(_RATINGS), : len(_RATINGS)]),
    len(_NAMES): np.linalg.inv(_COVARIANCE + _TASTE_DOUBT**2 * np.outer(_IN_TASTE, _IN_TASTE)),
}
"""Of the logarithms, without run-offs and with them."""
_RANGE = 12.0
"""How far a logarithm may stray from its guess, which keeps the algebra well conditioned."""
_LONGEST_STEP = 1.5


class Variances:
    """The variance of each part of taste, of each kind of term, and of the noise."""

    def __init__(self, scatter: Scatter, noise_guess: float | None) -> None:
        self._noise_guess = noise_guess
        self._centre = self._logs = np.zeros(len(_NAMES))
        self._doubts = np.zeros((len(_NAMES), len(_NAMES)))
        self._shares = np.log([guess.share for guess in _GUESSES.values()])
        self.recentre(scatter, 1.0, 1.0)
        self.restart()

    def restart(self) -> None:
        self._set(self._centre)

    def recentre(self, scatter: Scatter, slots: float, lead_square: float) -> None:
        """Suit the guesses to ratings of this many gestures that lie like this, and to leads."""
        self._centre = (
            self._shares
            + _SCALED * math.log(0.6 * scatter.unit**2)
            - _IN_TASTE * math.log(slots)
            + _IN_CLAPS * math.log(lead_square)
        )
        # Ratings that lie far from 0 and close together leave no room for relative noise.
        self._centre[_RELATIVE] -= 2 * math.log(max(abs(scatter.centre) / (10 * scatter.unit), 1))
        self._publish(self._logs)

    def settle(self) -> None:
        """Make what older run-offs showed the guess for later ones."""
        self._shares = self._shares + (1 - _IN_RATINGS) * (self._logs - self._centre)

    def rescale(self, log_factor: float) -> None:
        """Follow the ratings when they are all multiplied by one factor."""
        self._set(self._logs + 2 * log_factor * _IN_RATINGS)

    def step(
        self,
        parts: Mapping[str, Floats],
        shifts: Mapping[str, Floats],
        precision: Floats,
        weights: Floats,
    ) -> float:
        """Move toward the most probable variances, and return how far, in deviations.

        Args:
            parts: The ratings' covariance for a unit of each variance. A vector is a diagonal.
            shifts: How the ratings' mean moves with each logarithm, where it does.
            precision: The inverse of the ratings' whole covariance.
            weights: `precision` times the residuals.
        """
        count = len(_RATINGS) if parts.keys() <= _RATINGS.keys() else len(_NAMES)
        logs, centre, prior = self._logs[:count], self._centre[:count], _PRECISIONS[count]
        pulls, traces = np.zeros((count, len(weights))), np.zeros(count)
        for name, part in parts.items():
            place = _NAMES.index(name)
            if part.ndim == 1:
                pulls[place], traces[place] = part * weights, part @ precision.diagonal()
            else:
                pulls[place], traces[place] = part @ weights, np.vdot(part, precision)
        values = np.exp(logs)
        pulls *= values[:, None]
        slope = (pulls @ weights - values * traces) / 2
        curvature = pulls @ precision @ pulls.T / 2 + np.diag(np.maximum(-slope, 0)) + prior
        for name, shift in shifts.items():
            place = _NAMES.index(name)
            slope[place] += shift @ weights
            curvature[place, place] += shift @ precision @ shift
        slope -= prior @ (logs - centre)
        if self._noise_guess:
            # Student's t, so that the ratings can overrule a guess that is far out.
            miss = logs[_NOISE] - math.log(self._noise_guess)
            stiffness = 3 / (2 * _FIRST_GUESS_DOUBT**2 + miss**2)
            slope[_NOISE] -= stiffness * miss
            curvature[_NOISE, _NOISE] += stiffness
        self._doubts = np.linalg.inv(curvature)
        change = np.clip(self._doubts @ slope, -_LONGEST_STEP, _LONGEST_STEP)
        after = np.clip(logs + change, centre - _RANGE, centre + _RANGE)
        self._set(np.append(after, self._centre[count:]))
        moved = after - logs
        return float(np.sqrt(moved @ curvature @ moved))

    def widen(self) -> None:
        """Until `recentre`, err toward more taste by as much as its size is still in doubt.

        Too small a spread of taste stops the exploring that would correct it. Too large a one
        soon corrects itself.
        """
        shares = (np.exp(self._logs) * _IN_TASTE)[: len(self._doubts)]
        shares /= shares.sum()
        doubt = shares @ self._doubts @ shares
        self._publish(self._logs + _IN_TASTE * doubt)

    def _set(self, logs: Floats) -> None:
        self._logs = logs
        self._publish(logs)

    def _publish(self, logs: Floats) -> None:
        self.of: Mapping[str, float] = dict(zip(_NAMES, np.exp(logs).tolist(), strict=True))
