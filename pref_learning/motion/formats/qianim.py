"""Pepper's and NAO's `.qianim` animations: XML, with a Bezier curve for each actuator."""

import math
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

import numpy as np

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import (
    MAX_MAGNITUDE,
    checked_curve,
    checked_motion,
    shown,
)
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.motion import Curve
from pref_learning.robot.layout import HANDS

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 40

_UNITS = {"degree": math.pi / 180, "radian": 1.0, "meter": 1.0, "dimensionless": 1.0}
_Attributes = dict[str, str]
_Key = list[float]
"""Frame, value, then the left and the right tangent, each in frames and the curve's unit."""


def read_qianim(path: Path) -> Contents:
    contents = Contents(path)
    data = read_bytes(path, MAX_BYTES)
    with contents.skipping("motion", contents.stem):
        contents.motions.append(checked_motion(contents.stem, _curves(_Animation(data))))
    return contents


def _curves(animation: "_Animation") -> list[Curve]:
    played = [
        (animation.attributes | attributes, sorted(keys))
        for attributes, keys in animation.curves
        if keys and attributes.get("mute", "").lower() not in ("1", "true")
    ]
    if not played:
        return []
    # One table for the whole file: NumPy's cost is in the calls, not in these few numbers.
    table = np.fromiter(chain.from_iterable(key for _, keys in played for key in keys), float)
    if not np.abs(table).max() <= MAX_MAGNITUDE:
        raise InputError("a key or tangent has a number that is not below a million")
    counts = [len(keys) for _, keys in played]
    scales = np.repeat([_scales(attributes) * 3 for attributes, _ in played], counts, axis=0)
    table = table.reshape(-1, 6) * scales
    times, values = table[:, 0].tolist(), table[:, 1].tolist()
    rows = (slice(*ends) for ends in pairwise(accumulate(counts, initial=0)))
    return [
        checked_curve(attributes["actuator"], times[own], values[own], table[own, 2:])
        for (attributes, _), own in zip(played, rows, strict=True)
    ]


def _scales(attributes: _Attributes) -> tuple[float, float]:
    """What turns a curve's frames into seconds, and its values into radians or metres."""
    joint = attributes.get("actuator")
    if not joint:
        raise InputError("a curve names no actuator")
    unit = attributes.get("unit", "dimensionless" if joint in HANDS else None)
    if unit not in _UNITS:
        raise InputError(f"{joint}'s unit must be one of {', '.join(_UNITS)}, not {shown(unit)}")
    try:
        fps = float(attributes.get("fps", ""))
    except ValueError:
        fps = math.nan
    if not 1 <= fps <= MAX_MAGNITUDE:
        raise InputError(f"{joint}'s fps must be at least 1, not {shown(attributes.get('fps'))}")
    return 1 / fps, _UNITS[unit]


class _Animation:
    """The curves of a document, gathered as it is parsed so that no tree is built."""

    def __init__(self, data: bytes) -> None:
        self.attributes: _Attributes = {}
        self.curves: list[tuple[_Attributes, list[_Key]]] = []
        self._open = [""]
        self._key: _Key = []
        parser = expat.ParserCreate(intern=None)
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.EntityDeclHandler = parser.AttlistDeclHandler = self._refuse_declaration
        try:
            parser.Parse(data, True)
        except InputError as error:
            raise InputError(f"line {parser.CurrentLineNumber}: {error}") from None
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise InputError(f"not XML ({error})") from None

    def _start(self, tag: str, attributes: _Attributes) -> None:
        # Nearly every element is a tangent or a key, so these take the shortest way.
        parent = self._open[-1]
        self._open.append(tag)
        try:
            if tag == "Tangent" and parent == "Key":
                at = 2 if attributes["side"] == "left" else 4
                self._key[at] = float(attributes["abscissaParam"])
                self._key[at + 1] = float(attributes["ordinateParam"])
                return
            if tag == "Key" and parent == "ActuatorCurve":
                frame, value = float(attributes["frame"]), float(attributes["value"])
                self._key = [frame, value, 0.0, 0.0, 0.0, 0.0]
                self.curves[-1][1].append(self._key)
                return
        except KeyError as error:
            raise InputError(f"a {tag} has no {error}") from None
        except ValueError as error:
            raise InputError(f"in a {tag}, {error!s:.80}") from None
        self._start_other(tag, parent, attributes)

    def _start_other(self, tag: str, parent: str, attributes: _Attributes) -> None:
        if len(self._open) > MAX_DEPTH:
            raise InputError(f"nested more than {MAX_DEPTH} deep")
        if not parent:
            if tag != "Animation":
                raise InputError(f"expected <Animation>, not {shown(tag)}")
            self.attributes = {"fps": attributes["fps"]} if "fps" in attributes else {}
        elif tag == "ActuatorCurve":
            self.curves.append((attributes, []))
        elif tag == "Key":
            raise InputError("a Key is outside an ActuatorCurve")

    def _end(self, _tag: str) -> None:
        self._open.pop()

    @staticmethod
    def _refuse_declaration(*_: object) -> NoReturn:
        raise InputError("XML entities and attribute declarations are not allowed")
