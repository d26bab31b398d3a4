"""Finding an arm's joints, and its shoulder, elbow and wrist."""

from collections.abc import Collection

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.layout import HANDS
from pref_learning.robot.profile_writer.skeleton import FINGER, Skeleton, named_like, turns, unit
from pref_learning.robot.robot import is_locked
from pref_learning.robot.urdf import Joint, Vector

_MOST_IN_WRIST = 3

_MOST_FINGER_JOINTS = 10
"""A URDF with more lists passive ones, which no controller would take."""
_CLOSED = 0.6
"""The share of its travel by which a hand closes. It must never grip a child's finger."""
_SECONDS = 0.25
"""In which our hands open. A slow hand opens less, so that it does not hold the gesture back."""


def arm_joints(skeleton: Skeleton, first: Joint) -> list[Joint]:
    """The turning joints from this one to the hand."""
    chain = [first]
    while below := [j for j in skeleton.children[chain[-1].name] if not _is_finger(skeleton, j)]:
        # Past the elbow a fork is a hand, unless the names say that the arm goes on.
        onward = [joint for joint in below if named_like("wrist|elbow|forearm", joint.name)]
        is_fork = len(skeleton.children[chain[-1].name]) > 1 and not onward
        following = skeleton.deepest(onward or below)
        if len(chain) >= 4 and (is_fork or following.kind == "prismatic"):
            break
        chain.append(following)
    return [joint for joint in chain if turns(joint)]


def hand_tip(skeleton: Skeleton, joints: list[Joint]) -> Floats:
    """The middle of what lies furthest beyond the arm's last joint."""
    points = skeleton.extent(joints[-1].name)
    distances = np.linalg.norm(points - skeleton.place(joints[-1]), axis=1)
    furthest = points[distances >= 0.85 * distances.max()]
    tip: Floats = (furthest.min(axis=0) + furthest.max(axis=0)) / 2
    return tip


def find_elbow(skeleton: Skeleton, joints: list[Joint]) -> Joint | None:
    """The joint whose axis is far from both the shoulder and the hand."""
    start, tip = skeleton.place(joints[0]), hand_tip(skeleton, joints)
    last = skeleton.place(joints[-1])

    def score(joint: Joint) -> float:
        # A long gripper would pass for a forearm, so where there is a wrist the arm ends there.
        here = skeleton.place(joint)
        is_apart = np.linalg.norm(last - here) > 0.3 * np.linalg.norm(here - start)
        end = last if len(joints) > 5 or is_apart else tip
        reach = min(skeleton.off_axis(joint, start), skeleton.off_axis(joint, end))
        is_other = named_like("shoulder|wrist", joint.name)
        return reach * (2.0 if named_like("elbow", joint.name) else 0.5 if is_other else 1.0)

    best = max(joints[2:] or joints[1:], key=score, default=None)
    return best if best and score(best) > 0.01 * skeleton.size else None


def without_fingers(joints: list[Joint], elbow: Joint) -> list[Joint]:
    return joints[: joints.index(elbow) + 1 + _MOST_IN_WRIST]


def find_shoulder(skeleton: Skeleton, joints: list[Joint], elbow: Joint) -> Joint:
    """The last joint that swings the upper arm, and does not just twist it."""
    end, before = skeleton.place(elbow), joints[: joints.index(elbow)]
    swings = [skeleton.off_axis(joint, end) for joint in before]
    length = max(float(np.linalg.norm(end - skeleton.place(joint))) for joint in before)
    swinging = [j for j, swing in zip(before, swings, strict=True) if swing > 0.45 * length]
    return (swinging or before[:1])[-1]


def find_wrist(
    skeleton: Skeleton, joints: list[Joint], shoulder: Joint, elbow: Joint
) -> str | Vector:
    """The first joint that bends the hand, the last that twists it, or a point on the last link."""
    start = skeleton.place(elbow)
    upper = float(np.linalg.norm(start - skeleton.place(shoulder)))
    after = [
        j
        for j in joints[joints.index(elbow) + 1 :]
        if np.linalg.norm(skeleton.place(j) - start) > 0.4 * upper
    ]
    bends = [j for j in after if abs(skeleton.axis(j) @ unit(skeleton.place(j) - start)) < 0.7]
    if after:
        return (bends or after[-1:])[0].name
    local = np.linalg.solve(skeleton.poses[joints[-1].child], (*hand_tip(skeleton, joints), 1.0))
    return tuple((local[:3].round(3) + 0.0).tolist())


