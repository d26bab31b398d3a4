"""What `mak-plus` makes of run-offs, on audiences written without its code."""

import numpy as np
import pytest

from pref_learning.learning import Observation, Pair, RunOffObservation, create_learner

SLOTS = [[Pair(f"l{i}", f"m{i}{j}") for j in range(3)] for i in range(4)]
PAIRS = [pair for slot in SLOTS for pair in slot]
VALUES = {pair: 40.0 + 15 * (place % 3) for place, pair in enumerate(PAIRS)}
BEST = tuple(slot[-1] for slot in SLOTS)
TRUTH = np.array([VALUES[pair] - 55 for pair in PAIRS])


def shows(count, *, seed=0, ratings=2, claps=True, votes=0, bias=1.0, noise=0.1, scale=None):
    """Crowds that each rate the mean of some sequences, and judge four random run-offs."""
    rng, log = np.random.default_rng(seed), []
    for show in range(count):
        gain, audience = np.exp(rng.normal(0, 0.3)), f"{seed}/{show}"

        def heard(liking, gain=gain):
            value = gain * liking * np.exp(rng.normal(0, noise))
            return scale(value) if scale else value

        for _ in range(ratings):
            played = [slot[rng.integers(3)] for slot in SLOTS]
            rating = heard(np.mean([VALUES[pair] for pair in played]))
            log.append(Observation(played, rating, audience=audience))
        for slot in SLOTS:
            first, second = (slot[place] for place in rng.permutation(3)[:2])
            a, b = VALUES[first], bias * VALUES[second]
            chose = int(np.sum(a - b > rng.normal(0, 30, votes)))
            applause = (heard(a), heard(b)) if claps else None
            log.append(RunOffObservation(first, second, applause, (chose, votes - chose), audience))
    return log


def replayed(log, **options):
    learner = create_learner("mak-plus", PAIRS, **options)
    learner.replay(log)
    return learner


def watched(log, **options):
    learner, audience = create_learner("mak-plus", PAIRS, **options), None
    for item in log:
        if item.audience != audience:
            audience = item.audience
            learner.new_audience(item.headcount)
        if isinstance(item, Observation):
            learner.observe(item.sequence, item.rating)
        else:
            learner.observe_run_off(item.first, item.second, item.applause, item.votes)
    return learner


def means(learner):
    return np.array([each.mean for each in learner.preferences()])


def agreement(learner):
    return np.corrcoef(means(learner), TRUTH)[0, 1]


def width(learner, place=0):
    each = learner.preferences()[place]
    return each.high - each.low


both_ways = pytest.mark.parametrize("learn", [watched, replayed])


@both_ways
@pytest.mark.parametrize("ratings", [0, 2])
@pytest.mark.parametrize(("claps", "votes"), [(True, 0), (False, 12), (True, 12)])
def test_any_mixture_of_feedback_finds_the_favourites(learn, ratings, claps, votes):
    learner = learn(shows(12, ratings=ratings, claps=claps, votes=votes))
    assert learner.best(SLOTS) == BEST
    assert agreement(learner) > 0.94
    assert learner.effect_probability() > 0.99


def test_leads_are_in_the_ratings_units():
    """A rating is the mean of four gestures, so a gesture moves it by a quarter of its liking."""
    assert means(replayed(shows(30))) == pytest.approx(TRUTH / 4, abs=1.0)


@pytest.mark.parametrize("factor", [1e-9, 1e9])
def test_the_scale_of_applause_does_not_matter(factor):
    scaled = watched(shows(6, votes=5, scale=lambda value: factor * value))
    assert means(scaled) / factor == pytest.approx(means(watched(shows(6, votes=5))), abs=0.05)


@pytest.mark.parametrize("offset", [-55.0, -200.0, 1e3, 1e6])
@pytest.mark.parametrize("votes", [0, 12])
def test_a_scale_need_not_start_at_zero(offset, votes):
    learner = replayed(shows(20, votes=votes, scale=lambda value: value + offset))
    assert learner.best(SLOTS) == BEST
    assert agreement(learner) > 0.85


@both_ways
@pytest.mark.parametrize(("claps", "votes"), [(True, 0), (False, 30)])
def test_the_advantage_of_coming_second_is_learned_and_taken_out(learn, claps, votes):
    feedback = {"claps": claps, "votes": votes, "ratings": 0, "bias": 1.5}
    # The worse motion of l0 always comes second, where it beats the better one.
    log = [
        item
        for item in shows(40, **feedback)
        if item.first.label != "l0" or (item.first, item.second) == (SLOTS[0][2], SLOTS[0][1])
    ]
    assert learn(log).best([SLOTS[0][1:]]) == (SLOTS[0][2],)


def test_the_noise_of_applause_is_learned():
    quiet, noisy = (replayed(shows(20, ratings=0, noise=noise)) for noise in (0.03, 0.4))
    assert width(noisy) > 4 * width(quiet)


