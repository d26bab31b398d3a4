"""This module finds the parts of one arm: its shoulder, elbow, wrist, palm and fingers."""

from collections.abc import Collection

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.layout import HANDS
from pref_learning.robot.profile_writer.skeleton import FINGER, Skeleton, named_like, unit
from pref_learning.robot.retargeting.limbs import wrist_link
from pref_learning.robot.robot import is_locked
from pref_learning.robot.urdf import Joint, Vector

_JOINTS_TO_ELBOW = 4
"""The joints of a usual arm, up to and with the elbow. Only after these can the hand begin."""
_MAX_WRIST_JOINTS = 3
_TIP_SHARE = 0.85
"""A hand's tip is made of the points that are at least this share as far out as the furthest."""
_WRIST_APART = 0.3
"""A last joint is a wrist if it is this share of the upper arm's length beyond the elbow."""
_NAME_BONUS = 2.0
"""The factor by which a name that says "elbow" helps a joint, and one that says otherwise hurts."""
_MIN_ELBOW_OFFSET = 0.01
"""The least distance of an elbow's axis from shoulder and hand, as a share of the robot's size."""
_SWINGING_SHARE = 0.45
"""A joint swings the upper arm if the elbow is this share of the arm's length from its axis."""
_MIN_FOREARM = 0.4
"""The least length of a forearm, as a share of the upper arm's."""
_AXIS_COSINE = 0.7
"""Two directions agree if their cosine is above this, which is about 45 degrees."""
_MAX_OPENING_RANGE = 1.1
"""A joint called a hand that runs from 0 to less than this opens it, as NAO's does."""

_MIN_FINGER_SPREAD = 0.005
_MIN_THUMB_OFFSET = 0.003
_MIN_GRIPPER_TRAVEL = 0.003
"""Metres below which a row of fingers, a thumb's side or a gripper's closing cannot be told."""
_ONE_SIDED_RANGE = 0.5
"""Radians by which a finger's two limits must differ in size to show which way it curls."""
_MAX_GRIPPER_JOINTS = 2
_CLOSING_SHARE = 0.6
"""The share of its travel by which a hand closes. It must never grip a child's finger."""
_OPENING_SECONDS = 0.25
"""The time in which our hands open. A slow hand opens less, so as not to hold a gesture back."""
_MAX_FINGER_SPEED = 3.0
"""Radians a second."""
_MIN_SWING_SHARE = 0.2
_MIN_VISIBLE_SHARE = 0.1
"""A finger is left still if its speed, or else its limits, leave it less of its travel."""


def arm_joints(skeleton: Skeleton, first: Joint) -> list[Joint]:
    """The joints that turn the arm, from this one to the hand, without linkages or fingers."""
    chain = [first]
    while True:
        mounted = skeleton.limb_joints_on(chain[-1].name)
        below = [joint for joint in mounted if not _is_finger(skeleton, joint)]
        if not below:
            break
        # Past the elbow a fork is a hand, unless the names say that the arm goes on.
        onward = [joint for joint in below if named_like("wrist|elbow|forearm", joint.name)]
        is_fork = len(mounted) > 1 and not onward
        following = skeleton.deepest(onward or below)
        is_past_elbow = len({joint.leader for joint in chain}) >= _JOINTS_TO_ELBOW
        if is_past_elbow and (is_fork or following.kind == "prismatic"):
            break
        chain.append(following)
    return skeleton.driven(chain)


def hand_tip(skeleton: Skeleton, joints: list[Joint]) -> Floats:
    """The middle of what lies furthest beyond the arm's last joint."""
    points = skeleton.extent(joints[-1].name)
    distances = np.linalg.norm(points - skeleton.place(joints[-1]), axis=1)
    furthest = points[distances >= _TIP_SHARE * distances.max()]
    tip: Floats = (furthest.min(axis=0) + furthest.max(axis=0)) / 2
    return tip


