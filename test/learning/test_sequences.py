from itertools import pairwise, product

import numpy as np
import pytest

from pref_learning.learning.sequences import best_sequence


@pytest.mark.parametrize("seed", range(25))
def test_a_varied_sequence_is_the_best_of_those_with_fewest_repeats(seed):
    rng = np.random.default_rng(seed)
    values, motions = rng.normal(size=8), rng.integers(3, size=8)
    slots = [rng.choice(8, rng.integers(1, 4), replace=False) for _ in range(5)]

    def standing(sequence):
        repeats = sum(motions[a] == motions[b] for a, b in pairwise(sequence))
        return -repeats, values[list(sequence)].sum()

    best = max(map(standing, product(*slots)))
    assert standing(best_sequence(slots, values, motions)) == pytest.approx(best)
    assert standing(best_sequence(slots, values, motions, degradation=0.9))[0] == best[0]


def test_boredom_within_a_sequence_brings_in_the_runner_up():
    slots, values = [np.arange(2)] * 3, np.array([10.0, 7.0])
    assert best_sequence(slots, values, degradation=0.8) == [0, 0, 1]
