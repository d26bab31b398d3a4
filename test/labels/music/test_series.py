from itertools import pairwise, product

import numpy as np
import pytest

from pref_learning.labels.music.series import best_path, moving_mean


@pytest.mark.parametrize("seed", range(5))
def test_the_best_path_is_the_best_of_all(seed):
    rng = np.random.default_rng(seed)
    scores, costs = rng.normal(size=(6, 3)), rng.uniform(0, 2, (3, 3))

    def total(path):
        return scores[range(6), path].sum() - sum(costs[step] for step in pairwise(path))

    assert tuple(best_path(scores, costs)) == max(product(range(3), repeat=6), key=total)


def test_a_moving_mean_narrows_at_the_ends():
    assert moving_mean(np.array([1.0, 2, 6, 4]), 1) == pytest.approx([1.5, 3, 4, 5])
