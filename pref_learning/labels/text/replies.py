"""Takes out of a chatbot's reply the marks that it invented or mistyped, so that it can be said."""

import re
from collections.abc import Mapping, Sequence

from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.marks import MarkError, take_marks, without_marks

_ATTEMPT = re.compile(
    r"(?P<space>\s?)(?P<mark>(?<![\\$])\{\{?(?:[^{}]{1,320}\}\}?| ?\w+)|\[pause[^]{]{1,12}\])",
    re.IGNORECASE,
)
"""Whatever may be meant as a mark, even if its closing brace is missing."""
_INVENTED = re.compile(r"\{+ ?[/*]?[^\W\d]{2}(?:[^,]*|.*=.*)", re.DOTALL)
"""Braces around a direction, such as `{smiles!}`, and not around a list, a formula or JSON."""


def without_bad_marks(
    text: str, motions: Mapping[str, Sequence[str]], lexicon: Lexicon
) -> tuple[str, list[str]]:
    """A paragraph without the marks that are unknown or cannot be read, and those marks as typed.

    Args:
        motions: Each label's motion names, against which the marks are checked.
        lexicon: The labels' words, which marks may use too.
    """
    skipped: list[str] = []

    def keep_if_good(attempt: re.Match[str]) -> str:
        if not _is_bad(attempt["mark"], motions, lexicon):
            return attempt[0]
        skipped.append(attempt["mark"])
        following = text[attempt.end() : attempt.end() + 1]
        if following.isalnum():
            return attempt["space"] or " "
        return "" if following.isspace() or following in ".,;:!?" else attempt["space"]

    kept = _ATTEMPT.sub(keep_if_good, text).strip()
    try:
        take_marks(kept, motions, lexicon)
    except MarkError:  # Marks within marks cannot be told apart, so only the words are kept.
        skipped += [attempt["mark"] for attempt in _ATTEMPT.finditer(kept)]
        kept = re.sub(r"[][{}]", " ", without_marks(kept))
    return kept, skipped


def _is_bad(typed: str, motions: Mapping[str, Sequence[str]], lexicon: Lexicon) -> bool:
    """Whether this is meant as a mark, but cannot be obeyed."""
    try:
        _, marks = take_marks(typed, motions, lexicon)
    except MarkError:
        return True
    return not marks and bool(_INVENTED.fullmatch(typed))
