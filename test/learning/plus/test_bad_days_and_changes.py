"""What `mak-plus` makes of a stuck sensor and of a change of taste, and how it reports a belief."""

from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pytest

from pref_learning.learning import Observation, Pair, RunOffObservation, create_learner
from pref_learning.learning.stuck_sensor import stuck_observations

SLOTS = [[Pair(f"l{i}", f"m{i}{j}") for j in range(3)] for i in range(6)]
PAIRS = [pair for slot in SLOTS for pair in slot]
FIRST = {pair: 44.0 + 12 * (place % 3) for place, pair in enumerate(PAIRS)}
REVERSED = {pair: 112 - value for pair, value in FIRST.items()}
FAULTS = {
    "constant": lambda rng: 50.0,
    "nearly constant": lambda rng: rng.normal(50, 1),
    "zero": lambda rng: 0.0,
    "nearly zero": lambda rng: abs(rng.normal(0, 0.1)),
}


def shows(count, seed, likings=FIRST, *, fault=None, run_offs=4, slots=SLOTS):
    """Each crowd rates three passages and judges some random run-offs."""
    rng, log = np.random.default_rng(seed), []
    for show in range(count):
        gain, audience = rng.lognormal(0, 0.4), f"{seed}/{show}"

        def heard(*pairs, gain=gain):
            honest = gain * np.mean([likings[pair] for pair in pairs]) * rng.lognormal(0, 0.2)
            return FAULTS[fault](rng) if fault else honest

        for passage in range(3):
            played = [slot[rng.integers(3)] for slot in slots[passage : passage + 3]]
            log.append(Observation(played, heard(*played), passage=passage, audience=audience))
        for _ in range(run_offs):
            slot = slots[rng.integers(len(slots))]
            first, second = (slot[place] for place in rng.permutation(3)[:2])
            applause = heard(first), heard(second)
            log.append(RunOffObservation(first, second, applause, audience=audience))
    return log


def replayed(log):
    learner = create_learner("mak-plus", PAIRS)
    learner.replay(log)
    return learner


def watched(log):
    learner, audience = create_learner("mak-plus", PAIRS), None
    for item in log:
        if item.audience != audience:
            audience = item.audience
            learner.new_audience()
        if isinstance(item, Observation):
            learner.observe(item.sequence, item.rating, passage=item.passage)
        else:
            learner.observe_run_off(item.first, item.second, item.applause)
    return learner


def means(learner):
    return np.array([each.mean for each in learner.preferences()])


def best(likings, slots=SLOTS):
    return tuple(max(slot, key=likings.get) for slot in slots)


both_ways = pytest.mark.parametrize("learn", [watched, replayed])


@both_ways
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("after", [0, 12])
def test_a_bad_day_leaves_the_belief_as_it_would_have_been(learn, fault, after):
    good = shows(24, seed=1)
    spoiled = learn(good[: 7 * after] + shows(10, seed=2, fault=fault) + good[7 * after :])
    clean = means(replayed(good))
    assert means(spoiled) == pytest.approx(clean, abs=0.15 * clean.max())
    assert not spoiled.taste_changes()


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("run_offs", [0, 4])
def test_the_stuck_stretch_is_named_to_within_a_show(fault, run_offs):
    before, after = (shows(8, seed, run_offs=run_offs) for seed in (1, 3))
    bad = shows(10, seed=2, fault=fault, run_offs=run_offs)
    heard = [n for n, item in enumerate(bad) if any(getattr(item, "applause", [1]))]
    found = stuck_observations(before + bad + after)
    assert found >= {len(before) + n for n in heard}
    assert len(found) <= len(heard) + 3 + run_offs


def test_honest_applause_is_never_called_stuck():
    assert not stuck_observations(shows(300, seed=4))
    steady = [Observation(PAIRS[:2], 80.0, passage="only")] * 50
    assert not stuck_observations(steady)  # The same gestures may well earn the same rating.


def test_votes_still_count_while_the_microphone_is_stuck():
    def votes(item):
        lead = round(FIRST[item.first] - FIRST[item.second])
        return 50 + lead, 50 - lead

    log = [
        replace(item, votes=votes(item)) if isinstance(item, RunOffObservation) else item
        for item in shows(12, seed=2, fault="constant")
    ]
    assert replayed(log).best(SLOTS) == best(FIRST)


@both_ways
def test_a_change_of_taste_is_dated_and_followed(learn):
    learner = learn(shows(50, seed=1) + shows(25, seed=2, likings=REVERSED))
    assert len(set(learner.best(SLOTS)) & set(best(REVERSED))) >= 5
    (audience,) = learner.taste_changes()
    assert abs(audience - 51) <= 4


def test_a_change_long_ago_is_found_again_from_the_log():
    log = shows(150, seed=1) + shows(60, seed=2, likings=REVERSED) + shows(40, seed=3)
    learner = replayed(log)
    assert abs(learner.taste_changes()[-1] - 211) <= 4
    assert learner.best(SLOTS) == best(FIRST)


def test_a_label_that_has_not_been_played_since_a_change_keeps_its_favourite():
    learner = replayed(shows(60, seed=1) + shows(30, seed=2, likings=REVERSED, slots=SLOTS[:5]))
    assert learner.taste_changes()
    assert learner.best(SLOTS) == best(REVERSED, SLOTS[:5]) + best(FIRST, SLOTS[5:])


def test_steady_tastes_are_not_taken_for_a_change():
    assert not any(replayed(shows(80, seed)).taste_changes() for seed in range(8))


@pytest.mark.parametrize("strength", [0.0, 0.3, 1.0])
def test_intervals_and_chances_of_being_best_agree(strength):
    likings = {pair: 56 + strength * (value - 56) for pair, value in FIRST.items()}
    for seed in range(10):
        for each in replayed(shows(10, seed, likings, run_offs=seed % 4)).preferences():
            # To be the best, a motion must at least be above its label's average.
            deviation = (each.high - each.mean) / 1.6449
            above_average = NormalDist(each.mean, deviation).cdf(0)
            assert each.best_probability <= 1 - above_average + 0.03
