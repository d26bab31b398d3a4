"""A profile's `body`: which joints make a robot's waist, head and arms, and which way it faces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.urdf import Vector

SIDES = ("left", "right")
ARM_KEYS = ("arm", "shoulder", "elbow", "wrist", "palm")
KEYS = ("forward", "up", "waist", "head", *(f"{side}_{key}" for side in SIDES for key in ARM_KEYS))

AXES = {
    sign + letter: tuple(float(f"{sign}1") * (other == letter) + 0.0 for other in "xyz")
    for letter in "xyz"
    for sign in "+-"
}


@dataclass(frozen=True)
class Arm:
    """The upper arm runs from `shoulder` to `elbow`, and the forearm on to `wrist`."""

    joints: tuple[str, ...]
    shoulder: str
    elbow: str
    wrist: str | Vector
    """A joint, which may be a fixed one, or a point in the link that the last joint moves."""
    palm: Vector | None = None
    """The way that it faces, if known."""


@dataclass(frozen=True)
class Body:
    """Directions are in the root link's frame, with every joint at 0."""

    forward: Vector = AXES["+x"]
    up: Vector = AXES["+z"]
    waist: tuple[str, ...] = ()
    head: tuple[str, ...] = ()
    arms: Mapping[str, Arm] = field(default_factory=dict)
    """By side."""

    @property
    def joints(self) -> tuple[str, ...]:
        return (*self.waist, *self.head, *(j for arm in self.arms.values() for j in arm.joints))

    @property
    def frame(self) -> Floats:
        """Its rows are forward, left and up."""
        up, left = np.array(self.up), np.cross(self.up, self.forward)
        rows = np.array([np.cross(left, up), left, up])
        frame: Floats = rows / np.linalg.norm(rows, axis=1, keepdims=True)
        return frame


def read_body(fields: Mapping[str, Any]) -> Body:
    """From the profile's keys. Raises ValueError, naming the key."""
    body = Body(
        direction(fields, "forward") or AXES["+x"],
        direction(fields, "up") or AXES["+z"],
        joint_list(fields, "waist"),
        joint_list(fields, "head"),
        {side: _arm(fields, side) for side in SIDES if fields.get(f"{side}_arm")},
    )
    if np.linalg.norm(np.cross(body.up, body.forward)) < 0.1:
        raise ValueError("forward and up are along one line")
    if twice := [joint for joint in body.joints if body.joints.count(joint) > 1]:
        raise ValueError(f"joint {twice[0]!r} is listed twice")
    return body


def direction(fields: Mapping[str, Any], key: str) -> Vector | None:
    if (value := fields.get(key)) is None:
        return None
    if isinstance(value, str) and (
        axis := AXES.get(value.lower()) or AXES.get(f"+{value.lower()}")
    ):
        return axis
    if any(vector := _vector(value)):
        return tuple((np.array(vector) / np.linalg.norm(vector)).tolist())
    raise ValueError(f"{key} is {str(value)[:40]!r}; use an axis such as +x or -z, or [x, y, z]")


def joint_list(fields: Mapping[str, Any], key: str) -> tuple[str, ...]:
    value = fields.get(key) or []
    if isinstance(value, dict):
        raise ValueError(f"{key} must be a list of joints")
    return tuple(map(str, value if isinstance(value, list) else [value]))


def wrist(fields: Mapping[str, Any], key: str) -> str | Vector:
    value = fields[key]
    if isinstance(value, list | dict) and not _vector(value):
        raise ValueError(f"{key} must be a joint, or a point [x, y, z]")
    return _vector(value) or str(value)


def _arm(fields: Mapping[str, Any], side: str) -> Arm:
    for part in ("shoulder", "elbow", "wrist"):
        if fields.get(f"{side}_{part}") is None:
            raise ValueError(f"{side}_arm needs {side}_{part} too")
    return Arm(
        joint_list(fields, f"{side}_arm"),
        str(fields[f"{side}_shoulder"]),
        str(fields[f"{side}_elbow"]),
        wrist(fields, f"{side}_wrist"),
        direction(fields, f"{side}_palm"),
    )


def _vector(value: Any) -> Vector:
    """Empty for anything but three ordinary numbers."""
    try:
        vector = tuple(map(float, value)) if isinstance(value, list) else ()
    except (TypeError, ValueError, OverflowError):
        return ()
    return vector if len(vector) == 3 and all(abs(number) < 1e6 for number in vector) else ()
