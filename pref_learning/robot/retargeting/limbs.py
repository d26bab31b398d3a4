"""This module gives the forward kinematics and Jacobians of a robot's limbs, for many poses at
once.

A chain is a product of exponentials about the neutral pose (Lynch and Park, Modern Robotics).
Coordinates are the robot's forward, left and up, in metres.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from pref_learning.common import shipped
from pref_learning.common.arrays import Booleans, Floats
from pref_learning.robot.geometry.solids import outline
from pref_learning.robot.kinematics import joints_above, link_poses, neutral_pose, transformed
from pref_learning.robot.layout import MIRROR, REST
from pref_learning.robot.profile import AXES, ArmProfile, BodyProfile
from pref_learning.robot.urdf import Joint, Model, parse_urdf

_NEXT, _LAST = [1, 2, 0], [2, 0, 1]

OUR_REST = np.array(list(REST.values()))
FORWARD, LEFT, UP = np.eye(3)

_OUR_ARM_JOINTS = ("ShoulderPitch", "ShoulderRoll", "ElbowYaw", "ElbowRoll", "WristYaw")
_TYPICAL_DEGREES = {
    "HeadYaw": (-50, 50),
    "HeadPitch": (-30, 30),
    "HipRoll": (-25, 25),
    "HipPitch": (-35, 15),
    "LShoulderPitch": (-75, 95),
    "LShoulderRoll": (0, 75),
    "LElbowYaw": (-110, -10),
    "LElbowRoll": (-95, -10),
    "LWristYaw": (-70, 70),
}
_MIN_BONE_LENGTH = 0.005
"""Metres. A shorter upper arm or forearm has no direction to speak of."""
_MIN_PALM_SINE = 0.3
"""The sine of the least angle between a palm's direction and its forearm."""


@dataclass(frozen=True, eq=False)
class ChainVector:
    """A point or a direction in the neutral pose, which the chain's first `stage` joints move."""

    stage: int
    vector: Floats


class Chain:
    """Revolute joints in a row, with all the robot's other joints in the neutral pose.

    Args:
        model: The robot's URDF.
        frame: Rows for the robot's forward, left and up, in the root link's frame.
        joints: The commanded joints. Mimic joints on the way to the tip move with them.
        tip: The link that the chain moves. It may be nearer to the URDF's root than the joints are.
    """

    def __init__(self, model: Model, frame: Floats, joints: Sequence[str], tip: str) -> None:
        self.joints, self._model = tuple(joints), model
        neutral, upright = neutral_pose(model), np.eye(4)
        upright[:3, :3] = frame
        self.poses = {name: upright @ pose for name, pose in link_poses(model, neutral).items()}
        self.neutral = np.array([neutral[name] for name in joints])
        above = [joint for joint in joints_above(model, tip) if joint.leader in joints]
        # Joints that lie on the other side of the root turn the tip the opposite way.
        others = set(joints) - {joint.leader for joint in above}
        below = [joint for joint in reversed(list(model.joints.values())) if joint.name in others]
        self.path = [*below, *above]
        """The joints that move the tip, in order, with those that mimic a commanded one."""
        self.coupling = np.zeros((len(self.path), len(joints)))
        """How far each joint on the path turns for one radian of each commanded joint."""
        self._axes, self._pivots = np.zeros((2, len(self.path), 3))
        self._twists = np.zeros((len(self.path), 4, 4))
        for row, joint in enumerate(self.path):
            mimic, pose = joint.mimic, self.poses[joint.child]
            column = joints.index(joint.leader)
            self.coupling[row, column] = mimic.multiplier if mimic else 1.0
            axis = pose[:3, :3] @ joint.axis * (-1 if joint in below else 1)
            self._axes[row], self._pivots[row] = axis / np.linalg.norm(axis), pose[:3, 3]
            self._twists[row, :3, :3] = np.cross(np.eye(3), self._axes[row])
            self._twists[row, :3, 3] = np.cross(self._pivots[row], self._axes[row])
        self._squares = self._twists @ self._twists

    def point(self, link: str, offset: Sequence[float] = (0.0, 0.0, 0.0)) -> ChainVector:
        """A point that is fixed in a link."""
        above = joints_above(self._model, link)
        stage = sum(joint in above for joint in self.path)
        return ChainVector(stage, (self.poses[link] @ (*offset, 1.0))[:3])

    def at_tip(self, vector: Sequence[float] | Floats) -> ChainVector:
        """A point or direction, given in the neutral pose, that moves with the tip."""
        return ChainVector(len(self.path), np.asarray(vector, dtype=np.float64))

    def place(self, positions: Floats) -> "PosedChain":
        """Forward kinematics. `positions` has a row of joint positions in radians for each pose."""
        angles = ((positions - self.neutral) @ self.coupling.T).T[..., None, None]
        # Rodrigues' formula gives the exponential of each twist.
        steps = (
            np.sin(angles) * self._twists[:, None] + (1 - np.cos(angles)) * self._squares[:, None]
        )
        frames = np.empty((len(self.path) + 1, len(positions), 4, 4))
        frames[0], frames[1:] = np.eye(4), steps + np.eye(4)
        for stage in range(1, len(self.path)):
            frames[stage + 1] = frames[stage] @ frames[stage + 1]
        turns = frames[:-1, :, :3, :3]
        axes = np.einsum("knij,kj->nik", turns, self._axes)
        shifts = frames[:-1, :, :3, 3].transpose(1, 2, 0)
        pivots = np.einsum("knij,kj->nik", turns, self._pivots) + shifts
        return PosedChain(frames, axes, _cross(pivots, axes), self.coupling)


