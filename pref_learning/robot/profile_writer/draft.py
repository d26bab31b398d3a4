"""A whole profile for a URDF: its body, controllers, caps and rest pose."""

import math
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.robot.collision.clearance import Clearance
from pref_learning.robot.collision.path_bending import IGNORED_GAP, PathBender
from pref_learning.robot.kinematics import joints_above
from pref_learning.robot.profile import AXES, BodyProfile, parse_profile
from pref_learning.robot.profile_writer.anatomy import Anatomy, find_anatomy, forearm
from pref_learning.robot.profile_writer.arms import openings
from pref_learning.robot.profile_writer.controllers import Controllers, serving
from pref_learning.robot.robot import Robot, build_robot
from pref_learning.robot.urdf import Vector, parse_urdf

CAPS = {"max_speed": 3.0, "max_acceleration": 15.0}

_MOST_LINKS = 1000
_WAIST_CAPS = {"max_speed": 1.5, "max_acceleration": 8.0}
_BOW, _BACK, _SIDEWAYS = 0.4, 0.15, 0.2
"""Radians that a waist may lean. Nothing here keeps a robot balanced."""
_HAND_ACCELERATION = 40.0
_LARGEST_REST_BEND = 0.6
_GAP_AT_REST = 0.013

_HEADING = """\
# Written by `pref-learning profile`. Check it against the picture beside it, and correct it here:
# docs/formats.md gives every key. Numbers are radians and seconds."""
_ABOVE = {
    "max_speed": "Cautious caps for every joint. Where the URDF's speed is lower, it applies.",
    "controllers": "Each with all of its joints. Those that are not named further down stay still.",
    "body": "Directions are in the URDF's root link, with every joint at 0.",
    "joints": "After changing an arm above, delete its joints' `rest` to have it found again.",
}


@dataclass(frozen=True)
class Draft:
    fields: dict[str, Any]
    """As in a profile's file."""
    doubts: Mapping[str, str]
    """For each key that was guessed or not found, what to tell the user."""


def draft_profile(
    urdf_text: str, source: str, given: Mapping[str, Any], controllers: Controllers | None = None
) -> Draft:
    """`given` holds keys of the body. Raises InputError, saying which to set, if it cannot tell."""
    model = parse_urdf(urdf_text, source)
    if len(model.links) > _MOST_LINKS:
        raise InputError(f"{source}: more than the limit of {_MOST_LINKS} links for a profile")
    try:
        anatomy = find_anatomy(model, given)
        anatomy = _commandable(anatomy, controllers) if controllers else anatomy
    except ValueError as error:
        raise InputError(f"{source}: {error} (with --set KEY=VALUE)") from None
    body, doubts = anatomy.body, dict(anatomy.doubts)
    hands = {side: _hand(anatomy, side, controllers) for side in body.arms}
    joints = {name: _entry(anatomy, name) for name in body.joints}
    joints |= {name: entry for hand in hands.values() for name, entry in hand.items()}
    if controllers:
        controllers = serving(controllers, joints)
    else:
        limbs = {"torso": tuple(dict.fromkeys((*anatomy.trunk, *body.waist))) if body.waist else ()}
        limbs |= {"head": body.head}
        for side, arm in body.arms.items():
            limbs |= {f"arm_{side}": arm.joints, f"hand_{side}": tuple(hands[side])}
        controllers = {f"{name}_controller": each for name, each in limbs.items() if each}
        doubts["controllers"] = "the controllers' names are made up, which only simulation accepts"
    listed = {joint for each in controllers.values() for joint in each}
    joints = {name: entry for name, entry in joints.items() if name in listed}
    fields = {
        "format": 1,
        **CAPS,
        "controllers": {name: list(each) for name, each in controllers.items()},
    }
    fields |= {"body": _body_fields(body), "joints": joints}
    robot = build_robot(parse_profile(fields, Path(source)), urdf_text, source=source)
    for name, rest in zip(robot.joints, _clear_rest(robot, body).tolist(), strict=True):
        if name in body.joints:
            joints[name] = {"rest": round(rest, 3) + 0.0, **joints[name]}
    return Draft(fields, doubts)


def _commandable(anatomy: Anatomy, controllers: Controllers) -> Anatomy:
    """Without the joints that no controller has."""
    body, doubts = anatomy.body, dict(anatomy.doubts)
    listed = {joint for each in serving(controllers, body.joints).values() for joint in each}

    def kept(key: str, joints: tuple[str, ...]) -> tuple[str, ...]:
        if lacking := [joint for joint in joints if joint not in listed]:
            doubts[key] = f"no trajectory controller has {', '.join(lacking)}, left still"
        return tuple(joint for joint in joints if joint in listed)

    arms = {
        side: replace(arm, joints=kept(f"{side}_arm", arm.joints))
        for side, arm in body.arms.items()
    }
    arms = {side: arm for side, arm in arms.items() if {arm.shoulder, arm.elbow} <= set(arm.joints)}
    if not arms:
        first = next(iter(body.arms.values())).elbow
        raise ValueError(
            f"no trajectory controller has the arms' joints, such as {first}; give the files "
            "that do, or set left_arm and right_arm"
        )
    body = replace(body, waist=kept("waist", body.waist), head=kept("head", body.head), arms=arms)
    return replace(anatomy, body=body, doubts=doubts)


