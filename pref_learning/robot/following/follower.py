"""A robot's waist, head and arms following our humanoid's."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.cache import digest
from pref_learning.robot.following.arm import ArmFollower
from pref_learning.robot.following.chain import Chain
from pref_learning.robot.following.limbs import FORWARD, OUR_REST, UP, Limbs, our_limbs, ours_in
from pref_learning.robot.following.solver import Joints, briskest, solve
from pref_learning.robot.following.touch import Figure, our_figure, touches
from pref_learning.robot.layout import REST

_NUDGE = 0.2
_UNMOVED = 0.05
_PAST_LIMITS = 0.8
"""Radians. A waist or head is solved beyond its limits, and then eased inside as any joint is."""
_IN_TRUNK = [joint.startswith(("Head", "Hip")) for joint in REST]
_HIP_PITCH = list(REST).index("HipPitch")


class Follower:
    """Arrays run along `joints`, the robot's. `rest` is NaN where it is to be found.

    The arms point as ours do from the torso, and the gaze as ours does in the room. So the head
    makes up what the waist cannot lean. If the robot cannot bow at all, so do the arms.
    """

    def __init__(
        self,
        limbs: Limbs,
        joints: Sequence[str],
        lower: Floats,
        upper: Floats,
        speed: Floats,
        rest: Floats,
    ) -> None:
        self.limbs, self.rest = limbs, rest.copy()
        self._lower, self._upper, self._speed = lower, upper, speed
        chains = [limbs.waist, limbs.head, *(arm.chain for arm in limbs.arms.values())]
        self.columns = {c: [joints.index(name) for name in c.joints] for c in chains if c}
        """Where each limb's joints are."""
        self.key = digest(limbs.body, speed.tolist())
        self._arms = {}
        for side, arm in limbs.arms.items():
            self._arms[side] = ArmFollower(side, arm, self.joints(arm.chain))
            self.rest[self.columns[arm.chain]] = self._arms[side].joints.rest
        for chain, at in self.columns.items():
            found = np.where(np.isnan(self.rest[at]), chain.neutral, self.rest[at])
            self.rest[at] = np.clip(found, lower[at], upper[at])
        axes = (
            limbs.waist.place(limbs.waist.neutral[None]).axes
            if limbs.waist
            else np.zeros((1, 3, 1))
        )
        self.can_bow = bool(np.abs(axes[0, 1]).max() > 0.5)

    def follow(self, ours: Floats, step: float | None = None, *, touching: bool = True) -> Floats:
        """The robot's poses for poses along our joints: a path, if they are `step` seconds apart.

        Joints outside the body stay at rest.
        """
        us, limbs, poses = our_limbs(), self.limbs, np.tile(self.rest, (len(ours), 1))
        largest = briskest(ours[:, _IN_TRUNK], step) if step else None
        assert us.waist and us.head
        lean = us.waist.place(ours_in(us.waist, ours)).turn
        if limbs.waist:
            at = self.columns[limbs.waist]
            poses[:, at] = self._turned(limbs.waist, lean, (0.3, 1.0), largest)
            reached = limbs.waist.place(np.clip(poses, self._lower, self._upper)[:, at]).turn
            lean = reached.transpose(0, 2, 1) @ lean
        head = poses[:, :0]
        if limbs.head:
            gaze = lean @ us.head.place(ours_in(us.head, ours)).turn
            weights = (1.0, 0.5 if len(limbs.head.joints) > 2 else 0.0)
            at = self.columns[limbs.head]
            poses[:, at] = self._turned(limbs.head, gaze, weights, largest)
            head = np.clip(poses, self._lower, self._upper)[:, at]
        bows = -ours[:, _HIP_PITCH] * (not self.can_bow)
        arms = {side: arm.follow(ours, bows, step) for side, arm in self._arms.items()}
        for side, touch in (
            touches(ours, self.figure, head, arms).items() if touching and arms else ()
        ):
            arms[side] = self._arms[side].follow(ours, bows, step, arms[side], touch)
        for side, positions in arms.items():
            poses[:, self.columns[limbs.arms[side].chain]] = positions
        return poses

    def gains(self) -> Floats:
        """A row for each of our joints: how the robot's move with it, near the rest pose."""
        nudges = _NUDGE * np.eye(len(REST))
        ahead, back = np.split(
            self.follow(OUR_REST + np.vstack([nudges, -nudges]), touching=False), 2
        )
        gains = np.nan_to_num(ahead - back) / (2 * _NUDGE)
        for columns in self.columns.values():
            gains[:, columns] *= np.abs(gains[:, columns]).max(axis=1, keepdims=True) > _UNMOVED
        return gains

    @cached_property
    def figure(self) -> Figure:
        """The first use reads the robot's meshes."""
        return Figure(self.limbs, our_figure())

    def joints(self, chain: Chain, beyond: float = 0.0) -> Joints:
        """A limb's limits, widened by `beyond`, and its rest."""
        at = self.columns[chain]
        return Joints(
            self._lower[at] - beyond,
            self._upper[at] + beyond,
            self._speed[at],
            self.rest[at],
            np.ones(len(at)),
        )

    def _turned(
        self,
        chain: Chain,
        turns: Floats,
        weights: tuple[float, float],
        largest: Floats | None,
    ) -> Floats:
        """Turn the chain's tip from rest by these rotations, weighing its forward and its up."""
        joints = self.joints(chain, _PAST_LIMITS)
        at_rest = chain.place(joints.rest[None]).turn[0]
        marks = [chain.at_tip(at_rest.T @ axis) for axis in (FORWARD, UP)]
        wanted, scales = np.hstack([turns @ FORWARD, turns @ UP]), np.repeat(weights, 3)

        def errors(poses: Floats) -> tuple[Floats, Floats]:
            placed = chain.place(poses)
            values, rates = (np.hstack(p) for p in zip(*map(placed.direction, marks), strict=True))
            return (values - wanted) * scales, rates * scales[:, None]

        return solve(errors, np.tile(joints.rest, (len(turns), 1)), joints, 12, largest)
