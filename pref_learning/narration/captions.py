"""A narrated passage, cut into the sentences that are published as each begins."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from pref_learning.labels.script import Cue, Passage
from pref_learning.narration.narration import Narration


@dataclass(frozen=True)
class SpokenCue:
    """As in SpokenCue.msg."""

    label: str
    offset: int
    length: int
    time: float


@dataclass(frozen=True)
class Caption:
    """As in Caption.msg. `start` is in seconds from the performance's start."""

    start: float
    duration: float
    text: str
    cues: tuple[SpokenCue, ...] = ()
    word_offsets: tuple[int, ...] = ()
    word_times: tuple[float, ...] = ()
    tempo: float = 0.0
    position: float = 0.0


def captions(passage: Passage, narration: Narration) -> list[Caption]:
    """One for each sentence, or for each stretch of a dance in one mood."""
    if not passage.sentences:
        return [Caption(0.0, narration.duration, passage.text, position=passage.start)]
    starts, words = narration.sentence_times, narration.words
    word_offsets = [word.offset for word in words]
    ends = (*starts[1:], narration.duration)
    found = []
    for sentence, start, end, places in zip(
        passage.sentences, starts, ends, _cues_by_sentence(passage), strict=True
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


def _cues_by_sentence(passage: Passage) -> list[list[int]]:
    """A dance's captions share their text, one word for each mood, so its moves go by time."""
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
    moves = [cue.beats for cue in cues if len(cue.beats) > 1]
    seconds = sum(beats[-1] - beats[0] for beats in moves)
    return 60 * sum(len(beats) - 1 for beats in moves) / seconds if seconds else 0.0
