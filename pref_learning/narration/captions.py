"""A narrated passage, cut into the sentences that are published as each begins."""

from bisect import bisect_right
from dataclasses import dataclass

from pref_learning.labels.script import Passage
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
    """`start` is in seconds from the performance's start."""

    start: float
    duration: float
    text: str
    cues: tuple[SpokenCue, ...] = ()


def captions(passage: Passage, narration: Narration) -> list[Caption]:
    if not passage.sentences:
        return [Caption(0.0, narration.duration, passage.text)]
    starts = narration.sentence_times
    offsets = [sentence.offset for sentence in passage.sentences]
    cues: list[list[SpokenCue]] = [[] for _ in offsets]
    for cue, time in zip(passage.cues, narration.cue_times, strict=True):
        index = max(bisect_right(offsets, cue.offset) - 1, 0)
        offset = max(cue.offset - offsets[index], 0)
        is_in_text = passage.text.startswith(cue.word, cue.offset)
        length = len(cue.word) if is_in_text else 0
        cues[index].append(SpokenCue(cue.label, offset, length, time - starts[index]))
    ends = (*starts[1:], narration.duration)
    return [
        Caption(start, end - start, passage.text[s.offset : s.offset + s.length], tuple(spoken))
        for s, start, end, spoken in zip(passage.sentences, starts, ends, cues, strict=True)
    ]
