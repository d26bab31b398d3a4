"""Brings the robot to rest part of the way through a trajectory, and sees that it is still.

A brake is a short window: it follows the trajectory until it has had time to arrive, and then slows
as hard as the limits allow. In case it is lost or late, a spare that brakes later is sent first. A
controller rejects a trajectory that ends in its past, and so keeps the spare.

A brake that arrives while it is already slowing would set the command back. So it is timed by the
delay that the controllers have acknowledged. While that is unknown only spares are sent, as late
as they can be, and the first of them to be acknowledged shows the delay.

Each controller's brakes are sent and accounted for separately. If this process stalls in the middle
of sending, those that were left out get a new brake, and the others keep theirs.
"""

import math
from contextlib import suppress
from dataclasses import dataclass

from pref_learning.common.arrays import Floats
from pref_learning.control.streamer import Streamer
from pref_learning.robot.safety import UnsafeTrajectoryError
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.windows import hold

_COPIES, _SPARE_COPIES = 4, 3
"""How often a brake and a spare are sent at once over a lossy link."""
_STEP, _LOSING_STEP = 0.01, 0.02
"""Seconds between a brake's points. With fewer it ends later, and so can be joined later. But it
also fills fewer packets, which matters more where they are being lost."""
_MARGIN = 0.05
"""Seconds in which a bad link gets a second chance."""
_SPARE_AFTER = 0.15
"""Seconds from the brake to the spare, at least."""
_LATE = 0.035
"""Seconds by which a brake may be late. Joining it is then a step within the speed limit."""
_HARDLY_LATE = 0.01
"""Seconds by which it may be late if the delay is as long as the controllers' reports allow."""
_SERVO_LAG = 0.15
"""Seconds for the servos to come to rest after their commands have."""
_HOLD = 0.7
"""Seconds that a hold lasts, so that it is not over when it arrives."""
_MOST_TICKS = 60
"""How long to wait for a robot that cannot be seen, or will not keep still."""


@dataclass(frozen=True)
class _Brake:
    """A window that starts at `stamp` and begins to slow at `slows_at`, on the robot's clock."""

    window: Trajectory
    stamp: float
    slows_at: float


