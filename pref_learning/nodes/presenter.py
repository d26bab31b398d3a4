"""Takes the director's place, and serves the action `say`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from rclpy.action import CancelResponse, GoalResponse
from rclpy.task import Future

from pref_learning import msg
from pref_learning.action import Say
from pref_learning.ros.convert.records import to_messages
from pref_learning.ros.loop_node import LoopNode
from pref_learning.ros.paced_action_server import PacedActionServer, Pacer
from pref_learning.settings import Settings
from pref_learning.show.presenter import MOST_WAITING, Presenter, Utterance
from pref_learning.show.status import View

_RESULT_KEPT = 60
"""Seconds. rclpy keeps results for 900, which adds up over a long day."""
_MOST_REQUESTS = 5 * MOST_WAITING
"""Room for a full queue's requests at once, and for those beyond it that must be refused."""


@dataclass
class _Goal:
    """A goal's text is queued as it arrives. Its handle comes once the client has been told."""

    request: Say.Goal
    utterance: Utterance
    handle: Any = None
    is_withdrawn: bool = False
    """A cancel has been obeyed, and its reply is waiting for its turn."""
    is_feedback_due: bool = False
    is_result_due: bool = False
    finished: Future | None = None
    """Made when the goal begins to be said, and done when its result may be sent."""


class PresenterNode(LoopNode[Presenter]):
    """Every goal is accepted, since a rejection cannot say why. A bad one is aborted at once.

    Goals, cancels and stops take effect as they arrive. Only the replies to them are paced.
    """

    NAME = "presenter"

    def __init__(self, given: Settings | None = None, views: Sequence[View] | None = None) -> None:
        super().__init__(Presenter, given, views)
        self._goals: dict[int, _Goal] = {}
        """By the identity of the request, which is all that rclpy's first callback is given."""
        self._acceptances, self._cancels = Pacer(), Pacer()
        self._feedback, self._results = Pacer(), Pacer()
        self._server = PacedActionServer(
            self,
            Say,
            "say",
            self._conclude,
            goal_callback=self._take_goal,
            handle_accepted_callback=self._take_handle,
            cancel_callback=self._take_cancel,
            depth=_MOST_REQUESTS,
            results=self._results,
            is_open=self._is_open,
            result_timeout=_RESULT_KEPT,
        )

    def advance(self) -> None:
        super().advance()
        for pacer in (self._acceptances, self._cancels, self._feedback, self._results):
            pacer.release()

    def hold(self) -> None:
        self.loop.queue.end_all("the server is shutting down")
        for pacer in (self._acceptances, self._cancels, self._results):
            pacer.release(everything=True)
        super().hold()

    def _is_open(self, goal_id: Any) -> bool:
        """Whether this goal has yet to be given its result."""
        wanted = bytes(goal_id.uuid)
        handles = (goal.handle for goal in self._goals.values() if goal.handle is not None)
        return any(bytes(handle.goal_id.uuid) == wanted for handle in handles)

    async def _take_goal(self, request: Say.Goal) -> GoalResponse:
        utterance = Utterance(request.text, lambda _: self._report(goal))
        self._goals[id(request)] = goal = _Goal(request, utterance)
        self.loop.say(utterance)
        await self._acceptances.turn()
        return GoalResponse.ACCEPT

    def _take_handle(self, handle: Any) -> None:
        goal = self._goals[id(handle.request)]
        goal.handle = handle
        self._report(goal)

    async def _take_cancel(self, handle: Any) -> CancelResponse:
        goal = self._goals.get(id(handle.request))
        if goal is None:
            return CancelResponse.REJECT
        goal.is_withdrawn = True
        self.loop.queue.end(goal.utterance, "cancelled")
        await self._cancels.turn()
        goal.is_withdrawn = False
        self._report(goal)
        return CancelResponse.ACCEPT

    def _report(self, goal: _Goal) -> None:
        """Tell the client how far the goal has got, at once if it is being said."""
        utterance = goal.utterance
        if goal.handle is None or goal.is_withdrawn or goal.is_result_due:
            return
        if utterance.is_over:
            goal.is_result_due = True
            self._results.add(partial(self._send_result, goal))
        elif utterance.begun:
            if goal.finished is None:
                goal.finished = Future(executor=self.executor)
                goal.handle.execute()
            self._send_feedback(goal)
        elif not goal.is_feedback_due:
            goal.is_feedback_due = True
            self._feedback.add(partial(self._send_place_in_queue, goal))

    def _send_place_in_queue(self, goal: _Goal) -> None:
        goal.is_feedback_due = False
        if not (goal.utterance.begun or goal.utterance.is_over):
            self._send_feedback(goal)

    def _send_feedback(self, goal: _Goal) -> None:
        utterance = goal.utterance
        goal.handle.publish_feedback(
            Say.Feedback(
                stamp=self.get_clock().now().to_msg(),
                ahead=utterance.ahead,
                sentence=utterance.begun,
                sentences=len(utterance.passages),
                text=utterance.passages[utterance.begun - 1].text if utterance.begun else "",
            )
        )

    def _send_result(self, goal: _Goal) -> None:
        """Let `_conclude` finish. rclpy sends a result only from there, even for an unsaid goal."""
        if goal.finished is None:
            goal.handle.execute()
        else:
            goal.finished.set_result(None)

    async def _conclude(self, handle: Any) -> Say.Result:
        goal = self._goals[id(handle.request)]
        if goal.finished is not None:
            await goal.finished
        del self._goals[id(handle.request)]
        utterance = goal.utterance
        if handle.is_cancel_requested:
            handle.canceled()
        elif utterance.failure:
            handle.abort()
        else:
            handle.succeed()
        gestures = to_messages(msg.PlayedGesture, utterance.gestures)
        return Say.Result(
            success=not utterance.failure, message=utterance.message, gestures=gestures
        )
