from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from support.logs import audience, event, performance

from pref_learning.errors import InputError
from pref_learning.history.log import Log
from pref_learning.history.report.effect import StudyArm, study_arms, study_effects
from pref_learning.history.study import (
    Condition,
    assign_condition,
    next_condition,
    parse_conditions,
)
from pref_learning.history.tags import TagFilter

THREE = parse_conditions(["mak-plus", "paper = mak", "random"])


def order(seed, count):
    return [assign_condition(THREE, index, seed).name for index in range(count)]


def effects(*groups):
    return study_effects([StudyArm(str(n), (), tuple(group)) for n, group in enumerate(groups)])


def test_conditions_are_learners_or_named_learners():
    assert THREE[:2] == (Condition("mak-plus", "mak-plus"), Condition("paper", "mak"))
    assert parse_conditions(()) == ()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["mak"], "two or more"),
        (["mak", "mak"], "twice"),
        (["learned", "random"], "'learned'.*mak-plus"),
        (["=mak", "random"], "NAME=LEARNER"),
    ],
)
def test_bad_conditions_are_explained(names, cause):
    with pytest.raises(InputError, match=cause):
        parse_conditions(names)


def test_every_block_is_complete_and_every_order_as_likely():
    names = order(3, 1800)
    blocks = Counter(tuple(names[start : start + 3]) for start in range(0, 1800, 3))
    assert all(len(set(block)) == 3 for block in blocks)
    assert len(blocks) == 6
    assert stats.chisquare(list(blocks.values())).pvalue > 0.01


def test_a_seed_gives_the_same_order_in_every_release():
    assert order(0, 6) == ["mak-plus", "random", "paper", "paper", "mak-plus", "random"]
    assert order(1, 30) != order(0, 30)


def test_audiences_outside_the_study_use_up_no_place():
    earlier = [audience("before")]
    for name in order(4, 9):
        earlier.append(audience(condition=name, tag="rehearsal"))
        assert next_condition(THREE, earlier, 4, TagFilter(("rehearsal",))).name == name
        earlier.append(audience(condition=name))


def test_each_crowd_is_one_sample_of_the_ratings_that_count():
    crowds = {"a1": [10.0] * 50, "a2": [20.0, 40.0], "a3": [], "z1": [5.0], "z2": [99.0]}
    audiences = [audience(key, condition=key[0]) for key in crowds]
    audiences[-1] = replace(audiences[-1], tag="rehearsal")
    learners = {"a": "mak", "z": "random"}
    performances = [
        performance(f"{key}/{n}", value, audience=key, learner=learners[key[0]])
        for key, values in crowds.items()
        for n, value in enumerate(values)
    ]
    performances.append(performance("cough", 900.0, audience="a2", learner="mak"))
    performances.append(performance("cut", 900.0, audience="a2", learner="mak", outcome="stopped"))
    log = Log((audience(), *audiences), tuple(performances), (event("discard", "cough"),))
    arms = study_arms(log, TagFilter(("rehearsal",)))
    assert arms == (StudyArm("z", ("random",), (5.0,)), StudyArm("a", ("mak",), (10.0, 30.0)))
    assert study_effects(arms)[0].difference == 15


def test_intervals_agree_with_scipy_and_widen_for_several_comparisons():
    control, arm, other = [48.0, 61, 55, 39], [70.0, 52, 95, 66, 81, 58], [1.0, 2]
    welch = stats.ttest_ind(arm, control, equal_var=False)
    assert effects(control, arm)[0].interval == pytest.approx(welch.confidence_interval(0.95))
    jointly = welch.confidence_interval(0.975)
    assert effects(control, arm, other)[0].interval == pytest.approx(jointly)


@pytest.mark.parametrize("groups", [([], [1, 2]), ([1], [90, 91]), ([3, 3], [5, 5])])
def test_too_little_is_no_evidence(groups):
    (effect,) = effects(*groups)
    assert (effect.interval, effect.is_evidence) == (None, False)


def test_crowds_of_varied_loudness_rarely_give_false_evidence():
    crowds = 50 * np.exp(0.4 * np.random.default_rng(0).standard_normal((1500, 2, 9)))
    alarms = np.mean([effects(*study.tolist())[0].is_evidence for study in crowds])
    assert 0.025 < alarms < 0.065
