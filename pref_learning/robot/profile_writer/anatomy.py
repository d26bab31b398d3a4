"""This module finds a robot's waist, head and arms in its URDF, by geometry and by names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.profile import (
    PARALLEL_SINE,
    SIDES,
    ArmProfile,
    BodyProfile,
    direction,
    joint_list,
    wrist,
)
from pref_learning.robot.profile_writer import arms as arm_parts
from pref_learning.robot.profile_writer.arms import find_palm
from pref_learning.robot.profile_writer.skeleton import Skeleton, named_like, turns, unit
from pref_learning.robot.profile_writer.torso import (
    LimbPair,
    choose_arms,
    find_forward,
    find_head,
    find_up,
    leaning_joints,
    mirrored_pairs,
    pair_of,
    waist_joints,
)
from pref_learning.robot.retargeting.limbs import wrist_link
from pref_learning.robot.urdf import Joint, Model, Vector

_ALONG_AXIS_COSINE = 0.97
"""A palm that faces this nearly along an axis is written as that axis."""


class ImmobileJointsError(ValueError):
    """The URDF does not let a limb move. No key of the profile can correct that."""


@dataclass(frozen=True)
class Anatomy:
    skeleton: Skeleton
    body: BodyProfile
    trunk: tuple[str, ...]
    """The waist's joints, with those that only twist it."""
    doubts: Mapping[str, str] = field(default_factory=dict)
    """For each key of the body that was guessed or not found, what to tell the user."""


def find_anatomy(model: Model, given: Mapping[str, Any] | None = None) -> Anatomy:
    """Find the body. The keys in `given`, which the user has set, are taken as they are.

    Raises ValueError if a part cannot be found. Its message says which key to set.
    """
    skeleton, given, doubts = Skeleton(model), given or {}, {}
    pairs = mirrored_pairs(skeleton)
    up, forward = (
        np.array(v) if (v := direction(given, key)) else None for key in ("up", "forward")
    )
    firsts = {side: named[0] for side in SIDES if (named := _given(model, given, f"{side}_arm"))}
    arms = _arms(skeleton, pairs, firsts, up)
    up = find_up(skeleton, arms, pairs) if up is None else up
    if forward is None:
        forward = find_forward(skeleton, arms, up) if arms.across.any() else np.eye(3)[0]
        if not arms.is_sided:
            doubts["forward"] = "no name says which arm is the left, so the front is a guess"
    if np.linalg.norm(np.cross(up, forward)) < PARALLEL_SINE:
        raise ValueError("could not tell which way it stands and faces; set up and forward")
    frame = BodyProfile(_tuple(forward), _tuple(up)).frame
    if len(firsts) != 1 or arms.across.any():
        in_order = arms.limbs if arms.across @ frame[1] > 0 else arms.limbs[::-1]
        firsts = {
            side: firsts.get(side, limb[0]) for side, limb in zip(SIDES, in_order, strict=True)
        }
    trunk = waist_joints(skeleton, arms, pairs, up)
    taken = {
        joint.name for joint in (*trunk, *(limb[0] for p in (arms, *pairs) for limb in p.limbs))
    }
    found = {
        "waist": leaning_joints(skeleton, trunk, frame),
        "head": find_head(skeleton, arms, taken, up),
    }
    for key, joints in found.items():
        if key in given:
            found[key] = _given(model, given, key)
        elif not joints:
            doubts[key] = f"found no {key} that {'turns' if key == 'head' else 'leans'}"
    limbs = {side: _arm(skeleton, side, first, given) for side, first in firsts.items()}
    for side, arm in limbs.items():
        if arm.palm is None and arm.joints[-1] != model.joints[arm.elbow].leader:
            doubts[f"{side}_palm"] = f"could not tell which way the {side} palm faces"
    body = BodyProfile(
        _tuple(forward), _tuple(up), _commanded(found["waist"]), _commanded(found["head"]), limbs
    )
    return Anatomy(skeleton, body, _commanded(trunk[::-1]), doubts)


