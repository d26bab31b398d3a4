"""Working a library out for a robot ahead of a show, in a thread, so that planning is quick."""

import contextlib
import threading
from collections.abc import Iterable
from concurrent.futures import CancelledError

from pref_learning.motion.motion import Motion
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.cache import Arrays, cached, digest
from pref_learning.robot.clearance import clearance_of
from pref_learning.robot.robot import Robot

PREPARING = "preparing the motions"

_BRIEF = 0.05
"""Seconds for which a caller waits, in case there is little to do."""


def is_costly(robot: Robot) -> bool:
    """Whether a motion, or a new size of one, takes tens of milliseconds to work out."""
    clearance = clearance_of(robot)
    return bool(robot.follower or (clearance and clearance.has_meshes))


class Preparation:
    """Retargets each motion and clears it of collisions. The results are cached, also on disk."""

    def __init__(self, robot: Robot, motions: Iterable[Motion]) -> None:
        self._robot, self._motions = robot, list(motions)
        self._done, self._is_cancelled = 0, False
        self._thread = threading.Thread(target=self._run, name="preparation", daemon=True)
        self._thread.start()
        self._thread.join(_BRIEF)

    @property
    def waiting_for(self) -> str:
        """How far it has got, or nothing once it is done."""
        if not self._thread.is_alive():
            return ""
        return f"{PREPARING} for {self._robot.name}: {self._done} of {len(self._motions)}"

    def cancel(self) -> None:
        self._is_cancelled = True

    def _run(self) -> None:
        robot = self._robot
        if not is_costly(robot):
            return
        clearance, hashes = clearance_of(robot), [each.content_hash for each in self._motions]
        # Once all are on disk, a later start leaves each to be read when it is first played.
        with contextlib.suppress(CancelledError):
            cached(digest(clearance.key if clearance else robot.key, hashes), self._prepare_all)

    def _prepare_all(self) -> Arrays:
        for motion in self._motions:
            if self._is_cancelled:
                raise CancelledError
            retargeting = Retargeting(motion, self._robot)
            if retargeting.playable:
                retargeting.poses([motion.start])
            self._done += 1
        return {}
