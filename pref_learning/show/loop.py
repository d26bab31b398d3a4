"""What every kind of show has in common: pausing, stopping, and recovering from a lost node."""

import math
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from pref_learning.common.waiting import InterruptionError, sleep
from pref_learning.errors import ShowError, UserError
from pref_learning.execution.requests import Candidates, ExecutionResult, PlanSummary, Timing
from pref_learning.execution.tracking_monitor import TrackingError
from pref_learning.labels.script import Passage
from pref_learning.settings import Settings
from pref_learning.show.ports import Ports
from pref_learning.show.status import StatusBoard

_RETRY_AFTER = 0.3
PAUSED, STOPPED = "paused by the operator", "stopped by the operator"


class RefusalError(UserError):
    """An operator's request that cannot be met now."""


class ShowLoop(ABC):
    """Runs `_step` until it is done. After any interruption it sets up afresh and tries again.

    That one way of recovering serves for every node, since none of them keeps anything that
    `_set_up` cannot give it again.
    """

    def __init__(self, settings: Settings, ports: Ports, board: StatusBoard) -> None:
        self.settings = settings
        self.run_id = settings.run or uuid.uuid4().hex
        self.board = board
        self.tracking_error = TrackingError()
        self._ports = ports
        self._paused = ""
        self._stop = self._acknowledged_stop = ""
        self._trouble = ""
        self._give_up_at = math.inf

    async def run(self) -> None:
        try:
            self.board.update(run=self.run_id)
            while not await self._attempt():
                await sleep(_RETRY_AFTER)
            self.board.update(state="finished", message="", performance_id="")
        except UserError as error:
            self.board.update(state="failed", message=str(error), performance_id="")
            raise
        except GeneratorExit:
            message = "" if self._is_between_tellings else "ended early"
            self.board.update(state="finished", message=message, performance_id="")
            raise

    def close(self) -> None:  # noqa: B027
        """Let go of whatever was opened."""

    def pause(self, reason: str = PAUSED) -> str:
        self._paused, self._give_up_at = reason, math.inf
        return "pausing after this passage"

    def resume(self) -> str:
        if not self._paused:
            raise RefusalError("the show is already running")
        self._paused, self._acknowledged_stop, self._give_up_at = "", self._stop, math.inf
        return "resuming"

    def start(self, headcount: int | None = None, tag: str = "") -> str:
        if headcount or tag:
            raise RefusalError("this takes no headcount or tag")
        return self.resume()

    def note_stop(self, stop: str) -> None:
        """The executor has been stopped. Nothing moves until the operator starts again."""
        if stop and stop != self._stop:
            self._stop = stop
            self.pause(STOPPED)

    @property
    def _is_between_tellings(self) -> bool:
        return False

    @abstractmethod
    async def _set_up(self) -> None:
        """Give the other nodes what they need."""

    @abstractmethod
    async def _step(self) -> bool:
        """Do the next thing. False once there is none."""

    async def _while_idle(self) -> None:  # noqa: B027
        """Catch up with the operator's changes while nothing is being performed."""

    async def _attempt(self) -> bool:
        try:
            await self._set_up()
            while await self._step_when_allowed():
                self._trouble, self._give_up_at = "", math.inf
        except InterruptionError as interruption:
            self._note_trouble(str(interruption))
            return False
        return True

    async def _step_when_allowed(self) -> bool:
        while self._paused:
            self.board.update(state="paused", message=self._paused, performance_id="")
            self._check_patience()
            await self._while_idle()
            await sleep(0.02)
        return await self._step()

    def _note_trouble(self, message: str) -> None:
        if message != self._trouble:
            self.board.notice(f"Holding: {message}.")
        self._trouble = message
        if not self._paused:
            self._start_counting()
            self.board.update(state="recovering", message=message, performance_id="")
        self._check_patience()

    def _start_counting(self) -> None:
        if not self.settings.exhibition:
            self._give_up_at = min(self._give_up_at, time.monotonic() + self.settings.patience)

    def _check_patience(self) -> None:
        if time.monotonic() > self._give_up_at:
            raise ShowError(f"gave up after {self.settings.patience:g} s: {self._trouble}")

    async def _plan(self, cues: Sequence[Candidates], timing: Timing | None) -> PlanSummary:
        return await self._ports.plan(cues, timing, self._acknowledged_stop)

    async def _perform(
        self,
        planned: PlanSummary,
        passage: Passage | None = None,
        lead_time: float = 0.0,
        cut: Callable[[], bool] = lambda: False,
    ) -> ExecutionResult:
        self.board.update(state="performing", message="", performance_id=planned.id)
        result = await self._ports.perform(planned, passage, lead_time, cut)
        if result.outcome == "completed":
            self.tracking_error += result.error
        return result

    def _require_completed(self, result: ExecutionResult) -> None:
        if result.needs_operator:
            self.pause(f"{result.message}; check the robot, then start again")
            self._start_counting()
        if result.outcome != "completed":
            raise InterruptionError(result.message)

    async def _play_alone(self, cue: Candidates | None = None) -> PlanSummary:
        """Play one gesture, or none, and end in the rest pose."""
        planned = await self._plan([cue] if cue else [], None)
        self._require_completed(await self._perform(planned))
        return planned
