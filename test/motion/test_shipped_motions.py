"""What the shipped library promises to stories and to music."""

from itertools import combinations

import numpy as np
import pytest

from pref_learning.common.yaml_file import read_yaml
from pref_learning.motion.label_words import shipped_labels
from pref_learning.motion.library import load_library
from pref_learning.motion.solved import SOURCES
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.robot import load_robot

COMMONEST = """look speak come give take eat run walk think big small happy sad laugh cry sleep yes
    no wave listen""".split()  # noqa: SIM905
MIRROR_IMAGES = ["right", "on_the_other_hand"]
MOODS = ["joyful", "fierce", "calm", "gloomy"]
LIBRARY = load_library([])
LABELS = list(LIBRARY.words)
ROBOT = load_robot("humanoid")
GESTURES = [motion for motion in LIBRARY.motions.values() if not motion.beats]
DANCES = [motion for motion in LIBRARY.motions.values() if motion.beats]


def poses(motion, times):
    full = np.tile(ROBOT.rest, (len(times), 1))
    full[:, [ROBOT.joints.index(joint) for joint in motion.joints]] = motion.sample(times)
    return full


def hand_paths(motion):
    """Where both palms are, at 40 moments from the first key to the last."""
    columns = poses(motion, np.linspace(motion.start, motion.end, 40)).T
    links = link_poses(ROBOT.model, dict(zip(ROBOT.joints, columns, strict=True)))
    return np.stack([links[f"{side}_palm"][:, :3, 3] for side in ("left", "right")])


@pytest.fixture(scope="module")
def variants():
    files = (read_yaml(path) for path in SOURCES.glob("*.yaml"))
    entries = [entry for file in files for entry in file.get("motions", {}).items()]
    return {name for name, entry in entries if "variant_of" in entry}


def test_everything_loads_under_the_documented_labels():
    assert LIBRARY.problems == ()
    assert {label for motion in GESTURES for label in motion.labels} == shipped_labels()
    assert {label for motion in DANCES for label in motion.labels} == set(MOODS)
    assert len(LABELS) >= 220
    assert all(motion.description.endswith(".") for motion in LIBRARY.motions.values())
    assert LIBRARY.motions["invite_applause"].labels == ("applause",)
    assert sum(len(motion.labels) > 1 for motion in GESTURES) >= 5


@pytest.mark.parametrize("label", LABELS + MOODS)
def test_a_label_offers_visibly_different_motions(label, variants):
    motions = LIBRARY.motions_for(label)
    assert len(motions) >= (6 if label in COMMONEST else 5 if label in MOODS else 3)
    assert label in MIRROR_IMAGES or sum(motion.name not in variants for motion in motions) >= 2
    for first, second in combinations(motions, 2):
        apart = np.linalg.norm(hand_paths(first) - hand_paths(second), axis=2).mean(axis=1).max()
        assert apart > 0.08, f"{first.name} and {second.name} are {apart:.2f} m apart"


@pytest.mark.parametrize(
    ("label", "direction", "least"),
    [
        # The robot faces along x, so the audience's left is its own right, towards -y.
        ("left", (0, -1, 0), 0.35),
        ("right", (0, 1, 0), 0.35),
        ("on_the_one_hand", (0, -1, 0), 0.25),
        ("on_the_other_hand", (0, 1, 0), 0.25),
        ("above", (0, 0, 1), 0.85),
        ("behind", (-1, 0, 0), 0.0),
    ],
)
def test_every_motion_of_a_direction_shows_that_direction(label, direction, least):
    for motion in LIBRARY.motions_for(label):
        pose = poses(motion, [motion.stroke]).T
        links = link_poses(ROBOT.model, dict(zip(ROBOT.joints, pose, strict=True)))
        reach = [links[f"{side}_palm"][0, :3, 3] @ direction for side in ("left", "right")]
        assert max(reach) > least, motion.name
        assert not direction[1] or sum(reach) > 0, motion.name


def test_gestures_are_short_and_strike_early():
    for motion in GESTURES:
        assert 0.6 <= motion.duration <= 2.6, motion.name
        assert 0 < motion.stroke - motion.start <= 1.0, motion.name
        assert motion.stroke < motion.end, motion.name


def test_no_motion_is_clipped_at_a_limit():
    for motion in LIBRARY.motions.values():
        path = poses(motion, np.linspace(motion.start, motion.end, 100))
        assert np.all((ROBOT.lower <= path) & (path <= ROBOT.upper)), motion.name


def test_gestures_use_at_most_85_percent_of_the_humanoids_speed_and_acceleration():
    for motion in GESTURES:
        path = poses(motion, np.arange(motion.start, motion.end, 0.01))
        speed, acceleration = np.diff(path, axis=0) / 0.01, np.diff(path, 2, axis=0) / 0.01**2
        assert np.all(np.abs(speed) <= 0.85 * ROBOT.max_speed), motion.name
        assert np.all(np.abs(acceleration) <= 0.85 * ROBOT.max_acceleration), motion.name


def test_dance_moves_loop_and_keep_full_time_at_140_beats_a_minute():
    beats = tuple(2 + np.arange(9) * 60 / 140)
    for motion in DANCES:
        first, last = motion.sample([0, motion.beats])
        assert first == pytest.approx(last), motion.name
        plan = Composer(ROBOT).compose(ROBOT.rest, [Gesture("", motion, 2.0, beats)], 7.0, False)
        assert [stroke.tempo for stroke in plan.strokes] == [1.0], motion.name


@pytest.mark.parametrize("name", ["nao", "pepper"])
def test_only_a_bent_elbow_or_a_crossing_arm_leaves_the_vendors_ranges(real_data, name):
    joints = load_robot(name, str(real_data / "robots" / f"{name}.urdf")).model.joints
    beyond = {}
    for motion in LIBRARY.motions.values():
        for curve in motion.curves:
            if joint := joints.get(curve.joint):
                excess = np.abs(
                    curve.values - np.clip(curve.values, joint.lower, joint.upper)
                ).max()
                assert excess < 0.6, motion.name
                if excess > 0.04:
                    beyond.setdefault(motion.name, set()).add(curve.joint[1:])
    # Pepper's upper arm cannot turn inwards at all.
    allowed = {"ElbowRoll", "ShoulderRoll"} if name == "pepper" else {"ElbowRoll"}
    assert set().union(*beyond.values()) == allowed
