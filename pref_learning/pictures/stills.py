"""Draws contact sheets, looping animations and comparisons of robots, as PNG and GIF bytes."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.pictures.rendering import BACKGROUND, Pixels, Renderer
from pref_learning.planning.retargeting import Retargeting
from pref_learning.rehearsal.preview import STILLS, Strip
from pref_learning.robot.robot import Robot

FRAME_INTERVAL = 0.06
"""Seconds. A GIF counts in hundredths."""
TELLING_POSES = ("wave_right", "point_up_left", "stop_palm", "think_chin", "proud_hips", "bow_deep")
"""Between them, these motions show a wrong front, side, elbow, palm, head or waist."""

_TITLE_HEIGHT, _FOOTER_HEIGHT = 22, 26
"""Pixels for a title above a row of stills, and for one under a comparison's column."""
_LONGEST_TEXT = 300
"""Characters of a title. More would not fit, and would only be slow to draw."""
_INK, _STROKE_COLOUR = (30, 40, 55), (255, 130, 20)
"""Colours, as red, green and blue."""
_COMPARISON_HEIGHT, _COMPARISON_WIDTH = 360, 260
"""Pixels for each pose in a comparison of robots."""
_COMPARISON_VIEW = 25.0
"""Degrees from the front, so that a reach forward can be told from one to the side."""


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
    """One picture, marked with its seconds from the stroke. The stroke itself gets a frame."""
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


def comparison(robots: Sequence[Robot], motions: Sequence[Motion]) -> bytes:
    """A PNG with a row for each robot: at rest, and at each motion's stroke."""
    rows = []
    for robot in robots:
        poses = np.array([robot.rest, *(stroke_pose(motion, robot) for motion in motions)])
        with Renderer.of(
            robot, _COMPARISON_HEIGHT, _COMPARISON_VIEW, width=_COMPARISON_WIDTH
        ) as renderer:
            renderer.aim(poses)
            rows.append([renderer.draw(pose) for pose in poses])
    return labelled_grid(rows, ["rest", *(motion.name for motion in motions)])


def labelled_grid(rows: Sequence[Sequence[Pixels]], titles: Sequence[str]) -> bytes:
    """A PNG of pictures of one size, with a title under each column."""
    pixels = np.vstack([np.hstack(row) for row in rows])
    picture = Image.fromarray(np.pad(pixels, ((0, _FOOTER_HEIGHT), (0, 0), (0, 0)), mode="edge"))
    for column, title in enumerate(titles):
        place = ((column + 0.5) * picture.width / len(titles), picture.height - 8)
        ImageDraw.Draw(picture).text(place, title, _INK, ImageFont.load_default(16), anchor="ms")
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()


def stroke_pose(motion: Motion, robot: Robot) -> Floats:
    """The robot's pose at the motion's stroke, or its rest pose if it cannot play the motion."""
    retargeting = Retargeting(motion, robot)
    if not retargeting.playable_at(1.0):
        return robot.rest
    # The limits are applied to the motion as a whole, so the rest of it is sampled too.
    pose: Floats = retargeting.poses([motion.stroke, *np.linspace(motion.start, motion.end)])[0]
    return pose
