"""The store's format, as the steps that build it.

Step n takes a store from format n - 1 to format n, so a new store and an upgraded one cannot
differ. A released step is never edited. To change the format, append a step and add a store of
the new format to test/history/stores/.
"""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pref_learning.errors import InputError


class StoreError(InputError):
    """A store that cannot be opened, read or written. What it held before is unharmed."""


NOT_A_STORE = (
    "is not a pref-learning store, or is badly damaged; check the path, or name a new file"
)
DAMAGED = "the store is damaged and was left as it is; restore a copy, or name a new file"
_FULL = "the disk is full; everything saved before is safe, so free some space and start again"
_UNWRITABLE = "cannot write the store; it and its folder must exist and be writable"

# By SQLite's wording, since Python 3.10 does not pass on its error codes.
_EXPLANATIONS = {
    "disk is full": _FULL,
    "disk I/O error": "the disk failed or is full; everything saved before is safe, so check it",
    "not a database": NOT_A_STORE,
    "is locked": "another program has the store locked; close it and try again",
    "readonly database": _UNWRITABLE,
    "unable to open": "cannot open the store; check its permissions and its folder's",
    "FOREIGN KEY": "the record's audience is not in the store",
    "constraint failed": "the record is incomplete, and was not saved",
}


@contextmanager
def as_store_errors(path: Path) -> Iterator[None]:
    """Turn SQLite's and the system's failures into a StoreError that names the file."""
    try:
        yield
    except sqlite3.Error as error:
        cause = next((text for sign, text in _EXPLANATIONS.items() if sign in str(error)), DAMAGED)
        raise StoreError(f"{path}: {cause}") from error
    except UnicodeDecodeError as error:  # SQLite's complaint quoted the damaged bytes.
        raise StoreError(f"{path}: {DAMAGED}") from error
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        cause = _FULL if full else f"cannot use this as a store: {error.strerror}"
        raise StoreError(f"{path}: {cause}") from error


APPLICATION_ID = int.from_bytes(b"PrfL", "big")

# `number` is the order of writing. Motions and passages recur, so each is written once.
_FORMAT_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    """CREATE TABLE store (
        simulated INTEGER NOT NULL,
        seed INTEGER NOT NULL
    )""",
    """CREATE TABLE audiences (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        started TEXT NOT NULL,
        headcount INTEGER,
        tag TEXT NOT NULL,
        condition TEXT NOT NULL,
        settings TEXT NOT NULL, -- JSON object
        seed INTEGER NOT NULL,
        version TEXT NOT NULL
    )""",
    """CREATE TABLE passages (
        number INTEGER PRIMARY KEY,
        story TEXT NOT NULL,
        key TEXT NOT NULL,
        text TEXT NOT NULL,
        UNIQUE (story, key, text)
    )""",
    """CREATE TABLE motions (
        number INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        content_hash TEXT NOT NULL,
        features TEXT NOT NULL, -- JSON array
        UNIQUE (name, content_hash, features)
    )""",
    """CREATE TABLE performances (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        time TEXT NOT NULL,
        audience TEXT NOT NULL REFERENCES audiences (id),
        passage INTEGER NOT NULL REFERENCES passages,
        telling INTEGER NOT NULL,
        robot TEXT NOT NULL,
        learner TEXT NOT NULL,
        outcome TEXT NOT NULL
    )""",
    """CREATE TABLE pairs (
        performance INTEGER NOT NULL REFERENCES performances,
        slot INTEGER NOT NULL,
        label TEXT NOT NULL,
        motion INTEGER NOT NULL REFERENCES motions,
        size REAL NOT NULL,
        tempo REAL NOT NULL,
        PRIMARY KEY (performance, slot)
    ) WITHOUT ROWID""",
    """CREATE TABLE ratings (
        performance INTEGER PRIMARY KEY REFERENCES performances,
        value REAL,
        variance REAL,
        reason TEXT NOT NULL,
        source TEXT NOT NULL,
        envelope TEXT NOT NULL, -- JSON array, dBFS
        envelope_rate REAL NOT NULL, -- Hz
        calibration TEXT NOT NULL -- JSON object
    )""",
    """CREATE TABLE events (
        number INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        details TEXT NOT NULL -- JSON object
    )""",
)

# Format 2 only adds: run-offs, and the gestures that each audience's show could choose from.
_FORMAT_2 = (
    """CREATE TABLE repertoires (
        number INTEGER PRIMARY KEY,
        gestures TEXT NOT NULL -- JSON array of [label, motion's number, size, tempo]
    )""",
    "ALTER TABLE audiences ADD COLUMN repertoire INTEGER REFERENCES repertoires",
    """CREATE TABLE run_offs (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        time TEXT NOT NULL,
        audience TEXT NOT NULL REFERENCES audiences (id),
        performances_before INTEGER NOT NULL,
        story TEXT NOT NULL,
        telling INTEGER NOT NULL,
        robot TEXT NOT NULL,
        learner TEXT NOT NULL,
        outcome TEXT NOT NULL,
        label TEXT NOT NULL
    )""",
    """CREATE TABLE rivals (
        run_off INTEGER NOT NULL REFERENCES run_offs,
        place INTEGER NOT NULL, -- 0 was shown first, 1 second
        motion INTEGER NOT NULL REFERENCES motions,
        size REAL NOT NULL,
        tempo REAL NOT NULL,
        votes INTEGER,
        rating TEXT, -- JSON object with the columns of `ratings`
        PRIMARY KEY (run_off, place)
    ) WITHOUT ROWID""",
)

