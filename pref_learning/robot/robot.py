"""This module joins a profile with a URDF into a `Robot`, which has the limits that apply."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.errors import InputError
from pref_learning.robot.cache import digest
from pref_learning.robot.layout import REST
from pref_learning.robot.profile import JointProfile, Profile, load_profile
from pref_learning.robot.retargeting.limbs import OUR_REST, Limbs
from pref_learning.robot.retargeting.retargeter import BodyRetargeter
from pref_learning.robot.urdf import Joint, Model, parse_urdf

LONGEST_STOP = 0.7
"""Seconds. No joint may move so fast that it needs longer to stop."""

SLACK = 0.2
"""Radians. A position further beyond a limit than this is a mistake, not a worn joint."""

NO_RANGE = 1e-3
"""Radians. A joint with less room than this cannot perform."""

_MIN_SPEED = 0.01
"""Radians a second. A joint that is allowed less is taken for a mistake."""
_HELD = JointProfile(max_speed=0.1, max_acceleration=1.0)
"""Stands in for the entry of a joint that is only held."""


@dataclass(frozen=True, eq=False)
class Robot:
    """A robot as planning and control see it.

    Arrays have a value for each of `joints`, in radians (metres for a sliding joint) and seconds.
    """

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
        """A hash of all that decides where a motion takes the robot. Its speed setting does not."""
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
        """What the user should be told once: the joints that the URDF gets wrong or lacks."""
        in_urdf = self.model.joints.values()
        reversed_limits = [
            joint.name for joint in in_urdf if joint.has_reversed_limits and not joint.mimic
        ]
        in_degrees = [
            f"{joint.name} ({math.degrees(joint.lower):g} to {math.degrees(joint.upper):g})"
            for joint in in_urdf
            if joint.was_in_degrees and joint.leader in self.joints
        ]
        findings = (
            ("has no", self.missing, "left out"),
            ("gives no range to", self.locked, "left out"),
            ("has the lower limit above the upper for", reversed_limits, "never moved"),
            ("has limits that look like degrees for", in_degrees, "read as degrees, not radians"),
        )
        return tuple(
            f"{self.name}: the URDF {cause} {', '.join(joints)}; {outcome}"
            for cause, joints, outcome in findings
            if joints
        )


def load_robot(robot: str, urdf: str = "", speed: float = 1.0) -> Robot:
    """The robot that the settings `robot`, `urdf` and `speed` describe."""
    return robot_from_file(load_profile(robot), urdf, speed)


def robot_from_file(profile: Profile, urdf: str, speed: float) -> Robot:
    """Join a profile with the URDF at this path or, if that is empty, with its own."""
    path = urdf or profile.urdf
    if not path:
        raise InputError(
            f"{profile.name}: this robot's limits come from its URDF; give it with --urdf"
        )
    return build_robot(profile, profile.read_urdf(path), speed, source=str(path))


def build_robot(
    profile: Profile, urdf_text: str, speed: float = 1.0, *, source: str = "robot_description"
) -> Robot:
    """Join a profile with a URDF, taking the tighter of each limit.

    Args:
        profile: The robot's profile.
        urdf_text: Its URDF, already expanded.
        speed: The share of full speed, above 0 and up to 1, that scales speeds and accelerations.
        source: The URDF's path, by which its meshes are found, or else a name for messages.
    """
    if not 0 < speed <= 1:
        raise InputError(f"speed is {speed}; use a share above 0 and up to 1")
    model = parse_urdf(urdf_text, source)
    controllers, missing = _controllers(profile, model, source)
    names = tuple(joint for joints in controllers.values() for joint in joints)
    # Nobody can tell which way reversed limits were meant, so such a joint is only held.
    distrusted = {name for name in names if model.joints[name].has_reversed_limits}
    entries = [_HELD if name in distrusted else profile.joints.get(name, _HELD) for name in names]
    held = np.array([entry is _HELD for entry in entries])
    limbs = _limbs(model, profile, missing)
    limits = [
        _limits(entry, _within_mimics(model.joints[name], limbs), profile.source)
        for name, entry in zip(names, entries, strict=True)
    ]
    columns: list[Floats] = [np.array(column, np.float64) for column in zip(*limits, strict=True)]
    lower, upper, max_speed, rest = columns
    locked = tuple(
        name for name in names if name in profile.joints and _has_no_range(model.joints[name])
    )
    if len(locked) == len(profile.joints.keys() - missing):
        raise InputError(
            f"{source}: joint {locked[0]!r} has no range, and nor has any other of the profile, so "
            "nothing could move; give each a <limit> with lower and upper"
        )
    if held.all():
        raise InputError(
            f"{source}: the lower limit is above the upper for {', '.join(sorted(distrusted))}, "
            "so nothing could move"
        )
    gains = np.array([[entry.gains.get(ours, 0.0) for entry in entries] for ours in REST])
    offsets, retargeter = np.array([entry.offset for entry in entries]), None
    if limbs:
        solved = np.isin(names, limbs.body.joints) & ~held
        retargeter = BodyRetargeter(
            limbs,
            names,
            np.where(held, rest, lower),
            np.where(held, rest, upper),
            max_speed,
            np.where(solved & [entry.rest is None for entry in entries], np.nan, rest),
            bows_by_map=any("HipPitch" in entry.gains for entry in entries),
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
        held=held,
        gains=gains * (~held & (upper - lower >= NO_RANGE)),
        offsets=offsets,
        speed=speed,
        missing=missing,
        locked=locked,
        retargeter=retargeter,
    )


def _limbs(model: Model, profile: Profile, missing: Collection[str]) -> Limbs | None:
    """The chains of the profile's body, without the joints that this model of the robot lacks."""
    if not (body := profile.body):
        return None

    def present(joints: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in joints if name not in missing)

    arms = {}
    for side, arm in body.arms.items():
        if joints := present(arm.joints):
            wrist = arm.wrist
            if isinstance(wrist, str) and wrist in missing and wrist not in model.joints:
                wrist = joints[-1]
            arms[side] = replace(arm, joints=joints, wrist=wrist)
    body = replace(body, waist=present(body.waist), head=present(body.head), arms=arms)
    try:
        return Limbs(model, body)
    except ValueError as error:
        raise InputError(f"{profile.source}: body: {error}") from None


