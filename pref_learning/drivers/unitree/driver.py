"""Starts the process that talks to a Unitree robot, and passes the show's requests to it."""

import importlib.util
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace

import psutil

from pref_learning.common.child_process import start_python_child
from pref_learning.drivers.playback import AngleReading, WindowFields
from pref_learning.drivers.unitree.models import model_of
from pref_learning.errors import InputError, MissingDependencyError, ShowError, UserError
from pref_learning.robot.robot import Robot

LONGEST_HAND_BACK = 12.0
"""Seconds. Braking, and then lowering arms from over the head, takes about nine."""
_LONGEST_SILENCE = 30.0
"""Seconds without a message from the process, even on a busy computer, before it is given up."""


def check_interface(interface: str) -> None:
    """Refuse a missing library, or a network interface that is unknown or down."""
    if not importlib.util.find_spec("cyclonedds"):
        raise MissingDependencyError(
            "the unitree driver needs Cyclone DDS: pip install cyclonedds (the unitree extra)"
        )
    interfaces = psutil.net_if_stats()
    if interface not in interfaces:
        raise InputError(
            f"robot_address is {interface!r}; the unitree driver needs the name of the network "
            f"interface that the robot is plugged into: one of {', '.join(interfaces)}"
        )
    if not interfaces[interface].isup:
        raise InputError(f"{interface} is down; plug the robot's cable in, and switch the robot on")


def check_robot(interface: str, robot: Robot) -> None:
    """Raise `UserError` if a show would refuse this robot now. Nothing is sent to it."""
    with closing(UnitreeDriver(interface, robot, only_listens=True)) as driver:
        driver.wait()


class UnitreeDriver:
    """Takes the arms over as soon as it is made. Call `poll` often, to keep its fields fresh."""

    def __init__(
        self,
        interface: str,
        robot: Robot,
        warn: Callable[[str], None] = lambda _text: None,
        *,
        only_listens: bool = False,
    ) -> None:
        model_of(robot)
        self.reading: AngleReading | None = None
        self.needs_start = self.heat = ""
        self._warn = warn
        self._requests = 0
        self._has_ended = self._is_closing = False
        self._child = start_python_child(
            "pref_learning.drivers.unitree.control_loop",
            interface,
            replace(robot, retargeter=None),
            only_listens,
            grace=LONGEST_HAND_BACK,
        )

    def play(self, controller: str, fields: WindowFields, stamp: float) -> None:
        self._child.send(("window", controller, fields, stamp))

    def start(self) -> None:
        """A person has started the show."""
        self.needs_start = ""
        self._request("start")

    def rest(self) -> None:
        self._request("rest")

    def brake(self) -> None:
        """Begin to slow to rest and to hand the arms back."""
        self._is_closing = True
        self._child.send(("close",))

    def poll(self) -> None:
        """Take the process's messages. Raises `UserError` if it has refused the robot, or died."""
        while self._receive(0.0):
            pass
        if self._has_ended and not self._is_closing:
            raise ShowError("the unitree driver's process was told to end")

    def wait(self) -> None:
        """Take the process's messages until it ends."""
        while self._receive(_LONGEST_SILENCE):
            pass
        if not self._has_ended:
            raise ShowError("the unitree driver's process does not answer")

    def close(self) -> None:
        """Wait until the arms have been handed back."""
        self.brake()
        with closing(self._child), suppress(UserError):
            self.wait()

    def _request(self, request: str) -> None:
        self._requests += 1
        self._child.send((request,))

    def _receive(self, timeout: float) -> bool:
        """Take one message, if it comes within `timeout` seconds. Returns whether one did."""
        try:
            message = None if self._has_ended else self._child.receive(timeout)
        except EOFError:
            self._has_ended = True
            self._warn("the arms may not have been handed back; the next show takes them over")
            raise ShowError(f"the unitree driver has failed: {self._child.ending}") from None
        if message is None:
            return False
        kind, value = message
        self._has_ended = kind in ("refused", "ended")
        if kind == "refused":
            raise InputError(value)
        if kind != "report":
            self._warn(value)
            return True
        self.heat = value["heat"]
        if value["reading"]:
            self.reading = AngleReading(*value["reading"])
        # A report from before a person's start would stop the show again.
        if value["requests_done"] == self._requests:
            self.needs_start = value["needs_start"]
        return True
