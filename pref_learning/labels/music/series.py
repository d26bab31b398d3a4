"""Operations on values that follow one another in time: means, and two dynamic programs."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats, Integers, Samples


def moving_mean(values: Floats, reach: int) -> Floats:
    """The mean of the values within `reach` places of each."""
    sums = np.concatenate([[0], np.cumsum(values)])
    places = np.arange(len(values))
    low, high = np.maximum(places - reach, 0), np.minimum(places + reach + 1, len(values))
    means: Floats = (sums[high] - sums[low]) / (high - low)
    return means


def means_between(rows: Floats | Samples, rate: float, times: ArrayLike) -> Floats:
    """The mean row between each time and the next, where `rows` come `rate` times a second."""
    edges = np.minimum(np.rint(np.asarray(times) * rate).astype(np.intp), len(rows) - 1)
    spans = zip(edges[:-1], np.maximum(edges[1:], edges[:-1] + 1), strict=True)
    return np.array([rows[start:end].mean(axis=0) for start, end in spans], np.float64)


def best_path(scores: Floats, costs: Floats) -> Integers:
    """The Viterbi algorithm: the sequence of states with the best total score.

    Args:
        scores: Steps x states. What being in each state at each step earns.
        costs: States x states. What going from the row's state to the column's costs.
    """
    origins = np.zeros(scores.shape, np.intp)
    totals = scores[0]
    for step in range(1, len(scores)):
        arrivals = totals[:, None] - costs
        origins[step] = arrivals.argmax(axis=0)
        totals = arrivals.max(axis=0) + scores[step]
    path = np.full(len(scores), totals.argmax())
    for step in range(len(scores) - 1, 0, -1):
        path[step - 1] = origins[step, path[step]]
    return path


def best_cuts(count: int, longest: int, cost: Callable[[int, int], float]) -> list[int]:
    """Cut a row of `count` things into runs so that the sum of their costs is least.

    This is optimal segmentation by dynamic programming.

    Args:
        longest: The most things in one run.
        cost: Takes a run's start and end, and gives its cost.

    Returns:
        The cuts in order, from 0 to `count`.
    """
    best = [(0.0, 0)]
    for end in range(1, count + 1):
        starts = range(max(end - longest, 0), end)
        best.append(min((best[start][0] + cost(start, end), start) for start in starts))
    cuts = [count]
    while cuts[-1]:
        cuts.append(best[cuts[-1]][1])
    return cuts[::-1]
