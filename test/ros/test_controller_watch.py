from contextlib import closing

import pytest
import rclpy
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.serialization import serialize_message
from support.ros import wait_for

from pref_learning.control.robot_control import ControllerReport
from pref_learning.ros.controller_watch import ControllerWatch, PolledTopics, controller_state_type
from pref_learning.ros.probe import ProbeNode
from pref_learning.settings import Settings

RETIMING = "allow_trajectory_replacement"


@pytest.fixture
def nodes(theatre):
    rclpy.init(
        args=["--ros-args", "--disable-external-lib-logs"],
        domain_id=theatre.domain,
        signal_handler_options=rclpy.SignalHandlerOptions.NO,
    )
    probe = ProbeNode(Settings(driver="ros2_control", robot_namespace="lab"))
    nodes = probe, rclpy.create_node("arm_controller", namespace="/lab")
    yield nodes
    for node in nodes:
        node.destroy_node()
    rclpy.shutdown()


@pytest.fixture
def watch(nodes):
    with closing(PolledTopics()) as topics:
        yield ControllerWatch(nodes[0], topics, ["arm_controller"], may_configure=True)


def problem(nodes, watch):
    for node in nodes:
        rclpy.spin_once(node, timeout_sec=0)
    watch.tick()
    return watch.problem


@pytest.mark.parametrize("is_robot_still", [True, False])
def test_replacement_is_switched_off_and_then_restored_if_that_is_safe(
    nodes, watch, is_robot_still
):
    _, controller = nodes
    controller.declare_parameter(RETIMING, True)
    wait_for(lambda: problem(nodes, watch))
    wait_for(lambda: not problem(nodes, watch))
    assert controller.get_parameter(RETIMING).value is False

    watch.restore_settings(is_robot_still=is_robot_still)
    for _ in range(5):
        rclpy.spin_once(controller, timeout_sec=0.1)
    assert controller.get_parameter(RETIMING).value is is_robot_still


def test_a_controller_that_keeps_replacement_on_is_refused(nodes, watch):
    nodes[1].declare_parameter(RETIMING, True, ParameterDescriptor(read_only=True))
    refusal = f"arm_controller has {RETIMING} on; set it to false"
    wait_for(lambda: problem(nodes, watch) == refusal)
    assert {problem(nodes, watch) for _ in range(100)} == {refusal}


def test_a_controllers_state_is_read_however_this_was_installed(nodes, watch):
    kind, topic = controller_state_type(), "/lab/arm_controller/controller_state"
    publisher, state = nodes[1].create_publisher(kind, topic, 1), kind(joint_names=["elbow"])
    state.header.stamp.sec, state.feedback.time_from_start.sec = 9, 2
    state.reference.positions = [0.5]
    # A real controller sends further fields. Zeros stand for empty ones.
    whole = serialize_message(state) + bytes(400)
    (report,) = wait_for(lambda: publisher.publish(whole) or watch.reports())
    assert report == ControllerReport("arm_controller", 9.0, {"elbow": 0.5}, 2.0)
    (sender,) = nodes[0].get_publishers_info_by_topic(topic)
    assert sender.topic_type == "control_msgs/msg/JointTrajectoryControllerState"


def test_an_older_controller_is_ready_once_it_has_answered(nodes, watch):
    assert "has not said" in wait_for(lambda: problem(nodes, watch))
    wait_for(lambda: not problem(nodes, watch))
