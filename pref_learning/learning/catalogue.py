"""Numbers the pairs that a learner knows, so that arrays can stand for them.

Every list of pairs that a caller gives is turned into numbers here, or refused if it is wrong.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError
from pref_learning.learning.records import Pair, Slots


class Catalogue:
    """Numbers for pairs, and for the labels and motions that they belong to."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self.pairs = tuple(dict.fromkeys(pairs))
        if not self.pairs:
            raise InputError("a learner needs at least one pair")
        self._numbers = {pair: number for number, pair in enumerate(self.pairs)}
        self.labels = number_alike(pair.label for pair in self.pairs)
        self.motions = number_alike(pair.motion for pair in self.pairs)

    def __len__(self) -> int:
        return len(self.pairs)

    def sequence(self, pairs: Sequence[Pair]) -> Integers:
        numbers = self._look_up(pairs)
        if not numbers:
            raise InputError("the sequence is empty; it needs at least one pair")
        return np.array(numbers, dtype=np.intp)

    def rivals(self, first: Pair, second: Pair) -> Integers:
        pairs = self.sequence([first, second])
        if pairs[0] == pairs[1] or self.labels[pairs[0]] != self.labels[pairs[1]]:
            raise InputError(f"a run-off needs two motions of one label, not {first} and {second}")
        return pairs

    def slots(self, slots: Slots) -> list[Integers]:
        numbered = [list(dict.fromkeys(self._look_up(slot))) for slot in slots]
        if [] in numbered:
            raise InputError(f"slot {numbered.index([])} is empty; it needs at least one pair")
        return [np.array(slot, dtype=np.intp) for slot in numbered]

    def rival_groups(self, slots: Slots) -> list[tuple[Integers, int]]:
        """Each set of pairs that could meet in a run-off, and how many slots it fills.

        Such a set is two or more pairs of one label that share a slot.
        """
        counts: Counter[tuple[int, ...]] = Counter()
        distinct = Counter(tuple(sorted(slot.tolist())) for slot in self.slots(slots))
        for slot, count in distinct.items():
            by_label: dict[int, list[int]] = {}
            for pair in slot:
                by_label.setdefault(self.labels[pair], []).append(pair)
            for group in by_label.values():
                if len(group) > 1:
                    counts[tuple(group)] += count
        return [(np.array(group, dtype=np.intp), count) for group, count in counts.items()]

    def named(self, numbers: Iterable[int]) -> tuple[Pair, ...]:
        return tuple(self.pairs[number] for number in numbers)

    def centred(self, values: Floats) -> Floats:
        """Each pair's value less the mean of its label, which ratings cannot reveal."""
        means = np.bincount(self.labels, values) / np.bincount(self.labels)
        return np.asarray(values - means[self.labels])

    def label_tables(self) -> list[Integers]:
        """One table for each size of label, with a row of pair numbers for each such label."""
        order = np.argsort(self.labels, kind="stable")
        sizes = np.bincount(self.labels)[self.labels[order]]
        return [order[sizes == size].reshape(-1, size) for size in np.unique(sizes)]

    def _look_up(self, pairs: Sequence[Pair]) -> list[int]:
        try:
            return [self._numbers[pair] for pair in pairs]
        except KeyError as error:
            raise InputError(f"unknown pair {error.args[0]!r}; the learner lacks it") from None
        except TypeError:
            raise InputError(f"{pairs!r} is not a list of Pair(label, motion)") from None


def number_alike(keys: Iterable[Hashable]) -> Integers:
    """Give equal keys equal numbers, from 0 in order of appearance."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)
