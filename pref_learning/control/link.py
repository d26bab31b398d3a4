"""The way to the robot's controllers, and when on their clock a trajectory will reach them."""

import math
from dataclasses import dataclass
from statistics import median
from typing import Protocol

import numpy as np

from pref_learning.control.joint_state_monitor import JointReading, JointStateMonitor, skew_problem
from pref_learning.registry import Pace
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import check_trajectory
from pref_learning.robot.trajectory import Trajectory

_LATELY = 0.8
_FEWEST_GAPS = 60
_WORST_ROUND_TRIP = 0.3
"""Seconds. A stop allows for this much, whatever was measured."""
_LONGEST_ROUND_TRIP = 0.55
"""Any longer, and too little of a window is left when it arrives."""
_LARGEST_SKEW = 0.5
_SERVO_DELAY = 0.1
"""The most of a measured round trip that is put down to the servos."""
_PROMPT_ROUND_TRIP = 0.08
_HARMLESS_DELAY = 0.05
_GREATEST_LOSS = 0.5
_LOSS_PER_COPY, _MOST_COPIES = 0.06, 4
_STEADY = 0.02
"""Seconds of jitter. With more, readings are also dropped for having been overtaken."""


@dataclass(frozen=True)
class LinkQuality:
    age: float
    """The least seconds from stamp to arrival: the delay, less the lead of the robot's clock."""
    jitter: float
    """Seconds more than that which readings have lately taken."""
    loss: float
    """The share of readings that never came. 0 if their stamps are too few or uneven to tell."""
    likely_loss: float
    """A guess at that from any stamps: enough for a precaution, though not for a refusal."""

    @classmethod
    def of(cls, joint_states: JointStateMonitor) -> "LinkQuality":
        stamps, ages = np.array([(each.stamp, each.age) for each in joint_states.readings]).T
        ages = ages[stamps >= stamps[-1] - _LATELY]
        jitter = np.quantile(ages, 0.85) - ages.min()
        gaps = list(joint_states.gaps)
        guess = np.mean(np.array(gaps) > 1.5 * np.median(gaps)) if gaps else 0.0
        return cls(float(ages.min()), float(jitter), _loss(gaps), float(guess))


def _loss(gaps: list[float]) -> float:
    """A long gap counts once, so that one stall does not pass for steady loss."""
    if len(gaps) < _FEWEST_GAPS:
        return 0.0
    periods = np.array(gaps) / np.quantile(gaps, 0.15)
    is_even = np.mean(np.abs(periods - periods.round()) < 0.15 * periods.clip(1, 2)) > 0.9
    return float(np.mean(periods > 1.5)) if is_even else 0.0


class Sender(Protocol):
    def __call__(self, trajectory: Trajectory, start: float, copies: int, by: float) -> bool:
        """Publish it, to begin at `start` on the robot's clock, or on arrival if that is 0.

        Returns False, having sent nothing, if our own clock is past `by` when it is ready to go.
        """


class LocalLink:
    """To a driver of ours, which keeps our clock and loses nothing. `now` is always our time."""

    is_lossy = False

    def __init__(
        self, robot: Robot, joint_states: JointStateMonitor, sender: Sender, pace: Pace
    ) -> None:
        self.robot, self.joint_states, self.pace = robot, joint_states, pace
        self._sender = sender

    def send(
        self, trajectory: Trajectory, start: float, copies: int = 1, by: float = math.inf
    ) -> bool:
        """Every trajectory leaves through here, and none unchecked."""
        check_trajectory(trajectory, self.robot)
        return self._sender(trajectory, start, copies if self.is_lossy else 1, by)

    @property
    def problem(self) -> str:
        """Why the robot cannot be moved safely over it, or nothing."""
        return self.joint_states.problem

    @property
    def is_prompt(self) -> bool:
        """Whether a trajectory that arrives at all does so at once."""
        return True

    @property
    def is_nearly_prompt(self) -> bool:
        """Whether one slow message, when it was timed, could be all that makes it seem slow."""
        return False

    def sudden_delay(self, now: float) -> float:
        """Seconds that it may have gained too lately for `arrival` to know."""
        return 0.0

    @property
    def copies(self) -> int:
        """How many times to send each window."""
        return 1

    def robot_time(self, time: float) -> float:
        """What the robot's clock reads when ours reads this."""
        return time

    def passed(self, now: float) -> float:
        """The latest time that has certainly come on the robot's clock."""
        return now

    def arrival(self, now: float) -> float:
        """When, on the robot's clock, a trajectory that is sent now should take effect."""
        return now + self.pace.delay

    def worst_arrival(self, now: float) -> float:
        """The same, if the link has turned bad without our knowing."""
        return now + _WORST_ROUND_TRIP


