"""Whether the robot did what it was sent."""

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
_LAGS = np.linspace(-0.1, 0.4, 26)
"""Seconds. How late (or, with uneven stamps, early) a healthy robot may run."""
_STRIKES = 3
"""Readings in a row beyond the tolerance. One alone may be a glitch."""
_STANDSTILLS = ((1.5, 0.15),)
"""Seconds within which a controller must be seen to move, if it was sent this many radians."""
_LOSSY_STANDSTILLS = ((1.5, 0.06), (0.2, 0.1))
"""Where windows can be lost, one that has run out must be noticed before the next gets through."""
_LEAST_SHARE = 0.15
_LURCH = 0.12
"""Radians between two readings, beyond twice what the trajectory asks."""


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
class Fault:
    """`may_be_blocked` if something, or someone, could be in the robot's way."""

    message: str
    may_be_blocked: bool = True


@dataclass(frozen=True)
class _Comparison:
    """`lately` has a row for each of the lags. Both are in tolerances' units."""

    time: float
    measured: Floats
    lately: Floats


class TrackingMonitor:
    """Compares readings with one trajectory, and learns from them how far the servos lag."""

    def __init__(self, trajectory: Trajectory, robot: Robot, *, is_lossy: bool = False) -> None:
        self.error = TrackingError()
        self._trajectory, self._is_lossy = trajectory, is_lossy
        self._scales, self._controllers = tolerance_scales(robot), controller_columns(robot)
        self._strikes = 0
        self._misfits = np.zeros(len(_LAGS))
        self._recent: deque[_Comparison] = deque()

    def compare(self, positions: Floats, times: Floats) -> Fault | None:
        """Take each joint's reading at its own time. Returns what is wrong, if anything."""
        now = float(times.mean())
        if self._recent and now <= self._recent[-1].time:
            return None
        wanted = self._trajectory.state_at(np.append(times, now - _LAGS))[0]
        errors = np.abs(positions - wanted[: len(times)].diagonal())
        self.error += TrackingError(float(errors @ errors), len(errors), float(errors.max()))
        measured, lately = positions / self._scales, wanted[len(times) :] / self._scales
        self._misfits += np.square(lately - measured).sum(axis=1)
        self._recent.append(_Comparison(now, measured, lately))
        while self._recent[0].time < now - _STANDSTILLS[0][0]:
            self._recent.popleft()
        return self._astray(errors) or self._standstill() or self._lurch()

    @property
    def _likely_lags(self) -> slice:
        """Those that explain the readings so far nearly as well as the best, with a margin."""
        likely = np.flatnonzero(self._misfits <= 1.5 * self._misfits.min() + 0.01)
        return slice(max(likely[0] - 2, 0), likely[-1] + 3)

    def _astray(self, errors: Floats) -> Fault | None:
        measured, lately = self._recent[-1].measured, self._recent[-1].lately
        astray = np.maximum(lately.min(axis=0) - measured, measured - lately.max(axis=0))
        worst = int(astray.argmax())
        self._strikes = self._strikes + 1 if astray[worst] > TOLERANCE else 0
        if self._strikes < _STRIKES:
            return None
        joint, unit = self._trajectory.joints[worst], "rad" if self._scales[worst] == 1 else "m"
        return Fault(
            f"the robot is not following: {joint} is {errors[worst]:.2f} {unit} from its target"
        )

    def _standstill(self) -> Fault | None:
        """Catches a controller that stands still through a wave, or through a small gesture."""
        lags = self._likely_lags if self._is_lossy else slice(None)
        for seconds, visible in _LOSSY_STANDSTILLS if self._is_lossy else _STANDSTILLS:
            span = [each for each in self._recent if each.time >= self._recent[-1].time - seconds]
            due = np.ptp([each.lately[lags] for each in span], axis=0).min(axis=0)
            travel = np.ptp([each.measured for each in span], axis=0)
            for name, own in self._controllers.items():
                if due[own].max() > max(visible, travel[own].max() / _LEAST_SHARE):
                    joint = self._trajectory.joints[own[due[own].argmax()]]
                    why = f" ({name} is blocked, inactive, or not getting its messages)"
                    return Fault(
                        f"the robot is not following: {joint} did not move{why * self._is_lossy}"
                    )
        return None

    def _lurch(self) -> Fault | None:
        """Catches a controller that left the trajectory briefly, and has jumped back to it."""
        if not self._is_lossy or len(self._recent) == 1:
            return None
        before, after, lags = self._recent[-2], self._recent[-1], self._likely_lags
        due = np.abs(after.lately[lags] - before.lately[lags]).max(axis=0)
        excess = np.abs(after.measured - before.measured) - 2 * due
        if excess.max() < _LURCH:
            return None
        joint = self._trajectory.joints[int(excess.argmax())]
        return Fault(f"the robot left its plan: {joint} jumped", may_be_blocked=False)
