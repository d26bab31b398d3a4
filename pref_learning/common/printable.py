"""Making text safe to show, so that no terminal or XML parser obeys or rejects any of it."""

import re
from collections.abc import Sequence

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MOST_LISTED = 6
"""The most names in one message, so that it stays about a line long."""


def printable(text: str) -> str:
    """The text with a replacement character for each control code or invalid character."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n"))


def listed(names: Sequence[str]) -> str:
    """The first few names, and how many more there are."""
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(names[:_MOST_LISTED]) + more


def time_range(start: float, end: float) -> str:
    """Two times in seconds, as in "0:25 to 1:05"."""
    return f"{clock_text(round(start))} to {clock_text(round(end))}"


def counted(count: int, noun: str) -> str:
    """Such as "1 show" or "1,200 shows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def clock_text(seconds: float) -> str:
    """Minutes and seconds, such as "2:05"."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02d}"
