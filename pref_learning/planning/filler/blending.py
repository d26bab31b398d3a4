"""Blends filler into the time between gestures, and keeps the sum within the robot's limits.

At each stroke the whole body is exactly where it would be without filler. The limbs that a gesture
uses are its own for as long as it lasts. A free arm is carried a little raised, and comes down with
the stroke. Wherever the sum would still be unsafe, the filler is faded out, and never the gesture.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.planning.clips import ScheduledGesture
from pref_learning.planning.filler.filler import Filler
from pref_learning.planning.timeline import ONSET
from pref_learning.planning.travel import Travel, minimum_jerk
from pref_learning.robot.collision.avoidance import SelfCollisionError, clear_samples
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

_FREE_SHARE = 0.6
"""Of the filler, in a limb that the gesture does not use. More would compete with the gesture."""
_CALMED = 0.75
"""The share of the way from the filler to the carriage that such a limb goes."""
_NEAR_STROKE = 0.7
"""Seconds around a stroke in which a free limb gives up even that."""
_USED = 0.03
"""Radians from rest, past which a gesture uses a limb."""
_SHORTEST_FADE = 0.6
"""Seconds in which filler fades in or out, at full speed."""
_FADE_MARGIN = 1.2
"""A fade takes this many times as long as an unhurried travel over the same distance."""
_LONGEST_HOLD = 0.8
"""Seconds for which a last pose is kept, where its motion was written to keep it."""
_BREAK_IN_A_DANCE = 2.5
"""Seconds. In a shorter gap the travel stays on the beat."""
_COMING_TO_REST = 0.35
"""Seconds in which filler that runs on comes to a stop at the passage's end."""
_STILL_ROWS = 3
"""Equal poses at each end of the samples, which make the trajectory exactly still there."""

_FADE_ATTEMPTS = (
    (0.3, 0.8),
    (0.5, 0.8),
    (0.8, 0.8),
    (1, 0.8),
    (1, 1.6),
    (1, 3.2),
    (1, 6.4),
    (1, 12.8),
)
"""For each try at removing a fault: the share of filler taken away, and the fade's seconds.

A fade can itself be too quick for the robot, so the last ones are ever longer.
"""
_AROUND_A_FAULT = 0.15
"""Seconds on each side of a fault that are faded as far as the fault itself."""
_AROUND_A_COLLISION, _COLLISION_FADE = 0.6, 0.8
"""Seconds on each side of a collision that lose all filler, and that its fade then takes."""
_MOST_COLLISIONS = 8
"""That no bending clears, before all of a passage's filler is given up."""
_LIMIT_SHARE = 0.995
"""Of a limit. It is above what gestures are planned with, so that no fault is theirs."""
_ROUNDING = 1e-12
"""Radians. A smaller step outwards past a limit is none."""
_POSES_AT_ONCE = 4096
"""Poses that are checked together, which bounds the memory that a long passage needs."""


class Blender:
    """Cross-fades between a passage's gestures and its filler.

    Args:
        plain: The poses without filler, as `Timeline.samples` gives them.
        times: Their times, in seconds.
        filler: Says which joints make up each limb, and how a free arm is carried.
        robot: Whose speed sets the length of the fades.
    """

    def __init__(self, plain: Floats, times: Floats, filler: Filler, robot: Robot) -> None:
        self._plain, self._times, self._robot = plain, times, robot
        self._limbs, self._carriage = filler.poses.limbs, filler.carriage

    def offsets(
        self, filler: Floats, gestures: Sequence[ScheduledGesture], *, runs_on: bool
    ) -> Floats:
        """What to add to the plain poses, so that filler fills the time between the gestures.

        Args:
            filler: The filler's poses, at the same times. They are overwritten, to save memory.
            gestures: The gestures in the plain poses.
            runs_on: Whether the hands may stay up at the end, if the last gesture is over in
                time. Otherwise the offsets end at zero.
        """
        plain, times = self._plain, self._times
        for each in gestures:
            self._calm_free_limbs(filler, each)
        # Fade in from the start pose.
        seconds = self._fade(plain[0])
        rows = self._rows(-np.inf, ONSET + seconds)
        leaving = minimum_jerk((times[rows] - ONSET) / seconds)[:, None]
        filler[rows] = plain[0] + leaving * (filler[rows] - plain[0])
        stop = times[-_STILL_ROWS] - _COMING_TO_REST / self._robot.speed
        runs_on = runs_on and stop > (gestures[-1].end if gestures else ONSET)
        for left, right in pairwise([None, *gestures, None]):
            rows = self._rows(left.time if left else -np.inf, right.time if right else np.inf)
            filler[rows] = self._between(left, right, rows, filler[rows], runs_on) - plain[rows]
        if runs_on:  # Slow to a stop in the filler's last pose.
            rows = self._rows(stop, np.inf)
            stopping = minimum_jerk((times[rows] - stop) / (times[-_STILL_ROWS] - stop))[:, None]
            last = filler[-1] + plain[-1]
            filler[rows] += stopping * (last - plain[rows] - filler[rows])
        filler[:_STILL_ROWS] = 0.0
        filler[-_STILL_ROWS:] = filler[-1] if runs_on else 0.0
        filler[:, self._robot.held] = 0.0
        return filler

    def _between(
        self,
        left: ScheduledGesture | None,
        right: ScheduledGesture | None,
        rows: slice,
        filler: Floats,
        runs_on: bool,
    ) -> Floats:
        """The poses from one stroke, or the start, to the next, or the end."""
        times, poses = self._times[rows], self._plain[rows].copy()
        start, first = (left.end, left.clip.last) if left else (ONSET, self._plain[0])
        end, last = (
            (right.start, right.clip.first)
            if right
            else (self._times[-_STILL_ROWS], self._plain[-1])
        )
        if end - start < _BREAK_IN_A_DANCE and any(one and one.clip.pulse for one in (left, right)):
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

    def _weights(self, gesture: ScheduledGesture, times: Floats, clear: Floats) -> Floats:
        """Each joint's share of filler, where `clear` is 0 in the gesture and 1 far from it."""
        away = minimum_jerk(np.abs(times - gesture.time) * self._robot.speed / _NEAR_STROKE)
        return clear[:, None] + ((1 - clear) * away)[:, None] * _FREE_SHARE * self._free(gesture)

    def _calm_free_limbs(self, filler: Floats, gesture: ScheduledGesture) -> None:
        """Draw free limbs towards the carriage, so that they do not beat against the gesture."""
        seconds = self._fade(self._carriage)
        start, end = gesture.start - seconds, gesture.end + seconds
        rows = self._rows(start, end)
        times = self._times[rows]
        near = minimum_jerk((times - start) / seconds) * minimum_jerk((end - times) / seconds)
        shares = _CALMED * near[:, None] * self._free(gesture)
        filler[rows] += shares * (self._carriage - filler[rows])

    def _free(self, gesture: ScheduledGesture) -> Booleans:
        """The joints of the limbs that the gesture does not use. A dance uses them all."""
        used = np.abs(gesture.clip.controls - self._robot.rest).max(axis=0) > _USED
        free = np.zeros(len(used), dtype=np.bool_)
        for limb in self._limbs:
            free[limb] = not (gesture.clip.pulse or used[limb].any())
        return free

    def _fade(self, pose: Floats) -> float:
        """Seconds that a fade between this pose and the filler takes."""
        robot = self._robot
        travel = Travel.between(np.where(robot.held, robot.rest, pose), robot.rest, robot)
        return max(_SHORTEST_FADE / robot.speed, _FADE_MARGIN * travel.easy)

    def _rows(self, start: float, end: float) -> slice:
        return slice(*np.searchsorted(self._times, [start, end]))


