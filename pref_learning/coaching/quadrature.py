"""Integrating over a trainer's unknown mu+ and mu-."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pref_learning.arrays import Floats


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
    weights: Floats = np.exp(log_weights - log_weights.max())
    return weights / float(weights.sum())
