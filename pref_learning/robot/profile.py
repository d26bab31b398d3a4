"""This module reads robot profiles.

A profile says which controllers a robot has, how fast its joints may move, and how they follow our
humanoid's: by inverse kinematics (`body`), or by a linear map for each joint (`joints`).
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from pref_learning.common import shipped
from pref_learning.common.arrays import Floats
from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError
from pref_learning.registry import DRIVERS
from pref_learning.robot.layout import REST
from pref_learning.robot.urdf import Vector
from pref_learning.robot.urdf_file import read_urdf_text
from pref_learning.settings import Settings

SIDES = ("left", "right")
ARM_KEYS = ("arm", "shoulder", "elbow", "wrist", "palm")
KEYS = ("forward", "up", "waist", "head", *(f"{side}_{key}" for side in SIDES for key in ARM_KEYS))

AXES: dict[str, Vector] = {
    "+x": (1.0, 0.0, 0.0),
    "-x": (-1.0, 0.0, 0.0),
    "+y": (0.0, 1.0, 0.0),
    "-y": (0.0, -1.0, 0.0),
    "+z": (0.0, 0.0, 1.0),
    "-z": (0.0, 0.0, -1.0),
}
PARALLEL_SINE = 0.1
"""Two directions are along one line if the sine of the angle between them is below this."""

_CAPS = ("max_speed", "max_acceleration")
_PROFILE_KEYS = (
    "format",
    "name",
    "urdf",
    "xacro_arguments",
    "controllers",
    "body",
    "joints",
    *_CAPS,
)
_SOLVED_KEYS = ("rest", "lower", "upper", *_CAPS)
_JOINT_KEYS = ("follows", "sign", "scale", "offset", "plus", *_SOLVED_KEYS)


@dataclass(frozen=True)
class ArmProfile:
    """One arm's joints. The upper arm runs from `shoulder` to `elbow`, and the forearm on to
    `wrist`.
    """

    joints: tuple[str, ...]
    shoulder: str
    elbow: str
    wrist: str | Vector
    """A joint, which may be a fixed one, or a point in the link that `wrist_link` names."""
    palm: Vector | None = None
    """The way that it faces, if known."""


@dataclass(frozen=True)
class BodyProfile:
    """Which joints make a robot's waist, head and arms, and which way it faces.

    Directions are in the root link's frame, with every joint at 0.
    """

    forward: Vector = AXES["+x"]
    up: Vector = AXES["+z"]
    waist: tuple[str, ...] = ()
    head: tuple[str, ...] = ()
    arms: Mapping[str, ArmProfile] = field(default_factory=dict)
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


def read_body(fields: Mapping[str, Any]) -> BodyProfile:
    """Read the keys of a profile's `body`. Raises ValueError, naming the key that is wrong."""
    body = BodyProfile(
        direction(fields, "forward") or AXES["+x"],
        direction(fields, "up") or AXES["+z"],
        joint_list(fields, "waist"),
        joint_list(fields, "head"),
        {side: _arm(fields, side) for side in SIDES if fields.get(f"{side}_arm")},
    )
    if np.linalg.norm(np.cross(body.up, body.forward)) < PARALLEL_SINE:
        raise ValueError("forward and up are along one line")
    if twice := [joint for joint in body.joints if body.joints.count(joint) > 1]:
        raise ValueError(f"joint {twice[0]!r} is listed twice")
    return body


def direction(fields: Mapping[str, Any], key: str) -> Vector | None:
    """The unit vector that a key gives as an axis or as three numbers, or None if it is absent."""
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


def _arm(fields: Mapping[str, Any], side: str) -> ArmProfile:
    for part in ("shoulder", "elbow", "wrist"):
        if fields.get(f"{side}_{part}") is None:
            raise ValueError(f"{side}_arm needs {side}_{part} too")
    return ArmProfile(
        joint_list(fields, f"{side}_arm"),
        str(fields[f"{side}_shoulder"]),
        str(fields[f"{side}_elbow"]),
        wrist(fields, f"{side}_wrist"),
        direction(fields, f"{side}_palm"),
    )


