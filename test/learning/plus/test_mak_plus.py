import pickle

import numpy as np
import pytest

from pref_learning.learning import Observation, Pair, create_learner

SLOTS = [[Pair(f"l{i}", f"m{i}{j}") for j in range(4)] for i in range(3)]
PAIRS = [pair for slot in SLOTS for pair in slot]
VALUES = {pair: 20.0 + 20 * (place % 4) for place, pair in enumerate(PAIRS)}
BEST = tuple(slot[-1] for slot in SLOTS)


def worth(sequence):
    return sum(VALUES[pair] for pair in sequence)


def at_random(rng, slots=SLOTS):
    return [slot[rng.integers(len(slot))] for slot in slots]


def random_log(count, *, seed=0, noise=5.0, gain=1.0, **details):
    rng = np.random.default_rng(seed)
    sequences = [at_random(rng) for _ in range(count)]
    return [
        Observation(played, gain * (worth(played) + noise * rng.standard_normal()), **details)
        for played in sequences
    ]


def watch(log, **options):
    """A learner that took in the log one rating at a time."""
    learner, audience = create_learner("mak-plus", PAIRS, **options), None
    for item in log:
        if item.audience != audience:
            audience = item.audience
            learner.new_audience(item.headcount)
        learner.observe(item.sequence, item.rating, variance=item.variance, passage=item.passage)
    return learner


def replayed(log, **options):
    learner = create_learner("mak-plus", PAIRS, **options)
    learner.replay(log)
    return learner


def means(learner):
    return np.array([item.mean for item in learner.preferences()])


def error(learner):
    """The worst estimate's distance from the truth, once the scales are matched."""
    truth, estimates = np.array([VALUES[pair] - 50 for pair in PAIRS]), means(learner)
    return np.abs(estimates * np.std(truth) / np.std(estimates) - truth).max()


both_ways = pytest.mark.parametrize("learn", [watch, replayed])


@pytest.mark.parametrize("goal", ["perform", "rehearse"])
@pytest.mark.parametrize("guess", [None, 1e-3, 25.0, 1e6])
def test_it_stops_soon_on_the_best_whatever_the_first_guess(goal, guess):
    rng = np.random.default_rng(1)
    learner = create_learner("mak-plus", PAIRS, goal=goal, noise_variance=guess)
    for _ in range(50):
        sequence = learner.select(SLOTS)
        learner.observe(sequence, worth(sequence) + 5 * rng.standard_normal())
    assert learner.best(SLOTS) == BEST
    assert goal == "perform" or learner.converged(SLOTS)


@pytest.mark.parametrize("scale", [1e-9, 1e9])
def test_the_scale_of_ratings_does_not_matter(scale):
    scaled = watch(random_log(40, gain=scale))
    assert means(scaled) / scale == pytest.approx(means(watch(random_log(40))), abs=0.01)


@pytest.mark.parametrize("offset", [-150.0, -1e3, 1e6])
def test_an_offset_does_not_matter(offset):
    log = [Observation(item.sequence, item.rating + offset) for item in random_log(60)]
    assert error(watch(log)) < 4


@both_ways
@pytest.mark.parametrize("place", [0, 1, 30, 59])
@pytest.mark.parametrize("rating", [0.0, 900.0, -1e30])
def test_one_wild_rating_changes_little(learn, place, rating):
    log = random_log(60)
    clean = means(learn(log))
    log[place] = Observation(log[place].sequence, rating)
    assert means(learn(log)) == pytest.approx(clean, abs=1.5)


@both_ways
@pytest.mark.parametrize("gain", [0.05, 0.4, 3.0, 20.0])
@pytest.mark.parametrize("count", [1, 30])
def test_a_louder_or_quieter_crowd_does_no_harm(learn, gain, count):
    log = random_log(40) + random_log(count, seed=1, gain=gain, audience="next")
    assert error(learn(log)) < 4.5


