import numpy as np
import pytest
from scipy.optimize import nnls

from pref_learning.learning import Pair, create_learner

SLOTS = [[Pair(f"l{i}", f"m{i}{j}") for j in range(4)] for i in range(2)]
PAIRS = [pair for slot in SLOTS for pair in slot]


def test_it_covers_every_pair_then_plays_the_fit_of_all_its_rows():
    learner = create_learner("least-squares", PAIRS, degradation=0.95)
    rng = np.random.default_rng(0)
    hidden, viewings, rows, ratings = rng.uniform(0, 100, 8), np.zeros(8), [], []
    for count in range(50):
        sequence = learner.select(SLOTS)
        if count >= len(PAIRS):
            assert viewings.all()
            assert sequence == learner.best(SLOTS)
        used = np.array([pair in sequence for pair in PAIRS])
        rows.append(used * 0.95**viewings)
        ratings.append(rows[-1] @ hidden + rng.normal(0, 10))
        learner.observe(sequence, ratings[-1])
        viewings += used
    learner.new_audience()
    estimates = [learner.expected_rating([pair]) for pair in PAIRS]
    assert estimates == pytest.approx(nnls(np.array(rows), np.array(ratings))[0], abs=1e-6)
