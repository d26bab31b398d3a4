"""Writes and reads a store: the one SQLite file that a show appends to.

One show at a time may write, and when a call returns its record is on the disk. Anyone may read
meanwhile, without changing the file or holding the show up. Raters' answers may be added meanwhile
too, through `ballot_box.py`.

The file uses a rollback journal. A write-ahead log would leave a crashed show's last ratings in a
second file, to be lost by whoever copies the first.
"""

import errno
import math
import os
import secrets
import shutil
import sqlite3
import struct
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from numbers import Integral
from pathlib import Path

from pref_learning.common.rating import Rating
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Event, PairedAnswer, Performance, RunOff
from pref_learning.history.rows import (
    insert_audience,
    insert_choice,
    insert_event,
    insert_paired_answer,
    insert_performance,
    insert_rater,
    insert_run_off,
    load_log,
    repertoire_number,
)
from pref_learning.history.schema import (
    NOT_A_STORE,
    StoreError,
    as_store_errors,
    check_integrity,
    stored_format,
    upgrade,
)

_SEEDS = 1_000_000
"""A new store's seed is drawn below this, so that it is short enough to type."""
LOCK_WAIT = 10.0
"""Seconds to wait for another program's read or write to end."""
_LOCK_RETRY = 0.0005
"""Seconds between tries for SQLite's lock."""
_LOCK = struct.Struct("hhqqi4x")
"""The kernel's `struct flock`."""


class OtherKindError(StoreError):
    """A real show named a store of simulated ones, or the reverse. `log` is what that holds."""

    def __init__(self, path: Path, log: Log) -> None:
        held, offered = ("simulated", "real") if log.simulated else ("real", "simulated")
        super().__init__(
            f"{path}: the store holds {held} shows, and a {offered} one is never mixed with "
            "them; name another file"
        )
        self.log = log


class Store:
    """A show's writer. Threads may share it, and it can be used again after a failed write."""

    def __init__(
        self,
        path: Path,
        database: sqlite3.Connection,
        log: Log,
        resources: ExitStack,
        envelopes: bool,
    ) -> None:
        self.path = path
        self.seed = log.seed
        # Opening read the whole log to check it, so the first `read` need not do so again.
        self._unread: Log | None = log
        self._database = database
        self._resources = resources
        self._envelopes = envelopes
        self._mutex = threading.Lock()
        self._closed = False

    @classmethod
    def open(
        cls, path: str | Path, *, simulated: bool, seed: int | None = None, envelopes: bool = True
    ) -> "Store":
        """Open or create a store, in a folder that exists.

        A new store takes `seed`, or draws one. An existing store keeps its own. `envelopes` is as
        for `read_log`, and applies to `read`.
        """
        path = Path(path)
        with as_store_errors(path), ExitStack() as resources:
            resources.callback(os.close, lock(path))
            database, log = open_for_writing(path, simulated, seed, envelopes)
            resources.callback(database.close)
            return cls(path, database, log, resources.pop_all(), envelopes)

    def add_audience(self, audience: Audience) -> bool:
        """Commit an audience. False if its id was there already."""
        with self._connection() as database, transaction(database):
            return insert_audience(database, audience)

    def add_performance(self, performance: Performance, *events: Event) -> bool:
        """Commit a performance, its rating and these events: all of them or none.

        False if its id was there already. Nothing is written then, so a retry counts once.
        """
        self._check_rating(performance.rating)
        with self._connection() as database, transaction(database):
            if not insert_performance(database, performance):
                return False
            for event in events:
                self._insert_event(database, event)
            return True

    def add_run_off(self, run_off: RunOff, *events: Event) -> bool:
        """Commit a run-off and these events, with the promises of `add_performance`."""
        first, second = run_off.first, run_off.second
        if first.label != second.label or first.motion == second.motion:
            raise StoreError(f"{self.path}: a run-off is between two motions of one label")
        for rating in run_off.ratings:
            self._check_rating(rating)
        if run_off.votes is not None:
            self._check_counts(run_off.votes)
        with self._connection() as database, transaction(database):
            if not insert_run_off(database, run_off):
                return False
            for event in events:
                self._insert_event(database, event)
            return True

    def add_paired_answer(self, answer: PairedAnswer, *events: Event) -> bool:
        """Commit an audience's answer and these events, with the promises of `add_performance`."""
        self._check_counts((*answer.votes, answer.ties))
        with self._connection() as database, transaction(database):
            if not insert_paired_answer(database, answer):
                return False
            for event in events:
                self._insert_event(database, event)
            return True

    def add_event(self, *events: Event) -> None:
        """Commit these events: all of them or none."""
        with self._connection() as database, transaction(database):
            for event in events:
                self._insert_event(database, event)

    def read(self) -> Log:
        with self._connection() as database:
            if self._unread:
                return self._unread
            # A survey may be writing too. It waits only while the file is copied.
            with closing(sqlite3.connect(":memory:")) as memory:
                with transaction(database, "BEGIN"):
                    database.backup(memory)
                return load_log(memory, self.path, envelopes=self._envelopes)

    def close(self) -> None:
        with self._mutex:
            self._closed = True
            self._resources.close()

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _insert_event(self, database: sqlite3.Connection, event: Event) -> None:
        if event.kind == "hands":
            self._check_counts((event.details.get("first"), event.details.get("second")))
        insert_event(database, event)

    def _check_rating(self, rating: Rating | None) -> None:
        """Refuse a number that a learner would refuse, or every later replay would fail."""
        numbers = (rating.value, rating.variance) if rating else ()
        if not all(number is None or math.isfinite(number) for number in numbers):
            raise StoreError(f"{self.path}: a rating and its variance must be finite: {numbers}")

    def _check_counts(self, counts: tuple[object, ...]) -> None:
        if not all(isinstance(count, Integral) and 0 <= int(count) < 2**63 for count in counts):
            raise StoreError(f"{self.path}: votes must be whole numbers from 0 up: {counts}")

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        """Give the database to one thread at a time, and turn failures into a `StoreError`."""
        with self._mutex, as_store_errors(self.path):
            if self._closed:
                raise StoreError(f"{self.path}: the store has been closed")
            try:
                yield self._database
            finally:
                self._unread = None


