"""The limit on a passage's length. Its sound and its trajectory are held in memory whole."""

from collections.abc import Iterable

from pref_learning.errors import InputError
from pref_learning.labels.script import Passage

LONGEST_PASSAGE = 3600.0
"""Seconds. Music has its own limit, which is checked as it is read."""


def refuse_long_passages(passages: Iterable[Passage], limit: float = LONGEST_PASSAGE) -> None:
    """Raise an InputError, which says how to divide it, if a passage lasts over `limit` seconds."""
    for passage in passages:
        seconds = passage.end - passage.start
        if seconds > limit and not any(cue.beats for cue in passage.cues):
            raise InputError(
                f"a passage takes {seconds / 60:.0f} minutes to say, which is over "
                f"{limit / 60:g} minutes; add {{applause}} marks, or use --rate-every paragraph"
            )
