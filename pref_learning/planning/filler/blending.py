"""Blending filler into the time between gestures, within the robot's limits."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.planning.filler.filler import Filler
from pref_learning.planning.timeline import ONSET, Played
from pref_learning.planning.travel import Travel, minimum_jerk
from pref_learning.robot.collision.avoidance import SelfCollisionError, clear_trajectory
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

_FREE_SHARE = 0.6
"""Of the filler, in a limb that the gesture does not use. More would compete with the gesture."""
_CALMED = 0.75
"""The share of the way from the filler to the carriage that such a limb goes."""
_NEAR_STROKE = 0.7
"""Seconds around a stroke in which a free limb gives up even that."""
_USED = 0.03
"""Radians from rest, past which a gesture uses a limb."""
_SHORTEST_FADE = 0.6
_LONGEST_HOLD = 0.8
"""Seconds for which a last pose is kept, where its motion was written to keep it."""
_BREAK_IN_A_DANCE = 2.5
"""Seconds. In a shorter gap the travel stays on the beat."""
_COMING_TO_REST = 0.35
"""Seconds in which filler that runs on comes to a stop at the passage's end."""


class Blender:
    """`plain` has the poses without filler, at these times: three equal ones at each end."""

    def __init__(self, plain: Floats, times: Floats, filler: Filler, robot: Robot) -> None:
        self._plain, self._times, self._robot = plain, times, robot
        self._limbs, self._carriage = filler.poses.limbs, filler.carriage

    def offsets(self, filler: Floats, played: Sequence[Played], runs_on: bool) -> Floats:
        """What to add to the plain poses. It is written over `filler`.

        They end at zero, unless the passage `runs_on` and has time to leave its last gesture.
        """
        plain, times = self._plain, self._times
        for each in played:
            self._calm_free_limbs(filler, each)
        seconds = self._fade(plain[0])
        rows = self._rows(-np.inf, ONSET + seconds)
        leaving = minimum_jerk((times[rows] - ONSET) / seconds)[:, None]
        filler[rows] = plain[0] + leaving * (filler[rows] - plain[0])
        stop = times[-3] - _COMING_TO_REST / self._robot.speed
        runs_on = runs_on and stop > (played[-1].end if played else ONSET)
        for left, right in pairwise([None, *played, None]):
            rows = self._rows(left.stroke if left else -np.inf, right.stroke if right else np.inf)
            filler[rows] = self._between(left, right, rows, filler[rows], runs_on) - plain[rows]
        if runs_on:
            rows = self._rows(stop, np.inf)
            stopping = minimum_jerk((times[rows] - stop) / (times[-3] - stop))[:, None]
            last = filler[-1] + plain[-1]
            filler[rows] += stopping * (last - plain[rows] - filler[rows])
        filler[:3], filler[-3:] = 0.0, filler[-1] if runs_on else 0.0
        filler[:, self._robot.held] = 0.0
        return filler

    def _between(
        self, left: Played | None, right: Played | None, rows: slice, filler: Floats, runs_on: bool
    ) -> Floats:
        """The poses from one stroke, or the start, to the next, or the end."""
        times, poses = self._times[rows], self._plain[rows].copy()
        start, first = (left.end, left.act.clip.last) if left else (ONSET, self._plain[0])
        end, last = (
            (right.start, right.act.clip.first) if right else (self._times[-3], self._plain[-1])
        )
        if end - start < _BREAK_IN_A_DANCE and any(one and one.act.pulse for one in (left, right)):
            return poses
        # The plain path waits and goes by rest. Here one slow travel fills the whole gap.
        travel = Travel.between(first, last, self._robot)
        if (spare := end - start - travel.easy) > 0:
            gap = (times > start) & (times < end)
            start += min(left.linger, _LONGEST_HOLD, spare / 2) if left else 0.0
            poses[gap] = travel.at(np.maximum(times[gap] - start, 0) / (end - start), end - start)
        rise, fall = self._fade(first), self._fade(last)
        # Between close gestures, going to the filler and straight back would be a twitch.
        room = minimum_jerk(np.array((end - start) / (rise + fall))) if right else 1.0
        weights = np.ones_like(poses)
        if left:
            weights *= self._weights(left, times, room * minimum_jerk((times - start) / rise))
        if right:
            weights *= self._weights(right, times, room * minimum_jerk((end - times) / fall))
        elif not runs_on:
            weights *= minimum_jerk((end - times) / fall)[:, None]
        blended: Floats = poses + weights * (filler - poses)
        return blended

    def _weights(self, played: Played, times: Floats, clear: Floats) -> Floats:
        """Each joint's share of filler, where `clear` is 0 in the gesture and 1 far from it."""
        away = minimum_jerk(np.abs(times - played.stroke) * self._robot.speed / _NEAR_STROKE)
        return clear[:, None] + ((1 - clear) * away)[:, None] * _FREE_SHARE * self._free(played)

    def _calm_free_limbs(self, filler: Floats, played: Played) -> None:
        """So that they neither hang stiff beside a gesture nor beat against it."""
        seconds = self._fade(self._carriage)
        start, end = played.start - seconds, played.end + seconds
        rows = self._rows(start, end)
        times = self._times[rows]
        near = minimum_jerk((times - start) / seconds) * minimum_jerk((end - times) / seconds)
        shares = _CALMED * near[:, None] * self._free(played)
        filler[rows] += shares * (self._carriage - filler[rows])

    def _free(self, played: Played) -> Booleans:
        """The joints of the limbs that it does not use. A dance uses them all."""
        used = np.abs(played.act.clip.controls - self._robot.rest).max(axis=0) > _USED
        free = np.zeros(len(used), dtype=np.bool_)
        for limb in self._limbs:
            free[limb] = not (played.act.pulse or used[limb].any())
        return free

    def _fade(self, pose: Floats) -> float:
        """Seconds that a fade between this pose and the filler takes."""
        robot = self._robot
        travel = Travel.between(np.where(robot.held, robot.rest, pose), robot.rest, robot)
        return max(_SHORTEST_FADE / robot.speed, 1.2 * travel.easy)

    def _rows(self, start: float, end: float) -> slice:
        return slice(*np.searchsorted(self._times, [start, end]))


