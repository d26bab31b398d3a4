"""Keeping users' text as text in a terminal."""

import re

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Replace the characters that a terminal would obey instead of show."""
    return _CONTROL_CHARACTERS.sub("\ufffd", text)
