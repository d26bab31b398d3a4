"""Finding an arm's joints, and its shoulder, elbow and wrist."""

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.profiling.skeleton import FINGER, Skeleton, says, turns, unit
from pref_learning.robot.urdf import Joint, Vector

_MOST_IN_WRIST = 3


def arm_joints(skeleton: Skeleton, first: Joint) -> list[Joint]:
    """The turning joints from this one to the hand."""
    chain = [first]
    while below := [j for j in skeleton.children[chain[-1].name] if not _is_finger(skeleton, j)]:
        # Past the elbow a fork is a hand, unless the names say that the arm goes on.
        onward = [joint for joint in below if says("wrist|elbow|forearm", joint.name)]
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
        is_other = says("shoulder|wrist", joint.name)
        return reach * (2.0 if says("elbow", joint.name) else 0.5 if is_other else 1.0)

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
    if says("wrist|elbow|forearm|shoulder|(?:gripper|hand)_?(?:yaw|roll|pitch|rot)", joint.name):
        return False
    if says(FINGER, joint.name):
        return True
    leads = any(
        other.mimic and other.mimic.joint == joint.name for other in skeleton.model.joints.values()
    )
    return says("hand", joint.name) and (leads or 0 <= joint.lower < joint.upper < 1.1)
