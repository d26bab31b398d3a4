"""What every learner promises."""

import math
import pickle
from itertools import pairwise

import numpy as np
import pytest

from pref_learning.errors import InputError
from pref_learning.learning import Observation, Pair, create_learner
from pref_learning.learning.create import SHIPPED

WAVES = [Pair("wave", name) for name in ("left", "right", "both")]
BIRDS = [Pair("bird", name) for name in ("flap", "both")]
PAIRS, SLOTS = WAVES + BIRDS, [WAVES, BIRDS]
VALUES = dict(zip(PAIRS, (20.0, 50.0, 90.0, 70.0, 30.0), strict=True))

every_learner = pytest.mark.parametrize("name", SHIPPED)
real_learners = pytest.mark.parametrize("name", [name for name in SHIPPED if name != "random"])


def play(learner, count, *, ask=False):
    rng, log = np.random.default_rng(0), []
    for _ in range(count):
        sequence = learner.select(SLOTS)
        log.append(Observation(sequence, sum(map(VALUES.get, sequence)) + rng.normal(0, 3)))
        learner.observe(sequence, log[-1].rating)
        if ask:
            learner.preferences(), learner.best(SLOTS), learner.expected_rating(sequence)
            learner.converged([WAVES]), learner.ratings_needed([BIRDS, BIRDS])
    return log


@real_learners
def test_it_converges_on_the_best_and_then_plays_it(name):
    learner = create_learner(name, PAIRS, noise_variance=9.0)
    assert not learner.converged(SLOTS)
    play(learner, 120)
    assert learner.converged(SLOTS)
    assert learner.ratings_needed(SLOTS) == 0
    assert learner.select(SLOTS) == learner.best(SLOTS) == (WAVES[2], BIRDS[0])
    assert learner.expected_rating(learner.best(SLOTS)) == pytest.approx(160, abs=2)


@every_learner
def test_the_seed_fixes_the_choices_and_asking_does_not_change_them(name):
    def choices(seed, ask):
        return play(create_learner(name, PAIRS, seed=seed), 15, ask=ask)

    assert choices(1, ask=True) == choices(1, ask=False) != choices(2, ask=False)


@every_learner
@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda learner: learner.observe(WAVES, math.nan), "rating is nan"),
        (lambda learner: learner.observe(WAVES, -math.inf), "rating is -inf"),
        (lambda learner: learner.observe(WAVES, "7"), "rating is '7'"),
        (lambda learner: learner.observe(WAVES, 1.0, variance=-1.0), "variance is -1"),
        (lambda learner: learner.observe(WAVES, 1.0, passage=[]), "passage is"),
        (lambda learner: learner.observe([*WAVES, Pair("wave", "up")], 1.0), "unknown pair.*up"),
        (lambda learner: learner.observe([], 1.0), "sequence is empty"),
        (lambda learner: learner.select([WAVES, []]), "slot 1 is empty"),
        (lambda learner: learner.best([[Pair("sun", "up")]]), "unknown pair.*sun"),
        (lambda learner: learner.converged([[]]), "slot 0 is empty"),
        (lambda learner: learner.new_audience(-3), "headcount is -3"),
        (lambda learner: setattr(learner, "goal", "win"), "perform, rehearse"),
        (
            lambda learner: learner.replay([Observation(WAVES, 1.0), Observation(WAVES, math.nan)]),
            "rating is nan",
        ),
    ],
)
def test_bad_input_is_named_and_changes_nothing(name, call, cause):
    learner = create_learner(name, PAIRS)
    play(learner, 2)
    before = pickle.dumps(learner)
    with pytest.raises(InputError, match=cause):
        call(learner)
    assert pickle.dumps(learner) == before


@pytest.mark.parametrize(
    ("name", "pairs", "options", "cause"),
    [
        ("best", PAIRS, {}, "mak-plus, mak, least-squares, random"),
        ("mak", [], {}, "at least one pair"),
        ("mak", PAIRS, {"degradation": 1.5}, "degradation"),
        ("mak", PAIRS, {"noise_variance": math.nan}, "noise_variance"),
        ("mak", PAIRS, {"sampling": "all"}, "pair, sequence"),
        ("mak-plus", PAIRS, {"features": {"left": [1], "both": [1, 2]}}, "1 to 2 features"),
        ("mak-plus", PAIRS, {"features": {"left": [math.inf]}}, "feature of 'left'"),
    ],
)
def test_bad_options_are_named(name, pairs, options, cause):
    with pytest.raises(InputError, match=cause):
        create_learner(name, pairs, **options)


