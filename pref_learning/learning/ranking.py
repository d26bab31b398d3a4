"""Where each pair stands among the motions of its label."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.catalogue import Catalogue

INTERVAL_DEVIATIONS = 1.6449
"""A normal value lies within this many deviations of its mean 90% of the time."""
DRAWS = 512

Covariances = Callable[[Integers], Floats | None]
"""From a (labels, size) table of pairs to their (labels, size, size) covariances."""
Chances = Callable[[Integers, Floats, Floats], Floats]
"""From such a table, its means and its covariances to each pair's chance of being best."""


def rank_within_labels(
    catalogue: Catalogue, values: Floats, covariances: Covariances, best_chances: Chances
) -> tuple[Floats, Floats, Floats]:
    """Each pair's lead over its label's mean, that lead's deviation, and its chance to be best."""
    means = catalogue.centred(values)
    deviations, chances = np.zeros_like(means), np.zeros_like(means)
    for table in catalogue.label_tables():
        blocks = covariances(table) if table.shape[1] > 1 else None
        if blocks is None:
            leaders = means[table] == means[table].max(axis=1, keepdims=True)
            chances[table] = leaders / leaders.sum(axis=1, keepdims=True)
            continue
        blocks = blocks - blocks.mean(axis=1, keepdims=True)
        blocks -= blocks.mean(axis=2, keepdims=True)
        deviations[table] = np.sqrt(np.maximum(np.diagonal(blocks, axis1=1, axis2=2), 0))
        chances[table] = best_chances(table, means[table], blocks)
    return means, deviations, chances


def normal_chances(means: Floats, blocks: Floats) -> Floats:
    """Each pair's chance to be the best of its row, under a normal belief."""
    # Centred blocks are singular, and rounding can leave them slightly indefinite.
    variances, axes = np.linalg.eigh(blocks)
    roots = (axes * np.sqrt(np.maximum(variances, 0))[:, None, :]) @ axes.transpose(0, 2, 1)
    return winning_shares(means[:, None, :] + normal_draws(means.shape[1]) @ roots)


def winning_shares(draws: Floats) -> Floats:
    """From (labels, DRAWS, size) values to the share of the draws that each pair wins."""
    labels, _, size = draws.shape
    winners = draws.argmax(axis=2) + size * np.arange(labels)[:, None]
    return np.bincount(winners.ravel(), minlength=labels * size).reshape(labels, size) / DRAWS


@lru_cache(maxsize=32)
def normal_draws(size: int) -> Floats:
    """Always the same draws, so that a chance moves only when the belief does."""
    half = np.random.default_rng(size).standard_normal((DRAWS // 2, size))
    return np.stack([half, -half], axis=1).reshape(DRAWS, size)
