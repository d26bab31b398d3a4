"""Makes a NAO or a Pepper look like a ros2_control robot, and lends the show its voice."""

import os
from functools import partial

from pref_learning import msg
from pref_learning.drivers.naoqi.connection import import_qi, parse_address
from pref_learning.drivers.naoqi.driver import NaoqiDriver
from pref_learning.drivers.naoqi.readiness import RESTING
from pref_learning.drivers.naoqi.voice import RobotVoice
from pref_learning.drivers.playback import AngleReading, WindowFields
from pref_learning.errors import InputError
from pref_learning.robot.robot import Robot
from pref_learning.ros.driver_node import DirectDriverNode
from pref_learning.settings import Settings


class NaoqiDriverNode(DirectDriverNode):
    NAME = "naoqi_driver"

    _driver: NaoqiDriver

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        settings = self.settings
        self._address = parse_address(settings.robot_address, os.environ)
        if settings.robot == "humanoid":
            raise InputError("the naoqi driver needs the robot's own limits: --robot nao or pepper")
        import_qi()
        self._voice: RobotVoice | None = None
        if settings.voice == "robot":
            self._voice = voice = RobotVoice(settings.language, settings.words_per_minute)
            self.create_subscription(msg.Speech, "speech", partial(self._speak, voice), 10)
        self.begin()

    def connect(self, robot: Robot) -> None:
        self.get_logger().info(f"Connecting to {self._address.url}. Stand clear as it wakes.")
        self._driver = NaoqiDriver(self._address, robot, self._voice, self.settings.run)

    def play(self, controller: str, fields: WindowFields, stamp: float) -> None:
        if refusal := self._driver.playback.command(controller, *fields, stamp, self.now()):
            self.warn(f"{controller} refused a trajectory: {refusal}")

    def read(self) -> AngleReading | None:
        if self._driver.failure:
            raise self._driver.failure
        return self._driver.reading

    def needs_start(self) -> str:
        return self._driver.readiness.needs_start

    def allow_start(self) -> None:
        self._driver.readiness.allow_waking()

    def rest_if_hot(self) -> str:
        if not self._driver.hot_joints:
            return ""
        self._driver.readiness.ask_for_rest()
        return RESTING

    def note_executor(self, state: msg.ExecutorState) -> None:
        super().note_executor(state)
        if self._voice:
            self._voice.halt(state.halted_performance)
            if state.stop:
                self._voice.hush()

    def health(self) -> str:
        if not self._robot:
            return ""
        hot = ", ".join(self._driver.hot_joints)
        problems = (
            self._driver.problem or self._driver.link_problem,
            self._voice.problem if self._voice and not self._driver.problem else "",
            hot and f"hot joints, which the robot will weaken: {hot}; let it rest",
        )
        return "; ".join(problem for problem in problems if problem)

    def hold(self) -> None:
        if self._robot:
            self._driver.brake()

    def close(self) -> None:
        if self._robot:
            self.warn(self._driver.close())

    def _speak(self, voice: RobotVoice, speech: msg.Speech) -> None:
        cues = [(cue.offset, cue.time) for cue in speech.cues]
        voice.hear(speech.performance_id, speech.text, speech.duration, cues, self.now())
