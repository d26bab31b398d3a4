import pytest
from support.robots import ROBOTS, keyed, robot_named

from pref_learning.common import shipped
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.map_check import map_faults
from pref_learning.robot.robot import load_robot


@pytest.mark.parametrize("name", ROBOTS)
def test_shipped_profiles_are_right(name, request):
    assert map_faults(robot_named(name, request)) == []


@pytest.fixture
def faults(tmp_path):
    def faults(changes):
        text = (shipped.ROBOTS / "humanoid.yaml").read_text()
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "mine.yaml").write_text(text)
        return map_faults(load_robot(str(tmp_path / "mine.yaml"), str(shipped.HUMANOID_URDF)))

    return faults


@pytest.mark.parametrize("entry", ["{sign: -1}", "{offset: 1.571}", "{offset: -0.8}"])
@pytest.mark.parametrize(
    "joint", ["LShoulderPitch", "RShoulderRoll", "LElbowYaw", "RElbowRoll", "HeadYaw", "HeadPitch"]
)
def test_a_wrong_joint_is_named_with_its_right_mapping(faults, joint, entry):
    (fault,) = faults({f"{joint}: {{}}": f"{joint}: {entry}"})
    assert fault.startswith(f"{joint} is mapped wrongly")
    assert fault.endswith(f"try {{follows: {joint}, sign: 1, offset: 0.000}}")


def test_a_wrist_that_turns_the_wrong_way_is_named(faults):
    (fault,) = faults({"LWristYaw: {": "LWristYaw: {sign: -1, "})
    assert fault.startswith("LWristYaw")


def test_a_joint_that_is_scaled_down_or_left_still_is_no_fault(faults):
    halved = {"LShoulderPitch: {}": "LShoulderPitch: {scale: 0.5, offset: 0.74}"}
    assert faults({**halved, "  HeadYaw: {}\n": ""}) == []


G1_MAP = """
max_speed: 5.0
max_acceleration: 30.0
controllers:
  arms: [left_shoulder_pitch_joint, left_shoulder_roll_joint, left_shoulder_yaw_joint,
    left_elbow_joint, right_shoulder_pitch_joint, right_shoulder_roll_joint,
    right_shoulder_yaw_joint, right_elbow_joint]
joints:
  left_shoulder_pitch_joint: {follows: LShoulderPitch, offset: -1.571}
  left_shoulder_roll_joint: {follows: LShoulderRoll, plus: {LShoulderPitch: -0.18}, offset: 0.28}
  left_shoulder_yaw_joint: {follows: LElbowYaw, sign: -1, offset: -1.571}
  left_elbow_joint: {follows: LElbowRoll, offset: 1.571}
  right_shoulder_pitch_joint: {follows: RShoulderPitch, offset: -1.571}
  right_shoulder_roll_joint: {follows: RShoulderRoll, plus: {RShoulderPitch: 0.18}, offset: -0.28}
  right_shoulder_yaw_joint: {follows: RElbowYaw, sign: -1, offset: 1.571}
  right_elbow_joint: {follows: RElbowRoll, sign: -1, offset: 1.571}
"""


def mapped_g1(text, folder, real_data):
    (folder / "mine.yaml").write_text(text)
    return load_robot(str(folder / "mine.yaml"), str(real_data / "robots" / "g1.urdf"))


def test_a_users_own_map_is_followed_term_by_term(tmp_path, real_data):
    robot = mapped_g1(G1_MAP, tmp_path, real_data)
    motion = keyed(LShoulderPitch={0: 0.5}, LShoulderRoll={0: 0.4})
    pitch, roll = Retargeting(motion, robot).wanted([0])[0, :2]
    assert (pitch, roll) == pytest.approx((0.5 - 1.571, 0.4 - 0.18 * 0.5 + 0.28))
    assert map_faults(robot) == []


def test_both_arms_wrong_in_two_joints_on_a_real_robot(tmp_path, real_data):
    text = G1_MAP.replace("ShoulderPitch, offset: -1.571", "ShoulderPitch")
    robot = mapped_g1(text.replace("sign: -1, offset", "offset"), tmp_path, real_data)
    named = {fault.split()[0] for fault in map_faults(robot)}
    assert {"left_shoulder_pitch_joint", "right_shoulder_pitch_joint"} <= named
    assert "left_shoulder_yaw_joint" in named
