"""Arrays that are slow to work out for a robot, kept in the user's cache folder."""

import contextlib
import hashlib
import os
import threading
import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Arrays = dict[str, NDArray[Any]]


def digest(*parts: object) -> str:
    """A name for whatever these decide. Each must have a `repr` that says all of it."""
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:24]


def cached(key: str, compute: Callable[[], Arrays]) -> Arrays:
    """What `compute` returned for this key before, or now. A broken cache only costs time."""
    path = user_cache_path("pref_learning") / "robots" / _code_version() / f"{key}.npz"
    unusable = (OSError, ValueError, EOFError, zipfile.BadZipFile)
    with contextlib.suppress(*unusable), path.open("rb") as file, np.load(file) as stored:
        return dict(stored)
    arrays = compute()
    # Renamed into place, so that a process alongside never reads half a file.
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as written:
            np.savez(written, **arrays)  # type: ignore[arg-type]
        draft.replace(path)
    return arrays


@cache
def _code_version() -> str:
    """An upgrade never uses what other code worked out."""
    here = Path(__file__).parent
    files = [*here.rglob("*.py"), here.parent / "planning" / "retargeting.py"]
    files.append(here.parent / "planning" / "paths.py")
    return digest(*(file.read_bytes() for file in sorted(files)))[:12]
