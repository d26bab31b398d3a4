from collections import Counter

from support.logs import choice, event, gestures, rater

from pref_learning.history.log import Log
from pref_learning.history.pair_picker import PairPicker

WAVES, BOWS = ("wave_left", "wave_right"), ("bow_deep", "bow_nod")
REPERTOIRE = gestures(*WAVES, *BOWS, "run_alone")


def picks(picker, people=200):
    return [tuple(each.motion for each in picker.next_pair(f"new {n}")) for n in range(people)]


def test_people_who_ask_at_once_are_spread_over_the_duels_and_the_sides():
    counts = Counter(picks(PairPicker(Log(), REPERTOIRE, seed=0)))
    assert set(counts) == {WAVES, WAVES[::-1], BOWS, BOWS[::-1]}
    assert min(counts.values()) > 30


def test_a_settled_label_is_left_alone_whether_its_answers_are_stored_or_new():
    raters = tuple(rater(str(n)) for n in range(30))
    choices = tuple(choice(1, rater=each.id) for each in raters)
    resumed = PairPicker(Log(raters=raters, choices=choices), REPERTOIRE, seed=0)
    running = PairPicker(Log(), REPERTOIRE, seed=0)
    for each in choices:
        running.record(each)
    for picker in (resumed, running):
        assert {frozenset(each) for each in picks(picker)} == {frozenset(BOWS)}


def test_a_label_that_comes_often_is_asked_about_more():
    asked = picks(PairPicker(Log(), REPERTOIRE, stakes={"bow": 3}, seed=0))
    assert sum(first in BOWS for first, _ in asked) > 170


def test_one_person_is_not_asked_the_same_again_while_anything_else_is_open():
    picker = PairPicker(Log(), gestures("wave_a", "wave_b", "wave_c", *BOWS), seed=0)
    seen = set()
    for key in range(4):
        motions = [each.motion for each in picker.next_pair("person")]
        picker.record(choice(key, "tie", motions=motions))
        seen.add(frozenset(motions))
    assert len(seen) >= 3


def test_a_banned_motion_is_never_shown_and_one_motion_makes_no_pair():
    log = Log(events=(event("ban", "wave_left"),), raters=(rater(),), choices=(choice(1),))
    assert {frozenset(each) for each in picks(PairPicker(log, REPERTOIRE))} == {frozenset(BOWS)}
    assert PairPicker(log, gestures(*WAVES)).next_pair("person") is None
    assert PairPicker(log, ()).next_pair("person") is None