@dataclass(frozen=True, eq=False)
class PosedChain:
    """A chain in n poses.

    `point`, `direction` and `bearing` each return n vectors, and their Jacobians with the shape (n,
    3, joints). `axes` and `moments` are the Pluecker coordinates of the joints' axes.
    """

    frames: Floats
    axes: Floats
    moments: Floats
    coupling: Floats

    def point(self, vector: ChainVector) -> tuple[Floats, Floats]:
        frame, stage = self.frames[vector.stage], vector.stage
        points = frame[:, :3, :3] @ vector.vector + frame[:, :3, 3]
        jacobians = _cross(self.axes[..., :stage], points[..., None]) + self.moments[..., :stage]
        return points, jacobians @ self.coupling[:stage]

    def direction(self, vector: ChainVector) -> tuple[Floats, Floats]:
        directions = self.frames[vector.stage, :, :3, :3] @ vector.vector
        jacobians = _cross(self.axes[..., : vector.stage], directions[..., None])
        return directions, jacobians @ self.coupling[: vector.stage]

    def bearing(self, start: ChainVector, end: ChainVector) -> tuple[Floats, Floats]:
        """The direction from one point to another."""
        (first, first_jacobians), (second, second_jacobians) = self.point(start), self.point(end)
        lengths = np.sqrt(np.square(second - first).sum(axis=1, keepdims=True)) + 1e-9
        units, jacobians = (
            (second - first) / lengths,
            (second_jacobians - first_jacobians) / lengths[..., None],
        )
        return units, jacobians - units[..., None] * (units[:, None] @ jacobians)

    @property
    def turn(self) -> Floats:
        """The tip's n rotations from the neutral pose."""
        return self.frames[-1, :, :3, :3]


def _cross(first: Floats, second: Floats) -> Floats:
    """The cross product along axis 1, several times quicker than NumPy's on arrays this small."""
    return first[:, _NEXT] * second[:, _LAST] - first[:, _LAST] * second[:, _NEXT]


