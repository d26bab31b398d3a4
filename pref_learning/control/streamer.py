"""Sending one trajectory as overlapping windows, so that no loss or delay makes the robot jump.

A controller joins a new trajectory at once, wherever it is. So every window is cut from the same
curve on the same grid, and starts in the robot's past. It may be sent only while it will arrive
before the one that the robot has starts to slow.
"""

import math

import numpy as np

from pref_learning.control.link import LocalLink
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.windows import FOLLOWED, longest_followed, window

FELL_BEHIND = "the executor fell behind, and the robot stops by itself"

_NOTICE = 0.25
"""Seconds before the start in which a lossy link is sent the first window over and over."""
_LATE_START = 0.05
"""Seconds by which a first window may be late. The robot has then barely been meant to move."""
_COPIES = 2
_LOSSES = 0.3
"""Seconds' worth of single windows that may all have been lost."""


class Streamer:
    """Times are on the robot's clock, except `now`."""

    def __init__(self, trajectory: Trajectory, start: float, link: LocalLink) -> None:
        self.trajectory, self.start, self.link = trajectory, start, link
        self.horizon = -math.inf
        """Up to when the robot surely follows the trajectory. Nothing may arrive after that."""
        self.ends = -math.inf
        """When every window sent so far is over."""
        self._followed = longest_followed(link.robot) if link.is_lossy else FOLLOWED
        self._first_sent = self._last_sent = -math.inf
        self._is_confirmed = not link.is_lossy
        self._offered = 0.0

    @property
    def has_begun(self) -> bool:
        return self.ends > -math.inf

    def tick(self, now: float) -> str:
        """Send a window if one is due. Returns why the trajectory cannot go on, if it cannot."""
        link = self.link
        passed, arrival = link.passed(now), link.arrival(now)
        if not self.has_begun:
            # Joining a trajectory part of the way through would be a jump, so run late instead.
            self.start = max(self.start, arrival + _NOTICE * link.is_lossy)
            self._first_sent, self._offered = passed, self.start - arrival
            self._send(now, max(_COPIES, link.copies), self.start + _LATE_START)
        elif not self._is_confirmed:
            return self._offer_again(now)
        elif self.horizon <= self.start + self.trajectory.duration:
            since = passed - self._last_sent
            if since >= 0.9 * link.pace.window or arrival > self.horizon:
                copies = max(link.copies, _COPIES if since > 2.5 * link.pace.window else 1)
                return "" if self._send(now, copies, self.horizon) else FELL_BEHIND
        return ""

    def doubt(self) -> None:
        """The link has failed. If that was at the start, the robot may have been sent nothing."""
        if not self._is_confirmed:
            self.horizon = self.start

    def cut(self, now: float, until: float, step: float) -> tuple[Trajectory, float]:
        """The window that follows the trajectory up to a time, and when it starts."""
        offset = math.floor((self.link.passed(now) - self.start) / step) * step
        if not self.link.is_lossy:
            offset = max(offset, 0.0)
        followed = round((until - self.start - offset) / step) * step
        stretch = window(self.trajectory, offset, self.link.robot, step, followed)
        return stretch, self.start + offset

    def _offer_again(self, now: float) -> str:
        """Until the start, again and again. Then nothing, until the link is seen to have lasted."""
        link = self.link
        if link.arrival(now) < self.start:
            self._send(now, link.copies, self.start)
        elif link.passed(now) >= self.start:
            stamps = np.array([each.stamp for each in link.joint_states.readings])
            gaps = np.diff(stamps[(stamps >= self._first_sent)])
            if gaps.max(initial=0.0) > max(self._offered, _NOTICE):
                self.doubt()
                return "the link to the robot dropped as it was about to move"
            self._is_confirmed = True
            return self.tick(now)
        return ""

    def _send(self, now: float, copies: int, deadline: float) -> bool:
        link = self.link
        passed = link.passed(now)
        until = (passed if link.is_lossy else max(passed, self.start)) + self._followed
        stretch, at = self.cut(now, until, link.pace.point)
        # A stall may come even while the window is being made.
        if not link.send(stretch, at, copies, by=now + deadline - link.arrival(now)):
            return False
        doubtful = _LOSSES if link.is_lossy and self._is_confirmed else 0.0
        self.horizon = max(self.horizon, until - link.pace.point - doubtful)
        self.ends, self._last_sent = max(self.ends, at + stretch.duration), passed
        return True
