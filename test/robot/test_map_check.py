import pytest
from support.robots import ROBOTS, robot_named

from pref_learning.common import shipped
from pref_learning.robot.map_check import map_faults
from pref_learning.robot.robot import load_robot


@pytest.mark.parametrize("name", ROBOTS)
def test_shipped_profiles_are_right(name, request):
    assert map_faults(robot_named(name, request)) == []


@pytest.fixture
def faults(tmp_path):
    def faults(changes, name="humanoid", urdf=shipped.HUMANOID_URDF):
        text = (shipped.ROBOTS / f"{name}.yaml").read_text()
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "mine.yaml").write_text(text)
        return map_faults(load_robot(str(tmp_path / "mine.yaml"), str(urdf)))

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


def test_both_arms_wrong_in_two_joints_on_a_real_robot(faults, real_data):
    changes = {"ShoulderPitch, offset: -1.571": "ShoulderPitch", "sign: -1, offset": "offset"}
    named = {fault.split()[0] for fault in faults(changes, "g1", real_data / "robots" / "g1.urdf")}
    assert {"left_shoulder_pitch_joint", "right_shoulder_pitch_joint"} <= named
    assert "left_shoulder_yaw_joint" in named
