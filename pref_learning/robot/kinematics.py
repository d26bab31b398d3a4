"""Forward kinematics gives the pose of each link of a URDF from the joint positions."""

import math
from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.robot.urdf import Joint, Model, Origin, Vector


def link_poses(model: Model, positions: Mapping[str, ArrayLike]) -> dict[str, Floats]:
    """Each link's 4 x 4 transform into the root link's frame.

    A position is one number, or an array of n that gives (n, 4, 4) for the links beyond it.
    Joints that are not named stand at 0, and mimic joints follow their leaders.
    """
    poses: dict[str, Floats] = {model.root: np.eye(4)}
    for joint in model.joints.values():
        pose = poses[joint.parent] @ transform(joint.origin)
        if joint.movable:
            pose = pose @ _displacement(joint, _position(joint, positions))
        poses[joint.child] = pose
    return poses


def neutral_pose(model: Model) -> dict[str, float]:
    """Each movable joint at 0, or as near to it as its range allows."""
    joints = (joint for joint in model.joints.values() if joint.movable)
    return {joint.name: min(max(0.0, joint.lower), joint.upper) for joint in joints}


@lru_cache(8)
def skeleton_size(model: Model) -> float:
    """The metres between the links' frames that are furthest apart along any axis."""
    places = np.array([pose[:3, 3] for pose in link_poses(model, {}).values()])
    return float(np.ptp(places, axis=0).max()) or 1.0


def joints_above(model: Model, link: str) -> list[Joint]:
    """The joints from the root link down to this one, fixed ones included."""
    joints = []
    while link != model.root:
        joints.append(model.joint_above[link])
        link = joints[-1].parent
    return joints[::-1]


def transform(origin: Origin) -> Floats:
    """The 4 x 4 matrix of an origin: a translation times Rz(yaw) Ry(pitch) Rx(roll)."""
    roll, pitch, yaw = origin.rpy
    matrix: Floats = (
        _rotation((0, 0, 1), yaw) @ _rotation((0, 1, 0), pitch) @ _rotation((1, 0, 0), roll)
    )
    matrix[:3, 3] = origin.xyz
    return matrix


def transformed(points: Floats, matrix: Floats) -> Floats:
    """Points, one in each row, carried by a 4 x 4 transform."""
    moved: Floats = points @ matrix[:3, :3].T + matrix[:3, 3]
    return moved


def origin_of(matrix: Floats) -> Origin:
    """The translation and the roll, pitch and yaw of a 4 x 4 matrix. It inverts `transform`."""
    yaw = math.atan2(matrix[1, 0], matrix[0, 0])
    level = _rotation((0, 0, 1), -yaw) @ matrix
    roll, pitch = math.atan2(-level[1, 2], level[1, 1]), math.atan2(-level[2, 0], level[0, 0])
    return Origin(tuple(matrix[:3, 3].tolist()), (roll, pitch, yaw))


def _position(joint: Joint, positions: Mapping[str, ArrayLike]) -> Floats:
    if joint.mimic is None:
        return np.asarray(positions.get(joint.name, 0.0), dtype=np.float64)
    leader = np.asarray(positions.get(joint.mimic.joint, 0.0), dtype=np.float64)
    return leader * joint.mimic.multiplier + joint.mimic.offset


def _displacement(joint: Joint, position: Floats) -> Floats:
    """The 4 x 4 transform that a joint adds at each of these positions."""
    if joint.kind != "prismatic":
        return _rotation(joint.axis, position)
    matrix = np.tile(np.eye(4), (*position.shape, 1, 1))
    matrix[..., :3, 3] = position[..., None] * _unit(joint.axis)
    return matrix


def _rotation(axis: Vector, angle: ArrayLike) -> Floats:
    """Rodrigues' formula: I + sin(angle) K + (1 - cos(angle)) K^2."""
    x, y, z = _unit(axis)
    cross = np.array([[0, -z, y, 0], [z, 0, -x, 0], [-y, x, 0, 0], [0, 0, 0, 0]])
    turn = np.asarray(angle, dtype=np.float64)[..., None, None]
    matrix: Floats = np.eye(4) + np.sin(turn) * cross + (1 - np.cos(turn)) * (cross @ cross)
    return matrix


def _unit(axis: Vector) -> Floats:
    return np.asarray(axis, dtype=np.float64) / (float(np.linalg.norm(axis)) or 1.0)