@every_learner
def test_max_ratings_ends_the_asking_but_not_the_learning(name):
    learner = create_learner(name, PAIRS, max_ratings=2)
    learner.observe([WAVES[0]], None)
    learner.observe([WAVES[0]], 20.0)
    assert not learner.converged(SLOTS)
    for pair in WAVES * 5:
        learner.observe([pair], VALUES[pair])
        assert learner.converged(SLOTS)
    assert name == "random" or learner.best([WAVES]) == (WAVES[2],)


@real_learners
def test_viewings_bore_one_audience_only(name):
    learner = create_learner(name, PAIRS, degradation=0.9, noise_variance=1.0)
    for pair in WAVES * 4:
        learner.new_audience()
        learner.observe([pair], VALUES[pair])
    for _ in range(10):
        learner.observe([WAVES[2]], None)
    assert learner.best([WAVES]) == (WAVES[1],)
    assert max(learner.preferences(), key=lambda item: item.mean).viewings == 14
    learner.new_audience()
    assert learner.best([WAVES]) == (WAVES[2],)


@real_learners
def test_replay_gives_the_belief_that_watching_did(name):
    watched, replayed = (create_learner(name, PAIRS, degradation=0.999) for _ in range(2))
    replayed.replay(play(watched, 40))
    for first, second in zip(watched.preferences(), replayed.preferences(), strict=True):
        assert second.mean == pytest.approx(first.mean, abs=0.5 if name == "mak-plus" else 1e-6)
        assert second.viewings == first.viewings
    assert replayed.converged(SLOTS) == watched.converged(SLOTS)


@every_learner
@pytest.mark.parametrize("seed", range(6))
def test_any_show_gives_valid_sequences_and_preferences(name, seed):
    rng = np.random.default_rng(seed)
    labels = [[Pair(f"l{i}", f"m{j}") for j in range(rng.integers(2, 6))] for i in range(4)]
    learner = create_learner(
        name,
        [pair for label in labels for pair in label],
        degradation=[1.0, 0.9, None, 0.0][seed % 4],
        noise_variance=[None, 0.0, 1e4][seed % 3],
        features={f"m{j}": rng.normal(size=3) for j in range(3)},
    )
    for _ in range(20):
        learner.goal, varied = rng.choice(["perform", "rehearse"]), rng.random() < 0.5
        drawn = rng.integers(4, size=rng.choice([1, 3, 40]))
        slots = [labels[label][rng.integers(2) * (not varied) :] for label in drawn]
        for choose in (learner.best, learner.select):
            sequence = choose(slots, varied=varied)
            assert all(pair in slot for pair, slot in zip(sequence, slots, strict=True))
            assert not varied or all(a.motion != b.motion for a, b in pairwise(sequence))
        if rng.random() < 0.3:
            learner.new_audience(rng.integers(50))
        rating = rng.choice([None, 0.0, rng.normal(50, 30), rng.normal(50, 30), 1e5])
        learner.observe(sequence, rating, variance=rng.choice([None, 0.0, 4.0]), passage=drawn[0])
        for label in labels:
            own = [item for item in learner.preferences() if item.pair in label]
            assert sum(item.best_probability for item in own) == pytest.approx(1)
            assert sum(item.mean for item in own) == pytest.approx(0, abs=1e-6)
            assert all(item.low <= item.mean <= item.high for item in own)


@every_learner
def test_slots_without_a_choice_need_no_ratings(name):
    learner = create_learner(name, PAIRS)
    assert learner.select([]) == ()
    assert learner.select([WAVES[:1]], varied=True) == (WAVES[0],)
    assert learner.converged([WAVES[:1], BIRDS[1:]])


def test_the_control_stays_random():
    learner = create_learner("random", PAIRS, max_ratings=1)
    assert len({item.sequence for item in play(learner, 60)[20:]}) == 6


@real_learners
def test_preferences_among_some_pairs_compare_only_those(name):
    learner = create_learner(name, PAIRS, noise_variance=9.0)
    play(learner, 60)
    worse, better = learner.preferences(among=[WAVES[1], WAVES[0]])
    assert (worse.pair, better.pair) == (WAVES[0], WAVES[1])
    assert better.mean == pytest.approx(-worse.mean)
    assert better.best_probability > 0.9
    assert learner.preferences(among=[]) == []
