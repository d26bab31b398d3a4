"""Times the link, and proves each controller active, with a movement too small to notice.

A controller's topic gives no answer, and the only echo that every robot has is its joint states. So
the joints are sent a small pulse, and the round trip is the dead time of their response.
"""

import math

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.control.link import NetworkLink
from pref_learning.control.tracking_monitor import controller_columns
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

_SIZES = (0.01, -0.02, 0.04, -0.04)
"""Radians, tried in turn for servos that ignore the least. The sign tells one from the last."""
_HELD_FOR = 0.2
"""Seconds for which a nudge is held, so that slow servos get there."""
_PATIENCE = 0.7
"""Seconds to wait for each, beyond its own length."""
_ANSWERED, _BEGUN = 0.3, 0.05
"""Shares of the nudge. A joint has answered at the first, and is timed from passing the second."""
_NOISE_MARGIN = 1.5
"""An answer must also be this many times the range of the encoder's noise."""
_LONGEST_RISE = 0.1
"""Seconds between those two shares, at most. Earlier movement was no answer."""
_MEDIAN_OF = 3
"""A joint's place is the median of this many readings, which one glitch cannot shift."""
_TO_BE_SEEN = 0.02
"""Seconds that even a perfect robot takes to move by that much and say so."""
_COPIES = 4
"""How often a nudge is sent at once, since the link's loss is not yet known."""
_LATELY = 0.2
"""Seconds in which noise is measured. A test ends with as many, in case another follows."""


class NudgeTest:
    """Nudges the robot as soon as it is made. Call `tick` every `TICK`, until `is_over`.

    The robot must be still, with `pose` as its command. It is left with the same command.
    """

    def __init__(self, link: NetworkLink, pose: Floats, now: float) -> None:
        self.is_over = False
        self.problem = ""
        self._link, self._pose = link, pose
        movable = ~link.robot.held & (link.robot.upper > link.robot.lower)
        columns = controller_columns(link.robot)
        self._silent = {name: own for name, own in columns.items() if movable[own].any()}
        self._sizes = list(_SIZES)
        self._is_timed = False
        latest = [each.positions for each in link.joint_states.readings][-_MEDIAN_OF:]
        self._first_place = np.median(latest, axis=0)
        self._nudge(now)

    def tick(self, now: float) -> None:
        link = self._link
        readings = [each for each in link.joint_states.readings if each.stamp > self._seen]
        if readings:
            moved = np.array([each.positions for each in readings]) - self._before
            self._note_answers([each.stamp for each in readings], moved * np.sign(self._offsets))
        if not self._silent:
            self.is_over = link.latest_known_time(now) > self._answered + self._duration + _LATELY
        elif now - self._sent > self._duration + _PATIENCE:
            if self._sizes:
                self._nudge(now)
            else:
                self.is_over = True
                self.problem = (
                    f"no response from {', '.join(self._silent)}: the controller is inactive, its "
                    "motors are off, or the network loses or delays its messages"
                )

    def abandon(self) -> None:
        """Send no more. The last nudge is still awaited, so that it cannot pass for a later one."""
        self._sizes = []

    def _nudge(self, now: float) -> None:
        """Send the next size of nudge to the controllers that have not answered."""
        robot, joint_states = self._link.robot, self._link.joint_states
        offsets = np.zeros(len(robot.joints))
        offsets[[column for own in self._silent.values() for column in own]] = self._sizes.pop(0)
        offsets *= joint_states.scales * ~robot.held
        has_room = (robot.lower <= self._pose + offsets) & (self._pose + offsets <= robot.upper)
        self._offsets = offsets * has_room
        self._seen = self._answered = joint_states.seen_until
        lately = [
            each.positions for each in joint_states.readings if each.stamp > self._seen - _LATELY
        ]
        # So few readings can make one encoder look quieter than it is.
        spread = np.ptp(lately, axis=0) / joint_states.scales
        self._noise = np.maximum(spread, np.median(spread)) * joint_states.scales
        # A slow nudge may be under way, and its return must not pass for an answer to this one.
        places = [np.median(lately[-_MEDIAN_OF:], axis=0), self._first_place]
        self._before = np.where(offsets > 0, np.max(places, axis=0), np.min(places, axis=0))
        trajectory = _there_and_back(self._pose, self._offsets, robot)
        self._sent, self._duration = now, trajectory.duration
        self._link.send(trajectory, 0.0, _COPIES)

    def _note_answers(self, stamps: list[float], moved: Floats) -> None:
        """Strike off the controllers that have moved, and time the link by the first of them.

        Args:
            stamps: The time of each reading since the nudge, in seconds on the robot's clock.
            moved: A row for each reading: how far each joint has gone in its nudge's direction.
        """
        sizes = np.abs(self._offsets)
        is_far = moved > np.maximum(_ANSWERED * sizes, _NOISE_MARGIN * self._noise)
        answered = is_far[:-1] & is_far[1:]  # Two readings in a row, since one may be a glitch.
        begun = moved > np.maximum(_BEGUN * sizes, self._noise)
        self._silent = {n: own for n, own in self._silent.items() if not answered[:, own].any()}
        if answered.any():
            row, joint = np.argwhere(answered)[0]
            earliest = stamps[row] - _LONGEST_RISE
            while row and begun[row - 1, joint] and stamps[row - 1] > earliest:
                row -= 1
            self._answered = stamps[row]
            if not self._is_timed:
                self._link.note_response(self._sent, stamps[row] - _TO_BE_SEEN)
            self._is_timed = True


def _there_and_back(pose: Floats, offsets: Floats, robot: Robot) -> Trajectory:
    """A pulse from `pose` out by `offsets` and back, with ramps that are each half a cosine.

    Each joint's ramp is as quick as its limits allow.
    """
    half = np.abs(offsets) / 2
    ramps = math.pi * np.maximum(np.sqrt(half / robot.max_acceleration), half / robot.max_speed)
    ramps = np.maximum(ramps, STEP)
    back = ramps.max() + _HELD_FOR
    # Two samples of rest at each end make the velocity there exactly zero.
    times = STEP * np.arange(-2, math.ceil((back + ramps.max()) / STEP) + 3)[:, None]
    out, home = (np.cos(math.pi * np.clip(t / ramps, 0, 1)) for t in (times, times - back))
    return Trajectory.along(robot.joints, pose + offsets * (home - out) / 2, STEP)
