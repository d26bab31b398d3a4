"""Bringing the robot to rest part of the way through a trajectory, and seeing that it is.

A brake is a short window: it follows the trajectory until it has had time to arrive, and then
slows as hard as the limits allow. In case it is lost or late, a spare that brakes later is sent
first. A controller rejects a trajectory that ends in its past, and so keeps the spare.
"""

import math
from contextlib import suppress

from pref_learning.common.arrays import Floats
from pref_learning.control.streamer import Streamer
from pref_learning.robot.safety import UnsafeTrajectoryError
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.windows import hold

_COPIES, _SPARE_COPIES = 4, 3
_STEP = 0.02
"""Seconds between a brake's points, at most. With fewer, it would begin and end later."""
_MARGIN = 0.05
"""Seconds in which a bad link gets a second chance."""
_SPARE_AFTER = 0.15
_LATE = 0.035
"""Seconds by which a brake may be late. Joining it is then a step within the speed limit."""
_SERVO_LAG = 0.15
_HOLD = 0.7
"""Seconds that a hold lasts, so that it is not over when it arrives."""
_MOST_TICKS = 60
"""To wait for a robot that cannot be seen, or will not keep still."""


class Stop:
    """With `give_way`, the robot is then told to stay where it really is, and not to push on.

    `notice` says what went wrong with the braking itself, if anything.
    """

    def __init__(self, streamer: Streamer, now: float, *, give_way: bool = False) -> None:
        self.notice = ""
        self._streamer, self._link = streamer, streamer.link
        self._gives_way = give_way
        self._ticks = 0
        self._brake: tuple[Trajectory, float] | None = None
        self._brakes_at = -math.inf
        self._rests: list[float] = []
        self._pose: Floats | None = None
        self._is_due = streamer.has_begun
        self._brake_if_due(now)

    def tick(self, now: float) -> None:
        self._ticks += 1
        if self._is_due:
            self._brake_if_due(now)
        elif self._brake and self._link.is_lossy:
            self._send(self._brake, self._brakes_at, _COPIES, now)
        if self._gives_way and not self.is_still:
            self._give_way(now)

    @property
    def is_still(self) -> bool:
        """Whether the robot has been seen to be still, with nothing left that could move it."""
        joint_states = self._link.joint_states
        is_quiet = joint_states.seen >= self._quiet or self._ticks > _MOST_TICKS
        has_let_go = self._pose is not None or not self._gives_way
        return is_quiet and has_let_go and joint_states.is_still

    def is_overdue(self, now: float) -> bool:
        """Whether it is no use waiting to see that."""
        is_unseen = bool(self._link.joint_states.problem)
        return self._ticks > _MOST_TICKS or (is_unseen and self._link.robot_time(now) > self._quiet)

    @property
    def _quiet(self) -> float:
        """When nothing that was sent can move the robot any more."""
        if self._rests and not self._link.is_lossy:
            return max(self._rests)
        # A controller that lost every brake may be still only between two gestures.
        return max([self._streamer.ends, *self._rests])

    def _brake_if_due(self, now: float) -> None:
        """If a stall keeps the brake from going in time, the next tick cuts a new one."""
        link, streamer = self._link, self._streamer
        arrival = min(link.arrival(now) + link.sudden_delay(now), link.worst_arrival(now))
        soon = arrival + (0.0 if link.is_prompt else _MARGIN)
        late = max(link.worst_arrival(now) + _MARGIN, soon + _SPARE_AFTER)
        # Beyond this the robot may be slowing already, and a brake would speed it up.
        latest = self._brakes_at if self._brake else streamer.horizon
        self._is_due &= soon <= latest
        if not self._is_due:
            return
        try:
            for time, copies in ((late, _SPARE_COPIES), (soon, _COPIES)):
                if time <= latest:
                    brake = streamer.cut(now, time, min(link.pace.point, _STEP))
                    if self._send(brake, time, copies, now):
                        self._brake, self._brakes_at, self._is_due = brake, time, time > soon
                        self._rests.append(brake[1] + brake[0].duration)
        except UnsafeTrajectoryError as error:
            self._is_due = False
            self.notice = f"braking failed its check ({error}), so the robot stops within 2 s"

    def _send(self, brake: tuple[Trajectory, float], time: float, copies: int, now: float) -> bool:
        left = time + _LATE - self._link.arrival(now)
        return left >= 0 and self._link.send(*brake, copies, by=now + left)

    def _give_way(self, now: float) -> None:
        """Not before it has slowed: a pose that was measured in flight is already behind it."""
        link, joint_states = self._link, self._link.joint_states
        if self._pose is None:
            rests = self._rests or [self._streamer.ends]
            due = min(rests) if joint_states.is_still else max(rests) + _SERVO_LAG
            if joint_states.seen < due and self._ticks <= _MOST_TICKS:
                return
            self._pose = joint_states.positions.copy()
            held = link.robot.held
            self._pose[held] = self._streamer.trajectory.positions[0, held]
        elif not link.is_lossy or joint_states.problem or self._ticks > _MOST_TICKS:
            return
        with suppress(UnsafeTrajectoryError):
            link.send(hold(self._pose, link.robot, _HOLD), link.passed(now))