@both_ways
@pytest.mark.parametrize("gain", [0.05, 20.0])
def test_a_very_different_crowd_is_still_learned_from(learn, gain):
    log = random_log(6) + random_log(60, seed=1, gain=gain, audience="next")
    assert error(learn(log)) < 4


@both_ways
@pytest.mark.parametrize("power", [0.5, 1.0])
def test_a_headcount_helps_with_crowds_that_rate_once(learn, power):
    sizes = np.random.default_rng(2).integers(3, 60, 80).tolist()

    def log(counted):
        return [
            Observation(
                item.sequence,
                item.rating * size**power,
                audience=str(place),
                headcount=size if counted else None,
            )
            for place, (item, size) in enumerate(zip(random_log(80), sizes, strict=True))
        ]

    assert error(learn(log(counted=True))) < min(7, error(learn(log(counted=False))) / 2)


@both_ways
@pytest.mark.parametrize("count", [80, 600])
def test_a_popular_passage_lends_no_credit_to_its_gestures(learn, count):
    rng = np.random.default_rng(3)
    log = []
    for place in range(count):
        sequence, popular = at_random(rng), place % 2
        if popular and rng.random() < 0.8:
            sequence[0] = SLOTS[0][0]
        rating = worth(sequence) + 150 * popular + 5 * rng.standard_normal()
        log.append(Observation(sequence, rating, passage=str(popular)))
    assert error(learn(log)) < 4


@both_ways
def test_a_stated_variance_discounts_its_rating(learn):
    precise = random_log(30, noise=1.0, variance=1.0)
    vague = random_log(60, seed=1, noise=40.0, variance=1600.0)
    assert error(learn(vague[:30] + precise + vague[30:])) < 1.5


@both_ways
@pytest.mark.parametrize("degradation", [0.8, 0.95, 1.0])
def test_boredom_is_learned_when_asked(learn, degradation):
    rng, log = np.random.default_rng(4), []
    for audience in "ab":
        values = dict(VALUES)
        for _ in range(40):
            sequence = at_random(rng)
            rating = sum(values[pair] for pair in sequence) + 3 * rng.standard_normal()
            values |= {pair: degradation * values[pair] for pair in sequence}
            log.append(Observation(sequence, rating, audience=audience))
    learner = learn(log, degradation=None)
    assert learner.degradation == pytest.approx(degradation, abs=0.01)
    assert error(learner) < 5


@both_ways
@pytest.mark.parametrize("power", [0, 1])
def test_ratings_may_be_the_sum_or_the_mean(learn, power):
    rng, log = np.random.default_rng(5), []
    for _ in range(80):
        sequence = at_random(rng, [SLOTS[i] for i in rng.integers(3, size=rng.integers(1, 41))])
        rating = worth(sequence) / len(sequence) ** power
        log.append(Observation(sequence, rating + rng.standard_normal()))
    assert error(learn(log)) < 3


def test_what_is_learned_reaches_the_same_motion_and_similar_ones():
    sizes = {f"m{size}": [float(size), 7.0] for size in range(8)}
    seen = [Pair("wave", f"m{size}") for size in range(1, 7)]
    same = [Pair("bird", "m1"), Pair("bird", "m6")]
    similar = [Pair("sun", "m0"), Pair("sun", "m7")]
    for features, unseen in ((None, same), (sizes, similar)):
        learner = create_learner("mak-plus", seen + same + similar, features=features)
        for pair in seen * 3:
            learner.observe([pair], 10.0 * sizes[pair.motion][0])
        chances = {item.pair: item.best_probability for item in learner.preferences()}
        assert chances[unseen[1]] > 0.7


@both_ways
def test_silence_is_no_reason_to_stop_and_does_no_lasting_harm(learn):
    silence = [Observation(item.sequence, 0.0) for item in random_log(300)]
    assert not learn(silence).converged(SLOTS)
    assert learn(silence + random_log(500, audience="next")).best(SLOTS) == BEST


