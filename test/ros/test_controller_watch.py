from contextlib import closing

import pytest
import rclpy
from rclpy.parameter import Parameter
from support.ros import wait_for

from pref_learning.ros.controller_watch import ControllerWatch, PolledTopics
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


def test_a_controller_that_would_restart_each_window_is_refused_until_it_is_changed(nodes):
    probe, controller = nodes
    controller.declare_parameter(RETIMING, True)
    with closing(PolledTopics()) as topics:
        watch = ControllerWatch(probe, topics, ["arm_controller"])

        def problem():
            for node in nodes:
                rclpy.spin_once(node, timeout_sec=0)
            watch.tick()
            return watch.problem

        assert wait_for(problem) == f"arm_controller has {RETIMING} on; set it to false"
        controller.set_parameters([Parameter(RETIMING, value=False)])
        wait_for(lambda: not problem())
