"""The topics to and from the robot."""

from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory

from pref_learning.execution.joint_state_monitor import TICK, JointStateMonitor
from pref_learning.robot.profile import load_profile
from pref_learning.robot.robot import Robot, build_robot
from pref_learning.robot.safety import UnsafeTrajectoryError
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.urdf import read_urdf_text
from pref_learning.robot.windows import FOLLOWED
from pref_learning.ros.convert.numbers import to_seconds
from pref_learning.ros.convert.robot import robot_topic, trajectory_message, trajectory_topic
from pref_learning.ros.node import LATCHED, ShowNode

_LATEST = 0.5
"""Seconds after its start at which a trajectory may still be sent."""


class RobotLink:
    """`robot` is None until a URDF is known, from a file or from robot_description."""

    def __init__(self, node: ShowNode) -> None:
        self.robot: Robot | None = None
        self.joint_states = JointStateMonitor(())
        self._node = node
        self._followed_until = 0.0
        self._profile = load_profile(node.settings.robot)
        self._publishers = {
            name: node.create_publisher(JointTrajectory, trajectory_topic(node.settings, name), 1)
            for name in self._profile.controllers
        }
        self._description = node.create_publisher(String, "~/robot_description", LATCHED)
        if path := node.settings.urdf or self._profile.urdf:
            self._describe(read_urdf_text(path), str(path))
        else:
            topic = robot_topic(node.settings, "robot_description")
            node.create_subscription(
                String, topic, lambda m: self._describe(m.data, topic), LATCHED
            )
        self._states_topic = states = robot_topic(node.settings, "joint_states")
        node.create_subscription(JointState, states, self._note_state, qos_profile_sensor_data)
        node.every(TICK, self._tick)

    @property
    def problem(self) -> str:
        """Why the robot must not be moved now, or nothing."""
        if self.robot is None:
            return "the robot's URDF is not known; give --urdf, or publish robot_description"
        return self.joint_states.problem or self.controller_problem

    @property
    def controller_problem(self) -> str:
        for name in self.robot.controllers if self.robot else ():
            if not self._publishers[name].get_subscription_count():
                return f"no controller is listening on {self._publishers[name].topic_name}"
        return ""

    def send(self, trajectory: Trajectory, start: float) -> None:
        """Each controller gets all of its own joints. One stamp keeps them in step."""
        messages = {
            name: trajectory_message(trajectory.only(joints), start)
            for name, joints in (self.robot.controllers if self.robot else {}).items()
        }
        # A stall may have come since the window was cut. The robot has then begun to stop by
        # itself, or never started, and would jump to catch up.
        now = self._node.now()
        if start < self._followed_until < now or now - start > _LATEST:
            raise UnsafeTrajectoryError("the executor fell behind, and the robot stops by itself")
        self._followed_until = start + FOLLOWED
        for name, message in messages.items():
            self._publishers[name].publish(message)

    def _describe(self, urdf: str, source: str) -> None:
        """The first description stands: limits must not change under a moving robot."""
        if self.robot is None:
            self.robot = build_robot(self._profile, urdf, self._node.settings.speed, source=source)
            self.joint_states = JointStateMonitor(self.robot.joints)
            self._node.warn(" ".join(self.robot.notices))
            self._description.publish(String(data=urdf))

    def _tick(self) -> None:
        senders = self._node.get_publishers_info_by_topic(self._states_topic)
        self.joint_states.note_senders({bytes(sender.endpoint_gid) for sender in senders})
        self.joint_states.tick()

    def _note_state(self, state: JointState) -> None:
        stamp = to_seconds(state.header.stamp)
        self.joint_states.update(state.name, state.position, stamp, self._node.now())