def _vector(value: Any) -> Vector:
    """The value as three finite numbers, or an empty tuple if it is anything else."""
    try:
        vector = tuple(map(float, value)) if isinstance(value, list) else ()
    except (TypeError, ValueError, OverflowError):
        return ()
    return vector if len(vector) == 3 and all(abs(number) < 1e6 for number in vector) else ()


@dataclass(frozen=True)
class JointProfile:
    """A joint that may move. Its position is `offset` plus our joints' times their `gains`."""

    max_speed: float
    max_acceleration: float
    gains: Mapping[str, float] = field(default_factory=dict)
    offset: float = 0.0
    rest: float | None = None
    """If None, the joint rests wherever our rest pose puts it."""
    lower: float = -math.inf
    upper: float = math.inf


@dataclass(frozen=True)
class Profile:
    """A robot's profile. A joint that a controller lists and `joints` does not is held still."""

    name: str
    source: str
    urdf: Path | None
    controllers: Mapping[str, tuple[str, ...]]
    joints: Mapping[str, JointProfile]
    body: BodyProfile | None = None
    """Its joints follow ours by kinematics, and not by a map."""
    xacro_arguments: Mapping[str, str] = field(default_factory=dict)

    def read_urdf(self, path: str | Path) -> str:
        """This robot's URDF from a file. A xacro file is expanded with the profile's arguments."""
        return read_urdf_text(path, self.xacro_arguments)

    @property
    def frame(self) -> Floats:
        """Its rows are the robot's forward, left and up, in the root link's frame."""
        return (self.body or BodyProfile()).frame


def load_profile(name_or_path: str | Path) -> Profile:
    """Read a shipped profile, by its name, or a profile's file."""
    known = {path.stem: path for path in sorted(shipped.ROBOTS.glob("*.yaml"))}
    path = known.get(str(name_or_path).lower(), Path(name_or_path).expanduser())
    if not path.is_file():
        raise InputError(
            f"{name_or_path}: no such robot profile; use a file or one of {', '.join(known)}"
        )
    return parse_profile(read_yaml(path), path)


def driven_profile(settings: Settings) -> Profile:
    """The chosen profile, with the joints held that the chosen driver never moves."""
    profile, held = load_profile(settings.robot), DRIVERS[settings.driver].held_joints
    joints = {name: entry for name, entry in profile.joints.items() if name not in held}
    if body := profile.body:
        body = replace(body, waist=tuple(name for name in body.waist if name not in held))
    return replace(profile, joints=joints, body=body)


def parse_profile(document: Any, path: Path) -> Profile:
    """The profile in a YAML document that was read from `path`."""
    try:
        return _profile(document, path)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def _profile(document: Any, path: Path) -> Profile:
    fields = _mapping(document, "a robot profile", _PROFILE_KEYS)
    if _number(fields, "format", 1) != 1:
        raise ValueError(f"format {fields['format']} is not one that this version reads; use 1")
    controllers = _controllers(fields.get("controllers"))
    listed = {joint for joints in controllers.values() for joint in joints}
    body, joints = _optional_body(fields), {}
    solved = body.joints if body else ()
    entries = _mapping(fields.get("joints") or ({} if body else None), "joints")
    for name, entry in {**dict.fromkeys(solved), **entries}.items():
        if name not in listed:
            raise ValueError(f"joint {name!r} is in none of the controllers")
        try:
            keys = _SOLVED_KEYS if name in solved else _JOINT_KEYS
            joint = _joint(name, _mapping(entry or {}, "its entry", keys), fields)
            joints[name] = replace(joint, gains={}) if name in solved else joint
        except ValueError as error:
            raise ValueError(f"joint {name!r}: {error}") from None
    if not joints:
        raise ValueError("joints is empty, so nothing could move")
    urdf = path.parent / Path(str(fields["urdf"])).expanduser() if fields.get("urdf") else None
    name = str(fields.get("name") or path.stem)
    return Profile(name, str(path), urdf, controllers, joints, body, _xacro_arguments(fields))


