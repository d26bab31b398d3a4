"""The uncertain-feedback model: how likely a coach is to say good, bad or nothing.

With d the distance from the preferred action and e = exp(-d^2 / 2 sigma^2), equations 13 and 14:

    p(good) = mu+ e        p(bad) = mu- (1 - (1 - epsilon) e)        p(nothing) = the rest

mu+ and mu- say how readily a coach praises and complains, and sigma how far from the preferred
action their approval reaches. Agents do not know mu, and integrate it out by Gauss-Legendre
quadrature, in logarithms so that long histories do not underflow.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats, Integers

GOOD, BAD, SILENT = 1, -1, 0
OUTCOMES = (SILENT, GOOD, BAD)
"""The order of every outcome axis, chosen so that a feedback value is its own index."""

EPSILON = 0.01
"""Leaves a small chance of "bad" at the preferred action."""
MAX_MU_PLUS = 1.0 - EPSILON
"""The largest mu+ at which the probabilities cannot add up to more than 1."""
_LOG_FLOOR = -200.0
"""Without it, long histories reach subnormal numbers, on which processors are slow."""


def distances(actions: int) -> Integers:
    """The number of steps between every two actions."""
    steps = np.arange(actions)
    between: Integers = np.abs(steps[:, None] - steps)
    return between


def closeness(distance: ArrayLike, sigma: ArrayLike) -> Floats:
    """The Gaussian term e: 1 at the preferred action, falling to 0 far from it."""
    return np.exp(_log_closeness(distance, sigma))


def displeasure(close: Floats) -> Floats:
    """The share of mu- that an action of this closeness draws."""
    return 1.0 - (1.0 - EPSILON) * close


def log_probabilities(actions: int, mu_plus: Floats, mu_minus: Floats, sigma: ArrayLike) -> Floats:
    """ln p(outcome), shaped (distance, outcome, coach), for coaches given as flat arrays.

    "Good" is never exponentiated, so it stays finite however narrow sigma is.

    Args:
        actions: How many levels the scale has.
        mu_plus: Each coach's chance of praising the preferred action, inside (0, MAX_MU_PLUS).
        mu_minus: Each coach's chance of complaining about a distant action, inside (0, 1).
        sigma: How far approval reaches, in actions: one for all, or one for each coach.
    """
    log_close = _log_closeness(np.arange(actions)[:, None], sigma)
    close = np.exp(log_close)
    table = np.empty((actions, len(OUTCOMES), len(mu_plus)))
    table[:, GOOD] = np.log(mu_plus) + log_close
    table[:, BAD] = np.log(mu_minus) + np.log(displeasure(close))
    table[:, SILENT] = np.log(1.0 - mu_plus * close - mu_minus * displeasure(close))
    return table


def _log_closeness(distance: ArrayLike, sigma: ArrayLike) -> Floats:
    log_close: Floats = -0.5 * (np.asarray(distance) / np.asarray(sigma)) ** 2
    return log_close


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
    return np.exp(np.maximum(logs, _LOG_FLOOR))
