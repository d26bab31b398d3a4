"""Turning joint states, recorded while someone poses the robot, into a motion of few keys."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import MAX_SECONDS, checked_curve, checked_motion
from pref_learning.motion.formats.label_file import read_labels
from pref_learning.motion.motion import SAMPLE_RATE, Curve, Motion
from pref_learning.robot.layout import REST

TOLERANCE = 0.02
"""Radians by which the motion may differ from the recording. Less keeps the hand's tremor."""

_MARGIN = 10
"""Samples kept before and after the movement, in which it gathers and loses speed."""


def motion_from_recording(
    name: str, labels: Sequence[str], joints: Sequence[str], times: ArrayLike, positions: ArrayLike
) -> Motion:
    """The movement alone, from time 0. `positions` has one row per time, in any order of time.

    A joint that stays still gets one key, or none if it is at rest.
    """
    samples = _without_stillness(_resampled(np.asarray(times, float), np.asarray(positions, float)))
    axis = np.arange(len(samples)) / SAMPLE_RATE
    curves = []
    for joint, values in zip(joints, samples.round(3).T, strict=True):
        middle = round(float(values.min() + values.max()) / 2, 3)
        if np.ptp(values) > 2 * TOLERANCE:
            curves.append(_thinned(joint, axis, values))
        elif np.abs(values - REST.get(joint, np.inf)).max() > TOLERANCE:
            curves.append(checked_curve(joint, [0.0], [middle]))
    return checked_motion(name, curves, read_labels(list(labels)))


def _resampled(times: Floats, positions: Floats) -> Floats:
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
    if np.ptp(samples, axis=0).max() <= 2 * TOLERANCE:
        raise InputError("no joint moved during the recording")
    has_left = np.abs(samples - samples[0]).max(axis=1) > TOLERANCE
    has_not_arrived = np.abs(samples - samples[-1]).max(axis=1) > TOLERANCE
    first, last = sorted((np.flatnonzero(has_left)[0], np.flatnonzero(has_not_arrived)[-1]))
    return samples[max(first - _MARGIN, 0) : last + _MARGIN + 1]


def _thinned(joint: str, times: Floats, values: Floats) -> Curve:
    """Add a key at the worst sample between each two, until the curve follows them all."""
    kept = [0, len(times) - 1]
    while True:
        errors = np.abs(Curve(joint, times[kept], values[kept]).sample(times) - values)
        worst = (first + int(errors[first:last].argmax()) for first, last in pairwise(kept))
        added = [index for index in worst if errors[index] > TOLERANCE]
        if not added:
            return checked_curve(joint, times[kept].tolist(), values[kept].tolist())
        kept = sorted(kept + added)
