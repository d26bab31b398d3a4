"""Exact Bayesian inference on a grid of coaches, with information-directed choice."""

import numpy as np

from pref_learning.coaching.agent import Agent
from pref_learning.coaching.coach_grid import coach_grid
from pref_learning.coaching.feedback import distances
from pref_learning.coaching.quadrature import log_mean_exp, normalised
from pref_learning.common.arrays import Floats

_NEGLIGIBLE = 1e-12


class Bayes(Agent):
    """Keeps the whole posterior, where ABLUF keeps one policy and one sigma.

    Given the coach g, states are independent, so each one's preferred action l sums out:

        P(l, g | h) ~ P(g) P(h_s | l, g) prod over other states t of sum over k of P(h_t | k, g)
    """

    def __init__(self, states: int, actions: int, seed: int | None = None) -> None:
        super().__init__(states, actions, seed)
        self._grid = coach_grid(self.actions)
        self._distance = distances(self.actions)
        self._log_coach = self._grid.log_prior.copy()
        self._log_evidence = np.zeros((self.states, len(self._log_coach)))

    @property
    def sigma(self) -> float:
        """The posterior's geometric mean, in actions."""
        return float(np.exp(normalised(self._log_coach) @ np.log(self._grid.sigma)))

    def probabilities(self, state: int) -> Floats:
        """The probability of each action being the preferred one."""
        belief: Floats = self._posterior(self._state(state)).sum(axis=1)
        return belief

    def policy(self) -> list[int]:
        """Each state's posterior median, which has the least expected distance."""
        beliefs = np.array([self.probabilities(state) for state in range(self.states)])
        return [int(action) for action in self._highest(-beliefs @ self._distance)]

    def _act(self, state: int) -> int:
        """The action that teaches most for each step of expected distance from the favourite.

        Playing the best guess can repeat an ambiguous silence for ever. This asks elsewhere
        while there is doubt, and settles on the favourite as its distance falls to zero.
        """
        posterior = self._posterior(state)
        distance = posterior.sum(axis=1) @ self._distance
        worth = (self._information(posterior) + _NEGLIGIBLE) / (distance + _NEGLIGIBLE)
        return int(self._highest(np.log(worth), state))

    def _learn(self, state: int, action: int, feedback: int) -> None:
        log_evidence = log_mean_exp(self._log_likelihood(state))
        self._log_coach += log_evidence - self._log_evidence[state]
        self._log_evidence[state] = log_evidence

    def _log_likelihood(self, state: int) -> Floats:
        """ln P(h_s | l, g), shaped (preferred action, coach)."""
        table = self._grid.log_table
        by_distance = np.zeros((self.actions, *table.shape[:2]))
        preferred = np.arange(self.actions)[:, None]
        np.add.at(by_distance, (preferred, self._distance), self._counts[state])
        return by_distance.reshape(self.actions, -1) @ table.reshape(-1, table.shape[2])

    def _posterior(self, state: int) -> Floats:
        """P(l, g | h), shaped (preferred action, coach)."""
        from_other_states = self._log_coach - self._log_evidence[state]
        return normalised(self._log_likelihood(state) + from_other_states)

    def _information(self, posterior: Floats) -> Floats:
        """For each action, the mutual information of its feedback and the preferred action."""
        table = self._grid.table
        by_distance = posterior @ table.reshape(-1, table.shape[2]).T
        by_distance = by_distance.reshape(self.actions, *table.shape[:2])
        # (action, preferred action, outcome)
        joint = by_distance[np.arange(self.actions), self._distance]
        independent = joint.sum(axis=1, keepdims=True) * joint.sum(axis=2, keepdims=True)
        information: Floats = (joint * np.log(joint / independent)).sum(axis=(1, 2))
        return np.maximum(information, 0.0)
