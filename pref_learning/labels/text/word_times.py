"""When each word of a passage is heard, estimated where no voice has said it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pref_learning.labels.script import Cue, Passage, Rest, Sentence
from pref_learning.labels.text.words import split_words

_FIXED_LETTERS = 2.0
"""Every word takes as long as this many letters more than it has."""
_MEAN_LETTERS = 4.0
_CLAUSE_PAUSE = 0.6
_SENTENCE_PAUSE = 1.1
"""In mean words: 0.24 s and 0.44 s at 150 words a minute."""

_NOMINAL_PACE = 150.0
"""Words a minute. Any would do, as each sentence is stretched to its own length."""
_LONGEST_WORD = 1.5
"""Seconds. A caption can stay up for much longer than its words take."""


@dataclass(frozen=True)
class SentenceTiming:
    """When each word of a sentence starts, and how long it all takes, closing pause included."""

    offsets: tuple[int, ...]
    times: tuple[float, ...]
    duration: float


def sentence_pause(words_per_minute: float) -> float:
    """The silence after a sentence, in seconds."""
    return _SENTENCE_PAUSE * 60 / words_per_minute


def estimate(sentence: str, words_per_minute: float) -> SentenceTiming:
    """Longer words take longer, and punctuation adds its pauses to the pace of the words."""
    mean_word = 60 / words_per_minute
    words = split_words(sentence)
    times = []
    now = 0.0
    for word in words:
        times.append(now)
        is_ending = sentence[word.start - 1 : word.start] == "'" and len(word.text) <= 2
        letters = len(word.text) + (0 if is_ending else _FIXED_LETTERS)
        now += mean_word * letters / (_MEAN_LETTERS + _FIXED_LETTERS)
        if word.gap_after and word is not words[-1]:
            now += mean_word * _CLAUSE_PAUSE
    offsets = tuple(word.start for word in words)
    return SentenceTiming(offsets, tuple(times), now + sentence_pause(words_per_minute))


class SpokenWord(NamedTuple):
    """`offset` is in the passage's text, and times are seconds from the passage's start."""

    offset: int
    start: float
    end: float
    loudness: float = 1.0
    """Relative to the other words of its sentence."""

    def moved_to(self, start: float) -> "SpokenWord":
        return self._replace(start=start, end=start + self.end - self.start)


def estimated_words(passage: Passage) -> tuple[SpokenWord, ...]:
    """The words, spread over each sentence so that those of cues keep their times.

    Music has captions, but no words.
    """
    if any(cue.beats for cue in passage.cues):
        return ()
    cues = sorted(passage.cues, key=lambda cue: cue.offset)
    rests = sorted(passage.rests, key=lambda rest: rest.offset)
    cue_offsets, rest_offsets = [cue.offset for cue in cues], [rest.offset for rest in rests]
    words: list[SpokenWord] = []
    for sentence in passage.sentences:
        first, last = sentence.offset, sentence.offset + sentence.length + 1
        words += _spread(
            passage,
            sentence,
            cues[bisect_left(cue_offsets, first) : bisect_left(cue_offsets, last)],
            rests[bisect_left(rest_offsets, first) : bisect_left(rest_offsets, last)],
        )
    return tuple(words)


def _spread(
    passage: Passage, sentence: Sentence, cues: Sequence[Cue], rests: Sequence[Rest]
) -> Iterator[SpokenWord]:
    paced = estimate(
        passage.text[sentence.offset : sentence.offset + sentence.length], _NOMINAL_PACE
    )
    if not paced.offsets:
        return
    offsets = sentence.offset + np.array(paced.offsets)
    # The author's pauses are taken out of the sentence's time, and put back after it is shared.
    waits = np.cumsum([0.0, *(rest.duration for rest in rests)])
    places, cue_offsets = [rest.offset for rest in rests], [cue.offset for cue in cues]
    cue_times = [cue.time for cue in cues] - waits[np.searchsorted(places, cue_offsets, "right")]
    edges = np.interp(
        [*paced.times, paced.duration - sentence_pause(_NOMINAL_PACE)],
        [0.0, *np.interp(cue_offsets, offsets, paced.times), paced.duration],
        np.maximum.accumulate([sentence.start, *cue_times, sentence.end - waits[-1]]),
    )
    starts = edges[:-1] + waits[np.searchsorted(places, offsets, "right")] - passage.start
    ends = starts + np.minimum(np.diff(edges), _LONGEST_WORD)
    yield from map(SpokenWord, offsets.tolist(), starts.tolist(), ends.tolist())
