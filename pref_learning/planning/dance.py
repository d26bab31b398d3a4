"""Laying a move that is written in beats onto the beats of real music."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.planning.clips import Act, Clip, spline
from pref_learning.planning.retargeting import Retargeting
from pref_learning.planning.travel import Travel
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

SMALLEST_SWING = 0.7
"""Like a person, the robot dances smaller to quick music, down to this share, before half time."""

_SAMPLES_PER_BEAT = 96
_WORTH_A_BEAT = 0.1
"""A gain in swing."""


@dataclass(frozen=True, eq=False)
class Loop:
    """One round of a dance move in a robot's joints."""

    beats: float
    controls: Floats
    """Evenly spaced poses, with the last repeated before them and the first two after."""

    @classmethod
    def of(cls, motion: Motion, size: float, robot: Robot) -> "Loop | None":
        retargeting = Retargeting(motion, robot)
        if not retargeting.playable_at(size):
            return None
        count = math.ceil(motion.beats * _SAMPLES_PER_BEAT)
        phases = np.arange(-1, count + 2) % count * (motion.beats / count)
        return cls(motion.beats, retargeting.poses(phases, size))

    def narrowed(self, swing: float) -> "Loop":
        """The same move, with this share of its swing about its mean pose."""
        centre = self.controls.mean(axis=0)
        return Loop(self.beats, centre + swing * (self.controls - centre))

    def clip(self, accents: Sequence[float], robot: Robot) -> Clip:
        """The move from its start, with one of its beats on each of these times."""
        duration = accents[-1] - accents[0]
        times = np.linspace(accents[0], accents[-1], max(round(duration / STEP), 1) + 1)
        phases = np.interp(times, accents, np.arange(len(accents)))
        return Clip.through(spline(self.controls, phases / self.beats % 1), duration, robot)


def dance(loop: Loop, beats: Sequence[float], tempo: float, robot: Robot) -> Act | None:
    """Fill the beats, in half time (or slower still) where the robot cannot keep up."""
    stretch = least_stretch(tempo)
    while stretch < len(beats):
        accents, clip = _stoppable(loop, beats[::stretch], robot)
        if (swing := clip.top_swing()) >= SMALLEST_SWING:
            clip = clip if swing == 1 else loop.narrowed(swing).clip(accents, robot)
            pulse = accents[1] - accents[0]
            return Act(clip, 0.0, 1.0, 1.0, stretch=stretch, swing=swing, pulse=pulse)
        stretch *= 2
    return None


def least_stretch(tempo: float) -> int:
    """The beats of music that one of a move's own takes at this tempo: 2 is half time."""
    return int(2 ** max(round(-math.log2(tempo)), 0))


def leave_for(
    pose: Floats, due: float, loop: Loop, act: Act, beats: Sequence[float], robot: Robot
) -> Act | None:
    """End the dance on the last accent from which the robot can be in `pose` by `due`."""
    accents, loop = beats[:: act.stretch], loop.narrowed(act.swing)
    for count in range(len(accents), 1, -1):
        spare = due - accents[count - 1]
        if spare < 0:
            continue
        clip = loop.clip(accents[:count], robot)
        if clip.top_rate() >= 1 and Travel.between(clip.last, pose, robot).quickest <= spare:
            return replace(act, clip=clip)
    return None


def _stoppable(loop: Loop, accents: Sequence[float], robot: Robot) -> tuple[Sequence[float], Clip]:
    """Leave off the last accent if the move sweeps through it too fast to stop there."""
    whole = loop.clip(accents, robot)
    if whole.top_swing() < 1 and len(accents) > 2:
        shorter = loop.clip(accents[:-1], robot)
        if shorter.top_swing() > whole.top_swing() + _WORTH_A_BEAT:
            return accents[:-1], shorter
    return accents, whole
