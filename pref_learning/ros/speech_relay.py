"""Turns the texts that reach the console over HTTP into goals of the action `say`."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from rclpy.action import ActionClient
from rclpy.node import Node

from pref_learning.action import Say
from pref_learning.planning.requests import PlayedGesture
from pref_learning.ros.convert.records import from_message
from pref_learning.show.request_gate import LIFETIME
from pref_learning.web.console.speech import SpeechResult

_NO_PRESENTER = "nothing says texts here; start `pref-learning serve`"


@dataclass
class _RelayedText:
    """A text on its way. Each of its futures is None until that step has been asked for."""

    text: str
    deadline: float
    """When it fails if there is no presenter, on the monotonic clock."""
    is_cancelled: bool = False
    acceptance: Any = None
    result: Any = None
    cancellation: Any = None


class SpeechRelay:
    """Sends the texts in the order in which they came, and gives each one's result to `report`."""

    def __init__(self, node: Node, report: Callable[[SpeechResult], None]) -> None:
        self._node, self._report = node, report
        self._client: Any = None
        self._texts: dict[str, _RelayedText] = {}

    def say(self, text_id: str, text: str) -> None:
        # A client slows the loop that a show shares, so there is none before the first text.
        self._client = self._client or ActionClient(self._node, Say, "say")
        self._texts[text_id] = _RelayedText(text, time.monotonic() + LIFETIME)

    def cancel(self, text_ids: Sequence[str]) -> None:
        for text_id in self._texts.keys() & text_ids:
            self._texts[text_id].is_cancelled = True

    def advance(self) -> None:
        """Take each text as far as it can go without waiting.

        A goal is sent only once the one before it has been accepted, since until then that one
        cannot be cancelled.
        """
        if not self._texts:
            return
        is_served = self._client.server_is_ready()
        for text_id, relayed in list(self._texts.items()):
            if relayed.acceptance and relayed.acceptance.done() and not relayed.result:
                relayed.result = relayed.acceptance.result().get_result_async()
            if result := _outcome(text_id, relayed, is_served=is_served):
                del self._texts[text_id]
                self._report(result)
        texts = self._texts.values()
        if not is_served or any(each.acceptance and not each.result for each in texts):
            return
        # The last goes first, or it would begin to be said when those before it were cancelled.
        for relayed in reversed(texts):
            if relayed.is_cancelled and not relayed.cancellation:
                relayed.cancellation = relayed.acceptance.result().cancel_goal_async()
        if unsent := next((each for each in texts if not each.acceptance), None):
            unsent.acceptance = self._client.send_goal_async(Say.Goal(text=unsent.text))


def _outcome(text_id: str, relayed: _RelayedText, *, is_served: bool) -> SpeechResult | None:
    """The text's result, if it is over. `is_served` says whether there is a presenter."""
    if relayed.result and relayed.result.done():
        said = relayed.result.result().result
        gestures = tuple(asdict(from_message(PlayedGesture, each)) for each in said.gestures)
        return SpeechResult(text_id, said.success, said.message, gestures)
    if relayed.is_cancelled and not relayed.acceptance:
        return SpeechResult(text_id, False, "cancelled")
    if not is_served and time.monotonic() > relayed.deadline:
        return SpeechResult(text_id, False, _NO_PRESENTER)
    return None
