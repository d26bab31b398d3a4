"""This module reads NAO's and Pepper's two XML formats: `.qianim` and Choregraphe's `.xar`.

Both hold a curve for each actuator, made of keys with two tangents each. A `.qianim` is one motion.
A `.xar` project gives a motion for each timeline that has curves. Scripts are never run.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

import numpy as np

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import MAX_MAGNITUDE, checked_curve, checked_motion, shown
from pref_learning.motion.formats.contents import Contents, numbered
from pref_learning.motion.motion import Curve
from pref_learning.robot.layout import HANDS

# The factor to our units for each value of a curve's `unit`: for a joint, and for a hand.
# A factor of 0 means that the unit is not allowed there.
_QIANIM_UNITS = {
    "degree": (math.radians(1), math.radians(1)),
    "radian": (1.0, 1.0),
    "meter": (1.0, 1.0),
    "dimensionless": (1.0, 1.0),
    None: (0.0, 1.0),  # Only a hand may go without.
}

_DEGREE = math.radians(1)
_XAR_UNITS = {"0": (_DEGREE, _DEGREE), "1": (1.0, 1.0), "-1": (_DEGREE, 1.0), None: (_DEGREE, 1.0)}
# Each version of Choregraphe has its own spellings.
_TANGENT_TYPES = {
    **dict.fromkeys(("bezier", "bezier sym", "bezier smooth", "bezier harsh"), "bezier"),
    **dict.fromkeys(("bezier auto", "bezier_auto"), "auto"),
    **dict.fromkeys(("linear", "none"), "linear"),
    **dict.fromkeys(("constant", "piecewise constant"), "constant"),
}

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 200
"""How deeply elements may nest. Each of Choregraphe's boxes within a box takes five levels."""

Attributes = dict[str, str]
Key = list[float]
"""Frame, value, then the left and the right tangent, each in frames and the curve's unit."""
LEFT, RIGHT = 2, 4
"""Where each tangent starts in a key."""


@dataclass
class _ActuatorCurve:
    """One joint's curve as the file has it, in frames and the file's unit."""

    attributes: Attributes
    keys: list[Key] = field(default_factory=list)
    tangent_types: dict[tuple[int, int], str] = field(default_factory=dict)
    """By the key's index and the side, where the file gives one."""


@dataclass
class _ActuatorTimeline:
    """The curves of one animation, with the name of the Choregraphe box that holds them."""

    box: str
    fps: str | None
    curves: list[_ActuatorCurve] = field(default_factory=list)
    fault: str = ""
    """The first key or tangent that could not be read."""

    def unmuted_curves(self) -> list[_ActuatorCurve]:
        if self.fault:
            raise InputError(self.fault)
        return [
            curve
            for curve in self.curves
            if curve.keys and curve.attributes.get("mute", "").lower() not in ("1", "true")
        ]


def read_qianim(path: Path) -> Contents:
    contents = Contents(path)
    data = read_bytes(path, MAX_BYTES)
    with contents.skipping("motion", contents.stem):
        animation = _parse_timelines(data, "Animation")[0]
        unmuted_curves = animation.unmuted_curves()
        for curve in unmuted_curves:
            curve.keys.sort()
        curves = _converted_curves(unmuted_curves, animation.fps, _QIANIM_UNITS)
        contents.motions.append(checked_motion(contents.stem, curves))
    return contents


def read_xar(path: Path) -> Contents:
    contents = Contents(path)
    data = read_bytes(path, MAX_BYTES)
    try:
        timelines = _parse_timelines(data, "ChoregrapheProject")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    moving = [each for each in timelines if each.fault or each.unmuted_curves()]
    names = numbered([" ".join(each.box.split()) or contents.stem for each in moving])
    for name, timeline in zip(names, moving, strict=True):
        with contents.skipping("motion", name):
            curves = _converted_curves(
                [_as_bezier(each) for each in timeline.unmuted_curves()], timeline.fps, _XAR_UNITS
            )
            contents.motions.append(checked_motion(name, curves))
    return contents


def _as_bezier(curve: _ActuatorCurve) -> _ActuatorCurve:
    """The curve with every linear, constant or automatic tangent written out as a Bezier handle.

    Of two keys on one frame, the last counts.
    """
    order = [index for _, index in sorted({key[0]: i for i, key in enumerate(curve.keys)}.items())]
    given = [curve.keys[index] for index in order]
    slopes = [0.0, *map(_automatic_slope, given, given[1:], given[2:]), 0.0]
    keys = given[:1]
    for at, (first, second) in enumerate(pairwise(given)):
        span, rise = second[0] - first[0], second[1] - first[1]
        leaving, arriving = (
            _tangent_type(curve, order[at], RIGHT),
            _tangent_type(curve, order[at + 1], LEFT),
        )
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
    return _ActuatorCurve(curve.attributes, keys)


def _tangent_type(curve: _ActuatorCurve, index: int, side: int) -> str:
    spelling = curve.tangent_types.get((index, side), "bezier_auto")
    if spelling not in _TANGENT_TYPES:
        raise InputError(f"a tangent is {shown(spelling)}, not bezier, linear or constant")
    return _TANGENT_TYPES[spelling]


def _automatic_slope(before: Key, key: Key, after: Key) -> float:
    """The slope of an automatic tangent at `key`, in the curve's unit a frame.

    It is the slope from one neighbour to the other (Catmull-Rom), but level where the curve turns,
    and limited so that no handle passes a neighbour's value.
    """
    rise_in, rise_out = key[1] - before[1], after[1] - key[1]
    if rise_in * rise_out <= 0:
        return 0.0
    return min(
        (rise_in + rise_out) / (after[0] - before[0]),
        3 * rise_in / (key[0] - before[0]),
        3 * rise_out / (after[0] - key[0]),
        key=abs,
    )


