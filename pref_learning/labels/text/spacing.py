"""Keeping everyday words, such as "you" and "more", from flooding a talk with cues."""

from collections.abc import Sequence

from pref_learning.labels.text.lexicon import Match

_SENTENCES_APART = 3
_ROOM = 20
"""Characters to the nearest other cue: about the 1.5 s that a gesture takes."""


class Spacing:
    """Takes a text's sentences in order. Of the `everyday` labels, an earlier one wins."""

    def __init__(self, everyday: Sequence[str]) -> None:
        self._everyday = everyday
        self._count = 0
        self._free_from: dict[str, int] = {}

    def thinned(self, matches: Sequence[Match]) -> list[Match]:
        """Without the everyday cues that came lately, or that would crowd another."""
        self._count += 1
        kept = [match for match in matches if match.label not in self._everyday]
        for match in (each for label in self._everyday for each in matches if each.label == label):
            is_due = self._count >= self._free_from.get(match.label, 0)
            if is_due and all(abs(match.start - other.start) >= _ROOM for other in kept):
                kept.append(match)
                self._free_from[match.label] = self._count + _SENTENCES_APART
        return sorted(kept)
