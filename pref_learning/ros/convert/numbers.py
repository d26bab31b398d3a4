"""Times and numbers as messages take them."""

from collections.abc import Iterable
from typing import Any

from builtin_interfaces.msg import Time

_BILLION = 1_000_000_000


def to_stamp(seconds: float) -> Time:
    sec, nanosec = divmod(round(seconds * _BILLION), _BILLION)
    return Time(sec=sec, nanosec=nanosec)


def to_seconds(stamp: Any) -> float:
    """Of a Time or a Duration."""
    return float(stamp.sec + stamp.nanosec / _BILLION)


def floats(values: Iterable[float]) -> list[float]:
    """Messages refuse NumPy's numbers, and whole numbers in a float field."""
    return [float(value) for value in values]
