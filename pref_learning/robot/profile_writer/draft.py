"""This module drafts a whole profile for a URDF, and writes it as YAML with comments.

To the body that `anatomy` finds, it adds controllers, cautious limits and a rest pose that is
clear.
"""

import math
import textwrap
from collections.abc import Collection, Mapping, Sequence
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
from pref_learning.robot.profile_writer.anatomy import (
    Anatomy,
    ImmobileJointsError,
    find_anatomy,
    forearm,
)
from pref_learning.robot.profile_writer.arms import openings
from pref_learning.robot.profile_writer.controllers import (
    Controllers,
    choose_controllers,
    read_controllers,
    split_namespace,
)
from pref_learning.robot.retargeting.limbs import last_joint
from pref_learning.robot.robot import Robot, build_robot, is_locked
from pref_learning.robot.urdf import Vector, parse_urdf

CAPS = {"max_speed": 3.0, "max_acceleration": 15.0}
"""Cautious limits for a robot that nobody has watched yet, in rad/s and rad/s^2."""

_MAX_LINKS = 1000
_WAIST_CAPS = {"max_speed": 1.5, "max_acceleration": 8.0}
_BOW, _BACK, _SIDEWAYS = 0.4, 0.15, 0.2
"""Radians that a waist may lean each way. Nothing here keeps a robot balanced."""
_BOWING_COSINE = 0.5
"""A waist joint bows if its axis is this close to the robot's left, and else it leans sideways."""
_OVER_A_TURN = 2 * math.pi + 0.1
_UNDER_HALF_A_TURN = 3.1
"""A joint with a range of over a turn is kept within this many radians, to spare its cables."""
_HAND_ACCELERATION = 40.0

# Moving the arms off the body at rest.
_MAX_REST_BEND = 0.6  # radians by which a joint is moved to free the whole arm
_FOREARM_GAP = 0.013  # metres wanted between a forearm and the body
_MIN_FOREARM_GAP = 0.8 * _FOREARM_GAP
_UPPER_ARM_MARGIN = 0.004  # metres wanted beyond an upper arm's minimum gap
_REST_ITERATIONS = 60


_HEADING = """\
# Written by `pref-learning profile`. Check it against the picture beside it, and correct it here:
# docs/formats.md gives every key. Numbers are radians and seconds."""
_COMMENT_ABOVE = {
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
    urdf_text: str, source: str, given: Mapping[str, Any], controller_files: Sequence[str] = ()
) -> Draft:
    """Draft a robot's profile.

    Args:
        urdf_text: The robot's URDF.
        source: The URDF's path, by which its meshes are found.
        given: The keys of the profile's `body` that the user has set.
        controller_files: ros2_control's YAML files. Without any, controllers are made up.

    Raises:
        InputError: A part of the body cannot be found. The message says which key to set.
    """
    model = parse_urdf(urdf_text, source)
    if len(model.links) > _MAX_LINKS:
        raise InputError(f"{source}: more than the limit of {_MAX_LINKS} links for a profile")
    controllers = read_controllers(controller_files, model.joints) if controller_files else None
    try:
        anatomy = find_anatomy(model, given)
        anatomy = _commandable(anatomy, controllers) if controllers else anatomy
    except ImmobileJointsError as error:
        raise InputError(f"{source}: {error}") from None
    except ValueError as error:
        raise InputError(f"{source}: {error} (with --set KEY=VALUE)") from None
    body, doubts = anatomy.body, dict(anatomy.doubts)
    hands = {side: _hand_entries(anatomy, side, controllers) for side in body.arms}
    joints = {name: _joint_limits(anatomy, name) for name in body.joints}
    joints |= {name: entry for hand in hands.values() for name, entry in hand.items()}
    if controllers:
        chosen = choose_controllers(controllers, body.joints)
        chosen |= _for_other_joints(controllers, chosen, joints)
        namespace, controllers = split_namespace(chosen)
        if namespace:
            doubts["controllers"] = (
                f"they are in a namespace, so give --robot-namespace /{namespace}"
            )
    else:
        controllers = _made_up_controllers(anatomy, hands)
        doubts["controllers"] = (
            "the controllers' names are made up, which only simulation accepts; use the robot's own"
        )
    listed = {joint for each in controllers.values() for joint in each}
    joints = {name: entry for name, entry in joints.items() if name in listed}
    for side, hand in hands.items():
        if listed.isdisjoint(hand) and (why := _why_hand_is_still(anatomy, side, controller_files)):
            doubts[f"{side}_hand"] = f"its fingers are left out and stay still, as {why}"
    fields = {
        "format": 1,
        **CAPS,
        "controllers": {name: list(each) for name, each in controllers.items()},
        "body": _body_fields(body),
        "joints": joints,
    }
    robot = build_robot(parse_profile(fields, Path(source)), urdf_text, source=source)
    for name, rest in zip(robot.joints, _clear_rest(robot, body).tolist(), strict=True):
        if name in body.joints and not model.joints[name].has_reversed_limits:
            joints[name] = {"rest": round(rest, 3) + 0.0, **joints[name]}
    return Draft(fields, doubts)


