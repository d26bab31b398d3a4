"""This module reads PAL's motion parameters, for play_motion2 and for ROS 1's play_motion."""

import math
import re
from collections.abc import Iterator
from typing import Any

from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import (
    as_list,
    as_mapping,
    checked_curve,
    checked_motion,
    names,
    number,
)
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.motion import Motion

_FIELDS = frozenset({"joints", "points", "positions", "times_from_start"})
_DEGREES = re.compile(r"deg\((.+)\)|!degrees (.+)")


def read_play_motion(document: dict[str, Any], contents: Contents) -> None:
    for name, entry in find_motions(document):
        with contents.skipping("motion", name):
            contents.motions.append(_motion(name, as_mapping(entry, "it")))


def find_motions(node: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield each motion's name and entry, under whatever node name and namespaces the file has."""
    for key, value in node.items():
        if not isinstance(value, dict):
            continue
        if _is_motion(value):
            yield key.rsplit("/", 1)[-1], value
        elif key.rsplit("/", 1)[-1] == "motions":
            yield from value.items()
        else:
            yield from find_motions(value)


def has_play_motion_fields(entry: Any) -> bool:
    return isinstance(entry, dict) and not _FIELDS.isdisjoint(entry)


def _is_motion(entry: dict[str, Any]) -> bool:
    return "joints" in entry and ("points" in entry or "times_from_start" in entry)


def _motion(name: str, entry: dict[str, Any]) -> Motion:
    joints = names(as_list(entry.get("joints"), "joints"), "joints")
    times, positions = _points(entry, len(joints)) if "points" in entry else _table(entry)
    if not times or len(positions) != len(times) * len(joints):
        raise InputError(
            f"it has {len(positions)} positions for {len(joints)} joints at {len(times)} times"
        )
    curves = [
        checked_curve(joint, times, positions[column :: len(joints)])
        for column, joint in enumerate(joints)
    ]
    meta = entry.get("meta")
    description = meta.get("description") if isinstance(meta, dict) else None
    return checked_motion(
        name, curves, description=description.strip() if isinstance(description, str) else ""
    )


def _table(entry: dict[str, Any]) -> tuple[list[float], list[float]]:
    """The times and the positions, row after row, from play_motion2's two flat lists."""
    times = as_list(entry.get("times_from_start"), "times_from_start")
    positions = as_list(entry.get("positions"), "positions")
    return [number(time, "a time") for time in times], list(map(_position, positions))


def _points(entry: dict[str, Any], joints: int) -> tuple[list[float], list[float]]:
    """The times and the positions, row after row, from ROS 1's list of points."""
    times: list[float] = []
    positions: list[float] = []
    for index, point in enumerate(as_list(entry["points"], "points"), 1):
        row = as_list(as_mapping(point, f"point {index}").get("positions"), "positions")
        if len(row) != joints:
            raise InputError(f"point {index} has {len(row)} positions for {joints} joints")
        times.append(number(point.get("time_from_start"), f"time_from_start of point {index}"))
        positions.extend(map(_position, row))
    return times, positions


def _position(value: Any) -> float:
    """A number, or an angle in rosparam's `deg(90)` or `!degrees 90`."""
    if isinstance(value, str) and (degrees := _DEGREES.fullmatch(value)):
        try:
            value = math.radians(float(degrees[1] or degrees[2]))
        except ValueError:
            raise InputError(f"a position in degrees must be a plain number: {value}") from None
    return number(value, "a position")
