"""Arrays that are slow to compute for a robot are kept in the user's cache folder.

A cache key is made from the content that decides the result, and never from a file's name or time.
Each cache file starts with a checksum, so a damaged one is computed again and never believed.
"""

import contextlib
import hashlib
import io
import os
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Arrays = dict[str, NDArray[Any]]

_CHECKSUM_BYTES = hashlib.sha256().digest_size
_PACKAGES_THAT_CACHE = ("robot", "planning")


def digest(*parts: object) -> str:
    """A short hash of these values. The `repr` of each must show all of it."""
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:24]


def cached(key: str, compute: Callable[[], Arrays]) -> Arrays:
    """The arrays stored under this key, or else those from `compute`, which are then stored.

    A cache that cannot be read or written only costs time.
    """
    path = user_cache_path("pref_learning") / "robots" / _code_version() / f"{key}.arrays"
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        checksum, archive = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if hashlib.sha256(archive).digest() == checksum:
            return dict(np.load(io.BytesIO(archive)))
    arrays = compute()
    with contextlib.suppress(OSError):
        _store(path, arrays)
    return arrays


def _store(path: Path, arrays: Arrays) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)  # type: ignore[arg-type]
    archive = buffer.getvalue()
    path.parent.mkdir(parents=True, exist_ok=True)
    # The file is renamed into place, so that another process never reads half of it.
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    draft.write_bytes(hashlib.sha256(archive).digest() + archive)
    draft.replace(path)


@cache
def _code_version() -> str:
    """A hash of the code whose results are cached, so that an upgrade starts afresh."""
    root = Path(__file__).parent.parent
    files = sorted(file for name in _PACKAGES_THAT_CACHE for file in (root / name).rglob("*.py"))
    return digest(*(hashlib.sha256(file.read_bytes()).digest() for file in files))[:12]
