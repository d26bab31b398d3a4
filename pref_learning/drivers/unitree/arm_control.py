"""Decides each command for a Unitree robot's arms: taking over, playing, holding or handing back.

The robot blends our targets with its own by a weight, from 0 (all its own) to 1 (all ours). It
keeps the last command when commands stop. This module knows nothing of DDS or ROS, and is told the
time, so that it can be tested in virtual time.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.drivers.playback import HEADROOM, Playback, WindowFields
from pref_learning.drivers.unitree.models import UnitreeModel
from pref_learning.drivers.unitree.safeguards import BodyState, Safeguards
from pref_learning.registry import DRIVERS
from pref_learning.robot.gravity import GravityModel
from pref_learning.robot.robot import Robot

HANDED_BACK = "the robot has its arms back, so that its hot motors can cool"

_LEAD = 0.045
"""Seconds by which targets run ahead: a servo lags by its damping over its stiffness, and a
command is half a cycle old on average."""
_BLEND_TIME = 2.0
"""The fewest seconds in which the weight goes from 0 to 1, or back."""
_HAND_BACK_SPEED = 0.4
"""Radians a second at which a falling weight may take the arms to the robot's own pose."""
_LAST_COMMANDS = 10
"""How many commands of weight 0 end a hand-back, as any one of them may be lost."""
_LONGEST_STALL = 0.5
"""Seconds between two of our cycles, after which a trajectory is dropped and not caught up with."""
_LARGEST_PULL = 0.5
"""Radians between a target and the last measured position. It bounds the jump after a brief cut."""
_LARGEST_SAG = 0.25
"""Radians of sag that a torque may make up for. It bounds the harm of a wrong mass in the URDF."""
_UNMOVED = 0.05
"""Radians from its last target, within which a joint is taken to be held there still."""
_ASTRAY, _LONGEST_LAG = 0.25, 0.4
"""A joint does not follow if it is this many radians from all its targets of this many seconds."""
_LARGEST_LEAN = 0.1
"""Radians by which the waist may give way before the show stops."""


@dataclass(frozen=True)
class ArmCommand:
    """Arrays are along the model's motors, in radians and newton metres."""

    weight: float
    targets: Floats
    torques: Floats


