import numpy as np
import pytest
from scipy.special import logsumexp

from pref_learning.coaching.feedback import (
    BAD,
    GOOD,
    MAX_MU_PLUS,
    SILENT,
    log_mean_exp,
    log_probabilities,
    mu_grid,
    normalised,
)


def test_the_model_gives_the_values_of_equations_13_and_14():
    table = np.exp(log_probabilities(3, np.array([0.8]), np.array([0.5]), 2.0))[..., 0]
    assert table[0, [GOOD, BAD, SILENT]] == pytest.approx([0.8, 0.005, 0.195])
    assert table[2, [GOOD, BAD, SILENT]] == pytest.approx([0.485225, 0.199767, 0.315008], abs=1e-6)


@pytest.mark.parametrize("sigma", [0.01, 0.1, 1.0, 100.0])
def test_every_coach_has_finite_logarithms_of_probabilities_that_sum_to_one(sigma):
    grid = mu_grid(20, MAX_MU_PLUS)
    table = log_probabilities(100, grid.plus, grid.minus, sigma)
    assert np.isfinite(table).all()
    assert np.exp(table).sum(axis=1) == pytest.approx(1.0)


def test_sums_in_logarithms_survive_terms_that_would_underflow():
    logs = np.array([[-1e6, 0.0], [-1e6 - 1.0, -5000.0]])
    assert log_mean_exp(logs) == pytest.approx(logsumexp(logs, axis=0, b=0.5), abs=1e-9)
    assert normalised(logs[:, 0]) == pytest.approx([0.731059, 0.268941], abs=1e-6)
