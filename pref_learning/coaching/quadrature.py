"""Integrating over what is unknown about a coach, in logarithms."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats

_LOG_FLOOR = -200.0


class MuGrid(NamedTuple):
    """Points (mu+, mu-) as flat arrays, and each point's share of a uniform prior."""

    plus: Floats
    minus: Floats
    log_weights: Floats


@cache
def mu_grid(nodes: int, max_plus: float) -> MuGrid:
    """The Gauss-Legendre rule on (0, max_plus) x (0, 1).

    A history's likelihood is a polynomial in mu, which this rule integrates exactly up to
    degree 2 * nodes - 1. No node lies on an edge, where a logarithm would diverge.
    """
    points, weights = np.polynomial.legendre.leggauss(nodes)
    points, weights = (points + 1.0) / 2.0, weights / 2.0
    return MuGrid(
        np.repeat(max_plus * points, nodes),
        np.tile(points, nodes),
        np.log(np.outer(weights, weights)).ravel(),
    )


def normalised(log_weights: Floats) -> Floats:
    """Probabilities in proportion to exp(log_weights), however small those are."""
    weights = _exp(log_weights - log_weights.max())
    return weights / float(weights.sum())


def log_mean_exp(logs: Floats) -> Floats:
    """ln(mean(exp(logs))) along the first axis, however small the terms are."""
    top: Floats = logs.max(axis=0)
    log_mean: Floats = np.log(_exp(logs - top).mean(axis=0))
    return top + log_mean


def _exp(logs: Floats) -> Floats:
    # Without the floor, long histories reach subnormal numbers, on which processors are slow.
    return np.exp(np.maximum(logs, _LOG_FLOOR))
