"""Checks that the robot does what it was sent, by comparing its joint states with the trajectory.

Servos lag by an unknown time, so each reading is compared with the trajectory over a range of lags.
Three faults are looked for: a joint far from its path, a controller that stands still, and a jump.
"""

import math
from collections import deque
from dataclasses import dataclass, field

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.common.rating import Outcome
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import Trajectory

TOLERANCE = 0.3
"""Radians that a joint may be from everywhere that it was meant to be lately."""
_METRES_PER_RADIAN = 0.1
"""For a sliding joint, a tolerance of 1 rad is read as this many metres."""
_LAGS = np.linspace(-0.1, 0.4, 26)
"""Seconds. How late (or, with uneven stamps, early) a healthy robot may run."""
_STRIKES = 3
"""Readings in a row beyond the tolerance. One alone may be a glitch."""
_MEMORY = 1.5
"""Seconds for which comparisons are kept."""
_STANDSTILLS = ((_MEMORY, 0.15),)
"""Pairs of seconds and radians: a controller that was sent so far in that time must have moved."""
_LOSSY_STANDSTILLS = ((_MEMORY, 0.06), (0.2, 0.1))
"""Where windows can be lost, one that has run out must be noticed before the next gets through."""
_LEAST_SHARE = 0.15
"""A controller that covers less than this share of the way that it was sent stands still."""
_JUMP = 0.12
"""Radians between two readings, beyond twice what the trajectory asks, that make a jump."""
_MISFIT_RATIO, _MISFIT_FLOOR = 1.5, 0.01
"""A lag is likely if its sum of squared errors is within this ratio of the least, plus a floor."""
_LAG_MARGIN = 2
"""How many of the lags on either side of the likely ones are allowed for too."""


def tolerance_scales(robot: Robot) -> Floats:
    """What a tolerance of 1 rad means for each joint: a sliding one is measured in metres."""
    slides = [robot.model.joints[joint].kind == "prismatic" for joint in robot.joints]
    return np.where(slides, _METRES_PER_RADIAN, 1.0)


def controller_columns(robot: Robot) -> dict[str, list[int]]:
    """Where each controller's joints are among the robot's."""
    return {
        name: [robot.joints.index(joint) for joint in joints]
        for name, joints in robot.controllers.items()
    }


@dataclass(frozen=True)
class TrackingError:
    """How far the measured positions were from the commanded ones, in radians."""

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


@dataclass(frozen=True)
class ExecutionResult:
    """How a performance ended."""

    outcome: Outcome
    message: str = ""
    needs_operator: bool = False
    error: TrackingError = field(default_factory=TrackingError)
    is_still: bool = True
    """False if, after a stop or a fault, the robot could not be seen to come to rest."""


@dataclass(frozen=True)
class TrackingFault:
    """`may_be_blocked` if something, or someone, could be in the robot's way."""

    message: str
    may_be_blocked: bool = True


@dataclass(frozen=True)
class _Comparison:
    """One reading, beside the trajectory's pose at each of the lags. Both are scaled to radians."""

    time: float
    measured: Floats
    targets: Floats


class TrackingMonitor:
    """Compares readings with one trajectory, and learns from them how far the servos lag."""

    def __init__(self, trajectory: Trajectory, robot: Robot, *, is_lossy: bool = False) -> None:
        self.error = TrackingError()
        self._trajectory, self._is_lossy = trajectory, is_lossy
        self._scales, self._controllers = tolerance_scales(robot), controller_columns(robot)
        self._strikes = 0
        self._misfits = np.zeros(len(_LAGS))
        self._recent: deque[_Comparison] = deque()

    def compare(self, positions: Floats, times: Floats) -> TrackingFault | None:
        """Compare one reading with the trajectory.

        Args:
            positions: Each joint's measured position, in radians or metres.
            times: When each was measured, in seconds from the trajectory's start.

        Returns:
            What is wrong, if anything.
        """
        now = float(times.mean())
        if self._recent and now <= self._recent[-1].time:
            return None
        wanted = self._trajectory.state_at(np.append(times, now - _LAGS))[0]
        errors = np.abs(positions - wanted[: len(times)].diagonal())
        self.error += TrackingError(float(errors @ errors), len(errors), float(errors.max()))
        measured, targets = positions / self._scales, wanted[len(times) :] / self._scales
        self._misfits += np.square(targets - measured).sum(axis=1)
        self._recent.append(_Comparison(now, measured, targets))
        while self._recent[0].time < now - _MEMORY:
            self._recent.popleft()
        return self._astray(errors) or self._standstill() or self._jump()

    @property
    def _likely_lags(self) -> slice:
        """The lags that explain the readings so far nearly as well as the best, with a margin."""
        likely = np.flatnonzero(
            self._misfits <= _MISFIT_RATIO * self._misfits.min() + _MISFIT_FLOOR
        )
        return slice(max(likely[0] - _LAG_MARGIN, 0), likely[-1] + _LAG_MARGIN + 1)

    def _astray(self, errors: Floats) -> TrackingFault | None:
        """Catches a joint that stays far from all of its recent targets."""
        measured, targets = self._recent[-1].measured, self._recent[-1].targets
        astray = np.maximum(targets.min(axis=0) - measured, measured - targets.max(axis=0))
        worst = int(astray.argmax())
        self._strikes = self._strikes + 1 if astray[worst] > TOLERANCE else 0
        if self._strikes < _STRIKES:
            return None
        joint, unit = self._trajectory.joints[worst], "rad" if self._scales[worst] == 1 else "m"
        return TrackingFault(
            f"the robot is not following: {joint} is {errors[worst]:.2f} {unit} from its target"
        )

    def _standstill(self) -> TrackingFault | None:
        """Catches a controller that stands still through a wave, or through a small gesture."""
        lags = self._likely_lags if self._is_lossy else slice(None)
        for seconds, visible in _LOSSY_STANDSTILLS if self._is_lossy else _STANDSTILLS:
            span = [each for each in self._recent if each.time >= self._recent[-1].time - seconds]
            due = np.ptp([each.targets[lags] for each in span], axis=0).min(axis=0)
            travel = np.ptp([each.measured for each in span], axis=0)
            for name, own in self._controllers.items():
                if due[own].max() > max(visible, travel[own].max() / _LEAST_SHARE):
                    joint = self._trajectory.joints[own[due[own].argmax()]]
                    message = f"the robot is not following: {joint} did not move"
                    if self._is_lossy:
                        message += f" ({name} is blocked, inactive, or not getting its messages)"
                    return TrackingFault(message)
        return None

    def _jump(self) -> TrackingFault | None:
        """Catches a controller that left the trajectory briefly, and has jumped back to it."""
        if not self._is_lossy or len(self._recent) == 1:
            return None
        before, after, lags = self._recent[-2], self._recent[-1], self._likely_lags
        due = np.abs(after.targets[lags] - before.targets[lags]).max(axis=0)
        excess = np.abs(after.measured - before.measured) - 2 * due
        if excess.max() < _JUMP:
            return None
        joint = self._trajectory.joints[int(excess.argmax())]
        return TrackingFault(f"the robot left its plan: {joint} jumped", may_be_blocked=False)
