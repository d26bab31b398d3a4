import numpy as np
import pytest
from scipy.stats import skew

from pref_learning.audience.simulated.visitors import Visitors, crowd_variation, liking
from pref_learning.learning import Pair

PAIRS = [Pair("wave", str(number)) for number in range(2000)]


def test_gestures_differ_as_little_as_real_people_find_jokes_to(real_data):
    means = np.loadtxt(real_data / "tastes/jester.csv", delimiter=",", skiprows=1).mean(axis=0)
    likings = np.array([liking(0, pair) for pair in PAIRS])
    assert (likings.mean(), likings.std()) == pytest.approx((means.mean(), means.std()), abs=0.5)
    assert skew(likings) == pytest.approx(skew(means), abs=0.15)


def test_votes_are_as_divided_as_real_peoples(real_data):
    people = np.loadtxt(real_data / "tastes/jester.csv", delimiter=",", skiprows=1)
    real = (people[:, :, None] > people[:, None, :] + 3).mean(axis=0) * 0.9 + 0.05
    crowd, rng = Visitors(0, 0, headcount=2000), np.random.default_rng(0)
    votes = np.array([crowd.vote(*PAIRS[n : n + 2], rng) for n in range(400)])
    shares = votes[:, 0] / votes.sum(axis=1)
    assert shares.std() == pytest.approx(real.std(), abs=0.02)
    assert shares.mean() < 0.49  # The second has the advantage.


def test_the_stated_variation_between_crowds_is_the_simulated_one():
    rng = np.random.default_rng(0)
    crowds = (Visitors(0, number) for number in range(2000))
    means = np.mean([[crowd.rate((), "", rng) for _ in range(3)] for crowd in crowds], axis=1)
    assert means.std() / means.mean() == pytest.approx(crowd_variation(3), abs=0.03)


def test_a_crowd_is_the_same_whatever_it_saw_before():
    fresh, seasoned = Visitors(5, 1), Visitors(5, 1)
    seasoned.rate(PAIRS[:9], "opening", np.random.default_rng(1))
    ratings = [
        each.rate(PAIRS[5:12], "end", np.random.default_rng(0)) for each in (fresh, seasoned)
    ]
    assert ratings[0] == ratings[1]
