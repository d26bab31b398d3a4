"""Moves the robot from one pose to another, along a straight line in joint space.

A straight line cannot overshoot a limit. The move has a minimum-jerk profile, as a person's reach
does. Where time is too short for that, it has a trapezoidal velocity profile, which is quicker.
"""

import math
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.robot import Robot

HEADROOM = 0.99
"""The share of a speed or acceleration limit that is planned with, so rounding cannot pass it."""
PEAK_SPEED, PEAK_ACCELERATION = 15 / 8, 10 / math.sqrt(3)
"""Those of a minimum-jerk move of length 1 in time 1."""

_EASY_PACE = 0.55
"""Seconds for an unhurried move of one radian. Like a person's, it grows with the square root."""
_EASY_MARGIN = 1.15
"""An unhurried move takes at least this many times as long as the robot's limits demand."""


@dataclass(frozen=True, eq=False)
class Travel:
    """A move between two poses, and how long it takes. All joints start and stop together."""

    start: Floats
    end: Floats
    cruise: float
    """The largest of the joints' distances over their speed limits, in seconds."""
    push: float
    """The largest of their distances over their acceleration limits, in seconds squared."""
    easy: float
    """Seconds that it takes when nothing presses."""

    @classmethod
    def between(cls, start: Floats, end: Floats, robot: Robot) -> "Travel":
        distances = np.abs(end - start)
        cruise = float((distances / robot.max_speed).max()) / HEADROOM
        push = float((distances / robot.max_acceleration).max()) / HEADROOM
        unhurried = _EASY_PACE * math.sqrt(distances.max()) / robot.speed
        easy = max(unhurried, _EASY_MARGIN * _minimum_jerk_time(cruise, push))
        return cls(start, end, cruise, push, easy)

    @property
    def quickest(self) -> float:
        """Seconds that it takes at the robot's limits."""
        if self.cruise**2 <= self.push:  # It must slow again before it has reached top speed.
            return 2 * math.sqrt(self.push)
        return self.cruise + self.push / self.cruise

    @property
    def smooth(self) -> float:
        """The fewest seconds in which it can be a minimum-jerk move."""
        return _minimum_jerk_time(self.cruise, self.push)

    def at(self, shares: Floats, duration: float) -> Floats:
        """The poses at these shares of a `duration` no shorter than `quickest`."""
        if duration >= self.smooth:
            progress = minimum_jerk(shares)
        else:
            progress = _trapezoid(shares, ramp=min(0.5, 1 - self.cruise / duration))
        return self.start + progress[:, None] * (self.end - self.start)


def quickest_times(starts: Floats, ends: Floats, robot: Robot) -> Floats:
    """`Travel.quickest` for many pairs of poses at once. Their arrays broadcast together."""
    distances = np.abs(ends - starts)
    cruise = (distances / robot.max_speed).max(axis=-1) / HEADROOM
    push = (distances / robot.max_acceleration).max(axis=-1) / HEADROOM
    reaches_top_speed = cruise**2 > push
    ramps = np.divide(push, cruise, out=np.zeros_like(push), where=reaches_top_speed)
    return np.where(reaches_top_speed, cruise + ramps, 2 * np.sqrt(push))


def minimum_jerk(shares: Floats) -> Floats:
    """The progress of a smooth move at these shares of its time: 0 before it, and 1 after."""
    shares = np.minimum(np.maximum(shares, 0.0), 1.0)
    progress: Floats = shares**3 * (10 + shares * (6 * shares - 15))
    return progress


def _minimum_jerk_time(cruise: float, push: float) -> float:
    """The fewest seconds in which a minimum-jerk move keeps to the limits. See `Travel`."""
    return max(PEAK_SPEED * cruise, math.sqrt(PEAK_ACCELERATION * push))


def _trapezoid(shares: Floats, ramp: float) -> Floats:
    """Progress at a steady speed, between two ramps that each take the share `ramp` of the time."""
    rising, falling = np.minimum(shares, ramp), np.maximum(shares - (1 - ramp), 0.0)
    progress: Floats = (shares - rising + (rising**2 - falling**2) / (2 * ramp)) / (1 - ramp)
    return progress
