"""The paper's agents, which fit one policy by expectation maximisation (EM, section 4.1).

The coach's mu is the hidden variable. The three differ in their model of the coach:

- ISABL (Loftin and others, 2016) takes all wrong actions to be equally wrong.
- BLUF uses the uncertain-feedback model with a sigma that is given (section 5.5).
- ABLUF (Algorithm 1) is BLUF with one step of gradient descent on sigma after each feedback.
"""

from numbers import Real

import numpy as np

from pref_learning.coaching.agent import Agent
from pref_learning.coaching.feedback import (
    BAD,
    EPSILON,
    GOOD,
    MAX_MU_PLUS,
    OUTCOMES,
    SILENT,
    MuGrid,
    closeness,
    displeasure,
    distances,
    log_probabilities,
    mu_grid,
    normalised,
)
from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError

NODES = 20
"""Quadrature nodes on each axis of mu."""
_MAX_ITERATIONS = 100
"""A guard only: the likelihood never falls, and a few iterations reach a fixed point."""


def expected_log_likelihood(
    counts: Floats, policy: Integers, log_table: Floats, log_weights: Floats
) -> Floats:
    """Equation 6's integral for every state and candidate action, divided by P(h | policy).

    This is the E step. The division changes no argmax, and is what keeps a long history from
    underflowing.

    Args:
        counts: The history h, shaped (state, action, outcome).
        policy: The present guess at each state's preferred action.
        log_table: The feedback model's ln p, shaped (distance, outcome, node of mu).
        log_weights: ln of each node's share of the prior over mu.

    Returns:
        Scores shaped (state, candidate action). The M step takes each state's highest.
    """
    states, actions, _ = counts.shape
    distance = distances(actions)
    by_distance = np.zeros(log_table.shape[:2])
    np.add.at(by_distance, distance[policy], counts)
    rows = log_table.reshape(by_distance.size, -1)
    posterior = normalised(log_weights + by_distance.ravel() @ rows)
    expected = (rows @ posterior).reshape(by_distance.shape)
    scores: Floats = counts.reshape(states, -1) @ expected[distance].reshape(actions, -1).T
    return scores


class EmAgent(Agent):
    """Algorithm 1 without its line 11: start at random, play the policy, refit it by EM."""

    _log_table: Floats
    """The subclass's feedback model: ln p, shaped (distance, outcome, node of mu)."""

    def __init__(self, states: int, actions: int, seed: int | None, grid: MuGrid) -> None:
        super().__init__(states, actions, seed)
        self._grid = grid
        self._policy = self._highest(np.zeros((states, actions)))

    def policy(self) -> list[int]:
        return [int(action) for action in self._policy]

    def _act(self, state: int) -> int:
        return int(self._policy[state])

    def _learn(self, state: int, action: int, feedback: int) -> None:
        table = self._log_table
        for _ in range(_MAX_ITERATIONS):
            previous = self._policy
            self._policy = self._highest(
                expected_log_likelihood(self._counts, previous, table, self._grid.log_weights)
            )
            if (self._policy == previous).all():
                return


_ERROR_RATE = 0.1
"""How often the coach misjudges an action (section 5.2)."""


class Isabl(EmAgent):
    """The coach judges an action right or wrong, then says so with probability mu+ or mu-."""

    def __init__(self, states: int, actions: int, seed: int | None = None) -> None:
        super().__init__(states, actions, seed, mu_grid(NODES, 1.0))
        judged_right = np.where(np.arange(actions) == 0, 1.0 - _ERROR_RATE, _ERROR_RATE)[:, None]
        table = np.empty((actions, len(OUTCOMES), len(self._grid.plus)))
        table[:, GOOD] = judged_right * self._grid.plus
        table[:, BAD] = (1.0 - judged_right) * self._grid.minus
        table[:, SILENT] = 1.0 - table[:, GOOD] - table[:, BAD]
        self._log_table = np.log(table)


MIN_SIGMA, MAX_SIGMA = 0.01, 100.0


class Bluf(EmAgent):
    """EM with a fixed `sigma`, in actions: how far from the favourite approval reaches."""

    def __init__(
        self, states: int, actions: int, seed: int | None = None, sigma: float = 1.0
    ) -> None:
        super().__init__(states, actions, seed, mu_grid(NODES, MAX_MU_PLUS))
        if not isinstance(sigma, Real) or not MIN_SIGMA <= sigma <= MAX_SIGMA:
            raise InputError(f"sigma is {sigma!r}; use a number from {MIN_SIGMA} to {MAX_SIGMA}")
        self._set_sigma(float(sigma))

    @property
    def sigma(self) -> float:
        return self._sigma

    def _set_sigma(self, sigma: float) -> None:
        self._sigma = sigma
        self._log_table = log_probabilities(self.actions, self._grid.plus, self._grid.minus, sigma)


_LEARNING_RATE = 0.4
"""Times sigma cubed (section 5.1)."""
_SIGMA_FLOOR = 0.5
"""The paper's step can overshoot zero, and below this the gradient is too flat to climb back."""


class Abluf(Bluf):
    """BLUF that learns `sigma`. It is given the first guess, and then holds the estimate."""

    def __init__(
        self, states: int, actions: int, seed: int | None = None, sigma: float = 3.0
    ) -> None:
        super().__init__(states, actions, seed, sigma)

    def _learn(self, state: int, action: int, feedback: int) -> None:
        super()._learn(state, action, feedback)
        gradient = sigma_gradient(self._counts, self._policy, self.sigma)
        stepped = self.sigma - _LEARNING_RATE * self.sigma**3 * gradient
        self._set_sigma(min(max(stepped, _SIGMA_FLOOR), MAX_SIGMA))


def sigma_gradient(counts: Floats, policy: Integers, sigma: float) -> float:
    """dL/dsigma of equation 9, averaged over all states and actions as in equation 12.

    L compares the model's ratios with the observed ones (equation 8), which are capped at 1 as
    the model's are. The most disliked action is the farthest that has been tried. A ratio that
    the history does not define, for want of tries or of a denominator, adds nothing.

    Args:
        counts: The history, shaped (state, action, outcome).
        policy: Each state's preferred action, as now believed.
        sigma: The present estimate, in actions.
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
    error: Floats = np.where((tries > 0) & (peak > 0), predicted - observed, 0.0)
    return error
