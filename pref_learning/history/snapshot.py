"""Reading a store without changing it or holding up a show."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from pref_learning.history.failures import NOT_A_STORE, StoreError, explained
from pref_learning.history.loading import load_log
from pref_learning.history.log import Log
from pref_learning.history.schema import check_integrity, stored_format, upgrade

LOCK_WAIT = 10.0
"""Seconds to wait for another program's read or write to end."""


def read_log(path: str | Path) -> Log:
    """Everything committed so far: during a show, after a crash, or on a read-only disk.

    The file is locked only while it is copied into memory. An older format is upgraded there.
    """
    path = Path(path)
    with explained(path), closing(sqlite3.connect(":memory:")) as memory:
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
        return load_log(memory, path)


def _copy_committed(path: Path, memory: sqlite3.Connection) -> int:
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
    address = f"{file.as_uri()}?mode={mode}"
    with closing(sqlite3.connect(address, uri=True, timeout=LOCK_WAIT)) as database:
        # The lock is taken here, with a deadline; `backup` would wait for it for ever.
        database.execute("BEGIN")
        version = stored_format(database, path)
        if version:
            database.backup(memory)
        return version
