"""What every learner promises about run-offs."""

import math
import pickle

import numpy as np
import pytest

from pref_learning.errors import InputError
from pref_learning.learning import Observation, Pair, RunOffObservation, create_learner
from pref_learning.learning.create import SHIPPED

WAVES = [Pair("wave", name) for name in ("left", "right", "both")]
BIRDS = [Pair("bird", name) for name in ("flap", "glide")]
PAIRS, SLOTS = WAVES + BIRDS, [WAVES, BIRDS, WAVES]
VALUES = dict(zip(PAIRS, (20.0, 50.0, 90.0, 70.0, 30.0), strict=True))

every_learner = pytest.mark.parametrize("name", SHIPPED)
real_learners = pytest.mark.parametrize("name", [name for name in SHIPPED if name != "random"])


def play(learner, rounds, *, claps=True, votes=True):
    rng, log = np.random.default_rng(0), []
    for count in range(rounds):
        learner.new_audience(10)
        rivals = learner.select_run_off(SLOTS)
        if rivals is None:
            break
        values = np.array([VALUES[pair] for pair in rivals])
        chosen = int(rng.binomial(10, values[0] / values.sum()))
        result = {
            "applause": tuple(values * np.exp(rng.normal(0, 0.1, 2))) if claps else None,
            "votes": (chosen, 10 - chosen) if votes else None,
        }
        learner.observe_run_off(*rivals, **result)
        log.append(RunOffObservation(*rivals, **result, audience=str(count), headcount=10))
    return log


@real_learners
@pytest.mark.parametrize(("claps", "votes"), [(True, False), (False, True), (True, True)])
def test_run_offs_alone_find_the_favourites(name, claps, votes):
    learner = create_learner(name, PAIRS)
    play(learner, 30, claps=claps, votes=votes)
    assert learner.best([WAVES, BIRDS]) == (WAVES[2], BIRDS[0])


@real_learners
def test_a_replayed_log_holds_run_offs_among_ratings(name):
    log = play(create_learner(name, PAIRS), 12)
    replayed = create_learner(name, PAIRS)
    replayed.replay([*log[:6], Observation([WAVES[1], BIRDS[1]], 80.0, audience="5"), *log[6:]])
    assert replayed.best([WAVES, BIRDS]) == (WAVES[2], BIRDS[0])
    assert sum(each.viewings for each in replayed.preferences()) == 2 * len(log) + 2


@every_learner
def test_rivals_share_a_label_and_a_slot_and_come_in_either_order(name):
    learner = create_learner(name, PAIRS)
    assert learner.accepts_run_offs
    asked = {learner.select_run_off([[WAVES[0], BIRDS[0], WAVES[2]], BIRDS[1:]]) for _ in range(30)}
    assert asked == {(WAVES[0], WAVES[2]), (WAVES[2], WAVES[0])}
    assert learner.select_run_off([WAVES[:1], [WAVES[1], BIRDS[0]]]) is None
    assert learner.select_run_off([]) is None


@every_learner
@pytest.mark.parametrize(
    ("rivals", "result", "cause"),
    [
        ((WAVES[0], BIRDS[0]), {"votes": (1, 2)}, "two motions of one label"),
        ((WAVES[0], WAVES[0]), {"votes": (1, 2)}, "two motions of one label"),
        ((WAVES[0], Pair("wave", "up")), {"votes": (1, 2)}, "unknown pair"),
        (BIRDS, {"applause": (1.0, math.nan)}, "applause is nan"),
        (BIRDS, {"applause": (1.0, None)}, "applause is None"),
        (BIRDS, {"applause": 4.0}, "two numbers"),
        (BIRDS, {"applause": (1, 2), "votes": (1, 2, 3)}, "two numbers"),
        (BIRDS, {"votes": (-1, 2)}, "votes is -1"),
        (BIRDS, {"votes": (0.5, 2)}, "whole numbers"),
    ],
)
def test_a_bad_run_off_is_named_and_changes_nothing(name, rivals, result, cause):
    learner = create_learner(name, PAIRS)
    before = pickle.dumps(learner)
    with pytest.raises(InputError, match=cause):
        learner.observe_run_off(*rivals, **result)
    assert pickle.dumps(learner) == before


@every_learner
@pytest.mark.parametrize("result", [{}, {"applause": (0, 0)}, {"votes": (0, 0)}])
def test_a_run_off_without_an_answer_is_two_viewings(name, result):
    learner = create_learner(name, PAIRS)
    learner.observe_run_off(*BIRDS, **result)
    assert [(each.mean, each.viewings) for each in learner.preferences()[3:]] == [(0, 1), (0, 1)]


@every_learner
@pytest.mark.parametrize("seed", range(4))
def test_any_mixture_of_ratings_and_run_offs_leaves_a_usable_belief(name, seed):
    rng = np.random.default_rng(seed)
    learner = create_learner(name, PAIRS, degradation=[1.0, 0.9, None, 0.0][seed])
    numbers = [0.0, 0.0, 1e-30, -7.0, 40.0, 50.0, 60.0, 1e30]
    for _ in range(25):
        if rng.random() < 0.3:
            learner.new_audience(int(rng.choice([0, 1, 20, 10**9])))
        if rng.random() < 0.3:
            learner.observe(learner.select(SLOTS), rng.choice(numbers))
        rivals = learner.select_run_off(SLOTS) or BIRDS
        applause, votes = rng.choice(numbers, 2), rng.choice([0, 0, 1, 5, 10**9], 2)
        learner.observe_run_off(*rivals, applause if rng.random() < 0.7 else None, votes)
        found = learner.preferences()
        assert sum(each.best_probability for each in found) == pytest.approx(2)
        assert all(each.low <= each.mean <= each.high < math.inf for each in found)
