"""Cutting a row of things into the best runs."""

from collections.abc import Callable


def best_cuts(count: int, longest: int, cost: Callable[[int, int], float]) -> list[int]:
    """The cuts from 0 to `count` with the least sum of `cost(start, end)` over their runs."""
    best = [(0.0, 0)]
    for end in range(1, count + 1):
        starts = range(max(end - longest, 0), end)
        best.append(min((best[start][0] + cost(start, end), start) for start in starts))
    cuts = [count]
    while cuts[-1]:
        cuts.append(best[cuts[-1]][1])
    return cuts[::-1]
