"""Turns each controller's latest window into joint targets, as a trajectory controller does.

It is for any driver that streams targets to a robot itself, and knows nothing of the robot's maker.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import UnsafeTrajectoryError, check_trajectory, controller_refusal
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.windows import braking

HEADROOM = 1.25
"""A target may move this many times as fast as a trajectory. It bounds any catching up."""
_LARGEST_JUMP = 0.15
"""Radians between a window's first point and where the joint is, or was meant to be."""

Rows = Sequence[Sequence[float]]
WindowFields = tuple[Sequence[str], Sequence[float], Rows, Rows]
"""A window's joints, times, positions and velocities."""


@dataclass(frozen=True)
class AngleReading:
    """Measured angles along the robot's joints, and their time on the system clock."""

    angles: list[float]
    time: float


@dataclass(frozen=True)
class _Window:
    trajectory: Trajectory
    start: float

    def pose(self, time: float) -> Floats:
        return self.trajectory.state_at(time - self.start)[0]

    @property
    def end(self) -> float:
        return self.start + self.trajectory.duration


class Playback:
    """One thread may give it windows while another takes targets.

    The topics are open to any sender, so each window is checked again here.
    """

    def __init__(self, robot: Robot) -> None:
        self._parts = {name: _part(robot, joints) for name, joints in robot.controllers.items()}
        self._joints = robot.joints
        self._measured: dict[str, float] = {}
        self._windows: dict[str, _Window] = {}
        self._is_closed = False
        self._lock = threading.Lock()

    @property
    def is_playing(self) -> bool:
        return bool(self._windows)

    def command(
        self,
        controller: str,
        joints: Sequence[str],
        times: Sequence[float],
        positions: Rows,
        velocities: Rows,
        stamp: float,
        now: float,
    ) -> str:
        """Replace the controller's window, or say why not. A stamp of 0 means now."""
        part = self._parts[controller]
        if refusal := controller_refusal(joints, times, positions, velocities, part.joints):
            return refusal
        if not len(velocities[0]):
            return "it has no velocities"
        given = Trajectory(
            tuple(joints), np.subtract(times, times[0]), np.array(positions), np.array(velocities)
        )
        window = _Window(given.only(part.joints), (stamp or now) + times[0])
        try:
            check_trajectory(window.trajectory, part)
        except UnsafeTrajectoryError as error:
            return str(error)
        with self._lock:
            if self._is_closed or not self._measured or window.end < now:
                return ""  # Stragglers, after a stop that has been reported already.
            if not self._joins(controller, window, now):
                return "it does not begin where the robot is"
            self._windows[controller] = window
        return ""

    def note(self, measured: Sequence[float]) -> None:
        """Take the measured positions of all joints. No window is accepted before the first."""
        with self._lock:
            self._measured = dict(zip(self._joints, measured, strict=True))

    def targets(self, time: float) -> dict[str, float]:
        """The target of each joint that has a window. A window's last pose is given only once."""
        targets: dict[str, float] = {}
        with self._lock:
            for name, window in list(self._windows.items()):
                targets.update(
                    zip(window.trajectory.joints, window.pose(time).tolist(), strict=True)
                )
                if time >= window.end:
                    del self._windows[name]
        return targets

    def rates(self, time: float, span: float) -> dict[str, tuple[float, float]]:
        """Each playing joint's velocity and acceleration, as means over `span` seconds."""
        rates: dict[str, tuple[float, float]] = {}
        with self._lock:
            for window in self._windows.values():
                moments = time - window.start + np.array([-span, span]) / 2
                speeds = window.trajectory.state_at(moments)[1].T.tolist()
                for joint, (before, after) in zip(window.trajectory.joints, speeds, strict=True):
                    rates[joint] = (before + after) / 2, (after - before) / span
        return rates

    def forget(self) -> None:
        """Drop all windows after a lost link, since catching up with them would be a jump."""
        with self._lock:
            self._windows, self._measured = {}, {}

    def close(self, now: float) -> None:
        """Slow to rest, and take no more windows."""
        self._is_closed = True
        self.brake(now)

    def brake(self, now: float) -> None:
        """Replace each window by one that slows to rest from this time on."""
        with self._lock:
            for name, window in self._windows.items():
                at = max(now - window.start, 0.0)
                self._windows[name] = _Window(
                    braking(window.trajectory, at, self._parts[name]), now
                )

    def _joins(self, controller: str, window: _Window, now: float) -> bool:
        """Whether a window is near the robot, or the running window, when it takes effect."""
        time = max(window.start, now)
        places = [np.array([self._measured[joint] for joint in window.trajectory.joints])]
        if running := self._windows.get(controller):
            places.append(running.pose(time))
        first = window.pose(time)
        return any(np.abs(first - place).max() <= _LARGEST_JUMP for place in places)


def _part(robot: Robot, joints: tuple[str, ...]) -> Robot:
    """The limits of one controller's joints."""
    own = [robot.joints.index(joint) for joint in joints]
    return replace(
        robot,
        joints=joints,
        lower=robot.lower[own],
        upper=robot.upper[own],
        max_speed=robot.max_speed[own],
        max_acceleration=robot.max_acceleration[own],
        held=robot.held[own],
    )
