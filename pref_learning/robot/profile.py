"""Robot profiles: how a robot's joints follow ours, its controllers, and how fast it may move."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pref_learning.common import shipped
from pref_learning.common.arrays import Floats
from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError
from pref_learning.robot.body import KEYS, Body, read_body
from pref_learning.robot.layout import REST

_CAPS = ("max_speed", "max_acceleration")
_PROFILE_KEYS = ("format", "name", "urdf", "controllers", "body", "joints", *_CAPS)
_SOLVED_KEYS = ("rest", "lower", "upper", *_CAPS)
_JOINT_KEYS = ("follows", "sign", "scale", "offset", "plus", *_SOLVED_KEYS)


@dataclass(frozen=True)
class JointProfile:
    """A joint that may move. Its position is `offset` plus our joints' times their `gains`."""

    max_speed: float
    max_acceleration: float
    gains: Mapping[str, float] = field(default_factory=dict)
    offset: float = 0.0
    rest: float | None = None
    """None: wherever our rest pose puts it."""
    lower: float = -math.inf
    upper: float = math.inf


@dataclass(frozen=True)
class Profile:
    """A joint that a controller lists and `joints` does not is held where it is found."""

    name: str
    source: str
    urdf: Path | None
    controllers: Mapping[str, tuple[str, ...]]
    joints: Mapping[str, JointProfile]
    body: Body | None = None
    """Its joints follow ours by kinematics, and not by a map."""

    @property
    def frame(self) -> Floats:
        """Its rows are the robot's forward, left and up, in the root link's frame."""
        return (self.body or Body()).frame


def load_profile(name_or_path: str | Path) -> Profile:
    """Read a shipped profile, by its name, or a profile's file."""
    known = {path.stem: path for path in sorted(shipped.ROBOTS.glob("*.yaml"))}
    path = known.get(str(name_or_path).lower(), Path(name_or_path).expanduser())
    if not path.is_file():
        raise InputError(
            f"{name_or_path}: no such robot profile; use a file or one of {', '.join(known)}"
        )
    return parse_profile(read_yaml(path), path)


def parse_profile(document: Any, path: Path) -> Profile:
    """From what the file at `path` holds."""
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
    body, joints = _body(fields), {}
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
    return Profile(str(fields.get("name") or path.stem), str(path), urdf, controllers, joints, body)


def _body(fields: Mapping[str, Any]) -> Body | None:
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
