"""Carries the show's topics to the operator's page, and the page's requests to the services."""

import time
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from std_srvs.srv import SetBool, Trigger

from pref_learning import msg, srv
from pref_learning.common.printable import printable
from pref_learning.console import messages
from pref_learning.console.messages import Answer, News, Request
from pref_learning.console.server_process import ServerProcess
from pref_learning.errors import UserError
from pref_learning.narration.captions import Caption, SpokenCue
from pref_learning.ros.convert.robot import robot_topic
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings
from pref_learning.show.status import Status
from pref_learning.show.tally import Tally

Record = TypeVar("Record")

SERVICES = {
    **dict.fromkeys(("stop", "pause", "end_telling", "discard_last_rating"), Trigger),
    **dict.fromkeys(("good", "bad", "move_on"), Trigger),
    **dict.fromkeys(("start", "new_audience"), srv.Start),
    "enter_score": srv.EnterScore,
    "ban": srv.Ban,
    "pin": srv.Pin,
    "set_goal": srv.SetGoal,
    "play_favourites": SetBool,
}
_TO_ANSWER = 3.0
_FRESH = QoSProfile(depth=5, reliability=ReliabilityPolicy.BEST_EFFORT)


@dataclass(frozen=True)
class _Call:
    request: Request
    future: Any
    deadline: float


class ConsoleNode(ShowNode):
    NAME = "console"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._link: ServerProcess | None = None
        self._operator: dict[str, Any] = {}
        self._calls: list[_Call] = []
        self._positions: dict[str, float] = {}
        try:
            self._link = ServerProcess(self.settings.console_host, self.settings.console_port)
        except UserError as error:
            self.warn(f"No console: {error}.")
            return
        self.get_logger().info(printable(f"Console: {self._link.address.url}"))
        self._relay(msg.Status, "status", _status, LATCHED)
        self._relay(msg.Speech, "speech", _caption, 10)
        self._relay(msg.Performance, "performances", _performed, 50)
        self._relay(msg.Rating, "ratings", _rated, 50)

    def health(self) -> str:
        return self._link.problem if self._link else ""

    def advance(self) -> None:
        if self._link is None:
            return
        self.warn(self._link.problem)
        for wish in self._link.receive():
            if isinstance(wish, Request):
                self._call(wish)
            elif not self._operator:
                self._attend()
        self._calls = [call for call in self._calls if not self._settle(call)]

    def close(self) -> None:
        if self._link:
            self._link.close()

    def _attend(self) -> None:
        """Every client and subscription slows the shared loop, so these wait for a visitor."""
        self._operator = {name: self.create_client(kind, name) for name, kind in SERVICES.items()}
        self._relay(msg.Preferences, "preferences", _likings, LATCHED)
        self._relay(msg.Tally, "director/tally", _tally, LATCHED)
        self._relay(
            String,
            "executor/robot_description",
            lambda m: messages.RobotDescription(m.data),
            LATCHED,
        )
        self._relay(msg.Meter, "audience_sensor/meter", lambda m: _copy(messages.Meter, m), _FRESH)
        self.create_subscription(DiagnosticArray, "/diagnostics", self._note_health, 20)
        self._relay(JointState, robot_topic(self.settings, "joint_states"), self._pose, _FRESH)

    def _relay(self, kind: Any, topic: str, convert: Callable[[Any], News], qos: Any) -> None:
        self.create_subscription(kind, topic, lambda message: self._send(convert(message)), qos)

    def _send(self, news: News) -> None:
        if self._link:
            self._link.send(news)

    def _note_health(self, report: DiagnosticArray) -> None:
        for each in report.status:
            if each.name in ("pref_learning: director", "pref_learning: coach"):
                self._send(messages.Heartbeat())
            elif each.name == "pref_learning: audience_sensor":
                is_well = each.level == DiagnosticStatus.OK
                self._send(messages.SensorHealth("" if is_well else each.message))

    def _pose(self, state: JointState) -> messages.Pose:
        """Several controllers may each report their own joints."""
        self._positions.update(zip(state.name, state.position, strict=False))
        return messages.Pose(dict(self._positions))

    def _call(self, request: Request) -> None:
        """Never kept for later: a start must not move the robot long after it was pressed."""
        client = self._operator[request.service]
        if client.service_is_ready():
            future = client.call_async(client.srv_type.Request(**request.fields))
            self._calls.append(_Call(request, future, time.monotonic() + _TO_ANSWER))
        else:
            self._send(Answer(request.number, False, f"no node offers {client.srv_name} now"))

    def _settle(self, call: _Call) -> bool:
        number, service = call.request.number, call.request.service
        if call.future.done():
            response = call.future.result()
            self._send(Answer(number, response.success, response.message))
        elif time.monotonic() > call.deadline:
            self._operator[service].remove_pending_request(call.future)
            self._send(Answer(number, False, f"{service} got no answer in {_TO_ANSWER:g} s"))
        else:
            return False
        return True


def _copy(kind: type[Record], message: Any, **converted: Any) -> Record:
    """A dataclass with the message's fields of the same names."""
    names = (each.name for each in fields(kind) if each.name not in converted)  # type: ignore[arg-type]
    return kind(**{name: getattr(message, name) for name in names}, **converted)


def _status(status: msg.Status) -> Status:
    return _copy(Status, status, scores=tuple(status.scores))


def _caption(speech: msg.Speech) -> Caption:
    return _copy(Caption, speech, start=0.0, cues=tuple(_copy(SpokenCue, c) for c in speech.cues))


def _likings(belief: msg.Preferences) -> messages.Likings:
    pairs = tuple(_copy(messages.Liking, pair) for pair in belief.pairs)
    return _copy(messages.Likings, belief, pairs=pairs)


def _tally(tally: msg.Tally) -> Tally:
    return _copy(Tally, tally, means=tuple(tally.means), last_motions=tuple(tally.last_motions))


def _performed(performance: msg.Performance) -> messages.Performed:
    gestures = tuple((gesture.label, gesture.motion) for gesture in performance.gestures)
    return _copy(messages.Performed, performance, gestures=gestures)


def _rated(rating: msg.Rating) -> messages.Rated:
    return _copy(messages.Rated, rating, value=rating.value if rating.rated else None)
