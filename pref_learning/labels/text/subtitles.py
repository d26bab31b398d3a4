"""SRT and WebVTT files as timed pieces of text."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from pref_learning.errors import InputError

SUFFIXES = (".srt", ".vtt")

_TIME = r"(?:\d{1,3}:)?\d{1,2}:[0-5]?\d(?:[.,]\d{1,3})?"
_ARROW = r"(?:[-\u2013\u2014]{1,3}>|\u2192)"
_TIMING = re.compile(rf" *({_TIME}) *{_ARROW} *({_TIME})(?: .*)?")
_BROKEN_TIMING = re.compile(rf" *-?\d[\d:.,]{{3,20}} *{_ARROW}.*")
_NEXT_NAME = re.compile(r"\n\n[^\n]+\Z|\n\d+\Z|\n\n\d+\n\Z")
_NOTES = re.compile(r"\n\n(?:NOTE|STYLE|REGION)\b")
_WORD_TIME = re.compile(rf"<({_TIME})>")
_STYLE = re.compile(
    r"</?(?:[biusc]|v|font|lang|ruby|rt|span)(?:[. ][^<>]{0,200})?>|\{\\[^{}]{0,100}\}"
    r"|\{(?:/?[biu]|[ycfs]:[^{}]{1,30})\}",
    re.IGNORECASE,
)
# Sounds and speakers' names, written for those who cannot hear them.
_UNSPOKEN = re.compile(
    r"\[[^\[\]]{0,200}\]|^ ?(?:- ?)?\([^()]{0,200}\)|\(\w{1,20}(?: \w{1,20}){0,2}\)|♪"
    r"|^ ?(?:- ?|>> ?)?(?:[A-Z][A-Z .]{1,30}|[A-Z]\w{1,20}(?=: [A-Z]))(?:\([^()]{0,50}\))?: "
    r"|^ ?(?:-|>>) ?",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Subtitle:
    start: float
    end: float
    text: str


def holds_subtitles(text: str) -> bool:
    return any(map(_TIMING.fullmatch, text[:300].split("\n")))


def parse_subtitles(text: str, path: Path) -> list[Subtitle]:
    """The subtitles that have words, in order of time."""
    has_word_times = _WORD_TIME.search(text) is not None
    subtitles: list[Subtitle] = []
    shown = ""
    for start, end, lines in _blocks(text.split("\n"), path):
        bare = [_STYLE.sub("", _WORD_TIME.sub("", line)).strip() for line in lines]
        # Automatic captions roll, each one repeating the line before it.
        if has_word_times and lines and bare[0] == shown and not _WORD_TIME.search(lines[0]):
            lines = lines[1:]
        shown = bare[-1] if bare else shown
        subtitles += _pieces(start, end, _UNSPOKEN.sub("", _STYLE.sub("", "\n".join(lines))))
    if not subtitles:
        raise InputError(f"{path} has no subtitles; it should be an SRT or WebVTT file")
    return sorted(subtitles, key=lambda subtitle: subtitle.start)


def _blocks(lines: list[str], path: Path) -> Iterator[tuple[float, float, list[str]]]:
    timings = [
        index
        for index, line in enumerate(lines)
        if _TIMING.fullmatch(line) or _BROKEN_TIMING.fullmatch(line)
    ]
    for index, following in pairwise([*timings, len(lines)]):
        timing = _TIMING.fullmatch(lines[index])
        if not timing:
            raise InputError(
                f"{path}, line {index + 1}: times should read 00:00:01,000 --> 00:00:02,500"
            )
        start, end = _seconds(timing[1]), _seconds(timing[2])
        if end < start:
            raise InputError(f"{path}, line {index + 1}: the subtitle ends before it starts")
        yield start, end, _payload(lines[index + 1 : following], following == len(lines))


def _payload(lines: list[str], is_last: bool) -> list[str]:
    """A subtitle's own lines: not the notes after it, nor the next one's number or name."""
    text = "\n".join(line.strip() for line in ["", *lines])
    if not is_last:
        text = _NEXT_NAME.sub("", text)
    return [line for line in _NOTES.split(text)[0].split("\n") if line]


def _pieces(start: float, end: float, text: str) -> Iterator[Subtitle]:
    """One subtitle or, where WebVTT times the words within it, several."""
    parts = _WORD_TIME.split(text)
    times = [start, *(min(max(_seconds(part), start), end) for part in parts[1::2]), end]
    for part, (first, last) in zip(parts[::2], pairwise(times), strict=True):
        if words := html.unescape(part).split():
            yield Subtitle(first, max(first, last), " ".join(words))


def _seconds(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return round(sum(float(part) * 60.0**power for power, part in enumerate(parts)), 3)
