"""Finds the sequence with the highest total value, by dynamic programming over its slots."""

from collections.abc import Sequence

import numpy as np

from pref_learning.common.arrays import Floats, Integers


def best_sequence(
    slots: Sequence[Integers],
    values: Floats,
    motions: Integers | None = None,
    degradation: float = 1.0,
) -> list[int]:
    """One pair for each slot.

    Args:
        slots: The pairs that may serve each slot.
        values: What each pair is worth at its next viewing.
        motions: Each pair's motion. If given, neighbours differ in motion wherever they can.
        degradation: What a pair keeps of its value when it comes again in this sequence.
    """
    if degradation == 1:
        return best_path(slots, [values[slot] for slot in slots], motions)
    # With boredom a choice lowers later values, so slots are filled greedily, in order. Repeats of
    # a motion come first: of the candidates that lead to the fewest, the most valuable is taken.
    values = values.copy()
    chosen: list[int] = []
    clashes = _clashes_ahead(slots, motions)
    for slot, ahead in zip(slots, clashes, strict=True):
        if motions is not None and chosen:
            ahead = ahead + (motions[slot] == motions[chosen[-1]])
        chosen.append(int(slot[np.lexsort((-values[slot], ahead))[0]]))
        values[chosen[-1]] *= degradation
    return chosen


def best_path(
    slots: Sequence[Integers], scores: Sequence[Floats], motions: Integers | None
) -> list[int]:
    """The highest total of `scores` among sequences with the fewest repeats (Viterbi)."""
    if motions is None or not slots:
        return [int(slot[score.argmax()]) for slot, score in zip(slots, scores, strict=True)]
    # One repeat costs more than all the scores together could make up for.
    penalty = 2 * sum(float(np.ptp(score)) for score in scores) or 1.0
    total = scores[0] - scores[0].max()
    origins = []
    for before, slot, score in zip(slots, slots[1:], scores[1:], strict=False):
        paths = total[:, None] - penalty * (motions[before][:, None] == motions[slot])
        origins.append(paths.argmax(axis=0))
        total = paths.max(axis=0) + (score - score.max())
    places = [int(total.argmax())]
    for origin in reversed(origins):
        places.append(int(origin[places[-1]]))
    return [int(slot[place]) for slot, place in zip(slots, reversed(places), strict=True)]


def _clashes_ahead(slots: Sequence[Integers], motions: Integers | None) -> list[Integers]:
    """For each candidate, the fewest repeats that the rest of the sequence must then have."""
    clashes = [np.zeros(len(slot), dtype=np.intp) for slot in slots]
    if motions is not None:
        for index in reversed(range(len(slots) - 1)):
            same = motions[slots[index]][:, None] == motions[slots[index + 1]]
            clashes[index] = (same + clashes[index + 1]).min(axis=1)
    return clashes
