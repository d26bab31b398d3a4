"""An act: a gesture retargeted to one robot, with the range of rates at which it can be played."""

import math
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.motion.motion import Motion
from pref_learning.planning.composition.clip import Clip
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

HURRY = 1.4
"""The most that a gesture is sped up. Much more, and it reads as a twitch."""

_SEEN = 0.3
"""Seconds after its stroke for which a gesture is never left, so that it can be seen."""
_STILL = 1e-9
_BEAT_WITHOUT_MUSIC = 0.6


@dataclass(frozen=True, eq=False)
class Act:
    """Times are on the clip's own axis; a rate of 2 plays it in half the time."""

    clip: Clip
    stroke: float
    rate: float
    """When nothing presses."""
    top_rate: float
    linger: float = 0.0
    """How long its last pose is kept if there is time."""
    stretch: int = 1
    """For a dance move, the beats of music that one of its own takes."""
    swing: float = 1.0
    """For a dance move, the share of its written swing that the robot has time for."""
    pulse: float = 0.0
    """For a dance move, the seconds between its accents."""

    def before(self, hurry: float = 1.0) -> float:
        """Seconds from its start to its stroke, at a `hurry` from 0 (none) to 1 (the most)."""
        return self.stroke / self.rate_at(hurry)

    def after(self, hurry: float = 1.0) -> float:
        """Seconds from its stroke to its end."""
        return (self.clip.duration - self.stroke) / self.rate_at(hurry)

    def rate_at(self, hurry: float) -> float:
        return 1 / ((1 - hurry) / self.rate + hurry / self.top_rate)

    def at_tempo(self, tempo: float) -> "Act":
        limit = self.clip.top_rate()
        return replace(self, rate=min(tempo, limit), top_rate=min(tempo * HURRY, limit))


def prepare(motion: Motion, size: float, robot: Robot) -> Act | None:
    """The motion less the stillness at its ends, or None if the robot cannot play it."""
    retargeting = Retargeting(motion, robot)
    if not retargeting.playable_at(size):
        return None
    unit = _BEAT_WITHOUT_MUSIC if motion.beats else 1.0
    stroke = (min(max(motion.stroke, motion.start), motion.end) - motion.start) * unit
    seen = math.ceil((stroke + _SEEN) / STEP - 1e-6)
    times = STEP * np.arange(max(math.ceil(motion.duration * unit / STEP - 1e-6), seen) + 1)
    poses = retargeting.poses(motion.start + times / unit, size)
    moves = np.flatnonzero(np.abs(np.diff(poses, axis=0)).max(axis=1) > _STILL)
    first, last = math.floor(stroke / STEP), seen
    if len(moves):
        first, last = min(first, moves[0]), max(last, moves[-1] + 1)
    start, end = float(times[first]), float(times[last])
    clip = Clip.through(poses[first : last + 1], end - start, robot)
    return Act(clip, stroke - start, 1.0, 1.0, linger=float(times[-1]) - end).at_tempo(1.0)
