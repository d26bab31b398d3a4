"""Contact sheets and animations, as the bytes of PNG and GIF files."""

import io
from collections.abc import Sequence

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import MissingDependencyError
from pref_learning.pictures.rendering import BACKGROUND, Renderer
from pref_learning.rehearsal.preview import STILLS, Strip

try:
    from PIL import Image, ImageDraw, ImageFont
except ImportError as error:
    raise MissingDependencyError("previews need Pillow: pip install mujoco pillow") from error

FRAME_INTERVAL = 0.06
"""Seconds. A GIF counts in hundredths."""

_TITLE_HEIGHT = 22
_LONGEST_TEXT = 300
_INK, _STROKE_COLOUR = (30, 40, 55), (255, 130, 20)


def contact_sheet(renderer: Renderer, strips: Sequence[Strip]) -> bytes:
    """A row for each gesture, with a frame around its stroke."""
    size, row_height = renderer.size, renderer.size + _TITLE_HEIGHT
    renderer.aim(np.vstack([strip.poses for strip in strips]), whole=False)
    sheet = Image.new("RGB", (STILLS * size, len(strips) * row_height), "white")
    for row, strip in enumerate(strips):
        top = row * row_height
        _write(sheet, (6, top + 3), strip.title, 14)
        for column, (time, pose) in enumerate(zip(strip.times, strip.poses, strict=True)):
            sheet.paste(_still(renderer, time, pose), (column * size, top + _TITLE_HEIGHT))
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()


def animation(renderer: Renderer, frames: Sequence[tuple[str, Floats]]) -> bytes:
    """The captioned poses, `FRAME_INTERVAL` apart, in a loop."""
    renderer.aim(np.array([pose for _, pose in frames]))
    # One palette for all frames keeps still parts from flickering, and the file small.
    palette = _frame(renderer, *frames[len(frames) // 2]).quantize(
        255, method=Image.Quantize.MAXCOVERAGE
    )
    first, *rest = (
        _frame(renderer, caption, pose).quantize(palette=palette, dither=Image.Dither.NONE)
        for caption, pose in frames
    )
    file = io.BytesIO()
    milliseconds = round(1000 * FRAME_INTERVAL)
    first.save(file, "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0)
    return file.getvalue()


def _still(renderer: Renderer, time: float, pose: Floats) -> Image.Image:
    still = Image.fromarray(renderer.draw(pose))
    _write(still, (5, renderer.size - 17), f"{time:+.2f} s" if time else "stroke", 11)
    if not time:
        corner = renderer.size - 1
        ImageDraw.Draw(still).rectangle((0, 0, corner, corner), outline=_STROKE_COLOUR, width=2)
    return still


def _frame(renderer: Renderer, caption: str, pose: Floats) -> Image.Image:
    frame = Image.new("RGB", (renderer.size, renderer.size + _TITLE_HEIGHT), BACKGROUND)
    frame.paste(Image.fromarray(renderer.draw(pose)))
    _write(frame, (8, renderer.size), caption, 14)
    return frame


def _write(picture: Image.Image, corner: tuple[int, int], text: str, points: int) -> None:
    line = " ".join(text[:_LONGEST_TEXT].split())
    ImageDraw.Draw(picture).text(corner, line, fill=_INK, font=ImageFont.load_default(points))
