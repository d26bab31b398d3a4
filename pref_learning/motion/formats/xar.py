"""Choregraphe's `.xar` projects: a motion for each timeline with curves. Scripts are never run."""

import math
from itertools import pairwise
from pathlib import Path

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError
from pref_learning.motion.formats.actuator_curves import (
    LEFT,
    MAX_BYTES,
    RIGHT,
    ActuatorCurve,
    Key,
    parse_timelines,
    scaled,
)
from pref_learning.motion.formats.checks import checked_motion, shown
from pref_learning.motion.formats.contents import Contents, numbered

_DEGREE = math.radians(1)
_UNITS = {"0": (_DEGREE, _DEGREE), "1": (1.0, 1.0), "-1": (_DEGREE, 1.0), None: (_DEGREE, 1.0)}
# Each version of Choregraphe has its own spellings.
_TANGENT_TYPES = {
    **dict.fromkeys(("bezier", "bezier sym", "bezier smooth", "bezier harsh"), "bezier"),
    **dict.fromkeys(("bezier auto", "bezier_auto"), "auto"),
    **dict.fromkeys(("linear", "none"), "linear"),
    **dict.fromkeys(("constant", "piecewise constant"), "constant"),
}


def read_xar(path: Path) -> Contents:
    contents = Contents(path)
    data = read_bytes(path, MAX_BYTES)
    try:
        timelines = parse_timelines(data, "ChoregrapheProject")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    moving = [each for each in timelines if each.fault or each.played()]
    names = numbered([" ".join(each.box.split()) or contents.stem for each in moving])
    for name, timeline in zip(names, moving, strict=True):
        with contents.skipping("motion", name):
            curves = scaled([_as_bezier(each) for each in timeline.played()], timeline.fps, _UNITS)
            contents.motions.append(checked_motion(name, curves))
    return contents


def _as_bezier(curve: ActuatorCurve) -> ActuatorCurve:
    """With every tangent written out. Of two keys on one frame, the last counts."""
    order = [index for _, index in sorted({key[0]: i for i, key in enumerate(curve.keys)}.items())]
    given = [curve.keys[index] for index in order]
    slopes = [0.0, *map(_automatic_slope, given, given[1:], given[2:]), 0.0]
    keys = given[:1]
    for at, (first, second) in enumerate(pairwise(given)):
        span, rise = second[0] - first[0], second[1] - first[1]
        leaving, arriving = _type(curve, order[at], RIGHT), _type(curve, order[at + 1], LEFT)
        if "constant" in (leaving, arriving):
            # No joint can jump, so it waits, and then moves within the last frame.
            first[RIGHT:] = second[LEFT:RIGHT] = 0.0, 0.0
            if span > 1:
                keys.append([second[0] - 1, first[1], 0.0, 0.0, 0.0, 0.0])
        else:
            if leaving != "bezier":
                slope = slopes[at] if leaving == "auto" else rise / span
                first[RIGHT:] = span / 3, slope * span / 3
            if arriving != "bezier":
                slope = slopes[at + 1] if arriving == "auto" else rise / span
                second[LEFT:RIGHT] = -span / 3, -slope * span / 3
        keys.append(second)
    return ActuatorCurve(curve.attributes, keys)


def _type(curve: ActuatorCurve, index: int, side: int) -> str:
    spelling = curve.tangent_types.get((index, side), "bezier_auto")
    if spelling not in _TANGENT_TYPES:
        raise InputError(f"a tangent is {shown(spelling)}, not bezier, linear or constant")
    return _TANGENT_TYPES[spelling]


def _automatic_slope(before: Key, key: Key, after: Key) -> float:
    """From one neighbour to the other, but level at a turn, and with no handle past either."""
    rise_in, rise_out = key[1] - before[1], after[1] - key[1]
    if rise_in * rise_out <= 0:
        return 0.0
    return min(
        (rise_in + rise_out) / (after[0] - before[0]),
        3 * rise_in / (key[0] - before[0]),
        3 * rise_out / (after[0] - key[0]),
        key=abs,
    )
