"""Playing one trajectory, window by window, and holding when anything goes wrong."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.rating import Outcome
from pref_learning.execution.joint_state_monitor import JointStateMonitor
from pref_learning.execution.requests import ExecutionResult
from pref_learning.execution.tracking_monitor import TrackingMonitor
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import UnsafeTrajectoryError, check_trajectory
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.windows import FOLLOWED, braking, hold, window

_SILENT_DIRECTOR_TICKS = 30
_SETTLING = 0.1
"""Seconds after the last point, for the robot to arrive and be seen to."""
_LARGEST_DRIFT = 0.1
"""Radians that the robot may have moved between planning and playing."""
_LARGEST_CLOCK_GAP = 3.0

Sender = Callable[[Trajectory, float], None]
"""Gives the robot a trajectory and the time at which it begins."""


@dataclass(frozen=True)
class Pace:
    """Seconds between the points of a window, and between windows."""

    point: float = 0.02
    window: float = 0.4


class Streamer:
    """Times are on the robot's clock. `result` is None for as long as it plays."""

    def __init__(
        self,
        trajectory: Trajectory,
        robot: Robot,
        joint_states: JointStateMonitor,
        send: Sender,
        pace: Pace,
    ) -> None:
        self.result: ExecutionResult | None = None
        self._trajectory, self._robot, self._joint_states = trajectory, robot, joint_states
        self._sender, self._pace = send, pace
        self._tracking = TrackingMonitor(trajectory)
        self._start = 0.0
        self._sent: Trajectory | None = None
        self._sent_at = 0.0
        self._silent_ticks = 0

    def begin(self, start: float, now: float) -> None:
        drift = np.abs(self._joint_states.positions - self._trajectory.positions[0]).max()
        if abs(start - now) > _LARGEST_CLOCK_GAP:
            self.halt("failed", "the director's clock differs from the executor's", now)
        elif self._joint_states.problem or drift > _LARGEST_DRIFT:
            self.halt("failed", self._joint_states.problem or "the robot moved after planning", now)
        else:
            # Joining a trajectory part of the way through would be a jump, so run late instead.
            self._start = max(start, now)
            self._send_window(0.0, now)

    def hear_director(self) -> None:
        self._silent_ticks = 0

    def tick(self, now: float) -> None:
        self._silent_ticks += 1
        if self.result:
            return
        if problem := self._joint_states.problem or self._own_problem(now):
            self.halt("failed", problem, now)
        elif fault := self._tracking.compare(
            self._joint_states.positions, self._joint_states.stamps - self._start
        ):
            self._give_way(fault, now)
        elif now - self._start >= self._trajectory.duration + _SETTLING:
            self.result = ExecutionResult("completed", error=self._tracking.error)
        elif now - self._sent_at >= self._pace.window and not self._sent_the_end:
            # On one grid of points, each window continues the last exactly.
            steps = math.floor((now - self._start) / self._pace.point)
            self._send_window(steps * self._pace.point, now)

    def halt(self, outcome: Outcome, message: str, now: float) -> None:
        """Slow to rest from wherever the last window has got to."""
        if self.result:
            return
        self.result = ExecutionResult(outcome, message, error=self._tracking.error)
        if self._sent:
            at = max(now - self._sent_at, 0.0)
            try:
                stop = braking(self._sent, at, self._robot, self._pace.point)
                self._send(stop, self._sent_at + at)
            except UnsafeTrajectoryError as error:
                late = f"braking failed its check ({error}), so the robot stops within 2 s instead"
                self.result = replace(self.result, message=f"{message}; {late}".lstrip("; "))

    @property
    def _sent_the_end(self) -> bool:
        return self._sent_at + FOLLOWED > self._start + self._trajectory.duration + self._pace.point

    def _own_problem(self, now: float) -> str:
        if self._silent_ticks > _SILENT_DIRECTOR_TICKS:
            return "the director has gone silent"
        if now > self._sent_at + FOLLOWED and not self._sent_the_end:
            return "the executor fell behind, and the robot has stopped by itself"
        return ""

    def _give_way(self, fault: str, now: float) -> None:
        """Hold where the robot really is: something, or someone, may be in its way."""
        self.halt("failed", fault, now)
        with suppress(UnsafeTrajectoryError):
            self._send(hold(self._joint_states.positions, self._robot), now)
        self.result = ExecutionResult(
            "failed", fault, needs_operator=True, error=self._tracking.error
        )

    def _send_window(self, offset: float, now: float) -> None:
        try:
            stretch = window(self._trajectory, offset, self._robot, self._pace.point)
            self._send(stretch, self._start + offset)
        except UnsafeTrajectoryError as error:
            self.halt("failed", str(error), now)

    def _send(self, trajectory: Trajectory, at: float) -> None:
        check_trajectory(trajectory, self._robot)
        self._sender(trajectory, at)
        self._sent, self._sent_at = trajectory, at
