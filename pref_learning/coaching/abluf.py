"""ABLUF, Algorithm 1: BLUF, with one step of gradient descent on sigma after each feedback."""

import numpy as np

from pref_learning.coaching.bluf import MAX_SIGMA, Bluf
from pref_learning.coaching.feedback import BAD, EPSILON, GOOD, closeness, displeasure, distances
from pref_learning.common.arrays import Floats, Integers

_LEARNING_RATE = 0.4
"""Times sigma cubed (section 5.1)."""
_SIGMA_FLOOR = 0.5
"""The paper's step can overshoot zero, and below this the gradient is too flat to climb back."""


class Abluf(Bluf):
    """`sigma` is where the descent starts, and afterwards the current estimate."""

    def __init__(
        self, states: int, actions: int, seed: int | None = None, sigma: float = 3.0
    ) -> None:
        super().__init__(states, actions, seed, sigma)

    def _learn(self, state: int, action: int, feedback: int) -> None:
        super()._learn(state, action, feedback)
        gradient = sigma_gradient(self._counts, self._policy, self.sigma)
        stepped = self.sigma - _LEARNING_RATE * self.sigma**3 * gradient
        self._assume(min(max(stepped, _SIGMA_FLOOR), MAX_SIGMA))


def sigma_gradient(counts: Floats, policy: Integers, sigma: float) -> float:
    """dL/dsigma of equation 9, averaged over all states and actions as in equation 12.

    L compares the model's ratios with the observed ones (equation 8), which are capped at 1 as
    the model's are. The most disliked action is the farthest that has been tried. A ratio that
    the history does not define, for want of tries or of a denominator, adds nothing.
    """
    distance = distances(counts.shape[1])[policy]
    close = closeness(distance, sigma)
    slope = close * distance**2 / sigma**3
    most_disliked = np.where(counts.any(axis=2), distance, -1).argmax(axis=1)
    good = _ratio_error(close, counts, GOOD, policy)
    bad = _ratio_error(displeasure(close), counts, BAD, most_disliked)
    return float((2.0 * slope * (good - (1.0 - EPSILON) * bad)).mean())


def _ratio_error(predicted: Floats, counts: Floats, outcome: int, reference: Integers) -> Floats:
    """`predicted` minus an outcome's frequency relative to that at each state's reference."""
    tries = counts.sum(axis=2)
    frequency = counts[:, :, outcome] / np.maximum(tries, 1.0)
    peak = frequency[np.arange(len(counts)), reference][:, None]
    observed = np.minimum(frequency / np.where(peak > 0, peak, 1.0), 1.0)
    return np.where((tries > 0) & (peak > 0), predicted - observed, 0.0)
