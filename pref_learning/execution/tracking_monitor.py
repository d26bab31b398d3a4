"""Whether the robot did what it was sent."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.trajectory import Trajectory

TOLERANCE = 0.3
"""Radians that a joint may be from everywhere that it was meant to be lately."""
_LAGS = np.linspace(-0.1, 0.4, 11)
"""Seconds. How late (or, with uneven clocks, early) a healthy robot may run."""
_STRIKES = 3
"""Readings in a row beyond the tolerance. One alone may be a glitch."""
_MEMORY = 1.5
"""Seconds over which the robot must be seen to move, if it was sent a visible way."""
_VISIBLE_TRAVEL = 0.15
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


class TrackingMonitor:
    """Compares readings with one trajectory."""

    def __init__(self, trajectory: Trajectory) -> None:
        self.error = TrackingError()
        self._trajectory = trajectory
        self._strikes = 0
        self._recent: deque[tuple[float, Floats, Floats]] = deque()

    def compare(self, positions: Floats, times: Floats) -> str:
        """Take each joint's reading at its own time. Returns what is wrong, if anything."""
        now = float(times.mean())
        wanted = self._trajectory.state_at(np.append(times, now - _LAGS))[0]
        commanded, lately = wanted[: len(times)].diagonal(), wanted[len(times) :]
        errors = np.abs(positions - commanded)
        self.error += TrackingError(float(errors @ errors), len(errors), float(errors.max()))
        self._recent.append((now, commanded, positions.copy()))
        while self._recent[0][0] < now - _MEMORY:
            self._recent.popleft()

        astray = np.maximum(lately.min(axis=0) - positions, positions - lately.max(axis=0))
        worst = int(astray.argmax())
        self._strikes = self._strikes + 1 if astray[worst] > TOLERANCE else 0
        if self._strikes < _STRIKES:
            return self._standstill(now - _LAGS[-1])
        joint = self._trajectory.joints[worst]
        return f"the robot is not following: {joint} is {errors[worst]:.2f} rad from its target"

    def _standstill(self, due: float) -> str:
        """Catches a robot that stands still through a wave, or through a small gesture."""
        times, commanded, measured = map(np.array, zip(*self._recent, strict=True))
        if times[0] >= due:
            return ""
        travel = np.ptp(commanded[times < due], axis=0)
        busy = travel > _VISIBLE_TRAVEL
        if not busy.any() or (np.ptp(measured, axis=0) > _LEAST_SHARE * travel)[busy].any():
            return ""
        joint = self._trajectory.joints[int(travel.argmax())]
        return f"the robot is not following: {joint} did not move"
