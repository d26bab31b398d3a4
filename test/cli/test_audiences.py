import json
from dataclasses import replace

import pytest
from support.logs import event, exhibition, run_off, write

from pref_learning.cli.main import main
from pref_learning.history.export import export_document
from pref_learning.history.favourites import favourites
from pref_learning.history.report.findings import analyse_log
from pref_learning.history.store import Store, read_log


@pytest.fixture
def store(tmp_path):
    """Four crowds, 40 minutes apart from 10:00, who each rate a passage every 9 s for 90 s."""
    log = exhibition(4, 10)
    rounds = (run_off("round", audience="crowd 0", after=10),)
    log = replace(log, run_offs=rounds, events=(event("discard", "1/3"),))
    return write(tmp_path / "museum.db", log)


@pytest.fixture
def audiences(store, capsys):
    def run(*words, status=0):
        assert main(["audiences", "--store", str(store), "--json", *words]) == status
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def left_out(audiences):
    return [row["left_out"] for row in audiences()["audiences"]]


def test_what_is_left_out_counts_nowhere_and_can_be_put_back(audiences, store):
    before = read_log(store)
    assert audiences("1-2", "--leave-out")["changes"] == 20
    assert audiences("2,1", "--leave-out")["changes"] == 0
    assert left_out(audiences) == [11, 10, 0, 0]
    log = read_log(store)
    assert (log.performances, log.run_offs) == (before.performances, before.run_offs)
    findings = analyse_log(log)
    assert sum(taste.ratings + taste.run_offs for taste in findings.tastes) == 20
    assert sum(len(arm.crowd_means) for arm in findings.arms) == 2
    assert sum(row["discarded"] for row in export_document(log)["performances"]) == 20

    assert audiences("1-4", "--put-back")["changes"] == 20
    assert left_out(audiences) == [0, 1, 0, 0]  # The operator's own discard stands.
    assert favourites(read_log(store)) == favourites(before)


@pytest.mark.parametrize(
    ("span", "expected"),
    [
        (("--from", "2026-05-01 11:21"), [0, 1, 3, 10]),
        (("--from", "2026-05-01T13:21+02:00", "--to", "2026-05-01 11:21 UTC"), [0, 1, 3, 0]),
        (("--to", "2026-05-01"), [11, 10, 10, 10]),
        (("3", "--to", "2026-05-01T11:20:09Z"), [0, 1, 2, 0]),
    ],
)
def test_a_span_of_time_leaves_out_exactly_what_happened_within_it(audiences, span, expected):
    audiences(*span, "--leave-out")
    assert left_out(audiences) == expected


def test_a_later_tag_holds_everywhere_and_the_first_is_kept(audiences, store):
    audiences("2", "--tag", "school")
    audiences("--from", "2026-05-01 10:30", "--to", "2026-05-01 11:30", "--tag", "rehearsal")
    log = read_log(store)
    assert [each.tag for each in log.audiences] == ["", "rehearsal", "rehearsal", ""]
    assert [each.details["was"] for each in log.events if each.kind == "tag"] == ["", "school", ""]
    assert sum(taste.ratings for taste in analyse_log(log).tastes) == 20


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "say which"),
        (("5",), "the store has 4"),
        (("3-2",), "no audience '3-2'"),
        (("first",), "no audience 'first'"),
        (("--from", "1/5/26"), "is not a time"),
        (("--from", "2026-05-02"), "no audience is within"),
    ],
)
def test_a_bad_choice_changes_nothing(audiences, store, words, cause):
    before = store.read_bytes()
    assert cause in audiences(*words, "--leave-out", status=2)
    assert store.read_bytes() == before


def test_a_running_shows_store_can_be_listed_but_not_changed(audiences, store, capsys):
    with Store.open(store, simulated=True):
        assert "in use" in audiences("1", "--leave-out", status=2)
        assert main(["audiences", "--store", str(store)]) == 0
    assert "2026-05-01 10:40" in capsys.readouterr().out
