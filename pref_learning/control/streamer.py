"""Streams a trajectory as overlapping windows, so that no loss or delay makes the robot jump.

This is a receding horizon: each window follows the trajectory for a second or so, and then slows to
rest. A controller joins a new window at once, with no blending. So every window is cut from the
same curve on the same grid of times, and starts in the robot's past. It may be sent only if it will
arrive before the window that the robot already has begins to slow.
"""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from pref_learning.control.link import LocalLink
from pref_learning.control.tracking_monitor import controller_columns
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.windows import FOLLOWED, longest_followed, window

FELL_BEHIND = "the executor fell behind, and the robot stops by itself"

_LEAD_IN = 0.25
"""Seconds before the start during which a lossy link is sent the first window over and over."""
_LATE_START = 0.05
"""Seconds by which a first window may be late. The robot has then barely been meant to move."""
_CAREFUL_COPIES = 2
"""The fewest copies of the first window, and of one that follows a gap."""
_DUE, _OVERDUE = 0.9, 2.5
"""Multiples of the time between windows. One is due a little early, since ticks are uneven."""
_LOSS_ALLOWANCE = 0.3
"""Seconds. Over a lossy link, all the windows of this long may have been lost."""
_REACH = 1.5
"""Multiples of the time between windows. Above 1, so that the robot's reserve can grow again."""
_SAME_STAMP = 0.005
"""Seconds within which a controller's account of a window's stamp matches ours."""
_REMEMBERED_WINDOWS = 100
"""Several seconds' worth, which is longer than any window lasts."""
_TIMING_NOISE = 0.02
"""Seconds by which a window may seem late although the link is as it was measured."""
_SET_OFF, _ON_PLAN = 0.05, 0.1
"""Radians. A controller that has moved by the first, within the second of the plan, is playing."""
_SERVO_LAGS = np.linspace(0.0, 0.3, 7)
"""Seconds by which it may then trail the plan."""


@dataclass(frozen=True)
class _SentWindow:
    stamp: float
    """When it starts, on the robot's clock."""
    followed_until: float
    """When it leaves the trajectory to slow down, on the robot's clock."""
    sent_at: float
    """When it left, on our clock."""


@dataclass(frozen=True)
class _Acknowledgement:
    """What a controller's reports show."""

    time: float
    """Of the latest report, on the robot's clock."""
    running: _SentWindow | None
    transit: float
    """The running window arrived at most this many seconds after it left, by the two clocks."""
    is_overdue: bool
    """Whether the next window is taking longer than that, and longer than the link should."""


