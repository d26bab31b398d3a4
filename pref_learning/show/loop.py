"""What every kind of show has in common: moving the robot, pausing, stopping and recovering."""

import math
import time
import uuid
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Sequence

from pref_learning.common.waiting import InterruptionError, sleep
from pref_learning.control.tracking_monitor import ExecutionResult, TrackingError
from pref_learning.errors import ShowError, UserError
from pref_learning.labels.script import Passage
from pref_learning.planning.requests import IDLE, Candidates, PlanSummary, PlayedGesture, Timing
from pref_learning.settings import Settings
from pref_learning.show.ports import Ports
from pref_learning.show.state import PAUSED, STOPPED, Pause, ShowState, StateMachine
from pref_learning.show.status import StatusBoard

POLL_PERIOD = 0.02
"""Seconds between looks at whether the operator has started a show that is waiting."""
_RETRY_AFTER = 0.3
"""Seconds between an interruption and the next attempt to set up."""
_AFTER_STROKE = 1.0
"""Seconds after its stroke for which a gesture is said to be playing, while the arms withdraw."""


class NotSeenStillError(InterruptionError):
    """The robot was told to hold, and could not be seen to do so."""


class Performer:
    """Moves the robot for a show, and turns a performance that fails into a hold.

    `acknowledged_stop` is the id of the executor's last stop after which the operator went on.
    Wherever a method takes `cut`, the robot brakes as soon as that returns true.
    """

    def __init__(self, ports: Ports, board: StatusBoard, machine: StateMachine) -> None:
        self.tracking_error = TrackingError()
        self.acknowledged_stop = ""
        self._ports, self._board, self._machine = ports, board, machine
        self.is_at_rest = False
        self.reached = 0
        """How many of the last performance's gestures had begun when it ended."""
        self._cues: Sequence[Candidates] = ()

    async def plan(self, cues: Sequence[Candidates], timing: Timing | None) -> PlanSummary:
        """Have the executor plan a performance. See `Ports.plan`."""
        self._cues = cues
        return await self._ports.plan(cues, timing, self.acknowledged_stop)

    async def perform(
        self,
        planned: PlanSummary,
        passage: Passage | None = None,
        lead_time: float = 0.0,
        cut: Callable[[], bool] = lambda: False,
    ) -> ExecutionResult:
        """Play the plan that was made last, and speak the passage.

        `lead_time` is the seconds that the loudspeaker needs before a sound starts.
        """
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
                is_shown = now < _end_time(gesture, cue) and not self._board.round.is_study
                playing = gesture if is_shown else None
        if playing is not self._board.operator.playing:
            self._board.update_operator(playing=playing)

    async def _move(
        self,
        planned: PlanSummary,
        passage: Passage | None,
        lead_time: float,
        cut: Callable[[], bool],
    ) -> ExecutionResult:
        """Play a plan. If the robot does not follow it, hold the show for the operator."""
        self.is_at_rest = False
        result = await self._ports.perform(planned, passage, lead_time, cut)
        if result.needs_operator:
            self._machine.commit(self._machine.state.paused(Pause.for_fault(result.message)))
        return result


def _start_time(gesture: PlayedGesture) -> float:
    """Seconds into the performance from which a gesture is said to be playing."""
    return min(gesture.cue_time, gesture.stroke_time)


def _end_time(gesture: PlayedGesture, cue: Candidates) -> float:
    """Seconds into the performance at which it is over. A dance move ends on its last beat."""
    return cue.beats[-1] if cue.beats else gesture.stroke_time + _AFTER_STROKE


class RefusalError(UserError):
    """An operator's request that cannot be met now."""


