"""The composer's input and output: the gestures that are asked for, and the plan that results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.planning.requests import NarrationPause, PlayedGesture
from pref_learning.robot.trajectory import Trajectory

_TIME_DECIMALS = 9
"""A message's times are whole nanoseconds."""
_SIZE_STEP = 0.25
"""By which a marked size is given up, where the robot would hit itself."""


@dataclass(frozen=True)
class Gesture:
    """A motion whose stroke should land `time` seconds into the narration."""

    label: str
    motion: Motion
    time: float
    beats: tuple[float, ...] = ()
    """For a dance move, the times of the beats that it fills and of the one that ends it."""
    size: float = 1.0
    """Scales the motion about the rest pose."""
    tempo: float | None = None
    """A factor that a person chose, which is kept even if time is short. Below 1 is slower.

    With None, the motion is played as written, and is hurried where cues crowd together.
    """
    essential: bool = False
    """It is played whole and never dropped, as it is marked or invites applause."""
    hold: float = 0.0
    """Seconds for which the pose of its stroke is kept."""
    importance: float = 1.0
    """From 0 to 1. Where cues crowd, the lowest gives way."""
    learned: bool = True
    """False for the fixed gesture that invites applause."""

    def nearer_written_size(self) -> "Gesture":
        """The same gesture, at a size that is one step nearer to 1."""
        step = min(max(1 - self.size, -_SIZE_STEP), _SIZE_STEP)
        return replace(self, size=self.size + step if abs(step) == _SIZE_STEP else 1.0)


@dataclass(frozen=True)
class Plan:
    """A trajectory, which lasts at least as long as the narration with its pauses."""

    trajectory: Trajectory
    strokes: tuple[PlayedGesture, ...] = ()
    """The gestures that are performed, in order of time."""
    served: tuple[int, ...] = ()
    """For each of those, its index among the gestures that were asked for."""
    dropped: tuple[int, ...] = ()
    """The indices of the others."""
    pauses: tuple[NarrationPause, ...] = ()

    @property
    def lead_in(self) -> float:
        """Seconds for which the narration waits before its first word."""
        return sum(pause.duration for pause in self.pauses if not pause.at)

    def after(self, opening: Trajectory) -> "Plan":
        """This plan, with the narration waiting for `opening`, which ends in its first pose."""
        wait = opening.duration
        strokes = tuple(
            replace(each, cue_time=each.cue_time + wait, stroke_time=each.stroke_time + wait)
            for each in self.strokes
        )
        later_pauses = (pause for pause in self.pauses if pause.at)
        return replace(
            self,
            trajectory=joined([opening, self.trajectory]),
            strokes=strokes,
            pauses=(NarrationPause(0.0, wait + self.lead_in), *later_pauses),
        )


def joined(pieces: Sequence[Trajectory]) -> Trajectory:
    """The trajectories one after another. Each must start still, where the one before ends."""

    def without_doubles(arrays: Sequence[Floats]) -> Floats:
        return np.concatenate([*(array[:-1] for array in arrays), arrays[-1][-1:]])

    starts = np.cumsum([0.0, *(piece.duration for piece in pieces[:-1])])
    times = [piece.times + start for piece, start in zip(pieces, starts, strict=True)]
    return Trajectory(
        pieces[0].joints,
        np.round(without_doubles(times), _TIME_DECIMALS),
        without_doubles([piece.positions for piece in pieces]),
        without_doubles([piece.velocities for piece in pieces]),
    )
