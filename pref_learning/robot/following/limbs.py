"""A body's chains, with the points and directions on them that a gesture is judged by."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from pref_learning.common import shipped
from pref_learning.common.arrays import Floats
from pref_learning.robot.body import AXES, Arm, Body
from pref_learning.robot.following.chain import Chain, Mark
from pref_learning.robot.kinematics import joints_above
from pref_learning.robot.layout import MIRROR, REST
from pref_learning.robot.urdf import Model, parse_urdf

OUR_REST = np.array(list(REST.values()))
FORWARD, LEFT, UP = np.eye(3)

_ARM = ("ShoulderPitch", "ShoulderRoll", "ElbowYaw", "ElbowRoll", "WristYaw")
_TYPICAL = {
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
_SHORTEST = 0.005


@dataclass(frozen=True, eq=False)
class ArmChain:
    chain: Chain
    shoulder: Mark
    elbow: Mark
    wrist: Mark
    hand: Mark
    """The way that it points: on along the forearm, while the wrist is neutral."""
    palm: Mark | None

    @property
    def length(self) -> float:
        """Metres from the shoulder by the elbow to the wrist."""
        corners = [self.shoulder.vector, self.elbow.vector, self.wrist.vector]
        return float(np.linalg.norm(np.diff(corners, axis=0), axis=1).sum())

    def bearings(self, positions: Floats) -> Floats:
        """For each pose, the directions of the upper arm and of the forearm."""
        placed = self.chain.place(positions)
        bones = ((self.shoulder, self.elbow), (self.elbow, self.wrist))
        return np.stack([placed.bearing(*bone)[0] for bone in bones], axis=1)


class Limbs:
    """Raises ValueError, naming the key, if the body does not fit the model."""

    def __init__(self, model: Model, body: Body) -> None:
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

    def _outward(self, key: str, joints: tuple[str, ...]) -> Chain:
        tip = [joint.child for joint in self.model.joints.values() if joint.name in joints][-1]
        above = [joint.name for joint in joints_above(self.model, tip)]
        if astray := [name for name in joints if name not in above]:
            raise ValueError(f"{key}: joint {astray[0]!r} is not in one chain with the others")
        return Chain(self.model, self.body.frame, [name for name in above if name in joints], tip)

    def _arm(self, side: str, arm: Arm) -> ArmChain:
        chain, marks = self._outward(f"{side}_arm", arm.joints), []
        for part, place in (("shoulder", arm.shoulder), ("elbow", arm.elbow), ("wrist", arm.wrist)):
            if not isinstance(place, str):
                marks.append(chain.point(self.model.joints[chain.joints[-1]].child, place))
            elif place in self.model.joints:
                marks.append(chain.point(self.model.joints[place].child))
            else:
                raise ValueError(f"{side}_{part}: the URDF has no joint {place!r}")
        shoulder, elbow, wrist = marks
        upper, fore = elbow.vector - shoulder.vector, wrist.vector - elbow.vector
        is_in_order = shoulder.stage < elbow.stage <= wrist.stage
        if not is_in_order or min(np.linalg.norm(upper), np.linalg.norm(fore)) < _SHORTEST:
            raise ValueError(
                f"{side}_shoulder, {side}_elbow and {side}_wrist must be apart, and in that order "
                f"along {side}_arm"
            )
        hand, palm = chain.at_tip(fore / np.linalg.norm(fore)), None
        if arm.palm:
            facing = self.body.frame @ arm.palm
            facing -= hand.vector * (facing @ hand.vector)
            if np.linalg.norm(facing) < 0.3:
                raise ValueError(f"{side}_palm points along the forearm")
            palm = chain.at_tip(facing / np.linalg.norm(facing))
        return ArmChain(chain, shoulder, elbow, wrist, hand, palm)


@cache
def our_limbs() -> Limbs:
    """The humanoid that motions are written for."""
    arms = {}
    for side, letter in (("left", "L"), ("right", "R")):
        joints = tuple(letter + part for part in _ARM)
        arms[side] = Arm(joints, joints[1], joints[3], joints[4], AXES["-z"])
    body = Body(waist=("HipPitch", "HipRoll"), head=("HeadYaw", "HeadPitch"), arms=arms)
    return Limbs(parse_urdf(shipped.HUMANOID_URDF.read_text(encoding="utf-8"), "humanoid"), body)


def typical_poses(count: int) -> Floats:
    """Poses along all our joints, drawn from where gestures keep them. Always the same ones."""
    chooser, poses = np.random.default_rng(0), np.tile(OUR_REST, (count, 1))
    for joint, degrees in _TYPICAL.items():
        for name, sign in {joint: 1.0, MIRROR[joint][0]: MIRROR[joint][1]}.items():
            poses[:, list(REST).index(name)] = sign * np.radians(chooser.uniform(*degrees, count))
    return poses


def ours_in(chain: Chain | None, poses: Floats) -> Floats:
    """The columns of one of our chains, out of poses along all our joints."""
    return poses[:, [list(REST).index(name) for name in (chain.joints if chain else ())]]