class ShowLoop(ABC):
    """Runs `_step` until it is done. After any interruption it sets up afresh and tries again.

    That one way of recovering serves for every node, since none of them keeps anything that
    `_set_up` cannot give it again.
    """

    def __init__(
        self,
        settings: Settings,
        ports: Ports,
        board: StatusBoard,
        machine: StateMachine | None = None,
    ) -> None:
        self.settings = settings
        self.run_id = settings.run or uuid.uuid4().hex
        self.board = board
        self._ports = ports
        self._machine = machine or StateMachine(board)
        self.performer = Performer(ports, board, self._machine)
        self._stop = ""
        """The id of the executor's last stop."""
        self._trouble = ""
        """Why the last attempt was interrupted, until a step succeeds."""
        self._give_up_at = math.inf

    @property
    def state(self) -> ShowState:
        return self._machine.state

    async def run(self) -> None:
        """Run the show to its end. Closing this coroutine, as Ctrl-C does, ends it early."""
        try:
            self.board.update(run=self.run_id)
            self.board.update_operator(run=self.run_id)
            while not await self._attempt():
                await sleep(_RETRY_AFTER)
            self.board.update(state="finished", message="", performance_id="")
        except UserError as error:
            self.board.update(state="failed", message=str(error), performance_id="")
            raise
        except GeneratorExit:
            message = "" if self.state.is_between_tellings else "ended early"
            self.board.update(state="finished", message=message, performance_id="")
            raise

    def poll(self) -> None:  # noqa: B027
        """Take in any work that has finished on another thread. Called at every turn."""

    def close(self) -> None:  # noqa: B027
        """Let go of whatever was opened."""

    def pause(self) -> str:
        """Pause once the step under way is over. Returns the answer for the operator."""
        self._hold(PAUSED)
        if self.state.pause and self.state.pause != PAUSED:
            return f"the show is already held: {self.state.pause.message}"
        return "pausing after this passage"

    def start(self, headcount: int | None = None, tag: str = "") -> str:
        """Go on after a pause, a stop or a fault. Returns the answer for the operator."""
        if headcount or tag:
            raise RefusalError("this takes no headcount or tag")
        if not self.state.pause:
            raise RefusalError("the show is already running")
        self._go_on(self.state.started())
        return "resuming"

    def note_stop(self, stop: str, fault: str = "") -> None:
        """The executor was stopped, by the operator or a fault. Nothing moves until a start."""
        if stop and stop != self._stop:
            self._stop = stop
            self._hold(Pause.for_fault(fault) if fault else STOPPED)

    @abstractmethod
    async def _set_up(self) -> None:
        """Give the other nodes what they need."""

    @abstractmethod
    async def _step(self) -> bool:
        """Do the next thing. False once there is none."""

    async def _while_paused(self) -> None:  # noqa: B027
        """Catch up with the operator's changes."""

    def _hold(self, pause: Pause) -> None:
        """Enter a pause. The time spent in it does not use up the show's patience."""
        self._machine.commit(self.state.paused(pause))
        self._give_up_at = math.inf

    def _go_on(self, state: ShowState) -> None:
        """Enter a state that the operator asked for. If it lifts the pause, a stop is over too."""
        self._machine.commit(state)
        if not state.pause:
            self.performer.acknowledged_stop, self._give_up_at = self._stop, math.inf

    async def _attempt(self) -> bool:
        """Set up, and take steps. Returns True if the show is over, and False if interrupted."""
        try:
            await self._set_up()
            while await self._step_when_allowed():
                self._trouble, self._give_up_at = "", math.inf
        except InterruptionError as interruption:
            self._note_trouble(interruption)
            return False
        return True

    async def _step_when_allowed(self) -> bool:
        """Wait out any pause, and then take one step."""
        while self._show_pause():
            self._check_patience()
            await self._while_paused()
            await sleep(POLL_PERIOD)
        return await self._step()

    def _show_pause(self) -> bool:
        """If the show is paused, put that in the status. Returns whether it is."""
        if pause := self.state.pause:
            self.board.update(state="paused", message=pause.message, performance_id="")
            self.board.update_operator(pause_is_pending=False)
        return pause is not None

    def _note_trouble(self, interruption: InterruptionError) -> None:
        """Report an interruption, and start counting the `patience` setting's seconds.

        An exhibition never gives up, and nor does a show that the operator has paused.
        """
        message = str(interruption)
        if message != self._trouble:
            done = "Halted" if isinstance(interruption, NotSeenStillError) else "Holding"
            self.board.notice(f"{done}: {message}.")
        self._trouble = message
        if not self._show_pause():
            self.board.update(state="recovering", message=message, performance_id="")
        is_unattended = not self.state.pause or self.state.is_held_after_fault
        if is_unattended and not self.settings.exhibition:
            self._give_up_at = min(self._give_up_at, time.monotonic() + self.settings.patience)
        self._check_patience()

    def _check_patience(self) -> None:
        if time.monotonic() > self._give_up_at:
            raise ShowError(f"gave up after {self.settings.patience:g} s: {self._trouble}")
