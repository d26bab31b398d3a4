"""Estimating when each word is said, where no voice has said it.

A word's duration is modelled as linear in its number of letters, and punctuation adds pauses.
`estimate` times one sentence at a given pace. `estimated_words` stretches such estimates to fit the
times that a passage already has.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pref_learning.common.language import Language
from pref_learning.labels.script import Cue, Passage, Rest, Sentence
from pref_learning.labels.text.numerals import spell_out
from pref_learning.labels.text.words import split_words

_FIXED_LETTERS = 2.0
"""Every word takes as long as this many letters more than it has."""
_MEAN_LETTERS = 4.0
"""The length of an average word, which takes 60 / `words_per_minute` seconds."""
_CLAUSE_PAUSE = 0.6
"""The silence after a comma, in average words: 0.24 s at 150 words a minute."""
_SENTENCE_PAUSE = 1.1
"""The silence after a sentence, in average words: 0.44 s at 150 words a minute."""

_NOMINAL_PACE = 150.0
"""Words a minute. Any would do, as each sentence is stretched to its own length."""
_LONGEST_WORD = 1.5
"""Seconds. A caption can stay up for much longer than its words take."""


@dataclass(frozen=True)
class SentenceTiming:
    """Each word's offset in characters and its start in seconds, and the sentence's duration.

    The duration includes the closing pause.
    """

    offsets: tuple[int, ...]
    times: tuple[float, ...]
    duration: float


def sentence_pause(words_per_minute: float) -> float:
    """The silence after a sentence, in seconds."""
    return _SENTENCE_PAUSE * 60 / words_per_minute


def estimate(
    sentence: str, words_per_minute: float, language: Language | None = None
) -> SentenceTiming:
    """Estimate when each word of a sentence starts, at this pace.

    Given the language, a numeral takes as long as the words that are said for it.
    """
    if language and (spoken := spell_out(sentence, language)).text != sentence:
        said = estimate(spoken.text, words_per_minute)
        written = tuple(word.start for word in split_words(sentence))
        starts = np.interp(spoken.places(written), said.offsets, said.times)
        return SentenceTiming(written, tuple(starts.tolist()), said.duration)
    mean_word = 60 / words_per_minute
    words = split_words(sentence)
    times = []
    now = 0.0
    for word in words:
        times.append(now)
        # The "t" of "didn't" is no word of its own.
        is_ending = sentence[word.start - 1 : word.start] == "'" and len(word.text) <= 2
        letters = len(word.text) + (0 if is_ending else _FIXED_LETTERS)
        now += mean_word * letters / (_MEAN_LETTERS + _FIXED_LETTERS)
        if word.gap_after and word is not words[-1]:
            now += mean_word * _CLAUSE_PAUSE
    offsets = tuple(word.start for word in words)
    return SentenceTiming(offsets, tuple(times), now + sentence_pause(words_per_minute))


class SpokenWord(NamedTuple):
    """A word at `offset` in a passage's text, heard so many seconds from its start."""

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
        words += _sentence_words(
            passage,
            sentence,
            cues[bisect_left(cue_offsets, first) : bisect_left(cue_offsets, last)],
            rests[bisect_left(rest_offsets, first) : bisect_left(rest_offsets, last)],
        )
    return tuple(words)


def _sentence_words(
    passage: Passage, sentence: Sentence, cues: Sequence[Cue], rests: Sequence[Rest]
) -> Iterator[SpokenWord]:
    """One sentence's words, stretched so that its start, its cues and its end keep their times."""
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
