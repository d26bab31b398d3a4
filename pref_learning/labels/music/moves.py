"""Laying out dance moves of two bars each, and gathering them into passages."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from pref_learning.common.printable import time_range
from pref_learning.labels.music.analysis import Analysis, Phrase
from pref_learning.labels.music.label_track import Region
from pref_learning.labels.music.series import best_cuts
from pref_learning.labels.script import Cue, Passage, Sentence

_BARS = 2
"""The bars that one move fills."""
_FEWEST_BEATS = 2
"""The beats that a move must fill. What is left of a phrase may have fewer."""

_EXCERPT = 25.0
"""Seconds. The length to aim for in a passage that gets one rating."""
_MOST_PHRASES = 12
"""The most phrases in one excerpt, which bounds the search."""


@dataclass(frozen=True)
class DanceMove:
    """The place for one move in the music. `phrase` is the index of the phrase that it is in."""

    beats: tuple[float, ...]
    """The beats that it fills, and the one that ends it."""
    mood: str
    phrase: int

    @property
    def middle(self) -> float:
        return (self.beats[0] + self.beats[-1]) / 2


def lay_out_moves(phrases: Sequence[Phrase], moods: Sequence[str]) -> list[DanceMove]:
    """Fill each phrase with moves of its mood. No move crosses the end of a phrase."""
    moves = []
    for index, (phrase, mood) in enumerate(zip(phrases, moods, strict=True)):
        for first in range(0, len(phrase.bars), _BARS):
            beats = sorted({beat for bar in phrase.bars[first : first + _BARS] for beat in bar})
            if len(beats) > _FEWEST_BEATS:
                moves.append(DanceMove(tuple(beats), mood, index))
    return moves


def covering_regions(moves: Sequence[DanceMove], regions: Sequence[Region]) -> list[Region | None]:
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


def with_corrected_moods(
    moves: Sequence[DanceMove], covering: Sequence[Region | None]
) -> list[DanceMove]:
    """The moves, each with the label of the user's region that covers it, if there is one."""
    pairs = zip(moves, covering, strict=True)
    return [replace(move, mood=region.label) if region else move for move, region in pairs]


def whole_piece(title: str, analysis: Analysis, moves: Sequence[DanceMove]) -> tuple[Passage, ...]:
    """One passage for all of the music."""
    return (_music_passage(title, analysis, moves, 0.0, analysis.duration),)


def excerpts(title: str, analysis: Analysis, moves: Sequence[DanceMove]) -> tuple[Passage, ...]:
    """Passages that are as near to `_EXCERPT` seconds long as whole phrases allow."""
    phrases = [list(group) for _, group in groupby(moves, lambda move: move.phrase)]
    edges = [0.0, *(phrase[0].beats[0] for phrase in phrases[1:]), analysis.duration]
    cuts = best_cuts(
        len(phrases),
        _MOST_PHRASES,
        lambda first, last: (edges[last] - edges[first] - _EXCERPT) ** 2,
    )
    if len(cuts) == 2:
        return whole_piece(title, analysis, moves)
    return tuple(
        _music_passage(
            f"{title} ({time_range(edges[first], edges[last])})",
            analysis,
            [move for phrase in phrases[first:last] for move in phrase],
            edges[first],
            edges[last],
        )
        for first, last in pairwise(cuts)
    )


def _music_passage(
    heading: str, analysis: Analysis, moves: Sequence[DanceMove], start: float, end: float
) -> Passage:
    """A passage of these moves, from `start` to `end` seconds.

    Music has no words, so its text is the heading and then each mood once. Every cue and caption
    points at its mood in that text.
    """
    text, offsets = heading, dict[str, int]()
    for mood in dict.fromkeys(move.mood for move in moves):
        text += ", " if offsets else ": "
        offsets[mood] = len(text)
        text += mood
    cues = tuple(
        Cue(move.mood, move.mood, move.beats[0], offsets[move.mood], beats=move.beats)
        for move in moves
    )
    runs = (list(run) for _, run in groupby(moves, lambda move: (move.phrase, move.mood)))
    captions = tuple(
        Sentence(offsets[run[0].mood], len(run[0].mood), run[0].beats[0], run[-1].beats[-1])
        for run in runs
    )
    return Passage(f"{analysis.digest}-{start:.0f}-{end:.0f}", text, start, end, cues, captions)