_DEPTHS = (0.3, 0.5, 0.8, 1.0, 1.0, 1.0, 1.0, 1.0)
"""The share of the filler that each attempt takes away around a fault."""
_MARGIN = 0.15
"""Seconds on each side of a fault that are faded as far as the fault itself."""
_FADE = 0.8
_LOAD = 0.995
"""Of a limit. Above what gestures are planned with, so that no fault is theirs."""
_COLLISIONS = 8
"""That no bending clears, before all of a passage's filler is given up."""
_AROUND_A_COLLISION = 0.6
_BLOCK = 4096


def safe_sum(
    plain: Floats, offsets: Floats, times: Floats, strokes: Sequence[float], robot: Robot
) -> Trajectory | None:
    """`plain + offsets`, with the offsets faded wherever the sum would be unsafe.

    `plain` keeps the limits. The answer is None if no fading helps. `offsets` is changed.
    """
    for _ in range(_COLLISIONS):
        if not _limit(plain, offsets, times, robot):
            return None
        try:
            summed = Trajectory.along(robot.joints, plain + offsets, STEP)
            return clear_trajectory(summed, robot, strokes)
        except SelfCollisionError as error:
            span = error.time - _AROUND_A_COLLISION, error.time + _AROUND_A_COLLISION
            if not offsets[slice(*np.searchsorted(times, span))].any():
                return None
            _fade_out(offsets, times, [span], 1.0, _FADE / robot.speed)
    return None


def _limit(plain: Floats, offsets: Floats, times: Floats, robot: Robot) -> bool:
    """Fade the offsets until the sum keeps the limits, and say whether it does."""
    for attempt, depth in enumerate(_DEPTHS):
        faults = _faults(plain, offsets, times, robot)
        if not len(faults):
            return True
        # A fade can itself be too quick for the robot, so the last ones are ever longer.
        seconds = _FADE * 2 ** max(attempt - 3, 0) / robot.speed
        _fade_out(offsets, times, _spans(faults), depth, seconds)
    return False


def _fade_out(
    offsets: Floats,
    times: Floats,
    spans: Iterable[tuple[float, float]],
    depth: float,
    seconds: float,
) -> None:
    """Take the share `depth` off the offsets in each span of time, fading over `seconds`."""
    for start, end in spans:
        first, last = np.searchsorted(times, [start - _MARGIN - seconds, end + _MARGIN + seconds])
        # The last three poses must stay equal, for the trajectory to end at rest.
        rows = slice(first, len(times) if last >= len(times) - 3 else last)
        moments = np.minimum(times[rows], times[-3])
        away = np.maximum(start - moments, moments - end) - _MARGIN
        offsets[rows] *= 1 - depth * minimum_jerk(1 - away / seconds)[:, None]


def _faults(plain: Floats, offsets: Floats, times: Floats, robot: Robot) -> Floats:
    """The times at which the sum is too fast, accelerates too hard or moves out past a limit."""
    found = []
    for first in range(0, len(times) - 2, _BLOCK):
        rows = slice(first, first + _BLOCK + 2)
        poses = plain[rows] + offsets[rows]
        strides = np.diff(poses, axis=0)
        excess = np.maximum(np.maximum(robot.lower - poses, poses - robot.upper), 0.0)
        faulty = np.abs(np.diff(strides, axis=0)) > _LOAD * robot.max_acceleration * STEP**2
        faulty |= np.abs(strides[1:]) > _LOAD * robot.max_speed * STEP
        faulty |= excess[2:] > excess[1:-1] + 1e-12
        found.append(times[rows][1:-1][faulty.any(axis=1)])
    return np.concatenate(found)


def _spans(faults: Floats) -> Iterable[tuple[float, float]]:
    breaks = np.flatnonzero(np.diff(faults) > 2 * _MARGIN)
    return zip(faults[np.append(0, breaks + 1)], faults[np.append(breaks, -1)], strict=True)
