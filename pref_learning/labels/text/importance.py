"""Which cues are worth acting, and which of them wins where several crowd together.

A storyteller acts the telling word: in "she said, in tears", the tears and not the saying. A
character is shown when it comes in, and after that it is what the character does that is acted.
These rules go by labels, so they hold in every language.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

_PLAIN, _COMMON, _TELLING, _STRIKING = 0.35, 0.55, 0.7, 0.85
"""The ranks. They are all below 1, which is the importance of an author's mark. The lower ones
are still high enough to be worth the short wait that a gesture on a sentence's first word needs."""

_LABELS_BY_RANK = {
    # Words that only move a text along.
    _PLAIN: "speak me you now next someone place",
    # Words that come often, and are seldom the point of their sentence.
    _COMMON: """look come arrive go take give put think walk small child house tree water good many
        all more less question inside out back here near around across through between again past
        future start finish together same different sit stand turn hold old meet help long each
        all_of_you no family work play road so_so head eye ear nose mouth hand leg pot bag fruit
        show on_the_other_hand""",
    # Feelings, and what happens with a bang.
    _STRIKING: """happy sad cry laugh angry afraid surprised excited worried disgust hurt hug kiss
        win explode crash splash sneeze trip jump dance wave hush stop""",
}
_RANKS = {label: rank for rank, labels in _LABELS_BY_RANK.items() for label in labels.split()}

ANIMAL_LABELS = frozenset(
    """bird beast lion wolf bear crocodile chicken duck owl dog cat elephant monkey snake frog fish
    rabbit mouse cow deer horse donkey camel pig butterfly insect spider tortoise
    giraffe""".split()  # noqa: SIM905
)
_CAST_LABELS = ANIMAL_LABELS | frozenset(
    "someone family child baby old king hero ghost robot place house tree fruit".split()  # noqa: SIM905
)
"""The labels of who is in a story, and of what is around them. Their words come again and again."""
_SHOWN_FOR = 6
"""One of the cast is shown at most once in so many sentences."""
_SAYING_LABELS = ("speak", "shout", "whisper")
_TAG_LENGTH = 6
"""The most characters between a name and the verb in a speech tag, as in "said the fox"."""

EVERYDAY_LABELS = ("question", "more", "less", "me", "you")
"""A presenter's labels whose words come often. The one that says most is first."""
_SENTENCES_APART = 3
"""A label that was cued within so many sentences is a repeat."""
_REPEATED = 0.7
"""The share of its importance that a repeated label keeps, which puts it about a rank lower."""
_ROOM = 14
"""Characters to the nearest other cue: about the second that a short gesture takes."""


class LabelMatch(NamedTuple):
    """A label, at characters `start` to `end` of its sentence."""

    start: int
    end: int
    label: str
    motion: str = ""
    importance: float = 1.0


def importance_of(label: str) -> float:
    """From 0 to 1. Most labels, and all of a user's own, are telling."""
    return _RANKS.get(label, _TELLING)


class RepeatFilter:
    """Keeps the words that come again and again from flooding a text with cues.

    Give it a text's sentences in order. A character who was just shown is left out. An
    `everyday` label, such as `you`, is kept only where there is room for it, and of two that
    compete the earlier one in that list wins. Any other repeat loses some of its importance.
    """

    def __init__(self, everyday: Sequence[str]) -> None:
        self._everyday = everyday
        self._count = 0
        self._last_cued: dict[str, int] = {}
        """The number of the sentence in which each label was last kept."""
        self._last_shown: dict[str, int] = {}
        """The number of the sentence in which each word for one of the cast was last kept."""

    def filtered(self, sentence: str, matches: Sequence[LabelMatch]) -> list[LabelMatch]:
        """Those of the next sentence's matches that are worth acting."""
        self._count += 1
        kept = [
            match
            for match in matches
            if match.label not in self._everyday and not self._is_known(sentence, match, matches)
        ]
        for match in (each for label in self._everyday for each in matches if each.label == label):
            if self._has_room(match, kept):
                kept.append(match)
                self._last_cued[match.label] = self._count
        return [self._discounted(match) for match in sorted(kept)]

    def _is_known(self, sentence: str, match: LabelMatch, matches: Sequence[LabelMatch]) -> bool:
        """Whether it is one of the cast who was shown of late, or who only says who is speaking."""
        if match.label not in _CAST_LABELS:
            return False
        word = sentence[match.start : match.end].lower()
        is_in_tag = any(
            max(other.start - match.end, match.start - other.end) <= _TAG_LENGTH
            for other in matches
            if other.label in _SAYING_LABELS
        )
        last = self._last_shown.get(word)
        if last is not None and (is_in_tag or self._count - last < _SHOWN_FOR):
            return True
        self._last_shown[word] = self._count
        return False

    def _has_room(self, match: LabelMatch, kept: Sequence[LabelMatch]) -> bool:
        """Whether an everyday word is far enough from its last use, and from the other cues."""
        # Each question is asked anew, and a sentence with nothing else can bear a repeat sooner.
        apart = _SENTENCES_APART if kept else _SENTENCES_APART - 1
        if self._sentences_since(match.label) < (1 if match.label == "question" else apart):
            return False
        return all(abs(match.start - other.start) >= _ROOM for other in kept)

    def _sentences_since(self, label: str) -> float:
        return self._count - self._last_cued.get(label, -math.inf)

    def _discounted(self, match: LabelMatch) -> LabelMatch:
        is_recent = self._sentences_since(match.label) < _SENTENCES_APART
        self._last_cued[match.label] = self._count
        if is_recent and match.label not in self._everyday:
            return match._replace(importance=match.importance * _REPEATED)
        return match
