"""Taking a Project Gutenberg book out of its header, title pages and licence."""

import re
from collections.abc import Sequence

from pref_learning.labels.text.omissions import Omissions

_FLAGS = re.MULTILINE | re.IGNORECASE
_START = re.compile(
    r"^ ?\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,300}\*{3}"
    r"|^\*END\*? ?THE SMALL PRINT.*",
    _FLAGS,
)
_END = re.compile(r"^ ?(?:\*{3} ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG", _FLAGS)
_TITLE = re.compile(r"^Title: (.+)", _FLAGS)
_CONTENTS = re.compile(r"(?:table of )?contents[.:]?$", re.IGNORECASE)
_LONGEST_FRONT = 40
"""Paragraphs before the contents."""
_CREDITS = re.compile(
    r"produced by|prepared by|proofread|transcriber|copyright|all rights reserved|gutenberg"
    r"|printed (?:and bound )?(?:in|by)|https?:",
    re.IGNORECASE,
)


def unwrap_book(text: str, omissions: Omissions) -> tuple[str | None, str]:
    """The title in the header (None if there is no header), and the text within the markers."""
    start = _START.search(text)
    begin = start.end() if start else 0
    end = _END.search(text, begin)
    finish = end.start() if end else len(text)
    if not all(omissions.leaves_out("credits", part) for part in (text[:begin], text[finish:])):
        return None, text
    body = text[begin:finish]
    if not start:
        return None, body
    title = _TITLE.search(text, 0, begin)
    return (title[1].strip() if title else ""), body


def first_prose(paragraphs: Sequence[str]) -> int:
    """Where the story starts, after the credits, title pages and contents."""
    front = paragraphs[:_LONGEST_FRONT]
    first = next((index for index, text in enumerate(front) if _CONTENTS.match(text)), 0)
    start = next((i for i in range(first, len(paragraphs)) if _is_prose(paragraphs[i], 4)), first)
    while start > first and _is_prose(paragraphs[start - 1], 1):
        start -= 1  # A story may open with short sentences.
    return start


def _is_prose(text: str, least_words: int) -> bool:
    words = text.split()
    lower_case = sum(word.islower() for word in words)
    return (
        lower_case >= max(least_words, 0.55 * (len(words) - 2))
        and not text[-1].isalnum()
        and not _CREDITS.search(text)
    )