def _xacro_arguments(fields: Mapping[str, Any]) -> dict[str, str]:
    """The arguments as text, which is how xacro takes them, even where YAML saw another type."""
    arguments = {}
    for name, value in _mapping(fields.get("xacro_arguments") or {}, "xacro_arguments").items():
        if isinstance(value, list | dict):
            raise ValueError(f"xacro_arguments: {name} must be one value; put it in quotes")
        text = "" if value is None else str(value)
        arguments[name] = text.lower() if isinstance(value, bool) else text
    return arguments


def _optional_body(fields: Mapping[str, Any]) -> BodyProfile | None:
    if "body" not in fields:
        return None
    entries = _mapping(fields["body"], "body", KEYS)
    try:
        return read_body(entries)
    except ValueError as error:
        raise ValueError(f"body: {error}") from None


def _controllers(entries: Any) -> dict[str, tuple[str, ...]]:
    controllers, seen = {}, set()
    for name, joints in _mapping(entries, "controllers").items():
        parts = name.removeprefix("/").split("/")
        if not all(part.isascii() and part.isidentifier() for part in parts):
            raise ValueError(f"controller {name!r} is not a ROS name, such as arm_left_controller")
        if not joints or not isinstance(joints, list):
            raise ValueError(f"controller {name!r} needs a list of all its joints")
        controllers[name] = tuple(map(str, joints))
        for joint in controllers[name]:
            if joint in seen:
                raise ValueError(f"joint {joint!r} is listed twice under controllers")
            seen.add(joint)
    return controllers


def _joint(name: str, entry: Mapping[str, Any], profile: Mapping[str, Any]) -> JointProfile:
    max_speed, max_acceleration = (_cap({**profile, **entry}, key) for key in _CAPS)
    return JointProfile(
        max_speed,
        max_acceleration,
        _gains(name, entry),
        _number(entry, "offset", 0.0),
        _number(entry, "rest", 0.0) if "rest" in entry else None,
        _number(entry, "lower", -math.inf),
        _number(entry, "upper", math.inf),
    )


def _gains(name: str, entry: Mapping[str, Any]) -> dict[str, float]:
    """The factor by which a mapped joint follows each of our joints."""
    sign = _number(entry, "sign", 1.0)
    if abs(sign) != 1:
        raise ValueError(f"sign is {sign:g}; use 1 or -1")
    plus = _mapping(entry.get("plus", {}), "plus", REST)
    gains = {joint: _number(plus, joint, 0.0) for joint in plus}
    follows = entry.get("follows", name if name in REST else None)
    if follows is None:
        if entry.keys() & {"sign", "scale", "offset", "plus"}:
            raise ValueError("it has a mapping but no `follows`")
        return {}
    if str(follows) not in REST:
        raise ValueError(f"it follows {follows!r}; our joints are {', '.join(REST)}")
    return {**gains, follows: sign * _number(entry, "scale", 1.0)}


def _cap(fields: Mapping[str, Any], key: str) -> float:
    """A joint's top speed or acceleration, which must be given and be plausible."""
    value = _number(fields, key, 0.0)
    if not 0.001 <= value <= 10_000:
        raise ValueError(f"it needs a {key} from 0.001 to 10000, here or at the top of the file")
    return value


def _mapping(value: Any, what: str, keys: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{what} must be a mapping of `name: value`")
    for key in value:
        if keys and key not in keys:
            raise ValueError(f"{what} has no key {key!r}; use {', '.join(keys)}")
    return {str(key): item for key, item in value.items()}


def _number(fields: Mapping[str, Any], key: str, default: float) -> float:
    if key not in fields:
        return default
    try:
        number = float(fields[key])
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        shown = "" if fields[key] is None else str(fields[key])[:40]
        raise ValueError(f"{key} is {shown!r}, not a number")
    return number
