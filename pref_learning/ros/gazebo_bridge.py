"""The link to Gazebo through ros_gz_bridge."""

from collections.abc import Sequence

from builtin_interfaces.msg import Duration
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from sensor_msgs.msg import JointState
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from pref_learning.drivers.gazebo.programs import Child, Program
from pref_learning.drivers.gazebo.servo import Reading, Setpoints
from pref_learning.drivers.gazebo.world import STATE_TOPIC, command_topic
from pref_learning.robot.robot import Robot
from pref_learning.ros.convert.records import to_seconds
from pref_learning.show.bringup import NAMESPACE

_NAMESPACE = f"{NAMESPACE}/gazebo"


class BridgeLink:
    """Joint states come at every physics step, which would swamp the loop that a show shares.

    So they go to a node outside it, which keeps the newest one until that is asked for.
    """

    name = "ros_gz_bridge"

    def __init__(self, bridge: Program, robot: Robot) -> None:
        self._node = Node(
            "link", namespace=_NAMESPACE, use_global_arguments=False, start_parameter_services=False
        )
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self._node)
        self._state: JointState | None = None
        self._is_fresh = False
        self._node.create_subscription(JointState, _NAMESPACE + STATE_TOPIC, self._note_state, 1)
        self._publishers = {
            name: self._node.create_publisher(JointTrajectory, _NAMESPACE + command_topic(name), 10)
            for name in robot.controllers
        }
        self.child = Child(bridge.given(*bridge_arguments(robot)))

    def receive(self) -> Reading | None:
        self._executor.spin_once(timeout_sec=0)
        state, is_fresh, self._is_fresh = self._state, self._is_fresh, False
        is_heard = all(each.get_subscription_count() for each in self._publishers.values())
        if not (state and is_fresh and is_heard):
            return None
        return Reading(to_seconds(state.header.stamp), state.name, state.position, state.velocity)

    def send(self, setpoints: Sequence[Setpoints]) -> None:
        """Gazebo starts a trajectory when it arrives, so each is timed from the newest reading."""
        for each in setpoints:
            points = [JointTrajectoryPoint(positions=row) for row in each.positions]
            self._executor.spin_once(timeout_sec=0)
            start = to_seconds(self._state.header.stamp) if self._state else 0.0
            for point, time in zip(points, each.times, strict=True):
                sec, nanosec = divmod(round((time - start) * 1e9), 10**9)
                point.time_from_start = Duration(sec=sec, nanosec=nanosec)
            message = JointTrajectory(joint_names=list(each.joints), points=points)
            self._publishers[each.controller].publish(message)

    def close(self) -> None:
        self.child.close()
        self._executor.shutdown()
        self._node.destroy_node()

    def _note_state(self, state: JointState) -> None:
        self._state, self._is_fresh = state, True


def bridge_arguments(robot: Robot) -> list[str]:
    """For parameter_bridge, where [ means from Gazebo and ] means to it."""
    bridged = {STATE_TOPIC: "sensor_msgs/msg/JointState[gz.msgs.Model"}
    for name in robot.controllers:
        bridged[command_topic(name)] = "trajectory_msgs/msg/JointTrajectory]gz.msgs.JointTrajectory"
    arguments = [*(f"{topic}@{kinds}" for topic, kinds in bridged.items()), "--ros-args"]
    for topic in bridged:
        arguments += ["-r", f"{topic}:={_NAMESPACE}{topic}"]
    return [*arguments, "-r", f"__ns:={_NAMESPACE}"]
