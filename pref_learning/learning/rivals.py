"""Which run-offs a story allows, and a simple way to choose among them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pref_learning.common.arrays import Integers


def rival_groups(slots: Sequence[Integers], labels: Integers) -> list[tuple[Integers, int]]:
    """Each set of two or more pairs of one label that share a slot, and how many slots it fills."""
    counts: Counter[tuple[int, ...]] = Counter()
    for slot, count in Counter(tuple(sorted(slot.tolist())) for slot in slots).items():
        by_label: dict[int, list[int]] = {}
        for pair in slot:
            by_label.setdefault(labels[pair], []).append(pair)
        for group in by_label.values():
            if len(group) > 1:
                counts[tuple(group)] += count
    return [(np.array(group, dtype=np.intp), count) for group, count in counts.items()]
