"""What a hand's fingers tell: the way that its palm faces, and how it opens."""

from collections.abc import Collection

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.layout import HANDS
from pref_learning.robot.profiling.skeleton import Skeleton, says, unit
from pref_learning.robot.robot import is_locked
from pref_learning.robot.urdf import Joint

_MOST_FINGER_JOINTS = 10
"""A URDF with more lists passive ones, which no controller would take."""
_CLOSED = 0.6
"""The share of its travel by which a hand closes. It must never grip a child's finger."""
_SECONDS = 0.25
"""In which our hands open. A slow hand opens less, so that it does not hold the gesture back."""


def find_palm(skeleton: Skeleton, side: str, last: Joint, along: Floats) -> Floats | None:
    """From the row of fingers and the thumb, or else from the way that the fingers curl."""
    joints = skeleton.below(last.name)
    firsts = [
        joint
        for joint in skeleton.children[last.name]
        if not says("thumb", joint.name, joint.child)
    ]
    thumbs = [skeleton.place(joint) for joint in joints if says("thumb", joint.name, joint.child)]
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
        if j.kind == "revolute" and not says("thumb|grip", j.name) and abs(j.lower + j.upper) > 0.5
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
        if not np.isfinite(travel) or says("thumb", joint.name) or swing < 0.2 * travel:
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
