from types import SimpleNamespace

import numpy as np
import pytest
from support.profiles import EXAMPLES, example_robot

from pref_learning.labels.text.story import UtteranceReader
from pref_learning.motion.library import load_library
from pref_learning.narration.voices import Captions
from pref_learning.pictures.frames import (
    FrameLayout,
    FramePainter,
    _contrasting_wall,
    _shots,
    choose_font,
)
from pref_learning.pictures.rendering import Renderer
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.scenes import compose_scenes
from pref_learning.robot.robot import load_robot
from pref_learning.settings import Settings

TEXT = "{mood happy} It was a Tuesday. {sun: sun_rise} Up, and {wave size=1.6} hello."


@pytest.mark.parametrize(
    ("name", "panels", "view"),
    [("humanoid", 1, 15), ("humanoid", 2, -60), pytest.param("g1", 2, 15, marks=pytest.mark.slow)],
)
def test_the_upper_body_fills_the_frame_and_casts_a_shadow(name, panels, view):
    robot = load_robot(name, str(example_robot(EXAMPLES["G1"])) if name == "g1" else "")
    layout, library, settings = FrameLayout(180, panels), load_library(), Settings(seed=1)
    script, tellings = UtteranceReader(library, settings).read(TEXT), [Choices(library)] * panels
    scenes = compose_scenes(script, tellings, robot, Captions(pausable=True), settings)
    with Renderer.of(robot, layout.panel_height, view, width=layout.panel_width) as renderer:
        painter = FramePainter(renderer, robot, layout, [""] * panels, choose_font("")[0])
        poses = [robot.rest]
        for scene in painter.framed(scenes):
            poses += list(scene.parts[0].poses(np.arange(0.05, scene.end - scene.start, 0.25)))
        stage = next(painter.frames(scene))[: layout.panel_height].astype(int)
        pictures = [renderer.draw(pose) for pose in poses]
    wall = stage[0, 0]
    at_rest, *strokes = ((panel != wall).any(axis=2) for panel in pictures)
    assert at_rest[-1].any(), "the legs go out of the picture"
    assert at_rest.any(axis=1).mean() > 0.65
    assert not any(body[0].any() or body[:, [0, -1]].any() for body in strokes)
    assert np.median(np.linalg.norm(pictures[0][at_rest] - wall, axis=1)) > 90
    is_shaded_wall = np.abs(stage - 0.65 * wall).max(axis=2) < 8
    assert is_shaded_wall.sum() > 0.1 * at_rest.sum()


@pytest.mark.parametrize("grey", [20, 240])
def test_a_white_robot_gets_a_dark_wall_and_a_black_one_a_light_wall(grey):
    wall = _contrasting_wall(np.full((4, 4, 3), grey, np.uint8))
    assert abs(np.mean(wall) - grey) > 150


def test_a_long_film_is_planned_only_one_shot_ahead():
    scenes = (SimpleNamespace(start=start, end=start + 200) for start in range(0, 1200, 200))
    assert [scene.start for scene in next(_shots(scenes))] == [0, 200]
    assert [[scene.start for scene in shot] for shot in _shots(scenes)] == [[400, 600], [800, 1000]]
