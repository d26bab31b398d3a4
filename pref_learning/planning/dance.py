"""Lays a dance move, which is written in beats, onto the beats of real music.

Time is warped linearly between beats, so that each of the move's accents lands on one. Where the
robot cannot keep up, it first dances smaller, and then in half time.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.planning.clips import Clip, spline
from pref_learning.planning.retargeting import POSES_PER_BEAT, Retargeting
from pref_learning.planning.travel import Travel
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

SMALLEST_SWING = 0.7
"""Like a person, the robot dances smaller to quick music, down to this share, before half time."""

_WORTH_A_BEAT = 0.1
"""The gain in swing, as a share of the written one, for which a move gives up its last beat."""


@dataclass(frozen=True, eq=False)
class DanceLoop:
    """One round of a dance move in a robot's joints."""

    beats: float
    controls: Floats
    """Evenly spaced poses, with the last repeated before them and the first two after."""

    @classmethod
    def of(cls, motion: Motion, size: float, robot: Robot) -> "DanceLoop | None":
        """None if the robot cannot play the move at this size."""
        retargeting = Retargeting(motion, robot)
        if not retargeting.playable_at(size):
            return None
        count = math.ceil(motion.beats * POSES_PER_BEAT)
        phases = np.arange(-1, count + 2) % count * (motion.beats / count)
        return cls(motion.beats, retargeting.poses(phases, size))

    def narrowed(self, swing: float) -> "DanceLoop":
        """The same move, with this share of its swing about its mean pose."""
        centre = self.controls.mean(axis=0)
        return DanceLoop(self.beats, centre + swing * (self.controls - centre))

    def clip(self, accents: Sequence[float], robot: Robot) -> Clip:
        """The move from its start, with one of its beats at each of these times, in seconds."""
        duration = accents[-1] - accents[0]
        times = np.linspace(accents[0], accents[-1], max(round(duration / STEP), 1) + 1)
        phases = np.interp(times, accents, np.arange(len(accents)))
        return Clip.through(spline(self.controls, phases / self.beats % 1), duration, robot)


def dance(loop: DanceLoop, beats: Sequence[float], tempo: float, robot: Robot) -> Clip | None:
    """Fill the beats with the move, in half time or slower still where the robot cannot keep up.

    Args:
        loop: The move.
        beats: The times of the music's beats, in seconds. The last one ends the move.
        tempo: The factor that is asked for. Only halvings of it can stay on the beat.
        robot: Whose limits the clip keeps.

    Returns:
        A clip that starts on the first beat, or None if the beats are too few or too quick.
    """
    stretch = least_stretch(tempo)
    while stretch < len(beats):
        accents, clip = _stoppable(loop, beats[::stretch], robot)
        if (swing := clip.swing_limit()) >= SMALLEST_SWING:
            clip = clip if swing == 1 else loop.narrowed(swing).clip(accents, robot)
            return replace(clip, stretch=stretch, swing=swing, pulse=accents[1] - accents[0])
        stretch *= 2
    return None


def least_stretch(tempo: float) -> int:
    """The beats of music that one of a move's own takes at this tempo: 2 is half time."""
    return int(2 ** max(round(-math.log2(tempo)), 0))


def cut_short(
    clip: Clip, loop: DanceLoop, beats: Sequence[float], pose: Floats, due: float, robot: Robot
) -> Clip:
    """End a dance on the last accent from which the robot can reach the next gesture in time.

    Args:
        clip: As `dance` gave it. It is returned unchanged if no accent is early enough.
        loop: Its move.
        beats: Its beats, in seconds.
        pose: In which the next gesture starts.
        due: When the next gesture starts, in seconds.
        robot: Whose limits the clip and the travel keep.
    """
    accents, loop = beats[:: clip.stretch], loop.narrowed(clip.swing)
    for count in range(len(accents), 1, -1):
        spare = due - accents[count - 1]
        if spare < 0:
            continue
        shorter = loop.clip(accents[:count], robot)
        is_in_time = Travel.between(shorter.last, pose, robot).quickest <= spare
        if is_in_time and shorter.rate_limit() >= 1:
            return replace(shorter, stretch=clip.stretch, swing=clip.swing, pulse=clip.pulse)
    return clip


def _stoppable(
    loop: DanceLoop, accents: Sequence[float], robot: Robot
) -> tuple[Sequence[float], Clip]:
    """The accents and their clip, less the last if the move passes it too fast to stop there."""
    whole = loop.clip(accents, robot)
    if whole.swing_limit() < 1 and len(accents) > 2:
        shorter = loop.clip(accents[:-1], robot)
        if shorter.swing_limit() > whole.swing_limit() + _WORTH_A_BEAT:
            return accents[:-1], shorter
    return accents, whole
