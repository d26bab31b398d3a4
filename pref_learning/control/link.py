"""The link to the robot's controllers, and when on their clock a trajectory will reach them.

`LocalLink` leads to a driver of ours. `NetworkLink` leads to a robot's own controllers, and
estimates the delay, the loss and the difference of the clocks from the joint states' stamps and a
measured round trip, much as NTP does.
"""

import math
from dataclasses import dataclass, replace
from statistics import median
from typing import Protocol

import numpy as np

from pref_learning.control.joint_state_monitor import JointReading, JointStateMonitor, skew_problem
from pref_learning.registry import Pace
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import check_trajectory
from pref_learning.robot.trajectory import Trajectory

_WORST_ROUND_TRIP = 0.3
"""Seconds. A stop allows for this much, whatever was measured."""
_LONGEST_ROUND_TRIP = 0.55
"""Seconds. Any longer, and too little of a window is left when it arrives."""
_LARGEST_SKEW = 0.5
"""Seconds by which the robot's clock may differ from ours."""
_SERVO_DELAY = 0.1
"""Seconds. At most this much of a measured round trip is put down to the servos."""
_PROMPT_ROUND_TRIP = 0.08
"""Seconds. A link that is quicker than this needs no margin for a brake."""
_HARMLESS_DELAY = 0.05
"""Seconds by which a joint state may be overdue before the link is taken to have slowed."""
_GREATEST_LOSS = 0.5
"""The share of joint states that may be lost before the robot is held."""
_LOSS_PER_COPY, _MOST_COPIES = 0.06, 4
"""Each window is sent once more for each such share of lost joint states, up to a limit."""
_STEADY_JITTER = 0.02
"""Seconds. With more jitter, readings are also dropped for having been overtaken."""
_RECENT = 0.8
"""Seconds of readings from which the delay and the jitter are estimated."""
_JITTER_QUANTILE = 0.85
"""The jitter covers this share of readings, so that a few stragglers do not count."""
_FEWEST_GAPS = 60
"""Fewer gaps between stamps than this cannot show a rate of loss."""
_MISSED_PERIODS = 1.5
"""A gap of more periods than this means that a reading was lost."""
_PERIOD_QUANTILE = 0.15
"""Even under heavy loss, this share of the gaps is a single period."""
_PERIOD_TOLERANCE, _EVEN_SHARE = 0.15, 0.9
"""Stamps are even if that share of their gaps lies this near to a whole number of periods."""


@dataclass(frozen=True)
class LinkQuality:
    """What the joint states' stamps show of the way back from the robot."""

    age: float
    """The least seconds from stamp to arrival: the delay, less the lead of the robot's clock."""
    jitter: float
    """How many seconds more than that readings have lately taken."""
    loss: float
    """The share of readings that never came. 0 if their stamps are too few or uneven to tell."""
    likely_loss: float
    """A guess at that from any stamps: enough for a precaution, though not for a refusal."""

    @classmethod
    def of(cls, joint_states: JointStateMonitor) -> "LinkQuality":
        stamps, ages = np.array([(each.stamp, each.age) for each in joint_states.readings]).T
        ages = ages[stamps >= stamps[-1] - _RECENT]
        jitter = np.quantile(ages, _JITTER_QUANTILE) - ages.min()
        gaps = list(joint_states.gaps)
        guess = np.mean(np.array(gaps) > _MISSED_PERIODS * np.median(gaps)) if gaps else 0.0
        return cls(float(ages.min()), float(jitter), _loss(gaps), float(guess))


def _loss(gaps: list[float]) -> float:
    """The share of gaps that hide a lost reading, or 0 if the stamps have no steady period.

    A long gap counts once, so that one stall does not pass for steady loss.
    """
    if len(gaps) < _FEWEST_GAPS:
        return 0.0
    periods = np.array(gaps) / np.quantile(gaps, _PERIOD_QUANTILE)
    is_whole = np.abs(periods - periods.round()) < _PERIOD_TOLERANCE * periods.clip(1, 2)
    return float(np.mean(periods > _MISSED_PERIODS)) if is_whole.mean() > _EVEN_SHARE else 0.0


class TrajectorySender(Protocol):
    def __call__(
        self, trajectory: Trajectory, start: float, copies: int, by: float, controller: str
    ) -> bool:
        """Publish a trajectory.

        Args:
            trajectory: It has all of the robot's joints. Each controller is sent its own.
            start: When it begins on the robot's clock, in seconds. 0 means on arrival.
            copies: How many times to publish it.
            by: The time on our clock after which no more copies may leave.
            controller: The only controller to send it to. If this is empty, all get it.

        Returns:
            False if it was too late to send anything.
        """


