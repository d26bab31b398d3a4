"""Reading a user's file whole, up to a limit."""

from pathlib import Path

from pref_learning.errors import InputError


def read_bytes(path: str | Path, limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit / 2**20:.0f} MB")
    return data