def create_store(path: Path, log: Log) -> None:
    """Write a whole log as a new store, which appears complete or not at all.

    A store that another process has made at `path` in the meantime is left as it is.
    """
    with as_store_errors(path), tempfile.TemporaryDirectory(".part", ".", path.parent) as folder:
        draft = Path(folder, path.name)
        with closing(_connect(draft)) as database:
            _prepare(database, draft, log.simulated, log.seed, envelopes=False)
            with transaction(database):
                for audience in log.audiences:
                    insert_audience(database, audience)
                for record in log.in_order():
                    if isinstance(record, RunOff):
                        insert_run_off(database, record)
                    else:
                        insert_performance(database, record)
                for rater in log.raters:
                    insert_rater(database, rater, repertoire_number(database, rater.repertoire))
                for choice in log.choices:
                    insert_choice(database, choice)
                for answer in log.paired_answers:
                    insert_paired_answer(database, answer)
                for event in log.events:
                    insert_event(database, event)
        with suppress(FileExistsError):
            os.link(draft, path)


def open_for_writing(
    path: Path, simulated: bool, seed: int | None, envelopes: bool
) -> tuple[sqlite3.Connection, Log]:
    """Check the file, create or upgrade its tables, and give a connection and what it holds."""
    with ExitStack() as on_failure:
        database = on_failure.enter_context(closing(_connect(path)))
        with transaction(database, "BEGIN"):
            # SQLite takes a file of a single byte for an empty one.
            if stored_format(database, path) == 0 and path.stat().st_size:
                raise StoreError(f"{path}: {NOT_A_STORE}")
            check_integrity(database, path)
        database.execute("PRAGMA journal_mode = DELETE").fetchall()
        database.execute("PRAGMA synchronous = EXTRA")
        log = _prepare(database, path, simulated, seed, envelopes)
        database.execute("PRAGMA foreign_keys = ON")
        on_failure.pop_all()
        return database, log


def _connect(path: Path) -> sqlite3.Connection:
    # An absolute path cannot be mistaken for one of SQLite's special names, such as :memory:.
    return sqlite3.connect(
        path.absolute(), timeout=LOCK_WAIT, isolation_level=None, check_same_thread=False
    )


@contextmanager
def transaction(database: sqlite3.Connection, begin: str = "BEGIN IMMEDIATE") -> Iterator[None]:
    """Commit all that is written inside, or none of it. With "BEGIN", it is only for reading."""
    try:
        _take_lock(database, begin)
        yield
        database.commit()
    except BaseException:
        database.rollback()
        raise


def _prepare(
    database: sqlite3.Connection,
    path: Path,
    simulated: bool,
    seed: int | None,
    envelopes: bool,
) -> Log:
    """Create or upgrade the tables, and give what they hold.

    This always writes, so that a full or read-only disk is found before the show starts.
    """
    with transaction(database):
        # Read under the lock, since a survey and a show may both be starting.
        ((version,),) = database.execute("PRAGMA user_version").fetchall()
        upgrade(database, version)
        if version == 0:
            seed = secrets.randbelow(_SEEDS) if seed is None else int(seed)
            database.execute("INSERT INTO store (simulated, seed) VALUES (?, ?)", (simulated, seed))
        log = load_log(database, path, envelopes=envelopes)
        if log.simulated != simulated:
            raise OtherKindError(path, log)
    return log


def is_used(path: Path) -> bool:
    """Whether there is something to read. A show starts a new store in an empty file too."""
    return path.is_file() and path.stat().st_size > 0