class NetworkLink(LocalLink):
    """To a robot's own controllers: messages are delayed and lost, and its clock is not ours.

    Stamps cannot tell a delay from a difference of clocks, and say nothing of the way out. So the
    round trip is measured, by `NudgeTest`, and the readings' ages show how it has changed since.
    """

    is_lossy = True
    _measured_round_trip = 0.0
    _measured_age = math.inf
    _known: tuple[JointReading, LinkQuality] | None = None

    def note_response(self, sent: float, stamp: float) -> None:
        """The robot answered, at `stamp` on its clock, what left at `sent` on ours."""
        self._measured_age = self.quality.age
        self._measured_round_trip = max(stamp - sent + self._measured_age, 0.0)

    @property
    def quality(self) -> LinkQuality:
        """Not before the first reading."""
        newest = self.joint_states.readings[-1]
        if not self._known or self._known[0] is not newest:
            self._known = newest, LinkQuality.of(self.joint_states)
        return self._known[1]

    @property
    def round_trip(self) -> float:
        """Delay that has come since the measurement is taken to be the same both ways."""
        return self._measured_round_trip + 2 * max(self.quality.age - self._measured_age, 0.0)

    @property
    def problem(self) -> str:
        if problem := self.joint_states.problem:
            return problem
        if self.quality.loss > _GREATEST_LOSS and self.quality.jitter < _STEADY:
            return f"the link loses too many messages: {self.quality.loss:.0%} of the joint states"
        if (seconds := self.round_trip) > _LONGEST_ROUND_TRIP:
            return f"the link's delay is too long: the robot takes {seconds:.1f} s to answer"
        if self._measured_age < math.inf and self.quality.age - seconds > _LARGEST_SKEW:
            return skew_problem(self.quality.age)
        return ""

    @property
    def is_prompt(self) -> bool:
        return self.round_trip + self.quality.jitter < _PROMPT_ROUND_TRIP

    @property
    def is_nearly_prompt(self) -> bool:
        return _PROMPT_ROUND_TRIP / 2 < self.round_trip < 2 * _PROMPT_ROUND_TRIP

    def sudden_delay(self, now: float) -> float:
        # A delay shows first as a silence, and then in the newest reading.
        newest, gaps = self.joint_states.readings[-1], self.joint_states.gaps
        if gaps and now - newest.stamp - newest.age > median(gaps) + _HARMLESS_DELAY:
            return _WORST_ROUND_TRIP / 2
        excess = newest.age - self.quality.age - self.quality.jitter
        return excess if excess > _STEADY else 0.0

    @property
    def copies(self) -> int:
        # A window fills several packets, so it is lost far more often than a joint state is.
        return min(1 + int(self.quality.likely_loss / _LOSS_PER_COPY), _MOST_COPIES)

    def robot_time(self, time: float) -> float:
        return time - self.quality.age + min(self.round_trip, _WORST_ROUND_TRIP) / 2

    def passed(self, now: float) -> float:
        return self.joint_states.seen

    def arrival(self, now: float) -> float:
        expected = now - self.quality.age + self.round_trip + self.quality.jitter
        return min(expected, self.worst_arrival(now))

    def worst_arrival(self, now: float) -> float:
        known = self.round_trip - min(self._measured_round_trip, _SERVO_DELAY)
        return now - self.quality.age + max(_WORST_ROUND_TRIP, known)
