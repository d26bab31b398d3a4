"""Moves the robot for a show's loop, and turns a performance that fails into a hold."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from pref_learning.common.waiting import InterruptionError
from pref_learning.control.tracking_monitor import ExecutionResult, TrackingError
from pref_learning.labels.script import Passage
from pref_learning.planning.requests import IDLE, Candidates, PlanSummary, PlayedGesture, Timing
from pref_learning.show.ports import Ports
from pref_learning.show.state import Pause, StateMachine
from pref_learning.show.status import StatusBoard

_AFTER_STROKE = 1.0
"""Seconds after its stroke for which a gesture is said to be playing, while the arms withdraw."""


class NotSeenStillError(InterruptionError):
    """The robot was told to hold, and could not be seen to do so."""


class Performer:
    """`acknowledged_stop` names the executor's last stop after which the operator went on."""

    def __init__(self, ports: Ports, board: StatusBoard, machine: StateMachine) -> None:
        self.tracking_error = TrackingError()
        self.acknowledged_stop = ""
        self._ports, self._board, self._machine = ports, board, machine
        self.is_at_rest = False
        self.reached = 0
        """How many of the last performance's gestures had begun when it ended."""
        self._cues: Sequence[Candidates] = ()

    async def plan(self, cues: Sequence[Candidates], timing: Timing | None) -> PlanSummary:
        """With no timing there is no narration: at most one gesture, and then the rest pose."""
        self._cues = cues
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
        self.reached = 0

        def follow_and_check() -> bool:
            self._show_playing(planned)
            return cut()

        try:
            result = await self._move(planned, passage, lead_time, follow_and_check)
        finally:
            self._board.update_operator(playing=None)
        if result.outcome == "completed":
            self.reached = len(planned.gestures)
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

    def _show_playing(self, planned: PlanSummary) -> None:
        """Put the gesture that is under way on the board. A stopped robot reaches no more."""
        playing = None
        if not self._machine.state.is_stopped:
            now = self._ports.elapsed()
            self.reached = bisect_right(planned.gestures, now, key=_start_time)
            if self.reached:
                gesture = planned.gestures[self.reached - 1]
                cue = self._cues[planned.served[self.reached - 1]]
                playing = gesture if now < _end_time(gesture, cue) else None
        if playing is not self._board.operator.playing:
            self._board.update_operator(playing=playing)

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
            self._machine.commit(self._machine.state.paused(Pause.for_fault(result.message)))
        return result


def _start_time(gesture: PlayedGesture) -> float:
    return min(gesture.cue_time, gesture.stroke_time)


def _end_time(gesture: PlayedGesture, cue: Candidates) -> float:
    """Seconds into the performance. A dance move ends on its last beat."""
    return cue.beats[-1] if cue.beats else gesture.stroke_time + _AFTER_STROKE
