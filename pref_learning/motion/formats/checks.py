"""Every reader builds its motions through these functions, which check a file's values.

Each raises an InputError that says what is wrong. An argument `what` names the value in that
message. Where a file marks no stroke, one is estimated.
"""

import math
import reprlib
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.errors import InputError
from pref_learning.motion.motion import Curve, Motion
from pref_learning.robot.layout import HANDS, MIRROR, REST

MAX_TIMES = 100
"""The most turns of a circle or a shake, and the most repeats."""
MAX_SECONDS = 3600.0
MAX_JOINTS = 200
MAX_MAGNITUDE = 1e6
"""No number in a file may be larger, which keeps all later arithmetic finite."""
_MIN_KEY_SPACING = 1e-6
"""Seconds. Keys that are closer count as being at the same time."""
_ROUNDING = 1e-6
"""Times and angles that differ by less are equal but for how they were written."""
_REVOLUTE_JOINTS = MIRROR.keys() - HANDS
_NUMBER_TYPES = frozenset({int, float})

_LATEST_STROKE = 3.0
"""Seconds after the first key. A later stroke would keep its word waiting."""
_STROKE_SHARE_OF_PEAK = 0.8
"""A gesture has arrived once it is this share of the way to its furthest pose."""
_MAX_STROKE_CANDIDATES = 300
"""A motion with more early keys than this is thinned before its stroke is looked for."""


def shown(value: object) -> str:
    """A value from a file, cut short enough for a one-line message."""
    return "nothing" if value is None else reprlib.repr(value)


def number(value: Any, what: str) -> float:
    if type(value) not in _NUMBER_TYPES or not abs(value) <= MAX_MAGNITUDE:
        kind = "below a million" if type(value) in _NUMBER_TYPES else "a number"
        raise InputError(f"{what} must be {kind}, not {shown(value)}")
    return float(value)


def numbers(values: list[Any], what: str) -> list[float]:
    """Check each value as `number` does, but quickly: long lists are the bulk of a file."""
    if not (
        _NUMBER_TYPES.issuperset(map(type, values))
        and max(map(abs, values), default=0) <= MAX_MAGNITUDE
    ):
        return [number(value, what) for value in values]
    return values


def as_list(value: Any, what: str) -> list[Any]:
    if value is None:
        raise InputError(f"it has no {what}")
    if not isinstance(value, list):
        raise InputError(f"{what} must be a list, not {shown(value)}")
    return value


def as_mapping(value: Any, what: str, allowed: Collection[str] = ()) -> dict[str, Any]:
    """The value, which must be a mapping. If `allowed` is given, it may have only those keys."""
    if not isinstance(value, dict):
        raise InputError(f"{what} must be a mapping of names to values, not {shown(value)}")
    for key in value if allowed else ():
        if key not in allowed:
            raise InputError(f"{what} has {shown(key)}, but takes only {', '.join(allowed)}")
    return value


def names(value: Any, what: str) -> tuple[str, ...]:
    """One name or a list of them, as text even where YAML saw a number or a truth value."""
    found = []
    for item in value if isinstance(value, list) else [value]:
        if item is None or isinstance(item, list | dict) or not str(item).strip():
            raise InputError(f"{what} must be names, not {shown(item)}")
        found.append(str(item).lower() if isinstance(item, bool) else str(item).strip())
    return tuple(found)


def checked_curve(
    joint: str, times: Sequence[float], values: Sequence[float], handles: ArrayLike | None = None
) -> Curve:
    """A curve from at least one key, whose numbers are already known to be finite."""
    if len(times) != len(values):
        raise InputError(f"{joint} has {len(times)} times but {len(values)} values")
    for earlier, later in pairwise(times):
        if later - earlier < _MIN_KEY_SPACING:
            raise InputError(f"times must increase, but {joint} has {later:g} after {earlier:g}")
    if joint in _REVOLUTE_JOINTS and (largest := max(map(abs, values))) > math.tau:
        raise InputError(f"{joint} reaches {largest:g} rad, more than a turn; is the unit right?")
    return Curve(
        joint,
        np.array(times, float),
        np.array(values, float),
        None if handles is None else np.array(handles, float),
    )


def checked_motion(
    name: str,
    curves: Sequence[Curve],
    labels: tuple[str, ...] = (),
    stroke: float | None = None,
    beats: float = 0.0,
    description: str = "",
) -> Motion:
    """Build a motion and check it. If `stroke` is None, it is estimated from the curves."""
    if not curves:
        raise InputError("it has no keys")
    if len(curves) > MAX_JOINTS:
        raise InputError(f"it has more than {MAX_JOINTS} joints")
    if stroke is None:
        stroke = 0.0 if beats else estimate_stroke(curves)
    return check_motion(Motion(name, labels, tuple(curves), stroke, beats, description))


def check_motion(motion: Motion) -> Motion:
    """Return the motion if its joints, times, stroke and loop are valid."""
    joints, start, end = motion.joints, motion.start, motion.end
    if len(set(joints)) < len(joints):
        raise InputError(f"{max(joints, key=joints.count)} is listed twice")
    if start < 0 or end > MAX_SECONDS:
        raise InputError(f"its times run from {start:g} to {end:g}, outside 0 to {MAX_SECONDS:g}")
    if motion.beats:
        _check_loop(motion)
    elif not start - _ROUNDING <= motion.stroke <= end + _ROUNDING:
        raise InputError(f"its stroke, {motion.stroke:g}, is not within {start:g} to {end:g} s")
    return motion


def check_variant(motion: Motion) -> Motion:
    """`check_motion` for a variant, whose size and tempo multiply along a chain of variants."""
    for curve in motion.curves:
        is_too_large = np.abs(curve.values).max() > MAX_MAGNITUDE
        if is_too_large or (np.diff(curve.times) < _MIN_KEY_SPACING / MAX_MAGNITUDE).any():
            raise InputError("its size or tempo, multiplied by its originals', is too great")
    return check_motion(motion)


def _check_loop(motion: Motion) -> None:
    """A dance move must last a whole number of beats and end in the pose in which it starts."""
    beats = motion.beats
    if beats < 1 or abs(beats - round(beats)) > _ROUNDING:
        raise InputError(f"it must last a whole number of beats, not {beats:g}")
    if motion.start > 0 or abs(motion.end - beats) > _ROUNDING:
        raise InputError(f"its keys must run from beat 0 to beat {beats:g}")
    for curve in motion.curves:
        if abs(curve.values[-1] - curve.values[0]) > _ROUNDING:
            raise InputError(f"it loops, so {curve.joint} must end where it starts")


def estimate_stroke(curves: Sequence[Curve]) -> float:
    """The time of the first key at which the body is nearly as far from rest as it gets early on.

    That is where a gesture arrives: the raised hand of a wave, or the bottom of a bow.
    """
    times = np.array(sorted({time for curve in curves for time in curve.times.tolist()}))
    early = int(np.searchsorted(times, times[0] + _LATEST_STROKE, side="right"))
    times = times[: max(2, early) : 1 + early // _MAX_STROKE_CANDIDATES]
    curves = [curve for curve in curves if _is_expressive(curve.joint)] or curves
    poses = np.array([np.interp(times, curve.times, curve.values) for curve in curves]).T
    rest = [REST.get(curve.joint, curve.values[0]) for curve in curves]
    reach = np.linalg.norm(poses - rest, axis=1)
    reach -= reach.min()
    return float(times[np.argmax(reach >= _STROKE_SHARE_OF_PEAK * reach.max())])


def _is_expressive(joint: str) -> bool:
    is_leg = joint in MIRROR and joint not in REST
    return not is_leg and joint not in HANDS
