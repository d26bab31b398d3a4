"""The pictures of gestures, drawn on request beside the server's loop and then kept."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from pref_learning.console.messages import RobotDescription
from pref_learning.console.state import ShowState
from pref_learning.errors import UserError
from pref_learning.motion.motion import Motion
from pref_learning.robot.profile import load_profile
from pref_learning.robot.robot import build_robot
from pref_learning.screen.messages import Motions
from pref_learning.screen.pages import File
from pref_learning.screen.pictures import Illustrator


class Gallery:
    def __init__(self, state: ShowState, robot: str) -> None:
        self._state, self._robot = state, robot
        self._worker = ThreadPoolExecutor(1)

    def prepare(self) -> None:
        """Read the robot's meshes before a round needs them."""
        if description := self._state.latest(RobotDescription):
            self._worker.submit(_illustrator, self._robot, description)

    async def picture(self, name: str, *, animated: bool) -> File | None:
        """None if the motion or the robot is not known, or cannot be drawn."""
        motions, description = self._state.latest(Motions), self._state.latest(RobotDescription)
        if not (motions and description and name in motions.by_name):
            return None
        job = self._worker.submit(_draw, self._robot, description, motions.by_name[name], animated)
        return await asyncio.wrap_future(job)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)


@lru_cache(maxsize=1)
def _illustrator(robot: str, description: RobotDescription) -> Illustrator | None:
    try:
        profile = load_profile(robot)
        return Illustrator(build_robot(profile, description.urdf, source=description.source))
    except UserError:  # The executor reports what is wrong with the robot.
        return None


@lru_cache(maxsize=32)
def _draw(robot: str, description: RobotDescription, motion: Motion, animated: bool) -> File | None:
    illustrator = _illustrator(robot, description)
    if illustrator is None:
        return None
    return File("image/svg+xml", illustrator.draw(motion, animated=animated))
