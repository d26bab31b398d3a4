"""Pepper's and NAO's `.qianim` animations: XML, with a Bezier curve for each actuator."""

import math
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from pref_learning.errors import InputError
from pref_learning.input_file import read_bytes
from pref_learning.motion.formats.checks import (
    MAX_MAGNITUDE,
    checked_curve,
    checked_motion,
    shown,
)
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.layout import HANDS
from pref_learning.motion.motion import Curve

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
        animation = _Animation(data)
        curves = [
            _curve(animation.attributes | attributes, keys)
            for attributes, keys in animation.curves
            if keys and attributes.get("mute", "").lower() not in ("1", "true")
        ]
        contents.motions.append(checked_motion(contents.stem, curves))
    return contents


def _curve(attributes: _Attributes, keys: list[_Key]) -> Curve:
    joint = attributes.get("actuator")
    if not joint:
        raise InputError("a curve names no actuator")
    unit = attributes.get("unit", "dimensionless" if joint in HANDS else None)
    if unit not in _UNITS:
        raise InputError(f"{joint}'s unit must be one of {', '.join(_UNITS)}, not {shown(unit)}")
    fps, scale = _number(attributes, "fps"), _UNITS[unit]
    if fps < 1:
        raise InputError(f"{joint}'s fps must be at least 1, not {fps:g}")
    keys.sort(key=lambda key: key[0])
    return checked_curve(
        joint,
        [key[0] / fps for key in keys],
        [key[1] * scale for key in keys],
        [(key[2] / fps, key[3] * scale, key[4] / fps, key[5] * scale) for key in keys],
    )


def _number(attributes: _Attributes, name: str) -> float:
    try:
        value = float(attributes[name])
    except (KeyError, ValueError):
        value = math.nan
    if not -MAX_MAGNITUDE <= value <= MAX_MAGNITUDE:
        raise InputError(f"{name} must be a number, not {shown(attributes.get(name))}")
    return value


class _Animation:
    """The curves of a document, gathered as it is parsed so that no tree is built."""

    def __init__(self, data: bytes) -> None:
        self.attributes: _Attributes = {}
        self.curves: list[tuple[_Attributes, list[_Key]]] = []
        self._open: list[str] = []
        parser = expat.ParserCreate()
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
        path = self._open
        if not path:
            if tag != "Animation":
                raise InputError(f"expected <Animation>, not {shown(tag)}")
            self.attributes = {"fps": attributes["fps"]} if "fps" in attributes else {}
        elif tag == "Tangent" and path[-1] == "Key" and path[-2] == "ActuatorCurve":
            key, at = self.curves[-1][1][-1], 2 if attributes.get("side") == "left" else 4
            key[at] = _number(attributes, "abscissaParam")
            key[at + 1] = _number(attributes, "ordinateParam")
        elif tag == "Key" and path[-1] == "ActuatorCurve":
            frame, value = _number(attributes, "frame"), _number(attributes, "value")
            self.curves[-1][1].append([frame, value, 0.0, 0.0, 0.0, 0.0])
        elif tag == "ActuatorCurve":
            if tag in path:
                raise InputError("one curve is inside another")
            self.curves.append((attributes, []))
        elif len(path) >= MAX_DEPTH:
            raise InputError(f"nested more than {MAX_DEPTH} deep")
        path.append(tag)

    def _end(self, _tag: str) -> None:
        self._open.pop()

    @staticmethod
    def _refuse_declaration(*_: object) -> NoReturn:
        raise InputError("XML entities and attribute declarations are not allowed")
