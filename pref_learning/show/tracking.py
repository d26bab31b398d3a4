"""Whether the robot did what it was sent."""

import math
from dataclasses import dataclass

import numpy as np

from pref_learning.arrays import Floats
from pref_learning.motion.trajectory import Trajectory

TOLERANCE = 0.3
"""Radians that a joint may be from everywhere that it was meant to be lately."""
_LAGS = np.linspace(-0.1, 0.4, 11)
"""Seconds. How late (or, with uneven clocks, early) a healthy robot may run."""
_STRIKES = 3
"""Readings in a row beyond the tolerance. One alone may be a glitch."""
_VISIBLE_TRAVEL = 0.1
_LEAST_SHARE = 0.25


@dataclass(frozen=True)
class TrackingError:
    """Measured against commanded positions, in radians."""

    squared: float = 0.0
    samples: int = 0
    worst: float = 0.0

    @property
    def rms(self) -> float:
        return math.sqrt(self.squared / self.samples) if self.samples else 0.0

    def __add__(self, other: "TrackingError") -> "TrackingError":
        return TrackingError(
            self.squared + other.squared, self.samples + other.samples, max(self.worst, other.worst)
        )


class Tracker:
    """Compares readings with one trajectory."""

    def __init__(self, trajectory: Trajectory) -> None:
        self.error = TrackingError()
        self._trajectory = trajectory
        self._strikes = 0
        self._lowest = np.full((2, len(trajectory.joints)), np.inf)
        self._highest = -self._lowest

    def compare(self, positions: Floats, times: Floats) -> str:
        """Take each joint's reading at its own time. Returns what is wrong, if anything."""
        moments = np.append(times, times.mean() - _LAGS)
        wanted = self._trajectory.state_at(moments)[0]
        commanded, lately = wanted[: len(times)].diagonal(), wanted[len(times) :]
        errors = np.abs(positions - commanded)
        self.error += TrackingError(float(errors @ errors), len(errors), float(errors.max()))
        self._lowest = np.minimum(self._lowest, (commanded, positions))
        self._highest = np.maximum(self._highest, (commanded, positions))

        astray = np.maximum(lately.min(axis=0) - positions, positions - lately.max(axis=0))
        worst = int(astray.argmax())
        self._strikes = self._strikes + 1 if astray[worst] > TOLERANCE else 0
        if self._strikes < _STRIKES:
            return ""
        joint = self._trajectory.joints[worst]
        return f"the robot is not following: {joint} is {errors[worst]:.2f} rad from its target"

    def verdict(self) -> str:
        """Catches a robot that stood still through a gesture too small to pass the tolerance."""
        commanded, measured = self._highest - self._lowest
        joint = int(commanded.argmax())
        if commanded[joint] < _VISIBLE_TRAVEL or measured[joint] > _LEAST_SHARE * commanded[joint]:
            return ""
        return f"the robot is not following: {self._trajectory.joints[joint]} did not move"
