import math

import numpy as np
import pytest

from pref_learning.coaching import create_agent
from pref_learning.coaching.abluf import sigma_gradient
from pref_learning.coaching.simulated import model_coach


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
