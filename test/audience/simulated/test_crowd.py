from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import skew

from pref_learning.audience.simulated.crowd import SimulatedCrowd, crowd_variation, liking, score
from pref_learning.learning import Pair
from pref_learning.settings import Settings

REAL, PAPER = 7.5, 29.0
PAIRS = [Pair("wave", str(number)) for number in range(2000)]


def test_gestures_differ_as_little_as_real_people_find_jokes_to(real_data):
    means = np.loadtxt(real_data / "tastes/jester.csv", delimiter=",", skiprows=1).mean(axis=0)
    likings = np.array([liking(0, pair, REAL) for pair in PAIRS])
    assert (likings.mean(), likings.std()) == pytest.approx((means.mean(), means.std()), abs=0.5)
    assert skew(likings) == pytest.approx(skew(means), abs=0.15)


def test_votes_are_as_divided_as_real_peoples(real_data):
    people = np.loadtxt(real_data / "tastes/jester.csv", delimiter=",", skiprows=1)
    real = (people[:, :, None] > people[:, None, :] + 3).mean(axis=0) * 0.9 + 0.05
    crowd, rng = SimulatedCrowd(0, 0, REAL, headcount=2000), np.random.default_rng(0)
    votes = np.array([crowd.vote(*PAIRS[n : n + 2], rng) for n in range(400)])
    shares = votes[:, 0] / votes.sum(axis=1)
    assert shares.std() == pytest.approx(real.std(), abs=0.02)
    assert shares.mean() < 0.49  # The second has the advantage.


def test_the_stated_variation_between_crowds_is_the_simulated_one():
    rng = np.random.default_rng(0)
    crowds = (SimulatedCrowd(0, number, REAL) for number in range(2000))
    means = np.mean([[crowd.rate((), "", rng) for _ in range(3)] for crowd in crowds], axis=1)
    assert means.std() / means.mean() == pytest.approx(crowd_variation(3), abs=0.03)


def test_a_crowd_is_the_same_whatever_it_saw_before():
    fresh, seasoned = SimulatedCrowd(5, 1, REAL), SimulatedCrowd(5, 1, REAL)
    seasoned.rate(PAIRS[:9], "opening", np.random.default_rng(1))
    ratings = [
        each.rate(PAIRS[5:12], "end", np.random.default_rng(0)) for each in (fresh, seasoned)
    ]
    assert ratings[0] == ratings[1]


@pytest.mark.parametrize("strength", [0.0, 3.0, REAL, 15.0, PAPER])
def test_the_strength_is_the_deviation_between_gestures_and_never_changes_their_order(strength):
    likings = np.array([liking(0, pair, strength) for pair in PAIRS])
    assert likings.std() == pytest.approx(strength, abs=0.5)
    papers = np.array([liking(0, pair, PAPER) for pair in PAIRS])
    assert (np.diff(likings[papers.argsort()]) >= 0).all()


def test_the_papers_crowd_adds_likings_up_with_a_noise_of_ten():
    rng = np.random.default_rng(0)
    ratings = [SimulatedCrowd(0, n, PAPER).rate(PAIRS[:4], "p", rng, longest=5) for n in range(400)]
    total = sum(liking(0, pair, PAPER) for pair in PAIRS[:4])
    assert (5 * np.mean(ratings), 5 * np.std(ratings)) == pytest.approx((total, 10), abs=1.5)


def test_the_papers_crowd_tires_of_what_it_sees():
    crowd, rng = SimulatedCrowd(5, 1, PAPER), np.random.default_rng(0)
    favourite = max(PAIRS[:9], key=lambda pair: liking(5, pair, PAPER))
    responses = [crowd.rate([favourite], "", rng) for _ in range(400)]
    assert np.mean(responses[-50:]) < 0.5 * np.mean(responses[:50])


def test_a_study_meets_real_tastes_unless_a_strength_is_given():
    study = Settings(conditions=("a=mak-plus", "b=random"))
    assert (Settings().simulated_taste_strength, study.simulated_taste_strength) == (PAPER, REAL)
    assert replace(study, taste_strength=0.0).simulated_taste_strength == 0


def test_the_score_is_the_share_of_the_gap_closed_with_each_cue_counting():
    def likes(pair):
        return liking(5, pair, PAPER)

    often, once = (tuple(sorted(slot, key=likes)) for slot in (PAIRS[:3], PAIRS[3:6]))
    slots = {often: 3, once: 1}
    gaps = [likes(slot[2]) - np.mean([likes(pair) for pair in slot]) for slot in slots]
    lost = (likes(once[2]) - likes(once[1])) / (3 * gaps[0] + gaps[1])
    assert score(5, PAPER, slots, [often[2], once[1]]) == pytest.approx(1 - lost)
    assert score(5, PAPER, slots, [often[2], once[2]]) == pytest.approx(1)
    assert score(5, PAPER, slots, [often[0], once[0]]) == 0