class LocalLink:
    """The link to a driver of ours, which keeps our clock and loses nothing.

    Times are in seconds, and `now` is always on our clock.
    """

    is_lossy = False

    def __init__(
        self, robot: Robot, joint_states: JointStateMonitor, sender: TrajectorySender, pace: Pace
    ) -> None:
        self.robot, self.joint_states, self.pace = robot, joint_states, pace
        self._sender = sender
        # A late brake sets the command back by the braking distance. So where one can be late, a
        # robot that was slowed down brakes as hard as it would at full speed.
        share = robot.speed if self.is_lossy else 1.0
        self.braking_limits = replace(robot, max_acceleration=robot.max_acceleration / share)

    def send(
        self,
        trajectory: Trajectory,
        start: float,
        copies: int = 1,
        by: float = math.inf,
        controller: str = "",
        *,
        is_brake: bool = False,
    ) -> bool:
        """Check a trajectory, and give it to the sender. Every one leaves through here."""
        check_trajectory(trajectory, self.braking_limits if is_brake else self.robot)
        return self._sender(trajectory, start, copies if self.is_lossy else 1, by, controller)

    @property
    def problem(self) -> str:
        """Why the robot cannot be moved safely over this link, or nothing."""
        return self.joint_states.problem

    @property
    def is_prompt(self) -> bool:
        """Whether a trajectory that arrives at all does so at once."""
        return True

    @property
    def is_nearly_prompt(self) -> bool:
        """Whether the measured round trip is so near the limit that it is worth measuring again."""
        return False

    def sudden_delay(self, now: float) -> float:
        """How much slower the link may have become, too lately for `arrival` to know."""
        return 0.0

    @property
    def copies(self) -> int:
        """How many times to send each window."""
        return 1

    @property
    def is_losing(self) -> bool:
        """Whether so many joint states are being lost that windows must be too."""
        return self.copies > 1

    def robot_time(self, time: float) -> float:
        """What the robot's clock reads when ours reads this."""
        return time

    def latest_known_time(self, now: float) -> float:
        """The latest time that has certainly come on the robot's clock."""
        return now

    def arrival(self, now: float) -> float:
        """When, on the robot's clock, a trajectory that is sent now should take effect."""
        return now + self.pace.delay

    def worst_arrival(self, now: float) -> float:
        """When it would take effect if the link had turned bad without our knowing."""
        return now + _WORST_ROUND_TRIP


class NetworkLink(LocalLink):
    """The link to a robot's own controllers, which delays and loses messages.

    Stamps cannot tell a delay from a difference of clocks, and say nothing of the way out. So
    `NudgeTest` measures the round trip, and the readings' ages show how it has changed since.
    """

    is_lossy = True
    _measured_round_trip = 0.0
    _age_when_measured = math.inf
    _cached_quality: tuple[JointReading, LinkQuality] | None = None

    def note_response(self, sent: float, stamp: float) -> None:
        """The robot answered, at `stamp` on its clock, a command that left at `sent` on ours."""
        self._age_when_measured = self.quality.age
        self._measured_round_trip = max(stamp - sent + self._age_when_measured, 0.0)

    @property
    def quality(self) -> LinkQuality:
        """The present estimate. There must have been a reading."""
        newest = self.joint_states.readings[-1]
        if not self._cached_quality or self._cached_quality[0] is not newest:
            self._cached_quality = newest, LinkQuality.of(self.joint_states)
        return self._cached_quality[1]

    @property
    def round_trip(self) -> float:
        """Delay that has come since the measurement is taken to be the same both ways."""
        return self._measured_round_trip + 2 * max(self.quality.age - self._age_when_measured, 0.0)

    @property
    def problem(self) -> str:
        if problem := self.joint_states.problem:
            return problem
        if self.quality.loss > _GREATEST_LOSS and self.quality.jitter < _STEADY_JITTER:
            return f"the link loses too many messages: {self.quality.loss:.0%} of the joint states"
        if (seconds := self.round_trip) > _LONGEST_ROUND_TRIP:
            return f"the link's delay is too long: the robot takes {seconds:.1f} s to answer"
        if self._age_when_measured < math.inf and self.quality.age - seconds > _LARGEST_SKEW:
            return skew_problem(self.quality.age)
        return ""

    @property
    def is_prompt(self) -> bool:
        return self.round_trip + self.quality.jitter < _PROMPT_ROUND_TRIP

    @property
    def is_nearly_prompt(self) -> bool:
        return _PROMPT_ROUND_TRIP / 2 < self.round_trip < 2 * _PROMPT_ROUND_TRIP

    def sudden_delay(self, now: float) -> float:
        # A delay shows first as a silence, and then in the age of the newest reading.
        newest, gaps = self.joint_states.readings[-1], self.joint_states.gaps
        silence = now - newest.stamp - newest.age
        if gaps and silence > median(gaps) + _HARMLESS_DELAY:
            return _WORST_ROUND_TRIP / 2
        excess = newest.age - self.quality.age - self.quality.jitter
        return excess if excess > _STEADY_JITTER else 0.0

    @property
    def copies(self) -> int:
        # A window fills several packets, so it is lost far more often than a joint state is.
        return min(1 + int(self.quality.likely_loss / _LOSS_PER_COPY), _MOST_COPIES)

    def robot_time(self, time: float) -> float:
        return time - self.quality.age + min(self.round_trip, _WORST_ROUND_TRIP) / 2

    def latest_known_time(self, now: float) -> float:
        return self.joint_states.seen_until

    def arrival(self, now: float) -> float:
        expected = now - self.quality.age + self.round_trip + self.quality.jitter
        return min(expected, self.worst_arrival(now))

    def worst_arrival(self, now: float) -> float:
        on_the_network = self.round_trip - min(self._measured_round_trip, _SERVO_DELAY)
        return now - self.quality.age + max(_WORST_ROUND_TRIP, on_the_network)