def _parse_timelines(data: bytes, root: str) -> list[_ActuatorTimeline]:
    """The document's timelines in order. The first stands for the `root` element itself."""
    return _TimelineParser(data, root).timelines


def _converted_curves(
    curves: Sequence[_ActuatorCurve], fps: str | None, units: Mapping[str | None, tuple[float, ...]]
) -> list[Curve]:
    """Convert frames to seconds, and values to radians or metres.

    `fps` is the timeline's frame rate, and `units` is the format's table of units.
    """
    if not curves:
        return []
    # One table for the whole timeline: NumPy's cost is in the calls, not in these few numbers.
    table = np.fromiter(chain.from_iterable(key for each in curves for key in each.keys), float)
    if not np.abs(table).max() <= MAX_MAGNITUDE:
        raise InputError("a key or tangent has a number that is not below a million")
    counts = [len(each.keys) for each in curves]
    scales = np.repeat([_scales(each.attributes, fps, units) * 3 for each in curves], counts, 0)
    table = table.reshape(-1, 6) * scales
    times, values = table[:, 0].tolist(), table[:, 1].tolist()
    rows = (slice(*ends) for ends in pairwise(accumulate(counts, initial=0)))
    return [
        checked_curve(each.attributes["actuator"], times[own], values[own], table[own, 2:])
        for each, own in zip(curves, rows, strict=True)
    ]


def _scales(
    attributes: Attributes, fps: str | None, units: Mapping[str | None, tuple[float, ...]]
) -> tuple[float, float]:
    """The factors that convert one curve's frames to seconds and its values to our units."""
    joint, unit, fps = (
        attributes.get("actuator"),
        attributes.get("unit"),
        attributes.get("fps", fps),
    )
    if not joint:
        raise InputError("a curve names no actuator")
    if unit not in units or not (scale := units[unit][joint in HANDS]):
        known = ", ".join(filter(None, units))
        raise InputError(f"{joint}'s unit must be one of {known}, not {shown(unit)}")
    try:
        rate = float(fps or "")
    except ValueError:
        rate = math.nan
    if not 1 <= rate <= MAX_MAGNITUDE:
        raise InputError(f"{joint}'s fps must be at least 1, not {shown(fps)}")
    return 1 / rate, scale


class _TimelineParser:
    """Gathers the curves while it parses, so that no tree is built and scripts are never kept."""

    def __init__(self, data: bytes, root: str) -> None:
        self.timelines: list[_ActuatorTimeline] = []
        self._root = root
        self._open = [
            ("", "", _ActuatorTimeline("", None))
        ]  # tag, and the box and timeline that it is in
        self._curve = _ActuatorCurve({})
        self._expat = parser = expat.ParserCreate(intern=None)
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.EntityDeclHandler = parser.AttlistDeclHandler = self._refuse_declaration
        try:
            parser.Parse(data, True)
        except InputError as error:
            raise InputError(f"line {parser.CurrentLineNumber}: {error}") from None
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise InputError(f"not XML ({error})") from None
        finally:
            del self._expat  # It refers back here, which would keep the keys in memory.

    def _start(self, tag: str, attributes: Attributes) -> None:
        parent, box, timeline = self._open[-1]
        tag = tag.rpartition(":")[2] if ":" in tag else tag
        if len(self._open) > MAX_DEPTH:
            raise InputError(f"nested more than {MAX_DEPTH} deep")
        # A box that was saved for a library has a root of its own, and is otherwise a project.
        if not parent and tag.replace("ChoregrapheBox", "ChoregrapheProject") != self._root:
            raise InputError(f"expected <{self._root}>, not {shown(tag)}")
        if tag in ("Tangent", "Key"):
            try:
                self._add_key_or_tangent(tag, parent, attributes)
            except KeyError as error:
                self._fault(timeline, f"a {tag} has no {error}")
            except ValueError as error:
                self._fault(timeline, f"in a {tag}, {error!s:.80}")
        elif tag == "ActuatorCurve":
            self._curve = _ActuatorCurve(attributes)
            timeline.curves.append(self._curve)
        elif tag == "Box":
            box = attributes.get("name", "")
        elif tag == "Timeline" or not parent:
            timeline = _ActuatorTimeline(box, attributes.get("fps"))
            self.timelines.append(timeline)
        self._open.append((tag, box, timeline))

    def _add_key_or_tangent(self, tag: str, parent: str, attributes: Attributes) -> None:
        keys = self._curve.keys
        if tag == "Key":
            if parent not in ("ActuatorCurve", "CurveKeys"):
                raise ValueError("there is no ActuatorCurve round it")
            keys.append([float(attributes["frame"]), float(attributes["value"]), 0, 0, 0, 0])
        elif keys and parent in ("Key", "Tangents"):
            side = LEFT if attributes["side"] == "left" else RIGHT
            keys[-1][side] = float(attributes["abscissaParam"])
            keys[-1][side + 1] = float(attributes["ordinateParam"])
            if "interpType" in attributes:
                self._curve.tangent_types[len(keys) - 1, side] = attributes["interpType"]

    def _end(self, _tag: str) -> None:
        self._open.pop()

    def _fault(self, timeline: _ActuatorTimeline, cause: str) -> None:
        timeline.fault = timeline.fault or f"line {self._expat.CurrentLineNumber}: {cause}"

    @staticmethod
    def _refuse_declaration(*_: object) -> NoReturn:
        raise InputError("XML entities and attribute declarations are not allowed")