def _for_other_joints(
    controllers: Controllers, chosen: Controllers, wanted: Collection[str]
) -> Controllers:
    """More controllers, for the wanted joints that those already chosen lack, such as fingers."""
    taken = {joint for joints in chosen.values() for joint in joints}
    free = {name: joints for name, joints in controllers.items() if taken.isdisjoint(joints)}
    return choose_controllers(free, set(wanted) - taken)


def _made_up_controllers(anatomy: Anatomy, hands: Mapping[str, Collection[str]]) -> Controllers:
    """A controller for each limb, for a robot whose own are not known."""
    body = anatomy.body
    waist = dict.fromkeys((*anatomy.trunk, *body.waist)) if body.waist else {}
    limbs = {"torso": tuple(waist), "head": body.head}
    for side, arm in body.arms.items():
        limbs |= {f"arm_{side}": arm.joints, f"hand_{side}": tuple(hands[side])}
    return {f"{name}_controller": joints for name, joints in limbs.items() if joints}


def _commandable(anatomy: Anatomy, controllers: Controllers) -> Anatomy:
    """The anatomy without the joints that no controller has, each noted among its doubts."""
    body, doubts = anatomy.body, dict(anatomy.doubts)
    listed = {
        joint for each in choose_controllers(controllers, body.joints).values() for joint in each
    }

    def kept(key: str, joints: tuple[str, ...]) -> tuple[str, ...]:
        if lacking := [joint for joint in joints if joint not in listed]:
            doubts[key] = f"no trajectory controller has {', '.join(lacking)}, left still"
        return tuple(joint for joint in joints if joint in listed)

    arms = {
        side: replace(arm, joints=kept(f"{side}_arm", arm.joints))
        for side, arm in body.arms.items()
    }
    in_urdf = anatomy.skeleton.model.joints
    arms = {
        side: arm
        for side, arm in arms.items()
        if {in_urdf[arm.shoulder].leader, in_urdf[arm.elbow].leader} <= set(arm.joints)
    }
    if not arms:
        first = next(iter(body.arms.values())).elbow
        raise ValueError(
            f"no trajectory controller has the arms' joints, such as {first}; they have "
            f"joints such as {next(iter(controllers.values()))[0]}. Give the files that "
            "do, or set left_arm and right_arm"
        )
    body = replace(body, waist=kept("waist", body.waist), head=kept("head", body.head), arms=arms)
    return replace(anatomy, body=body, doubts=doubts)


def _joint_limits(anatomy: Anatomy, name: str) -> dict[str, Any]:
    """The limits that a body joint gets beyond the URDF's: on a waist, or on an endless joint."""
    skeleton, body = anatomy.skeleton, anatomy.body
    joint = skeleton.model.joints[name]
    middle = min(max(0.0, joint.lower), joint.upper)
    if name not in body.waist:
        if joint.upper - joint.lower <= _OVER_A_TURN:
            return {}
        return {
            "lower": round(middle - _UNDER_HALF_A_TURN, 2),
            "upper": round(middle + _UNDER_HALF_A_TURN, 2),
        }
    elbow = skeleton.model.joints[next(iter(body.arms.values())).elbow]
    carries = joint in joints_above(skeleton.model, elbow.child)
    bows = float(skeleton.axis(joint) @ body.frame[1]) * (1 if carries else -1)
    if abs(bows) < _BOWING_COSINE:
        low, high = _SIDEWAYS, _SIDEWAYS
    else:
        low, high = (_BACK, _BOW) if bows > 0 else (_BOW, _BACK)
    return {"lower": round(middle - low, 2), "upper": round(middle + high, 2), **_WAIST_CAPS}


def _hand_entries(
    anatomy: Anatomy, side: str, controllers: Controllers | None
) -> dict[str, dict[str, Any]]:
    """The profile's entries that map one hand's finger joints onto our hand's opening."""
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
    found = openings(skeleton, last_joint(model, arm.joints), forearm(skeleton, arm), palm, allowed)
    entries = {}
    for name, (shut, wide) in found.items():
        entry = {
            "follows": f"{side[0].upper()}Hand",
            "scale": round(wide - shut, 3),
            "offset": round(shut, 3) + 0.0,
        }
        entries[name] = {**entry, "max_acceleration": _HAND_ACCELERATION}
    return entries


