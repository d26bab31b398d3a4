"""Carries the show's topics to the operator's page, and the page's requests to the services."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.serialization import serialize_message
from sensor_msgs.msg import JointState
from std_srvs.srv import SetBool, Trigger

from pref_learning import msg, srv
from pref_learning.common.printable import printable
from pref_learning.console import messages
from pref_learning.console.address import listen
from pref_learning.console.messages import Answer, Request
from pref_learning.console.server_process import ServerProcess, require
from pref_learning.errors import UserError
from pref_learning.ros.convert import news
from pref_learning.ros.convert.records import from_message, to_stamp
from pref_learning.ros.convert.robot import robot_topic
from pref_learning.ros.page_node import FRESH, PageNode
from pref_learning.settings import Settings
from pref_learning.show.request_gate import LIFETIME
from pref_learning.show.run_offs.round import Votes
from pref_learning.show.tally import Tally

_TYPES = {
    **dict.fromkeys(("start", "new_audience"), srv.Start),
    "enter_score": srv.EnterScore,
    "enter_votes": srv.EnterVotes,
    "ban": srv.Ban,
    "pin": srv.Pin,
    "set_goal": srv.SetGoal,
    "play_favourites": SetBool,
}
"""Of the services that are not a Trigger."""
_OURS = "pref_learning: "


@dataclass(frozen=True)
class _Call:
    id: str
    client: Any
    future: Any
    deadline: float


class ConsoleNode(PageNode):
    NAME = "console"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._calls: list[_Call] = []
        self._positions: dict[str, float] = {}
        self._problems: dict[str, str] = {}
        try:
            require("nicegui")
            listener, address = listen(self.settings.console_host, self.settings.console_port)
        except UserError as error:
            self.warn(f"No console: {error}.")
            return
        self._open(ServerProcess("pref_learning.console.server", listener, address))
        self.get_logger().info(printable(f"Console: {address.url}"))
        self._relay(msg.Performance, "performances", news.performed_from, 50)
        self._relay(msg.Rating, "ratings", news.rated_from, 50)

    def advance(self) -> None:
        super().advance()
        self._calls = [call for call in self._calls if not self._settle(call)]

    def _attend(self) -> None:
        super()._attend()
        self._stop = self.create_client(Trigger, "stop")
        self._operate = self.create_client(srv.Operate, "operate")
        self._relay(msg.ExecutorState, "executor/state", lambda s: messages.StopInForce(s.stop))
        self._relay(msg.OperatorState, "director/operator_state", news.operator_state_from)
        self._relay(msg.Lesson, "coach/lesson", news.lesson_from)
        self._relay(msg.Tally, "director/tally", partial(from_message, Tally))
        self._relay(msg.Votes, "votes", partial(from_message, Votes))
        self._relay(JointState, robot_topic(self.settings, "joint_states"), self._pose, FRESH)
        self.create_subscription(DiagnosticArray, "/diagnostics", self._note_health, 20)

    def _note_health(self, report: DiagnosticArray) -> None:
        for each in report.status:
            node = each.name.removeprefix(_OURS)
            problem = "" if each.level == DiagnosticStatus.OK else each.message
            if each.name.startswith(_OURS) and problem != self._problems.get(node, ""):
                self._problems[node] = problem
                self._send(messages.Health(dict(self._problems)))

    def _pose(self, state: JointState) -> messages.Pose:
        """Several controllers may each report their own joints."""
        self._positions.update(zip(state.name, state.position, strict=False))
        return messages.Pose(dict(self._positions))

    def _take(self, request: Request) -> None:
        """A stop goes straight to the executor. All else goes through `operate`, and expires."""
        if request.service == "stop":
            client, call = self._stop, Trigger.Request()
        else:
            inner = _TYPES.get(request.service, Trigger).Request(**request.fields)
            client, call = (
                self._operate,
                srv.Operate.Request(
                    id=request.id,
                    stamp=to_stamp(request.stamp),
                    subject=request.subject,
                    service=request.service,
                    request=serialize_message(inner),
                ),
            )
        if client.service_is_ready():
            future = client.call_async(call)
            self._calls.append(_Call(request.id, client, future, time.monotonic() + LIFETIME))
        else:
            self._send(Answer(request.id, None, f"no node offers {client.srv_name} now"))

    def _settle(self, call: _Call) -> bool:
        if call.future.done():
            response = call.future.result()
            self._send(Answer(call.id, response.success, response.message))
        elif time.monotonic() > call.deadline:
            call.client.remove_pending_request(call.future)
            self._send(Answer(call.id, None, "the show does not answer"))
        else:
            return False
        return True
