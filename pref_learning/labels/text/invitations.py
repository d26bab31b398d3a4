"""What the robot says at an applause mark."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from pref_learning.common.language import Language
from pref_learning.labels.text.lexicon import Match
from pref_learning.labels.text.lines import Line
from pref_learning.labels.text.marks import APPLAUSE
from pref_learning.labels.text.words import split_words

_INVITING_MOTION = "invite_applause"


def with_invitations(
    lines: Iterable[Line], language: Language, motions: Sequence[str]
) -> Iterator[Line]:
    """The lines, with the author's invitation or the next of ours at each applause mark.

    `motions` are the names of those labelled `applause`. Whatever is said, a passage's key is
    the same, so that a change of invitation does not forget the passage's appeal.
    """
    ours = language.texts("speech.yaml")["invitations"]
    turns = cycle(ours)
    for line in lines:
        if not line.ends_with_applause:
            yield line
        elif line.invitation == "":
            yield replace(line, keyed_as=f"{line.text} {ours[0]}")
        else:
            text = line.invitation or next(turns)
            yield replace(line, ends_with_applause=False)
            yield Line(
                text,
                matches=_gesture(text, motions),
                ends_with_applause=True,
                is_invitation=True,
                keyed_as=ours[0],
            )


def _gesture(text: str, motions: Sequence[str]) -> list[Match]:
    if not motions:
        return []
    word = split_words(text)[-1]
    motion = _INVITING_MOTION if _INVITING_MOTION in motions else motions[0]
    return [Match(word.start, word.end, APPLAUSE, motion)]