class ArmControl:
    """Call `advance` once in each of the model's cycles, and send what it returns.

    Args:
        robot: The joints that trajectories name, and their limits.
        model: The motors. Those that the profile leaves out are held where they were found.
        safeguards: They have a state already, and have found no obstacle.
        inherited: The last command of an earlier driver, which the robot may still be obeying.
    """

    def __init__(
        self,
        robot: Robot,
        model: UnitreeModel,
        safeguards: Safeguards,
        inherited: ArmCommand | None = None,
    ) -> None:
        self._playback = Playback(robot)
        self.needs_start = ""
        """Why nothing will move until a person starts the show again, or nothing."""
        self._model, self._safeguards, self._joints = model, safeguards, list(model.motors)
        self._numbers = [motor.number for motor in model.motors.values()]
        self._columns = [self._joints.index(joint) for joint in robot.joints]
        self._gravity = GravityModel(robot.model, self._joints)
        stiffness = np.array([motor.stiffness for motor in model.motors.values()])
        self._largest_torques = _LARGEST_SAG * stiffness
        self._is_lean = np.isin(self._joints, DRIVERS["unitree"].held_joints)
        self._tolerances = np.where(self._is_lean, _LARGEST_LEAN, _ASTRAY)
        self._tolerances[stiffness == 0] = np.inf
        self._speeds = np.zeros(len(self._joints))
        self._speeds[self._columns] = HEADROOM * robot.max_speed
        self._speeds[self._is_lean] = 0.0
        self._rest = robot.rest
        self._weight = inherited.weight if inherited else 0.0
        self._targets = inherited.targets if inherited else self._measured
        self._goals = self._targets.copy()
        self._recent: deque[Floats] = deque(maxlen=round(_LONGEST_LAG / model.cycle))
        self._was_silent = True
        self._is_moving = self._is_resting = self._is_closing = False
        self._commands_left = 0
        self._advanced_at: float | None = None

    @property
    def positions(self) -> list[float] | None:
        """The measured positions of the profile's joints, while the arms are wholly ours."""
        if self._weight < 1 or self._safeguards.is_stale:
            return None
        positions: list[float] = self._measured[self._columns].tolist()
        return positions

    @property
    def is_ready(self) -> bool:
        """Whether trajectories are played."""
        return self._weight == 1 and not (self.needs_start or self._is_closing)

    @property
    def is_finished(self) -> bool:
        """Whether, after `close`, there is nothing more to send."""
        is_handed_back = not (self._weight or self._commands_left)
        return self._is_closing and (is_handed_back or self._must_be_silent)

    @property
    def undone(self) -> str:
        """What a finished driver had to leave undone, or nothing."""
        if not self._weight:
            return ""
        return f"the arms were not handed back, because {self._safeguards.obstacle}"

    def play(self, controller: str, fields: WindowFields, stamp: float, now: float) -> None:
        """Take a window. If it is refused, everything brakes: one arm could hit the other."""
        if not self.is_ready:
            return
        if refusal := self._playback.command(controller, *fields, stamp, now):
            if stamp and now > stamp:
                refusal += f" (it came {now - stamp:.2f} s after its start)"
            self._halt(f"{controller} refused a trajectory: {refusal}", now)

    def start(self) -> None:
        """A person has started the show. That clears only what is no longer in the way."""
        if self.needs_start and not (self._is_resting and self._safeguards.heat):
            self.needs_start, self._is_resting = self._safeguards.obstacle, False

    def rest(self, now: float) -> None:
        """Brake and hand the arms back, until they have cooled and a person starts the show."""
        self._halt(HANDED_BACK, now)
        self.needs_start, self._is_resting = HANDED_BACK, True

    def close(self, now: float) -> None:
        """Brake, and hand the arms back for good."""
        if not self._is_closing:
            self._playback.close(now + _LEAD)
        self._is_closing = True

    def advance(
        self, now: float, state: BodyState | None, *, heard_rival: bool
    ) -> ArmCommand | None:
        """Take what has arrived, and return the command to send, if any.

        Args:
            now: Seconds on the clock that stamps the trajectories.
            state: The newest state since the last call.
            heard_rival: Whether another program has sent an arm command since then.
        """
        gap = 0.0 if self._advanced_at is None else now - self._advanced_at
        seconds, self._advanced_at = min(max(gap, 0.0), 2 * self._model.cycle), now
        self._safeguards.note(seconds, state, heard_rival=heard_rival)
        if abs(gap) > _LONGEST_STALL and self._playback.is_playing:
            self._drop_trajectory()
            self._halt("this computer stalled while the arms were moving", now)
        if self._safeguards.is_overheated and not self._is_resting:
            self.rest(now)
        elif obstacle := self._safeguards.obstacle:
            self._halt(obstacle, now)
        if self._must_be_silent:
            self._was_silent = True
            return None
        if self._was_silent or not self._weight:
            self._resume()
        self._playback.note(self._measured[self._columns].tolist())
        self._check_following(now)
        self._move_targets(now, seconds)
        self._blend(seconds)
        if not (self._weight or self._commands_left):
            return None
        self._commands_left = _LAST_COMMANDS if self._weight else self._commands_left - 1
        return ArmCommand(self._weight, self._targets, self._torques(now))

    def _torques(self, now: float) -> Floats:
        """Feed forward what the arms' weight and their planned movement take.

        The waist is a spring with little damping. Left to take the arms' recoil by itself, it
        would sway for a second after each fast stroke or stop.
        """
        cycle = self._model.cycle
        rates = self._playback.rates(now + cycle, cycle)
        velocities, accelerations = np.transpose([rates.get(j, (0.0, 0.0)) for j in self._joints])
        torques = self._gravity.torques(self._targets, velocities, accelerations)
        return np.clip(torques, -self._largest_torques, self._largest_torques)

    @property
    def _measured(self) -> Floats:
        assert self._safeguards.state
        return self._safeguards.state.positions[self._numbers]

    @property
    def _must_be_silent(self) -> bool:
        """Once braked, we send nothing to a robot that we cannot see, or that another commands.

        Our target may have run on while a cable was out, and would be a jump when it is back. Two
        senders would shake the arms between their targets.
        """
        return (self._safeguards.is_stale or self._safeguards.has_rival) and not self._is_moving

    def _halt(self, reason: str, now: float) -> None:
        if not self.needs_start:
            self.needs_start = reason
            self._playback.brake(now + _LEAD)

    def _drop_trajectory(self) -> None:
        self._playback.forget()
        self._goals = self._targets.copy()

    def _resume(self) -> None:
        """Choose the weight and targets that move nothing, whatever the robot was last told.

        If the arms have left our last targets, the robot's weight is not known. Lowering it could
        drop them, whereas full weight at their measured pose holds them in any case.
        """
        has_moved = np.abs(self._targets - self._measured) > _UNMOVED
        if not self._weight:
            self._targets = self._measured
        elif has_moved.any():
            self._weight, self._targets = 1.0, np.where(has_moved, self._measured, self._targets)
        self._drop_trajectory()
        self._recent.clear()
        self._was_silent = False

    def _check_following(self, now: float) -> None:
        """Halt if a joint is far from all its recent targets, and stop pushing it."""
        if self._weight < 1 or self._safeguards.is_stale:
            self._recent.clear()
            return
        self._recent.append(self._targets)
        measured, recent = self._measured, np.array(self._recent)
        distances = np.maximum(recent.min(axis=0) - measured, measured - recent.max(axis=0))
        is_astray = distances > self._tolerances
        if is_astray.any():
            joint = self._joints[int(is_astray.argmax())]
            self._halt(f"the robot is not following: {joint} is far from its target", now)
            if not self._playback.is_playing:
                self._goals[is_astray] = measured[is_astray]

    def _move_targets(self, now: float, seconds: float) -> None:
        """Move each target towards its trajectory, no faster than the joint may go."""
        for joint, goal in self._playback.targets(now + _LEAD).items():
            self._goals[self._joints.index(joint)] = goal
        wanted = self._goals
        if self._playback.is_playing or self._is_moving:
            wanted = np.clip(wanted, self._measured - _LARGEST_PULL, self._measured + _LARGEST_PULL)
        reach = self._speeds * seconds
        targets = np.clip(wanted, self._targets - reach, self._targets + reach)
        self._is_moving = self._playback.is_playing or bool((targets != self._targets).any())
        self._targets = targets
        if not self._is_moving:
            self._goals = targets.copy()

    def _blend(self, seconds: float) -> None:
        """Raise or lower the weight. It changes only while the arms are seen to be at rest."""
        if self._is_moving or self._must_be_silent:
            return
        if self._is_closing or self._is_resting:
            # The robot's own pose is not published. Like our rest pose, it has the arms down.
            distance = float(np.abs(self._targets[self._columns] - self._rest).max())
            duration = max(_BLEND_TIME, distance / _HAND_BACK_SPEED)
            self._weight = max(self._weight - seconds / duration, 0.0)
        elif not self.needs_start:
            self._weight = min(self._weight + seconds / _BLEND_TIME, 1.0)
