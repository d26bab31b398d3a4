"""Describes what one of the doctor's checks found, and what to do about it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pref_learning.errors import UserError


@dataclass(frozen=True)
class Finding:
    """A failure would stop or spoil the show. A warning would only make it worse."""

    level: Literal["ok", "warning", "failure", "skipped"]
    message: str
    remedy: str = ""


def ok(message: str) -> Finding:
    return Finding("ok", message)


def warning(message: str, remedy: str) -> Finding:
    return Finding("warning", message, remedy)


def failure(message: str, remedy: str) -> Finding:
    return Finding("failure", message, remedy)


def skipped(message: str) -> Finding:
    return Finding("skipped", message)


def guarded(check: Callable[[], Iterable[Finding]], remedy: str) -> Iterator[Finding]:
    """Run a check. An error that would end a show becomes a failure with this remedy."""
    try:
        yield from check()
    except UserError as error:
        yield failure(str(error), remedy)
    except OSError as error:
        yield failure(f"{error.filename}: {error.strerror}", remedy)
