"""Telling the line ends that the author meant, in verse and lists, from those of wrapping."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pref_learning.labels.text.grammar import layout_pattern

_BULLET = re.compile(r"[•◦▪‣·] ?")
_CLOSED = re.compile(r"[.!?:\u3002\uff01\uff1f][\"')\]»« ]{0,3}$")
_FIRST_WORD = re.compile(r"[\"'(«¿¡ ]{0,3}([^\W\d_]+)")
_NEVER_LAST = re.compile(rf"\b{layout_pattern('never_last_in_verse')}$")
_NEVER_A_NAME = re.compile(layout_pattern("never_a_name"))
_LONGEST_ITEM = 3
"""Words."""


def unwrap(lines: Sequence[str]) -> str:
    """One text, with a line end only where the author meant one."""
    if len(lines) < 2:
        return _without_bullet("".join(lines))
    width = max(map(len, lines))
    is_verse, listed = _is_verse(lines), _listed(lines)
    is_wrapped = any(line[0].islower() for line in lines)
    parts = [_without_bullet(lines[0])]
    for index, (line, following) in enumerate(pairwise(lines)):
        # Wrapping by eye, or in a proportional font, leaves some room too.
        is_short = len(line) + len(following.split()[0]) < 0.7 * width and line[-1] != ","
        if is_wrapped and is_short:
            is_short = _starts_small(following) or (_is_capital(line) and _is_bare_item(line))
        is_break = (
            _is_item(following)
            or index in listed
            or ((is_verse or is_short) and _starts_anew(line, following))
            or (line.endswith(":") and (is_verse or index + 1 in listed))
        )
        parts += "\n" if is_break else " ", _without_bullet(following)
    return "".join(parts)


def _is_verse(lines: Sequence[str]) -> bool:
    """Every line has a capital, and more of them than names and full stops would explain."""
    if not all(map(_is_capital, lines)) or any(line.isupper() for line in lines):
        return False
    evidence = sum(
        3 if _starts_small(following) else 2 if line[-1] in ",;" else 1
        for line, following in pairwise(lines)
        if _starts_anew(line, following) and following[0].isalpha()
    )
    return evidence >= 3


def _starts_anew(line: str, following: str) -> bool:
    """Whether a capital follows a line that has no full stop, and yet could end there."""
    return _is_capital(following) and not (
        _CLOSED.search(line[-5:]) or _NEVER_LAST.search(line[-8:])
    )


def _starts_small(line: str) -> bool:
    return _NEVER_A_NAME.fullmatch(_first_word(line).lower()) is not None


def _listed(lines: Sequence[str]) -> set[int]:
    """The items after a colon: two or more lines of a word or so, with or without capitals."""
    listed: set[int] = set()
    for index, line in enumerate(lines):
        end = index + 1
        while line.endswith(":") and end < len(lines) and _is_bare_item(lines[end]):
            end += 1
        if end - index > 2:
            listed.update(range(index + 1, end))
    return listed


def _is_bare_item(line: str) -> bool:
    is_whole = line[-1].isalnum() and not _NEVER_LAST.search(line[-8:])
    return is_whole and len(line.split()) <= _LONGEST_ITEM and '"' not in line


def _is_item(line: str) -> bool:
    return _BULLET.match(line) is not None


def _without_bullet(line: str) -> str:
    return _BULLET.sub("", line, count=1) if _is_item(line) else line


def _is_capital(line: str) -> bool:
    return _first_word(line)[:1].isupper()


def _first_word(line: str) -> str:
    word = _FIRST_WORD.match(line)
    return word[1] if word else ""
