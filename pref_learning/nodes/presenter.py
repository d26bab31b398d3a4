"""Takes the director's place, and serves the action `say`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rclpy.action import ActionServer, CancelResponse

from pref_learning import msg
from pref_learning.action import Say
from pref_learning.ros.convert.records import to_messages
from pref_learning.ros.loop_node import LoopNode
from pref_learning.settings import Settings
from pref_learning.show.presenter import Presenter
from pref_learning.show.speech_queue import Utterance
from pref_learning.show.status import View

_RESULT_KEPT = 60
"""Seconds. rclpy keeps results for 900, which adds up over a long day."""


class PresenterNode(LoopNode[Presenter]):
    """Every goal is accepted, since a rejection cannot say why. A bad one is aborted at once."""

    NAME = "presenter"

    def __init__(self, given: Settings | None = None, views: Sequence[View] | None = None) -> None:
        super().__init__(Presenter, given, views)
        self._goals: dict[Utterance, Any] = {}
        self._results: dict[bytes, Say.Result] = {}
        self._server = ActionServer(
            self,
            Say,
            "say",
            self._conclude,
            handle_accepted_callback=self._accept,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            result_timeout=_RESULT_KEPT,
        )

    def advance(self) -> None:
        for utterance in [each for each, goal in self._goals.items() if goal.is_cancel_requested]:
            self.loop.queue.end(utterance, "cancelled")
        super().advance()

    def hold(self) -> None:
        self.loop.queue.end_all("the server is shutting down")
        super().hold()

    def _accept(self, goal: Any) -> None:
        utterance = Utterance(goal.request.text, partial(self._report, goal))
        self._goals[utterance] = goal
        self.loop.say(utterance)

    def _report(self, goal: Any, utterance: Utterance) -> None:
        if utterance.is_over:
            del self._goals[utterance]
            self._results[bytes(goal.goal_id.uuid)] = _result(utterance)
            goal.execute()
        else:
            goal.publish_feedback(
                Say.Feedback(
                    stamp=self.get_clock().now().to_msg(),
                    ahead=utterance.ahead,
                    sentence=utterance.begun,
                    sentences=len(utterance.passages),
                    text=utterance.passages[utterance.begun - 1].text if utterance.begun else "",
                )
            )

    def _conclude(self, goal: Any) -> Say.Result:
        result = self._results.pop(bytes(goal.goal_id.uuid))
        if goal.is_cancel_requested:
            goal.canceled()
        elif result.success:
            goal.succeed()
        else:
            goal.abort()
        return result


def _result(utterance: Utterance) -> Say.Result:
    dropped = utterance.dropped and f"no gesture fitted for {', '.join(utterance.dropped)}"
    return Say.Result(
        success=not utterance.failure,
        message=utterance.failure or dropped or "",
        gestures=to_messages(msg.PlayedGesture, utterance.gestures),
    )