def _is_finger(skeleton: Skeleton, joint: Joint) -> bool:
    """A joint called a hand may be a wrist, unless it opens from 0 or other joints mimic it."""
    if named_like(
        "wrist|elbow|forearm|shoulder|(?:gripper|hand)_?(?:yaw|roll|pitch|rot)", joint.name
    ):
        return False
    if named_like(FINGER, joint.name):
        return True
    leads = any(
        other.mimic and other.mimic.joint == joint.name for other in skeleton.model.joints.values()
    )
    return named_like("hand", joint.name) and (leads or 0 <= joint.lower < joint.upper < 1.1)


def find_palm(skeleton: Skeleton, side: str, last: Joint, along: Floats) -> Floats | None:
    """From the row of fingers and the thumb, or else from the way that the fingers curl."""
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
    if thumbs and len(bases) > 1 and np.ptp(bases @ flat, axis=0).max() > 0.005:
        row = np.linalg.svd((bases - bases.mean(axis=0)) @ flat)[2][0]
        normal, thumb = np.cross(along, row), np.mean(thumbs, axis=0) - bases.mean(axis=0)
        # A thumb is in front of the palm, or beside it: on its right, seen from a left hand's back.
        facing = thumb @ normal + (thumb @ row) * (1 if side == "left" else -1)
        return unit(normal * np.sign(facing)) if abs(facing) > 0.003 else None
    curls = [
        np.sign(j.lower + j.upper) * np.cross(skeleton.axis(j), along)
        for j in joints
        if j.kind == "revolute"
        and not named_like("thumb|grip", j.name)
        and abs(j.lower + j.upper) > 0.5
    ]
    mean = np.mean(curls, axis=0) if len(firsts) > 2 and curls else np.zeros(3)
    return unit(mean) if np.linalg.norm(mean) > 0.7 else None


def openings(
    skeleton: Skeleton,
    last: Joint,
    along: Floats,
    palm: Floats | None,
    allowed: Collection[str] | None,
) -> dict[str, tuple[float, float]]:
    """Each finger joint's positions for our closed and our open hand. Thumbs stay clear."""
    joints = [j for j in skeleton.below(last.name) if not j.mimic and not is_locked(j)]
    joints = [joint for joint in joints if allowed is None or joint.name in allowed]
    if ours := [joint.name for joint in joints if joint.name in HANDS]:
        return dict.fromkeys(ours, (0.0, 1.0))
    if len(joints) > (2 if palm is None else _MOST_FINGER_JOINTS):
        return {}
    found: dict[str, tuple[float, float]] = {}
    for joint in joints:
        travel = joint.upper - joint.lower
        swing = min(_CLOSED * travel, _SECONDS * min(joint.velocity, 3.0))
        if not np.isfinite(travel) or named_like("thumb", joint.name) or swing < 0.2 * travel:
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
            found |= {joint.name: (shut, wide)} if abs(shut - wide) > 0.1 * travel else {}
    return found


def _curl(skeleton: Skeleton, joint: Joint, along: Floats, palm: Floats) -> int:
    """The sign that curls a finger towards the palm, or 0 if it spreads it."""
    towards = np.cross(skeleton.axis(joint), along) @ palm
    return int(np.sign(towards)) if abs(towards) > 0.7 and joint.kind == "revolute" else 0


def _gripper_closing(skeleton: Skeleton, last: Joint, joint: Joint) -> int:
    """The sign that brings a gripper's fingers together, or 0 if it is not clear."""
    model = skeleton.model
    poses = link_poses(model, {joint.name: np.array([joint.lower, joint.upper])})
    tips = [j.child for j in skeleton.below(last.name) if not skeleton.children[j.name]]
    places = np.array(
        [np.broadcast_to(poses[tip] @ (*model.links[tip].mass_centre, 1.0), (2, 4)) for tip in tips]
    )
    low, high = np.linalg.norm(places - places.mean(axis=0), axis=2).mean(axis=0)
    return int(np.sign(low - high)) if abs(low - high) > 0.003 else 0