class Streamer:
    """Sends one trajectory. Times are seconds on the robot's clock, except `now`, which is ours."""

    def __init__(self, trajectory: Trajectory, start: float, link: LocalLink) -> None:
        self.trajectory, self.start, self.link = trajectory, start, link
        self.ends = -math.inf
        """When every window sent so far is over."""
        self._followed = longest_followed(link.robot) if link.is_lossy else FOLLOWED
        self._first_sent = self._last_sent = -math.inf
        self._is_start_confirmed = not link.is_lossy
        self._lead_in = 0.0
        self._first_pose = link.joint_states.positions.copy()
        self._in_doubt: set[str] = set()
        """The controllers that may never have had a window."""
        self._assumed_horizon = -math.inf
        self._sent: deque[_SentWindow] = deque(maxlen=_REMEMBERED_WINDOWS)
        self._acknowledgements: dict[str, _Acknowledgement] = {}

    @property
    def has_begun(self) -> bool:
        return self.ends > -math.inf

    def reported_arrival(self, now: float) -> float:
        """By when the controllers' reports show that a window sent now will have arrived.

        The quickest controller counts, since loss holds up one and delay holds up all. The answer
        is infinite while each is waiting for a window that is overdue, since that may take any
        time, unless the link is seen to lose messages. Without reports it is minus infinity.
        """
        transits = (
            math.inf if each.is_overdue and not self.link.is_losing else each.transit
            for each in self._acknowledgements.values()
        )
        return now + min(transits, default=-math.inf)

    def horizon(self, controller: str) -> float:
        """Until when this controller surely follows the trajectory. Nothing may reach it later."""
        if controller in self._in_doubt:
            return self.start
        reported = self._acknowledgements.get(controller)
        # Until the start is confirmed, the first window may be on its way still.
        if not (reported and (self._is_start_confirmed or reported.is_overdue)):
            return self._assumed_horizon
        # With none of our windows it stands still, which is right only until the start.
        until = reported.running.followed_until if reported.running else self.start
        return min(self._assumed_horizon, until)

    def runs_on_past(self, controller: str, time: float) -> bool:
        """Whether a report from after this time shows the controller following the trajectory."""
        reported = self._acknowledgements.get(controller)
        if not (reported and reported.running):
            return False
        return time < reported.time < reported.running.followed_until

    def note_sent(self, stamp: float, followed_until: float, now: float) -> None:
        """Remember a window or a brake, so that a controller's report of it can be recognised."""
        self._sent.append(_SentWindow(stamp, followed_until, now))

    def note_running(self, controller: str, window_stamp: float, time: float) -> None:
        """Take a controller's report of its running trajectory as an acknowledgement.

        Args:
            controller: The controller's name.
            window_stamp: The stamp of the trajectory that it was running.
            time: When it was running that.
        """
        running, transit = self._stamped(window_stamp), -math.inf
        if running:
            before = self._acknowledgements.get(controller)
            is_known = before and before.running is running
            transit = before.transit if before and is_known else time - running.sent_at
        awaited = self._sent.index(running) + 1 if running else 0
        is_overdue = False
        if awaited < len(self._sent):
            sent_at = self._sent[awaited].sent_at
            is_overdue = time > max(sent_at + transit, self.link.arrival(sent_at) + _TIMING_NOISE)
        self._acknowledgements[controller] = _Acknowledgement(time, running, transit, is_overdue)

    def tick(self, now: float) -> str:
        """Send a window if one is due. Returns why the trajectory cannot go on, if it cannot."""
        if not self.has_begun:
            self._send_first(now)
            return ""
        if not self._is_start_confirmed:
            return self._confirm_start(now)
        return self._send_next(now)

    def note_link_failure(self) -> None:
        """If the link failed at the start, the robot may have got nothing, and may get no more."""
        if not self._is_start_confirmed and self.has_begun:
            self._in_doubt = set(self.link.robot.controllers)
            self._assumed_horizon = self._sent[0].followed_until

    def clear_doubts(self) -> list[str]:
        """Find the controllers whose movement has now shown that they did get a window."""
        if not self._in_doubt:
            return []
        joint_states = self.link.joint_states
        measured, scales = joint_states.positions, joint_states.scales
        planned = self.trajectory.state_at(joint_states.seen_until - self.start - _SERVO_LAGS)[0]
        off_plan = np.maximum(planned.min(axis=0) - measured, measured - planned.max(axis=0))
        has_moved = np.abs(measured - self._first_pose) > _SET_OFF * scales
        is_on_plan = off_plan < _ON_PLAN * scales
        playing = [
            name
            for name, own in controller_columns(self.link.robot).items()
            if name in self._in_doubt and has_moved[own].any() and is_on_plan[own].all()
        ]
        self._in_doubt -= set(playing)
        return playing

    def cut(self, now: float, until: float, step: float, limits: Robot) -> tuple[Trajectory, float]:
        """Cut a window that begins in the robot's past.

        Args:
            now: Our time.
            until: When the window leaves the trajectory to slow down.
            step: Seconds between its points.
            limits: How hard it slows.

        Returns:
            The window, and when it starts.
        """
        offset = math.floor((self.link.latest_known_time(now) - self.start) / step) * step
        if not self.link.is_lossy:
            offset = max(offset, 0.0)
        # A controller's report names a window only by its stamp, so no two may share one.
        while self.link.is_lossy and self._stamped(self.start + offset):
            offset -= step
        followed = round((until - self.start - offset) / step) * step
        stretch = window(self.trajectory, offset, limits, step, followed)
        return stretch, self.start + offset

    def _stamped(self, stamp: float) -> _SentWindow | None:
        return next((each for each in self._sent if abs(each.stamp - stamp) < _SAME_STAMP), None)

    def _send_first(self, now: float) -> None:
        link, arrival = self.link, self.link.arrival(now)
        # Joining a trajectory part of the way through would be a jump, so run late instead.
        self.start = max(self.start, arrival + (_LEAD_IN if link.is_lossy else 0.0))
        self._first_sent, self._lead_in = link.latest_known_time(now), self.start - arrival
        self._send(now, max(_CAREFUL_COPIES, link.copies), self.start + _LATE_START)

    def _confirm_start(self, now: float) -> str:
        """Repeat the first window until the start. Then wait to see that the link has lasted."""
        link = self.link
        if link.arrival(now) < self.start:
            self._send(now, link.copies, self.start)
        elif link.latest_known_time(now) >= self.start:
            stamps = np.array([each.stamp for each in link.joint_states.readings])
            gaps = np.diff(stamps[(stamps >= self._first_sent)])
            if gaps.max(initial=0.0) > max(self._lead_in, _LEAD_IN):
                self.note_link_failure()
                return "the link to the robot dropped as it was about to move"
            self._is_start_confirmed = True
            return self._send_next(now)
        return ""

    def _send_next(self, now: float) -> str:
        link, arrival = self.link, self.link.arrival(now)
        neediest = min(link.robot.controllers, key=self.horizon)
        horizon = self.horizon(neediest)
        if horizon > self.start + self.trajectory.duration:
            return ""
        periods = (link.latest_known_time(now) - self._last_sent) / link.pace.window
        if periods < _DUE and arrival <= horizon:
            return ""
        copies = max(link.copies, _CAREFUL_COPIES if periods > _OVERDUE else 1)
        if self._send(now, copies, horizon):
            return ""
        if arrival <= self._assumed_horizon and horizon < self._assumed_horizon:
            return f"{neediest} is not getting our commands, and stops by itself"
        return FELL_BEHIND

    def _furthest_reach(self, now: float) -> float:
        """How far a window may follow the trajectory, given what has been acknowledged.

        A window that the network holds back until the robot has stopped makes it jump by whatever
        that window adds. So it adds only what a round trip needs, unless many are being lost.
        """
        if self.link.is_losing:
            return math.inf
        acknowledged = [each.running for each in self._acknowledgements.values() if each.running]
        least = min((each.followed_until for each in acknowledged), default=math.inf)
        round_trip = self.link.arrival(now) - self.link.latest_known_time(now)
        return least + round_trip + _REACH * self.link.pace.window

    def _send(self, now: float, copies: int, deadline: float) -> bool:
        """Send the next window, unless it would arrive after the deadline."""
        link = self.link
        known = link.latest_known_time(now)
        until = (known if link.is_lossy else max(known, self.start)) + self._followed
        until = min(until, self._furthest_reach(now))
        stretch, stamp = self.cut(now, until, link.pace.point, link.robot)
        # A stall may come even while the window is being made, so the sender checks the time.
        if not link.send(stretch, stamp, copies, by=now + deadline - link.arrival(now)):
            return False
        followed_until = until - link.pace.point  # The cut rounds to the nearest point.
        self.note_sent(stamp, followed_until, now)
        allowance = _LOSS_ALLOWANCE if link.is_lossy and self._is_start_confirmed else 0.0
        self._assumed_horizon = max(self._assumed_horizon, followed_until - allowance)
        self.ends, self._last_sent = max(self.ends, stamp + stretch.duration), known
        return True