@dataclass(frozen=True, eq=False)
class ArmChain:
    """An arm's chain, with the points and directions on it that a gesture is judged by."""

    chain: Chain
    shoulder: ChainVector
    elbow: ChainVector
    wrist: ChainVector
    hand: ChainVector
    """The way that it points: on along the forearm, while the wrist is neutral."""
    palm: ChainVector | None
    forearm_start: ChainVector
    """The elbow, or its second pivot if a mimic joint makes it a double one."""

    @property
    def bones(self) -> tuple[tuple[ChainVector, ChainVector], ...]:
        """The two ends of the upper arm, and of the forearm."""
        return (self.shoulder, self.elbow), (self.forearm_start, self.wrist)

    @cached_property
    def in_wrist(self) -> Booleans:
        """For each of the chain's joints, whether it turns nothing up to and at the elbow."""
        return np.asarray(~self.chain.coupling[: self.elbow.stage].any(axis=0))

    @property
    def length(self) -> float:
        """Metres from the shoulder by the elbow to the wrist."""
        corners = [self.shoulder.vector, self.elbow.vector, self.wrist.vector]
        return float(np.linalg.norm(np.diff(corners, axis=0), axis=1).sum())

    def bearings(self, positions: Floats) -> Floats:
        """For each pose, the directions of the upper arm and of the forearm."""
        placed = self.chain.place(positions)
        return np.stack([placed.bearing(start, end)[0] for start, end in self.bones], axis=1)


class Limbs:
    """The chains of a robot's waist, head and arms. Those that it lacks are None or absent.

    Raises ValueError, naming the profile's key, if the body does not fit the URDF.
    """

    def __init__(self, model: Model, body: BodyProfile) -> None:
        self.model, self.body = model, body
        for name in body.joints:
            joint = model.joints.get(name)
            if not joint or joint.kind not in ("revolute", "continuous") or not any(joint.axis):
                raise ValueError(f"the URDF has no turning joint {name!r}")
        self.arms = {side: self._arm(side, arm) for side, arm in body.arms.items()}
        self.head = self._outward("head", body.head) if body.head else None
        self.waist = None
        if body.waist:
            carried = [*body.head, *(name for arm in body.arms.values() for name in arm.joints)]
            last = model.joints[carried[-1] if carried else body.waist[-1]]
            self.waist = Chain(model, body.frame, body.waist, last.child)

    @property
    def mimic_joints(self) -> list[Joint]:
        """The joints in these limbs that mimic a commanded one."""
        chains = [self.waist, self.head, *(arm.chain for arm in self.arms.values())]
        return [joint for chain in chains if chain for joint in chain.path if joint.mimic]

    def _outward(self, key: str, joints: tuple[str, ...]) -> Chain:
        """The chain of a neck or an arm, with its joints in order from the torso."""
        try:
            tip = last_joint(self.model, joints).child
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None
        leaders = dict.fromkeys(joint.leader for joint in joints_above(self.model, tip))
        return Chain(self.model, self.body.frame, [name for name in leaders if name in joints], tip)

    def _arm(self, side: str, arm: ArmProfile) -> ArmChain:
        chain, points = self._outward(f"{side}_arm", arm.joints), []
        for part, place in (("shoulder", arm.shoulder), ("elbow", arm.elbow), ("wrist", arm.wrist)):
            if not isinstance(place, str):
                point = chain.point(wrist_link(self.model, arm.joints), place)
                points.append(chain.at_tip(point.vector))
            elif place in self.model.joints:
                points.append(chain.point(self.model.joints[place].child))
            else:
                raise ValueError(f"{side}_{part}: the URDF has no joint {place!r}")
        shoulder, elbow, wrist = points
        forearm_start = elbow
        for joint in chain.path[elbow.stage : wrist.stage]:
            if joint.leader != self.model.joints[arm.elbow].leader or joint.name == arm.wrist:
                break
            forearm_start = chain.point(joint.child)
        upper, fore = elbow.vector - shoulder.vector, wrist.vector - forearm_start.vector
        is_in_order = shoulder.stage < elbow.stage <= wrist.stage
        if not is_in_order or min(np.linalg.norm(upper), np.linalg.norm(fore)) < _MIN_BONE_LENGTH:
            raise ValueError(
                f"{side}_shoulder, {side}_elbow and {side}_wrist must be apart, and in that order "
                f"along {side}_arm"
            )
        hand, palm = chain.at_tip(fore / np.linalg.norm(fore)), None
        if arm.palm:
            facing = self.body.frame @ arm.palm
            facing -= hand.vector * (facing @ hand.vector)
            if np.linalg.norm(facing) < _MIN_PALM_SINE:
                raise ValueError(f"{side}_palm points along the forearm")
            palm = chain.at_tip(facing / np.linalg.norm(facing))
        return ArmChain(chain, shoulder, elbow, wrist, hand, palm, forearm_start)


