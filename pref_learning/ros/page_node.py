"""What the console's and the screen's nodes share: relaying topics to a web server's process."""

import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from builtin_interfaces.msg import Time
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import String

from pref_learning import msg
from pref_learning.errors import UserError
from pref_learning.narration.narration import Caption
from pref_learning.robot.profile import load_profile
from pref_learning.ros.convert.records import from_message, to_seconds
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings
from pref_learning.show.run_offs.round import Round
from pref_learning.show.status import Favourites, OperatorState, Status
from pref_learning.web.server_process import ServerProcess
from pref_learning.web.snapshot import RobotDescription, ShowClock

NEWEST = QoSProfile(depth=5, reliability=ReliabilityPolicy.BEST_EFFORT)
"""For a quick stream, of which a lost message does not matter."""


class PageNode(ShowNode):
    """A subclass calls `_start_server`. Until it has, the node does nothing."""

    def __init__(self, given: Settings | None) -> None:
        super().__init__(given)
        self._server: ServerProcess | None = None

    def health(self) -> str:
        return self._server.problem if self._server else ""

    def advance(self) -> None:
        if self._server:
            self.warn(self.health())
            for message in self._server.receive():
                self._take(message)

    def close(self) -> None:
        if self._server:
            self._server.close()

    def _start_server(self, module: str, listener: socket.socket, setup: object) -> None:
        """Start it, and relay the topics that every page needs."""
        self._server = ServerProcess(module, listener, setup)
        self._relay(msg.Status, "status", Status)
        self._relay(msg.OperatorState, "director/operator_state", OperatorState)
        self._relay(msg.Round, "director/round", Round)
        self._relay(msg.Favourites, "director/favourites", Favourites)
        self._relay(msg.Caption, "narrator/caption", Caption, qos=10)
        self._relay_with(Time, "operator_clock", lambda time: ShowClock(to_seconds(time)))
        self._relay_with(String, "executor/robot_description", self._describe)

    def _describe(self, urdf: String) -> RobotDescription:
        with suppress(UserError):  # The profile may be on the executor's machine only.
            profile = load_profile(self.settings.robot)
            source = str(self.settings.urdf or profile.urdf or "robot_description")
            return RobotDescription(urdf.data, source, tuple(profile.frame.ravel().tolist()))
        return RobotDescription(urdf.data)

    def _take(self, message: Any) -> None:
        """Act on a message from the server."""

    def _relay(self, kind: Any, topic: str, record: type, qos: Any = LATCHED) -> None:
        """Send each message on a topic to the server, as a record with the same fields."""
        self._relay_with(kind, topic, partial(from_message, record), qos)

    def _relay_with(
        self, kind: Any, topic: str, convert: Callable[[Any], object], qos: Any = LATCHED
    ) -> None:
        self.create_subscription(kind, topic, lambda message: self._send(convert(message)), qos)

    def _send(self, record: object, *, replaces: bool = True) -> None:
        if self._server:
            self._server.outbox.put(record, replaces=replaces)