# Format 3 only adds: individual raters, their choices, and the answers of paired studies.
_FORMAT_3 = (
    "ALTER TABLE store ADD COLUMN salt TEXT",  # Its own, then any joined stores', with spaces.
    """CREATE TABLE consents (
        number INTEGER PRIMARY KEY,
        text TEXT NOT NULL
    )""",
    """CREATE TABLE raters (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE, -- a salted hash
        started TEXT NOT NULL,
        tag TEXT NOT NULL,
        consent INTEGER NOT NULL REFERENCES consents,
        robot TEXT NOT NULL,
        repertoire INTEGER REFERENCES repertoires
    )""",
    """CREATE TABLE choices (
        number INTEGER PRIMARY KEY,
        rater INTEGER NOT NULL REFERENCES raters ON DELETE CASCADE,
        key TEXT NOT NULL,
        time TEXT NOT NULL,
        label TEXT NOT NULL,
        first INTEGER NOT NULL REFERENCES motions,
        second INTEGER NOT NULL REFERENCES motions,
        answer TEXT NOT NULL CHECK (answer IN ('first', 'second', 'tie')),
        source TEXT NOT NULL,
        UNIQUE (rater, key)
    )""",
    """CREATE TABLE paired_answers (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        time TEXT NOT NULL,
        rater TEXT REFERENCES raters (id) ON DELETE CASCADE,
        audience TEXT REFERENCES audiences (id),
        passage INTEGER NOT NULL REFERENCES passages,
        robot TEXT NOT NULL,
        first TEXT NOT NULL,
        second TEXT NOT NULL,
        for_first INTEGER NOT NULL,
        for_second INTEGER NOT NULL,
        ties INTEGER NOT NULL,
        details TEXT NOT NULL, -- JSON object
        CHECK ((rater IS NULL) != (audience IS NULL))
    )""",
    """CREATE TABLE withdrawals (
        mark TEXT PRIMARY KEY -- a second salted hash, which matches no rater's id
    ) WITHOUT ROWID""",
)

STEPS: tuple[tuple[str, ...], ...] = (_FORMAT_1, _FORMAT_2, _FORMAT_3)
"""The statements that lead to each format, from format 1 on."""
_TABLES = (
    "store",
    "audiences",
    "passages",
    "motions",
    "performances",
    "pairs",
    "ratings",
    "events",
    "repertoires",
    "run_offs",
    "rivals",
    "consents",
    "raters",
    "choices",
    "paired_answers",
    "withdrawals",
)


def stored_format(database: sqlite3.Connection, path: Path) -> int:
    """The store's format version, or 0 for an empty file. Anything else is refused."""
    if _pragma(database, "page_count") == 0:
        return 0
    if _pragma(database, "application_id") != APPLICATION_ID:
        raise StoreError(f"{path}: {NOT_A_STORE}")
    version = int(_pragma(database, "user_version"))
    if version > len(STEPS):
        raise StoreError(
            f"{path}: written by a newer version of pref-learning (format {version}; this one "
            f"reads up to {len(STEPS)}); upgrade pref-learning to open it"
        )
    if version < 1:
        raise StoreError(f"{path}: {DAMAGED}")
    return version


def check_integrity(database: sqlite3.Connection, path: Path) -> None:
    """Refuse a store with broken pages, dangling references or values of the wrong type."""
    sound = _pragma(database, "integrity_check(1)") == "ok"
    if (
        not sound
        or database.execute("PRAGMA foreign_key_check").fetchall()
        or _has_mistyped_values(database)
    ):
        raise StoreError(f"{path}: {DAMAGED}")


def upgrade(database: sqlite3.Connection, version: int) -> None:
    """Bring a store from this format to the newest, within the caller's transaction."""
    for step in STEPS[version:]:
        for statement in step:
            database.execute(statement)
    database.execute(f"PRAGMA user_version = {len(STEPS)}")


def _has_mistyped_values(database: sqlite3.Connection) -> bool:
    """Whether a value is not of its column's type, which SQLite itself allows."""
    for table in _TABLES:
        tests = " OR ".join(
            f"typeof({name}) NOT IN ('null', '{kind.lower()}')"
            for _, name, kind, *_ in database.execute(f"PRAGMA table_info({table})").fetchall()
        )
        if tests and database.execute(f"SELECT 1 FROM {table} WHERE {tests} LIMIT 1").fetchall():
            return True
    return False


def _pragma(database: sqlite3.Connection, name: str) -> int | str:
    value: int | str = database.execute(f"PRAGMA {name}").fetchall()[0][0]
    return value
