import math
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.logs import audience, event, exhibition, performance, run_off, write

from pref_learning.common.rating import Rating
from pref_learning.history import store as store_module
from pref_learning.history.export import csv_text, export_tables
from pref_learning.history.records import PlayedPair
from pref_learning.history.store import Store, StoreError, read_log

NOBODY = 65534
PRELUDE = """
import os, resource, sqlite3, sys
from pref_learning.history.records import *
from pref_learning.history.store import Store, StoreError
store = Store.open(sys.argv[1], simulated=True)
store.add_audience(Audience("crowd", "now"))
def add(number):
    pairs = (PlayedPair("wave", "wave_left", "hash"),) * 3
    rating = Rating(float(number), envelope=(-41.5,) * 600)
    played = Performance(str(number), "now", "crowd", *"sprl", "completed", pairs, rating)
    store.add_performance(played, Event("now", "position", "s", {"passage": number}))
    print(number, flush=True)
"""
WRITE_FOR_EVER = "for number in range(int(sys.argv[2]), 10**9): add(number)"
DIE_WHILE_WRITING = """
for number in range(30): add(number)
database = sqlite3.connect(sys.argv[1])
database.execute("PRAGMA cache_size = 1")  # Changes reach the file before they are committed.
database.execute("UPDATE ratings SET value = -1")
os.kill(os.getpid(), 9)
"""
FILL_THE_DISK = """
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
try:
    for number in range(1000): add(number)
except StoreError as error:
    print(error)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "show.db"


@pytest.fixture
def store(path):
    with Store.open(path, simulated=True, seed=7) as store:
        store.add_audience(audience())
        yield store


@pytest.fixture
def public_path():
    """Unlike pytest's folders, this one can be reached by an unprivileged user."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "show.db")


@contextmanager
def read_only(*paths):
    """Root ignores permissions, so it becomes somebody else for the time being."""
    for item in paths:
        item.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for item in paths:
            item.chmod(0o755)


@contextmanager
def show(script, *arguments):
    command = [sys.executable, "-c", PRELUDE + script, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def assert_refused_unharmed(path, cause):
    before = contents(path.parent)
    for attempt in (read_log, lambda path: Store.open(path, simulated=True)):
        with pytest.raises(StoreError, match=cause) as refusal:
            attempt(path)
        assert str(refusal.value).startswith(f"{path}: ")
        assert "\n" not in str(refusal.value)
        assert contents(path.parent) == before


def test_a_later_run_carries_on_in_the_same_single_file(path, store):
    store.add_performance(performance("b"))
    store.close()
    with Store.open(path, simulated=True, seed=99) as later:
        later.add_performance(performance("a"))
        assert later.seed == 7
        assert later.read().performances == (performance("b"), performance("a"))
    assert list(path.parent.iterdir()) == [path]


def test_a_drawn_seed_is_remembered(tmp_path):
    seeds = set()
    for name in "abcd":
        with Store.open(tmp_path / name, simulated=True) as store:
            assert read_log(tmp_path / name).seed == store.seed
            seeds.add(store.seed)
    assert len(seeds) > 1


def test_a_retry_counts_once(store):
    attempt = (performance("a"), event("position", "fable", passage=1))
    assert [store.add_performance(*attempt), store.add_performance(*attempt)] == [True, False]
    assert not store.add_audience(audience(tag="changed"))
    log = store.read()
    assert (log.audiences, log.performances, log.events) == (
        (audience(),),
        attempt[:1],
        attempt[1:],
    )


def test_a_performance_and_its_events_are_saved_together_or_not_at_all(store):
    with pytest.raises(StoreError, match="incomplete"):
        store.add_performance(performance("a"), event("position", None))
    assert store.read().performances == ()
    assert store.add_performance(performance("a"))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (performance("a", audience="stranger"), "audience is not in the store"),
        (performance("a", float("nan")), "finite"),
        (performance("a", Rating(1.0, float("inf"))), "finite"),
    ],
)
def test_a_record_that_would_spoil_the_log_is_refused(store, record, cause):
    with pytest.raises(StoreError, match=cause):
        store.add_performance(record)
    assert store.read().performances == ()


def test_numpy_numbers_and_undecodable_names_are_saved(store):
    rating = Rating(np.float32(1.5), envelope=np.float32([-3, -np.inf]))
    pair = PlayedPair("wave", "m", "h", (np.float32(2),), size=np.float32(0.5))
    store.add_performance(performance("a", rating, pairs=(pair,), story="caf\udce9"))
    (saved,) = store.read().performances
    assert saved.rating == Rating(1.5, envelope=(-3, -np.inf))
    assert (saved.pairs, saved.story) == ((pair,), "caf?")


