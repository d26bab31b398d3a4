"""Connects `RobotControl` to the robot's topics: joint states in, and trajectories out."""

from rclpy.qos import qos_profile_sensor_data
from rclpy.serialization import serialize_message
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory

from pref_learning.control.joint_state_monitor import JointStateMonitor
from pref_learning.control.link import LocalLink, NetworkLink
from pref_learning.control.robot_control import RobotControl
from pref_learning.control.tracking_monitor import tolerance_scales
from pref_learning.registry import DRIVERS, Pace
from pref_learning.robot.profile import driven_profile
from pref_learning.robot.robot import Robot, build_robot
from pref_learning.robot.trajectory import Trajectory
from pref_learning.ros.controller_watch import ControllerWatch, PolledTopics, Reader
from pref_learning.ros.convert.records import to_seconds
from pref_learning.ros.convert.robot import robot_topic, trajectory_message, trajectory_topic
from pref_learning.ros.node import LATCHED, ShowNode

NO_URDF = "the robot's URDF is not known; give --urdf, or publish robot_description"

_STATES_KEPT = 200
"""Enough that a stall of this process does not look like a gap in the link."""
_FAST_PACE = Pace(point=0.05, window=0.74)
"""A fast show's clock jumps by a third of a second, so closer windows would be wasted."""


class RobotLink:
    """`robot` and `control` are None until a URDF is known, from a file or robot_description."""

    def __init__(self, node: ShowNode) -> None:
        self.robot: Robot | None = None
        self.control: RobotControl | None = None
        self._node, self._driver = node, DRIVERS[node.settings.driver]
        self._joint_states = JointStateMonitor(())
        self._watch: ControllerWatch | None = None
        self._profile = driven_profile(node.settings)
        self._states_topic = states = robot_topic(node.settings, "joint_states")
        self._polled = None if self._driver.node else PolledTopics()
        self._read_states: Reader = lambda: iter(())
        if self._polled:
            self._read_states = self._polled.subscribe(JointState, states, _STATES_KEPT)
        else:
            node.create_subscription(
                JointState, states, lambda state: self._note_state(state), qos_profile_sensor_data
            )
        # With a depth of 1, a link that comes back is not sent the windows that it missed.
        self._publishers = {
            name: node.create_publisher(JointTrajectory, trajectory_topic(node.settings, name), 1)
            for name in self._profile.controllers
        }
        self._description = node.create_publisher(String, "~/robot_description", LATCHED)
        if path := node.settings.urdf or self._profile.urdf:
            self._describe(self._profile.read_urdf(path), str(path))
        else:
            topic = robot_topic(node.settings, "robot_description")
            node.create_subscription(
                String, topic, lambda m: self._describe(m.data, topic), LATCHED
            )

    @property
    def problem(self) -> str:
        """Why the robot must not be moved now, or nothing."""
        return self.control.problem if self.control else NO_URDF

    def tick(self) -> None:
        """Call this every `TICK`."""
        senders = self._node.get_publishers_info_by_topic(self._states_topic)
        self._joint_states.note_senders({bytes(sender.endpoint_gid) for sender in senders})
        self.listen()
        self._joint_states.tick()
        if self.control:
            if self._watch:
                self._watch.tick()
            self.control.tick(self._node.now())

    def listen(self) -> None:
        """Take in the joint states and controller states that have come since the last tick."""
        for state, waited in self._read_states():
            self._note_state(state, waited)
        if self.control and self._watch:
            for report in self._watch.reports():
                self.control.note_report(report, self._node.now())

    def send(
        self, trajectory: Trajectory, start: float, copies: int, by: float, controller: str
    ) -> bool:
        """The `TrajectorySender`. One stamp keeps the controllers in step."""
        messages = {
            name: serialize_message(trajectory_message(trajectory.only(joints), start))
            for name, joints in (self.robot.controllers if self.robot else {}).items()
            if controller in ("", name)
        }
        for copy in range(copies):
            if self._node.now() > by:
                return copy > 0
            for name, message in messages.items():
                self._publishers[name].publish(message)
        return True

    def close(self) -> None:
        if self._watch and self.control:
            self._watch.restore_settings(is_robot_still=not self.control.is_stopping)
        if self._polled:
            self._polled.close()

    def _controller_problem(self) -> str:
        for name in self.robot.controllers if self.robot else ():
            if not self._publishers[name].get_subscription_count():
                return f"no controller is listening on {self._publishers[name].topic_name}"
        return self._watch.problem if self._watch else ""

    def _describe(self, urdf: str, source: str) -> None:
        """Build the robot from the first URDF. Its limits must not change while it moves."""
        if self.robot:
            return
        node, driver = self._node, self._driver
        self.robot = robot = build_robot(self._profile, urdf, node.settings.speed, source=source)
        self._joint_states = JointStateMonitor(robot.joints, tolerance_scales(robot))
        pace = _FAST_PACE if node.settings.fast else driver.pace
        kind = NetworkLink if driver.clock == "robot" else LocalLink
        link = kind(robot, self._joint_states, self.send, pace)
        self.control = RobotControl(link, self._controller_problem)
        if self._polled:
            self._watch = ControllerWatch(node, self._polled, robot.controllers, may_configure=True)
        node.warn(" ".join(robot.notices))
        self._description.publish(String(data=urdf))

    def _note_state(self, state: JointState, waited: float = 0.0) -> None:
        stamp = to_seconds(state.header.stamp)
        arrival = max(self._node.now() - waited, 0.0)
        self._joint_states.update(state.name, state.position, stamp, arrival)
