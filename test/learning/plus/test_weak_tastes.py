"""How sure `mak-plus` is that gestures matter, above all where they explain little or nothing."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest

from pref_learning.learning import Observation, Pair, create_learner

SLOTS = [[Pair(f"l{i}", f"m{i}_{j}") for j in range(3)] for i in range(12)]
PAIRS = [pair for slot in SLOTS for pair in slot]


@pytest.fixture
def benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3])


@pytest.fixture
def task(real_data, benchmarks):
    from benchmarks.learning import real_tastes

    return real_tastes


def indifferent(seed, crowds, ratings):
    """Crowds of any loudness that do not care which gestures they see."""
    rng = np.random.default_rng(seed)
    for crowd in range(crowds):
        gain = np.exp(rng.normal(0, 0.4))
        for _ in range(ratings):
            played = [SLOTS[label][rng.integers(3)] for label in rng.integers(12, size=6)]
            rating = 55 * gain * np.exp(rng.normal(0, 0.2))
            yield Observation(played, rating, audience=str(crowd))


@pytest.mark.slow
def test_run_offs_close_most_of_the_gap_on_real_tastes_in_twelve_shows(task):
    def gap(seed):
        make = partial(create_learner, "mak-plus", seed=seed)
        return task.real_tastes(np.random.default_rng(seed), make, shows=12)["% of gap after 12"]

    assert np.mean([gap(seed) for seed in range(8)]) > 55  # 70 is usual; ratings alone give 20.


def test_noise_makes_no_sure_favourite_and_no_claim_that_gestures_matter():
    effects = []
    for seed in range(12):
        learner = create_learner("mak-plus", PAIRS)
        learner.replay(indifferent(seed, 30, 5))
        assert max(each.best_probability for each in learner.preferences()) < 0.9
        effects.append(learner.effect_probability())
    assert np.median(effects) < 0.45


@pytest.mark.parametrize(("crowds", "ratings"), [(1, 60), (2, 30), (3, 20), (12, 5)])
def test_strong_tastes_are_not_put_down_to_the_crowds_loudness(crowds, ratings):
    rng = np.random.default_rng(crowds)
    likings = dict(zip(PAIRS, rng.normal(55, 20, len(PAIRS)), strict=True))
    learner = create_learner("mak-plus", PAIRS)
    for gain in np.exp(rng.normal(0, 0.2, crowds)):
        learner.new_audience()
        for _ in range(ratings):
            played = [SLOTS[label][rng.integers(3)] for label in rng.choice(12, 2, replace=False)]
            rating = gain * (np.mean([likings[pair] for pair in played]) + rng.normal(0, 0.5))
            learner.observe(played, rating)

    assert learner.effect_probability() > 0.99
    assert max(each.best_probability for each in learner.preferences()) > 0.99


@pytest.mark.slow
def test_rehearsing_to_indifferent_crowds_makes_no_sure_favourite(task):
    for seed in range(8):
        make, rng = partial(create_learner, "mak-plus", seed=seed), np.random.default_rng(seed)
        found = task.real_tastes(rng, make, run_offs=0, goal="rehearse", effect=False)
        assert found["% of runs with a sure favourite"] == 0


def test_without_evidence_the_odds_that_gestures_matter_stay_even():
    assert create_learner("mak-plus", PAIRS).effect_probability() == pytest.approx(0.5)
    assert create_learner("mak-plus", PAIRS[::3]).effect_probability() == pytest.approx(0.5)
    assert create_learner("mak", PAIRS).effect_probability() is None


def test_one_rating_makes_no_motion_look_like_a_favourite():
    features = {pair.motion: [place % 5, place % 7] for place, pair in enumerate(PAIRS)}
    learner = create_learner("mak-plus", PAIRS, features=features)
    learner.observe([slot[0] for slot in SLOTS], 80.0)
    assert all(0.25 < each.best_probability < 0.42 for each in learner.preferences())


@pytest.mark.parametrize(("seed", "choose_best", "key"), [(22, True, "r"), (48, False, None)])
def test_the_crowds_gains_do_not_run_away(task, seed, choose_best, key):
    """Each applause of a run-off is given as a passage of one motion, eight times over."""
    rng = np.random.default_rng(seed)
    story = task.Story(rng)
    learner = create_learner("mak-plus", story.items, goal="perform")
    for _ in range(16):
        crowd = task.Crowd(rng, story)
        learner.new_audience()
        for place, (slots, appeal) in enumerate(zip(story.passages, story.appeals, strict=True)):
            played = (
                learner.best(slots) if choose_best else [s[rng.integers(len(s))] for s in slots]
            )
            learner.observe(played, crowd.clap(crowd.taste(played) + appeal), passage=place)
        for _ in range(6):
            slot = story.cues[rng.integers(40)]
            rivals = [slot[place] for place in rng.permutation(len(slot))[:2]]
            for pair, applause in zip(rivals, crowd.applause(*rivals), strict=True):
                learner.observe([pair] * 8, applause, passage=key)
    assert 30 < learner.expected_rating(played) < 90
    assert min(each.high - each.low for each in learner.preferences()) > 0.5
    assert not learner.converged(story.cues)


def test_intervals_do_not_collapse_when_each_crowd_rates_once(benchmarks):
    from benchmarks.learning.tasks import museum

    make = partial(create_learner, "mak-plus", seed=24)
    assert museum(np.random.default_rng([24, 1]), make, ratings_a_show=1)["coverage"] > 60


def test_a_passage_that_nobody_applauds_does_not_hide_the_tastes_that_the_others_show():
    rng, log = np.random.default_rng(0), []
    for crowd in range(40):
        gain = np.exp(rng.normal(0, 0.4))
        for passage in range(5):
            places = rng.integers(3, size=3)
            liking = 40 + 15 * places.mean() if passage else 1
            played = [slot[place] for slot, place in zip(SLOTS, places, strict=False)]
            rating = gain * liking * np.exp(rng.normal(0, 0.1))
            log.append(Observation(played, rating, passage=passage, audience=str(crowd)))
    learner = create_learner("mak-plus", PAIRS)
    learner.replay(log)
    assert np.mean([each.mean for each in learner.preferences()[2:9:3]]) > 2.5  # Truly 5.
