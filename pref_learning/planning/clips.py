"""A motion made ready for one robot, with the range of rates at which it can be played."""

import math
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

HEADROOM = 0.99
"""The share of a speed or acceleration limit that is planned with, so rounding cannot pass it."""

# Rounds the corners that imported motions have. At 100 Hz it takes 2% off a 2 Hz wave.
_KERNEL = np.array([1, 2, 3, 4, 3, 2, 1]) / 16


@dataclass(frozen=True, eq=False)
class Clip:
    """A quadratic B-spline through evenly spaced poses.

    Its speed and acceleration never pass the first and second differences of those poses, at
    whatever rate it is played and wherever it is sampled.
    """

    controls: Floats
    """The poses, with the second and the last but one mirrored beyond the ends."""
    duration: float
    speed: float
    """Its peak speed, as a share of what may be planned with."""
    acceleration: float
    """The same for its acceleration."""
    first: Floats
    last: Floats

    @classmethod
    def through(cls, poses: Floats, duration: float, robot: Robot) -> "Clip":
        """Smooth two or more poses, about 10 ms apart, that span `duration`."""
        # A path that is mirrored at its ends has no velocity there once it is smoothed.
        period, reach = 2 * (len(poses) - 1), len(_KERNEL) // 2 + 1
        rows = np.arange(-reach, len(poses) + reach) % period
        mirrored = poses[np.minimum(rows, period - rows)] - poses[0]
        count = len(poses) + 2
        controls = poses[0] + sum(
            weight * mirrored[shift : shift + count] for shift, weight in enumerate(_KERNEL)
        )
        first, last = spline(controls, np.array([0.0, 1.0]))
        step, strides = duration / (len(poses) - 1), np.diff(controls, axis=0)
        speed = np.max(np.abs(strides) / robot.max_speed) / step
        acceleration = np.max(np.abs(np.diff(strides, axis=0)) / robot.max_acceleration) / step**2
        loads = float(speed) / HEADROOM, float(acceleration) / HEADROOM
        return cls(controls, duration, *loads, first, last)

    def top_rate(self, swing: float = 1.0) -> float:
        """How many times faster the robot could play it, at this share of its swing."""
        load = max(swing * self.speed, math.sqrt(swing * self.acceleration))
        return 1 / load if load else math.inf

    def top_swing(self) -> float:
        """The share of its swing that the robot can manage at this rate."""
        load = max(self.speed, self.acceleration)
        return 1.0 if load <= 1 else HEADROOM / load

    def at(self, shares: Floats) -> Floats:
        """The poses at these shares, from 0 to 1, of the way through."""
        return spline(self.controls, shares)


def spline(controls: Floats, shares: Floats) -> Floats:
    """The quadratic B-spline from the second of these poses (share 0) to the last but one (1)."""
    places = shares * (len(controls) - 3)
    nearest = np.rint(places).astype(np.intp)
    offset = (places - nearest)[:, None]
    before, here, after = controls[nearest], controls[nearest + 1], controls[nearest + 2]
    poses: Floats = (
        here + (before - here) * (offset - 0.5) ** 2 / 2 + (after - here) * (offset + 0.5) ** 2 / 2
    )
    return poses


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
