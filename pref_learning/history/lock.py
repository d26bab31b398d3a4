"""One show at a time on a store."""

import errno
import os
import struct
import sys
from pathlib import Path

from pref_learning.history.failures import NOT_A_STORE, StoreError

_LOCK = struct.Struct("hhqqi4x")
"""The kernel's `struct flock`."""


def lock(path: Path) -> int:
    """Create the file if need be, and keep other shows out until the descriptor is closed.

    The kernel drops the lock when its process dies, so there is no lock file to go stale. It
    covers only the first byte, which SQLite never locks; `flock` would shut SQLite out on NFS.
    """
    if sys.platform != "linux":
        raise StoreError(f"{path}: a store can be read anywhere, but written only on Linux")
    import fcntl

    if not path.parent.is_dir():
        raise StoreError(f"{path}: cannot write the store; there is no folder {path.parent}")
    if path.exists() and not path.is_file():
        raise StoreError(f"{path}: {NOT_A_STORE}")
    descriptor = _open(path)
    try:
        fcntl.fcntl(descriptor, fcntl.F_OFD_SETLK, _first_byte(fcntl.F_WRLCK))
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
        holder = fcntl.fcntl(file, fcntl.F_OFD_GETLK, _first_byte(fcntl.F_WRLCK))
    return bool(_LOCK.unpack(holder)[0] != fcntl.F_UNLCK)


def _first_byte(kind: int) -> bytes:
    return _LOCK.pack(kind, os.SEEK_SET, 0, 1, 0)


def _open(path: Path) -> int:
    try:
        return os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError as error:
        raise StoreError(f"{path}: cannot write the store: {error.strerror}") from error
