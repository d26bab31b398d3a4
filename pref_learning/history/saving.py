"""Writes results to files. It never overwrites a store, and never leaves half a file."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from pref_learning.errors import InputError

_SQLITE_HEADER = b"SQLite format 3\0"


def save_files(files: Mapping[Path, bytes], *, replace: bool) -> None:
    """Write these files, and their folders. If any is refused, none is written."""
    check_outputs(files, replace=replace)
    for path, content in files.items():
        try:
            _save(path, content)
        except OSError as error:
            raise InputError(f"{path}: cannot write the file: {error.strerror}") from error


def save_numbered(path: Path, content: bytes) -> Path:
    """Write a new file under the first free name of `a.png`, `a-2.png`, `a-3.png` and so on."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    free = next(name for name in names if not os.path.lexists(name))
    save_files({free: content}, replace=False)
    return free


def check_outputs(paths: Iterable[Path], *, replace: bool) -> None:
    """Refuse a folder or a store, and without `replace` any file that holds something."""
    for path in paths:
        try:
            objection = _reason_to_refuse(path, replace)
        except OSError as error:
            objection = f"cannot write the file: {error.strerror}"
        if objection:
            raise InputError(f"{path}: {objection}")


def _reason_to_refuse(path: Path, replace: bool) -> str:
    """Why a result may not be written at `path`. Empty if it may."""
    if path.is_dir():
        return "is a folder; name a file"
    if _is_database(path) or _is_database(Path(str(path.resolve()).removesuffix("-journal"))):
        return "is a store, or part of one, and is never overwritten; name another file"
    if not replace and path.is_file() and path.stat().st_size:
        return "exists already; name another file, or add --force to replace it"
    return ""


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


def _save(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():  # A pipe or a device cannot be swapped for a draft.
        path.write_bytes(content)
        return
    with draft_of(path) as draft:
        draft.write_bytes(content)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A path with the same name, for a file or a folder that becomes `path` if all goes well."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: is not a file; choose another name")
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(".part", ".", target.parent) as folder:
            yield Path(folder, target.name)
            Path(folder, target.name).replace(target)
    except OSError as error:
        raise InputError(f"{path}: cannot write the file: {error.strerror}") from error
