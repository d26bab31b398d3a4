"""Simulated libraries, and the hidden values that an audience gives their pairs."""

from dataclasses import dataclass

import numpy as np

from pref_learning.learning import Pair


@dataclass(frozen=True)
class Taste:
    values: dict[Pair, float]
    labels: list[list[Pair]]
    features: dict[str, list[float]] | None = None

    def worth(self, sequence) -> float:
        return sum(self.values[pair] for pair in sequence)

    def regret(self, slots, sequence) -> float:
        """The paper's rho."""
        return sum(max(map(self.values.get, slot)) for slot in slots) - self.worth(sequence)

    def gap_closed(self, slots, sequence) -> float:
        """In per cent: 0 for random choice, 100 for the best sequence."""
        gap = sum(max(map(self.values.get, slot)) - self.worth(slot) / len(slot) for slot in slots)
        return 100 * (1 - self.regret(slots, sequence) / gap)

    def coverage(self, preferences) -> float:
        """The per cent of intervals that hold a pair's true lead over its label's mean."""
        means = {slot[0].label: self.worth(slot) / len(slot) for slot in self.labels}
        return 100 * np.mean(
            [
                item.low <= self.values[item.pair] - means[item.pair.label] <= item.high
                for item in preferences
            ]
        )


def uniform_taste(rng, labels=4, motions=10) -> Taste:
    """Independent values from 0 to 100, as in the paper."""
    slots = [[Pair(f"l{i}", f"m{i}_{j}") for j in range(motions)] for i in range(labels)]
    return Taste({pair: rng.uniform(0, 100) for slot in slots for pair in slot}, slots)


def structured_taste(rng, shares=(0.3, 0.3, 0.4), between_labels=10) -> Taste:
    """30 labels with 3 to 6 of 60 shared motions each.

    A value is 60, plus its label's level (deviation 10 by default), plus taste (deviation 25),
    whose variance is shared among two features, the motion and the pair.
    """
    features = rng.standard_normal((60, 2))
    by_features = features @ rng.standard_normal(2) / np.sqrt(2)
    by_motion = rng.standard_normal(60)
    weights = 25 * np.sqrt(shares)
    values, slots = {}, []
    for label in range(30):
        level = 60 + between_labels * rng.standard_normal()
        motions = rng.choice(60, rng.integers(3, 7), replace=False)
        slots.append([Pair(f"l{label}", f"m{motion}") for motion in motions])
        for pair, motion in zip(slots[-1], motions, strict=True):
            parts = (by_features[motion], by_motion[motion], rng.standard_normal())
            values[pair] = level + weights @ parts
    return Taste(values, slots, {f"m{i}": row.tolist() for i, row in enumerate(features)})


def zipf_passage(rng, taste, cues, *, repeats=False):
    """Slots whose labels are drawn in proportion to 1 / rank."""
    odds = 1 / np.arange(1, len(taste.labels) + 1)
    drawn = rng.choice(len(odds), cues, replace=repeats, p=odds / odds.sum())
    return [taste.labels[label] for label in drawn]
