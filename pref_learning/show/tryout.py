"""Playing one motion by itself, to see it on the robot."""

from pref_learning.errors import InputError
from pref_learning.execution.requests import Candidates
from pref_learning.settings import Settings
from pref_learning.show.loop import ShowLoop
from pref_learning.show.ports import Ports
from pref_learning.show.status import StatusBoard


class Tryout(ShowLoop):
    def __init__(self, settings: Settings, ports: Ports, board: StatusBoard, motion: str) -> None:
        super().__init__(settings, ports, board)
        self._motion = motion

    async def _set_up(self) -> None:
        library = await self._ports.library()
        self._motion = library.motion_named(self._motion).name
        await self._ports.load_library(lambda text: self.board.update(message=text))

    async def _step(self) -> bool:
        planned = await self.performer.plan([Candidates(self._motion, (self._motion,))], None)
        if not planned.gestures:
            raise InputError(f"motion {self._motion!r} moves no joint that this robot has")
        self.board.notice(f"Playing {self._motion} for {planned.duration:.1f} s.")
        self.performer.require_completed(await self.performer.perform(planned))
        return False
