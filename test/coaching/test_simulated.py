import numpy as np
import pytest

from pref_learning.coaching.lesson import LEVELS
from pref_learning.coaching.simulated import SimulatedCoach, draw_random_coach, model_coach


@pytest.mark.parametrize(
    ("slips", "expected"), [(0.0, [0.1998, 0.3150, 0.4852]), (0.3, [0.2398, 0.3205, 0.4397])]
)
def test_answers_come_as_often_as_the_model_says(slips, expected):
    coach = model_coach(np.array([2]), 5, 0.8, 0.5, 1.0).slipping(slips)
    answers = [coach.feedback(0, 3, luck) for luck in np.linspace(0, 1, 5000)]
    assert [answers.count(f) / 5000 for f in (-1, 0, 1)] == pytest.approx(expected, abs=1e-3)


def test_a_random_coach_keeps_the_papers_one_rule():
    coach = draw_random_coach(200, 6, np.random.default_rng(0))
    favourite = (range(200), coach.preferred)
    assert (coach.good[favourite] > np.sort(coach.good)[:, -2]).all()
    assert (coach.bad[favourite] < np.sort(coach.bad)[:, 1]).all()
    assert (coach.good + coach.bad <= 1).all()


def test_a_coaches_taste_depends_only_on_the_seed_and_the_label():
    labels = [f"label {number}" for number in range(60)]
    taste = [SimulatedCoach("tempo", 1).preferred(label) for label in labels]
    busy = SimulatedCoach("tempo", 1)
    busy.feedback("other", 1.0)
    assert [busy.preferred(label) for label in reversed(labels)] == taste[::-1]
    assert [SimulatedCoach("tempo", 2).preferred(label) for label in labels] != taste
    assert set(taste) == set(LEVELS["tempo"])


def test_a_coach_praises_the_favourite_most():
    coach = SimulatedCoach("size", 3)
    praise = {v: sum(coach.feedback("wave", v) for _ in range(200)) for v in LEVELS["size"]}
    assert max(praise, key=praise.get) == coach.preferred("wave")
