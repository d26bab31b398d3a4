import math

import numpy as np
import pytest
from scipy.integrate import dblquad

from pref_learning.coaching import create_agent
from pref_learning.coaching.em import NODES, expected_log_likelihood, sigma_gradient
from pref_learning.coaching.feedback import log_probabilities, mu_grid
from pref_learning.coaching.simulated import model_coach

"""Equation 6 against adaptive quadrature of the formulas as the paper prints them."""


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


def loss(counts, policy, sigma):
    """Equations 8, 9 and 12, one term at a time."""
    total = 0.0
    for of_state, best in zip(counts, policy, strict=True):
        shares = {a: row / row.sum() for a, row in enumerate(of_state) if row.sum()}
        worst = max(shares, key=lambda action, best=best: abs(action - best), default=None)
        for action, share in shares.items():
            close = math.exp(-((action - best) ** 2) / (2 * sigma**2))
            for feedback, model, peak in ((1, close, best), (-1, 1 - 0.99 * close, worst)):
                if peak in shares and shares[peak][feedback]:
                    total += (model - min(share[feedback] / shares[peak][feedback], 1)) ** 2
    return total / counts[..., 0].size


@pytest.mark.parametrize("sigma", [0.5, 1.0, 3.0])
@pytest.mark.parametrize("mean_count", [0.4, 20.0])
def test_the_gradient_matches_finite_differences(sigma, mean_count):
    rng = np.random.default_rng(1)
    counts, policy = rng.poisson(mean_count, (5, 6, 3)).astype(float), rng.integers(6, size=5)
    slope = (loss(counts, policy, sigma + 1e-6) - loss(counts, policy, sigma - 1e-6)) / 2e-6
    assert abs(slope) > 1e-4
    assert sigma_gradient(counts, policy, sigma) == pytest.approx(slope, rel=1e-5)


def test_one_step_of_descent_has_the_papers_size():
    agent = create_agent("abluf", states=1, actions=3, seed=0)
    agent.observe(0, 0, 1)
    assert agent.sigma == 3.0
    agent.observe(0, 2, 0)
    close = math.exp(-4 / 18)
    assert agent.policy() == [0]
    assert agent.sigma == pytest.approx(3.0 - 0.4 * 2 * 4 * close**2 / 3)


@pytest.mark.parametrize("name", ["abluf", "bayes"])
@pytest.mark.parametrize("sigma", [0.7, 2.0])
def test_sigma_is_recovered_when_every_action_is_tried(name, sigma):
    rng = np.random.default_rng(2)
    coach = model_coach(np.array([0, 2, 7]), 8, 0.9, 0.8, sigma)
    agent = create_agent(name, states=3, actions=8, seed=0)
    for state, action in rng.integers([3, 8], size=(900, 2)):
        agent.observe(state, action, coach.feedback(state, action, rng.random()))
    assert agent.sigma == pytest.approx(sigma, rel=0.2)
