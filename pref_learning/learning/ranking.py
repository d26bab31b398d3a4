"""Where each pair stands among the motions of its label, under a normal belief."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.catalogue import Catalogue

INTERVAL_DEVIATIONS = 1.6449
"""A normal value lies within this many deviations of its mean 90% of the time."""
DRAWS = 1024
"""The Monte Carlo samples behind a chance of being best, which give it to about one point."""


@dataclass(frozen=True)
class Estimates:
    """A normal belief about the pairs' values."""

    values: Floats
    covariances: Callable[[Integers], Floats | None]
    """From a table of pairs to the covariance matrix of each row. None if no doubt is kept."""

    def of(self, pairs: Integers) -> "Estimates":
        """The belief about only these pairs, numbered afresh from 0."""
        return Estimates(self.values[pairs], lambda table: self.covariances(pairs[table]))


def rank_within_labels(catalogue: Catalogue, estimates: Estimates) -> tuple[Floats, Floats, Floats]:
    """Each pair's lead over its label's mean, that lead's deviation, and its chance to be best."""
    means = catalogue.centred(estimates.values)
    deviations, chances = np.zeros_like(means), np.zeros_like(means)
    for table in catalogue.label_tables():
        blocks = estimates.covariances(table) if table.shape[1] > 1 else None
        if blocks is None:
            leaders = means[table] == means[table].max(axis=1, keepdims=True)
            chances[table] = leaders / leaders.sum(axis=1, keepdims=True)
            continue
        blocks = centre_covariances(blocks)
        deviations[table] = np.sqrt(np.maximum(np.diagonal(blocks, axis1=1, axis2=2), 0))
        chances[table] = _chances_of_being_best(means[table], blocks)
    return means, deviations, chances


def centre_covariances(blocks: Floats) -> Floats:
    """From each label's covariance matrix of values to that of the leads over the label's mean."""
    blocks = blocks - blocks.mean(axis=1, keepdims=True)
    return np.asarray(blocks - blocks.mean(axis=2, keepdims=True))


def _chances_of_being_best(means: Floats, covariances: Floats) -> Floats:
    """For each row of pairs, the share of samples from the belief in which each pair is highest."""
    labels, size = means.shape
    # Centred covariances are singular, and rounding can leave them slightly indefinite.
    variances, axes = np.linalg.eigh(covariances)
    roots = (axes * np.sqrt(np.maximum(variances, 0))[:, None, :]) @ axes.transpose(0, 2, 1)
    samples = means[:, None, :] + _normal_draws(size) @ roots
    winners = samples.argmax(axis=2) + size * np.arange(labels)[:, None]
    return np.bincount(winners.ravel(), minlength=labels * size).reshape(labels, size) / DRAWS


@lru_cache(maxsize=32)
def _normal_draws(size: int) -> Floats:
    """Always the same antithetic draws, so that a chance moves only when the belief does."""
    half = np.random.default_rng(size).standard_normal((DRAWS // 2, size))
    return np.vstack([half, -half])