def find_elbow(skeleton: Skeleton, joints: list[Joint]) -> Joint | None:
    """The joint whose axis is far from both the shoulder and the hand."""
    start, tip = skeleton.place(joints[0]), hand_tip(skeleton, joints)
    last = skeleton.place(joints[-1])

    def score(joint: Joint) -> float:
        # A long gripper would pass for a forearm, so where there is a wrist the arm ends there.
        here = skeleton.place(joint)
        is_apart = np.linalg.norm(last - here) > _WRIST_APART * np.linalg.norm(here - start)
        end = last if len(joints) > _JOINTS_TO_ELBOW + 1 or is_apart else tip
        reach = min(skeleton.off_axis(joint, start), skeleton.off_axis(joint, end))
        if named_like("elbow", joint.name):
            return reach * _NAME_BONUS
        return reach / _NAME_BONUS if named_like("shoulder|wrist", joint.name) else reach

    best = max(joints[2:] or joints[1:], key=score, default=None)
    return best if best and score(best) > _MIN_ELBOW_OFFSET * skeleton.size else None


def without_fingers(joints: list[Joint], elbow: Joint) -> list[Joint]:
    return joints[: joints.index(elbow) + 1 + _MAX_WRIST_JOINTS]


def find_shoulder(skeleton: Skeleton, joints: list[Joint], elbow: Joint) -> Joint:
    """The last joint that swings the upper arm, and does not just twist it."""
    end, before = skeleton.place(elbow), joints[: joints.index(elbow)]
    swings = [skeleton.off_axis(joint, end) for joint in before]
    length = max(float(np.linalg.norm(end - skeleton.place(joint))) for joint in before)
    swinging = [
        j for j, swing in zip(before, swings, strict=True) if swing > _SWINGING_SHARE * length
    ]
    return (swinging or before[:1])[-1]


def find_wrist(
    skeleton: Skeleton, joints: list[Joint], shoulder: Joint, elbow: Joint
) -> str | Vector:
    """Where the forearm ends.

    That is the first joint that bends the hand, or else the last that twists it, or else a point at
    the hand's tip.
    """
    start = skeleton.place(elbow)
    upper = float(np.linalg.norm(start - skeleton.place(shoulder)))
    after = [
        j
        for j in joints[joints.index(elbow) + 1 :]
        if np.linalg.norm(skeleton.place(j) - start) > _MIN_FOREARM * upper
    ]
    bends = [
        j for j in after if abs(skeleton.axis(j) @ unit(skeleton.place(j) - start)) < _AXIS_COSINE
    ]
    if after:
        return (bends or after[-1:])[0].name
    link = wrist_link(skeleton.model, [joint.leader for joint in joints])
    local = np.linalg.solve(skeleton.poses[link], (*hand_tip(skeleton, joints), 1.0))
    return tuple((local[:3].round(3) + 0.0).tolist())


def _is_finger(skeleton: Skeleton, joint: Joint) -> bool:
    """Whether a joint moves a finger. One that is called a hand may instead be a wrist."""
    if named_like(
        "wrist|elbow|forearm|shoulder|(?:gripper|hand)_?(?:yaw|roll|pitch|rot)", joint.name
    ):
        return False
    if named_like(FINGER, joint.name):
        return True
    leads = any(
        other.mimic and other.mimic.joint == joint.name for other in skeleton.model.joints.values()
    )
    return named_like("hand", joint.name) and (
        leads or 0 <= joint.lower < joint.upper < _MAX_OPENING_RANGE
    )


