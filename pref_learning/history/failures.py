"""What can go wrong with a store, as one line that says what to do."""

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
def explained(path: Path) -> Iterator[None]:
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
