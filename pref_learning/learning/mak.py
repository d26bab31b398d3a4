"""MAK, the multi-armed bandit with a Kalman filter of Tay, Veloso and Chen, as published.

It plays by Thompson sampling, and its filter keeps each pair's variance but no covariances.
docs/papers.md lists where the paper is ambiguous, and how it is read here.
"""

import math
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError
from pref_learning.learning.feedback import RatedRunOff, RatedSequence, TypicalValue
from pref_learning.learning.learner import Learner
from pref_learning.learning.records import Pair

PRIOR_VARIANCE = 100.0**2
"""The paper's P_0, in rating units squared: any value from 0 to 100 is plausible."""
NOISE_VARIANCE = 100.0
"""The paper's R, in rating units squared."""
MOST_SEQUENCES = 1_000_000
"""The most that `sampling="sequence"` will list."""


class Mak(Learner):
    """Algorithms 1 to 3.

    The state is each pair's value before boredom, and the factors of F_t go into H_t instead.
    That gives the same estimates, and lets a new audience start fresh.
    """

    def __init__(self, pairs: Iterable[Pair], **options: Any) -> None:
        super().__init__(pairs, **options)
        self._means = np.zeros(len(self.pairs))
        self._variances = np.full(len(self.pairs), PRIOR_VARIANCE)
        self._changes = np.full(self._catalogue.labels.max() + 1, math.inf)
        """For each label, Algorithm 1's Delta at the last rating that included it."""
        self._typical = TypicalValue()

    def values(self) -> Floats:
        return self._means

    def covariances(self, table: Integers) -> Floats:
        return np.asarray(self._variances[table][:, :, None] * np.eye(table.shape[1]))

    def satisfied(self, slots: list[Integers], varied: bool) -> bool:
        labels = self._catalogue.labels[np.concatenate(slots)]
        return bool(self._changes[labels].max() <= self.options.epsilon)

    def explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        """Algorithm 2."""
        if self.options.sampling == "sequence":
            return self._draw_every_sequence(slots, varied)
        noise = self.rng.standard_normal(len(self._means))
        return self._highest(slots, self._means + np.sqrt(self._variances) * noise, varied)

    def _draw_every_sequence(self, slots: list[Integers], varied: bool) -> list[int]:
        """Algorithm 2 as printed: a fresh sample for every possible sequence, and the highest."""
        sizes = [len(slot) for slot in slots]
        if math.prod(sizes) > MOST_SEQUENCES:
            raise InputError(
                f'sampling="sequence" would list over {MOST_SEQUENCES:,} sequences; use "pair"'
            )
        freshness = self._freshness()
        means = _over_sequences(slots, self._means * freshness)
        deviations = np.sqrt(_over_sequences(slots, self._variances * freshness**2))
        # A sum of independent normal draws is one normal draw.
        draws = means + deviations * self.rng.standard_normal(len(means))
        if varied:
            repeats = _repeats([self._catalogue.motions[slot] for slot in slots])
            draws[repeats > repeats.min()] = -math.inf
        winner, chosen = int(draws.argmax()), []
        for slot in reversed(slots):
            winner, place = divmod(winner, len(slot))
            chosen.append(int(slot[place]))
        return chosen[::-1]

    def learn_run_off(self, run_off: RatedRunOff) -> None:
        """Not in the paper: the same filter, on the difference between the two values."""
        self._typical.count(run_off)
        (lead, doubt), unit = run_off.lead(), float(self._typical)
        model = self.degradation**run_off.viewings * np.array([1.0, -1.0])
        self._filter(run_off.pairs, model, lead * unit, doubt * unit**2)

    def _filter(self, pairs: Integers, model: Floats, measured: float, noise: float) -> None:
        """One Kalman step, after which the covariances between pairs are dropped.

        Args:
            pairs: The pairs that the measurement involves, each once.
            model: How much of each pair's value it holds (the paper's H).
            measured: The measurement, in rating units.
            noise: Its variance (the paper's R).
        """
        means, variances = self._means[pairs], self._variances[pairs]
        gain = variances * model / (model**2 @ variances + noise or math.inf)
        self._means[pairs] = means + gain * (measured - model @ means)
        self._variances[pairs] = np.maximum(1 - gain * model, 0) * variances

    def learn(self, rated: RatedSequence) -> None:
        """Algorithm 3, on the pairs that were played: the others do not change."""
        self._typical.count(rated)
        pairs, first, places = np.unique(rated.pairs, return_index=True, return_inverse=True)
        model = np.bincount(places, self.degradation**rated.viewings).astype(float)
        before = self.degradation ** rated.viewings[first]
        after = before * self.degradation ** np.bincount(places)
        means, variances = self._means[pairs], self._variances[pairs]

        noise = self.options.noise_variance
        self._filter(pairs, model, rated.value, NOISE_VARIANCE if noise is None else noise)

        self._changes[self._catalogue.labels[pairs]] = max(
            np.abs(after * self._means[pairs] - before * means).max(),
            np.abs(after**2 * self._variances[pairs] - before**2 * variances).max(),
        )


def _over_sequences(slots: list[Integers], values: Floats) -> Floats:
    """The sum of `values` for every sequence, with the last slot changing fastest."""
    return reduce(lambda sums, slot: np.add.outer(sums, values[slot]).ravel(), slots, np.zeros(1))


def _repeats(motions: list[Integers]) -> Integers:
    """How many neighbours share a motion, for every sequence."""
    counts = np.zeros(len(motions[0]), dtype=np.intp)
    for before, after in pairwise(motions):
        counts = (counts.reshape(-1, len(before), 1) + (before[:, None] == after)).ravel()
    return counts