def _arms(
    skeleton: Skeleton, pairs: list[LimbPair], firsts: Mapping[str, Joint], up: Floats | None
) -> LimbPair:
    """The pair of arms: those that start at the joints `firsts`, by side, or else the likeliest.

    A lone arm is paired with itself.
    """
    if firsts:
        limbs = [skeleton.spine(joint) for joint in firsts.values()]
        if len(limbs) == 1 and (own := [pair for pair in pairs if limbs[0] in pair.limbs]):
            limbs += [limb for limb in own[0].limbs if limb != limbs[0]]
        limbs = limbs if "left" in firsts else limbs[::-1]
        pair = pair_of(skeleton, limbs[0], limbs[-1], skeleton.piece_of[limbs[0][0].parent])
        across = pair.across if pair.limbs[0] == limbs[0] else -pair.across
        return LimbPair(
            (limbs[0], limbs[-1]), pair.piece, pair.centre, across, len(limbs) == 2, "arms"
        )
    if arms := choose_arms(skeleton, pairs, up):
        return arms
    _refuse_fixed_arms(skeleton.model)
    if not pairs:
        seen = "no two of its chains mirror each other"
    elif all(pair.kind == "legs" for pair in pairs):
        seen = "its mirrored limbs are legs"
    else:
        seen = "its mirrored limbs could be legs"
    raise ValueError(
        f"found no pair of arms ({seen}), so this may be no humanoid; if it has arms, set left_arm "
        "and right_arm to their first joints"
    )


def _refuse_fixed_arms(model: Model) -> None:
    """A URDF that was made for learning to walk often has its arms frozen."""
    arm_joints = [
        joint for joint in model.joints.values() if named_like("shoulder|elbow", joint.name)
    ]
    fixed = [joint.name for joint in arm_joints if joint.kind == "fixed"]
    if len(fixed) > len(arm_joints) / 2:
        raise ImmobileJointsError(
            f'the arms\' joints are of type "fixed", such as {fixed[0]}, so they cannot move; '
            "use a URDF in which they are revolute"
        )


def _arm(skeleton: Skeleton, side: str, first: Joint, given: Mapping[str, Any]) -> ArmProfile:
    """Describe the arm that starts at the joint `first`, finding each key that is not given."""
    model = skeleton.model
    listed = _given(model, given, f"{side}_arm")
    joints = listed if len(listed) > 1 else arm_parts.arm_joints(skeleton, first)
    if len(joints) < 2:
        raise ValueError(
            f"the {side} arm, from {first.name}, has no range or too few joints that turn; give "
            f"them limits in the URDF, or set {side}_arm to its joints"
        )
    elbow = next(iter(_given(model, given, f"{side}_elbow")), None) or arm_parts.find_elbow(
        skeleton, joints
    )
    if elbow is None or elbow not in joints[1:]:
        choices = ", ".join(joint.name for joint in joints[1:])
        raise ValueError(
            f"found no elbow in the {side} arm; set {side}_elbow to one of "
            f"{choices}, and {side}_wrist to a point on its last link"
        )
    joints = joints if len(listed) > 1 else arm_parts.without_fingers(joints, elbow)
    shoulders = _given(model, given, f"{side}_shoulder")
    shoulder = shoulders[0] if shoulders else arm_parts.find_shoulder(skeleton, joints, elbow)
    key = f"{side}_wrist"
    end = (
        wrist(given, key)
        if key in given
        else arm_parts.find_wrist(skeleton, joints, shoulder, elbow)
    )
    arm = ArmProfile(
        _commanded(joints), shoulder.name, elbow.name, end, direction(given, f"{side}_palm")
    )
    if arm.palm or (palm := find_palm(skeleton, side, joints[-1], forearm(skeleton, arm))) is None:
        return arm
    return replace(
        arm, palm=_tuple(palm.round() if np.abs(palm).max() > _ALONG_AXIS_COSINE else palm.round(2))
    )


def forearm(skeleton: Skeleton, arm: ArmProfile) -> Floats:
    """The forearm's direction in the neutral pose."""
    joints = skeleton.model.joints
    if not isinstance(arm.wrist, str):
        end = (skeleton.poses[wrist_link(skeleton.model, arm.joints)] @ (*arm.wrist, 1.0))[:3]
    elif arm.wrist in joints:
        end = skeleton.place(joints[arm.wrist])
    else:
        raise ValueError(f"the URDF has no joint {arm.wrist!r} for a wrist")
    return unit(end - skeleton.place(joints[arm.elbow]))


def _given(model: Model, given: Mapping[str, Any], key: str) -> list[Joint]:
    """The joints that the user has set for a key, or none."""
    joints = []
    for name in joint_list(given, key):
        joint = model.joints.get(name)
        if joint and joint.kind == "fixed":
            raise ImmobileJointsError(
                f'{key}: joint {name!r} is of type "fixed", so it cannot move'
            )
        if not (joint and joint.leader in model.joints and turns(model.joints[joint.leader])):
            raise ValueError(f"{key}: the URDF has no joint {name!r} that can be turned")
        joints.append(joint)
    return joints


def _commanded(joints: list[Joint]) -> tuple[str, ...]:
    """The names of the joints that are commanded to move these."""
    return tuple(joint.leader for joint in joints)


def _tuple(vector: Floats) -> Vector:
    # Adding zero turns -0.0 into 0.0.
    return tuple((vector + 0.0).tolist())
