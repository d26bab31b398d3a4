"""What every kind of show has in common: pausing, stopping, and recovering from a lost node."""

import math
import time
import uuid
from abc import ABC, abstractmethod

from pref_learning.common.waiting import InterruptionError, sleep
from pref_learning.errors import ShowError, UserError
from pref_learning.settings import Settings
from pref_learning.show.performer import NotSeenStillError, Performer
from pref_learning.show.ports import Ports
from pref_learning.show.state import PAUSED, STOPPED, Pause, ShowState, StateMachine
from pref_learning.show.status import StatusBoard

_RETRY_AFTER = 0.3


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
        self._trouble = ""
        self._give_up_at = math.inf

    @property
    def state(self) -> ShowState:
        return self._machine.state

    async def run(self) -> None:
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
        self._hold(PAUSED)
        if self.state.pause and self.state.pause != PAUSED:
            return f"the show is already held: {self.state.pause.message}"
        return "pausing after this passage"

    def start(self, headcount: int | None = None, tag: str = "") -> str:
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
        self._machine.commit(self.state.paused(pause))
        self._give_up_at = math.inf

    def _go_on(self, state: ShowState) -> None:
        """Enter a state that the operator asked for. If it lifts the pause, a stop is over too."""
        self._machine.commit(state)
        if not state.pause:
            self.performer.acknowledged_stop, self._give_up_at = self._stop, math.inf

    async def _attempt(self) -> bool:
        try:
            await self._set_up()
            while await self._step_when_allowed():
                self._trouble, self._give_up_at = "", math.inf
        except InterruptionError as interruption:
            self._note_trouble(interruption)
            return False
        return True

    async def _step_when_allowed(self) -> bool:
        while self._show_pause():
            self._check_patience()
            await self._while_paused()
            await sleep(0.02)
        return await self._step()

    def _show_pause(self) -> bool:
        if pause := self.state.pause:
            self.board.update(state="paused", message=pause.message, performance_id="")
            self.board.update_operator(pause_is_pending=False)
        return pause is not None

    def _note_trouble(self, interruption: InterruptionError) -> None:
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
