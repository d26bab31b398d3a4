"""Expected regret: how much is lost by playing today's favourites, and when that is little enough.

In each slot the leader, which has the highest mean, is set against each of its rivals. The regret
of one such contest is E max(rival - leader, 0), which is also called the expected improvement.
"""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.plus.belief import Belief

FIRST_TOLERANCE, LAST_TOLERANCE = 0.0007, 0.009
"""The regret at which to stop, for each slot, in deviations of the values within a label."""
THOROUGH_EFFORT = math.sqrt(LAST_TOLERANCE / FIRST_TOLERANCE)
"""The ratings for each pair at which the tolerance reaches its last value."""
_GROWTH = 1.03 ** np.arange(1, 400)
"""The multiples of the ratings so far that a forecast tries."""


@dataclass(frozen=True)
class Contests:
    """An entry for each contest between a slot's leader and one of its rivals."""

    leaders: Integers
    rivals: Integers
    gaps: Floats
    """The leader's expected lead, in rating units."""
    deviations: Floats
    """Of that lead."""
    stakes: Floats
    """How many slots the contest decides."""
    heats: Integers
    """Equal for the contests over one place in one slot, which are a heat and stand together."""

    def expected_regret(self) -> float:
        """The sum over the contests. It is an upper bound, and tight once real rivals are few."""
        return float(self.stakes @ expected_improvement(self.gaps, self.deviations))

    def regret_saved(self, shifts: Floats, reach: float) -> Floats:
        """The regret that a result saves by moving the leads, as a quadratic form.

        A result helps when it moves the contenders for one place against each other, whether or
        not the leader is among them. So this is the variance of the shifts within each heat, with
        every pair weighted by its chance of winning: the Hessian of a softmax.

        Args:
            shifts: A row for each contest: how far its lead moves with each of several things.
            reach: Multiplies the deviations. The less it is, the more only close calls count.
        """
        deviations = reach * self.deviations
        upsets = ndtr(-self.gaps / deviations)
        odds = upsets / (1 - upsets)  # Against the leader, whose own odds are 1 and shift is 0.
        chances = odds / (1 + np.bincount(self.heats, odds))[self.heats]
        scaled = shifts * np.sqrt(self.stakes / deviations)[:, None]
        weighted = scaled * chances[:, None]
        heat_means = np.add.reduceat(weighted, np.unique(self.heats, return_index=True)[1])
        return np.asarray(weighted.T @ scaled - heat_means.T @ heat_means)


def find_contests(
    belief: Belief, slots: list[Integers], freshness: Floats, places: int
) -> Contests:
    """The contests for the first `places` of each slot.

    Args:
        belief: About the pairs' values.
        slots: The pairs that may serve each slot.
        freshness: The share of its value that each pair still has for the present audience.
        places: 1 if only the best pair matters, and 2 if the runner-up will be played too.
    """
    values = belief.values * freshness
    leaders: list[int] = []
    rivals, stakes, heats = [], [], []
    for slot, count in Counter(tuple(slot.tolist()) for slot in slots).items():
        ranked = sorted(slot, key=values.__getitem__, reverse=True)
        for place, leader in enumerate(ranked[:places]):
            behind = ranked[place + 1 :]
            heats += [len(leaders)] * len(behind)
            leaders += [leader] * len(behind)
            rivals += behind
            stakes += [count / places] * len(behind)
    pairs = np.array([leaders, rivals], dtype=np.intp)
    variances = belief.difference_variances(pairs, freshness[pairs])
    deviations = np.sqrt(np.maximum(variances, (1e-9 * belief.prior.taste_spread) ** 2))
    gaps = values[pairs[0]] - values[pairs[1]]
    return Contests(pairs[0], pairs[1], gaps, deviations, np.array(stakes), np.array(heats))


def expected_improvement(gaps: Floats, deviations: Floats) -> Floats:
    """E max(rival - leader, 0), when the leader's lead is normal with this mean and deviation."""
    leads = np.minimum(gaps / deviations, 1e3)
    return np.asarray(deviations * (_normal_density(leads) - leads * ndtr(-leads)))


def tolerance(ratings_per_pair: Floats | float) -> Floats:
    """The regret at which to stop. It rises with the effort, as what is left by then is a tie."""
    rising = FIRST_TOLERANCE * np.maximum(ratings_per_pair, 1.0) ** 2
    return np.asarray(np.minimum(rising, LAST_TOLERANCE))


def ratings_to_tolerance(regret: float, ratings: float, pairs: int) -> int:
    """The further ratings that it takes to stop, if regret falls with the square of their number.

    Args:
        regret: For each slot, in deviations of the values within a label.
        ratings: How many have gone into these slots.
        pairs: How many the slots hold.
    """
    ratings = max(ratings, pairs / 8)  # The first few ratings are no basis for the square law.
    enough = regret / _GROWTH**2 <= tolerance(ratings * _GROWTH / pairs)
    return math.ceil(ratings * float(_GROWTH[enough.argmax() if enough.any() else -1] - 1))


def _normal_density(deviates: Floats) -> Floats:
    return np.asarray(np.exp(-(deviates**2) / 2) / np.sqrt(2 * np.pi))