def find_palm(skeleton: Skeleton, side: str, last: Joint, along: Floats) -> Floats | None:
    """The direction that the palm faces, or None if it cannot be told.

    It comes from the row of fingers and the thumb, or else from the way that the fingers curl.
    `last` is the arm's last joint, and `along` is the forearm's direction.
    """
    joints = skeleton.below(last.name)
    firsts = [
        joint
        for joint in skeleton.children[last.name]
        if not named_like("thumb", joint.name, joint.child)
    ]
    thumbs = [
        skeleton.place(joint) for joint in joints if named_like("thumb", joint.name, joint.child)
    ]
    flat = np.eye(3) - np.outer(along, along)
    bases = np.array(
        [skeleton.place(j) for j in firsts if skeleton.children[j.name] or not thumbs]
    ).reshape(-1, 3)
    if thumbs and len(bases) > 1 and np.ptp(bases @ flat, axis=0).max() > _MIN_FINGER_SPREAD:
        row = np.linalg.svd((bases - bases.mean(axis=0)) @ flat)[2][0]
        normal, thumb = np.cross(along, row), np.mean(thumbs, axis=0) - bases.mean(axis=0)
        # A thumb is in front of the palm, or beside it: on its right, seen from a left hand's back.
        facing = thumb @ normal + (thumb @ row) * (1 if side == "left" else -1)
        return unit(normal * np.sign(facing)) if abs(facing) > _MIN_THUMB_OFFSET else None
    curls = [
        np.sign(j.lower + j.upper) * np.cross(skeleton.axis(j), along)
        for j in joints
        if j.kind == "revolute"
        and not named_like("thumb|grip", j.name)
        and abs(j.lower + j.upper) > _ONE_SIDED_RANGE
    ]
    mean = np.mean(curls, axis=0) if len(firsts) > 2 and curls else np.zeros(3)
    return unit(mean) if np.linalg.norm(mean) > _AXIS_COSINE else None


def openings(
    skeleton: Skeleton,
    last: Joint,
    along: Floats,
    palm: Floats | None,
    allowed: Collection[str] | None,
) -> dict[str, tuple[float, float]]:
    """Each finger joint's positions for our closed hand and for our open one. Thumbs stay still.

    Args:
        skeleton: The robot.
        last: The arm's last joint.
        along: The forearm's direction.
        palm: The direction that the palm faces, or None for a gripper.
        allowed: The joints that a controller can move, or None for all.
    """
    joints = [j for j in skeleton.below(last.name) if not j.mimic and not is_locked(j)]
    joints = [joint for joint in joints if allowed is None or joint.name in allowed]
    if ours := [joint.name for joint in joints if joint.name in HANDS]:
        return dict.fromkeys(ours, (0.0, 1.0))
    if palm is None and len(joints) > _MAX_GRIPPER_JOINTS:
        return {}
    found: dict[str, tuple[float, float]] = {}
    for joint in joints:
        travel = joint.upper - joint.lower
        swing = min(
            _CLOSING_SHARE * travel, _OPENING_SECONDS * min(joint.velocity, _MAX_FINGER_SPEED)
        )
        if (
            not np.isfinite(travel)
            or named_like("thumb", joint.name)
            or swing < _MIN_SWING_SHARE * travel
        ):
            continue
        closing = (
            _gripper_closing(skeleton, last, joint)
            if palm is None
            else _curl(skeleton, joint, along, palm)
        )
        if closing:
            wide = joint.lower if closing > 0 else joint.upper
            wide = wide if palm is None else min(max(0.0, joint.lower), joint.upper)
            shut = min(max(wide + closing * swing, joint.lower), joint.upper)
            if abs(shut - wide) > _MIN_VISIBLE_SHARE * travel:
                found[joint.name] = shut, wide
    return found


def _curl(skeleton: Skeleton, joint: Joint, along: Floats, palm: Floats) -> int:
    """The sign that curls a finger towards the palm, or 0 if it spreads it."""
    towards = np.cross(skeleton.axis(joint), along) @ palm
    return int(np.sign(towards)) if abs(towards) > _AXIS_COSINE and joint.kind == "revolute" else 0


def _gripper_closing(skeleton: Skeleton, last: Joint, joint: Joint) -> int:
    """The sign that brings a gripper's fingers together, or 0 if it is not clear."""
    model = skeleton.model
    poses = link_poses(model, {joint.name: np.array([joint.lower, joint.upper])})
    tips = [j.child for j in skeleton.below(last.name) if not skeleton.children[j.name]]
    places = np.array(
        [np.broadcast_to(poses[tip] @ (*model.links[tip].mass_centre, 1.0), (2, 4)) for tip in tips]
    )
    low, high = np.linalg.norm(places - places.mean(axis=0), axis=2).mean(axis=0)
    return int(np.sign(low - high)) if abs(low - high) > _MIN_GRIPPER_TRAVEL else 0
