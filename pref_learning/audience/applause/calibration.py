"""A room's calibration, and the JSON file that keeps it."""

import json
import math
from dataclasses import asdict, dataclass
from pathlib import Path

from pref_learning.errors import InputError

FORMAT = 1

_LARGEST_FILE = 100_000
"""Bytes. A real calibration has about a hundred."""
BOUNDS = {"scale": (-120.0, 20.0), "floor": (-150.0, 20.0), "noise_variance": (0.0, 1e6)}
"""The range in which each field must lie."""

FLOOR_PERCENTILE = 20
"""The quiet room's level is this percentile of its steps, which passes over coughs and doors."""


@dataclass(frozen=True)
class Calibration:
    """What `pref-learning calibrate` measured. The defaults stand for a room not measured."""

    scale: float = -26.0
    """The level of applause, in dBFS within the clap band, that rates 100 if it lasts 3 s."""
    floor: float | None = None
    """The quiet room's level in dBFS. A microphone that hears far less is taken to be muted."""
    noise_variance: float = 0.0
    """How much ratings of the same response differ, in rating points squared."""

    def values(self) -> dict[str, float]:
        return {name: value for name, value in asdict(self).items() if value is not None}


def load_calibration(path: str | Path) -> Calibration:
    """Read a file written by `save_calibration`."""
    document = _read_json(Path(path))
    if not isinstance(document, dict) or "format" not in document:
        raise InputError(f"{path}: is not a calibration; make one with pref-learning calibrate")
    if _number(document["format"]) != FORMAT:
        raise InputError(
            f"{path}: has format {document['format']!r:.20}, and this version reads {FORMAT}"
        )
    for name, (low, high) in BOUNDS.items():
        if not low <= _number(document.get(name)) <= high:
            found = f"is {document[name]!r:.40}" if name in document else "is missing"
            raise InputError(f"{path}: {name} {found}; use a number from {low:g} to {high:g}")
    return Calibration(**{name: float(document[name]) for name in BOUNDS})


def save_calibration(calibration: Calibration, path: Path, *, replace: bool = False) -> None:
    """Write a calibration as JSON. An existing file is kept, unless `replace` is set."""
    text = json.dumps({"format": FORMAT, **calibration.values()}, indent=2, allow_nan=False)
    try:
        with path.open("w" if replace else "x", encoding="utf-8") as file:
            file.write(text + "\n")
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def _number(value: object) -> float:
    """A number, even in quotes, as forms and converters save it. Anything else is NaN."""
    try:
        return float(str(value))
    except ValueError:
        return math.nan


def _read_json(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > _LARGEST_FILE:
        raise InputError(f"{path}: is too large to be a calibration")
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: is not a calibration's JSON: {error}") from error
