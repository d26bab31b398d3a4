"""What the drivers' nodes have in common.

Each makes its robot look like a ros2_control robot: it takes trajectories, and publishes joint
states. One that reaches a real robot without ROS can also stop the show until a person starts it
again, and rest a hot robot.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import Any

from sensor_msgs.msg import JointState
from std_msgs.msg import String
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from pref_learning import msg
from pref_learning.drivers.playback import AngleReading, WindowFields
from pref_learning.robot.profile import driven_profile
from pref_learning.robot.robot import Robot, build_robot, robot_from_file
from pref_learning.ros.convert.records import to_seconds
from pref_learning.ros.convert.robot import (
    joint_state_message,
    robot_topic,
    trajectory_fields,
    trajectory_topic,
)
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings

_STATE_PERIOD = 0.02
"""Seconds between looks for a new reading."""
_ASK_PERIOD = 0.5
"""Seconds between requests for a person's start. They repeat, as the executor may restart."""


class DriverNode(ShowNode, ABC):
    """The topics of a ros2_control robot."""

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        topic = robot_topic(self.settings, "joint_states")
        self._states = self.create_publisher(JointState, topic, 10)

    @abstractmethod
    def play(self, controller: str, fields: WindowFields, stamp: float) -> None:
        """Carry out a controller's window, which is not yet checked. `stamp` is its start."""

    def take_trajectories(self, controllers: Iterable[str]) -> None:
        """From now on, give each of these controllers' windows to `play`."""
        for name in controllers:
            topic = trajectory_topic(self.settings, name)
            self.create_subscription(JointTrajectory, topic, partial(self._command, name), 10)

    def publish_description(self, robot: Robot) -> None:
        topic = robot_topic(self.settings, "robot_description")
        self.create_publisher(String, topic, LATCHED).publish(String(data=robot.urdf_text))

    def _command(self, controller: str, message: JointTrajectory) -> None:
        self.play(controller, trajectory_fields(message), to_seconds(message.header.stamp))


class DirectDriverNode(DriverNode):
    """A subclass checks its settings, and then calls `begin`.

    With no URDF of its own, it leaves the robot alone until the executor has one.
    """

    @abstractmethod
    def connect(self, robot: Robot) -> None:
        """Begin to reach the robot, without waiting for it. The methods below come after this."""

    @abstractmethod
    def read(self) -> AngleReading | None:
        """The latest reading. Raises `UserError` for a failure that must end the show."""

    @abstractmethod
    def needs_start(self) -> str:
        """Why the robot will not move until a person starts the show again, or nothing."""

    @abstractmethod
    def allow_start(self) -> None:
        """A person has started the show."""

    @abstractmethod
    def rest_if_hot(self) -> str:
        """Begin to rest the robot if it is hot. Returns the words that say so, or nothing."""

    def begin(self) -> None:
        settings = self.settings
        self._profile = driven_profile(settings)
        self._robot: Robot | None = None
        self._published: AngleReading | None = None
        self._reported = self._asked = ""
        self._is_stopped = False
        self._start_requests = self.create_publisher(String, "driver/needs_start", 1)
        self.create_subscription(msg.ExecutorState, "executor/state", self.note_executor, LATCHED)
        self.create_service(Trigger, "driver/rest_if_hot", self._rest_if_hot)
        self.every(_ASK_PERIOD, self._ask_for_start)
        self.every(_STATE_PERIOD, self._tick)
        if settings.urdf or self._profile.urdf:
            self._connect(robot_from_file(self._profile, settings.urdf, settings.speed))
        else:
            self.create_subscription(String, "executor/robot_description", self._describe, LATCHED)

    def note_executor(self, state: msg.ExecutorState) -> None:
        # Only a person's start ends a stop.
        if self._robot and self._is_stopped and not state.stop:
            self.allow_start()
        self._is_stopped = bool(state.stop)

    def _describe(self, urdf: String) -> None:
        if not self._robot:
            self._connect(build_robot(self._profile, urdf.data, self.settings.speed))

    def _connect(self, robot: Robot) -> None:
        self.connect(robot)
        self._robot = robot
        self.take_trajectories(robot.controllers)

    def _ask_for_start(self) -> None:
        """Have the executor stop the show, for as long as the robot waits for a person."""
        self._asked = self.needs_start() if self._robot else ""
        if self._asked:
            self._start_requests.publish(String(data=self._asked))

    def _rest_if_hot(self, _request: Any, response: Any) -> Any:
        """`success` means that the robot is going to rest, and `message` then says so."""
        if self._robot and (reason := self.rest_if_hot()):
            self._ask_for_start()
            response.success, response.message = True, reason
        return response

    def _tick(self) -> None:
        if not self._robot:
            return
        if (reading := self.read()) and reading is not self._published:
            self._published = reading
            state = joint_state_message(self._robot.joints, reading.angles, (), reading.time)
            self._states.publish(state)
        if self.needs_start() != self._asked:
            self._ask_for_start()
        if (health := self.health()) != self._reported:
            self._reported = health
            self.warn(health)
