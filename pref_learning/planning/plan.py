"""The composer's input and output: gestures, and a plan with its strokes and pauses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.robot.trajectory import Trajectory


@dataclass(frozen=True)
class Gesture:
    """A motion whose stroke should land `time` seconds after the passage starts."""

    label: str
    motion: Motion
    time: float
    beats: tuple[float, ...] = ()
    """For a dance move, the times of the beats that it fills and of the one that ends it."""
    size: float = 1.0
    """Scales the motion about the rest pose."""
    tempo: float = 1.0
    """Below 1 is slower."""
    essential: bool = False
    """Its neighbours are dropped before it is, as for the gesture that invites applause."""


@dataclass(frozen=True)
class Stroke:
    """A gesture that is performed. Times are on the trajectory's axis, so they include pauses."""

    index: int
    """Its place among the gestures that were asked for."""
    label: str
    motion: str
    cue_time: float
    time: float
    size: float
    tempo: float
    """As really played: 0.5 for a dance move in half time."""


@dataclass(frozen=True)
class Pause:
    """Silence that goes in just before `at`, on the narration's own axis. At 0 it is a lead-in."""

    at: float
    duration: float


@dataclass(frozen=True)
class Plan:
    """The trajectory lasts at least as long as the narration with its pauses."""

    trajectory: Trajectory
    strokes: tuple[Stroke, ...]
    dropped: tuple[int, ...]
    pauses: tuple[Pause, ...]

    def after(self, opening: Trajectory) -> "Plan":
        """With a lead-in for `opening`, which ends still in this plan's first pose."""
        wait, trajectory = opening.duration, joined([opening, self.trajectory])
        strokes = (replace(s, cue_time=s.cue_time + wait, time=s.time + wait) for s in self.strokes)
        lead_in = Pause(0.0, wait + sum(pause.duration for pause in self.pauses if not pause.at))
        pauses = (lead_in, *(pause for pause in self.pauses if pause.at))
        return Plan(trajectory, tuple(strokes), self.dropped, pauses)


def joined(pieces: Sequence[Trajectory]) -> Trajectory:
    """The trajectories one after another. Each must start still, where the one before ends."""
    starts = np.cumsum([0.0, *(piece.duration for piece in pieces[:-1])])
    times = [np.round(piece.times + start, 9) for piece, start in zip(pieces, starts, strict=True)]

    def without_doubles(arrays: Sequence[Floats]) -> Floats:
        return np.concatenate([*(array[:-1] for array in arrays), arrays[-1][-1:]])

    return Trajectory(
        pieces[0].joints,
        without_doubles(times),
        without_doubles([piece.positions for piece in pieces]),
        without_doubles([piece.velocities for piece in pieces]),
    )
