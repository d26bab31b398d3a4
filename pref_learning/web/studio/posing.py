"""This module poses our humanoid so that a dragged hand, elbow, head or chest follows the pointer.

A pointer gives only a line of sight, so the depth along it is chosen here. A part keeps the depth
at which it was picked up where it can, and otherwise goes to the nearest depth that it can reach.
Arms are solved by `reaching.py`, in which a right arm is a mirrored left one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import least_squares

from pref_learning.common.arrays import Floats
from pref_learning.motion.formats.placements import Placements
from pref_learning.motion.motion import Curve
from pref_learning.robot.kinematics import link_poses, transformed
from pref_learning.robot.layout import MIRROR
from pref_learning.robot.retargeting.reaching import (
    ARM_JOINTS,
    NECK,
    PALM_BEYOND_WRIST,
    SKULL,
    HandGoal,
    Point,
    head_rotation,
    is_within_reach,
    palm_positions,
    reach_from,
)
from pref_learning.robot.urdf import Model

Pose = Mapping[str, float]
"""Our humanoid's joint positions by name: radians, or 0 to 1 for a hand."""

HANDLES = {
    "chest": ("torso", (0.1, 0.0, 0.175)),
    "head": ("head", (0.1, 0.0, 0.15)),
    "left_elbow": ("left_elbow", (0.0, 0.0, 0.0)),
    "right_elbow": ("right_elbow", (0.0, 0.0, 0.0)),
    "left_hand": ("left_palm", (PALM_BEYOND_WRIST, 0.0, 0.0)),
    "right_hand": ("right_palm", (PALM_BEYOND_WRIST, 0.0, 0.0)),
}
"""Each part that can be dragged, with its link and the point on it, in metres."""

_SWIVELS = {
    "head": {"HeadYaw": (-70, 70), "HeadPitch": (-35, 30)},
    "chest": {"HipRoll": (-20, 20), "HipPitch": (-45, 15)},
}
"""The joints that turn the head and the chest, and the degrees within which they look natural."""
_STEADINESS = 0.01
"""Metres of error that a radian of turning costs. It settles a joint that the view cannot show."""
_DEPTHS = np.linspace(-0.5, 0.5, 201)
"""The metres towards the viewer by which a dragged hand may leave its depth."""
_LARGEST_CORRECTION = 0.03
"""Metres. A hand that misses the pointer by more is held back by the body or by its reach."""
_AWAY_COST = 4.0
"""Moving away from the viewer costs this many times more, so a hand passes before the body."""


@dataclass(frozen=True, eq=False)
class Sight:
    """A line of sight: the pointer's `point`, and the unit vector from it `towards` the viewer."""

    point: Floats
    towards: Floats


def dragged(model: Model, pose: Pose, handle: str, sight: Sight, *, both_arms: bool) -> Pose:
    """The joints that change when one of `HANDLES` is dragged onto a line of sight.

    Args:
        model: Our humanoid.
        pose: Its pose so far.
        sight: In the root link's frame, in metres.
        both_arms: Whether the other arm mirrors a dragged one.
    """
    if handle in _SWIVELS:
        return _swivelled(model, pose, handle, sight)
    side, part = handle.split("_")
    links = link_poses(model, pose)
    # Into the frame of `reaching.py`: it moves with the torso, and is mirrored for a right arm.
    flip = np.array([1, 1 if side == "left" else -1, 1])
    axes = links["torso"][:3, :3] * flip
    origin = (links["left_shoulder"][:3, 3] + links["right_shoulder"][:3, 3]) / 2
    shoulder, elbow = (
        (links[f"{side}_{name}"][:3, 3] - origin) @ axes for name in ("shoulder", "elbow")
    )
    hand = (_position(links, f"{side}_hand") - origin) @ axes
    sight = Sight((sight.point - origin) @ axes, sight.towards @ axes)
    head = _point((NECK + head_rotation(pose["HeadYaw"], pose["HeadPitch"]) @ SKULL) * flip)

    if part == "hand":
        goal = HandGoal(_hand_target(sight, shoulder, head), head, is_mirrored=both_arms)
    else:
        upper_arm = _bone_direction(sight, shoulder, elbow)
        new_elbow = shoulder + upper_arm * np.linalg.norm(elbow - shoulder)
        # The hand trails behind the elbow, and so stays as near to its place as it can.
        hand = new_elbow + _unit(hand - new_elbow) * np.linalg.norm(hand - elbow)
        goal = HandGoal(_point(hand), head, upper_arm=_point(upper_arm), is_mirrored=both_arms)

    as_left = pose if side == "left" else _mirror_image(pose)
    angles = reach_from(np.array([as_left[joint] for joint in ARM_JOINTS]), goal)
    if part == "hand":
        # The solver gives up some accuracy for a low elbow. Aiming past the pointer wins it back.
        miss = _across(goal.position - palm_positions(angles[None])[0], sight.towards)
        aim = goal.position + miss.clip(-_LARGEST_CORRECTION, _LARGEST_CORRECTION)
        angles = reach_from(angles, replace(goal, position=_point(aim)))
    left = dict(zip(ARM_JOINTS, angles.tolist(), strict=True))
    del left["LWristYaw"]  # The wrist has its own slider, and does not move the palm's middle.
    if both_arms:
        return {**left, **_mirror_image(left)}
    return left if side == "left" else _mirror_image(left)


