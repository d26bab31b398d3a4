"""This module turns joint states, recorded while someone poses the robot, into a motion.

The recording is resampled, its still start and end are trimmed, and each joint is reduced to a few
keys in the manner of the Ramer-Douglas-Peucker algorithm.
"""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import MAX_SECONDS, checked_curve, checked_motion
from pref_learning.motion.formats.native import read_labels
from pref_learning.motion.motion import SAMPLE_RATE, Curve, Motion
from pref_learning.robot.layout import REST

_MAX_CLOCK_DRIFT = 0.5
"""Seconds by which stamps may drift from arrival times before the two are aligned afresh."""

TOLERANCE = 0.02
"""Radians by which the motion may differ from the recording. Less would keep hand tremor."""

_MARGIN_SAMPLES = 10
"""Samples kept before and after the movement, in which it gathers and loses speed."""


class JointRecording:
    """Collects the positions of the wanted joints as their messages arrive.

    Joints may arrive in any order, in separate messages, and stamped by any clock or by none.
    """

    def __init__(self, wanted: Sequence[str]) -> None:
        self._times = {joint: array("d") for joint in wanted}
        self._positions = {joint: array("d") for joint in wanted}
        self._clocks: dict[frozenset[str], tuple[float, float]] = {}
        """For each publisher's set of joints: its last stamp, and how far its clock is behind."""
        self.others: set[str] = set()
        """The joints that arrived but were not wanted."""

    @property
    def joints(self) -> tuple[str, ...]:
        return tuple(joint for joint, times in self._times.items() if times)

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(joint for joint, times in self._times.items() if not times)

    def add(
        self, names: Sequence[str], positions: Sequence[float], stamp: float, now: float
    ) -> None:
        """Record one message. `stamp` is its own time and `now` its arrival, both in seconds."""
        time = self._local_time(frozenset(names), stamp, now)
        for name, position in zip(names, positions, strict=False):
            times = self._times.get(name)
            if times is None:
                self.others.add(name)
            elif math.isfinite(position) and (not times or time > times[-1]):
                times.append(time)
                self._positions[name].append(position)

    def longest_gap(self, now: float) -> float:
        """The longest time, in seconds, for which some joint went unheard."""
        return max(float(np.diff(self._times[joint], append=now).max()) for joint in self.joints)

    def motion(self, name: str, labels: Sequence[str]) -> Motion:
        start = min(self._times[joint][0] for joint in self.joints)
        end = max(self._times[joint][-1] for joint in self.joints)
        axis = np.arange(0.0, end - start + 1 / SAMPLE_RATE, 1 / SAMPLE_RATE)
        columns = [
            np.interp(start + axis, self._times[joint], self._positions[joint])
            for joint in self.joints
        ]
        return motion_from_recording(name, labels, self.joints, axis, np.column_stack(columns))

    def _local_time(self, source: frozenset[str], stamp: float, now: float) -> float:
        """The time of a message on our clock, in seconds.

        Stamps are free of the network's jitter, so a publisher's stamps are used, plus an offset,
        for as long as they keep pace with arrival times. `source` tells publishers apart.
        """
        last, lag = self._clocks.get(source, (stamp, 0.0))
        if stamp == last or abs(stamp + lag - now) > _MAX_CLOCK_DRIFT:
            lag = now - stamp
        self._clocks[source] = stamp, lag
        return stamp + lag


def motion_from_recording(
    name: str, labels: Sequence[str], joints: Sequence[str], times: ArrayLike, positions: ArrayLike
) -> Motion:
    """A motion that starts at time 0 and follows the recorded movement within `TOLERANCE`.

    A joint that stays still gets one key, or none if it is at rest.

    Args:
        name: The new motion's name.
        labels: Its labels.
        joints: The joint in each column of `positions`.
        times: The time of each row, in seconds and in any order.
        positions: One row for each time, in radians.
    """
    samples = _without_stillness(_resampled(np.asarray(times, float), np.asarray(positions, float)))
    axis = np.arange(len(samples)) / SAMPLE_RATE
    curves = []
    for joint, values in zip(joints, samples.round(3).T, strict=True):
        middle = round(float(values.min() + values.max()) / 2, 3)
        if np.ptp(values) > 2 * TOLERANCE:
            curves.append(fitted_curve(joint, axis, values, TOLERANCE))
        elif np.abs(values - REST.get(joint, np.inf)).max() > TOLERANCE:
            curves.append(checked_curve(joint, [0.0], [middle]))
    return checked_motion(name, curves, read_labels(list(labels)))


def _resampled(times: Floats, positions: Floats) -> Floats:
    """The positions at `SAMPLE_RATE`, leaving out rows that repeat a time or are not finite."""
    if len(times) > 1:
        complete = np.isfinite(times) & np.isfinite(positions).all(axis=1)
        times, order = np.unique(times[complete], return_index=True)
        positions = positions[complete][order]
    if len(times) < 2:
        raise InputError("the recording has fewer than two joint states with different times")
    if times[-1] - times[0] > MAX_SECONDS:
        raise InputError(f"the recording's times span more than {MAX_SECONDS:g} s")
    axis = np.arange(0.0, times[-1] - times[0] + 1 / SAMPLE_RATE, 1 / SAMPLE_RATE)
    return np.column_stack([np.interp(axis, times - times[0], column) for column in positions.T])


def _without_stillness(samples: Floats) -> Floats:
    """Trim the samples before the first joint moves and after the last one stops."""
    if np.ptp(samples, axis=0).max() <= 2 * TOLERANCE:
        raise InputError("no joint moved during the recording")
    has_left = np.abs(samples - samples[0]).max(axis=1) > TOLERANCE
    has_not_arrived = np.abs(samples - samples[-1]).max(axis=1) > TOLERANCE
    first, last = sorted((np.flatnonzero(has_left)[0], np.flatnonzero(has_not_arrived)[-1]))
    return samples[max(first - _MARGIN_SAMPLES, 0) : last + _MARGIN_SAMPLES + 1]


def fitted_curve(joint: str, times: Floats, values: Floats, tolerance: float) -> Curve:
    """Fit a curve with few keys: between each two keys, add the sample that is missed by most,
    until none is missed by more than `tolerance`.
    """
    kept = sorted({0, len(times) - 1})
    while True:
        errors = np.abs(Curve(joint, times[kept], values[kept]).sample(times) - values)
        worst = (first + int(errors[first:last].argmax()) for first, last in pairwise(kept))
        added = [index for index in worst if errors[index] > tolerance]
        if not added:
            return checked_curve(joint, times[kept].tolist(), values[kept].tolist())
        kept = sorted(kept + added)
