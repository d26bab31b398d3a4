"""Draws a film's frames: a panel for each telling, with its gesture's name, above the captions.

It also finds a font that has the story's letters, and breaks long captions into pages.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font
from PIL import Image, ImageDraw, ImageFont

from pref_learning.common.arrays import Floats
from pref_learning.narration.narration import Caption
from pref_learning.pictures.movie import FRAME_RATE
from pref_learning.pictures.rendering import BACKGROUND, Pixels, Renderer
from pref_learning.rehearsal.scenes import RetimedPlan, Scene
from pref_learning.robot.robot import Robot

_CAPTION_LINES = 2
"""Shown at once, as in subtitles."""
_UNSPACED = "\u2e80-\u9fff"
"""The characters of Chinese and Japanese, which are written without spaces."""
_CLOSING = "\u3001\u3002\u300d\u300f\uff01\uff0c\uff1f"
"""Their punctuation marks that may not begin a line."""
_PIECE = re.compile(rf"[{_UNSPACED}][{_CLOSING}]{{0,3}}|[^\s{_UNSPACED}]{{1,24}}")
"""What a line is never broken within: a word, or in Chinese and Japanese a character."""
_MOST_PUNCTUATION = 3
"""Characters, such as quotation marks, between a page's start and its first word."""
_LINE_WIDTH = 0.9
"""The share of the picture's width that a caption may take."""
_DARK, _LIGHT, _FAINT = (30, 40, 55), (255, 255, 255), (75, 90, 110)
"""Colours, as red, green and blue."""
_NAMED_BEFORE, _NAMED_AFTER = 0.5, 1.5
"""Seconds around a stroke for which its gesture's name is shown."""
_LONGEST_NAME = 32
"""Characters of a gesture's name that fit above its panel."""
_AIMING_POSES = 300
"""Random poses, which are enough to find how far a robot can reach."""


@dataclass(frozen=True)
class CaptionPage:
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


def pages(caption: Caption, fits: Callable[[str], bool]) -> Iterator[CaptionPage]:
    """Each page appears as its first word is said. `fits` says whether a line is short enough."""
    lines = list(_lines(caption.text, fits))
    groups = [
        lines[first : first + _CAPTION_LINES] for first in range(0, len(lines), _CAPTION_LINES)
    ]
    times = [0.0, *(_time_of(group[0][0], caption) for group in groups[1:]), caption.duration]
    for group, start, end in zip(groups, times, times[1:], strict=False):
        texts = tuple(" ".join(caption.text[first:last].split()) for first, last in group)
        yield CaptionPage(caption.start + start, caption.start + end, texts)


def _lines(text: str, fits: Callable[[str], bool]) -> Iterator[Sequence[int]]:
    """The offsets in the text at which each line starts and ends. Lines are filled greedily."""
    line: list[int] = []
    for piece in _PIECE.finditer(text):
        if line and not fits(text[line[0] : piece.end()]):
            yield line
            line = []
        line = [line[0] if line else piece.start(), piece.end()]
    if line:
        yield line


def _time_of(offset: int, caption: Caption) -> float:
    """Seconds into the caption at which the text at this offset is said, or an estimate."""
    word = bisect_left(caption.word_offsets, offset)
    if word < len(caption.word_offsets) and caption.word_offsets[word] - offset < _MOST_PUNCTUATION:
        return caption.word_times[word]
    return caption.duration * offset / len(caption.text)


def _lacking(font: str, letters: set[str]) -> str:
    """Those of the letters that the font's file has no shape for."""
    known = FT2Font(font).get_charmap()
    return "".join(sorted(letter for letter in letters if ord(letter) not in known))


class FrameLayout:
    """The sizes, in pixels, of a 16:9 picture and of its heading, panels and caption band."""

    def __init__(self, height: int) -> None:
        # H.264 keeps colour for each two by two pixels.
        self.height, self.width = height // 2 * 2, round(height * 16 / 9 / 2) * 2
        self.caption_height, self.heading_height = height * 2 // 15, height // 18
        self.panel_width = self.width // 2
        self.panel_height = self.height - self.caption_height - self.heading_height


class FramePainter:
    """Draws scenes that have a part for each of `headings`. The renderer is a panel's size."""

    def __init__(
        self,
        renderer: Renderer,
        robot: Robot,
        layout: FrameLayout,
        headings: Sequence[str],
        font: str,
    ) -> None:
        self._renderer, self._layout, self._headings = renderer, layout, headings
        self._large = ImageFont.truetype(font, layout.height // 24)
        self._small = ImageFont.truetype(font, layout.height // 32)
        margin = (layout.width - len(headings) * layout.panel_width) // 2
        self._lefts = [margin + place * layout.panel_width for place in range(len(headings))]
        self._backdrop = lru_cache(maxsize=1)(self._draw_backdrop)
        renderer.aim(_reach(robot))

    def frames(self, scene: Scene) -> Iterator[Pixels]:
        """The scene's frames, at FRAME_RATE."""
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
        return self._large.getlength(line) <= _LINE_WIDTH * self._layout.width

    def _draw_backdrop(self, lines: Sequence[str], names: Sequence[str]) -> Pixels:
        """All of a frame but its robots: the caption's lines, and each panel's heading and name."""
        layout = self._layout
        picture = Image.new("RGB", (layout.width, layout.height), BACKGROUND)
        draw, top = ImageDraw.Draw(picture), layout.height - layout.caption_height
        draw.rectangle((0, top, layout.width, layout.height), _DARK)
        spacing = layout.caption_height / (_CAPTION_LINES + 0.5)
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


def _gesture_name(part: RetimedPlan, time: float) -> str:
    """The name to show at this time of the scene. A dance move's stays while it is danced."""
    strokes, now = part.planned.plan.strokes, float(part.plan_time(time))
    if not (begun := bisect_right(strokes, now + _NAMED_BEFORE, key=lambda stroke: stroke.time)):
        return ""
    stroke = strokes[begun - 1]
    beats = part.planned.gestures[part.planned.plan.served[begun - 1]].beats
    lasts = beats[-1] - beats[0] if beats else _NAMED_AFTER
    return " ".join(stroke.motion[:_LONGEST_NAME].split()) if now < stroke.time + lasts else ""


def _reach(robot: Robot) -> Floats:
    """Poses all over the robot's range. The camera is aimed before the story is composed."""
    lower = np.maximum(robot.lower, robot.rest - np.pi)
    upper = np.minimum(robot.upper, robot.rest + np.pi)
    poses = np.random.default_rng(0).uniform(lower, upper, (_AIMING_POSES, len(lower)))
    return np.vstack([robot.rest, np.where(robot.movable, poses, robot.rest)])
