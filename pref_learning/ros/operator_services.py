"""The operator's services: each under its own name, and all of them through `operate`."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from builtin_interfaces.msg import Time
from rclpy.serialization import deserialize_message

from pref_learning.errors import InputError
from pref_learning.ros.convert.records import to_seconds, to_stamp
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.show.request_gate import RequestGate, attempt
from pref_learning.srv import Operate


@dataclass(frozen=True)
class _Offer:
    kind: Any
    obey: Callable[[Any], str]
    subject: Callable[[], str] | None


class OperatorServices:
    """A plain service call has no age, so the console uses `operate`, whose requests expire.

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
