"""Stored formats open for ever. The files in stores/ are never written again."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from support.logs import performance, run_off, write

from pref_learning.common.rating import Rating
from pref_learning.history import schema
from pref_learning.history.log import Log
from pref_learning.history.records import (
    Audience,
    Choice,
    Event,
    PairedAnswer,
    Performance,
    PlayedPair,
    Rater,
    RunOff,
)
from pref_learning.history.store import Store, StoreError, read_log

STORES = Path(__file__).parent / "stores"
FORMATS = range(1, len(schema.STEPS) + 1)


def at(minute):
    return f"2026-05-01T10:{minute:02}:00.000+00:00"


WAVE = PlayedPair("wave", "wave_right", "9f2c51d0", (0.25, 1.5), size=1.2, tempo=0.8)
BIRD = PlayedPair("bird", "flügel", "07be44a1", (0.75, -2.0))
EDITED = PlayedPair("wave", "wave_right", "c3d8e6f7")
HEARD = Rating(61.25, 9.5, "", "microphone", (-52.0, -18.5, -47.25), 20.0, {"floor": -55.0})
LOST = Rating(None, None, "the microphone was lost", "microphone")
SCORED = Rating(0.0, source="manual")
FIRST = ("first", "The Crow", "a1", "humanoid", "mak-plus")
SECOND = ("second", "Le Corbeau", "b2", "nao", "random")
SETTINGS = {"learner": "mak-plus", "degradation": 0.95, "ignore_tags": ["rehearsal"], "fast": False}
HELD = Log(
    audiences=(
        Audience("first", at(0), 24, "school trip", "learned", SETTINGS, 2**63 - 1, "0.1.0"),
        Audience("second", at(30), None, "rehearsal", "", {}, 5, "0.1.0"),
    ),
    performances=(
        Performance("p1", at(1), *FIRST, "completed", (WAVE, BIRD, WAVE), HEARD, "“Hi!”\nOh.", 1),
        Performance("p2", at(2), *FIRST, "completed", (BIRD,), LOST, "“Hi!”\nOh.", 2),
        Performance("p3", at(31), *SECOND, "completed", (EDITED,), SCORED),
        Performance("p4", at(32), *SECOND, "stopped", (BIRD,)),
        Performance("p5", at(33), *SECOND, "failed", ()),
    ),
    events=(
        Event(at(34), "discard", "p3"),
        Event(at(35), "ban", "flügel"),
        Event(at(36), "unban", "flügel"),
        Event(at(37), "pin", "wave", {"motion": "wave_right"}),
        Event(at(38), "unpin", "wave"),
        Event(at(39), "feedback", "wave", {"aspect": "size", "level": 1.2, "feedback": -1}),
        Event(at(40), "coached", "wave", {"aspect": "size", "level": 0.8, "confidence": 0.9}),
        Event(
            at(41), "position", "a", {"run": "r", "audience": "first", "telling": 2, "passage": 0}
        ),
    ),
    simulated=False,
    seed=2**63 - 1,
)
ROUND = ("third", "The Crow", "humanoid", "mak-plus")
LEFT = PlayedPair("wave", "wave_left", "5a0e77b3", (0.5, 1.0))
HELD_BY_FORMAT = {
    1: HELD,
    2: replace(
        HELD,
        audiences=(*HELD.audiences, Audience("third", at(42), repertoire=(WAVE, LEFT, BIRD))),
        run_offs=(
            RunOff("r1", at(43), *ROUND, "completed", WAVE, LEFT, (HEARD, SCORED), (0, 7), 1, 2),
            RunOff("r2", at(44), *ROUND, "completed", LEFT, WAVE, (LOST, None), after=5),
            RunOff("r3", at(45), *ROUND, "skipped", LEFT, WAVE, after=5),
        ),
        events=(
            *HELD.events,
            Event(at(46), "hands", "r2", {"first": 3, "second": 9}),
            Event(at(47), "discard", "r1"),
        ),
    ),
}
CLIP = replace(WAVE, size=1.0, tempo=1.0)
TOLD = ("The Crow", "a1", "humanoid")
HELD_BY_FORMAT[3] = replace(
    HELD_BY_FORMAT[2],
    raters=(
        Rater("7d1e", at(48), "Kinder", "I agree.\nTruly.", "nao", (CLIP, LEFT)),
        Rater("02af", at(49)),
    ),
    choices=(
        Choice("7d1e", "1", at(50), CLIP, LEFT, "second"),
        Choice("02af", "1", at(51), LEFT, CLIP, "tie", "import"),
    ),
    paired_answers=(
        PairedAnswer("s1", at(52), *TOLD, "learned", "random", (0, 0), 1, "7d1e", text="Oh."),
        PairedAnswer(
            "s2", at(53), *TOLD, "random", "learned", (4, 9), 0, None, "third", "", {"a": 1}
        ),
    ),
)


def copy_of(version, folder):
    return Path(shutil.copyfile(STORES / f"format-{version}.db", folder / "old.db"))


def layout(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.execute("SELECT name, sql FROM sqlite_master ORDER BY name"))


@pytest.mark.parametrize("version", FORMATS)
def test_each_released_format_opens_whole(tmp_path, version):
    path = copy_of(version, tmp_path)
    assert int.from_bytes(path.read_bytes()[60:64], "big") == version
    held = HELD_BY_FORMAT[version]
    assert list(read_log(path).in_order()) == list(held.in_order())
    assert read_log(path) == held
    with Store.open(path, simulated=False) as store:
        assert store.read() == held
        assert store.add_performance(performance("new", audience="first"))
        assert store.add_run_off(run_off("round", audience="first"))
    assert [each.id for each in read_log(path).in_order()][-2:] == ["new", "round"]


@pytest.mark.parametrize("version", FORMATS)
def test_no_released_step_has_been_edited(tmp_path, version):
    held = HELD_BY_FORMAT[version]
    old, new = copy_of(version, tmp_path), write(tmp_path / "new.db", held)
    Store.open(old, simulated=False).close()
    assert layout(old) == layout(new)
    assert read_log(new) == held


def test_a_reader_upgrades_only_in_memory_and_a_show_on_disk(tmp_path, monkeypatch):
    path = copy_of(1, tmp_path)
    before = path.read_bytes()
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, ("UPDATE ratings SET value = 2 * value",)))
    assert read_log(path).performances[0].rating.value == 122.5
    assert path.read_bytes() == before
    for _ in range(2):
        with Store.open(path, simulated=False) as store:
            assert store.read().performances[0].rating.value == 122.5
    monkeypatch.undo()
    with pytest.raises(StoreError, match="newer version"):
        read_log(path)


def test_an_upgrade_that_fails_changes_nothing(tmp_path, monkeypatch):
    path = copy_of(1, tmp_path)
    before = path.read_bytes()
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, ("DROP TABLE events", "DROP TABLE no")))
    with pytest.raises(StoreError):
        Store.open(path, simulated=False)
    assert path.read_bytes() == before


_DYING_UPGRADE = """
import os, sys
from pref_learning.history import store

def dying(path, connect=store._connect, left=[int(sys.argv[2])]):
    def trace(statement):
        if statement.startswith(("CREATE", "ALTER", "PRAGMA user_version =", "COMMIT")):
            left[0] -= 1
            if left[0] < 0:
                os._exit(9)

    database = connect(path)
    database.execute("PRAGMA cache_size = 1")  # So that half an upgrade reaches the file.
    database.set_trace_callback(trace)
    return database

store._connect = dying
store.Store.open(sys.argv[1], simulated=False).close()
"""


@pytest.mark.parametrize("statements", [2, len(schema.STEPS[1]) + 1])
def test_a_show_killed_while_it_upgrades_loses_nothing(tmp_path, statements):
    path = copy_of(1, tmp_path)
    command = [sys.executable, "-c", _DYING_UPGRADE, path, str(statements)]
    assert subprocess.run(command, check=False).returncode == 9
    assert path.with_name("old.db-journal").exists()
    assert read_log(path) == HELD
    with Store.open(path, simulated=False) as store:
        assert store.read() == HELD
        assert store.add_run_off(run_off("round", audience="first"))
