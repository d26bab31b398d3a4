"""The loop behind `motions play`, which plays one motion by itself to show it on the robot."""

from dataclasses import replace

from pref_learning.errors import InputError
from pref_learning.planning.requests import Candidates
from pref_learning.settings import Settings
from pref_learning.show.loop import ShowLoop
from pref_learning.show.ports import Ports
from pref_learning.show.status import StatusBoard


class Tryout(ShowLoop):
    """Plays the first of the cue's motions that the robot can."""

    def __init__(
        self, settings: Settings, ports: Ports, board: StatusBoard, cue: Candidates
    ) -> None:
        super().__init__(settings, ports, board)
        self._cue = cue

    async def _set_up(self) -> None:
        await self._ports.library()
        await self._ports.load_library(
            lambda text: self.board.update(message=text), self._cue.motions
        )

    async def _step(self) -> bool:
        for motion in self._cue.motions:
            planned = await self.performer.plan([replace(self._cue, motions=(motion,))], None)
            if planned.gestures:
                self.board.notice(f"Playing {motion} for {planned.duration:.1f} s.")
                self.performer.require_completed(await self.performer.perform(planned))
                return False
        names = ", ".join(map(repr, self._cue.motions))
        raise InputError(f"this robot cannot play {names}; `motions check` says why")
