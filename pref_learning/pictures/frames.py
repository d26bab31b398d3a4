"""Draws a film's frames: the upper body of a robot for each telling, above the captions.

The robots stand before a wall whose colour contrasts with theirs, and cast a drop shadow on it.

It also finds a font that has the story's letters, and breaks long captions into pages.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from pref_learning.narration.narration import Caption
from pref_learning.pictures.movie import FRAME_RATE
from pref_learning.pictures.rendering import BACKGROUND, Colour, Pixels, Renderer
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
_DARK, _LIGHT = (18, 24, 36), (255, 255, 255)
"""The colours of the captions' band and of their letters."""
_WALLS = {(44, 66, 122): _LIGHT, (70, 122, 190): _LIGHT, (238, 226, 204): _DARK}
"""The colours that the wall may have, each with that of the letters on it."""
_WORST_SHARE = 0.15
"""A wall is judged by this share of the robot that is closest to it in colour."""
_SHADOW_DARKNESS = 0.38
"""The share of the wall's light that the shadow takes away."""
_SHADOW_RIGHT, _SHADOW_DOWN, _SHADOW_BLUR = 0.075, 0.04, 0.01
"""As shares of a panel's height. The light comes from above and from the picture's left."""
_SHADOW_COARSENESS = 4
"""Pixels each way that share one value of the shadow. It is blurred anyway, and this is quicker."""
_OPACITY = [min(255, 16 * difference) for difference in range(256)]
"""How much of a pixel is robot, by how far its colour is from the wall's."""
_NAMED_BEFORE, _NAMED_AFTER = 0.5, 1.5
"""Seconds around a stroke for which its gesture's name is shown."""
_LONGEST_NAME = 32
"""Characters of a gesture's name that fit in its panel."""
_SHOT_LENGTH = 300.0
"""Seconds for which the camera stands still. So much is planned ahead, and kept with its sound."""
_AIMING_STEP, _MOST_AIMING_STEPS = 0.1, 3000
"""Seconds between the poses that a shot is fitted to, and how many steps bound its memory."""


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
    """The sizes, in pixels, of a 16:9 picture, of its caption band and of its `panels` above."""

    def __init__(self, height: int, panels: int) -> None:
        # H.264 keeps colour for each two by two pixels.
        self.height, self.width = height // 2 * 2, round(height * 16 / 9 / 2) * 2
        self.caption_height = height * 2 // 15
        self.panel_height = self.height - self.caption_height
        # Outstretched arms need no more than this, and a wider panel is slower to draw.
        self.panel_width = min(self.width // panels, self.panel_height * 3 // 2)


class FramePainter:
    """Draws scenes that have a part for each of `headings`. The renderer is a panel's size."""

    def __init__(
        self,
        renderer: Renderer,
        robot: Robot,
        layout: FrameLayout,
        headings: Sequence[str],
        font: str,
        *,
        shows_names: bool = False,
    ) -> None:
        self._renderer, self._layout, self._headings = renderer, layout, headings
        self._robot, self._shows_names = robot, shows_names
        self._large = ImageFont.truetype(font, layout.height // 24)
        self._small = ImageFont.truetype(font, layout.height // 32)
        margin = (layout.width - len(headings) * layout.panel_width) // 2
        self._lefts = [margin + place * layout.panel_width for place in range(len(headings))]
        self._caption_band = lru_cache(maxsize=1)(self._draw_caption_band)
        renderer.aim_at_upper_body(robot.rest[None], robot.movable)
        self._wall_colour = _contrasting_wall(renderer.draw(robot.rest))
        self._wall = Image.new("RGB", (layout.width, layout.panel_height), self._wall_colour)
        renderer.set_background(self._wall_colour)

    def framed(self, scenes: Iterable[Scene]) -> Iterator[Scene]:
        """The same scenes. As each is given, the camera is as close as its shot's poses allow."""
        for shot in _shots(scenes):
            step = max(_AIMING_STEP, (shot[-1].end - shot[0].start) / _MOST_AIMING_STEPS)
            poses = (
                part.poses(np.arange(0.0, scene.end - scene.start, step))
                for scene in shot
                for part in scene.parts
            )
            robot = self._robot
            self._renderer.aim_at_upper_body(np.vstack([robot.rest, *poses]), robot.movable)
            yield from shot

    def frames(self, scene: Scene) -> Iterator[Pixels]:
        """The scene's frames, at FRAME_RATE."""
        shown = [page for caption in scene.captions for page in pages(caption, self._fits)]
        starts = [page.start for page in shown]
        for tick in scene.ticks(FRAME_RATE):
            # A frame stays up until the next, so it shows the middle of that time.
            time = (tick + 0.5) / FRAME_RATE - scene.start
            page = shown[bisect_right(starts, time) - 1] if shown else None
            lines = page.lines if page and page.start <= time < page.end else ()
            yield np.vstack([np.asarray(self._stage(scene, time)), self._caption_band(lines)])

    def _stage(self, scene: Scene, time: float) -> Image.Image:
        """All that is above the captions: the robots, their shadows, headings and names."""
        stage = self._wall.copy()
        for left, part in zip(self._lefts, scene.parts, strict=True):
            stage.paste(Image.fromarray(self._renderer.draw(part.poses(time))), (left, 0))
        stage.paste((0, 0, 0), mask=_drop_shadow(stage, self._wall))
        draw, ink = ImageDraw.Draw(stage), _WALLS[self._wall_colour]
        for left, heading, part in zip(self._lefts, self._headings, scene.parts, strict=True):
            x, y = left + self._large.size / 2, self._large.size / 2
            if heading:
                draw.text((x, y), heading, ink, self._large)
                y += self._large.size + self._small.size / 2
            if self._shows_names:
                draw.text((x, y), _gesture_name(part, time), ink, self._small)
        return stage

    def _fits(self, line: str) -> bool:
        return self._large.getlength(line) <= _LINE_WIDTH * self._layout.width

    def _draw_caption_band(self, lines: Sequence[str]) -> Pixels:
        band = Image.new("RGB", (self._layout.width, self._layout.caption_height), _DARK)
        spacing = band.height / (_CAPTION_LINES + 0.5)
        for row, line in enumerate(lines):
            y = band.height / 2 + (row - (len(lines) - 1) / 2) * spacing
            ImageDraw.Draw(band).text((band.width / 2, y), line, _LIGHT, self._large, "mm")
        return np.asarray(band)


def _contrasting_wall(picture: Pixels) -> Colour:
    """The wall against which the robot in this picture, on `BACKGROUND`, stands out most."""
    robot = picture[(picture != BACKGROUND).any(axis=2)].astype(float)

    def contrast(wall: Colour) -> float:
        distances = np.linalg.norm(robot - wall, axis=1)
        return float(np.quantile(distances, _WORST_SHARE)) if len(robot) else 0.0

    return max(_WALLS, key=contrast)


def _drop_shadow(stage: Image.Image, wall: Image.Image) -> Image.Image:
    """A mask of how much to darken each pixel: the robots' outline, shifted and blurred."""
    robots = ImageChops.difference(stage, wall).convert("L").point(_OPACITY)
    coarse = robots.reduce(_SHADOW_COARSENESS)
    shift = (round(_SHADOW_RIGHT * coarse.height), round(_SHADOW_DOWN * coarse.height))
    shadow = Image.new("L", coarse.size)
    shadow.paste(round(255 * _SHADOW_DARKNESS), shift, mask=coarse)
    shadow = shadow.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR * coarse.height))
    return ImageChops.subtract(shadow.resize(stage.size, Image.Resampling.BILINEAR), robots)


def _gesture_name(part: RetimedPlan, time: float) -> str:
    """The name to show at this time of the scene. A dance move's stays while it is danced."""
    strokes, now = part.planned.plan.strokes, float(part.plan_time(time))
    if not (begun := bisect_right(strokes, now + _NAMED_BEFORE, key=lambda stroke: stroke.time)):
        return ""
    stroke = strokes[begun - 1]
    beats = part.planned.gestures[part.planned.plan.served[begun - 1]].beats
    lasts = beats[-1] - beats[0] if beats else _NAMED_AFTER
    return " ".join(stroke.motion[:_LONGEST_NAME].split()) if now < stroke.time + lasts else ""


def _shots(scenes: Iterable[Scene]) -> Iterator[list[Scene]]:
    """The scenes in groups that each last `_SHOT_LENGTH`, or as little more as they can."""
    shot: list[Scene] = []
    for scene in scenes:
        shot.append(scene)
        if scene.end - shot[0].start >= _SHOT_LENGTH:
            yield shot
            shot = []
    if shot:
        yield shot
