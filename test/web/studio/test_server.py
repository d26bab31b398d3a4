"""The studio's answers to its page."""

import json
import math

import numpy as np
import pytest
from support.studio import running_studio
from support.web import request

from pref_learning.errors import InputError
from pref_learning.motion.library import load_library
from pref_learning.robot.kinematics import link_poses, transformed
from pref_learning.robot.layout import REST
from pref_learning.settings import parse_settings
from pref_learning.web.studio.posing import HANDLES
from pref_learning.web.studio.server import Studio


@pytest.fixture
def studio(tmp_path):
    return Studio(parse_settings({"library": [str(tmp_path / "mine.yaml")]}))


def draft(*keys, **fields):
    """Each key is a time and its joints in degrees."""
    keys = [
        {"time": time, "pose": {joint: math.radians(at) for joint, at in pose.items()}}
        for time, pose in keys
    ]
    return {"name": "mine", "labels": "wave", "stroke": 0, "keys": keys} | fields


def place_of(studio, pose, handle):
    link, point = HANDLES[handle]
    return transformed(np.array(point), link_poses(studio.robot.model, pose)[link])


def drag_from_the_front(studio, pose, handle, left, up, **options):
    point = [float(place_of(studio, pose, handle)[0]), left, up]
    asked = {"handle": handle, "pose": pose, "point": point, "towards": [1, 0, 0]}
    return pose | studio.pose(asked | options)["joints"]


@pytest.mark.parametrize("lean", [{}, {"HipRoll": 0.15, "HipPitch": -0.2, "HeadYaw": 0.4}])
@pytest.mark.parametrize(
    ("handle", "left", "up"),
    [
        ("left_hand", 0.35, 0.8),
        ("right_hand", -0.3, 0.55),
        ("right_hand", -0.03, 0.62),  # Before the chest, where it must come forward.
        ("left_hand", 0.06, 0.8),  # Before the face.
        ("left_elbow", 0.27, 0.62),
        ("head", 0.08, 0.88),
        ("chest", -0.04, 0.58),
    ],
)
def test_a_dragged_part_ends_under_the_pointer(studio, lean, handle, left, up):
    pose = drag_from_the_front(studio, REST | lean, handle, left, up)
    forward, *seen = place_of(studio, pose, handle)
    assert math.dist(seen, (left, up)) < 0.02
    assert forward > 0


def test_both_arms_mirror_each_other(studio):
    pose = drag_from_the_front(studio, REST, "right_hand", -0.3, 0.85, both_arms=True)
    left, right = (place_of(studio, pose, f"{side}_hand") for side in ("left", "right"))
    assert left == pytest.approx(right * (1, -1, 1))
    assert left[2] > 0.8


def test_any_shipped_motion_opens_and_is_saved_with_its_movement_unchanged(studio):
    motions = list(studio.library.motions.values())
    for motion in motions:
        assert studio.sample(json.loads(json.dumps(studio.open({"name": motion.name}))))["frames"]
    for motion in (motions[0], next(each for each in motions if each.beats)):
        name = studio.save({"draft": studio.open({"name": motion.name}), "file": "mine.yaml"})[
            "name"
        ]
        assert name != motion.name
        assert load_library([str(studio.file)]).motions[name].content_hash == motion.content_hash


def test_the_part_that_is_too_fast_is_named_and_its_stretch_cures_it(studio):
    def turning(seconds):
        return draft((0, {}), (1, {"HeadYaw": -40}), (1 + seconds, {"HeadYaw": 60}))

    (finding,) = studio.check(turning(0.1))["findings"]
    assert "HeadYaw" in finding["text"]
    assert finding["during"][1] == 1.1
    assert not studio.check(turning(0.1 * finding["stretch"] * 1.2))["findings"]


def test_a_collision_has_its_time_and_links(studio):
    into_the_head = {
        "LShoulderPitch": -60,
        "LShoulderRoll": -10,
        "LElbowYaw": 0,
        "LElbowRoll": -100,
    }
    checked = studio.check(draft((0, {"LShoulderPitch": 0}), (1, into_the_head)))
    (finding,) = [each for each in checked["findings"] if "links" in each]
    assert "head" in finding["links"]
    assert finding["during"][0] > 0.5
    assert len(checked["robot"]["frames"]) > 10


def test_a_word_is_spoken_from_its_onset(studio):
    said = studio.say({"word": "elephant"})
    loud = np.flatnonzero(np.abs(said["samples"]) > 0.05) / said["rate"]
    assert loud[0] == pytest.approx(said["onset"], abs=0.1)
    assert loud[-1] > 0.3


def test_saving_replaces_nothing_unasked(studio):
    asked = {"draft": draft((0, {"HeadYaw": 20}), words="ahoy"), "file": "mine.yaml"}
    studio.save(asked)
    before = studio.file.read_text()
    asked["draft"] = draft((0, {"HeadYaw": 30}))
    assert "mine" in studio.save(asked)["question"]
    assert studio.file.read_text() == before
    studio.save(asked | {"replace": True})
    assert studio.file.read_text() == before.replace("20", "30")
    assert "ahoy" in studio.library.words["wave"]


@pytest.mark.parametrize(
    ("fields", "file", "cause"),
    [
        ({"name": "bow_deep"}, "mine.yaml", "taken"),
        ({"labels": " , "}, "mine.yaml", "label"),
        ({}, "../mine.yaml", "plain name"),
        ({}, "mine.txt", "plain name"),
        ({"keys": [{"time": 0, "pose": {}}]}, "mine.yaml", "nothing moves"),
    ],
)
def test_what_cannot_be_saved_is_explained(studio, tmp_path, fields, file, cause):
    with pytest.raises(InputError, match=cause):
        studio.save({"draft": draft((0, {"HeadYaw": 20})) | fields, "file": file, "replace": True})
    assert not list(tmp_path.iterdir())


def test_a_malformed_request_gets_a_problem(tmp_path):
    bodies = [[], {"name": 3, "word": 3, "labels": 3}, {"keys": [3], "name": [], "handle": "head"}]
    with running_studio(library=[str(tmp_path)]) as address:
        for path in ("/open", "/pose", "/sample", "/check", "/save"):
            assert [request(address, path, body).status for body in bodies] == [400] * 3
