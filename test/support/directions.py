"""Where limbs point, from whole-body forward kinematics and not from the solver's own chains."""

import numpy as np
from support.robots import humanoid

from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.layout import REST


def our_positions(motion, times):
    positions = {**REST, **dict(zip(motion.joints, motion.sample(times).T, strict=True))}
    return {joint: np.broadcast_to(values, len(times)) for joint, values in positions.items()}


def arm_errors(robot, side, motion, times, poses):
    """For each time, the degrees by which upper arm and forearm miss ours; and our directions.

    Both are seen from an upright torso, unless the robot has no waist to bow with.
    """
    body, letter = robot.retargeter.limbs.body, side[0].upper()
    ours = our_positions(motion, times) | {"HipRoll": 0.0}
    ours |= {"HipPitch": 0.0} if robot.retargeter.can_bow else {}
    names = [letter + part for part in ("ShoulderRoll", "ElbowRoll", "WristYaw")]
    aims = _bones(humanoid().model, ours, names)
    arm = body.arms[side]
    theirs = {joint: poses[:, robot.joints.index(joint)] for joint in arm.joints}
    found = _bones(robot.model, theirs, [arm.shoulder, arm.elbow, arm.wrist]) @ robot.frame.T
    return np.degrees(np.arccos((found * aims).sum(axis=2).clip(-1, 1))), aims


def _bones(model, positions, joints):
    poses = link_poses(model, positions)
    corners = np.broadcast_arrays(*(poses[model.joints[j].child][..., :3, 3] for j in joints))
    bones = np.diff(np.stack(corners, axis=1), axis=1)
    return bones / np.linalg.norm(bones, axis=2, keepdims=True)
