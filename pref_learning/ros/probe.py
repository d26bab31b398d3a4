"""Listens to a robot and a room. It has no publisher that could move anything."""

from collections.abc import Callable, Sequence

from rclpy.exceptions import InvalidTopicNameException
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import JointState
from std_msgs.msg import String

from pref_learning import msg
from pref_learning.common.arrays import Samples
from pref_learning.doctor.robot import RobotObservation
from pref_learning.errors import InputError
from pref_learning.execution.joint_state_monitor import TICK, JointStateMonitor
from pref_learning.robot.profile import Profile
from pref_learning.robot.robot import Robot, build_robot
from pref_learning.robot.urdf import read_urdf_text
from pref_learning.ros.convert.audio import AUDIO_QOS, samples_from
from pref_learning.ros.convert.numbers import to_seconds
from pref_learning.ros.convert.robot import robot_topic, trajectory_topic
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings

# Best effort suits any publisher, and the depth rides out a stall of this process.
_EVERY_STATE = QoSProfile(depth=500, reliability=ReliabilityPolicy.BEST_EFFORT)


class ProbeNode(ShowNode):
    """Only commands start it, so it takes their settings and declares no parameters."""

    NAME = "onlooker"

    def __init__(self, settings: Settings) -> None:
        self._given = settings
        super().__init__()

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

    def _declare_settings(self) -> Settings:
        return self._given


class RobotProbe:
    """Sees what the executor's `RobotLink` would, without its way of sending trajectories."""

    def __init__(self, node: ProbeNode, profile: Profile) -> None:
        self._node, self._profile = node, profile
        self._robot: Robot | None = None
        self._watch = JointStateMonitor(tuple(profile.joints))
        settings = node.settings
        if path := settings.urdf or profile.urdf:
            self._describe(read_urdf_text(path), str(path))
        else:
            topic = robot_topic(settings, "robot_description")
            node.create_subscription(
                String, topic, lambda m: self._describe(m.data, topic), LATCHED
            )
        node.follow_joints(
            robot_topic(settings, "joint_states"), lambda *state: self._watch.update(*state)
        )
        node.every(TICK, lambda: self._watch.tick())

    def observation(self) -> RobotObservation:
        controllers = (self._robot or self._profile).controllers
        topics = [trajectory_topic(self._node.settings, name) for name in controllers]
        listeners = {topic: self._node.count_subscribers(topic) for topic in topics}
        return RobotObservation(
            self._robot, self._watch.problem, self._watch.positions.copy(), listeners
        )

    def _describe(self, urdf: str, source: str) -> None:
        if self._robot is None:
            self._robot = build_robot(self._profile, urdf, self._node.settings.speed, source=source)
            self._watch = JointStateMonitor(self._robot.joints)
