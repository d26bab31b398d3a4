"""The example ros2_control set-up stays in step with our humanoid's profile."""

from xml.etree import ElementTree

import yaml
from support.robots import humanoid

from pref_learning.robot.profile import load_profile

FOLDER = load_profile("humanoid").urdf.parent / "ros2_control"


def test_the_controllers_are_those_of_the_profile():
    nodes = yaml.safe_load((FOLDER / "humanoid_controllers.yaml").read_text())
    parameters = {name: node["ros__parameters"] for name, node in nodes.items()}
    manager = parameters.pop("controller_manager")
    types = {name: each["type"] for name, each in manager.items() if isinstance(each, dict)}

    joints = {name: tuple(each["joints"]) for name, each in parameters.items()}
    assert joints == humanoid().controllers
    assert types == {
        "joint_state_broadcaster": "joint_state_broadcaster/JointStateBroadcaster",
        **dict.fromkeys(joints, "joint_trajectory_controller/JointTrajectoryController"),
    }


def test_the_hardware_has_every_joint():
    robot = ElementTree.parse(FOLDER / "humanoid.urdf.xacro")
    included = FOLDER / robot.find("{*}include").get("filename")
    servos = robot.findall("ros2_control/{*}servo")
    assert included.samefile(load_profile("humanoid").urdf)
    assert tuple(servo.get("joint") for servo in servos) == humanoid().joints
