"""A robot's waist, head and arms following our humanoid's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.cache import digest
from pref_learning.robot.layout import REST
from pref_learning.robot.retargeting.limbs import (
    FORWARD,
    OUR_REST,
    UP,
    ArmChain,
    Chain,
    Limbs,
    our_limbs,
    ours_in,
    typical_poses,
)
from pref_learning.robot.retargeting.solver import ChainLimits, Residuals, solve, step_limits
from pref_learning.robot.retargeting.touch import Proportions, TouchTask, our_proportions, touches

_NUDGE = 0.2
_UNMOVED = 0.05
_PAST_LIMITS = 0.8
"""Radians. A waist or head is solved beyond its limits, and then eased inside as any joint is."""
_IN_TRUNK = [joint.startswith(("Head", "Hip")) for joint in REST]
_HIP_PITCH = list(REST).index("HipPitch")

_HAND = 0.07
"""The weight of the palm's direction, beside 1 for a bone's. A wrist never costs an arm its aim."""
_LAG = 1.4
"""How many times its top speed a wrist may be asked for."""
_GROWTH = (0.25, 0.5, 0.75)
_SEEDS, _CANDIDATES, _PROBES = 32, 6, 40


class BodyRetargeter:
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
            self._arms[side] = ArmRetargeter(side, arm, self.joints(arm.chain))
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
        largest = step_limits(ours[:, _IN_TRUNK], step) if step else None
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
            touches(ours, self.proportions, head, arms).items() if touching and arms else ()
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
    def proportions(self) -> Proportions:
        """The first use reads the robot's meshes."""
        return Proportions(self.limbs, our_proportions())

    def joints(self, chain: Chain, beyond: float = 0.0) -> ChainLimits:
        """A limb's limits, widened by `beyond`, and its rest."""
        at = self.columns[chain]
        return ChainLimits(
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


class ArmRetargeter:
    """`joints.rest` is NaN for the joints whose rest is to be found."""

    def __init__(self, side: str, arm: ArmChain, joints: ChainLimits) -> None:
        self.arm, self._ours = arm, our_limbs().arms[side]
        self._our_rest = ours_in(self._ours.chain, OUR_REST[None])
        self._has_wrist = arm.hand.stage > arm.elbow.stage
        self._palm = arm.palm
        is_in_wrist = np.arange(len(joints.rest)) >= arm.elbow.stage
        self.joints = replace(joints, stiffness=np.where(is_in_wrist, _HAND**2, 1.0))
        if np.isnan(joints.rest).any():
            found = self._best_rest()
            self.joints = replace(
                self.joints, rest=np.where(np.isnan(joints.rest), found, joints.rest)
            )
        if self._palm is None:
            # Whichever side of the hand faces as our palm does at rest will turn as it turns.
            turn = arm.chain.place(self.joints.rest[None]).turn[0]
            facing = turn.T @ self._aims(self._our_rest)[0, 3]
            facing -= arm.hand.vector * (facing @ arm.hand.vector)
            self._palm = arm.chain.at_tip(facing / (np.linalg.norm(facing) + 1e-9))

    def follow(
        self,
        poses: Floats,
        leans: Floats,
        step: float | None,
        start: Floats | None = None,
        touch: TouchTask | None = None,
    ) -> Floats:
        """For poses along all our joints, with our arm tipped forward by `leans` radians.

        They are a path if they are `step` seconds apart. Without a `start` the gesture is grown
        out of the rest pose, which keeps it on one branch.
        """
        ours = ours_in(self._ours.chain, poses)
        largest = None
        if step:
            # Only our wrist turns fast, so only the robot's may.
            turning = [ours if soft else ours[:, :-1] for soft in self.joints.stiffness < 1]
            largest = np.column_stack([step_limits(each, step) for each in turning])
            # A slow wrist turns less far, and does not hold the whole gesture back.
            slowest = np.where(self.joints.stiffness < 1, _LAG * step * self.joints.speed, np.inf)
            largest[0] = np.minimum(largest[0], slowest)
        if start is None:
            start = np.tile(self.joints.rest, (len(poses), 1))
            start = self._grown(ours, leans, start, self.joints, largest)
        return solve(self._errors(self._aims(ours, leans), touch), start, self.joints, 16, largest)

    def _grown(
        self,
        ours: Floats,
        leans: Floats | float,
        poses: Floats,
        joints: ChainLimits,
        largest: Floats | None = None,
    ) -> Floats:
        for share in _GROWTH:
            aims = self._aims(self._our_rest + share * (ours - self._our_rest), share * leans)
            poses = solve(self._errors(aims), poses, joints, 2, largest)
        return poses

    def _aims(self, ours: Floats, leans: Floats | float = 0.0) -> Floats:
        """For each pose, the directions of our upper arm, forearm, hand and palm."""
        arm = self._ours
        placed = arm.chain.place(ours)
        bones = [placed.bearing(arm.shoulder, arm.elbow), placed.bearing(arm.elbow, arm.wrist)]
        hands = [placed.direction(mark) for mark in (arm.hand, arm.palm) if mark]
        x, y, z = np.stack([units for units, _ in (*bones, *hands)]).transpose(2, 0, 1)
        cosine, sine = np.cos(leans), np.sin(leans)
        return np.stack([cosine * x + sine * z, y, cosine * z - sine * x]).transpose(2, 1, 0)

    def _errors(self, aims: Floats, touch: TouchTask | None = None) -> Residuals:
        arm = self.arm
        marks = [mark for mark in (arm.hand, self._palm) if mark and self._has_wrist]
        weights = np.repeat([1.0, 1.0, 2 * _HAND, _HAND][: 2 + len(marks)], 3)
        wanted = aims.reshape(len(aims), -1)[:, : len(weights)]

        def errors(poses: Floats) -> tuple[Floats, Floats]:
            placed = arm.chain.place(poses)
            terms = [placed.bearing(arm.shoulder, arm.elbow), placed.bearing(arm.elbow, arm.wrist)]
            terms += [placed.direction(mark) for mark in marks]
            values, rates = (np.concatenate(parts, axis=1) for parts in zip(*terms, strict=True))
            values, rates = (values - wanted) * weights, rates * weights[:, None]
            if touch is None:
                return values, rates
            points, moves = placed.point(touch.hand)
            moves = moves * (self.joints.stiffness == 1)  # A wrist would flap to reach.
            misses = points - touch.places
            lengths = np.linalg.norm(misses, axis=1, keepdims=True) + 1e-9
            beyond = np.maximum(lengths - touch.slacks[:, None], 0.0)
            along = (
                (misses / lengths)[:, None]
                @ moves
                * (touch.weights[:, None] * (beyond > 0))[..., None]
            )
            return np.hstack([values, touch.weights[:, None] * beyond]), np.hstack([rates, along])

        return errors

    def _best_rest(self) -> Floats:
        """Of the poses that look like our rest, the one from which most gestures can be reached."""
        chooser, neutral = np.random.default_rng(0), self.arm.chain.neutral
        low = np.maximum(self.joints.lower, neutral - np.pi)
        high = np.minimum(self.joints.upper, neutral + np.pi)
        # Where the palm is not known, a wrist rests where it can turn both ways.
        middle = np.where(high - low < 5.0, (low + high) / 2, neutral)
        is_in_wrist = self.joints.stiffness < 1
        joints = replace(
            self.joints, lower=low, upper=high, rest=np.where(is_in_wrist, middle, neutral)
        )
        seeds = np.vstack([joints.rest, chooser.uniform(low, high, (_SEEDS - 1, len(low)))])
        if self._palm is None:
            seeds[:, is_in_wrist] = middle[is_in_wrist]
        at_rest = self._errors(self._aims(np.repeat(self._our_rest, _SEEDS, axis=0)))
        rests = solve(at_rest, seeds, joints, 60)
        costs = _miss(at_rest, rests) + np.abs(rests - joints.rest) @ (0.02 * joints.stiffness**0.5)
        kept: list[int] = []
        for row in np.argsort(costs).tolist():
            if all(np.abs(rests[row] - rests[other]).max() > 0.4 for other in kept):
                kept.append(row)
        kept = kept[:_CANDIDATES]
        probes = np.tile(ours_in(self._ours.chain, typical_poses(_PROBES)), (len(kept), 1))
        starts = np.repeat(rests[kept], _PROBES, axis=0)
        joints, errors = replace(self.joints, rest=starts), self._errors(self._aims(probes))
        reached = solve(errors, self._grown(probes, 0.0, starts, joints), joints, 8)
        misses = _miss(errors, reached).reshape(len(kept), -1).mean(axis=1)
        best: Floats = rests[kept[int(np.argmin(3 * misses + costs[kept]))]]
        return best


def _miss(errors: Residuals, poses: Floats) -> Floats:
    misses: Floats = np.linalg.norm(errors(poses)[0], axis=1)
    return misses
