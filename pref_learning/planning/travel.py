"""Going from one pose to another: a straight line in joint space, so nothing overshoots."""

import math
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.planning.clips import HEADROOM
from pref_learning.robot.robot import Robot

# The peak speed and acceleration of a minimum-jerk move of length 1 in time 1.
PEAK_SPEED, PEAK_ACCELERATION = 15 / 8, 10 / math.sqrt(3)
_EASY_PACE = 0.55
"""Seconds for an unhurried move of one radian; like a person's, it grows with the square root."""
_EASY_MARGIN = 1.15


@dataclass(frozen=True, eq=False)
class Travel:
    """With progress s from 0 to 1, the limits are s' <= 1/`cruise` and |s''| <= 1/`push`."""

    start: Floats
    end: Floats
    cruise: float
    push: float
    easy: float
    """Seconds that it takes when nothing presses."""

    @classmethod
    def between(cls, start: Floats, end: Floats, robot: Robot) -> "Travel":
        distances = np.abs(end - start)
        cruise = float((distances / robot.max_speed).max()) / HEADROOM
        push = float((distances / robot.max_acceleration).max()) / HEADROOM
        unhurried = _EASY_PACE * math.sqrt(distances.max()) / robot.speed
        return cls(start, end, cruise, push, max(unhurried, _EASY_MARGIN * _smooth(cruise, push)))

    @property
    def quickest(self) -> float:
        """Seconds that it takes at the robot's limits."""
        if self.cruise**2 <= self.push:
            return 2 * math.sqrt(self.push)
        return self.cruise + self.push / self.cruise

    @property
    def smooth(self) -> float:
        """The fewest seconds in which it can be a minimum-jerk move."""
        return _smooth(self.cruise, self.push)

    def at(self, shares: Floats, duration: float) -> Floats:
        """The poses at these shares of a `duration` no shorter than `quickest`."""
        if duration >= self.smooth:
            progress = minimum_jerk(shares)
        else:
            progress = _trapezoid(shares, ramp=min(0.5, 1 - self.cruise / duration))
        return self.start + progress[:, None] * (self.end - self.start)


def minimum_jerk(shares: Floats) -> Floats:
    """The progress of a smooth move at these shares of its time: 0 before it, and 1 after."""
    shares = np.minimum(np.maximum(shares, 0.0), 1.0)
    progress: Floats = shares**3 * (10 + shares * (6 * shares - 15))
    return progress


def _smooth(cruise: float, push: float) -> float:
    """The shortest time in which a minimum-jerk move keeps to the limits."""
    return max(PEAK_SPEED * cruise, math.sqrt(PEAK_ACCELERATION * push))


def _trapezoid(shares: Floats, ramp: float) -> Floats:
    """Progress at a steady speed, between two ramps that each take the share `ramp` of the time."""
    rising, falling = np.minimum(shares, ramp), np.maximum(shares - (1 - ramp), 0.0)
    progress: Floats = (shares - rising + (rising**2 - falling**2) / (2 * ramp)) / (1 - ramp)
    return progress