@pytest.mark.parametrize("name", ["a b?mode=x#c%41.db", ":memory:", "file:x", "späß 日本.DB"])
def test_any_file_name_will_do(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    log = exhibition(1, 1)
    write(name, log)
    assert read_log(name).performances == log.performances
    assert list(contents(tmp_path)) == [name]


def test_threads_can_share_a_store(store):
    with ThreadPoolExecutor(4) as pool:
        added = pool.map(store.add_performance, [performance(str(n // 2)) for n in range(40)])
    assert sum(added) == len(store.read().performances) == 20


@pytest.mark.parametrize("simulated", [True, False])
def test_simulated_and_real_shows_never_mix(path, simulated):
    Store.open(path, simulated=simulated).close()
    before = contents(path.parent)
    with pytest.raises(StoreError, match=f"holds {'simulated' if simulated else 'real'} shows"):
        Store.open(path, simulated=not simulated)
    assert contents(path.parent) == before
    Store.open(path, simulated=simulated).close()


def test_a_second_show_is_refused_under_any_name(path, store):
    link = path.with_name("link.db")
    link.symlink_to(path)
    store.add_performance(performance("a"))
    read_log(path)
    for name in (path, link):
        with pytest.raises(StoreError, match="in use by another show"):
            Store.open(name, simulated=True)
    assert store.add_performance(performance("b"))


def test_readers_see_whole_records_while_a_show_writes(path):
    with show(WRITE_FOR_EVER, path, 0) as writer:
        for _ in range(8):
            acknowledged = int(writer.stdout.readline())
            log = read_log(path)
            assert len(log.performances) == len(log.events) > acknowledged
        with pytest.raises(StoreError, match="in use by another show"):
            Store.open(path, simulated=True)
        assert writer.poll() is None


def test_a_reader_finds_a_short_gap_between_a_slow_disks_commits(path, store, monkeypatch):
    monkeypatch.setattr(store_module, "LOCK_WAIT", 3.0)
    slow_commits = """
import sqlite3, sys, time
database = sqlite3.connect(sys.argv[1], isolation_level=None)
while True:
    database.execute("BEGIN EXCLUSIVE")
    print(flush=True)
    time.sleep(0.1)
    database.commit()
    time.sleep(0.001)
"""
    with show(slow_commits, path) as writer:
        writer.stdout.readline()
        for _ in range(4):
            time.sleep(0.02)
            assert read_log(path).simulated


@pytest.mark.slow
def test_no_acknowledged_rating_is_lost_or_doubled_by_kill_9(path):
    rng, acknowledged = random.Random(0), 0
    for _ in range(12):
        # It starts again at the last one acknowledged, as if the answer had gone missing.
        with show(WRITE_FOR_EVER, path, acknowledged) as writer:
            first = writer.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            writer.kill()
            acknowledged = int((first + writer.stdout.read()).split()[-1])
        log = read_log(path)
        ratings = [played.rating.value for played in log.performances]
        assert ratings in (list(range(acknowledged + 1)), list(range(acknowledged + 2)))
        assert [item.details["passage"] for item in log.events] == ratings
        assert all(len(played.pairs) == 3 for played in log.performances)


def test_a_half_written_store_is_read_in_a_read_only_folder_and_then_repaired(public_path):
    with show(DIE_WHILE_WRITING, public_path) as writer:
        writer.communicate()
    before = contents(public_path.parent)
    assert set(before) == {"show.db", "show.db-journal"}
    with read_only(public_path.parent, *public_path.parent.iterdir()):
        log = read_log(public_path)
    assert [played.rating.value for played in log.performances] == list(range(30))
    assert read_log(public_path) == log
    assert contents(public_path.parent) == before
    with Store.open(public_path, simulated=True) as store:
        assert store.read() == log
    assert set(contents(public_path.parent)) == {"show.db"}


@pytest.mark.parametrize(("exists", "file_mode"), [(False, 0), (True, 0o444), (True, 0o666)])
def test_an_unwritable_place_is_refused_before_the_show(public_path, exists, file_mode):
    if exists:
        write(public_path, exhibition(1, 2)).chmod(file_mode)
    before = contents(public_path.parent)
    with read_only(public_path.parent):
        with pytest.raises(StoreError, match="cannot write the store"):
            Store.open(public_path, simulated=True)
        assert not exists or len(read_log(public_path).performances) == 2
    assert contents(public_path.parent) == before


def test_a_full_disk_keeps_what_was_acknowledged_and_the_show_can_go_on(store):
    store.add_performance(performance("a"))
    large = performance("b", Rating(1.0, envelope=(-40.0,) * 9000))
    store._database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="the disk is full"):
        store.add_performance(large)
    assert read_log(store.path).performances == (performance("a"),)
    store._database.execute("PRAGMA max_page_count = 100000")
    assert store.add_performance(large)


def test_a_write_that_the_system_cuts_short_harms_nothing(path):
    with show(FILL_THE_DISK, path) as writer:
        *acknowledged, message = writer.communicate()[0].splitlines()
    assert "is full" in message
    assert acknowledged
    assert [played.id for played in read_log(path).performances] == acknowledged


def test_a_store_removed_during_a_show_acknowledges_nothing_more(path, store):
    path.unlink()
    with pytest.raises(StoreError, match="cannot write the store"):
        store.add_performance(performance("a"))


def test_another_programs_lock_has_a_deadline(path, monkeypatch):
    monkeypatch.setattr(store_module, "LOCK_WAIT", 0.01)
    monkeypatch.setattr(store_module, "LOCK_WAIT", 0.01)
    with Store.open(path, simulated=True) as store, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for attempt in (lambda: read_log(path), lambda: store.add_audience(audience())):
            with pytest.raises(StoreError, match="another program has the store locked"):
                attempt()
        other.rollback()
        assert store.add_audience(audience())


def test_a_closed_store_says_so(store):
    store.close()
    with pytest.raises(StoreError, match="closed"):
        store.add_event(event("ban", "wave_left"))


@pytest.mark.parametrize("content", [b"\n", b"Once upon a time", b"id,rating\n" * 999, bytes(4096)])
def test_another_kind_of_file_is_left_alone(path, content):
    path.write_bytes(content)
    assert_refused_unharmed(path, "not a pref-learning store")


def test_another_programs_database_is_left_alone(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("CREATE TABLE photos (name)")
    assert_refused_unharmed(path, "not a pref-learning store")


def test_paths_that_are_no_files_are_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name in ("pipe", ".", "missing/show.db", "x" * 300):
        for attempt in (read_log, lambda path: Store.open(path, simulated=True)):
            with pytest.raises(StoreError):
                attempt(tmp_path / name)
    assert [item.name for item in tmp_path.iterdir()] == ["pipe"]


def test_an_empty_file_can_become_a_store(path):
    path.touch()
    with pytest.raises(StoreError, match="is empty"):
        read_log(path)
    assert read_log(write(path, exhibition(1, 1))).simulated


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("PRAGMA user_version = 999", "newer version of pref-learning"),
        ("DROP TABLE events", "damaged"),
        ("DELETE FROM store", "damaged"),
        ("DELETE FROM audiences", "damaged"),
        ("UPDATE ratings SET value = 'loud'", "damaged"),
        ("UPDATE ratings SET envelope = '[1,'", "damaged"),
        ("INSERT INTO events VALUES (1, 'now', 'pin', 'wave', '{}')", "damaged"),
    ],
)
def test_a_newer_or_altered_store_is_left_alone(path, edit, cause):
    with closing(sqlite3.connect(write(path, exhibition(2, 3)))) as database:
        database.executescript(edit)
    assert_refused_unharmed(path, cause)


def test_a_cut_file_or_the_loss_of_any_page_is_found(path):
    whole = write(path, exhibition(2, 30)).read_bytes()
    for start in range(0, len(whole), 4096):
        for damaged in (whole[: start + 2000], whole[:start] + bytes(4096) + whole[start + 4096 :]):
            if damaged.rstrip(b"\0") != whole.rstrip(b"\0"):
                path.write_bytes(damaged)
                assert_refused_unharmed(path, "damaged")


@pytest.mark.parametrize(
    ("record", "events"),
    [
        (run_off("r", (1.0, float("nan"))), ()),
        (run_off("r", votes=(-1, 2)), ()),
        (run_off("r", votes=(1.5, 2)), ()),
        (run_off("r", motions=("wave_left", "bow_low")), ()),
        (run_off("r", motions=("wave_left", "wave_left")), ()),
        (run_off("r", audience="nobody"), ()),
        (run_off("r"), (event("hands", "r", first=3),)),
    ],
)
def test_a_run_off_that_could_not_be_replayed_is_refused_whole(tmp_path, record, events):
    with Store.open(tmp_path / "rounds.db", simulated=True) as store:
        store.add_audience(audience())
        with pytest.raises(StoreError):
            store.add_run_off(record, *events)
        hands = event("hands", "r", first=3, second=0)
        assert [store.add_run_off(run_off("r"), hands) for _ in range(2)] == [True, False]
        assert (store.read().run_offs, store.read().events) == ((run_off("r"),), (hands,))


def test_stray_bytes_give_a_message_or_a_usable_log(path):
    whole = write(path, replace(exhibition(2, 8), events=(event("ban", "x"),))).read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    rng, refused = random.Random(1), 0
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[rng.choice(used)] = rng.randrange(256)
        path.write_bytes(damaged)
        try:
            tables = export_tables(read_log(path))
            assert all(csv_text(tables[name]) for name in tables.keys() - {"favourites"})
        except StoreError:
            refused += 1
    assert refused > 150


def test_a_log_without_envelopes_is_otherwise_the_same(path, store):
    bare = Rating(0.1 + 0.2, 4.0, 'odd ,"envelope": text', "microphone")
    heard = replace(bare, envelope=(-math.inf, -20.0), envelope_rate=10.0, calibration={"a": 1.0})
    store.add_performance(performance("a", heard))
    store.add_run_off(run_off("b", ratings=(heard, None)))
    log = read_log(path, envelopes=False)
    assert log.performances == (performance("a", bare),)
    assert log.run_offs == (run_off("b", ratings=(bare, None)),)
