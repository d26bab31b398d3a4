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
from scipy.special import expit, softmax

from pref_learning.common.arrays import Floats
from pref_learning.learning.choices.crowds import likelihood_of_crowds
from pref_learning.learning.choices.likelihood import LabelGrid
from pref_learning.learning.choices.thurstone import (
    LOG_TASTE_PRIOR,
    TASTE_VARIANCES,
    USUAL_TASTE_VARIANCE,
    ChoiceFit,
    Judgement,
    weigh_choices,
)
from pref_learning.learning.records import Observation, RunOffObservation

SHARES_THAT_DIFFER = np.array([0.2, 0.99])
"""If tastes differ, they do so for a few labels or for nearly all, with equal odds."""


class GroupTaste:
    """What one group's raters and crowds say about each label of a grid.

    Args:
        judgements: Its raters' choices.
        results: Its crowds' ratings and run-offs.
        whole: The fit to all groups' choices, which says what each rater counts.
        grid: The pairs of all those groups.
    """

    def __init__(
        self,
        judgements: Sequence[Judgement],
        results: Sequence[Observation | RunOffObservation],
        whole: ChoiceFit,
        grid: LabelGrid,
    ) -> None:
        self._judgements, self._whole, self._grid = judgements, whole, grid
        clips, evidence = weigh_choices(judgements, whole, grid)
        self._shows = likelihood_of_crowds(results, grid)
        self._log_evidence = evidence + self._shows.log_evidence(TASTE_VARIANCES)
        self._values, _ = (clips + self._shows).posterior(USUAL_TASTE_VARIANCE)

    def compared_with(self, other: "GroupTaste", prior_odds: float = 1.0) -> "TasteDifference":
        """Weigh different tastes against shared ones, from these odds of a difference."""
        _, shared = weigh_choices([*self._judgements, *other._judgements], self._whole, self._grid)
        shared += (self._shows + other._shows).log_evidence(TASTE_VARIANCES)

        # The axes are the share of labels that differ, the label and the variance of tastes.
        shares = SHARES_THAT_DIFFER[:, None, None]
        apart = self._log_evidence + other._log_evidence
        either = np.logaddexp(shared + np.log1p(-shares), apart + np.log(shares))
        if_different = either.sum(axis=1) + np.log(prior_odds / len(SHARES_THAT_DIFFER))
        _, *chances = softmax(np.vstack([shared.sum(axis=0), if_different]) + LOG_TASTE_PRIOR)
        # Each label starts from even odds, so that none is named on the others' evidence.
        by_label = expit(apart - shared) @ np.sum(chances, axis=0)
        return TasteDifference(
            min(float(np.sum(chances)), 1.0),
            np.minimum(by_label, 1.0),
            self._values - other._values,
        )


@dataclass(frozen=True)
class TasteDifference:
    """The chances that two groups' tastes differ, and how."""

    probability: float
    by_label: Floats
    """For each row of the grid, the chance that they differ there."""
    leanings: Floats
    """For each cell of the grid, how much more the first group likes it, in probits."""
