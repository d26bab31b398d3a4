"""The default agent: exact Bayesian inference over a grid of possible coaches.

It chooses what to play in the manner of information-directed sampling (Russo and Van Roy, 2014),
by weighing what an answer would teach against how far the action may be from the favourite.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pref_learning.coaching.agent import Agent
from pref_learning.coaching.feedback import (
    MAX_MU_PLUS,
    OUTCOMES,
    distances,
    log_mean_exp,
    log_probabilities,
    mu_grid,
    normalised,
)
from pref_learning.common.arrays import Floats

_MU_NODES = 7
"""Quadrature nodes on each axis of mu. They are few, as sigma and slips multiply the grid."""
_NARROWEST_SIGMA = 0.4
"""In actions. Such a coach already all but never praises the favourite's neighbour."""
_LEAST_WIDEST_SIGMA = 3.0
"""In actions. Even on a short scale, a coach may be this tolerant."""
_TYPICAL_SIGMA, _LOG_SIGMA_SPREAD = 1.1, 0.55
"""A log-normal prior: on a well-chosen scale, neighbours are only just told apart."""
_SLIP_PRIOR = {1e-9: 0.8, 0.1: 0.15, 0.6: 0.05}
"""The share of answers given at random, and its prior.

In the paper's model a "good" far from the favourite is all but impossible, so one wrong key
would outweigh dozens of right ones.
"""
_NEGLIGIBLE = 1e-12
"""Keeps a ratio defined once nothing is left to learn and the expected distance is zero."""


class CoachGrid(NamedTuple):
    """The last axis runs over (mu+, mu-, sigma, slip); tables are (distance, outcome, coach)."""

    sigma: Floats
    log_prior: Floats
    table: Floats
    log_table: Floats


@lru_cache(maxsize=4)
def coach_grid(actions: int) -> CoachGrid:
    """Every coach that is thought possible on a scale of this many actions, with its prior."""
    mu = mu_grid(_MU_NODES, MAX_MU_PLUS)
    node, sigma, slip = (
        axis.ravel() for axis in np.meshgrid(range(len(mu.plus)), _sigmas(actions), [*_SLIP_PRIOR])
    )
    prior = normalised(
        mu.log_weights[node]
        - 0.5 * (np.log(sigma / _TYPICAL_SIGMA) / _LOG_SIGMA_SPREAD) ** 2
        + np.log([_SLIP_PRIOR[share] for share in slip])
    )
    intended = np.exp(log_probabilities(actions, mu.plus[node], mu.minus[node], sigma))
    table = (1.0 - slip) * intended + slip / len(OUTCOMES)
    return CoachGrid(sigma, np.log(prior), table, np.log(table))


def _sigmas(actions: int) -> Floats:
    """The grid's sigmas, in actions. Each is sqrt(2) times the last, up to half the scale."""
    octaves = np.log2(max(actions / 2.0, _LEAST_WIDEST_SIGMA) / _NARROWEST_SIGMA)
    sigmas: Floats = _NARROWEST_SIGMA * np.exp2(np.arange(0.0, octaves + 0.5, 0.5))
    return sigmas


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
        belief: Floats = self._posterior(self._checked_state(state)).sum(axis=1)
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
        """Replace this state's share of the evidence about which coach it is."""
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
