from itertools import combinations

import numpy as np
import pytest

from pref_learning.learning import Observation, Pair, RunOffObservation, create_learner
from pref_learning.learning.choices.groups import GroupTaste
from pref_learning.learning.choices.head_start import CLIP_ERROR, head_start
from pref_learning.learning.choices.likelihood import LabelGrid, Likelihood
from pref_learning.learning.choices.thurstone import LIKINGS_PER_PROBIT, Judgement, fit_choices

SLOTS = [[Pair(f"l{label}", f"m{label}{motion}") for motion in "abc"] for label in range(8)]
PAIRS = [pair for slot in SLOTS for pair in slot]
DUELS = [duel for slot in SLOTS for duel in combinations(slot, 2)]
GRID = LabelGrid(PAIRS)


def tastes(seed, spread=0.8):
    return dict(zip(PAIRS, np.random.default_rng(seed).normal(0, spread, len(PAIRS)), strict=True))


def survey(rng, taste, people, group=""):
    """Each person has likings of their own, and answers every duel once, in a random order."""
    judgements = []
    for person in people:
        own = {pair: value + rng.normal(0, 0.5**0.5) for pair, value in taste.items()}
        for duel in DUELS:
            first, second = duel if rng.random() < 0.5 else duel[::-1]
            judgements.append(
                Judgement(person, first, second, float(own[first] > own[second]), group)
            )
    return judgements


def values_of(fit):
    means, _ = fit.likelihood.posterior(fit.taste_variance)
    return {pair: means[cell] for pair, cell in fit.grid.cells.items()}


def test_the_leads_are_recovered_in_probits():
    taste = tastes(0, spread=0.5)
    found = values_of(fit_choices(survey(np.random.default_rng(0), taste, range(300))))
    errors = [found[a] - found[b] - taste[a] + taste[b] for a, b in DUELS]
    assert np.sqrt(np.mean(np.square(errors))) < 0.12


@pytest.mark.parametrize("habit", ["random", "first", "tie"])
def test_careless_raters_count_less(habit):
    rng = np.random.default_rng(1)
    judgements = survey(rng, tastes(1, spread=1.5), range(30))
    for place, each in enumerate(judgements):
        if each.rater < 4:
            share = {"random": float(rng.random() < 0.5), "first": 1.0, "tie": 0.5}[habit]
            judgements[place] = each._replace(share=share)
    care = list(fit_choices(judgements).care.values())
    assert np.mean(care[:4]) < 0.5
    assert np.mean(care[4:]) > 0.95


def test_a_file_that_always_lists_the_winner_first_means_the_same():
    judgements = survey(np.random.default_rng(2), tastes(2, spread=0.4), range(30))
    sorted_ = [v if v.share else Judgement(v.rater, v.second, v.first, 1.0) for v in judgements]
    usual, found = values_of(fit_choices(judgements)), values_of(fit_choices(sorted_))
    assert [found[pair] for pair in PAIRS] == pytest.approx([usual[x] for x in PAIRS], abs=0.1)


def test_a_small_group_with_a_taste_of_its_own_is_not_called_careless():
    rng = np.random.default_rng(3)
    many = survey(rng, tastes(3, spread=1.5), range(60), "adults")
    few = survey(rng, tastes(4, spread=1.5), range(60, 70), "children")
    care = fit_choices(many + few).care
    assert min(care[person] for person in range(60, 70)) > 0.8


def test_one_keen_rater_does_not_outvote_five():
    a, b, _ = SLOTS[0]
    judgements = [Judgement("keen", a, b, 1.0)] * 500 + [Judgement(n, a, b, 0.0) for n in range(5)]
    found = values_of(fit_choices(judgements))
    assert found[b] > found[a]


def test_the_head_start_say_just_what_the_choices_say_about_the_room():
    fit = fit_choices(survey(np.random.default_rng(5), tastes(5), range(20))[::2], GRID)
    leads = head_start(fit).leads
    cells = np.array([(*GRID.cells[x.first], GRID.cells[x.second][1]) for x in leads]).T
    values, variances = np.array([(x.lead, x.variance) for x in leads]).T
    unit = LIKINGS_PER_PROBIT
    rebuilt = Likelihood.of_differences(GRID.shape, cells, values / unit, unit**2 / variances)
    # The room's values are the clips' less an independent error.
    error, room = CLIP_ERROR * fit.taste_variance, 0.3
    expected = fit.likelihood.posterior(room + error)[0] * room / (room + error)
    np.testing.assert_allclose(rebuilt.posterior(room)[0], expected, atol=1e-9)


def unanimous(people=1000, slots=SLOTS):
    duels = [duel for slot in slots for duel in combinations(slot, 2)]
    return head_start(
        fit_choices([Judgement(n, *duel, 1.0) for n in range(people) for duel in duels])
    )


