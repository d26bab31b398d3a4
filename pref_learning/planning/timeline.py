"""Laying clips and the travel between them along one time axis, and sampling the result."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import UserError
from pref_learning.planning.clips import Act
from pref_learning.planning.travel import Travel
from pref_learning.robot.collision.avoidance import (
    SelfCollisionError,
    clear_trajectory,
    plan_detour,
)
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

ONSET = STEP
"""Seconds. The earliest that movement can start, if the first point is to be exactly still."""

_LINGER = 0.5
"""Seconds for which a gesture's last pose is kept, if there is time, before it is given up."""
_SHORTEST_REST = 0.3
"""Seconds. Dropping the arms for less looks fidgety."""
_BEATS_OF_TRAVEL = 4.5


@dataclass(frozen=True, eq=False)
class Played:
    """An act on the timeline. `linger` is the seconds for which it would keep its last pose."""

    act: Act
    start: float
    stroke: float
    end: float
    linger: float


class Timeline:
    """A path from a start pose. Every piece of it starts and ends still, so they join smoothly."""

    def __init__(self, start: Floats, robot: Robot) -> None:
        self._start, self._robot = start, robot
        self._pieces: list[tuple[float, float, Callable[[Floats], Floats]]] = []
        self._linger, self._dancing = 0.0, False
        # Clips have the held joints at rest, so this keeps them out of all travel.
        self.pose: Floats = np.where(robot.held, robot.rest, start)
        self.time = ONSET
        self.played: list[Played] = []

    def play(self, act: Act, stroke: float, rate: float) -> None:
        """Travel to the act and play it, so that its stroke comes at the time `stroke`."""
        start = stroke - act.stroke / rate
        direct = Travel.between(self.pose, act.clip.first, self._robot)
        if self._dancing and act.pulse and start - self.time <= _BEATS_OF_TRAVEL * act.pulse:
            # Within a dance, travel too runs from one beat to another.
            self._travel(direct, self.time, start - self.time)
        elif not self._go_by_rest(act.clip.first, start):
            seconds = max(min(start - self.time, direct.easy), direct.quickest)
            self._travel(direct, start - seconds, seconds)
        self._add(start, act.clip.duration / rate, act.clip.at, act.clip.last)
        self._linger = max(act.linger / rate, _LINGER / self._robot.speed)
        self._dancing = bool(act.pulse)
        self.played.append(Played(act, start, stroke, self.time, act.linger / rate))

    def rest(self, by: float = math.inf, pose: Floats | None = None, linger: bool = True) -> bool:
        """Go to the rest pose, or to `pose`, if it can be reached calmly by then."""
        travel = Travel.between(self.pose, self._robot.rest if pose is None else pose, self._robot)
        spare = by - 2 * STEP - self.time - travel.easy
        if spare >= 0:
            self._travel(travel, self.time + min(self._linger * linger, spare), travel.easy)
        return spare >= 0

    def trajectory(self, at_least: float = 0.0) -> Trajectory:
        """The path, clear of self-collision, holding its last pose until `at_least` seconds."""
        trajectory = Trajectory.along(self._robot.joints, self.samples(at_least)[1], STEP)
        return clear_trajectory(trajectory, self._robot, [each.stroke for each in self.played])

    def nearest(self, time: float) -> int:
        """The place in `played` of the act that is nearest to this time."""
        return int(np.argmin([max(each.start - time, time - each.end) for each in self.played]))

    def samples(self, at_least: float = 0.0) -> tuple[Floats, Floats]:
        """The times and poses that the trajectory is drawn through, from `-STEP`."""
        points = max(math.ceil(self.time / STEP) + 2, math.ceil(at_least / STEP - 1e-6) + 1)
        times: Floats = STEP * np.arange(-1, points + 1, dtype=np.float64)
        samples = np.empty((len(times), len(self._start)))
        pose, filled = self._start, 0
        for start, seconds, poses_at in self._pieces:
            first, last = np.searchsorted(times, [start + 1e-9, start + seconds])
            last = max(first, last)
            poses = poses_at(np.append((times[first:last] - start) / seconds, 1.0))
            samples[filled:first], samples[first:last] = pose, poses[:-1]
            pose, filled = poses[-1], last
        samples[filled:] = pose
        samples[:, self._robot.held] = self._start[self._robot.held]
        return times, samples

    def _go_by_rest(self, pose: Floats, due: float) -> bool:
        """Rest on the way to `pose`, if there is time."""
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
            self._add(start, seconds, lambda shares: travel.at(shares, seconds), travel.end)

    def _add(
        self, start: float, seconds: float, poses_at: Callable[[Floats], Floats], end: Floats
    ) -> None:
        self._pieces.append((start, seconds, poses_at))
        self.pose, self.time = end, start + seconds


def to_rest(start: Floats, robot: Robot) -> Trajectory:
    """Raises a UserError if no clear way is found."""
    try:
        return _by_way_of([], start, robot)
    except SelfCollisionError as error:
        if stops := plan_detour(Timeline(start, robot).pose, robot.rest, robot):
            return _by_way_of(stops, start, robot)
        raise UserError(
            f"no way to the rest pose was found, as {error.collision}; "
            "move the arms clear of the body and of each other first"
        ) from None


def _by_way_of(stops: list[Floats], start: Floats, robot: Robot) -> Trajectory:
    timeline = Timeline(start, robot)
    for pose in (*stops, robot.rest):
        timeline.rest(pose=pose)
    return timeline.trajectory()
