from collections import Counter

import numpy as np
import pytest

from pref_learning.errors import InputError
from pref_learning.learning import Pair, create_learner

SLOTS = [[Pair(f"l{i}", f"m{i}{j}") for j in range(3)] for i in range(2)]
PAIRS = [pair for slot in SLOTS for pair in slot]


@pytest.mark.parametrize("degradation", [1.0, 0.9999])
def test_it_follows_the_papers_matrices_and_stops_when_they_do(degradation):
    learner = create_learner("mak", PAIRS, noise_variance=100.0, degradation=degradation)
    rng = np.random.default_rng(0)
    hidden = rng.uniform(0, 100, 6)
    means, variances, delta = np.zeros(6), np.full(6, 100.0**2), np.inf
    while delta > 0.1:
        assert not learner.converged(SLOTS)
        sequence = learner.select(SLOTS)
        used = np.array([pair in sequence for pair in PAIRS], dtype=float)
        rating = used @ hidden + rng.normal(0, 10)
        learner.observe(sequence, rating)

        covariance, transition = np.diag(variances), np.diag(np.where(used, degradation, 1))
        gain = covariance @ used / (used @ covariance @ used + 100)
        new_means = transition @ (means + gain * (rating - used @ means))
        covariance = transition @ (np.eye(6) - np.outer(gain, used)) @ covariance @ transition.T
        delta = max(
            np.abs(new_means - means).max(), np.abs(covariance.diagonal() - variances).max()
        )
        means, variances = new_means, covariance.diagonal()
        assert [learner.expected_rating([pair]) for pair in PAIRS] == pytest.approx(means)
    assert learner.converged(SLOTS)


@pytest.mark.parametrize("sampling", ["pair", "sequence"])
def test_it_tries_every_sequence_alike_and_can_choose_among_negative_values(sampling):
    learner = create_learner("mak", PAIRS, sampling=sampling)
    counts = Counter(learner.select(SLOTS) for _ in range(900))
    assert len(counts) == 9
    assert min(counts.values()) > 65
    for pair in PAIRS:
        learner.observe([pair], -100.0 if pair in (SLOTS[0][1], SLOTS[1][2]) else -900.0)
    assert learner.select(SLOTS) == (SLOTS[0][1], SLOTS[1][2])
    first, second = learner.select([SLOTS[0]] * 2, varied=True)
    assert first != second


def test_it_refuses_to_list_the_sequences_of_a_long_passage():
    with pytest.raises(InputError, match='use "pair"'):
        create_learner("mak", PAIRS, sampling="sequence").select(SLOTS * 20)


def test_converging_on_one_label_says_nothing_of_another():
    learner = create_learner("mak", PAIRS)
    for _ in range(60):
        learner.observe([SLOTS[0][0]], 50.0)
    assert learner.converged(SLOTS[:1])
    assert not learner.converged(SLOTS)
