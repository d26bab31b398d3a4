"""Listens to a robot and a room for the doctor and for recording. It cannot move anything."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.exceptions import InvalidTopicNameException
from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import JointState
from std_msgs.msg import String

from pref_learning import msg
from pref_learning.common.arrays import Samples
from pref_learning.control.joint_state_monitor import TICK, JointStateMonitor
from pref_learning.doctor.robot import RobotObservation
from pref_learning.errors import InputError
from pref_learning.robot.profile import Profile
from pref_learning.robot.robot import Robot, build_robot
from pref_learning.ros.controller_watch import ControllerWatch, PolledTopics
from pref_learning.ros.convert.audio import AUDIO_QOS, samples_from
from pref_learning.ros.convert.records import to_seconds
from pref_learning.ros.convert.robot import robot_topic, trajectory_topic
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings

# Best effort suits any publisher, and the depth rides out a stall of this process.
_EVERY_STATE = QoSProfile(depth=500, reliability=ReliabilityPolicy.BEST_EFFORT)
_TOOLS = ("rosbag2", "_ros2cli")
"""How the names begin of nodes that listen to any topic, and control nothing."""


class ProbeNode(ShowNode):
    """A node that only listens. Commands start it with their settings, so it has no parameters."""

    NAME = "probe"

    def __init__(self, settings: Settings) -> None:
        self._given = settings
        self.resources = ExitStack()
        super().__init__()
        self.set_parameters([Parameter("use_sim_time", value=settings.use_sim_time)])

    def follow_joints(
        self, topic: str, take: Callable[[Sequence[str], Sequence[float], float, float], None]
    ) -> None:
        """`take` gets each message's names, positions and stamp, and the time now."""

        def relay(state: JointState) -> None:
            take(state.name, state.position, to_seconds(state.header.stamp), self.now())

        try:
            self.create_subscription(JointState, topic, relay, _EVERY_STATE)
        except InvalidTopicNameException:
            raise InputError(f"{topic!r} is not a topic's name, as /joint_states is") from None

    def follow_audio(self, take: Callable[[Samples, int], None]) -> None:
        self.create_subscription(
            msg.Audio, "audio", lambda m: take(samples_from(m), m.rate), AUDIO_QOS
        )

    def close(self) -> None:
        self.resources.close()

    def _declare_settings(self) -> Settings:
        return self._given


class RobotProbe:
    """Sees what the executor's `RobotLink` would, without its way of sending trajectories."""

    def __init__(self, node: ProbeNode, profile: Profile) -> None:
        self._node, self._profile = node, profile
        self._robot: Robot | None = None
        self._joint_states = JointStateMonitor(tuple(profile.joints))
        settings = node.settings
        if path := settings.urdf or profile.urdf:
            self._describe(profile.read_urdf(path), str(path))
        else:
            topic = robot_topic(settings, "robot_description")
            node.create_subscription(
                String, topic, lambda m: self._describe(m.data, topic), LATCHED
            )
        node.follow_joints(
            robot_topic(settings, "joint_states"), lambda *state: self._joint_states.update(*state)
        )
        topics = node.resources.enter_context(closing(PolledTopics()))
        self._watch = ControllerWatch(node, topics, profile.controllers, may_configure=False)
        self._reported: dict[str, bool] | None = None
        node.create_subscription(DiagnosticArray, "/diagnostics", self._note_diagnostics, 50)
        node.every(TICK, self._tick)

    def observation(self) -> RobotObservation:
        controllers = (self._robot or self._profile).controllers
        topics = [trajectory_topic(self._node.settings, name) for name in controllers]
        activity = {name: self._is_active(name) for name in controllers}
        return RobotObservation(
            self._robot,
            self._joint_states.problem,
            self._joint_states.positions.copy(),
            {topic: self._count_controllers(topic) for topic in topics},
            activity,
            self._watch.setting_problem,
            None in activity.values() and self._reported is None and self._has_manager,
        )

    def _tick(self) -> None:
        self._joint_states.tick()
        self._watch.reports()
        self._watch.tick()

    def _count_controllers(self, topic: str) -> int:
        listeners = self._node.get_subscriptions_info_by_topic(topic)
        return sum(not each.node_name.startswith(_TOOLS) for each in listeners)

    def _is_active(self, name: str) -> bool | None:
        """Whether the controller's own state or its manager says so. None if neither says."""
        by_state = self._watch.is_active(name)
        return by_state or (self._reported or {}).get(name, by_state)

    @property
    def _has_manager(self) -> bool:
        senders = self._node.get_publishers_info_by_topic("/diagnostics")
        return any(each.node_name == "controller_manager" for each in senders)

    def _note_diagnostics(self, report: DiagnosticArray) -> None:
        """A controller manager lists its controllers' states here.

        It does not say whose they are, so a name that any robot calls active counts as active.
        """
        for status in report.status:
            if status.name.endswith("Controllers Activity"):
                self._reported = reported = self._reported or {}
                for entry in status.values:
                    name = entry.key.removesuffix(".state")
                    reported[name] = reported.get(name, False) or entry.value == "active"

    def _describe(self, urdf: str, source: str) -> None:
        if self._robot is None:
            self._robot = build_robot(self._profile, urdf, self._node.settings.speed, source=source)
            self._joint_states = JointStateMonitor(self._robot.joints)
