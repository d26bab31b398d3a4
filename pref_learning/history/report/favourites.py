"""Each label's motions in order of preference, from the log alone."""

from collections import defaultdict
from dataclasses import dataclass

from pref_learning.history.evidence import Evidence
from pref_learning.learning import Learner, Preference, create_learner

CLEAR = 0.9
"""The chance of being best from which a favourite is called clear."""


@dataclass(frozen=True)
class Ranking:
    label: str
    preferences: tuple[Preference, ...]
    """Best first, but with the earlier versions of edited motions last."""
    retired: frozenset[str]

    @property
    def is_contested(self) -> bool:
        return len(self.preferences) > 1

    @property
    def reach(self) -> float:
        """How far from zero the intervals go."""
        return max(max(-item.low, item.high) for item in self.preferences)

    @property
    def is_clear(self) -> bool:
        return self.preferences[0].best_probability >= CLEAR

    def name(self, preference: Preference) -> str:
        motion = preference.pair.motion
        return f"{motion.rpartition('@')[0]} (before editing)" if motion in self.retired else motion


def fit(evidence: Evidence, degradation: float | None) -> Learner:
    """Always mak-plus, whatever chose the gestures: only its intervals are calibrated."""
    described = all(pair.motion in evidence.features for pair in evidence.pairs)
    learner = create_learner(
        "mak-plus",
        evidence.pairs,
        degradation=degradation,
        features=evidence.features if described else None,
        max_ratings=None,
    )
    learner.replay(evidence.observations)
    return learner


def rankings(learner: Learner, retired: frozenset[str]) -> tuple[Ranking, ...]:
    """One for each label, in alphabetical order."""
    by_label = defaultdict(list)
    for preference in sorted(
        learner.preferences(), key=lambda item: (item.pair.motion in retired, -item.mean)
    ):
        by_label[preference.pair.label].append(preference)
    return tuple(Ranking(label, tuple(by_label[label]), retired) for label in sorted(by_label))
