"""A passage made ready to be heard, with the real time of each cue, and its captions."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from pref_learning.common.arrays import Samples
from pref_learning.labels.script import Cue, Passage
from pref_learning.labels.text.prosody import clauses
from pref_learning.labels.text.word_times import SpokenWord, estimated_words
from pref_learning.planning.requests import Timing

_SAME_MOMENT = 1e-4
"""Seconds. A pause's time has been through a message and a composer since it was a cue's."""
_FADE = 0.005
"""Seconds on each side of a cut, which would otherwise click."""


@dataclass(frozen=True)
class Narration:
    """A passage's sound and timing. Times are in seconds from the passage's start."""

    duration: float
    cue_times: tuple[float, ...]
    """When each cue's word starts."""
    sentence_times: tuple[float, ...]
    """When each sentence starts."""
    pausable: bool
    """Whether silence may go in before a cue's word. A lead-in is always allowed."""
    samples: Samples | None = field(default=None, compare=False, repr=False)
    """The sound (frames, or frames x channels), or None where nothing is to be played."""
    rate: int = 0
    words: tuple[SpokenWord, ...] = field(default=(), repr=False)
    """When each word is heard, if the voice knows."""

    def timing(self, passage: Passage) -> Timing:
        """What the planner needs to know to fit gestures to this narration."""
        spoken = clauses(passage, self.words)
        return Timing(self.duration, self.cue_times, self.pausable, clauses=spoken, key=passage.key)

    def with_words(self, passage: Passage) -> "Narration":
        """With an estimate of its words' times if the voice gave none. Call before any pause."""
        return self if self.words else replace(self, words=estimated_words(passage))

    def with_pauses(self, pauses: Sequence[tuple[float, float]]) -> "Narration":
        """Insert silences, each (at, duration) on this narration's axis, before what is at `at`."""
        pauses = sorted((at, duration) for at, duration in pauses if duration > 0)
        if not pauses:
            return self
        starts, durations = np.array(pauses).T
        delays = np.concatenate([[0.0], np.cumsum(durations)])

        def delayed(times: Sequence[float]) -> tuple[float, ...]:
            passed = np.searchsorted(starts - _SAME_MOMENT, times, side="right")
            return tuple((np.asarray(times) + delays[passed]).tolist())

        onsets = delayed([word.start for word in self.words])
        return replace(
            self,
            duration=self.duration + float(delays[-1]),
            cue_times=delayed(self.cue_times),
            sentence_times=delayed(self.sentence_times),
            words=tuple(map(SpokenWord.moved_to, self.words, onsets)),
            samples=None if self.samples is None else silenced(self.samples, self.rate, pauses),
        )


def silenced(samples: Samples, rate: int, pauses: Sequence[tuple[float, float]]) -> Samples:
    """The sound with silences inserted, given in order as (at, duration) in seconds."""
    cuts = [min(max(0, round(at * rate)), len(samples)) for at, _ in pauses]
    gaps = [round(duration * rate) for _, duration in pauses]
    result = np.zeros((len(samples) + sum(gaps), *samples.shape[1:]), np.float32)
    shift = 0
    for start, end, gap in zip([0, *cuts], [*cuts, len(samples)], [*gaps, 0], strict=True):
        piece = result[start + shift : end + shift]
        piece[:] = samples[start:end]
        ramp = np.linspace(0, 1, min(round(_FADE * rate), len(piece)), dtype=np.float32)
        if start > 0:
            piece.T[..., : len(ramp)] *= ramp
        if end < len(samples):
            piece.T[..., len(piece) - len(ramp) :] *= ramp[::-1]
        shift += gap
    return result


@dataclass(frozen=True)
class SpokenCue:
    """A cue within a caption. Its offset and its time count from the caption's start."""

    label: str
    offset: int
    length: int
    time: float


@dataclass(frozen=True)
class Caption:
    """One sentence, which is published as it begins. Caption.msg explains the fields.

    `start` is in seconds from the performance's start.
    """

    start: float
    duration: float
    text: str
    cues: tuple[SpokenCue, ...] = ()
    word_offsets: tuple[int, ...] = ()
    word_times: tuple[float, ...] = ()
    tempo: float = 0.0
    position: float = 0.0


def captions(passage: Passage, narration: Narration) -> list[Caption]:
    """Cut a narrated passage into captions: one for each sentence, or each stretch of one mood."""
    if not passage.sentences:
        return [Caption(0.0, narration.duration, passage.text, position=passage.start)]
    starts, words = narration.sentence_times, narration.words
    word_offsets = [word.offset for word in words]
    ends = (*starts[1:], narration.duration)
    found = []
    for sentence, start, end, places in zip(
        passage.sentences, starts, ends, cues_by_sentence(passage), strict=True
    ):
        first, last = sentence.offset, sentence.offset + sentence.length
        cues = [(passage.cues[place], narration.cue_times[place]) for place in places]
        said = words[bisect_left(word_offsets, first) : bisect_left(word_offsets, last)]
        found.append(
            Caption(
                start,
                end - start,
                passage.text[first:last],
                tuple(_spoken(cue, passage.text, first, time - start) for cue, time in cues),
                tuple(word.offset - first for word in said),
                tuple(word.start - start for word in said),
                _tempo([cue for cue, _ in cues]),
                sentence.start,
            )
        )
    return found


def cues_by_sentence(passage: Passage) -> list[list[int]]:
    """The indices of each sentence's cues.

    A dance's captions share their text, with one word for each mood, so its moves go by time.
    """
    offsets = [sentence.offset for sentence in passage.sentences]
    starts = [sentence.start for sentence in passage.sentences]
    places: list[list[int]] = [[] for _ in offsets]
    for place, cue in enumerate(passage.cues):
        after = bisect_right(starts, cue.time) if cue.beats else bisect_right(offsets, cue.offset)
        places[max(after - 1, 0)].append(place)
    return places


def _spoken(cue: Cue, text: str, sentence_offset: int, time: float) -> SpokenCue:
    length = len(cue.word) if text.startswith(cue.word, cue.offset) else 0
    return SpokenCue(cue.label, max(cue.offset - sentence_offset, 0), length, time)


def _tempo(cues: Sequence[Cue]) -> float:
    """The mean beats a minute of these dance moves, or 0 if there are none."""
    moves = [cue.beats for cue in cues if len(cue.beats) > 1]
    seconds = sum(beats[-1] - beats[0] for beats in moves)
    return 60 * sum(len(beats) - 1 for beats in moves) / seconds if seconds else 0.0
