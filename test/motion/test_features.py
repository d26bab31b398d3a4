import pytest

from pref_learning.motion.features import FEATURE_NAMES, motion_features
from pref_learning.motion.library import load_library
from pref_learning.motion.motion import Curve, Motion
from pref_learning.motion.variants import mirrored, resized, retimed


def swing(*joints):
    return Motion("m", (), tuple(Curve(joint, [0, 0.5, 1], [0, 0.5, 0]) for joint in joints), 0.5)


def named(motion):
    return dict(zip(FEATURE_NAMES, motion_features(motion), strict=True))


def test_size_and_tempo_show_and_the_side_does_not():
    motion = swing("RShoulderPitch", "RElbowRoll", "HeadYaw")
    assert named(mirrored(motion)) == pytest.approx(named(motion))
    assert named(resized(motion, 1.3))["reach"] > named(motion)["reach"]
    assert named(retimed(motion, 2))["speed"] > named(motion)["speed"]
    assert named(retimed(motion, 2))["length"] < named(motion)["length"]


@pytest.mark.parametrize(
    ("joints", "limbs"),
    [
        (["LWristYaw", "RWristYaw"], [1, 0, 0]),
        (["arm_left_1_joint", "arm_right_1_joint"], [1, 0, 0]),
        (["l_elbow_pitch", "r_elbow_pitch"], [1, 0, 0]),
        (["arm_1_joint"], [0, 0, 0]),
        (["head_2_joint"], [0, 1, 0]),
        (["waist_yaw_joint"], [0, 0, 1]),
        (["HipPitch"], [0, 0, 1]),
        (["LHipPitch", "RHipPitch"], [0, 0, 0]),
    ],
)
def test_limbs_are_recognised_on_any_robot(joints, limbs):
    features = named(swing(*joints))
    assert [features["both_arms"], features["head"], features["torso"]] == limbs


def test_real_motions_and_single_poses_stay_in_range(real_data):
    for motion in load_library(["builtin", str(real_data / "motions")]).motions.values():
        assert all(0 <= value <= 1 for value in named(motion).values()), motion.name
