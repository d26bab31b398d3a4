"""Writing a result too large for memory under another name, until it is whole."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pref_learning.errors import InputError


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
