import numpy as np
import pytest

from pref_learning.learning.plus.regret import Regret
from pref_learning.learning.plus.search import Landscape


@pytest.mark.parametrize("degradation", [1.0, 0.7])
@pytest.mark.parametrize("seed", range(5))
def test_the_climb_ends_where_no_single_change_helps(seed, degradation):
    rng = np.random.default_rng(seed)
    values, roots = rng.uniform(0, 5, 6), rng.normal(size=(2, 7, 7))
    forms = roots @ roots.transpose(0, 2, 1)
    slots = [np.arange(3), np.arange(3, 6)] * 3

    def merit(value, quadratics):
        return value + quadratics[0] / (1 + quadratics[1])

    def directly(sequence):
        counts = np.append(np.bincount(sequence, minlength=6), 1)
        seen = [sequence[:place].count(pair) for place, pair in enumerate(sequence)]
        return merit(values[sequence] @ degradation ** np.array(seen), forms @ counts @ counts)

    landscape = Landscape(values, degradation, forms, merit)
    found = landscape.climb(slots, np.array([0, 3] * 3), None).tolist()
    for place, slot in enumerate(slots):
        for pair in slot:
            assert directly([*found[:place], pair, *found[place + 1 :]]) <= directly(found) + 1e-9


def test_expected_regret_agrees_with_sampling_and_urgency_is_its_slope():
    def duel(variance):
        one = np.zeros(1, dtype=np.intp)
        return Regret(one, one, np.array([2.0]), np.sqrt([variance]), np.array([3.0]))

    shortfalls = np.maximum(np.random.default_rng(0).normal(-2, 3, 400_000), 0)
    assert duel(9).expected_regret() == pytest.approx(3 * shortfalls.mean(), rel=0.01)
    slope = (duel(9.001).expected_regret() - duel(8.999).expected_regret()) / 0.002
    assert duel(9).urgencies(caution=1.0) == pytest.approx([slope], rel=1e-5)