def _entry(anatomy: Anatomy, name: str) -> dict[str, Any]:
    skeleton, body = anatomy.skeleton, anatomy.body
    joint = skeleton.model.joints[name]
    middle = min(max(0.0, joint.lower), joint.upper)
    if name not in body.waist:
        is_endless = joint.upper - joint.lower > 2 * math.pi + 0.1
        return (
            {"lower": round(middle - 3.1, 2), "upper": round(middle + 3.1, 2)} if is_endless else {}
        )
    elbow = skeleton.model.joints[next(iter(body.arms.values())).elbow]
    carries = joint in joints_above(skeleton.model, elbow.child)
    bows = float(skeleton.axis(joint) @ body.frame[1]) * (1 if carries else -1)
    low, high = (_SIDEWAYS,) * 2 if abs(bows) < 0.5 else (_BACK, _BOW)[:: 1 if bows > 0 else -1]
    return {"lower": round(middle - low, 2), "upper": round(middle + high, 2), **_WAIST_CAPS}


def _hand(
    anatomy: Anatomy, side: str, controllers: Controllers | None
) -> dict[str, dict[str, Any]]:
    skeleton, arm = anatomy.skeleton, anatomy.body.arms[side]
    model, allowed = skeleton.model, None
    if controllers:
        usable = [
            each
            for each in controllers.values()
            if all(j in model.joints and not model.joints[j].mimic for j in each)
        ]
        allowed = {joint for each in usable for joint in each}
    palm = np.array(arm.palm) if arm.palm else None
    found = openings(skeleton, model.joints[arm.joints[-1]], forearm(skeleton, arm), palm, allowed)
    entries = {}
    for name, (shut, wide) in found.items():
        entry = {
            "follows": f"{side[0].upper()}Hand",
            "scale": round(wide - shut, 3),
            "offset": round(shut, 3) + 0.0,
        }
        entries[name] = {**entry, "max_acceleration": _HAND_ACCELERATION}
    return entries


def _body_fields(body: BodyProfile) -> dict[str, Any]:
    fields: dict[str, Any] = {"forward": _named(body.forward), "up": _named(body.up)}
    fields |= {"waist": list(body.waist), "head": list(body.head)}
    for side, arm in body.arms.items():
        wrist = arm.wrist if isinstance(arm.wrist, str) else list(arm.wrist)
        parts = {
            "arm": list(arm.joints),
            "shoulder": arm.shoulder,
            "elbow": arm.elbow,
            "wrist": wrist,
        }
        parts |= {"palm": _named(arm.palm)} if arm.palm else {}
        fields |= {f"{side}_{key}": value for key, value in parts.items()}
    return fields


def _named(direction: Vector) -> str | list[float]:
    names = [name for name, axis in AXES.items() if axis == direction]
    return names[0] if names else [round(number, 3) for number in direction]


def _clear_rest(robot: Robot, body: BodyProfile) -> Floats:
    """The rest pose with the arms moved off the body, where they would hang inside it."""
    try:
        clearance = Clearance(robot, excuse_rest=False)
    except MissingDependencyError:
        return robot.rest
    checker, arms = clearance.checker, body.arms.values()

    def beyond(joints: set[str]) -> Booleans:
        """For each side of each pair, whether one of these joints carries it."""
        links = [solid.link for solid in checker.shapes.solids]
        above = [{joint.name for joint in joints_above(robot.model, link)} for link in links]
        carried: Booleans = np.array([*(bool(joints & each) for each in above), False])
        return carried[checker.pairs]

    crossing = beyond({arm.joints[0] for arm in arms}).sum(axis=1) == 1
    vital = crossing & beyond({arm.elbow for arm in arms}).any(axis=1)
    in_arms = np.isin(robot.joints, [joint for arm in arms for joint in arm.joints])
    usual = clearance.floors
    # Hulls fill in an armpit, so if the upper arm cannot be freed, the forearm is enough.
    for freed, limit in ((crossing, _LARGEST_REST_BEND), (vital, math.inf)):
        floors = np.where(vital, 0.8 * _GAP_AT_REST, np.where(freed, usual, IGNORED_GAP))
        clearance.goals = np.where(vital, _GAP_AT_REST, floors + 0.004)
        bender = PathBender(clearance, np.ones(1), floors[None], timed=False, only=in_arms)
        bent = bender.bend(robot.rest[None], 60)
        if bent is not None and np.abs(bent - robot.rest).max() <= limit:
            return np.asarray(bent[0])
    return robot.rest


def profile_text(draft: Draft, urdf: str) -> str:
    """`urdf` is the URDF's path from the profile's folder."""
    lines = [_HEADING]
    for key, value in {"format": 1, "urdf": urdf, **draft.fields}.items():
        if key in _ABOVE:
            lines += ["", f"# {_ABOVE[key]}"]
        if key in draft.doubts:
            lines.append(f"# To do: {draft.doubts[key]}. Use the robot's own.")
        if not isinstance(value, dict):
            lines.append(f"{key}: {_flow(value)}")
            continue
        lines.append(f"{key}:")
        lines += [_yaml_entry(name, entry) for name, entry in value.items()]
        if key == "body":
            doubts = {
                name: doubt for name, doubt in draft.doubts.items() if name not in draft.fields
            }
            lines += [
                f"  # Check {name}: {' '.join(doubt.split())}." for name, doubt in doubts.items()
            ]
    return "\n".join(lines) + "\n"


def _yaml_entry(name: str, value: Any) -> str:
    line = f"  {_flow(name)}: {_flow(value)}"
    if not isinstance(value, list) or any(" " in str(item) for item in value):
        return line
    return textwrap.fill(
        line, 100, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )


def _flow(value: Any) -> str:
    return str(
        yaml.safe_dump(
            [value], default_flow_style=True, width=math.inf, sort_keys=False, allow_unicode=True
        )
    ).strip()[1:-1]
