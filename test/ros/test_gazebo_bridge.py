"""Our side of the link through ros_gz_bridge. The bridge itself does not run in these tests."""

import os
from contextlib import closing
from unittest import mock

import pytest
import rclpy
from sensor_msgs.msg import JointState
from support.ros import wait_for
from trajectory_msgs.msg import JointTrajectory

from pref_learning.cli.ros import ros
from pref_learning.drivers.gazebo.programs import Program
from pref_learning.drivers.gazebo.servo import Setpoints
from pref_learning.robot.robot import load_robot
from pref_learning.ros.convert.records import to_seconds
from pref_learning.ros.convert.robot import joint_state_message
from pref_learning.ros.gazebo_bridge import BridgeLink, bridge_arguments
from pref_learning.settings import Settings

ROBOT = load_robot("humanoid")


@pytest.fixture
def node():
    with mock.patch.dict(os.environ), ros(Settings(), None):
        node = rclpy.create_node("far_side")
        yield node
        node.destroy_node()


def test_topics_are_bridged_one_way_each():
    arguments = bridge_arguments(ROBOT)

    assert arguments[:2] == [
        "/robot/joint_states@sensor_msgs/msg/JointState[gz.msgs.Model",
        "/robot/head_controller/setpoints@trajectory_msgs/msg/JointTrajectory]gz.msgs.JointTrajectory",
    ]
    assert arguments.index("--ros-args") == 1 + len(ROBOT.controllers)


def test_the_link_uses_the_topics_it_asks_for_and_times_setpoints_from_the_reading(node):
    remaps = dict(each.split(":=") for each in bridge_arguments(ROBOT) if ":=" in each)
    states, heard = node.create_publisher(JointState, remaps["/robot/joint_states"], 1), []
    for name in ROBOT.controllers:
        node.create_subscription(
            JointTrajectory, remaps[f"/robot/{name}/setpoints"], heard.append, 1
        )
    state = joint_state_message(["HeadYaw"], [0.5], [0.0], 7.0)
    setpoints = Setpoints("head_controller", ["HeadYaw"], [6.99, 7.01], [[0.5], [0.6]])

    with closing(BridgeLink(Program(("true",)), ROBOT)) as link:
        reading = wait_for(lambda: states.publish(state) or link.receive())
        wait_for(lambda: link.send([setpoints]) or rclpy.spin_once(node, timeout_sec=0.1) or heard)

    assert (reading.time, list(reading.positions)) == (7.0, [0.5])
    times = [to_seconds(point.time_from_start) for point in heard[0].points]
    assert times == pytest.approx([-0.01, 0.01])
