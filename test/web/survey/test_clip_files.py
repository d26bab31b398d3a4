"""The list of pairs for other survey tools."""

from collections import Counter
from itertools import permutations
from random import Random

from pref_learning.history.records import PlayedPair
from pref_learning.web.survey.clip_files import balanced_lists


def test_the_lists_have_every_pair_once_in_each_order_and_share_the_labels_evenly():
    sizes = {"wave": 6, "bow": 3, "bird": 2, "sad": 7}
    rivals = [[PlayedPair(label, str(n), "") for n in range(size)] for label, size in sizes.items()]
    lists = balanced_lists(rivals, 12, Random(0))
    everything = Counter(pair for motions in rivals for pair in permutations(motions, 2))
    assert Counter(pair for pairs in lists for pair in pairs) == everything
    assert [len(set(map(frozenset, pairs))) for pairs in lists] == [10] * 8
    for pairs, mirrored in zip(lists[::2], lists[1::2], strict=True):
        assert set(pairs) == {(second, first) for first, second in mirrored}
    for label in sizes:
        counts = [sum(first.label == label for first, _ in pairs) for pairs in lists]
        assert max(counts) - min(counts) <= 1
