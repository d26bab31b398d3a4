"""Finding a font that has a story's letters, and breaking its captions into pages."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from pref_learning.narration.captions import Caption

LINES = 2

_UNSPACED = "\u2e80-\u9fff"
_CLOSING = "\u3001\u3002\u300d\u300f\uff01\uff0c\uff1f"
_PIECE = re.compile(rf"[{_UNSPACED}][{_CLOSING}]{{0,3}}|[^\s{_UNSPACED}]{{1,24}}")
"""What a line is never broken within: a word, or in Chinese and Japanese a character."""


@dataclass(frozen=True)
class Page:
    """As much of a caption as is seen at once, from `start` to `end` seconds."""

    start: float
    end: float
    lines: tuple[str, ...]


def choose_font(text: str) -> tuple[str, str]:
    """The path of the installed font that suits the text best, and the letters that it lacks."""
    letters = {letter for letter in set(text) if letter.isalnum()}
    best = str(font_manager.findfont("DejaVu Sans"))  # Matplotlib brings it.
    lacking = _lacking(best, letters)
    # A regular face has the shortest name in its family.
    for path in sorted(
        font_manager.findSystemFonts() if lacking else (), key=lambda p: (len(p), p)
    ):
        with suppress(OSError, RuntimeError):
            if len(others := _lacking(path, letters)) < len(lacking):
                best, lacking = path, others
    return best, lacking


def pages(caption: Caption, fits: Callable[[str], bool]) -> Iterator[Page]:
    """Each page appears as its first word is said. `fits` says whether a line is short enough."""
    lines = list(_lines(caption.text, fits))
    groups = [lines[first : first + LINES] for first in range(0, len(lines), LINES)]
    times = [0.0, *(_time_of(group[0][0], caption) for group in groups[1:]), caption.duration]
    for group, start, end in zip(groups, times, times[1:], strict=False):
        texts = tuple(" ".join(caption.text[first:last].split()) for first, last in group)
        yield Page(caption.start + start, caption.start + end, texts)


def _lines(text: str, fits: Callable[[str], bool]) -> Iterator[Sequence[int]]:
    """Where each line starts and ends."""
    line: list[int] = []
    for piece in _PIECE.finditer(text):
        if line and not fits(text[line[0] : piece.end()]):
            yield line
            line = []
        line = [line[0] if line else piece.start(), piece.end()]
    if line:
        yield line


def _time_of(offset: int, caption: Caption) -> float:
    word = bisect_left(caption.word_offsets, offset)
    if word < len(caption.word_offsets) and caption.word_offsets[word] - offset < 3:
        return caption.word_times[word]
    return caption.duration * offset / len(caption.text)


def _lacking(font: str, letters: set[str]) -> str:
    known = FT2Font(font).get_charmap()
    return "".join(sorted(letter for letter in letters if ord(letter) not in known))
