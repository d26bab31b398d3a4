"""Passages of music: the whole piece, or excerpts that end where a phrase does."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from pref_learning.labels.music.analysis import Analysis
from pref_learning.labels.music.moves import Move
from pref_learning.labels.music.partition import best_cuts
from pref_learning.labels.script import Cue, Passage, Sentence

_EXCERPT = 25.0
"""The length to aim for, in seconds."""
_MOST_PHRASES = 12


def whole_piece(title: str, analysis: Analysis, moves: Sequence[Move]) -> tuple[Passage, ...]:
    return (_passage(title, analysis, moves, 0.0, analysis.duration),)


def excerpts(title: str, analysis: Analysis, moves: Sequence[Move]) -> tuple[Passage, ...]:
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
        _passage(
            f"{title} ({time_range(edges[first], edges[last])})",
            analysis,
            [move for phrase in phrases[first:last] for move in phrase],
            edges[first],
            edges[last],
        )
        for first, last in pairwise(cuts)
    )


def time_range(start: float, end: float) -> str:
    return " to ".join("{}:{:02d}".format(*divmod(round(time), 60)) for time in (start, end))


def _passage(
    heading: str, analysis: Analysis, moves: Sequence[Move], start: float, end: float
) -> Passage:
    """The text names each mood once, and every cue and caption points at its mood there."""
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
