import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from support.logs import audience, choice, gestures, paired_answer, performance, rater

from pref_learning.history.ballot_box import BallotBox, UnknownRaterError
from pref_learning.history.store import Store, StoreError, read_log


@pytest.fixture
def path(tmp_path):
    return tmp_path / "votes.sqlite"


def test_an_id_is_hashed_with_the_stores_own_lasting_salt(path, tmp_path):
    with BallotBox(path) as box, BallotBox(tmp_path / "other") as other:
        hashed = box.rater_id("5f3a-participant")
        box.add_all([rater(hashed)])
        code = box.completion_code(hashed)
        assert len({hashed, other.rater_id("5f3a-participant"), box.rater_id("another")}) == 3
    with BallotBox(path) as box:
        assert box.rater_id(" 5f3a-participant ") == hashed == box.log.raters[0].id
        assert box.completion_code(hashed) == code
    assert b"participant" not in path.read_bytes()


def test_a_retry_counts_once_and_the_first_answer_stands(path):
    with BallotBox(path) as box:
        records = rater(), rater(tag="late"), choice(1), choice(1, "tie"), choice(2)
        futures = [box.submit(record) for record in records]
        assert [future.result() for future in futures] == [True, False, True, False, True]
        log = read_log(path)
    assert (log.raters, log.choices) == ((rater(),), (choice(1), choice(2)))


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (choice(2, rater="stranger"), UnknownRaterError),
        (choice(2, "both"), StoreError),
        (choice(2, motions=("wave_left", "bow_deep")), StoreError),
        (choice(2, motions=("wave_left", "wave_left")), StoreError),
        (paired_answer("twice", (1, 1), rater="person"), StoreError),
    ],
    ids=["rater", "answer", "labels", "itself", "counts"],
)
def test_a_bad_record_fails_alone_when_submitted_and_undoes_all_when_added(path, bad, error):
    person = rater(repertoire=gestures("wave_left", "wave_right"))
    with BallotBox(path) as box:
        with pytest.raises(error):
            box.add_all([person, choice(1), bad])
        assert not read_log(path).raters
        futures = [box.submit(record) for record in (person, choice(1), bad, choice(3))]
    assert isinstance(futures[2].exception(), error)
    log = read_log(path)
    assert (log.raters, log.choices) == ((person,), (choice(1), choice(3)))


def test_a_crowd_a_show_and_a_reader_share_one_store(path):
    def answer(box, name):
        box.submit(rater(name)).result()
        for key in range(5):
            motions = (f"wave_{name}", "wave_right")
            box.submit(choice(key, rater=name, motions=motions)).result()

    with ThreadPoolExecutor(40) as pool:
        opening = [pool.submit(BallotBox, path) for _ in range(2)]
        with Store.open(path, simulated=False) as store:
            boxes = [each.result() for each in opening]
            people = [pool.submit(answer, boxes[n % 2], f"p{n}") for n in range(40)]
            store.add_audience(audience())
            for key in range(5):
                store.add_performance(performance(str(key)))
                assert len(store.read().performances) == len(read_log(path).performances) == key + 1
            for person in people:
                person.result()
    assert boxes[0].rater_id("a") == boxes[1].rater_id("a")
    for box in boxes:
        box.close()
    assert len(read_log(path).choices) == 200


_KILLED = """
import os, sys
from pref_learning.history.ballot_box import BallotBox
from pref_learning.history.records import Rater
box = BallotBox(sys.argv[1])
futures = [box.submit(Rater(str(n), "")) for n in range(300)]
futures[20].result()
os._exit(9)
"""


def test_what_was_acknowledged_survives_a_kill(path):
    assert subprocess.run([sys.executable, "-c", _KILLED, path], check=False).returncode == 9
    assert [each.id for each in read_log(path).raters][:21] == [*map(str, range(21))]


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_erasing_leaves_no_byte_of_the_person_in_any_file(path, journal):
    with BallotBox(path) as box:
        ids = [box.rater_id(str(n)) for n in range(30)]
        gone = ids[11]
        box.add_all(rater(each, tag="lone-tag" * (each == gone)) for each in ids)
        box.add_all(choice(f"{each}/{n}", rater=each) for n in range(40) for each in ids)
        box.add_all(paired_answer(f"{each}/study", rater=each) for each in ids)
    with closing(sqlite3.connect(path, isolation_level=None)) as browser:
        # A database browser may change the journal, and leave copies of rows in free pages.
        browser.executescript(
            f"PRAGMA journal_mode = {journal}; PRAGMA secure_delete = OFF;"
            "CREATE TABLE copy AS SELECT * FROM choices; DROP TABLE copy"
        )
    with BallotBox(path) as box:
        box.erase(gone)
        held = b"".join(file.read_bytes() for file in path.parent.iterdir())
        assert [box.has_withdrawn(each) for each in ids].index(True) == 11
        assert isinstance(box.submit(choice(99, rater=gone)).exception(), UnknownRaterError)
    assert ids[10].encode() in held
    assert gone.encode() not in held
    assert b"lone-tag" not in held
    log = read_log(path)
    assert (len(log.raters), len(log.choices), len(log.paired_answers)) == (29, 29 * 40, 29)
