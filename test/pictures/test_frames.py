from types import SimpleNamespace

import numpy as np
import pytest
from support.profiles import EXAMPLES, example_robot

from pref_learning.motion.library import load_library
from pref_learning.pictures.frames import FrameLayout, FramePainter, _contrasting_wall, choose_font
from pref_learning.pictures.rendering import Renderer
from pref_learning.pictures.stills import stroke_pose
from pref_learning.robot.robot import load_robot

WIDE_MOTIONS = ("sun_rise", "wave_high", "point_up_left", "bow_deep")


@pytest.mark.parametrize(
    ("name", "panels", "view"),
    [("humanoid", 1, 15), ("humanoid", 2, -60), pytest.param("g1", 2, 15, marks=pytest.mark.slow)],
)
def test_the_upper_body_fills_the_frame_and_casts_a_shadow(name, panels, view):
    robot = load_robot(name, str(example_robot(EXAMPLES["G1"])) if name == "g1" else "")
    layout, motions = FrameLayout(180, panels), load_library().motions
    with Renderer.of(robot, layout.panel_height, view, width=layout.panel_width) as renderer:
        painter = FramePainter(renderer, robot, layout, [""] * panels, choose_font("")[0])
        parts = [SimpleNamespace(poses=lambda _: robot.rest)] * panels
        scene = SimpleNamespace(captions=(), start=0, parts=parts, ticks=lambda _: [0])
        stage = next(painter.frames(scene))[: layout.panel_height].astype(int)
        poses = [robot.rest, *(stroke_pose(motions[each], robot) for each in WIDE_MOTIONS)]
        panels = [renderer.draw(pose) for pose in poses]
    wall = stage[0, 0]
    at_rest, *strokes = ((panel != wall).any(axis=2) for panel in panels)
    assert at_rest[-1].any(), "the legs go out of the picture"
    assert at_rest.any(axis=1).mean() > 0.65
    assert not any(body[0].any() or body[:, [0, -1]].any() for body in strokes)
    assert np.median(np.linalg.norm(panels[0][at_rest] - wall, axis=1)) > 90
    is_shaded_wall = np.abs(stage - 0.65 * wall).max(axis=2) < 8
    assert is_shaded_wall.sum() > 0.1 * at_rest.sum()


@pytest.mark.parametrize("grey", [20, 240])
def test_a_white_robot_gets_a_dark_wall_and_a_black_one_a_light_wall(grey):
    wall = _contrasting_wall(np.full((4, 4, 3), grey, np.uint8))
    assert abs(np.mean(wall) - grey) > 150