def read_log(path: str | Path, *, envelopes: bool = True) -> Log:
    """Everything committed so far: during a show, after a crash, or on a read-only disk.

    The file is locked only while it is copied into memory. An older format is upgraded there.
    Without `envelopes`, ratings lack their envelope and calibration, and reading is quicker.
    """
    path = Path(path)
    with as_store_errors(path), closing(sqlite3.connect(":memory:")) as memory:
        if not path.exists():
            raise StoreError(f"{path}: there is no such store")
        if not path.is_file():
            raise StoreError(f"{path}: {NOT_A_STORE}")
        version = _copy_committed(path, memory)
        if version == 0:
            empty = "the file is empty; no show has used it as a store"
            raise StoreError(f"{path}: {NOT_A_STORE if path.stat().st_size else empty}")
        check_integrity(memory, path)
        upgrade(memory, version)
        return load_log(memory, path, envelopes=envelopes)


def _copy_committed(path: Path, memory: sqlite3.Connection) -> int:
    """Copy what the store has committed into `memory`, and return its format's version."""
    file = path.resolve()
    try:
        return _copy(file, "ro", memory, path)
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise
    # A show that died while writing left a journal. Undoing that write takes a writable copy.
    journal = file.with_name(file.name + "-journal")
    with tempfile.TemporaryDirectory() as folder, suppress(FileNotFoundError):
        undo = journal.read_bytes()
        shutil.copyfile(file, Path(folder, "store"))
        Path(folder, "store-journal").write_bytes(undo)
        if journal.read_bytes() == undo:
            return _copy(Path(folder, "store"), "rw", memory, path)
    # Either a restarted show has undone it meanwhile, or the first failure comes again.
    return _copy(file, "ro", memory, path)


def _copy(file: Path, mode: str, memory: sqlite3.Connection, path: Path) -> int:
    """Copy `file`, opened in SQLite's `mode`. Errors name `path`, which the user knows."""
    address = f"{file.as_uri()}?mode={mode}"
    with closing(sqlite3.connect(address, uri=True, timeout=0)) as database:
        # The lock is taken here, with a deadline; `backup` would wait for it for ever.
        _take_lock(database, "BEGIN")
        version = stored_format(database, path)
        if version:
            database.backup(memory)
        return version


def _take_lock(database: sqlite3.Connection, begin: str) -> None:
    """Start a transaction with the statement `begin`, and wait until it holds its lock.

    SQLite's own wait looks only ten times a second. It can miss every gap between the commits of
    a busy writer, since a commit holds its lock for as long as the disk takes.
    """
    deadline = time.monotonic() + LOCK_WAIT
    database.execute("PRAGMA busy_timeout = 0").fetchall()
    try:
        while True:
            try:
                database.execute(begin)
                database.execute("PRAGMA schema_version").fetchall()
                return
            except sqlite3.OperationalError as error:
                database.rollback()
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
            time.sleep(_LOCK_RETRY)
    finally:
        database.execute(f"PRAGMA busy_timeout = {round(1000 * LOCK_WAIT)}").fetchall()


def lock(path: Path) -> int:
    """Create the file if need be, and keep other shows out until the descriptor is closed.

    The kernel drops the lock when its process dies, so there is no lock file to go stale. It
    covers only the first byte, which SQLite never locks; `flock` would shut SQLite out on NFS.
    """
    descriptor = open_file(path)
    import fcntl

    try:
        fcntl.fcntl(descriptor, fcntl.F_OFD_SETLK, _lock_on_first_byte(fcntl.F_WRLCK))
    except OSError as error:
        os.close(descriptor)
        if error.errno not in (errno.EAGAIN, errno.EACCES):
            raise
        raise StoreError(
            f"{path}: the store is in use by another show; stop that one, or name another file"
        ) from error
    return descriptor


def is_locked(path: Path) -> bool:
    """Whether a show holds this file. Asking takes no lock, so it keeps no show out."""
    if sys.platform != "linux":
        return False
    import fcntl

    with path.open("rb") as file:
        holder = fcntl.fcntl(file, fcntl.F_OFD_GETLK, _lock_on_first_byte(fcntl.F_WRLCK))
    return bool(_LOCK.unpack(holder)[0] != fcntl.F_UNLCK)


def _lock_on_first_byte(kind: int) -> bytes:
    """A `struct flock`: its type, where offsets count from, the start, the length and a pid."""
    return _LOCK.pack(kind, os.SEEK_SET, 0, 1, 0)


def open_file(path: Path) -> int:
    """Create the file if need be and give a descriptor, or say why it cannot be a store."""
    if sys.platform != "linux":
        raise StoreError(f"{path}: a store can be read anywhere, but written only on Linux")
    if not path.parent.is_dir():
        raise StoreError(f"{path}: cannot write the store; there is no folder {path.parent}")
    if path.exists() and not path.is_file():
        raise StoreError(f"{path}: {NOT_A_STORE}")
    try:
        return os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError as error:
        raise StoreError(f"{path}: cannot write the store: {error.strerror}") from error
