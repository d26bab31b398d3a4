"""A clip: a smooth path in a robot's joints, still at both ends, and how fast it can be played."""

import math
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.robot import Robot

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
