"""Keys that say where the hands go. They are measured by the URDF's own forward kinematics."""

import numpy as np
import pytest

from pref_learning.errors import InputError
from pref_learning.motion.formats.placements import PLACES
from pref_learning.motion.library import load_library
from pref_learning.robot.collision.distances import CollisionChecker
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.robot import load_robot

ROBOT = load_robot("humanoid")
BETWEEN_SHOULDERS = (0.0, 0.0, 0.22)
TRUNK = """
      - {time: 0.0, left_hand: nose, right_hand: [0.3, 0, -0.15], look: down, lean: forward}
      - {time: 0.7, right_hand: {at: [0.25, 0.1, 0.3], palm: down}, look: up, lean: back}
"""


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def load(keys, heading=""):
        (path := tmp_path / "mine.yaml").write_text(
            f"{heading}\nmotions:\n  mine:\n    keys: {keys}"
        )
        return load_library([str(path)]).motions["mine"]

    return load


def poses(motion, times):
    full = np.tile(ROBOT.rest, (len(times), 1))
    full[:, [ROBOT.joints.index(joint) for joint in motion.joints]] = motion.sample(times)
    return full


def in_torso(motion, link, times):
    """The link's transforms from the torso."""
    links = link_poses(ROBOT.model, dict(zip(ROBOT.joints, poses(motion, times).T, strict=True)))
    return np.linalg.inv(links["torso"]) @ links[link]


def palm(motion, side, times):
    """Forward, left and up from between the shoulders."""
    return (in_torso(motion, f"{side}_palm", times) @ (0.028, 0, 0, 1))[:, :3] - BETWEEN_SHOULDERS


def test_a_hand_goes_to_any_point_within_its_reach(written):
    points = np.random.default_rng(1).uniform((0.16, 0.12, -0.15), (0.24, 0.28, 0.15), (20, 3))
    keys = [{"time": time, "right_hand": point.tolist()} for time, point in enumerate(points)]

    misses = palm(written(keys), "right", range(20)) - points * (1, -1, 1)

    assert np.linalg.norm(misses, axis=1).max() < 0.012


@pytest.mark.parametrize("hands", ["left_hand", "both_hands"])
def test_each_named_place_is_reached_without_touching_anything(written, hands):
    checker = CollisionChecker(ROBOT.model, ROBOT.joints)
    for name, place in PLACES.items():
        motion = written([{"time": time, hands: {"at": name, "fingers": 1}} for time in (0, 1)])
        assert np.linalg.norm(palm(motion, "left", [0]) - place.point) < 0.05, name
        assert checker.collisions(checker.contacts(poses(motion, [0]))) == [], name


@pytest.mark.parametrize(("word", "facing"), [("up", 1), ("down", -1)])
def test_both_palms_face_the_way_that_they_are_told(written, word, facing):
    motion = written(
        [{"time": time, "both_hands": {"at": "front", "palm": word}} for time in (0, 1)]
    )

    for side in ("left", "right"):
        assert -in_torso(motion, f"{side}_palm", [0])[0, 2, 2] * facing > 0.9
    assert palm(motion, "left", [0]) == pytest.approx(palm(motion, "right", [0]) * (1, -1, 1))


def test_a_place_on_the_head_turns_with_it(written):
    motion = written("[{time: 0, left_hand: nose, look: ahead}, {time: 1, look: left}]")

    ahead, turned = palm(motion, "left", [0, 1])
    assert turned[1] - ahead[1] > 0.06


def test_a_hand_finds_the_other_and_the_head_follows_it(written):
    motion = written(
        "[{time: 0, left_hand: front, right_hand: side, look: right_hand},"
        " {time: 1, left_hand: [0.22, 0.05, 0], right_hand: other_hand}]"
    )

    assert np.linalg.norm(palm(motion, "left", [1]) - palm(motion, "right", [1])) < 0.125
    assert poses(motion, [0])[0, ROBOT.joints.index("HeadYaw")] < -0.8


def test_a_circle_is_round_and_a_shake_goes_to_and_fro(written):
    centre = np.array([0.22, 0.2, 0.0])
    key = {"time": 0, "until": 2, "times": 2}
    circle = written([key | {"left_hand": {"at": centre.tolist(), "circle": 0.07}}])
    shake = written(
        [key | {"both_hands": {"at": "front", "shake": [0, 0, 0.05], "alternate": True}}]
    )

    offsets = palm(circle, "left", np.linspace(0, 2, 100)) - centre
    assert np.linalg.norm(offsets, axis=1) == pytest.approx(0.07, abs=0.015)
    assert abs(np.ptp(np.unwrap(np.arctan2(offsets[:, 1], offsets[:, 2])))) > 3.9 * np.pi
    heights = np.array([1, -1, 1, -1, 1]) * 0.05
    times = np.linspace(0, 2, 5)
    assert palm(shake, "left", times)[:, 2] + 0.08 == pytest.approx(heights, abs=0.015)
    assert palm(shake, "right", times)[:, 2] + 0.08 == pytest.approx(-heights, abs=0.015)


def test_a_repeat_is_the_same_as_its_keys_written_out(written):
    nod = "[{time: 0, HeadPitch: 20}, {time: 0.3, look: up}]"
    short = written(f"[{{repeat: 2, every: 0.6, keys: {nod}}}]", "unit: degrees")
    keys = [{"time": 0.3 * step, "HeadPitch": (20, -20)[step % 2]} for step in range(4)]

    pitch = short.curves[short.joints.index("HeadPitch")]
    assert pitch.values == pytest.approx(written(keys, "unit: degrees").curves[0].values)
    assert pitch.times == pytest.approx([0, 0.3, 0.6, 0.9])


def test_the_same_keys_always_give_the_same_motion(written):
    """If this fails, users' stores would forget what they have learned about such motions."""
    assert written(TRUNK).content_hash == "ae47d04be69dd700"


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("left_hand: noze", "cannot be at 'noze'; .* nose"),
        ("left_hand: [20, 10, 0]", "body lengths"),
        ("left_hand: [0.2, 0.1]", "body lengths"),
        ("left_hand: {at: [[1], 2, 3]}", "must be a number"),
        ("left_hand: {palm: sideways}", "palm cannot be 'sideways'"),
        ("left_hand: {palm: up down}", "no direction"),
        ("left_hand: {plam: up}", "takes only"),
        ("left_hand: {fingers: [1]}", "fingers cannot be"),
        ("left_hand: front, both_hands: side", "either both_hands"),
        ("left_hand: other_hand, right_hand: other_hand", "only one"),
        ("left_hand: {circle: 0.1}", "needs a later `until`"),
        ("until: 2, times: 999, left_hand: {circle: 0.1}", "times must be"),
        ("until: 2, left_hand: front", "needs a hand with a shake or a circle"),
        ("look: {a: 1}", "look cannot be"),
        ("lean: far", "lean cannot be"),
    ],
)
def test_a_mistake_is_named(written, key, cause):
    with pytest.raises(InputError, match=cause):
        written(f"[{{time: 0, look: up}}, {{time: 1, {key}}}]")
