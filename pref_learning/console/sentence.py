"""A sentence cut at its cues, and which of them is being acted now."""

from dataclasses import dataclass

from pref_learning.narration.narration import Caption

_ANTICIPATION = 0.15
"""Seconds by which a cue lights up early, to make up for the way to the screen."""


@dataclass(frozen=True)
class Piece:
    """A stretch of the sentence. A cue has a `label`, and a `phase`: coming, now or past."""

    text: str
    label: str = ""
    phase: str = ""


def pieces(caption: Caption, age: float) -> tuple[Piece, ...]:
    """Their texts add up to the sentence. A cue with no word of its own is a piece without text."""
    if caption.tempo:
        return (Piece(caption.text, "", "now"),)  # A dance's caption is its mood.
    begun = [cue.time for cue in caption.cues if cue.time <= age + _ANTICIPATION]
    now = max(begun, default=None)
    result, position = [], 0
    for cue in sorted(caption.cues, key=lambda cue: cue.offset):
        start = max(cue.offset, position)
        end = max(cue.offset + cue.length, start)
        phase = "now" if cue.time == now else "past" if cue.time in begun else "coming"
        result += [Piece(caption.text[position:start])]
        result += [Piece(caption.text[start:end], cue.label, phase)]
        position = end
    result.append(Piece(caption.text[position:]))
    return tuple(piece for piece in result if piece.text or piece.label)
