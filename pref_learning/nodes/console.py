"""Carries the show's topics to the operator's page, and the page's requests to the services."""

import time
from dataclasses import dataclass
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.serialization import serialize_message
from sensor_msgs.msg import JointState
from std_msgs.msg import UInt32
from std_srvs.srv import SetBool, Trigger

from pref_learning import msg, srv
from pref_learning.common.printable import printable
from pref_learning.errors import UserError
from pref_learning.ros.convert.records import from_message, to_stamp
from pref_learning.ros.convert.robot import robot_topic
from pref_learning.ros.node import LATCHED
from pref_learning.ros.page_node import NEWEST, PageNode
from pref_learning.ros.speech_relay import SpeechRelay
from pref_learning.settings import Settings
from pref_learning.show.request_gate import LIFETIME
from pref_learning.show.run_offs.round import Votes
from pref_learning.show.status import LessonStatus, Tally
from pref_learning.web.address import listen
from pref_learning.web.console.forms import OperatorAnswer, OperatorRequest
from pref_learning.web.console.view import NodeProblems, PreferenceTable, StopInForce
from pref_learning.web.snapshot import MeasuredPose, SoundMeter

_TYPES = {
    "start": srv.Start,
    "new_audience": srv.Start,
    "enter_score": srv.EnterScore,
    "correct_round": srv.CorrectRound,
    "ban": srv.Ban,
    "pin": srv.Pin,
    "set_goal": srv.SetGoal,
    "play_favourites": SetBool,
}
"""The type of each service that is not a Trigger."""
_OURS = "pref_learning: "
"""How the names of our nodes' diagnostics begin."""


@dataclass(frozen=True)
class _PendingCall:
    """A service call that has not been answered. `deadline` is on the monotonic clock."""

    id: str
    client: Any
    future: Any
    deadline: float


class ConsoleNode(PageNode):
    NAME = "console"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._calls: list[_PendingCall] = []
        self._positions: dict[str, float] = {}
        self._problems: dict[str, str] = {}
        self._is_visited = False
        self._speech = SpeechRelay(self, lambda result: self._send(result, replaces=False))
        host, port = self.settings.console_host, self.settings.console_port
        try:
            listener, address = listen(host, port, "console_host")
        except UserError as error:
            self.warn(f"No console: {error}.")
            return
        self._start_server("pref_learning.web.console.server", listener, address)
        self._stop = self.create_client(Trigger, "stop")
        self._operate = self.create_client(srv.Operate, "operate")
        self._pages = self.create_publisher(UInt32, "console/pages", LATCHED)
        self.get_logger().info(printable(f"Console: {address.url}"))

    def advance(self) -> None:
        super().advance()
        self._calls = [call for call in self._calls if not self._settle(call)]
        self._speech.advance()

    def _take(self, message: Any) -> None:
        if "request" in message:
            self._call(OperatorRequest(**message["request"]))
        elif "say" in message:
            self._speech.say(message["id"], message["say"])
        elif "cancel" in message:
            self._speech.cancel(message["cancel"])
        else:
            self._pages.publish(UInt32(data=message["pages"]))
            if not self._is_visited:
                self._is_visited = True
                self._relay_for_visitors()

    def _relay_for_visitors(self) -> None:
        """Every subscription slows the loop that a show shares, so these wait for a first page."""
        self._relay_with(msg.ExecutorState, "executor/state", lambda s: StopInForce(s.stop))
        self._relay_with(msg.Lesson, "coach/lesson", _lesson_from)
        self._relay(msg.Preferences, "preferences", PreferenceTable)
        self._relay(msg.Tally, "director/tally", Tally)
        self._relay(msg.Votes, "votes", Votes)
        self._relay(msg.Meter, "audience_sensor/meter", SoundMeter, NEWEST)
        self._relay_with(JointState, robot_topic(self.settings, "joint_states"), self._pose, NEWEST)
        self._send(MeasuredPose())  # From now on, a robot that says nothing counts as silent.
        self.create_subscription(DiagnosticArray, "/diagnostics", self._note_health, 20)

    def _note_health(self, report: DiagnosticArray) -> None:
        for each in report.status:
            node = each.name.removeprefix(_OURS)
            problem = "" if each.level == DiagnosticStatus.OK else each.message
            if each.name.startswith(_OURS) and problem != self._problems.get(node, ""):
                self._problems[node] = problem
                self._send(NodeProblems(dict(self._problems)))

    def _pose(self, state: JointState) -> MeasuredPose:
        """Several controllers may each report their own joints."""
        self._positions.update(zip(state.name, state.position, strict=False))
        return MeasuredPose(dict(self._positions))

    def _call(self, request: OperatorRequest) -> None:
        """A stop goes straight to the executor. All else goes through `operate`, and expires."""
        if request.service == "stop":
            client, call = self._stop, Trigger.Request()
        else:
            inner = _TYPES.get(request.service, Trigger).Request(**request.fields)
            client = self._operate
            call = srv.Operate.Request(
                id=request.id,
                stamp=to_stamp(request.stamp),
                subject=request.subject,
                service=request.service,
                request=serialize_message(inner),
            )
        if client.service_is_ready():
            deadline = time.monotonic() + LIFETIME
            self._calls.append(_PendingCall(request.id, client, client.call_async(call), deadline))
        else:
            self._answer(request.id, None, f"no node offers {client.srv_name} now")

    def _settle(self, call: _PendingCall) -> bool:
        """Answer the page if the call is done or overdue, and say whether it was."""
        if call.future.done():
            response = call.future.result()
            self._answer(call.id, response.success, response.message)
        elif time.monotonic() > call.deadline:
            call.client.remove_pending_request(call.future)
            self._answer(call.id, None, "the show does not answer")
        else:
            return False
        return True

    def _answer(self, request_id: str, success: bool | None, message: str) -> None:
        self._send(OperatorAnswer(request_id, success, message), replaces=False)


def _lesson_from(lesson: msg.Lesson) -> LessonStatus:
    saved = tuple(zip(lesson.saved_labels, lesson.saved_levels, strict=True))
    return from_message(LessonStatus, lesson, saved=saved)
