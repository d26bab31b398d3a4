"""The poses that built-in filler is made of, and the moves between them.

A pose is an offset from one robot's rest pose. Each part of the body makes minimum-jerk moves from
pose to pose, and the path is their sum. Overlapping submovements are how people's movements are
modelled too, and they keep the body from ever standing quite still.
"""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.motion.motion import Curve, Motion
from pref_learning.motion.variants import mirrored
from pref_learning.planning.retargeting import Retargeting
from pref_learning.planning.travel import Travel, minimum_jerk
from pref_learning.robot.layout import REST
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

Pose = Mapping[str, float]
"""A sum of shares of arm poses, as of `Loffer`, and degrees of our joints, as of `HeadYaw`."""

SIDES = ("L", "R")
"""What the names of the left and right arm's joints and poses begin with."""

_ARM = ("ShoulderPitch", "ShoulderRoll", "ElbowYaw", "ElbowRoll", "WristYaw")
# The left arm's angles in degrees, and how open its hand is. The hands stay below the shoulders
# and apart, so that every gesture stands out, and any two of these can be held together.
_LEFT_ARM = {
    "low": ((82, 12, -72, -50, -10), 0.55),
    "ready": ((70, 15, -72, -88, -25), 0.7),
    "offer": ((50, 16, -98, -72, -85), 1.0),
    "open": ((64, 30, -118, -88, -66), 1.0),
    "gather": ((58, 22, -56, -94, -30), 0.6),
    "chop": ((52, 14, -84, -86, 0), 0.95),
    "raised": ((52, 22, -98, -108, -25), 0.9),
    "calm": ((54, 22, -82, -74, 70), 1.0),
    "ask": ((72, 28, -119, -106, -92), 1.0),
    # The poses of the moods go further, since a mood must be seen from across a room.
    "limp": ((68, 6, -50, -6, 0), 0.3),
    "weary": ((62, 8, -88, -30, -70), 0.55),
    "heart": ((72, 4, -52, -110, -50), 0.5),
    "wide": ((10, 70, -80, -34, -20), 1.0),
    "cheer": ((-38, 56, -45, -28, 20), 1.0),
    "spread": ((22, 60, -112, -58, -10), 1.0),
    "shield": ((22, 3, -76, -98, 100), 1.0),
    "huddle": ((40, 2, -62, -112, 20), 0.15),
    "akimbo": ((104, 50, -22, -86, 0), 0.0),
    "fist": ((8, 34, -80, -92, 0), 0.0),
    "jab": ((0, 14, -70, -44, 30), 0.0),
}
_LIMBS = (
    *([side + joint for joint in (*_ARM, "Hand")] for side in SIDES),
    ["HeadYaw", "HeadPitch"],
    ["HipRoll", "HipPitch"],
)
"""Our joints in each arm, in the head and in the waist."""
_NEGLIGIBLE_GAIN = 1e-3
"""Below this, a robot's joint is not counted as following one of ours."""
_USABLE_RANGE = 0.99
"""The share of the way from rest to a limit that filler may go."""
_NO_ROOM = 1e-12
"""Radians. It keeps a joint that rests on its limit from causing a division by zero."""
_SLACK = 1.35
"""A move takes this much longer than the limits demand, which leaves room for another on top."""


def _arm_motions() -> dict[str, Motion]:
    motions = {}
    for name, (degrees, hand) in _LEFT_ARM.items():
        values = zip(_LIMBS[0], (*np.radians(degrees), hand), strict=True)
        curves = tuple(Curve(joint, np.zeros(1), np.array([value])) for joint, value in values)
        motions[f"L{name}"] = left = Motion(f"talking pose {name}", (), curves, 0.0)
        motions[f"R{name}"] = mirrored(left)
    return motions


ARM_MOTIONS = _arm_motions()
"""Each arm pose as a motion of one key."""


class Poses:
    """Turns a `Pose` into an offset along `robot.joints`."""

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        gains = dict(zip(REST, robot.gains * ~robot.held, strict=True))
        self._offsets = {joint: math.radians(1) * row for joint, row in gains.items()}
        self.limbs: list[Booleans] = []
        """The robot's joints in each arm, in the head and in the waist."""
        taken = robot.held
        for limb in _LIMBS:
            follows = np.abs([gains[joint] for joint in limb]).max(axis=0) > _NEGLIGIBLE_GAIN
            self.limbs.append(follows & ~taken)
            taken = taken | follows

    def offset(self, pose: Pose) -> Floats:
        """How far the pose takes each joint from rest, in radians."""
        total = np.zeros(len(self._robot.joints))
        for name, amount in pose.items():
            if name not in self._offsets:
                self._offsets[name] = self._arm_offset(ARM_MOTIONS[name])
            total += amount * self._offsets[name]
        return total

    def within_limits(self, offsets: Floats) -> Floats:
        """The poses at these offsets from rest, eased off before a limit so as to stay smooth.

        An offset x, with the room r before its limit, becomes x / (1 + (x / r)^4)^(1/4).
        """
        robot = self._robot
        room = np.where(offsets > 0, robot.upper - robot.rest, robot.rest - robot.lower)
        nearness = np.square(np.square(offsets / np.maximum(_USABLE_RANGE * room, _NO_ROOM)))
        poses: Floats = robot.rest + offsets / np.sqrt(np.sqrt(1 + nearness))
        return poses

    def _arm_offset(self, motion: Motion) -> Floats:
        """The offset of one of `ARM_MOTIONS`, or none if the robot cannot take that pose."""
        retargeting = Retargeting(motion, self._robot)
        if not retargeting.playable_at(1.0):
            return np.zeros(len(self._robot.joints))
        offset: Floats = retargeting.poses([0.0])[0] - self._robot.rest
        return offset


class Submovement(NamedTuple):
    """`part` goes from its previous pose to `pose` in `seconds`, and is there at time `at`."""

    part: str
    pose: Pose
    at: float
    seconds: float


def sum_moves(moves: Iterable[Submovement], times: Floats, poses: Poses, robot: Robot) -> Floats:
    """The offsets from rest at these times, which are `STEP` apart.

    A slow robot starts each move earlier. Neighbours then overlap, so it also moves less.
    """
    strides = np.zeros((len(times), len(robot.joints)))
    reached: dict[str, Floats] = {}
    for move in moves:
        before, after = reached.get(move.part, np.zeros_like(robot.rest)), poses.offset(move.pose)
        reached[move.part] = after
        seconds = max(
            move.seconds / math.sqrt(robot.speed),
            _SLACK * Travel.between(before, after, robot).smooth,
        )
        start = move.at - seconds
        first = max(math.floor((start - times[0]) / STEP), 0)
        last = max(math.ceil((move.at - times[0]) / STEP), 0) + 1
        progress = minimum_jerk((times[first:last] - start) / seconds)
        strides[first:last] += np.diff(progress, prepend=0.0)[:, None] * (after - before)
    return np.cumsum(strides, axis=0, out=strides)
