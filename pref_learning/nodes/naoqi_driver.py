"""Makes a NAO or a Pepper look like a ros2_control robot, and lends the show its voice."""

import os
from functools import partial
from typing import Any

from sensor_msgs.msg import JointState
from std_msgs.msg import String
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from pref_learning import msg
from pref_learning.drivers.naoqi.connection import import_qi, parse_address
from pref_learning.drivers.naoqi.driver import AngleReading, NaoqiDriver
from pref_learning.drivers.naoqi.readiness import RESTING
from pref_learning.drivers.naoqi.voice import RobotVoice
from pref_learning.errors import InputError
from pref_learning.robot.profile import load_profile
from pref_learning.robot.robot import Robot, build_robot, load_robot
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
"""Seconds between looks for a new reading, which is the driver's own cycle."""
_ASK_PERIOD = 0.5
"""Seconds between requests for a person's start. They repeat, as the executor may restart."""


class NaoqiDriverNode(ShowNode):
    """With no URDF of its own, it leaves the robot alone until the executor has one."""

    NAME = "naoqi_driver"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        settings = self.settings
        self._address = parse_address(settings.robot_address, os.environ)
        if settings.robot == "humanoid":
            raise InputError("the naoqi driver needs the robot's own limits: --robot nao or pepper")
        import_qi()
        self._profile = load_profile(settings.robot)
        self._driver: NaoqiDriver | None = None
        self._voice: RobotVoice | None = None
        self._published: AngleReading | None = None
        self._reported = ""
        self._states = self.create_publisher(JointState, robot_topic(settings, "joint_states"), 10)
        if settings.voice == "robot":
            self._voice = voice = RobotVoice(settings.language, settings.words_per_minute)
            self.create_subscription(msg.Speech, "speech", partial(self._speak, voice), 10)
        self._is_stopped = False
        self._needs_start = self.create_publisher(String, "driver/needs_start", 1)
        self.create_subscription(msg.ExecutorState, "executor/state", self._note_executor, LATCHED)
        self.create_service(Trigger, "driver/rest_if_hot", self._rest_if_hot)
        self.every(_ASK_PERIOD, self._ask_for_start)
        self.every(_STATE_PERIOD, self._tick)
        if settings.urdf or self._profile.urdf:
            self._connect(load_robot(settings.robot, settings.urdf, settings.speed))
        else:
            self.create_subscription(String, "executor/robot_description", self._describe, LATCHED)

    def health(self) -> str:
        if not self._driver:
            return ""
        hot = ", ".join(self._driver.hot_joints)
        problems = (
            self._driver.problem or self._driver.link_problem,
            self._voice.problem if self._voice and not self._driver.problem else "",
            hot and f"hot joints, which the robot will weaken: {hot}; let it rest",
        )
        return "; ".join(problem for problem in problems if problem)

    def hold(self) -> None:
        if self._driver:
            self._driver.brake()

    def close(self) -> None:
        if self._driver:
            self.warn(self._driver.close())

    def _describe(self, urdf: String) -> None:
        if not self._driver:
            self._connect(build_robot(self._profile, urdf.data, self.settings.speed))

    def _connect(self, robot: Robot) -> None:
        self.get_logger().info(f"Connecting to {self._address.url}. Stand clear as it wakes.")
        self._driver = driver = NaoqiDriver(self._address, robot, self._voice, self.settings.run)
        for name in robot.controllers:
            topic = trajectory_topic(self.settings, name)
            command = partial(self._command, driver, name)
            self.create_subscription(JointTrajectory, topic, command, 10)

    def _command(self, driver: NaoqiDriver, name: str, message: JointTrajectory) -> None:
        stamp = to_seconds(message.header.stamp)
        if refusal := driver.playback.command(name, *trajectory_fields(message), stamp, self.now()):
            self.warn(f"{name} refused a trajectory: {refusal}")

    def _speak(self, voice: RobotVoice, speech: msg.Speech) -> None:
        cues = [(cue.offset, cue.time) for cue in speech.cues]
        voice.hear(speech.performance_id, speech.text, speech.duration, cues, self.now())

    def _note_executor(self, state: msg.ExecutorState) -> None:
        # Only a person's start ends a stop.
        if self._driver and self._is_stopped and not state.stop:
            self._driver.readiness.allow_waking()
        self._is_stopped = bool(state.stop)
        if self._voice:
            self._voice.halt(state.halted_performance)
            if state.stop:
                self._voice.hush()

    def _ask_for_start(self) -> None:
        """Have the executor stop the show, for as long as only a person may wake the robot."""
        if self._driver and (reason := self._driver.readiness.needs_start):
            self._needs_start.publish(String(data=reason))

    def _rest_if_hot(self, _request: Any, response: Any) -> Any:
        """`success` means that the robot is going to rest, and `message` then says so."""
        if self._driver and self._driver.hot_joints:
            self._driver.readiness.ask_for_rest()
            self._ask_for_start()
            response.success, response.message = True, RESTING
        return response

    def _tick(self) -> None:
        driver = self._driver
        if not driver:
            return
        if driver.failure:
            raise driver.failure
        if (reading := driver.reading) and reading is not self._published:
            self._published = reading
            state = joint_state_message(driver.joints, reading.angles, (), reading.time)
            self._states.publish(state)
        if (health := self.health()) != self._reported:
            self._reported = health
            self.warn(health)
