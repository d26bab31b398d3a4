"""Stores that hold both raters' choices and live audiences' results."""

from dataclasses import replace
from itertools import cycle

import pytest
from support.logs import audience, choice, rater, run_off

from pref_learning.history.favourites import favourites, fixed_favourites
from pref_learning.history.groups import compare_groups
from pref_learning.history.log import Log
from pref_learning.history.report.findings import analyse_log
from pref_learning.history.report.page import render_page
from pref_learning.history.tags import EVERY_TAG, TagFilter

DUELS = [(f"{label}_left", f"{label}_right") for label in ("wave", "bow", "run", "nod")]
LATER = "2026-06-01T10:00:00.000+00:00"


def with_raters(log, answer, tag="", people=20):
    raters = tuple(rater(f"{tag}{answer}{n}", tag=tag) for n in range(people))
    choices = [choice(x, answer, rater=each.id, motions=x) for each in raters for x in DUELS]
    return replace(log, raters=(*log.raters, *raters), choices=(*log.choices, *choices))


def with_crowds(log, votes, tag="", count=3, **fields):
    crowds = tuple(audience(f"{tag} crowd {n}", tag=tag, **fields) for n in range(count))
    rounds = [
        run_off(f"{each.id}/{x}", None, motions=x[::order], votes=votes[::order], audience=each.id)
        # A motion that always won from second place could owe that to its place.
        for each, order in zip(crowds, cycle((1, -1)))
        for x in DUELS
    ]
    return replace(log, audiences=(*log.audiences, *crowds), run_offs=(*log.run_offs, *rounds))


def page(log):
    return render_page(analyse_log(log), "store")


@pytest.mark.parametrize(("votes", "liked"), [((16, 4), "wave_left"), ((4, 16), "wave_right")])
def test_the_room_has_the_last_word_and_the_report_says_when_it_disagrees(votes, liked):
    log = with_crowds(with_raters(Log(), "first", people=200), votes)
    assert favourites(log)["wave"].motion == liked
    text = page(log)
    assert ("disagree with the raters" in text) == (liked == "wave_right")
    assert "Tastes changed" not in text


def test_raters_count_outside_a_study_and_for_the_favourites_that_it_fixes():
    log = with_crowds(with_raters(Log(), "first"), (4, 16), condition="favourites")
    log = replace(log, audiences=tuple(replace(each, started=LATER) for each in log.audiences))
    late = with_raters(Log(), "second", people=100)
    log = replace(
        log,
        raters=log.raters + late.raters,
        choices=(*log.choices, *(replace(each, time=LATER) for each in late.choices)),
    )
    assert fixed_favourites(log, "favourites")["wave"].motion == "wave_left"
    assert favourites(log, "")["wave"].motion == "wave_right"
    assert not log.of_condition("favourites").raters


def test_a_rehearsal_of_the_survey_is_left_out_unless_it_is_asked_for():
    log = with_raters(with_raters(Log(), "first", people=5), "second", "Rehearsal")
    assert favourites(log)["wave"].motion == "wave_left"
    assert favourites(log, tags=EVERY_TAG)["wave"].motion == "wave_right"


def test_every_two_tags_are_compared_crowds_with_crowds_and_raters_with_raters():
    log = with_crowds(with_crowds(Log(), (25, 5), "Adults"), (5, 25), "children")
    log = with_raters(with_crowds(with_crowds(log, (25, 5), "staff"), (5, 25)), "first", "online")
    found = {(x.first.tag, x.second.tag): x for x in compare_groups(log, EVERY_TAG)}
    assert len(found) == 6
    assert [tags for tags, each in found.items() if each.differ] == [
        ("Adults", "children"),
        ("children", "staff"),
    ]
    assert {each.motions for each in found["Adults", "children"].labels} == set(DUELS)
    assert "“children” and “online” cannot be compared" in page(log)
    assert len(compare_groups(log, TagFilter(only=("adults", "children")))) == 1
