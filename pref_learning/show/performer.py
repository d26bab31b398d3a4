"""Moves the robot for a show's loop, and turns a performance that fails into a hold."""

from collections.abc import Callable, Sequence

from pref_learning.common.waiting import InterruptionError
from pref_learning.control.tracking_monitor import ExecutionResult, TrackingError
from pref_learning.labels.script import Passage
from pref_learning.planning.requests import IDLE, Candidates, PlanSummary, Timing
from pref_learning.show.ports import Ports
from pref_learning.show.state import Pause, StateMachine
from pref_learning.show.status import StatusBoard


class NotSeenStillError(InterruptionError):
    """The robot was told to hold, and could not be seen to do so."""


class Performer:
    """`acknowledged_stop` names the executor's last stop after which the operator went on."""

    def __init__(self, ports: Ports, board: StatusBoard, machine: StateMachine) -> None:
        self.tracking_error = TrackingError()
        self.acknowledged_stop = ""
        self._ports, self._board, self._machine = ports, board, machine
        self.is_at_rest = False

    async def plan(self, cues: Sequence[Candidates], timing: Timing | None) -> PlanSummary:
        """With no timing there is no narration: at most one gesture, and then the rest pose."""
        return await self._ports.plan(cues, timing, self.acknowledged_stop)

    async def perform(
        self,
        planned: PlanSummary,
        passage: Passage | None = None,
        lead_time: float = 0.0,
        cut: Callable[[], bool] = lambda: False,
    ) -> ExecutionResult:
        """Play the plan and speak the passage, until they end or `cut` says so."""
        self._board.update(state="performing", message="", performance_id=planned.id)
        self._board.update_operator(gestures=planned.gestures)
        result = await self._move(planned, passage, lead_time, cut)
        if result.outcome == "completed":
            self.tracking_error += result.error
        return result

    def require_completed(self, result: ExecutionResult, *, was_cut: bool = False) -> None:
        """Raise `InterruptionError`, unless it ran to its end or the show itself cut it short."""
        if result.outcome == "failed" or (result.outcome == "stopped" and not was_cut):
            raise (InterruptionError if result.is_still else NotSeenStillError)(result.message)

    async def rest(self, cut: Callable[[], bool] = lambda: False) -> None:
        """Go to the rest pose, unless the robot is there or `cut` says that it is wanted."""
        if self.is_at_rest:
            return
        planned = await self.plan([], None)
        if not cut():
            result = await self.perform(planned, cut=cut)
            self.require_completed(result, was_cut=cut())
            self.is_at_rest = result.outcome == "completed"

    async def idle(self, cut: Callable[[], bool]) -> None:
        """One spell of idle movement. It is no performance, so the status stays as it is."""
        planned = await self.plan([], IDLE)
        if not cut():
            result = await self._move(planned, None, 0.0, cut)
            self.require_completed(result, was_cut=cut())
            self.is_at_rest = True  # Or near enough for the next spell or telling to begin.

    async def _move(
        self,
        planned: PlanSummary,
        passage: Passage | None,
        lead_time: float,
        cut: Callable[[], bool],
    ) -> ExecutionResult:
        self.is_at_rest = False
        result = await self._ports.perform(planned, passage, lead_time, cut)
        if result.needs_operator:
            self._machine.move_to(self._machine.state.paused(Pause.for_fault(result.message)))
        return result
