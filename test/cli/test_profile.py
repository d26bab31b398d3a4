import json
import sys
from itertools import product

import pytest
from PIL import Image
from support.meshes import EXAMPLES, example_robot, own_cache  # noqa: F401
from support.small_robot import small_urdf

from pref_learning.cli.main import main
from pref_learning.common.shipped import HUMANOID_URDF
from pref_learning.robot.robot import load_robot

ARMS = {
    side: [
        side[0].upper() + part
        for part in ("ShoulderPitch", "ShoulderRoll", "ElbowYaw", "ElbowRoll", "WristYaw")
    ]
    for side in ("left", "right")
}
CONTROLLERS = f"""
/**/controller_manager:
  ros__parameters:
    left: {{type: joint_trajectory_controller/JointTrajectoryController}}
    right: {{type: joint_trajectory_controller/JointTrajectoryController}}
    everything: {{type: joint_trajectory_controller/JointTrajectoryController}}
    neck: {{type: position_controllers/JointGroupPositionController}}
/**:
  left: {{ros__parameters: {{joints: {ARMS["left"]}}}}}
/**:
  right: {{ros__parameters: {{joints: {ARMS["right"]}}}}}
  everything: {{ros__parameters: {{joints: {[*ARMS["left"], *ARMS["right"], "LegPitch"]}}}}}
  neck: {{ros__parameters: {{joints: [HeadYaw, HeadPitch]}}}}
"""


@pytest.fixture
def profile(tmp_path, capsys):
    def profile(urdf, *options, status=0):
        output = tmp_path / "mine.yaml"
        assert main(["profile", str(urdf), "--output", str(output), *options]) == status
        return output, capsys.readouterr()

    return profile


@pytest.mark.slow
def test_a_robot_made_of_meshes_gets_a_short_profile_that_plays(profile, capsys):
    urdf = example_robot(EXAMPLES["G1"])
    output, said = profile(urdf, "--json")
    assert len(output.read_text().splitlines()) < 70
    assert Image.open(json.loads(said.out)["picture"]).width > 1000
    robot = load_robot(str(output))
    assert not [joint for joint in robot.joints if "hip" in joint or "knee" in joint]
    options = ["--robot", str(output), "--urdf", str(urdf), "--json", "--strict"]
    assert main(["motions", "check", "wave_right", "applause_clap", *options]) == 0
    assert json.loads(capsys.readouterr().out)["self_collision"] == "checked"


def test_controllers_come_from_ros2_controls_file(profile, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    (tmp_path / "controllers.yaml").write_text(CONTROLLERS)
    output, said = profile(HUMANOID_URDF, "--controllers", str(tmp_path / "controllers.yaml"))
    assert load_robot(str(output)).controllers == {side: tuple(ARMS[side]) for side in ARMS}
    assert "no trajectory controller has HeadYaw, HeadPitch" in said.err
    assert "There is no picture" in said.err


@pytest.mark.parametrize(("speed", "is_used"), [(6, True), (0.5, False)])
def test_a_hand_with_many_joints_is_used_or_said_to_be_left_out(
    profile, tmp_path, monkeypatch, speed, is_used
):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    fingers = ""
    for finger, bone in product(range(4), range(3)):
        parent = f"finger_{finger}_{bone - 1}" if bone else "left_palm"
        fingers += f"""<link name="finger_{finger}_{bone}"/>
            <joint name="finger_{finger}_{bone}" type="revolute">
            <parent link="{parent}"/><child link="finger_{finger}_{bone}"/>
            <origin xyz="0.02 {0 if bone else 0.01 * finger} 0"/><axis xyz="0 1 0"/>
            <limit lower="0" upper="1.5" effort="1" velocity="{speed}"/></joint>"""
    text = HUMANOID_URDF.read_text().replace('"LHand" type="revolute"', '"LHand" type="fixed"')
    (tmp_path / "handy.urdf").write_text(text.replace("</robot>", f"{fingers}</robot>"))
    _, said = profile(tmp_path / "handy.urdf", "--set", "left_palm=-z")
    assert ("left hand (12)" in said.out) == is_used
    assert ("left_hand: its fingers are left out" in said.err) != is_used


def test_a_urdf_without_speeds_or_meshes_gets_caps_and_a_warning(profile, real_data):
    output, said = profile(real_data / "robots" / "reachy2023.urdf")
    assert load_robot(str(output)).max_speed.max() == 3
    assert "Self-collision is" in said.err and "meshes were not found" in said.err


def test_a_profile_that_is_corrected_wrongly_is_caught(profile, capsys):
    output, _ = profile(HUMANOID_URDF)
    text, check = (
        output.read_text(),
        ["motions", "check", "yes_nod", "--strict", "--robot", str(output)],
    )
    output.write_text(text.replace("forward: +x", "forward: -x"))
    assert main(check) == 1
    assert "Wrong profile: LShoulderPitch is in left_arm" in capsys.readouterr().out
    output.write_text(text.replace("left_elbow: LElbowRoll", "left_elbow: LElbow"))
    assert main(check) == 2
    assert "left_elbow: the URDF has no joint 'LElbow'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("urdf", "options", "cause"),
    [
        (example_robot("go2_description/urdf/go2.urdf"), [], "set left_arm and right_arm"),
        (HUMANOID_URDF, ["--set", "front=x"], "with one of forward, up"),
        (HUMANOID_URDF, ["--set", "forward=ahead"], "use an axis"),
        (HUMANOID_URDF, ["--set", "head=Neck"], "no joint 'Neck'"),
        (HUMANOID_URDF, ["--set", "left_elbow=HeadYaw"], "set left_elbow to one of"),
        (HUMANOID_URDF, ["--controllers", str(HUMANOID_URDF.with_suffix(".yaml"))], "Trajectory"),
        (HUMANOID_URDF, ["hands:=true"], "no xacro argument 'hands'; it takes none"),
        (HUMANOID_URDF, ["hands=true"], "as NAME:=VALUE"),
        ("absent.urdf", [], "absent.urdf"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(profile, urdf, options, cause):
    output, said = profile(urdf, *options, status=2)
    assert cause in said.err and said.err.count("\n") == 1
    assert not output.exists()


def test_a_corrected_profile_is_never_replaced(profile, tmp_path):
    (tmp_path / "mine.yaml").write_text("mine")
    assert profile(HUMANOID_URDF, status=2)[0].read_text() == "mine"


def test_xacro_arguments_are_offered_checked_and_remembered(profile, tmp_path):
    heading = """<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
        <xacro:arg name="joint_type" default="floating"/>"""
    text = small_urdf().replace('<robot name="small">', heading)
    path = tmp_path / "small.urdf.xacro"
    path.write_text(text.replace("revolute", "$(arg joint_type)"))
    assert "as NAME:=VALUE: joint_type" in profile(path, status=2)[1].err
    assert "it takes joint_type" in profile(path, "joint_typ:=revolute", status=2)[1].err
    output, _ = profile(path, "joint_type:=revolute")
    assert len(load_robot(str(output)).joints) == 9
    assert len(load_robot(str(output), str(path)).joints) == 9
