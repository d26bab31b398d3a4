"""Each slot's leader against its rivals: the regret to expect, and where the doubt lies."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.plus.belief import Belief


@dataclass(frozen=True)
class Regret:
    """An entry for each duel between a leader and a rival."""

    leaders: Integers
    rivals: Integers
    gaps: Floats
    """The leader's expected lead."""
    deviations: Floats
    stakes: Floats
    """How many slots the duel decides."""

    def expected_regret(self) -> float:
        """The sum of E max(rival - leader, 0), a bound that is tight once rivals are few."""
        return float(self.stakes @ expected_upset(self.gaps, self.deviations))

    def urgencies(self, caution: float) -> Floats:
        """The regret saved for each unit of variance taken from each duel.

        `caution` widens the deviations, to count duels that would only matter after an upset.
        """
        deviations = caution * self.deviations
        return np.asarray(self.stakes * _density(self.gaps / deviations) / (2 * deviations))


def leader_duels(
    belief: Belief, slots: list[Integers], freshness: Floats, places: int, resolution: float
) -> Regret:
    """The duels for the first `places` of each slot. No deviation is below `resolution`."""
    values = belief.mean[: len(freshness)] * freshness
    leaders, rivals, stakes = [], [], []
    for pairs, count in Counter(slot.tobytes() for slot in slots).items():
        slot = np.frombuffer(pairs, dtype=np.intp)
        ranked = slot[np.argsort(-values[slot], kind="stable")].tolist()
        for place, leader in enumerate(ranked[:places]):
            behind = ranked[place + 1 :]
            leaders += [leader] * len(behind)
            rivals += behind
            stakes += [count / places] * len(behind)
    duels = np.array([leaders, rivals], dtype=np.intp)
    variances = belief.contrast_variances(duels, freshness[duels])
    deviations = np.sqrt(np.maximum(variances, resolution**2))
    gaps = values[duels[0]] - values[duels[1]]
    return Regret(duels[0], duels[1], gaps, deviations, np.array(stakes))


def expected_upset(gaps: Floats, deviations: Floats) -> Floats:
    """E max(rival - leader, 0), when the leader's lead is normal."""
    leads = np.minimum(gaps / deviations, 1e3)
    return np.asarray(deviations * (_density(leads) - leads * ndtr(-leads)))


def _density(leads: Floats) -> Floats:
    return np.asarray(np.exp(-(leads**2) / 2) / np.sqrt(2 * np.pi))
