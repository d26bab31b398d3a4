import pytest
import rclpy
from support.ros import wait_for

from pref_learning.robot.windows import hold
from pref_learning.ros.node import ShowNode
from pref_learning.ros.robot_link import RobotLink
from pref_learning.settings import Settings


class StalledNode(ShowNode):
    NAME = "executor"
    time = 100.0

    def now(self):
        return self.time


@pytest.fixture
def node(theatre):
    rclpy.init(
        args=["--ros-args", "--disable-external-lib-logs"],
        domain_id=theatre.domain,
        signal_handler_options=rclpy.SignalHandlerOptions.NO,
    )
    node = StalledNode(Settings())
    yield node
    node.destroy_node()
    rclpy.shutdown()


def test_a_window_that_a_stall_has_made_late_is_not_sent(theatre, node):
    link, windows = RobotLink(node), theatre.spectator.watch_windows()
    wait_for(lambda: node.count_subscribers("sim/arm_right_controller/joint_trajectory"))

    def send(start, by):
        return link.send(hold(link.robot.rest, link.robot), start, 1, by, "")

    assert not send(100, by=99.9)

    def stamps():
        assert send(110, by=100.1)
        return {window.header.stamp.sec for window in windows}

    assert wait_for(stamps) == {110}
