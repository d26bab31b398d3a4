"""Gathering timed lines into the passages that get one rating each."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pref_learning.errors import InputError
from pref_learning.labels.script import Cue, Passage, Rest, Sentence
from pref_learning.labels.text.lines import Line
from pref_learning.labels.text.words import WORD

_UNITS = ("sentence", "paragraph", "mark", "story")


@dataclass(frozen=True)
class TimedLine:
    """A line on the input's time axis, with a time for each of its matches."""

    line: Line
    start: float
    end: float
    cue_times: tuple[float, ...]
    runs_on: bool = False
    """Whether a recording cannot be cut after it, as the next line's start is only a guess."""


def gather(lines: Sequence[TimedLine], rate_every: str) -> tuple[Passage, ...]:
    if rate_every not in _UNITS:
        raise InputError(f"rate_every is {rate_every!r}; use one of {', '.join(_UNITS)}")
    at_marks = rate_every == "mark" and any(each.line.ends_with_applause for each in lines)
    return tuple(
        _passage(group, rated=not at_marks or group[-1].line.ends_with_applause)
        for group in _groups(lines, rate_every)
    )


def _groups(lines: Sequence[TimedLine], rate_every: str) -> Iterator[Sequence[TimedLine]]:
    start = 0
    for end, timed in enumerate(lines, start=1):
        if (
            end == len(lines)
            or (rate_every == "sentence" and not timed.runs_on)
            or (rate_every == "paragraph" and timed.line.ends_paragraph)
            or (rate_every == "mark" and timed.line.ends_with_applause)
        ):
            yield lines[start:end]
            start = end


def _passage(group: Sequence[TimedLine], *, rated: bool) -> Passage:
    cues: list[Cue] = []
    sentences: list[Sentence] = []
    rests: list[Rest] = []
    offset = 0
    for timed in group:
        line = timed.line
        sentences.append(Sentence(offset, len(line.text), timed.start, timed.end))
        rests += [Rest(offset + rest.offset, rest.duration) for rest in line.rests]
        for (start, end, label, motion), time in zip(line.matches, timed.cue_times, strict=True):
            word = line.text[start:end]
            cues.append(Cue(label, word, time, offset + start, motion, not line.is_invitation))
        offset += len(line.text) + 1
    return Passage(
        key=_key(group),
        text=" ".join(timed.line.text for timed in group),
        start=group[0].start,
        end=group[-1].end,
        cues=tuple(cues),
        sentences=tuple(sentences),
        rests=tuple(rests),
        rated=rated,
    )


def _key(group: Sequence[TimedLine]) -> str:
    """From the words alone, so that mending a comma does not forget the passage's appeal."""
    texts = (timed.line.keyed_as or timed.line.text for timed in group)
    words = (word for text in texts for word in WORD.findall(text.lower()))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]
