"""Which sequence to play next: what each would earn, what it would teach, and how goals weigh that.

For a sequence x with covariance P among its pairs, one rating takes (d' P x)^2 / (x' P x + noise)
from the variance of a duel d. Summed with the duels' urgencies, that is the regret that it saves.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.online_fit import Occasion
from pref_learning.learning.plus.regret import Regret

MOST_CANDIDATES = 160
"""The search costs the cube of this."""


@dataclass(frozen=True)
class Situation:
    """What a merit needs to know besides the sequence. Values are in a typical passage's units."""

    slots: int
    spread: float
    """The deviation of values within a label."""
    share: float
    """What a value counts in this passage's rating."""
    typical_noise: float
    noise: Callable[[Floats], Floats]
    """The variance of the rating of a sequence of each value."""
    patience: float
    """1, rising in a long run, where what is learned will be used for longer."""


def rehearsal_merit(situation: Situation, values: Floats, forms: Floats) -> Floats:
    """The logarithm of the regret saved, with two tilts that look further ahead than one rating.

    The power below 1 favours ratings that stand well above the noise. The lean toward liked
    gestures favours those whose duels will last.
    """
    saving, variance = np.maximum(forms, 1e-300)
    lean = values / (1.7 * situation.spread * situation.slots)
    return np.asarray(np.log(saving) - 0.75 * np.log(variance + situation.noise(values)) + lean)


def performance_merit(situation: Situation, values: Floats, forms: Floats) -> Floats:
    """An optimistic bound on the rating, and a bonus for the regret saved."""
    saving, variance = np.maximum(forms, 0)
    optimism = 1.6 * np.sqrt(variance + situation.typical_noise) / situation.share
    saved = saving / (variance + situation.noise(values))
    return np.asarray(
        values + optimism + 2.3 * np.sqrt(situation.patience * situation.spread * saved)
    )


@dataclass(frozen=True)
class Goal:
    merit: Callable[[Situation, Floats, Floats], Floats]
    caution: float
    """See `Regret.urgencies`."""
    daring: float
    """How many deviations the search's first sequence is drawn from the favourites."""


GOALS = {
    "rehearse": Goal(rehearsal_merit, caution=0.85, daring=1.0),
    "perform": Goal(performance_merit, caution=1.3, daring=0.02),
}


def shortlist(
    slots: list[Integers], start: Integers, values: Floats, hopes: Floats
) -> list[Integers]:
    """Cut large slots down to the start's pair, the leader, and those with the highest hopes."""
    distinct = {slot.tobytes(): slot for slot in slots}
    if sum(map(len, distinct.values())) <= MOST_CANDIDATES:
        return slots
    room = max(MOST_CANDIDATES // len(distinct) - 1, 1)
    kept = {
        key: {slot[values[slot].argmax()], *slot[np.argsort(-hopes[slot])[:room]]}
        for key, slot in distinct.items()
    }
    return [
        np.array(sorted({pair, *kept[slot.tobytes()]}), dtype=np.intp)
        for slot, pair in zip(slots, start, strict=True)
    ]


def quadratic_forms(
    belief: Belief,
    candidates: Integers,
    weights: Floats,
    occasion: Occasion,
    regret: Regret,
    urgencies: Floats,
) -> Floats:
    """The matrices of a sequence's saving and of its rating's variance, for `Landscape`."""
    cross = belief.cross(occasion.row)
    unmet = sum(amount**2 * variance for amount, variance in occasion.unmet.values())
    covariance = np.empty((len(candidates) + 1, len(candidates) + 1))
    covariance[:-1, :-1] = belief.blocks(candidates)
    covariance[-1, :-1] = covariance[:-1, -1] = cross[candidates]
    covariance[-1, -1] = occasion.row @ cross + unmet
    scales = np.append(weights, 1.0)
    covariance *= scales * scales[:, None]

    places = np.full(len(cross), -1)
    places[candidates] = np.arange(len(candidates))
    leaders, rivals = places[regret.leaders], places[regret.rivals]
    held = (leaders >= 0) & (rivals >= 0)
    duels = covariance[leaders[held]] - covariance[rivals[held]]
    return np.array([(duels.T * urgencies[held]) @ duels, covariance])
