"""A robot as the composer sees it: a profile, joined with the limits in a URDF."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.errors import InputError
from pref_learning.robot.cache import digest
from pref_learning.robot.layout import REST
from pref_learning.robot.profile import BodyProfile, JointProfile, Profile, load_profile
from pref_learning.robot.retargeting.limbs import OUR_REST, Limbs
from pref_learning.robot.retargeting.retargeter import BodyRetargeter
from pref_learning.robot.urdf import Joint, Model, parse_urdf
from pref_learning.robot.urdf_file import read_urdf_text

LONGEST_STOP = 0.7
"""Seconds. No joint may move so fast that it needs longer to stop."""

SLACK = 0.2
"""Radians. A position further beyond a limit than this is a mistake, not a worn joint."""

NO_RANGE = 1e-3
"""Radians. A joint with less room than this cannot perform."""

_SLOWEST = 0.01
_HELD = JointProfile(max_speed=0.1, max_acceleration=1.0)


@dataclass(frozen=True, eq=False)
class Robot:
    """Arrays run along `joints`, in radians (metres for a sliding joint) and seconds."""

    name: str
    urdf_text: str = field(repr=False)
    model: Model = field(repr=False)
    controllers: Mapping[str, tuple[str, ...]]
    joints: tuple[str, ...]
    lower: Floats
    upper: Floats
    max_speed: Floats
    max_acceleration: Floats
    rest: Floats
    held: Booleans
    """The joints that a controller needs but the profile does not let move, such as legs."""
    gains: Floats
    """A row for each of our joints: the robot's pose is `ours @ gains + offsets`."""
    offsets: Floats
    speed: float
    """The share of full speed. The limits above already include it."""
    missing: tuple[str, ...]
    """The profile's joints that the URDF lacks, which are left out."""
    locked: tuple[str, ...] = ()
    """The profile's joints to which the URDF gives no range."""
    retargeter: BodyRetargeter | None = None
    """For a profile with a body. The gains of its joints then hold only near the rest pose."""

    @cached_property
    def key(self) -> str:
        """Names all that decides where a motion takes the robot, which its speed does not."""
        arrays = (self.lower, self.upper, self.rest, self.held, self.gains, self.offsets)
        body = self.retargeter and self.retargeter.key
        return digest(self.urdf_text, self.joints, [array.tolist() for array in arrays], body)

    @property
    def frame(self) -> Floats:
        """Its rows are the robot's forward, left and up, in the root link's frame."""
        return self.retargeter.limbs.body.frame if self.retargeter else np.eye(3)

    @cached_property
    def movable(self) -> Booleans:
        """The joints that may move, and have room to."""
        return ~self.held & (self.upper - self.lower >= NO_RANGE)

    @property
    def notices(self) -> tuple[str, ...]:
        """What the user should be told once."""
        causes = {"has no": self.missing, "gives no range to": self.locked}
        return tuple(
            f"{self.name}: the URDF {cause} {', '.join(joints)}; left out"
            for cause, joints in causes.items()
            if joints
        )


def load_robot(robot: str, urdf: str = "", speed: float = 1.0) -> Robot:
    """The robot that the settings `robot`, `urdf` and `speed` describe."""
    profile = load_profile(robot)
    path = urdf or profile.urdf
    if not path:
        raise InputError(f"{robot}: this robot's limits come from its URDF; give it with --urdf")
    return build_robot(profile, read_urdf_text(path), speed, source=str(path))


