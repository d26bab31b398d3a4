"""Making Gazebo's joint trajectory controller behave as ros2_control's does.

Gazebo's ignores a trajectory's stamp, jumps from point to point, and crashes on a trajectory with
no points. So it never sees what was sent. It gets setpoints, sampled here at known times.

Each joint is a servo with torque = stiffness (setpoint - position) - damping velocity, where
damping = RESPONSE stiffness. The physics engine integrates a joint's damping implicitly, so this is
stable for any inertia. A setpoint of target + RESPONSE target_velocity makes it the usual PD law.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.drivers.simulated import Rows, simulated_controllers
from pref_learning.robot.robot import Robot

RESPONSE = 0.02
"""The servo's time constant, in seconds: its damping divided by its stiffness."""
STEP = 0.01
"""Seconds between setpoints."""

_HORIZON = 2.5
"""Seconds of setpoints that Gazebo is given at once. A whole window of a show fits in it."""
_RENEWAL = 1.0
"""Seconds. A trajectory that outlasts the horizon is handed over in pieces, this often."""


@dataclass(frozen=True)
class Setpoints:
    """One or more rows, a column for each joint, at `times` on the simulation's clock."""

    controller: str
    joints: Sequence[str]
    times: list[float]
    positions: list[list[float]]


@dataclass(frozen=True)
class Reading:
    """The joints' state at a time on the simulation's clock."""

    time: float
    joints: Sequence[str]
    positions: Sequence[float]
    velocities: Sequence[float]


class Servos:
    """A robot's controllers. They start by holding the rest pose."""

    def __init__(self, robot: Robot) -> None:
        self._controllers = simulated_controllers(robot)
        self._ends = dict.fromkeys(self._controllers, 0.0)
        self._due = dict.fromkeys(self._controllers, math.inf)

    def command(
        self,
        controller: str,
        fields: tuple[Sequence[str], Sequence[float], Rows, Rows],
        stamp: float,
        now: float,
    ) -> str:
        """Take joints, times, positions and velocities, or say why not. A stamp of 0 means now."""
        if refusal := self._controllers[controller].command(*fields, stamp, now):
            return refusal
        self._ends[controller] = (stamp or now) + fields[1][-1]
        self._due[controller] = -math.inf
        return ""

    def take_setpoints(self, now: float) -> list[Setpoints]:
        """What Gazebo has yet to be told."""
        return [self._sample(name, now) for name, due in self._due.items() if due <= now]

    def _sample(self, name: str, now: float) -> Setpoints:
        controller = self._controllers[name]
        left = max(self._ends[name] - now, 0.0)
        self._due[name] = now + _RENEWAL if left > _HORIZON else math.inf
        times = now + STEP * np.arange(math.ceil(min(left, _HORIZON) / STEP) + 2)
        positions, velocities = controller.state(times)
        setpoints = np.round(positions + RESPONSE * velocities, 5)
        return Setpoints(name, controller.joints, np.round(times, 6).tolist(), setpoints.tolist())