class Stop:
    """Brakes as soon as it is made. Call `tick` every `TICK`, until `is_still`.

    With `give_way`, the robot is then told to stay where it really is, and not to push on.
    """

    def __init__(self, streamer: Streamer, now: float, *, give_way: bool = False) -> None:
        self.notice = ""
        """What went wrong with the braking itself, if anything."""
        self._streamer, self._link = streamer, streamer.link
        self._gives_way = give_way
        self._ticks = 0
        self._unbraked = list(self._link.robot.controllers) if streamer.has_begun else []
        self._brakes: dict[str, _Brake] = {}
        """The last brake or spare that each controller was sent."""
        self._rest_times: list[float] = []
        self._held_pose: Floats | None = None
        self._brake(now)

    def tick(self, now: float) -> None:
        self._ticks += 1
        for controller in list(self._brakes):
            if self._streamer.runs_on_past(controller, max(self._rest_times)):
                del self._brakes[controller]  # It missed them all, and they are over.
                self._unbraked += [] if controller in self._unbraked else [controller]
        if self._link.is_lossy:
            for controller, brake in self._brakes.items():
                if controller not in self._unbraked:
                    self._send(controller, brake, _COPIES, now)
        # A brake would make a controller that never set off jump, so those in doubt got none.
        playing = self._streamer.clear_doubts()
        self._unbraked += [name for name in playing if name not in self._unbraked]
        if self._unbraked:
            self._brake(now)
        if self._gives_way and not self.is_still:
            self._give_way(now)

    def note_running(self, controller: str, window_stamp: float, time: float) -> None:
        """Take a controller's report, as `Streamer.note_running` does."""
        self._streamer.note_running(controller, window_stamp, time)

    @property
    def is_still(self) -> bool:
        """Whether the robot has been seen to be still, with nothing left that could move it."""
        joint_states = self._link.joint_states
        is_all_over = joint_states.seen_until >= self._all_over or self._ticks > _MOST_TICKS
        has_let_go = self._held_pose is not None or not self._gives_way
        return is_all_over and has_let_go and joint_states.is_still

    def is_overdue(self, now: float) -> bool:
        """Whether it is no use waiting any longer to see the robot still."""
        is_unseen = bool(self._link.joint_states.problem)
        is_all_over = self._link.robot_time(now) > self._all_over
        return self._ticks > _MOST_TICKS or (is_unseen and is_all_over)

    @property
    def _all_over(self) -> float:
        """When nothing that was sent can move the robot any more."""
        if not self._link.is_lossy and self._brakes.keys() == self._link.robot.controllers.keys():
            return max(self._rest_times)
        # A controller that lost every brake may be still only between two gestures.
        return max([self._streamer.ends, *self._rest_times])

    def _brake(self, now: float) -> None:
        """Send a spare and then a brake to each controller that has had no brake yet."""
        link = self._link
        expected = min(link.arrival(now) + link.sudden_delay(now), link.worst_arrival(now))
        expected += 0.0 if link.is_prompt else _MARGIN
        brake_at = max(expected, self._streamer.reported_arrival(now) - _HARDLY_LATE)
        spare_at = max(link.worst_arrival(now) + _MARGIN, brake_at + _SPARE_AFTER)
        step = spare_step = _LOSING_STEP if link.is_losing else _STEP
        if math.isinf(spare_at):
            spare_step = link.pace.point  # It is as long as a window, and must be no larger.
            chances = map(self._last_chance, self._unbraked)
            spare_at = min((each for each in chances if each >= expected), default=math.inf)
        try:
            self._offer(spare_at, spare_step, _SPARE_COPIES, now)
            braked = self._offer(brake_at, step, _COPIES, now)
            self._unbraked = [name for name in self._unbraked if name not in braked]
        except UnsafeTrajectoryError as error:
            self._unbraked = []
            self.notice = f"braking failed its check ({error}), so the robot stops within 2 s"

    def _last_chance(self, controller: str) -> float:
        """After this time the controller may be slowing already, and a brake would speed it up."""
        if brake := self._brakes.get(controller):
            return brake.slows_at
        return self._streamer.horizon(controller)

    def _offer(self, slows_at: float, step: float, copies: int, now: float) -> list[str]:
        """Cut a brake, and send it to those for whom it is in time. Returns their names."""
        in_time = [name for name in self._unbraked if slows_at <= self._last_chance(name)]
        if not in_time:
            return []
        window, stamp = self._streamer.cut(now, slows_at, step, self._link.braking_limits)
        brake = _Brake(window, stamp, slows_at)
        served = [name for name in in_time if self._send(name, brake, copies, now)]
        if served:
            self._brakes |= dict.fromkeys(served, brake)
            self._streamer.note_sent(stamp, slows_at, now)
            self._rest_times.append(stamp + window.duration)
        return served

    def _send(self, controller: str, brake: _Brake, copies: int, now: float) -> bool:
        time_left = brake.slows_at + _LATE - self._link.arrival(now)
        return time_left >= 0 and self._link.send(
            brake.window, brake.stamp, copies, now + time_left, controller, is_brake=True
        )

    def _give_way(self, now: float) -> None:
        """Command the measured pose. The robot must slow first, or that pose would be behind it."""
        link, joint_states = self._link, self._link.joint_states
        if self._held_pose is None:
            rest_times = self._rest_times or [self._streamer.ends]
            due = min(rest_times) if joint_states.is_still else max(rest_times) + _SERVO_LAG
            if joint_states.seen_until < due and self._ticks <= _MOST_TICKS:
                return
            self._held_pose = joint_states.positions.copy()
            held = link.robot.held
            self._held_pose[held] = self._streamer.trajectory.positions[0, held]
        elif not link.is_lossy or joint_states.problem or self._ticks > _MOST_TICKS:
            return
        with suppress(UnsafeTrajectoryError):
            link.send(hold(self._held_pose, link.robot, _HOLD), link.latest_known_time(now))