def build_robot(
    profile: Profile, urdf_text: str, speed: float = 1.0, *, source: str = "robot_description"
) -> Robot:
    """Join a profile with a URDF, taking the tighter of each limit."""
    if not 0 < speed <= 1:
        raise InputError(f"speed is {speed}; use a share above 0 and up to 1")
    model = parse_urdf(urdf_text, source)
    controllers, missing = _controllers(profile, model, source)
    names = tuple(joint for joints in controllers.values() for joint in joints)
    entries = [profile.joints.get(name, _HELD) for name in names]
    limits = [
        _limits(entry, model.joints[name], profile.source)
        for name, entry in zip(names, entries, strict=True)
    ]
    lower, upper, max_speed, rest = np.array(limits).T.copy()
    locked = tuple(
        name for name in names if name in profile.joints and is_locked(model.joints[name])
    )
    if len(locked) == len(profile.joints.keys() - missing):
        raise InputError(
            f"{source}: joint {locked[0]!r} has no range, and nor has any other of the profile, so "
            "nothing could move; give each a <limit> with lower and upper"
        )
    gains = np.array([[entry.gains.get(ours, 0.0) for entry in entries] for ours in REST])
    offsets, retargeter = np.array([entry.offset for entry in entries]), None
    if profile.body:
        solved = np.isin(names, profile.body.joints)
        rest[solved & [entry.rest is None for entry in entries]] = np.nan
        retargeter = BodyRetargeter(
            _limbs(model, profile.body, profile.source), names, lower, upper, max_speed, rest
        )
        rest, gains = retargeter.rest, gains + retargeter.gains()
        offsets = np.where(solved, rest - OUR_REST @ gains, offsets)
    return Robot(
        name=profile.name,
        urdf_text=urdf_text,
        model=model,
        controllers=controllers,
        joints=names,
        lower=lower,
        upper=upper,
        max_speed=speed * max_speed,
        max_acceleration=speed * np.array([entry.max_acceleration for entry in entries]),
        rest=rest,
        held=np.array([name not in profile.joints for name in names]),
        gains=gains * (upper - lower >= NO_RANGE),
        offsets=offsets,
        speed=speed,
        missing=missing,
        locked=locked,
        retargeter=retargeter,
    )


def _limbs(model: Model, body: BodyProfile, source: str) -> Limbs:
    try:
        return Limbs(model, body)
    except ValueError as error:
        raise InputError(f"{source}: body: {error}") from None


def is_locked(joint: Joint) -> bool:
    """Whether the URDF leaves a joint no way to move, as CAD exports do with limits of 0."""
    return joint.upper - joint.lower < NO_RANGE or not any(joint.axis)


def _controllers(
    profile: Profile, model: Model, source: str
) -> tuple[dict[str, tuple[str, ...]], tuple[str, ...]]:
    present = {name for name, joint in model.joints.items() if joint.movable}
    listed = [joint for joints in profile.controllers.values() for joint in joints]
    lacking = [joint for joint in profile.joints if joint not in present]
    if 2 * len(lacking) > len(profile.joints):
        raise InputError(
            f"{source}: not the robot of the profile {profile.name!r}: it lacks {len(lacking)} "
            f"of its {len(profile.joints)} joints, such as {lacking[0]}"
        )
    for name in listed:
        if name in present and (mimic := model.joints[name].mimic):
            raise InputError(
                f"{profile.source}: joint {name!r} mimics {mimic.joint!r} and cannot be "
                "commanded; take it out of the profile"
            )
    controllers = {
        name: kept
        for name, joints in profile.controllers.items()
        if (kept := tuple(joint for joint in joints if joint in present))
    }
    return controllers, tuple(joint for joint in listed if joint not in present)


def _limits(entry: JointProfile, joint: Joint, source: str) -> tuple[float, float, float, float]:
    """Lower, upper, top speed and rest."""
    lower, upper = max(entry.lower, joint.lower), min(entry.upper, joint.upper)
    if is_locked(joint):
        still = min(max(0.0, joint.lower), joint.upper)
        return still, still, min(entry.max_speed, entry.max_acceleration * LONGEST_STOP), still
    where = f"{source}: joint {joint.name!r}"
    in_urdf = f"the URDF allows {joint.lower:g} to {joint.upper:g}"
    if lower > upper:
        raise InputError(f"{where}: lower and upper leave it no range; {in_urdf}")
    if abs(entry.offset) > 2 * math.pi:
        raise InputError(f"{where}: offset is {entry.offset:g}, over a full turn; use radians")
    if entry.rest is not None and not lower - SLACK <= entry.rest <= upper + SLACK:
        raise InputError(f"{where}: rest is {entry.rest:g}, beyond its limits; {in_urdf} radians")
    mapped = entry.offset + sum(gain * REST[ours] for ours, gain in entry.gains.items())
    rest = min(max(mapped if entry.rest is None else entry.rest, lower), upper)
    speed = min(entry.max_speed, joint.velocity, entry.max_acceleration * LONGEST_STOP)
    if entry is not _HELD and speed < _SLOWEST:
        raise InputError(
            f"{where}: its limits allow a speed of only {speed:g}, too slow to gesture"
        )
    return lower, upper, speed, rest
