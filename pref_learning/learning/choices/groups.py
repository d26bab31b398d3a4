"""Tests whether two groups of people have different tastes, by a Bayes factor.

Either the groups share each label's values, or some of the labels have values of their own in each
group. If the model is right, a Bayes factor passes 19 to 1 in at most one run in 19 where tastes
are the same, however the pairs were picked and whenever one looks (Ville's inequality).

Every person's own taste is allowed for, so two small samples of one public are not told apart.
Raters are compared only with raters, and crowds with crowds, since a clip is not the robot.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from pref_learning.common.arrays import Floats
from pref_learning.learning.choices.likelihood import Likelihood
from pref_learning.learning.choices.thurstone import (
    LOG_TASTE_PRIOR,
    TASTE_VARIANCES,
)

SHARES_THAT_DIFFER = np.array([0.1, 0.4, 0.95])
"""If tastes differ, they do so for a few labels, for many or for nearly all, with equal odds."""


@dataclass(frozen=True)
class TasteDifference:
    """The chances that two groups' tastes differ."""

    probability: float
    by_label: Floats
    """For each row of the grid, the chance that they differ there."""


def compare_tastes(
    first: Sequence[Likelihood], second: Sequence[Likelihood], prior_odds: float = 1.0
) -> TasteDifference:
    """Weigh different tastes against shared ones.

    Args:
        first: One group's likelihoods on one grid, in probits: one for clips and one for shows.
        second: The other group's, in the same order.
        prior_odds: Of a difference, before any data.
    """
    # The axes are the medium, the share of labels that differ, the label and the tastes' variance.
    both = list(zip(first, second, strict=True))
    shared = np.array([[(a + b).log_evidence(TASTE_VARIANCES)] for a, b in both])
    apart = np.array([[sum(x.log_evidence(TASTE_VARIANCES) for x in each)] for each in both])
    shares = SHARES_THAT_DIFFER[:, None, None]
    differing = apart.sum(axis=0) + np.log(shares)
    either = np.logaddexp(shared.sum(axis=0) + np.log1p(-shares), differing)

    if_same = shared.sum(axis=(0, 2))
    if_different = either.sum(axis=1) + np.log(prior_odds / len(SHARES_THAT_DIFFER))
    _, *chances = softmax(np.vstack([if_same, if_different]) + LOG_TASTE_PRIOR)
    by_label = np.einsum("sv,slv->l", chances, np.exp(differing - either))
    return TasteDifference(min(float(np.sum(chances)), 1.0), np.minimum(by_label, 1.0))
