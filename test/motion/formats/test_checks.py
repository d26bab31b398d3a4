from pref_learning.motion.formats.checks import estimate_stroke
from pref_learning.motion.motion import Curve


def test_a_wave_strikes_when_the_hand_is_first_up():
    arm = Curve("RShoulderPitch", [0.2, 0.6, 1.0, 2.0, 2.8], [1.5, 1.3, -0.9, -1.0, 1.5])
    knee = Curve("LKneePitch", [0.2, 0.6, 1.0], [0, 3, 0])
    assert estimate_stroke([arm, knee]) == 1.0


def test_a_motion_that_starts_in_its_pose_strikes_at_once():
    assert estimate_stroke([Curve("RShoulderPitch", [0.8, 2.0], [-1.0, 1.5])]) == 0.8


def test_a_long_motion_strikes_early():
    assert estimate_stroke([Curve("arm_1_joint", [0, 1, 2, 30], [0, 1, 0, 3])]) == 1


def test_slow_motions_and_single_poses():
    assert estimate_stroke([Curve("arm_1_joint", [0, 5, 10], [0, 1, 0])]) == 5
    assert estimate_stroke([Curve("LHand", [2], [1])]) == 2
