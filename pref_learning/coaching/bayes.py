"""Exact Bayesian inference under the uncertain-feedback model, on a grid of trainers."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pref_learning.arrays import Floats
from pref_learning.coaching.agent import Agent
from pref_learning.coaching.feedback import MAX_MU_PLUS, OUTCOMES, distances, log_probabilities
from pref_learning.coaching.quadrature import mu_grid, normalised

_MU_NODES = 10
_SIGMAS = np.geomspace(0.4, 3.2, 7)
_CURIOSITY = 5.0


class Trainers(NamedTuple):
    """Every trainer on the grid, along the last axis."""

    sigma: Floats
    log_prior: Floats
    log_table: Floats
    table: Floats


@lru_cache(maxsize=4)
def trainer_grid(actions: int) -> Trainers:
    mu = mu_grid(_MU_NODES, MAX_MU_PLUS)
    plus, minus, log_prior = (np.tile(values, len(_SIGMAS)) for values in mu)
    sigma = np.repeat(_SIGMAS, len(mu.plus))
    log_table = log_probabilities(actions, plus, minus, sigma)
    return Trainers(sigma, log_prior, log_table, np.exp(log_table))


class Bayes(Agent):
    def __init__(self, states: int, actions: int, seed: int | None = None) -> None:
        super().__init__(states, actions, seed)
        self._trainers = trainer_grid(actions)
        self._distance = distances(actions)
        self._log_trainer = self._trainers.log_prior.copy()
        self._log_preferred: dict[int, Floats] = {}

    def probabilities(self, state: int) -> Floats:
        return self._joint(self._state(state)).sum(axis=1)

    def policy(self) -> list[int]:
        beliefs = np.array([self.probabilities(state) for state in range(self.states)])
        return [int(action) for action in self._highest(-beliefs @ self._distance**2)]

    def _act(self, state: int) -> int:
        return int(self._highest(self.probabilities(state), state))

    def _learn(self, state: int, action: int, feedback: int) -> None:
        joint = self._given(state) + self._trainers.log_table[self._distance[action], feedback]
        top = joint.max(axis=0)
        evidence = top + np.log(np.exp(joint - top).sum(axis=0))
        self._log_preferred[state] = joint - evidence
        self._log_trainer += evidence

    def _given(self, state: int) -> Floats:
        if state in self._log_preferred:
            return self._log_preferred[state]
        return np.full((self.actions, len(self._log_trainer)), -np.log(self.actions))

    def _joint(self, state: int) -> Floats:
        return normalised(self._given(state) + self._log_trainer)