@both_ways
def test_ratings_that_are_mostly_zero_still_teach(learn):
    log = [
        Observation(item.sequence, max(item.rating - 165, 0.0)) for item in random_log(150, seed=6)
    ]
    assert learn(log).best(SLOTS) == BEST


def test_replay_agrees_with_watching_once_old_rows_are_summarised():
    log = [
        item
        for crowd, gain in enumerate([1.0, 1.4, 0.7, 1.1, 0.9])
        for item in random_log(100, seed=crowd, gain=gain, audience=str(crowd), passage="p")
    ]
    first, second = means(replayed(log)), means(watch(log))
    assert np.std(first) == pytest.approx(np.std(second), rel=0.05)  # The typical crowd's gain.
    assert first / np.std(first) == pytest.approx(second / np.std(second), abs=0.01)


def test_a_long_life_keeps_learning_in_little_memory():
    def lived(count):
        return replayed(
            Observation(item.sequence, item.rating, passage=place, audience=str(place // 3))
            for place, item in enumerate(random_log(count))
        )

    young, old = lived(900), lived(2400)
    assert len(pickle.dumps(old)) - len(pickle.dumps(young)) < 200 * (2400 - 900)
    widths = [learner.preferences()[0].high - means(learner)[0] for learner in (young, old)]
    assert 0 < widths[1] < 0.7 * widths[0]
    assert error(old) < 1


def test_intervals_cover_about_nine_tenths_of_the_truth():
    hits = []
    for seed in range(60):
        rng = np.random.default_rng(seed)
        values = 50 + 25 * rng.standard_normal((3, 4))
        hidden = dict(zip(PAIRS, values.ravel(), strict=True))
        sequences = [at_random(rng) for _ in range(30)]
        learner = replayed(
            Observation(played, sum(map(hidden.get, played)) + 10 * rng.standard_normal())
            for played in sequences
        )
        truths = (values - values.mean(axis=1, keepdims=True)).ravel()
        hits += [
            item.low < truth < item.high
            for item, truth in zip(learner.preferences(), truths, strict=True)
        ]
    assert 0.85 < np.mean(hits) < 0.95


def test_the_forecast_falls_as_ratings_come():
    log = random_log(200, noise=15.0)
    assert create_learner("mak-plus", PAIRS).ratings_needed(SLOTS) is None
    early, late = (replayed(log[:count]).ratings_needed(SLOTS) for count in (10, 200))
    assert early > 20 > late


@pytest.mark.parametrize(("labels", "motions"), [(2, 300), (40, 10), (200, 2)])
def test_large_libraries_and_long_passages_are_explored(labels, motions):
    slots = [[Pair(f"l{i}", f"m{i}_{j}") for j in range(motions)] for i in range(labels)]
    learner = create_learner("mak-plus", [pair for slot in slots for pair in slot])
    played = set()
    for count in range(8):
        played.add(sequence := learner.select(slots))
        learner.observe(sequence, 100.0 + count % 3)
        assert all(pair in slot for pair, slot in zip(sequence, slots, strict=True))
    assert len(played) == 8


def test_a_log_that_mostly_repeats_the_favourite_still_teaches_the_rest():
    rng = np.random.default_rng(7)
    repeats = [Observation(BEST, worth(BEST) + rng.normal(0, 0.5)) for _ in range(200)]
    assert error(replayed(random_log(20, noise=0.5) + repeats)) < 2


def test_later_ratings_overturn_a_wild_one_that_was_believed():
    star = SLOTS[0][-1]
    log = [item for item in random_log(80, noise=2.0) if star not in item.sequence]
    log.append(Observation(BEST, worth(BEST) - 60))
    assert watch(log).best(SLOTS) != BEST
    honest = [item for item in random_log(40, seed=1, noise=2.0) if star in item.sequence]
    assert watch(log + honest[:4]).best(SLOTS) == BEST
