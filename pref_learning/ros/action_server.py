"""An action server for one job at a time, which its node drives from its own tick."""

from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse

from pref_learning.ros.node import ShowNode

_TICKS_PER_FEEDBACK = 8
"""Feedback tells the client that the server is alive, several times within its deadline."""
_RESULT_KEPT = 5
"""Seconds. rclpy keeps results for 900, which adds up over a long day."""


class SingleGoalServer:
    """Calls `begin` with each new goal, and `abandon` when the one in hand is no longer wanted.

    `abandon` must call `finish`. `result_kept` is the seconds for which a result can be fetched.
    """

    def __init__(
        self,
        node: ShowNode,
        kind: Any,
        name: str,
        begin: Callable[[Any], None],
        abandon: Callable[[], None],
        result_kept: int = _RESULT_KEPT,
    ) -> None:
        self._kind, self._begin, self._abandon = kind, begin, abandon
        self._handle: Any = None
        self._results: dict[bytes, Any] = {}
        self._ticks = 0
        self._server = ActionServer(
            node,
            kind,
            name,
            self._report,
            handle_accepted_callback=self._accept,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            result_timeout=_RESULT_KEPT if node.settings.fast else result_kept,
        )

    @property
    def goal(self) -> Any:
        """The goal in hand, or None."""
        return self._handle.request if self._handle else None

    def tick(self) -> None:
        """Act on a cancel, and send feedback when it is due."""
        self._ticks += 1
        if self._handle and self._handle.is_cancel_requested:
            self._abandon()
        elif self._handle and self._ticks % _TICKS_PER_FEEDBACK == 0:
            self._handle.publish_feedback(self._kind.Feedback())

    def finish(self, result: Any) -> None:
        """End the goal in hand with this result, which rclpy then collects from `_report`."""
        if self._handle:
            handle, self._handle = self._handle, None
            self._results[bytes(handle.goal_id.uuid)] = result
            handle.execute()

    def _accept(self, handle: Any) -> None:
        if self._handle:
            self._abandon()
        self._handle = handle
        self._begin(handle.request)

    def _report(self, handle: Any) -> Any:
        if handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.succeed()
        return self._results.pop(bytes(handle.goal_id.uuid))
