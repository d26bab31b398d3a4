"""Expectation maximisation of the policy, with the coach's mu hidden (section 4.1)."""

import numpy as np

from pref_learning.coaching.agent import Agent
from pref_learning.coaching.feedback import distances
from pref_learning.coaching.quadrature import MuGrid, normalised
from pref_learning.common.arrays import Floats, Integers

NODES = 20
"""Quadrature nodes on each axis of mu."""
_MAX_ITERATIONS = 100
"""A guard only: the likelihood never falls, and a few iterations reach a fixed point."""


def expected_log_likelihood(
    counts: Floats, policy: Integers, log_table: Floats, log_weights: Floats
) -> Floats:
    """Equation 6's integral for every state and candidate action, divided by P(h | policy).

    `counts` is (state, action, outcome) and `log_table` is (distance, outcome, node of mu).
    The division changes no argmax, and is what keeps a long history from underflowing.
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
