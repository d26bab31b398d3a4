"""Equation 6 against adaptive quadrature of the formulas as the paper prints them."""

import math

import numpy as np
import pytest
from scipy.integrate import dblquad

from pref_learning.coaching import create_agent
from pref_learning.coaching.em import NODES, expected_log_likelihood
from pref_learning.coaching.feedback import log_probabilities
from pref_learning.coaching.quadrature import mu_grid

SIGMA = 1.3


def likelihood(history, policy, plus, minus):
    product = 1.0
    for state, action, feedback in history:
        close = math.exp(-((action - policy[state]) ** 2) / (2 * SIGMA**2))
        good, bad = plus * close, minus * (1 - 0.99 * close)
        product *= {1: good, -1: bad, 0: 1 - good - bad}[feedback]
    return product


def integral(function):
    return dblquad(function, 0, 1, 0, 0.99, epsabs=0, epsrel=1e-6)[0]


def scores(history, policy, actions):
    counts = np.zeros((len(policy), actions, 3))
    np.add.at(counts, tuple(np.transpose(history)), 1)
    grid = mu_grid(NODES, 0.99)
    table = log_probabilities(actions, grid.plus, grid.minus, SIGMA)
    return expected_log_likelihood(counts, np.array(policy), table, grid.log_weights)


def random_history(rng, steps, states, actions):
    return rng.integers([0, 0, -1], [states, actions, 2], size=(steps, 3)).tolist()


@pytest.mark.parametrize("steps", [8, 60])
def test_the_integral_matches_independent_quadrature(steps):
    history, policy = random_history(np.random.default_rng(steps), steps, 2, 4), [1, 3]
    evidence = integral(lambda *mu: likelihood(history, policy, *mu))
    ours = scores(history, policy, 4)
    for state, candidate in [(0, 0), (0, 1), (1, 0), (1, 2)]:
        own = [step for step in history if step[0] == state]

        def integrand(*mu, own=own, guess=(candidate, candidate)):
            return likelihood(history, policy, *mu) * math.log(likelihood(own, guess, *mu))

        assert ours[state, candidate] == pytest.approx(integral(integrand) / evidence, rel=1e-4)


def test_the_policy_is_a_fixed_point_after_every_step():
    history = random_history(np.random.default_rng(0), 80, 3, 5)
    agent = create_agent("bluf", states=3, actions=5, seed=0, sigma=SIGMA)
    for count, step in enumerate(history, start=1):
        agent.observe(*step)
        expected = scores(history[:count], agent.policy(), 5)
        assert expected[range(3), agent.policy()] == pytest.approx(expected.max(axis=1))