@pytest.mark.parametrize("result", [{"applause": (60.0, 45.0)}, {"votes": (7, 3)}])
def test_asking_one_crowd_again_is_worth_less_than_asking_another(result):
    def asked(audiences):
        extra = [RunOffObservation(*SLOTS[0][:2], **result, audience=name) for name in audiences]
        others = [item for item in shows(10, ratings=0, votes=8) if item.first.label != "l0"]
        first, second = replayed(others + extra).preferences(among=SLOTS[0][:2])
        assert first.mean > second.mean
        return first.high - first.low

    assert asked("aaaaaaaaaa") > 1.25 * asked("abcdefghij")


@pytest.mark.parametrize("headcount", [3, 15])
def test_one_crowds_claps_and_votes_count_for_less_than_those_of_two_crowds(headcount):
    others = [item for item in shows(30, ratings=0, noise=0.2) if item.first.label != "l0"]

    def doubt(voters):
        log = []
        for show in range(8):
            rivals = SLOTS[0][:2] if show % 2 else SLOTS[0][1::-1]
            claps = RunOffObservation(*rivals, (50.0 + show, 54.0), None, f"a{show}", headcount)
            votes = RunOffObservation(*rivals, None, (1, 2), f"{voters}{show}", headcount)
            log += [claps, votes]
        first, _ = replayed(others + log).preferences(among=SLOTS[0][:2])
        return first.high - first.low

    assert doubt(voters="a") > 1.03 * doubt(voters="b")


def test_a_large_crowd_counts_for_more_than_one_person():
    log = [item for item in shows(10, ratings=0) if item.first.label != "l0"]
    log += [
        RunOffObservation(*SLOTS[0][:2], (65.0, 45.0), audience="hall", headcount=200),
        RunOffObservation(*SLOTS[0][:2], (40.0, 70.0), audience="child", headcount=1),
    ]
    assert replayed(log).best([SLOTS[0][:2]]) == (SLOTS[0][0],)


@both_ways
@pytest.mark.parametrize("applause", [(0.0, 40.0), (70.0, 4e6), (1e-9, 40.0)])
def test_one_missed_or_wild_applause_changes_little(learn, applause):
    log = shows(12)
    wild = RunOffObservation(SLOTS[0][2], SLOTS[0][0], applause, audience=log[-1].audience)
    assert means(learn([*log, wild])) == pytest.approx(means(learn(log)), abs=0.3)


@both_ways
def test_crowds_that_clap_only_for_the_winner_teach_too(learn):
    log = [
        RunOffObservation(
            item.first,
            item.second,
            tuple(value * (value == max(item.applause)) for value in item.applause),
            audience=item.audience,
        )
        if isinstance(item, RunOffObservation)
        else item
        for item in shows(12)
    ]
    assert learn(log).best(SLOTS) == BEST


@pytest.mark.parametrize("count", [10, 60])
def test_a_dead_microphone_does_not_overrule_votes(count):
    assert replayed(shows(count, votes=12, scale=lambda value: 0.0)).best(SLOTS) == BEST


@pytest.mark.parametrize("factor", [1e-3, 1e3])
def test_a_long_run_of_votes_still_counts_when_the_first_ratings_come(factor):
    votes = shows(80, ratings=0, claps=False, votes=12)
    ratings = shows(4, seed=1, claps=False, scale=lambda value: factor * value)
    assert means(replayed(votes + ratings)) / factor == pytest.approx(TRUTH / 4, abs=1.6)


def test_replay_agrees_with_watching_once_old_rows_are_summarised():
    log = shows(22, votes=5)
    first, second = means(replayed(log)), means(watched(log))
    assert np.std(first) == pytest.approx(np.std(second), rel=0.1)  # The typical crowd's gain.
    assert first / np.std(first) == pytest.approx(second / np.std(second), abs=0.04)


def test_run_offs_keep_teaching_after_they_are_summarised():
    young, old = (replayed(shows(count, votes=5)) for count in (60, 220))
    assert width(old) < 0.65 * width(young)


def test_a_label_that_comes_often_is_asked_about_first():
    learner = create_learner("mak-plus", PAIRS)
    assert learner.select_run_off([*SLOTS, SLOTS[2], SLOTS[2]])[0].label == "l2"


def test_the_closest_call_is_asked_about_and_a_settled_story_is_left_alone():
    log = [item for item in shows(25, ratings=0) if SLOTS[1][1] not in (item.first, item.second)]
    assert set(replayed(log).select_run_off(SLOTS)) == set(SLOTS[1][1:])
    assert replayed(shows(60, ratings=0)).select_run_off(SLOTS) is None


def test_a_skipped_round_is_not_offered_again_at_once():
    learner, offered = create_learner("mak-plus", PAIRS), set()
    for _ in range(6):
        rivals = learner.select_run_off([*SLOTS, SLOTS[0]])
        learner.observe_run_off(*rivals)
        offered.add(frozenset(rivals))
    assert len(offered) == 6


def test_rivals_are_found_in_a_label_of_hundreds_of_motions():
    slot = [Pair("dance", f"m{number}") for number in range(300)]
    learner = create_learner("mak-plus", slot)
    for _ in range(10):
        learner.observe_run_off(*learner.select_run_off([slot]), applause=(50.0, 52.0))
    assert sum(each.viewings > 0 for each in learner.preferences()) >= 8