def _why_hand_is_still(anatomy: Anatomy, side: str, controller_files: Sequence[str]) -> str:
    """Why a hand was not mapped onto ours, or nothing if it has no joint that could move."""
    skeleton, arm = anatomy.skeleton, anatomy.body.arms[side]
    fingers = skeleton.below(last_joint(skeleton.model, arm.joints).name)
    if all(map(is_locked, fingers)):
        return ""
    if controller_files and _hand_entries(anatomy, side, None):
        return "no trajectory controller has them; give the hand's controller file too"
    if not arm.palm:
        return f"the way that they close is not clear; try --set {side}_palm=AXIS"
    return (
        "the URDF makes them too slow for a gesture, or they do not curl towards the palm; to use "
        f"one, list it in a controller and give it `follows: {side[0].upper()}Hand`"
    )


def _body_fields(body: BodyProfile) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "forward": _axis_or_vector(body.forward),
        "up": _axis_or_vector(body.up),
    }
    fields |= {"waist": list(body.waist), "head": list(body.head)}
    for side, arm in body.arms.items():
        wrist = arm.wrist if isinstance(arm.wrist, str) else list(arm.wrist)
        parts = {
            "arm": list(arm.joints),
            "shoulder": arm.shoulder,
            "elbow": arm.elbow,
            "wrist": wrist,
        }
        parts |= {"palm": _axis_or_vector(arm.palm)} if arm.palm else {}
        fields |= {f"{side}_{key}": value for key, value in parts.items()}
    return fields


def _axis_or_vector(direction: Vector) -> str | list[float]:
    names = [name for name, axis in AXES.items() if axis == direction]
    return names[0] if names else [round(number, 3) for number in direction]


def _clear_rest(robot: Robot, body: BodyProfile) -> Floats:
    """The rest pose with the arms moved off the body, where they would hang inside it."""
    try:
        clearance = Clearance(robot, excuse_rest=False)
    except MissingDependencyError:
        return robot.rest
    assert robot.retargeter
    checker, arms = clearance.checker, body.arms.values()

    def beyond(joints: set[str]) -> Booleans:
        """For each side of each pair, whether one of these joints carries it."""
        links = [solid.link for solid in checker.shapes.solids]
        above = [{joint.name for joint in joints_above(robot.model, link)} for link in links]
        carried: Booleans = np.array([*(bool(joints & each) for each in above), False])
        return carried[checker.pairs]

    of_one_arm = (
        beyond({arm.chain.path[0].name for arm in robot.retargeter.limbs.arms.values()}).sum(axis=1)
        == 1
    )
    of_forearm = of_one_arm & beyond({arm.elbow for arm in arms}).any(axis=1)
    in_arms = np.isin(robot.joints, [joint for arm in arms for joint in arm.joints])
    usual = clearance.floors
    # Hulls fill in an armpit, so if the upper arm cannot be freed, the forearm is enough.
    for freed, limit in ((of_one_arm, _MAX_REST_BEND), (of_forearm, math.inf)):
        floors = np.where(of_forearm, _MIN_FOREARM_GAP, np.where(freed, usual, IGNORED_GAP))
        clearance.goals = np.where(of_forearm, _FOREARM_GAP, floors + _UPPER_ARM_MARGIN)
        bender = PathBender(clearance, np.ones(1), floors[None], timed=False, only=in_arms)
        bent = bender.bend(robot.rest[None], _REST_ITERATIONS)
        if bent is not None and np.abs(bent - robot.rest).max() <= limit:
            return np.asarray(bent[0])
    return robot.rest


def profile_text(draft: Draft, urdf: str, xacro_arguments: Mapping[str, str] | None = None) -> str:
    """The text of the profile's file. `urdf` is the URDF's path from the profile's folder."""
    lines = [_HEADING]
    first: dict[str, Any] = {"format": 1, "urdf": urdf}
    if xacro_arguments:
        first["xacro_arguments"] = dict(xacro_arguments)
    for key, value in (first | draft.fields).items():
        if key in _COMMENT_ABOVE:
            lines += ["", f"# {_COMMENT_ABOVE[key]}"]
        if key in draft.doubts:
            lines.append(f"# To do: {draft.doubts[key]}.")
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
    """A value as YAML on one line."""
    return str(
        yaml.safe_dump(
            [value], default_flow_style=True, width=math.inf, sort_keys=False, allow_unicode=True
        )
    ).strip()[1:-1]
