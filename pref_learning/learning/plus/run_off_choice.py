"""The most useful run-off: the one whose result should raise the favourites' value the most.

This is the knowledge gradient (Frazier, Powell and Dayanik, 2009). A result takes some variance
from each contest between a label's leader and a rival, and so has some chance to reverse it. A
run-off is also valued for its chance to confirm a leader, so that favourites become clear.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from scipy.special import ndtr

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.regret import expected_improvement

MOST_RIVALS = 6
"""Only this many of a label's motions are considered, since the cost grows with their cube."""
LOOK_AHEAD = 3.0
"""A run-off is valued as if it were held this often, since one alone seldom reverses a lead."""
REPEAT_DISCOUNT = 0.3
"""What is left of a run-off's worth when this crowd has just seen it. A game needs variety."""
CLEAR_LEAD = 2.2
"""A favourite counts as clear when it leads every rival by this many deviations."""
CONFIRMATION = 0.1
"""What a clear favourite is worth, in spreads of taste. Without it, leads stay about 85% sure."""
_BLUR = 1 / 3
"""In deviations. The threshold of clearness is blurred by this, so that worth changes smoothly."""

RunOffNoise = Callable[[Integers], tuple[Floats, Floats]]
"""From (..., 2) pairs to the variance of the noise in their difference, and in their mean."""


def best_run_off(
    belief: Belief,
    groups: list[tuple[Integers, int]],
    noise: RunOffNoise,
    just_seen: Sequence[frozenset[int]],
) -> tuple[int, int]:
    """The two pairs to compare next.

    Args:
        belief: About the pairs' values.
        groups: Each set of rivals, with the number of slots that it fills.
        noise: Of a run-off's result, in rating units.
        just_seen: The run-offs that the present crowd saw last.
    """
    by_size: dict[int, list[tuple[Integers, int]]] = {}
    for group, slots in groups:
        ranked = _shortlist(belief, group)
        by_size.setdefault(len(ranked), []).append((ranked, slots))
    offers, worths = [], []
    for size, alike in by_size.items():
        table = np.array([ranked for ranked, _ in alike])
        stakes = np.array([slots for _, slots in alike])
        rivals = table[:, _possible_run_offs(size)[0]]
        effects = RunOffEffects.of(belief.mean[table], belief.covariances(table), *noise(rivals))
        gains = effects.knowledge_gradients() * stakes[:, None]
        gains += CONFIRMATION * belief.prior.taste_spread * effects.confirmations()
        offers.append(rivals.reshape(-1, 2))
        worths.append(gains.ravel())
    offer, worth = np.concatenate(offers), np.concatenate(worths) + 1e-300
    for (first, second), times in Counter(just_seen).items():
        worth[((offer == first) | (offer == second)).all(axis=1)] *= REPEAT_DISCOUNT**times
    first, second = offer[worth.argmax()].tolist()
    return first, second


@dataclass(frozen=True)
class RunOffEffects:
    """What run-offs would do to the leaders' contests. The axes are group, run-off and rival."""

    gaps: Floats
    variances: Floats
    """The mean and the variance of the leader's lead now."""
    variances_removed: Floats

    @classmethod
    def of(
        cls, means: Floats, covariances: Floats, difference_noise: Floats, mean_noise: Floats
    ) -> "RunOffEffects":
        """The effects of every possible run-off in some groups of one size.

        Args:
            means: A row of values for each group, with its leader first.
            covariances: The covariance matrix of each row.
            difference_noise: For each group and run-off, the variance of the measured difference.
            mean_noise: The same for the rivals' measured mean.
        """
        measures = _possible_run_offs(means.shape[1])[1]
        cross = covariances[:, None] @ measures  # The axes are group, run-off, pair and measure.
        results = measures.swapaxes(1, 2) @ cross
        results[..., 0, 0] += difference_noise / LOOK_AHEAD
        results[..., 1, 1] += mean_noise / LOOK_AHEAD
        leads = cross[:, :, :1] - cross[:, :, 1:]
        removed = np.sum(leads @ np.linalg.inv(results) * leads, axis=3)
        own = np.diagonal(covariances, axis1=1, axis2=2)
        variances = np.maximum(own[:, :1] + own[:, 1:] - 2 * covariances[:, 0, 1:], 1e-200)[:, None]
        gaps = (means[:, :1] - means[:, 1:])[:, None]
        return cls(gaps, variances, np.clip(removed, 1e-12 * variances, variances))

    def knowledge_gradients(self) -> Floats:
        """How much each run-off should raise the value of its group's favourite."""
        gains = expected_improvement(self.gaps, np.sqrt(self.variances_removed))
        return np.asarray(gains.sum(axis=2))

    def confirmations(self) -> Floats:
        """How much likelier each run-off makes it that its group's leader is clear."""
        leads = self.gaps / np.sqrt(self.variances)
        share_removed = self.variances_removed / self.variances
        deviation_left = np.sqrt(1 - share_removed)
        now = ndtr((leads - CLEAR_LEAD) / _BLUR)
        spread_of_later_lead = np.sqrt(share_removed + (_BLUR * deviation_left) ** 2)
        later = ndtr((leads - CLEAR_LEAD * deviation_left) / spread_of_later_lead)
        return np.asarray(np.maximum(later.prod(axis=2) - now.prod(axis=2), 0))


def _shortlist(belief: Belief, group: Integers) -> Integers:
    """The leader, and then the rivals that are most likely to beat it."""
    ranked = group[np.argsort(-belief.mean[group], kind="stable")]
    if len(ranked) <= MOST_RIVALS:
        return ranked
    leader, rivals = ranked[0], ranked[1:]
    contests = np.array([np.full(len(rivals), leader), rivals])
    variances = belief.difference_variances(contests, np.ones(contests.shape))
    deviations = np.sqrt(np.maximum(variances, 1e-200))
    threats = expected_improvement(belief.mean[leader] - belief.mean[rivals], deviations)
    return np.append(leader, rivals[np.argsort(-threats, kind="stable")[: MOST_RIVALS - 1]])


@cache
def _possible_run_offs(size: int) -> tuple[Integers, Floats]:
    """Every two places in a group, and the weights of their difference and of their mean."""
    places = np.array(list(combinations(range(size), 2)))
    first, second = np.eye(size)[places.T]
    return places, np.stack([first - second, (first + second) / 2], axis=2)
