import re
from dataclasses import replace

import pytest
from support.logs import LABELS, audience, exhibition, run_off

from pref_learning.common.rating import Rating
from pref_learning.history.export import export_document
from pref_learning.history.favourites import favourites
from pref_learning.history.log import Log
from pref_learning.history.report.findings import analyse_log
from pref_learning.history.report.page import render_page


def with_stuck_sensor(log, crowds, value):
    ids = {f"crowd {number}" for number in crowds}
    heard = (
        replace(each, rating=Rating(value)) if each.audience in ids else each
        for each in log.performances
    )
    return replace(log, performances=tuple(heard))


@pytest.mark.parametrize("value", [0.0, 150.0])
def test_the_report_and_the_export_name_a_stuck_stretch_and_leave_it_out(value):
    log = with_stuck_sensor(exhibition(8, 12, study=False), (2, 3, 4), value)
    rounds = tuple(
        run_off(key, (value, value), audience="crowd 3", after=40, votes=votes)
        for key, votes in (("clapped", None), ("voted", (9, 2)))
    )
    log = replace(log, run_offs=rounds)
    findings = analyse_log(log)
    assert [len(crowd.ratings) for crowd in findings.crowds] == [12, 12, 0, 0, 0, 12, 12, 12]
    assert findings.tastes[0].ratings == 60
    assert findings.rounds[1].left_out == ""
    page = " ".join(render_page(findings, "store").split())
    for fact in ("2026-05-01 11:20</span> to", "2026-05-01 12:41 UTC", "audiences 3 to 5"):
        assert fact in page
    document = export_document(log)
    (stretch,) = document["stuck_sensor"]
    assert stretch["audiences"] == ["crowd 2", "crowd 3", "crowd 4"]
    assert sum(row["stuck"] for row in document["performances"]) == 36


def test_a_store_of_nothing_but_a_stuck_sensor_has_no_favourites():
    assert favourites(with_stuck_sensor(exhibition(3, 12, study=False), range(3), 50.0)) == {}


def test_ratings_that_only_ever_vary_a_little_count_as_they_do_for_the_learner():
    log = exhibition(6, 12, study=False)
    raised = (replace(p, rating=Rating(p.rating.value + 5000)) for p in log.performances)
    findings = analyse_log(replace(log, performances=tuple(raised)))
    assert (findings.stuck, findings.tastes[0].ratings) == ((), 72)


def test_a_studys_crowds_without_gestures_are_left_out_with_the_rest():
    log = with_stuck_sensor(exhibition(12, 12), range(2, 8), 150.0)
    bare = {each.id for each in log.audiences if each.condition == "control"}
    played = (replace(p, pairs=()) if p.audience in bare else p for p in log.performances)
    findings = analyse_log(replace(log, performances=tuple(played)))
    assert all(mean < 150 for arm in findings.arms for mean in arm.crowd_means)
    assert len(findings.stuck) == 1


def test_good_shows_have_no_stuck_stretch_and_no_change_of_taste():
    findings = analyse_log(exhibition(20, 12, study=False))
    assert (findings.stuck, findings.tastes[0].changed_with) == ((), ())


@pytest.mark.parametrize("crowds_before", [20, 27, 35, 36, 43])
def test_the_report_says_when_tastes_changed(crowds_before):
    crowds = tuple(audience(f"crowd {n}", headcount=20) for n in range(60))
    rounds = tuple(
        run_off(
            f"{n}/{label}",
            None,
            motions=(f"{label}_a", f"{label}_b")[::way],
            votes=((17, 3) if n < crowds_before else (3, 17))[::way],
            audience=crowd.id,
        )
        for n, crowd in enumerate(crowds)
        for label, way in zip(LABELS, (1, -1) * 3 if n % 2 else (-1, 1) * 3, strict=True)
    )
    page = render_page(analyse_log(Log(crowds, run_offs=rounds)), "store")
    (number,) = re.findall(r"Tastes changed</strong> around audience (\d+)", page)
    assert int(number) == crowds_before + 1
