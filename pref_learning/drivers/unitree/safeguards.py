"""Judges from a Unitree robot's states whether its arms may move.

The driver and the doctor both ask here. It is told how much time has passed, so that it can be
tested in virtual time, and so that a stall of our own is not blamed on the robot.
"""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.drivers.unitree.models import LEG_MOTORS, MODELS, MOTOR_SLOTS, UnitreeModel
from pref_learning.robot.robot import SLACK, Robot

_STALE_AFTER = 0.4
"""Seconds without a new state. The executor gives up at 0.5, and the maker's examples at 1."""
_RIVAL_LASTS = 0.5
"""Seconds after another program's last arm command for which it counts as sending."""
_LARGEST_TILT = 0.2
"""Radians from upright. A robot that stands sways by much less."""
_STEPPING_SPEED = 0.8
"""Radians a second of a leg joint: more than balancing needs, and less than a knee in a step."""
_STEPPING_STATES, _STEP_LASTS = 3, 1.0
"""The robot walks if a leg was that fast in this many states, within this many seconds."""
_HOT = (70.0, 100.0)
"""Degrees Celsius of a motor's casing and winding, from which the arms rest at the next chance."""
_OVERHEATED = (80.0, 110.0)
"""From these they rest at once. The maker's own examples give up at 85 and 120."""
_SIMULATOR = 0
"""The machine type that the maker's simulator reports for every model."""


@dataclass(frozen=True)
class BodyState:
    """One of the robot's states. Arrays have a row for each motor slot."""

    machine_type: int
    tick: int
    """The robot's own clock. The maker's simulator leaves it at 0."""
    tilt: float
    """Radians between the body's up and the vertical."""
    positions: Floats
    velocities: Floats
    temperatures: Floats
    """Of the casing and the winding, in degrees Celsius."""


class Safeguards:
    """Call `note` once in each cycle. `state` is the latest state that could be believed."""

    def __init__(self, robot: Robot, model: UnitreeModel) -> None:
        self.state: BodyState | None = None
        self._model, self._joints = model, robot.model.joints
        self._names = {motor.number: joint for joint, motor in model.motors.items()}
        self._clock = 0.0
        self._heard_at = self._rival_heard_at = -math.inf
        self._stepped_at = deque([-math.inf] * _STEPPING_STATES, maxlen=_STEPPING_STATES)

    def note(self, seconds: float, state: BodyState | None, *, heard_rival: bool) -> None:
        """Take what has arrived in the `seconds` since the last call."""
        self._clock += seconds
        if heard_rival:
            self._rival_heard_at = self._clock
        if state is None or not np.isfinite([*state.positions, state.tilt]).all():
            return
        if self.state and state.tick and state.tick == self.state.tick:
            return  # Something repeats the last state of a robot that has stopped reporting.
        self.state, self._heard_at = state, self._clock
        if np.abs(state.velocities[LEG_MOTORS]).max() > _STEPPING_SPEED:
            self._stepped_at.append(self._clock)

    @property
    def is_stale(self) -> bool:
        return self._clock - self._heard_at > _STALE_AFTER

    @property
    def has_rival(self) -> bool:
        return self._clock - self._rival_heard_at < _RIVAL_LASTS

    @property
    def is_overheated(self) -> bool:
        return bool(self.state and (self.state.temperatures >= _OVERHEATED).any())

    @property
    def heat(self) -> str:
        """Which motors are hot, or nothing. Legs count too, as gestures make them work harder."""
        if not self.state:
            return ""
        hot = self._named((self.state.temperatures >= _HOT).any(axis=1))
        return hot and f"hot motors, which must cool: {hot}"

    @property
    def obstacle(self) -> str:
        """Why the arms must not move now, or nothing."""
        if not self.state or self.is_stale:
            return "the robot's state has stopped arriving"
        if self.has_rival:
            return "another program is sending arm commands"
        if self.state.tilt > _LARGEST_TILT:
            return "the robot's body is tilted"
        if self._clock - self._stepped_at[0] < _STEP_LASTS:
            return "the robot is walking"
        return self.heat if self.is_overheated else ""

    @property
    def mismatch(self) -> str:
        """How the robot differs from the model in the URDF, or nothing."""
        if not self.state:
            return ""
        difference = (
            self._other_type(self.state.machine_type)
            or self._other_motors(self.state)
            or self._beyond_limits(self.state)
        )
        return difference and (
            f"--robot and --urdf describe the {self._model.name}, but this robot {difference}"
        )

    def _other_type(self, reported: int) -> str:
        expected = self._model.machine_types
        if not expected or reported in (*expected, _SIMULATOR):
            return ""
        names = (model.name for model in MODELS if reported in model.machine_types)
        return f"has machine type {reported}, which is {next(names, 'no G1 that we know')}"

    def _other_motors(self, state: BodyState) -> str:
        """Models share machine types, so the motors are counted too. An empty slot reads 0."""
        slots = np.arange(MOTOR_SLOTS)
        is_expected = np.isin(slots, [*LEG_MOTORS, *self._names])
        measures = (state.positions != 0) | (state.velocities != 0)
        is_spare = ~is_expected & ~np.isin(slots, self._model.locked_motors)
        if extra := self._named(measures & is_spare):
            return f"also has {extra}"
        has_temperature = state.temperatures.any(axis=1)
        # A simulator reports no temperatures, and its joints can stand at exactly 0.
        lacking = self._named(is_expected & ~measures & ~has_temperature)
        return f"reports nothing for {lacking}" if lacking and has_temperature.any() else ""

    def _beyond_limits(self, state: BodyState) -> str:
        for number, name in self._names.items():
            joint = self._joints[name]
            if not joint.lower - SLACK <= state.positions[number] <= joint.upper + SLACK:
                return f"has {name} well outside its limits"
        return ""

    def _named(self, motors: Booleans) -> str:
        numbers = np.flatnonzero(motors).tolist()
        return ", ".join(self._names.get(number, f"motor {number}") for number in numbers)
