"""Making text safe to show, so that no terminal or XML parser obeys or rejects any of it."""

import re

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text with a replacement character for each control code or invalid character."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n"))
