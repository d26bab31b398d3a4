"""What the console's and the screen's nodes share: relaying topics to a web server's process."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from builtin_interfaces.msg import Time
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import String

from pref_learning import msg
from pref_learning.console import messages
from pref_learning.console.server_process import ServerProcess
from pref_learning.errors import UserError
from pref_learning.robot.profile import load_profile
from pref_learning.ros.convert.news import caption_from, likings_from
from pref_learning.ros.convert.records import from_message, to_seconds
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings
from pref_learning.show.run_offs.round import Round
from pref_learning.show.status import Status

FRESH = QoSProfile(depth=5, reliability=ReliabilityPolicy.BEST_EFFORT)


class PageNode(ShowNode):
    """A subclass calls `_open` with its server. Without one, the node does nothing.

    Every client and subscription slows the shared loop, so most wait for the first visitor.
    """

    def __init__(self, given: Settings | None) -> None:
        super().__init__(given)
        self._server: ServerProcess[Any] | None = None
        self._is_visited = False

    def health(self) -> str:
        return self._server.problem if self._server else ""

    def advance(self) -> None:
        if self._server is None:
            return
        self.warn(self.health())
        if self._server.server and not self._is_visited:
            self._is_visited = True
            self._attend()
        for message in self._server.receive():
            self._take(message)

    def close(self) -> None:
        if self._server:
            self._server.close()

    def _open(self, server: ServerProcess[Any]) -> None:
        """A visitor needs to know how long ago these came, so they are followed from the start."""
        self._server = server
        self._relay(msg.Status, "status", partial(from_message, Status))
        self._relay(msg.Round, "director/round", partial(from_message, Round))
        self._relay(msg.Caption, "narrator/caption", caption_from, 10)

    def _attend(self) -> None:
        """Somebody has come for the page."""
        self._relay(msg.Preferences, "preferences", likings_from)
        self._relay(
            msg.Meter, "audience_sensor/meter", partial(from_message, messages.Meter), FRESH
        )
        self._relay(Time, "operator_clock", lambda time: messages.ShowClock(to_seconds(time)))
        self._relay(String, "executor/robot_description", self._describe)

    def _describe(self, urdf: String) -> messages.RobotDescription:
        with suppress(UserError):  # The profile may be on the executor's machine only.
            profile = load_profile(self.settings.robot)
            source = str(self.settings.urdf or profile.urdf or "robot_description")
            return messages.RobotDescription(urdf.data, source, tuple(profile.frame.flat))
        return messages.RobotDescription(urdf.data)

    def _take(self, message: Any) -> None:
        """The server has sent this."""

    def _relay(
        self, kind: Any, topic: str, convert: Callable[[Any], object], qos: Any = LATCHED
    ) -> None:
        self.create_subscription(kind, topic, lambda message: self._send(convert(message)), qos)

    def _send(self, news: object) -> None:
        if self._server:
            self._server.send(news)
