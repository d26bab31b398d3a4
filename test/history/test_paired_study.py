import numpy as np
import pytest
from scipy.stats import binomtest
from support.logs import audience, event, paired_answer, rater

from pref_learning.history.log import Log
from pref_learning.history.paired_study import paired_results, share_interval
from pref_learning.history.tags import EVERY_TAG, TagFilter

BACKWARDS = ("random", "learned")


@pytest.mark.parametrize(("wins", "people"), [(42, 60), (39, 60), (0, 7), (6, 6), (1, 1), (2, 3)])
def test_one_answer_each_gives_the_exact_interval(wins, people):
    exact = binomtest(wins, people).proportion_ci()
    found = share_interval([(1, 0)] * wins + [(0, 1)] * (people - wins))
    assert found == pytest.approx((wins / people, exact.low, exact.high))


def test_saying_the_same_again_adds_nothing():
    once = [(1, 0)] * 9 + [(0, 1)] * 3
    assert share_interval(50 * np.array(once)) == pytest.approx(share_interval(once))


def test_crowds_that_agree_count_for_more_than_one_answer_but_only_from_six_on():
    assert share_interval([(140, 60)] * 5)[1] < 0.5 < share_interval([(14, 6)] * 6)[1]
    assert share_interval([(14, 6)] * 6)[1] < binomtest(84, 120).proportion_ci().low


@pytest.mark.parametrize("crowds", [3, 6, 12])
@pytest.mark.parametrize("likeness", [0.02, 0.5])
@pytest.mark.parametrize("truth", [0.5, 0.85])
def test_the_interval_holds_the_truth_however_much_crowds_herd(crowds, likeness, truth):
    """At a truth of one half, each miss is a false positive."""
    rng, shape = np.random.default_rng(0), (600, crowds)
    sizes, weight = rng.integers(1, 30, shape), 1 / likeness - 1
    wins = rng.binomial(sizes, rng.beta(truth * weight, (1 - truth) * weight, shape))
    _, low, high = np.array([share_interval(each) for each in np.dstack([wins, sizes - wins])]).T
    assert np.mean((low <= truth) & (truth <= high)) >= 0.95


def test_a_crowd_s_answer_is_its_hands_or_else_its_phones_or_else_its_applause():
    loud = {"details": {"applause": [20.0, 60.0]}}
    answers = (
        paired_answer("phones", (3, 1), audience="0", **loud),
        paired_answer("hands", (9, 0), ways=BACKWARDS, audience="1"),
        paired_answer("claps", (0, 0), ways=BACKWARDS, audience="2", **loud),
        paired_answer("draw", (0, 0), audience="3", details={"applause": [50.0, 51.0]}),
        paired_answer("silent", (0, 0), audience="4", details={"applause": [None, 5.0]}),
        paired_answer("spoilt", (0, 8), audience="5"),
    )
    events = (event("hands", "hands", first=2, second=2), event("discard", "spoilt"))
    crowds = tuple(audience(str(n)) for n in range(6))
    (found,) = paired_results(Log(crowds, events=events, paired_answers=answers), EVERY_TAG)
    assert (found.source, found.baseline, found.clusters) == ("live", "random", 3)
    assert found.share == pytest.approx((3 / 4 + 1 / 2 + 1) / 3)
    assert (found.for_learned, found.for_baseline, found.ties, found.left_out) == (6, 3, 1, 2)
    assert found.for_second == 4


def test_a_person_counts_once_and_sources_baselines_and_tags_are_kept_apart():
    answers = (
        *(paired_answer(f"keen {n}", rater="keen") for n in range(30)),
        paired_answer("other", (1, 0), ways=BACKWARDS, rater="other"),
        paired_answer("unsure", (0, 0), ties=1, rater="unsure"),
        paired_answer("staff", (0, 1), rater="staff"),
        paired_answer("still", (0, 0), ties=1, ways=("no-gestures", "learned"), rater="keen"),
        paired_answer("live", (5, 0), audience="crowd"),
    )
    raters = (*map(rater, ("keen", "other", "unsure")), rater("staff", tag="Staff"))
    log = Log((audience(),), raters=raters, paired_answers=answers)
    found = paired_results(log, TagFilter(ignored=("staff",)))
    assert [(each.baseline, each.source, each.share, each.clusters) for each in found] == [
        ("no-gestures", "survey", None, 0),
        ("random", "live", 1.0, 1),
        ("random", "survey", 0.5, 2),
    ]
    assert not any(each.is_evidence for each in found)