def last_joint(model: Model, joints: Sequence[str]) -> Joint:
    """The last joint of the limb that these commanded joints move.

    It may be a mimic joint, as in a double or a geared elbow. Rods and covers mimic joints too, so
    of the joints that could end the limb, this is the one whose own links reach furthest.
    Raises ValueError if the joints are not in one chain.
    """
    moved = [joint for joint in model.joints.values() if joint.leader in joints]

    def leaders_above(joint: Joint) -> set[str]:
        return {each.leader for each in joints_above(model, joint.child)}

    ends = [joint for joint in moved if leaders_above(joint).issuperset(joints)]
    if not ends:
        astray = next(name for name in joints if name not in leaders_above(moved[-1]))
        raise ValueError(f"joint {astray!r} is not in one chain with the others")
    if len(ends) == 1:
        return ends[0]
    poses = link_poses(model, neutral_pose(model))
    pivot, reaches = poses[ends[0].child][:3, 3], dict.fromkeys(ends, 0.0)
    for link in model.links:
        if carriers := [joint for joint in joints_above(model, link) if joint in reaches]:
            offsets = transformed(outline(model, link), poses[link]) - pivot
            reach = float(np.linalg.norm(offsets, axis=1).max())
            reaches[carriers[-1]] = max(reaches[carriers[-1]], reach)
    return max(ends, key=lambda joint: reaches[joint])


def wrist_link(model: Model, joints: Sequence[str]) -> str:
    """The link in whose frame a profile gives a wrist as a point.

    It is the one that the arm's last commanded joint moves. If that joint is a gear beside the arm,
    it is the arm's last link.
    """
    last = last_joint(model, joints)
    leader = model.joints[last.leader]
    return leader.child if leader in joints_above(model, last.child) else last.child


@cache
def our_limbs() -> Limbs:
    """The humanoid that motions are written for."""
    arms = {}
    for side, letter in (("left", "L"), ("right", "R")):
        joints = tuple(letter + part for part in _OUR_ARM_JOINTS)
        arms[side] = ArmProfile(joints, joints[1], joints[3], joints[4], AXES["-z"])
    body = BodyProfile(waist=("HipPitch", "HipRoll"), head=("HeadYaw", "HeadPitch"), arms=arms)
    return Limbs(parse_urdf(shipped.HUMANOID_URDF.read_text(encoding="utf-8"), "humanoid"), body)


def typical_poses(count: int) -> Floats:
    """Random poses of our humanoid, within the ranges that gestures use. The seed is fixed."""
    random, poses = np.random.default_rng(0), np.tile(OUR_REST, (count, 1))
    for joint, degrees in _TYPICAL_DEGREES.items():
        for name, sign in {joint: 1.0, MIRROR[joint][0]: MIRROR[joint][1]}.items():
            poses[:, list(REST).index(name)] = sign * np.radians(random.uniform(*degrees, count))
    return poses


def ours_in(chain: Chain | None, poses: Floats) -> Floats:
    """From poses with all our joints, the columns of one of our chains."""
    return poses[:, [list(REST).index(name) for name in (chain.joints if chain else ())]]
