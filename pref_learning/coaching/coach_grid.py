"""The coaches that the Bayesian agent thinks possible, and how likely each is beforehand."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pref_learning.coaching.feedback import MAX_MU_PLUS, OUTCOMES, log_probabilities
from pref_learning.coaching.quadrature import mu_grid, normalised
from pref_learning.common.arrays import Floats

_MU_NODES = 7
_NARROWEST_SIGMA = 0.4
_TYPICAL_SIGMA, _LOG_SIGMA_SPREAD = 1.1, 0.55
"""A log-normal prior: on a well-chosen scale, neighbours are only just told apart."""
_SLIP_PRIOR = {1e-9: 0.8, 0.1: 0.15, 0.6: 0.05}
"""The share of answers given at random, and its prior.

In the paper's model a "good" far from the favourite is all but impossible, so one wrong key
would outweigh dozens of right ones.
"""


class CoachGrid(NamedTuple):
    """The last axis runs over (mu+, mu-, sigma, slip); tables are (distance, outcome, coach)."""

    sigma: Floats
    log_prior: Floats
    table: Floats
    log_table: Floats


@lru_cache(maxsize=4)
def coach_grid(actions: int) -> CoachGrid:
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
    """Half an octave apart, until they span half of the scale."""
    octaves = np.log2(max(actions / 2.0, 3.0) / _NARROWEST_SIGMA)
    sigmas: Floats = _NARROWEST_SIGMA * np.exp2(np.arange(0.0, octaves + 0.5, 0.5))
    return sigmas
