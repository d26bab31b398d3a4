"""A film's pictures: a panel for each telling, with its gesture's name, above the captions."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from pref_learning.common.arrays import Floats
from pref_learning.errors import MissingDependencyError
from pref_learning.narration.narration import Caption
from pref_learning.pictures.movie import FRAME_RATE
from pref_learning.pictures.rendering import BACKGROUND, Pixels, Renderer
from pref_learning.rehearsal.scenes import Part, Scene
from pref_learning.robot.robot import Robot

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


try:
    from PIL import Image, ImageDraw, ImageFont
except ImportError as error:
    raise MissingDependencyError("films need Pillow: pip install mujoco pillow") from error

_DARK, _LIGHT, _FAINT = (30, 40, 55), (255, 255, 255), (75, 90, 110)
_NAMED_BEFORE, _NAMED_AFTER = 0.5, 1.5
"""Seconds around a stroke for which its gesture's name is shown."""


class Layout:
    """For a 16:9 picture. All are in pixels."""

    def __init__(self, height: int) -> None:
        # H.264 keeps colour for each two by two pixels.
        self.height, self.width = height // 2 * 2, round(height * 8 / 9) * 2
        self.caption_height, self.heading_height = height * 2 // 15, height // 18
        self.panel_width = self.width // 2
        self.panel_height = self.height - self.caption_height - self.heading_height


class Painter:
    """Draws scenes that have a part for each of `headings`. The renderer is a panel's size."""

    def __init__(
        self, renderer: Renderer, robot: Robot, layout: Layout, headings: Sequence[str], font: str
    ) -> None:
        self._renderer, self._layout, self._headings = renderer, layout, headings
        self._large = ImageFont.truetype(font, layout.height // 24)
        self._small = ImageFont.truetype(font, layout.height // 32)
        margin = (layout.width - len(headings) * layout.panel_width) // 2
        self._lefts = [margin + place * layout.panel_width for place in range(len(headings))]
        self._backdrop = lru_cache(maxsize=1)(self._draw_backdrop)
        renderer.aim(_reach(robot))

    def frames(self, scene: Scene) -> Iterator[Pixels]:
        layout = self._layout
        shown = [page for caption in scene.captions for page in pages(caption, self._fits)]
        starts = [page.start for page in shown]
        rows = slice(layout.heading_height, layout.heading_height + layout.panel_height)
        for tick in scene.ticks(FRAME_RATE):
            # A frame stays up until the next, so it shows the middle of that time.
            time = (tick + 0.5) / FRAME_RATE - scene.start
            page = shown[bisect_right(starts, time) - 1] if shown else None
            lines = page.lines if page and page.start <= time < page.end else ()
            names = tuple(_gesture_name(part, time) for part in scene.parts)
            frame = self._backdrop(lines, names).copy()
            for left, part in zip(self._lefts, scene.parts, strict=True):
                panel = self._renderer.draw(part.poses(time))
                frame[rows, left : left + layout.panel_width] = panel
            yield frame

    def _fits(self, line: str) -> bool:
        return self._large.getlength(line) <= 0.9 * self._layout.width

    def _draw_backdrop(self, lines: Sequence[str], names: Sequence[str]) -> Pixels:
        layout = self._layout
        picture = Image.new("RGB", (layout.width, layout.height), BACKGROUND)
        draw, top = ImageDraw.Draw(picture), layout.height - layout.caption_height
        draw.rectangle((0, top, layout.width, layout.height), _DARK)
        spacing = layout.caption_height / (LINES + 0.5)
        for row, line in enumerate(lines):
            y = top + layout.caption_height / 2 + (row - (len(lines) - 1) / 2) * spacing
            draw.text((layout.width / 2, y), line, _LIGHT, self._large, "mm")
        y = 0.6 * layout.heading_height
        for left, heading, name in zip(self._lefts, self._headings, names, strict=True):
            middle = left + layout.panel_width / 2
            if heading:
                draw.text((middle - 0.2 * layout.panel_width, y), heading, _DARK, self._large, "rm")
                draw.text((middle - 0.16 * layout.panel_width, y), name, _FAINT, self._small, "lm")
            else:
                draw.text((middle, y), name, _FAINT, self._small, "mm")
        return np.asarray(picture)


def _gesture_name(part: Part, time: float) -> str:
    """That of the latest stroke. A dance move's stays for as long as it is danced."""
    strokes, now = part.planned.plan.strokes, float(part.plan_time(time))
    if not (begun := bisect_right(strokes, now + _NAMED_BEFORE, key=lambda stroke: stroke.time)):
        return ""
    stroke = strokes[begun - 1]
    beats = part.planned.gestures[part.planned.plan.served[begun - 1]].beats
    lasts = beats[-1] - beats[0] if beats else _NAMED_AFTER
    return " ".join(stroke.motion[:32].split()) if now < stroke.time + lasts else ""


def _reach(robot: Robot) -> Floats:
    """Poses all over the robot's range. The camera is aimed before the story is composed."""
    lower = np.maximum(robot.lower, robot.rest - np.pi)
    upper = np.minimum(robot.upper, robot.rest + np.pi)
    poses = np.random.default_rng(0).uniform(lower, upper, (300, len(lower)))
    return np.vstack([robot.rest, np.where(robot.movable, poses, robot.rest)])
