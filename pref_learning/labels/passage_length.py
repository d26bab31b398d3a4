"""The limit on a passage's length. Its sound and its trajectory are held in memory whole."""

import re
from collections.abc import Iterable

from pref_learning.errors import InputError
from pref_learning.labels.script import Passage

LONGEST_PASSAGE = 3600.0
"""Seconds. Music has its own limit, which is checked as it is read."""
_MARGIN = 2.0
"""A count of words is rough, so it refuses only what is far too long."""


def refuse_long_passages(passages: Iterable[Passage], limit: float = LONGEST_PASSAGE) -> None:
    """Raise an InputError, which says how to divide it, if a passage lasts over `limit` seconds."""
    for passage in passages:
        seconds = passage.end - passage.start
        if seconds > limit and not any(cue.beats for cue in passage.cues):
            raise _too_long(seconds, limit)


def refuse_long_text(text: str, words_per_minute: float) -> None:
    """The same from a count of words, before the slow search for cues in a whole book."""
    words = max(len(stretch.split()) for stretch in re.split(r"(?i)[{\[] ?applause", text))
    if (seconds := 60 * words / words_per_minute) > _MARGIN * LONGEST_PASSAGE:
        raise _too_long(seconds, LONGEST_PASSAGE)


def _too_long(seconds: float, limit: float) -> InputError:
    return InputError(
        f"a passage takes {seconds / 60:.0f} minutes to say, which is over "
        f"{limit / 60:g} minutes; add {{applause}} marks, or use --rate-every paragraph"
    )