def safe_sum(
    plain: Floats, offsets: Floats, times: Floats, strokes: Sequence[float], robot: Robot
) -> Floats | None:
    """The samples `plain + offsets`, with the offsets faded wherever it would be unsafe.

    Args:
        plain: Poses that keep the limits by themselves.
        offsets: What filler adds to each, in radians. They are faded in place.
        times: The poses' times, in seconds, STEP apart.
        strokes: The times at which the poses should not be bent.
        robot: Whose limits and shapes count.

    Returns:
        None if no fading helps.
    """
    for _ in range(_MOST_COLLISIONS):
        if not _limit(plain, offsets, times, robot):
            return None
        summed = plain + offsets
        try:
            clear_samples(summed, robot, strokes)
        except SelfCollisionError as error:
            span = error.time - _AROUND_A_COLLISION, error.time + _AROUND_A_COLLISION
            if not offsets[slice(*np.searchsorted(times, span))].any():
                return None
            _fade_out(offsets, times, [span], 1.0, _COLLISION_FADE / robot.speed)
        else:
            return summed
    return None


def _limit(plain: Floats, offsets: Floats, times: Floats, robot: Robot) -> bool:
    """Fade the offsets until the sum keeps the limits, and say whether it does."""
    for depth, seconds in _FADE_ATTEMPTS:
        faults = _faults(plain, offsets, times, robot)
        if not len(faults):
            return True
        _fade_out(offsets, times, _spans(faults), depth, seconds / robot.speed)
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
        first, last = np.searchsorted(
            times, [start - _AROUND_A_FAULT - seconds, end + _AROUND_A_FAULT + seconds]
        )
        # The last three poses must stay equal, for the trajectory to end at rest.
        rows = slice(first, len(times) if last >= len(times) - _STILL_ROWS else last)
        moments = np.minimum(times[rows], times[-_STILL_ROWS])
        away = np.maximum(start - moments, moments - end) - _AROUND_A_FAULT
        offsets[rows] *= 1 - depth * minimum_jerk(1 - away / seconds)[:, None]


def _faults(plain: Floats, offsets: Floats, times: Floats, robot: Robot) -> Floats:
    """The times at which the sum is too fast, accelerates too hard or moves out past a limit."""
    found = []
    for first in range(0, len(times) - 2, _POSES_AT_ONCE):
        rows = slice(first, first + _POSES_AT_ONCE + 2)
        poses = plain[rows] + offsets[rows]
        strides = np.diff(poses, axis=0)
        excess = np.maximum(np.maximum(robot.lower - poses, poses - robot.upper), 0.0)
        faulty = np.abs(np.diff(strides, axis=0)) > _LIMIT_SHARE * robot.max_acceleration * STEP**2
        faulty |= np.abs(strides[1:]) > _LIMIT_SHARE * robot.max_speed * STEP
        faulty |= excess[2:] > excess[1:-1] + _ROUNDING
        found.append(times[rows][1:-1][faulty.any(axis=1)])
    return np.concatenate(found)


def _spans(faults: Floats) -> Iterable[tuple[float, float]]:
    """The first and last time of each run of faults that lie close together."""
    breaks = np.flatnonzero(np.diff(faults) > 2 * _AROUND_A_FAULT)
    return zip(faults[np.append(0, breaks + 1)], faults[np.append(breaks, -1)], strict=True)
