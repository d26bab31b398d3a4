"""Several robots in the same poses, in one picture."""

import io
from collections.abc import Sequence

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import MissingDependencyError
from pref_learning.motion.motion import Motion
from pref_learning.pictures.rendering import Pixels, Renderer
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.robot import Robot

TELLING_POSES = ("wave_right", "point_up_left", "stop_palm", "think_chin", "proud_hips", "bow_deep")
"""Between them, these motions show a wrong front, side, elbow, palm, head or waist."""

_HEIGHT, _WIDTH, _VIEW = 360, 260, 25.0
_INK = (30, 40, 55)


def comparison(robots: Sequence[Robot], motions: Sequence[Motion]) -> bytes:
    """A PNG with a row for each robot: at rest, and at each motion's stroke."""
    rows = []
    for robot in robots:
        poses = np.array([robot.rest, *(stroke_pose(motion, robot) for motion in motions)])
        with Renderer.of(robot, _HEIGHT, _VIEW, width=_WIDTH) as renderer:
            renderer.aim(poses)
            rows.append([renderer.draw(pose) for pose in poses])
    return labelled_grid(rows, ["rest", *(motion.name for motion in motions)])


def labelled_grid(rows: Sequence[Sequence[Pixels]], titles: Sequence[str]) -> bytes:
    """A PNG of pictures of one size, with a title under each column."""
    try:
        from PIL import Image, ImageDraw, ImageFont
    except ImportError as error:
        raise MissingDependencyError("pictures need Pillow: pip install mujoco pillow") from error
    pixels = np.vstack([np.hstack(row) for row in rows])
    picture = Image.fromarray(np.pad(pixels, ((0, 26), (0, 0), (0, 0)), mode="edge"))
    for column, title in enumerate(titles):
        place = ((column + 0.5) * picture.width / len(titles), picture.height - 8)
        ImageDraw.Draw(picture).text(place, title, _INK, ImageFont.load_default(16), anchor="ms")
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()


def stroke_pose(motion: Motion, robot: Robot) -> Floats:
    """The rest pose, if the robot cannot play the motion."""
    retargeting = Retargeting(motion, robot)
    if not retargeting.playable_at(1.0):
        return robot.rest
    pose: Floats = retargeting.poses([motion.stroke, *np.linspace(motion.start, motion.end)])[0]
    return pose