def placed(pose: Pose, hands: str, place: str) -> Pose:
    """The joints that change when `hands`, such as `left_hand`, go to a place such as `chin`."""
    placements = Placements()
    placements.add(0.0, {hands: place})
    held = {joint: Curve(joint, np.zeros(1), np.array([value])) for joint, value in pose.items()}
    return {joint: track[0.0] for joint, track in placements.solve(held).items()}


def _hand_target(sight: Sight, shoulder: Floats, head: Point) -> Point:
    """The reachable point of the line with the least change of depth, or else the nearest one."""
    points = sight.point + _DEPTHS[:, None] * sight.towards
    reachable = is_within_reach(points, head)
    if not reachable.any():
        return _point(points[np.linalg.norm(points - shoulder, axis=1).argmin()])
    costs = np.maximum(_DEPTHS, -_AWAY_COST * _DEPTHS)
    return _point(points[reachable][costs[reachable].argmin()])


def _bone_direction(sight: Sight, root: Floats, tip: Floats) -> Floats:
    """The direction from `root` in which a bone that now ends at `tip` ends nearest to the line.

    Where the line passes through the bone's sphere, the crossing nearer to the viewer is taken.
    """
    across = _across(sight.point - root, sight.towards)
    depth = np.sqrt(max(np.square(tip - root).sum() - np.square(across).sum(), 0.0))
    return _unit(across + depth * sight.towards)


def _swivelled(model: Model, pose: Pose, handle: str, sight: Sight) -> Pose:
    """Turn the head or the chest, by least squares, until its handle is nearest to the line."""
    joints = list(_SWIVELS[handle])
    lower, upper = np.radians(list(_SWIVELS[handle].values())).T
    start = np.clip([pose[joint] for joint in joints], lower, upper)

    def errors(angles: Floats) -> Floats:
        links = link_poses(model, {**pose, **dict(zip(joints, angles, strict=True))})
        miss = _across(_position(links, handle) - sight.point, sight.towards)
        return np.append(miss, _STEADINESS * (angles - start))

    degrees = np.degrees(least_squares(errors, start, bounds=(lower, upper)).x).round()
    return dict(zip(joints, np.radians(degrees).tolist(), strict=True))


def _position(links: Mapping[str, Floats], handle: str) -> Floats:
    link, point = HANDLES[handle]
    return transformed(np.array(point), links[link])


def _mirror_image(pose: Pose) -> dict[str, float]:
    return {MIRROR[joint][0]: MIRROR[joint][1] * value for joint, value in pose.items()}


def _across(vector: Floats, direction: Floats) -> Floats:
    """The part of a vector that is at right angles to a unit vector."""
    part: Floats = vector - (vector @ direction) * direction
    return part


def _unit(vector: Floats) -> Floats:
    return vector / max(float(np.linalg.norm(vector)), 1e-9)


def _point(vector: Floats) -> Point:
    forward, left, up = vector.tolist()
    return forward, left, up
