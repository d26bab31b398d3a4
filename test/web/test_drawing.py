"""Figures and clips, and how `robot.js` draws them in Chromium."""

import gzip
import io
import json

import numpy as np
import pytest
from PIL import Image
from support.browser import chromium
from support.robots import ROBOTS, humanoid, robot_named
from support.telling import shipped_library
from support.web import serving

from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.urdf import parse_urdf
from pref_learning.web.drawing import CLIP_RATE, COARSE, figure_of, motion_clip

pytestmark = pytest.mark.slow

PLATE = """<robot name="plate"><link name="base"><visual><origin xyz="0 0 1"/>
<geometry><mesh filename="plate.obj" scale="2 2 2"/></geometry></visual></link></robot>"""
SHOW = """async ([figure, positions]) => {
    const { RobotView } = await import("/shared/robot.js");
    window.view ??= new RobotView(document.querySelector("canvas"), { turnable: true });
    view.setFigure(figure);
    view.setPose(positions);
    return Object.fromEntries(view.frames);
}"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    files = tmp_path_factory.mktemp("files")
    (files / "page.css").write_text(
        "body { margin: 0; background: #000 } canvas { width: 300px; height: 300px }"
    )
    (files / "page.html").write_text('<link rel="stylesheet" href="page.css"><canvas></canvas>')
    with serving([], files) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 300, "height": 300})
        page.goto(f"{address.url}static/page.html")
        yield page


def lit_share(page):
    page.wait_for_selector("canvas.drawn")
    return (np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("L")) > 10).mean()


@pytest.mark.parametrize("name", ROBOTS)
def test_the_browser_puts_each_link_where_python_does_and_draws_it(page, name, request):
    robot = robot_named(name, request)
    pose = dict(
        zip(robot.joints, np.random.default_rng(0).uniform(robot.lower, robot.upper), strict=True)
    )
    figure = figure_of(robot.model, robot.frame, COARSE)
    frames = page.evaluate(SHOW, [json.loads(json.dumps(figure, allow_nan=False)), pose])
    for link, expected in link_poses(robot.model, pose).items():
        drawn = np.reshape(frames[link], (4, 4)).T
        assert drawn[:3] == pytest.approx(robot.frame @ expected[:3], abs=1e-3)
    assert 0.03 < lit_share(page) < 0.6
    assert len(gzip.compress(json.dumps(figure).encode())) < 150_000


def test_a_point_can_be_dragged_in_the_plane_of_the_picture(page):
    page.evaluate(SHOW, [figure_of(humanoid().model, np.eye(3)), {}])
    page.mouse.move(100, 100)
    page.mouse.down()
    page.mouse.move(160, 120)
    page.mouse.up()
    assert page.evaluate("() => view.yaw") == pytest.approx(-0.85)
    back = page.evaluate("() => view.unproject(view.project([0.1, 0.2, 0.3]))")
    assert back == pytest.approx([0.1, 0.2, 0.3])


def test_a_mesh_is_in_its_links_frame_and_a_missing_one_is_named(page, tmp_path):
    (tmp_path / "plate.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    source = str(tmp_path / "plate.urdf")
    (tmp_path / "plate.urdf").write_text(PLATE)
    lost = parse_urdf(PLATE.replace("plate", "lost"), source)
    assert "lost.obj" in figure_of(lost, np.eye(3))["problem"]
    (solid,) = figure_of(parse_urdf(PLATE, source), np.eye(3))["solids"]
    read = "async (solid) => (await import('/shared/geometry.js')).triangles(solid).points"
    assert sorted(np.round(page.evaluate(read, solid), 3).tolist()) == [
        [0, 0, 1],
        [0, 2, 1],
        [2, 0, 1],
    ]


def test_a_gestures_clip_begins_and_ends_at_rest_and_keeps_its_pace():
    robot, motion = humanoid(), shipped_library().motions["wave_both"]
    frames = np.array(motion_clip(motion, robot)["frames"])
    assert frames[[0, -1]] == pytest.approx(np.array([robot.rest] * 2), abs=1e-3)
    assert len(frames) / CLIP_RATE == pytest.approx(motion.duration + 1.3, abs=0.1)
    assert np.ptp(frames, axis=0).max() > 1


def test_a_dance_moves_clip_loops_without_a_jump():
    dance = next(each for each in shipped_library().motions.values() if each.beats)
    frames = np.array(motion_clip(dance, humanoid())["frames"])
    assert 0 < np.abs(frames[0] - frames[-1]).max() <= 1.1 * np.abs(np.diff(frames, axis=0)).max()
