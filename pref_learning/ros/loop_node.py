"""The node that runs a show's loop and offers the operator's services.

The director, the coach and the presenter are each one of these.
"""

import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from builtin_interfaces.msg import Time
from rclpy.serialization import deserialize_message
from std_srvs.srv import Trigger

from pref_learning import msg, srv
from pref_learning.errors import InputError
from pref_learning.ros.convert.records import to_seconds, to_stamp
from pref_learning.ros.domain_claim import ANOTHER_SHOW
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.ros.show_client import ShowClient
from pref_learning.ros.views import LogView, TopicView
from pref_learning.settings import Settings
from pref_learning.show.loop import ShowLoop
from pref_learning.show.ports import Ports
from pref_learning.show.request_gate import RequestGate, attempt
from pref_learning.show.status import StatusBoard, View
from pref_learning.srv import Operate

AnyLoop = TypeVar("AnyLoop", bound=ShowLoop)

_NEW_FOR = 20.0
"""Seconds within which a show that was here first is sure to have been heard from."""


@dataclass(frozen=True)
class _Offer:
    kind: Any
    obey: Callable[[Any], str]
    subject: Callable[[], str] | None


class OperatorServices:
    """Offers each of the operator's services under its own name, and also through `operate`.

    A plain service call has no age, so the console uses `operate`, whose requests expire.
    They are stamped by this node's wall clock, which it publishes. So no two machines' clocks
    need agree, and time passes for a request even while this process or a simulator is stalled.
    """

    def __init__(self, node: ShowNode) -> None:
        self._node = node
        self._offers: dict[str, _Offer] = {}
        self._gate = RequestGate(time.time)
        if not node.settings.fast:
            node.create_service(Operate, "operate", self._operate)
            self._clock = node.create_publisher(Time, "operator_clock", LATCHED)
            node.every(1.0, self._tell_time)
            self._tell_time()

    def offer(
        self,
        kind: Any,
        name: str,
        obey: Callable[[Any], str],
        subject: Callable[[], str] | None = None,
    ) -> None:
        """Serve `obey`, which returns what it did or raises `UserError`.

        `subject` gives the id of what such a request would act on now. Through `operate`, one
        that names another is refused.
        """

        def respond(request: Any, response: Any) -> Any:
            response.success, response.message = attempt(lambda: obey(request))
            return response

        self._offers[name] = _Offer(kind, obey, subject)
        self._node.create_service(kind, name, respond)

    def _tell_time(self) -> None:
        self._clock.publish(to_stamp(time.time()))

    def _operate(self, request: Any, response: Any) -> Any:
        if offer := self._offers.get(request.service):
            response.success, response.message = self._gate.answer(
                request.id,
                to_seconds(request.stamp),
                offer.subject is None or offer.subject() == request.subject,
                lambda: offer.obey(_unpack(offer.kind, request)),
            )
        else:
            response.message = f"the {self._node.NAME} does not offer {request.service!r}"
        return response


def _unpack(kind: Any, request: Any) -> Any:
    try:
        return deserialize_message(bytes(request.request), kind.Request)
    except RuntimeError:
        raise InputError(f"that is not a request for {request.service}") from None


class LoopNode(ShowNode, Generic[AnyLoop]):
    """Runs the loop that `make` builds. Without `views`, the show is written to the ROS log."""

    NAME = "director"
    LONGEST_SLEEP = 0.02

    def __init__(
        self,
        make: Callable[[Settings, Ports, StatusBoard], AnyLoop],
        given: Settings | None,
        views: Sequence[View] | None,
    ) -> None:
        super().__init__(given)
        board = StatusBoard([TopicView(self), *([LogView(self)] if views is None else views)])
        self.loop = loop = make(self.settings, ShowClient(self), board)
        self._show: Coroutine[Any, Any, None] | None = loop.run()
        self._stop = self.create_client(Trigger, "stop")
        self.last_stop = ""
        self._later_runs: set[str] = set()
        self._new_until = time.monotonic() + _NEW_FOR
        self.offer = OperatorServices(self).offer
        self.offer(
            srv.Start, "start", lambda r: loop.start(r.headcount, r.tag), lambda: self.last_stop
        )
        self.offer(Trigger, "pause", lambda _: loop.pause())
        self.create_subscription(msg.ExecutorState, "executor/state", self._note_executor, LATCHED)
        self.create_subscription(msg.Status, "status", self._check_alone, LATCHED)

    @property
    def is_finished(self) -> bool:
        return self._show is None

    def health(self) -> str:
        status = self.loop.board.status
        return status.message if status.state in ("paused", "recovering", "failed") else ""

    def advance(self) -> None:
        if self._show:
            self.loop.poll()
            try:
                self._show.send(None)
            except StopIteration:
                self._show = None

    def hold(self) -> None:
        if self._show:
            show, self._show = self._show, None
            show.close()

    def close(self) -> None:
        self.loop.close()

    def stop(self) -> str:
        """Ask the executor, which alone can stop the robot."""
        self._stop.call_async(Trigger.Request())
        return "stopping"

    def _note_executor(self, state: msg.ExecutorState) -> None:
        self.last_stop = state.stop
        self.loop.note_stop(state.stop, state.fault)

    def _check_alone(self, other: msg.Status) -> None:
        """End this show if another was already running in the same ROS domain.

        This catches what `claim_domain` cannot, such as a show on another machine.
        """
        if other.run == self.loop.run_id or other.state in ("finished", "failed"):
            return
        if other.state == "starting":
            self._later_runs.add(other.run)
        elif other.run not in self._later_runs and time.monotonic() < self._new_until:
            raise InputError(ANOTHER_SHOW)