@pytest.mark.parametrize("name", ["mak-plus", "mak", "least-squares"])
def test_a_learner_starts_from_the_raters_favourites(name):
    learner = create_learner(name, PAIRS[::-1], seed=0)
    learner.start_from(unanimous(30))
    assert learner.best(SLOTS) == tuple(slot[0] for slot in SLOTS)
    assert not any(each.viewings for each in learner.preferences())


def test_a_single_rating_leaves_the_raters_favourites_as_sure_as_they_were():
    learner = create_learner("mak-plus", PAIRS, seed=0)
    learner.start_from(
        head_start(fit_choices(survey(np.random.default_rng(9), tastes(9), range(20))))
    )
    before = {each.pair: each.best_probability for each in learner.preferences()}
    learner.observe(learner.best(SLOTS), 60)
    after = {each.pair: each.best_probability for each in learner.preferences()}
    assert after == pytest.approx(before, abs=0.04)


@pytest.mark.parametrize("disputed", [1, len(SLOTS)])
def test_a_few_crowds_overrule_a_thousand_raters_where_they_disagree(disputed):
    rng, learner = np.random.default_rng(6), create_learner("mak-plus", PAIRS, seed=0)
    learner.start_from(unanimous())
    liked = tuple(slot[2 if n < disputed else 0] for n, slot in enumerate(SLOTS))
    for _ in range(12):
        learner.new_audience(20)
        for _ in range(6):
            if rivals := learner.select_run_off(SLOTS):
                applause = [(70 if x in liked else 40) * rng.lognormal(0, 0.1) for x in rivals]
                learner.observe_run_off(*rivals, applause=applause)
    assert learner.best(SLOTS) == liked


def chance_of_a_difference(first, second):
    (raters, results), (others, other_results) = first, second
    whole = fit_choices(raters + others)
    group = GroupTaste(raters, results, whole, GRID)
    return group.compared_with(GroupTaste(others, other_results, whole, GRID))


def crowds(rng, taste, name, how):
    """Eight crowds of 30, each with its own loudness and its own people's tastes."""
    results = []
    for crowd in range(8):
        people = {pair: value + rng.normal(0, 0.5**0.5, 30) for pair, value in taste.items()}
        about, gain = {"audience": f"{name}{crowd}", "headcount": 30}, rng.lognormal(3, 0.5)
        worth = {pair: LIKINGS_PER_PROBIT * each.mean() for pair, each in people.items()}
        for place in rng.choice(len(DUELS), 12):
            first, second = DUELS[place]
            votes = int((people[first] > people[second]).sum())
            claps = [gain * rng.lognormal(worth[x], 0.2) for x in (first, second)]
            told = [slot[rng.integers(3)] for slot in SLOTS[place % 4 :: 4]]
            rating = gain * rng.lognormal(np.mean([worth[x] for x in told]) + place % 4, 0.1)
            results.append(
                {
                    "votes": RunOffObservation(first, second, None, (votes, 30 - votes), **about),
                    "claps": RunOffObservation(first, second, claps, **about),
                    "ratings": Observation(told, rating, passage=place % 4, **about),
                }[how]
            )
    return results


@pytest.mark.parametrize("how", ["raters", "votes", "claps", "ratings"])
def test_groups_are_told_apart_only_if_their_tastes_differ(how):
    rng = np.random.default_rng(7)

    def sample(taste, name):
        if how == "raters":
            return survey(rng, taste, [f"{name}{n}" for n in range(30)], name), []
        return [], crowds(rng, taste, name, how)

    for seed in range(5):
        first = sample(tastes(seed), "a")
        assert chance_of_a_difference(first, sample(tastes(seed), "b")).probability < 0.95
        assert chance_of_a_difference(first, sample(tastes(seed + 5), "b")).probability > 0.95


def test_only_the_label_that_differs_is_named_and_clips_are_not_compared_with_shows():
    rng, (a, b, c) = np.random.default_rng(8), SLOTS[3]
    first = survey(rng, tastes(8) | {a: 1, b: 0, c: -1}, range(40)), []
    second = survey(rng, tastes(8) | {a: -1, b: 0, c: 1}, range(40, 80)), []
    found = chance_of_a_difference(first, second)
    assert np.flatnonzero(found.by_label > 0.9).tolist() == [3]
    assert found.leanings[3].argmax() == 0
    live = [], crowds(rng, tastes(9), "live", "votes")
    assert chance_of_a_difference(first, live).probability == pytest.approx(0.5)


def test_the_raters_say_whether_gestures_matter():
    rng, found = np.random.default_rng(10), []
    for start in (
        unanimous(20, [SLOTS[0][:2]]),
        head_start(fit_choices(survey(rng, tastes(0, 0), range(60)))),
    ):
        learner = create_learner("mak-plus", PAIRS)
        learner.start_from(start)
        found.append(learner.effect_probability())
    assert found[0] > 0.99 > 0.6 > found[1]
