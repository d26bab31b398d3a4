"""Calls another node, always against a deadline: a killed server never answers."""

from collections.abc import Callable, Mapping
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient

from pref_learning.common.waiting import Deadline, InterruptionError, until
from pref_learning.errors import ShowError
from pref_learning.msg import Reply
from pref_learning.ros.node import ShowNode
from pref_learning.show.ports import BadInputError

_TO_APPEAR = 10.0
"""Seconds for a server to be discovered, which covers a node that is being restarted."""
_TO_ANSWER = 3.0
"""Seconds of silence after which a server counts as lost."""
_FAST_SHOW_ALLOWANCE = 20
"""How many times as long a fast show waits for an answer."""
_TO_FINISH_WORK = 600.0
"""Seconds for a node that keeps answering to parse a book, synthesise one, or prepare motions."""
_FOR_ROBOT = 8.0
"""Seconds for the robot to become usable, before the operator is told what is wrong."""
_POLL = 0.02
"""Seconds between asking a node that is not ready yet."""
_ASK_AGAIN = 2.0
"""Seconds between asking a silent action server for a result."""
_OFFERS = 3
"""How many times a goal is sent to a server that does not take it."""
_ERRORS: Mapping[int, type[Exception]] = {
    Reply.REFUSED: InterruptionError,
    Reply.BAD_INPUT: BadInputError,
    Reply.FAILED: ShowError,
}


def _time_to_answer(node: ShowNode) -> float:
    """Seconds to wait for an answer. In a fast show, silence only means a busy machine."""
    return _FAST_SHOW_ALLOWANCE * _TO_ANSWER if node.settings.fast else _TO_ANSWER


class Service:
    """A client of one of our nodes' services, which acts on the codes of Reply.msg."""

    def __init__(self, node: ShowNode, kind: Any, server: str, name: str) -> None:
        self._kind, self._server, self._to_answer = kind, server, _time_to_answer(node)
        self._client = node.create_client(kind, f"{server}/{name}")

    async def __call__(
        self,
        request: Any,
        extra_time: float = 0.0,
        *,
        follow_up: Any = None,
        poll: float = _POLL,
        report: Callable[[str], None] = lambda _: None,
    ) -> Any:
        """Ask until the request is done, and return the response.

        Args:
            request: The service's request.
            extra_time: Seconds more for each answer, to allow for a large request.
            follow_up: What to send once the server is working, if not the same request.
            poll: Seconds between asking a server that is not ready.
            report: Told what the server is working on, each time that it is not ready.

        Raises:
            InterruptionError: The server refused, fell silent, or was not ready in time.
            ShowError: It failed in a way that setting up afresh would not mend.
        """
        for_robot, for_work = Deadline(_FOR_ROBOT), Deadline(_TO_FINISH_WORK)
        while True:
            response = await self._ask_once(request, extra_time)
            reply = getattr(response, "reply", Reply())
            if reply.code == Reply.DONE:
                return response
            if reply.code in _ERRORS:
                raise _ERRORS[reply.code](reply.reason)
            is_working = reply.code == Reply.WORKING
            if is_working:
                for_robot.renew()
                report(reply.reason)
                request = follow_up or request
            if await until((for_work if is_working else for_robot).passed, Deadline(poll)):
                raise InterruptionError(reply.reason)

    async def _ask_once(self, request: Any, extra_time: float) -> Any:
        if not await until(self._client.service_is_ready, Deadline(_TO_APPEAR)):
            raise InterruptionError(f"the {self._server} node is not running")
        future = self._client.call_async(request)
        if not await until(future.done, Deadline(self._to_answer + extra_time)):
            self._client.remove_pending_request(future)
            raise InterruptionError(f"the {self._server} node does not answer")
        return future.result()


class Action:
    """A client of an action, for one goal at a time. Feedback shows that the server is alive."""

    def __init__(self, node: ShowNode, kind: Any, server: str, name: str) -> None:
        self.silence = f"the {server} node does not answer"
        self._kind, self._to_answer = kind, _time_to_answer(node)
        self._client = ActionClient(node, kind, f"{server}/{name}")
        self._deadline = Deadline(self._to_answer)
        self._accepted: Any = None
        self._outcome: Any = None

    async def ready(self) -> bool:
        return await until(self._client.server_is_ready, Deadline(self._to_answer))

    def send(self, **fields: Any) -> None:
        self._deadline = deadline = Deadline(self._to_answer)
        self._outcome = None
        self._accepted = self._client.send_goal_async(
            self._kind.Goal(**fields), feedback_callback=lambda _: deadline.renew()
        )

    async def send_until_taken(self, is_unwanted: Callable[[], bool], **fields: Any) -> bool:
        """Send a goal again and again until the server takes it. Returns whether it did.

        This is only for a goal that does no harm if it arrives late or twice.
        A server that is starting, or starting again, can look ready before it listens.
        """
        for _ in range(_OFFERS):
            if await self.ready() and not is_unwanted():
                self.send(**fields)
                await until(lambda: self._accepted.done() or self.is_lost or is_unwanted())
                if self._accepted.done():
                    self._deadline.renew()
                    return True
            if is_unwanted():
                break
        return False

    @property
    def result(self) -> Any:
        """The goal's result, or None until there is one."""
        if self._outcome is None and self._accepted and self._accepted.done():
            self._outcome = self._accepted.result().get_result_async()
        if self._outcome and self._outcome.done():
            outcome = self._outcome.result()
            # A restarted server answers too, with an empty result for a goal that it never had.
            if outcome.status in (GoalStatus.STATUS_SUCCEEDED, GoalStatus.STATUS_CANCELED):
                return outcome.result
        return None

    @property
    def is_lost(self) -> bool:
        """Whether the server has fallen silent without giving a result."""
        return self.result is None and self._deadline.passed()

    async def recover(self, deadline: Deadline, is_unwanted: Callable[[], bool]) -> None:
        """Keep asking a silent server for the result of a goal that it took.

        One behind a cut link still has it. One that has restarted answers that it has not.
        """
        asked, retry = [self._outcome], Deadline(_ASK_AGAIN)

        def is_answered() -> bool:
            if retry.passed():
                retry.renew()
                asked.append(self._accepted.result().get_result_async())
            self._outcome = next((each for each in asked if each.done()), self._outcome)
            return self._outcome.done() or is_unwanted()

        if self._outcome:
            await until(is_answered, deadline)

    def cancel(self) -> None:
        """Withdraw the goal, if it is still running, and forget it."""
        if self._accepted and self.result is None:
            self._accepted.add_done_callback(lambda future: future.result().cancel_goal_async())
        self._accepted = self._outcome = None