def _within_mimics(joint: Joint, limbs: Limbs | None) -> Joint:
    """The joint with its limits narrowed, so that the limb's joints that mimic it keep theirs."""
    for other in limbs.mimic_joints if limbs else ():
        mimic = other.mimic
        if not mimic or mimic.joint != joint.name or not mimic.multiplier:
            continue
        joint = replace(joint, velocity=min(joint.velocity, other.velocity / abs(mimic.multiplier)))
        low, high = sorted(
            (end - mimic.offset) / mimic.multiplier for end in (other.lower, other.upper)
        )
        low, high = max(joint.lower, low), min(joint.upper, high)
        # Exporters often leave a mimic joint's limits at 0, which says nothing.
        if high - low >= NO_RANGE:
            joint = replace(joint, lower=low, upper=high)
    return joint


def is_locked(joint: Joint) -> bool:
    """Whether the URDF gives a joint no range that can be used."""
    return _has_no_range(joint) or joint.has_reversed_limits


def _has_no_range(joint: Joint) -> bool:
    """CAD exports often leave both limits at 0, or the axis empty."""
    return joint.upper - joint.lower < NO_RANGE or not any(joint.axis)


def _controllers(
    profile: Profile, model: Model, source: str
) -> tuple[dict[str, tuple[str, ...]], tuple[str, ...]]:
    """Each controller's joints that the URDF has, and then the listed joints that it lacks."""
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
    """A joint's lower limit, upper limit, top speed and rest position, from profile and URDF."""
    lower, upper = max(entry.lower, joint.lower), min(entry.upper, joint.upper)
    if _has_no_range(joint):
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
    if entry is not _HELD and speed < _MIN_SPEED:
        raise InputError(
            f"{where}: its limits allow a speed of only {speed:g}, too slow to gesture"
        )
    return lower, upper, speed, rest
