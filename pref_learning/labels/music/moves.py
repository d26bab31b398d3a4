"""Dance moves of two bars each, and the user's corrections to their moods."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pref_learning.labels.music.analysis import Phrase
from pref_learning.labels.music.label_track import Region

_BARS = 2
_FEWEST_BEATS = 2


@dataclass(frozen=True)
class Move:
    beats: tuple[float, ...]
    """The beats that it fills, and the one that ends it."""
    mood: str
    phrase: int

    @property
    def middle(self) -> float:
        return (self.beats[0] + self.beats[-1]) / 2


def lay_out_moves(phrases: Sequence[Phrase], moods: Sequence[str]) -> list[Move]:
    moves = []
    for index, (phrase, mood) in enumerate(zip(phrases, moods, strict=True)):
        for first in range(0, len(phrase.bars), _BARS):
            beats = sorted({beat for bar in phrase.bars[first : first + _BARS] for beat in bar})
            if len(beats) > _FEWEST_BEATS:
                moves.append(Move(tuple(beats), mood, index))
    return moves


def covering_regions(moves: Sequence[Move], regions: Sequence[Region]) -> list[Region | None]:
    """The region at the middle of each move. Where several are, the last to start counts.

    A point label has no end. Both lists are in order of time.
    """
    starts = [region.start for region in regions]
    covering: list[Region | None] = []
    begun: list[Region] = []
    count = 0
    for move in moves:
        before, count = count, bisect_right(starts, move.middle)
        begun += regions[before:count]
        while begun and begun[-1].start < begun[-1].end <= move.middle:
            begun.pop()
        covering.append(begun[-1] if begun else None)
    return covering


def corrected(moves: Sequence[Move], covering: Sequence[Region | None]) -> list[Move]:
    pairs = zip(moves, covering, strict=True)
    return [replace(move, mood=region.label) if region else move for move, region in pairs]
