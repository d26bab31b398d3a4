"""Lays gestures, and the travel between them, along one time axis, and samples the result."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import UserError
from pref_learning.planning.clips import ScheduledGesture
from pref_learning.planning.travel import Travel
from pref_learning.robot.collision.avoidance import (
    SelfCollisionError,
    clear_samples,
    plan_detour,
)
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

ONSET = STEP
"""Seconds. The earliest that movement can start, if the first point is to be exactly still."""

_SETTLING_STEPS = 2
"""Steps after the last movement, which make the last point exactly still."""
_LINGER = 0.5
"""Seconds for which a gesture's last pose is kept, if there is time, before it is given up."""
_SHORTEST_REST = 0.3
"""Seconds. Dropping the arms for less looks fidgety."""
_BEATS_OF_TRAVEL = 4.5
"""The longest gap between two dance moves, in beats, that one travel fills: a bar, roughly."""
_TIME_ROUNDING, _STEP_ROUNDING = 1e-9, 1e-6
"""In seconds and in steps. They keep a time that lies on a sample from slipping past it."""


class _Piece(NamedTuple):
    """A clip or a travel. `poses_at` takes shares of its time, from 0 to 1."""

    start: float
    seconds: float
    poses_at: Callable[[Floats], Floats]


class Timeline:
    """A path from a start pose. Every piece of it starts and ends still, so they join smoothly.

    `pose` and `time` say where and when the path so far ends. `gestures` are those on it.
    """

    def __init__(self, start: Floats, robot: Robot) -> None:
        self._start, self._robot = start, robot
        self._pieces: list[_Piece] = []
        self._linger, self._is_dancing = 0.0, False
        # Clips have the held joints at rest, so this keeps them out of all travel.
        self.pose: Floats = np.where(robot.held, robot.rest, start)
        self.time = ONSET
        self.gestures: list[ScheduledGesture] = []

    def play(self, gesture: ScheduledGesture) -> None:
        """Travel to the gesture, by way of the rest pose if there is time, and play it."""
        clip, start = gesture.clip, gesture.start
        direct = Travel.between(self.pose, clip.first, self._robot)
        if self._is_dancing and clip.pulse and start - self.time <= _BEATS_OF_TRAVEL * clip.pulse:
            # Within a dance, travel too runs from one beat to another.
            self._travel(direct, self.time, start - self.time)
        elif not self._go_by_rest(clip.first, start):
            seconds = max(min(start - self.time, direct.easy), direct.quickest)
            self._travel(direct, start - seconds, seconds)
        seconds = gesture.end - start

        def poses_at(shares: Floats) -> Floats:
            times = shares * seconds
            standing = np.clip(times - clip.stroke / gesture.rate, 0.0, clip.hold)
            return clip.at((times - standing) * gesture.rate / clip.duration)

        self._add(_Piece(start, seconds, poses_at), clip.last)
        self._linger = max(gesture.linger, _LINGER / self._robot.speed)
        self._is_dancing = bool(clip.pulse)
        self.gestures.append(gesture)

    def go_to(self, pose: Floats, by: float = math.inf, *, linger: bool = True) -> bool:
        """Travel calmly to the pose, if that can be done by the time `by`. Returns whether it can.

        With `linger`, the last gesture's pose is first kept for a moment, as far as time allows.
        """
        travel = Travel.between(self.pose, pose, self._robot)
        spare = by - _SETTLING_STEPS * STEP - self.time - travel.easy
        if spare < 0:
            return False
        wait = min(self._linger, spare) if linger else 0.0
        self._travel(travel, self.time + wait, travel.easy)
        return True

    def trajectory(self, at_least: float = 0.0) -> Trajectory:
        """The path, bent clear of self-collision, holding its last pose until `at_least` seconds.

        Raises:
            SelfCollisionError: No bending clears it.
        """
        samples = self.samples(at_least)[1]
        clear_samples(samples, self._robot, [each.time for each in self.gestures])
        return Trajectory.along(self._robot.joints, samples, STEP)

    def nearest(self, time: float) -> ScheduledGesture:
        """The gesture that is being played at this time, or else is nearest to it."""
        return min(self.gestures, key=lambda each: max(each.start - time, time - each.end))

    def samples(self, at_least: float = 0.0) -> tuple[Floats, Floats]:
        """The times and poses that the trajectory is drawn through, STEP apart from `-STEP`."""
        points = max(
            math.ceil(self.time / STEP) + _SETTLING_STEPS,
            math.ceil(at_least / STEP - _STEP_ROUNDING) + 1,
        )
        times: Floats = STEP * np.arange(-1, points + 1, dtype=np.float64)
        samples = np.empty((len(times), len(self._start)))
        pose, filled = self._start, 0
        for start, seconds, poses_at in self._pieces:
            first, last = np.searchsorted(times, [start + _TIME_ROUNDING, start + seconds]).tolist()
            last = max(first, last)
            poses = poses_at(np.append((times[first:last] - start) / seconds, 1.0))
            samples[filled:first], samples[first:last] = pose, poses[:-1]
            pose, filled = poses[-1], last
        samples[filled:] = pose
        samples[:, self._robot.held] = self._start[self._robot.held]
        return times, samples

    def _go_by_rest(self, pose: Floats, due: float) -> bool:
        """Rest on the way to `pose`, if it is then still reached by `due`. Returns True if so."""
        back = Travel.between(self._robot.rest, pose, self._robot)
        rested_by = due - back.easy - _SHORTEST_REST / self._robot.speed
        away = Travel.between(self.pose, self._robot.rest, self._robot)
        if self.time + self._linger / 2 + away.easy >= rested_by:
            return False
        self._travel(away, min(self.time + self._linger, rested_by - away.easy), away.easy)
        self._travel(back, due - back.easy, back.easy)
        return True

    def _travel(self, travel: Travel, start: float, seconds: float) -> None:
        if seconds > 0:
            self._add(_Piece(start, seconds, lambda shares: travel.at(shares, seconds)), travel.end)

    def _add(self, piece: _Piece, last_pose: Floats) -> None:
        self._pieces.append(piece)
        self.pose, self.time = last_pose, piece.start + piece.seconds


def to_rest(start: Floats, robot: Robot) -> Trajectory:
    """Bring the robot to rest from any pose, by a detour if the straight way would collide.

    Raises:
        UserError: No clear way was found.
    """
    try:
        return _to_rest_by_way_of([], start, robot)
    except SelfCollisionError as error:
        if stops := plan_detour(Timeline(start, robot).pose, robot.rest, robot):
            return _to_rest_by_way_of(stops, start, robot)
        raise UserError(
            f"no way to the rest pose was found, as {error.collision}; "
            "move the arms clear of the body and of each other first"
        ) from None


def _to_rest_by_way_of(stops: Sequence[Floats], start: Floats, robot: Robot) -> Trajectory:
    timeline = Timeline(start, robot)
    for pose in (*stops, robot.rest):
        timeline.go_to(pose)
    return timeline.trajectory()
