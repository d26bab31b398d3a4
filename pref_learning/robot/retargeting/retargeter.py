"""This module retargets our humanoid's poses onto another robot's waist, head and arms.

It matches directions and not positions, so it suits limbs of any length: those of the upper arm,
forearm, hand and palm, of the gaze, and of the torso's lean. A position task is added only where a
hand touches the body.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.cache import digest
from pref_learning.robot.layout import REST
from pref_learning.robot.retargeting.limbs import (
    FORWARD,
    LEFT,
    OUR_REST,
    UP,
    ArmChain,
    Chain,
    Limbs,
    PosedChain,
    our_limbs,
    ours_in,
    typical_poses,
)
from pref_learning.robot.retargeting.solver import ChainLimits, Residuals, solve, step_limits
from pref_learning.robot.retargeting.touch import Proportions, TouchTask, our_proportions, touches

# Task weights, beside 1 for the direction of an upper arm or a forearm. Those of the hand are
# small, so that a wrist never costs an arm its aim.
_PALM_WEIGHT = 0.07
_HAND_WEIGHT = 2 * _PALM_WEIGHT
# The weights of the forward and the up direction of a torso or head.
_WAIST_WEIGHTS = (0.3, 1.0)
_HEAD_WEIGHTS = (1.0, 0.5)
_PAN_TILT_WEIGHTS = (1.0, 0.0)  # Two joints can only aim the gaze.

_TRUNK_ITERATIONS = 12
_ARM_ITERATIONS = 16
_CONTINUATION_SHARES = (0.25, 0.5, 0.75)
"""The sizes, as shares of the whole, through which a gesture is grown out of the rest pose."""
_CONTINUATION_ITERATIONS = 2

_LIMIT_OVERRUN = 0.8
"""Radians. A waist or head is solved beyond its limits, and then eased inside as any joint is."""
_WRIST_SPEED_HEADROOM = 1.4
"""How many times its top speed a wrist may be asked for."""
_BOWING_AXIS = 0.5
"""A waist can bow if a joint's axis has at least this component from side to side."""
_FINITE_DIFFERENCE = 0.2
"""Radians by which each of our joints is moved to measure the gains."""
_NEGLIGIBLE_GAIN = 0.05

# The search for an arm's rest pose.
_REST_SEEDS = 32  # random starting poses
_REST_ITERATIONS = 60
_REST_POSTURE_COST = 0.02  # for each radian from the neutral pose
_DISTINCT_REST = 0.4  # radians by which two solutions must differ to count as two
_REST_CANDIDATES = 6  # the best distinct solutions, which are then tried on typical poses
_PROBE_POSES = 40
_PROBE_ITERATIONS = 8
_PROBE_WEIGHT = 3  # of the mean error on those poses, beside 1 for the error at rest
_ENDLESS_RANGE = 5.0  # radians of range above which a joint's middle means nothing

_IN_TRUNK = [joint.startswith(("Head", "Hip")) for joint in REST]
_HIP_PITCH = list(REST).index("HipPitch")


class BodyRetargeter:
    """Retargets the whole upper body.

    The arms point as ours do relative to the torso, and the gaze as ours does in the room, so the
    head makes up for what the waist cannot lean. If the robot cannot bow at all, the arms do too.

    Args:
        limbs: The robot's chains.
        joints: The names of all the robot's joints. The arrays have a value for each.
        lower: The lower limits, in radians.
        upper: The upper limits, in radians.
        speed: The top speeds, in radians a second.
        rest: The rest pose in radians, with NaN for the joints whose rest is to be found.
        bows_by_map: Whether a joint outside the body makes the bow, through a profile's map.
    """

    def __init__(
        self,
        limbs: Limbs,
        joints: Sequence[str],
        lower: Floats,
        upper: Floats,
        speed: Floats,
        rest: Floats,
        *,
        bows_by_map: bool,
    ) -> None:
        self.limbs, self.rest = limbs, rest.copy()
        self._lower, self._upper, self._speed = lower, upper, speed
        chains = [limbs.waist, limbs.head, *(arm.chain for arm in limbs.arms.values())]
        self.columns = {c: [joints.index(name) for name in c.joints] for c in chains if c}
        """For each limb's chain, the columns of its joints in the robot's poses."""
        self.key = digest(limbs.body, speed.tolist(), bows_by_map)
        self._arms = {}
        for side, arm in limbs.arms.items():
            self._arms[side] = ArmRetargeter(side, arm, self.joints(arm.chain))
            self.rest[self.columns[arm.chain]] = self._arms[side].joints.rest
        for chain, at in self.columns.items():
            found = np.where(np.isnan(self.rest[at]), chain.neutral, self.rest[at])
            self.rest[at] = np.clip(found, lower[at], upper[at])
        self.can_bow = bows_by_map
        if limbs.waist:
            axes = limbs.waist.place(limbs.waist.neutral[None]).axes[0]
            self.can_bow |= bool(np.abs(LEFT @ axes).max() > _BOWING_AXIS)

    def follow(self, ours: Floats, step: float | None = None, *, touching: bool = True) -> Floats:
        """The robot's poses that look most like these poses of our humanoid.

        Args:
            ours: A row for each pose, with the positions of all our joints in radians.
            step: The seconds between poses if they form a path, or None if they are unrelated.
            touching: Whether a hand that touches our body should touch the robot's too.

        Returns:
            A row of the robot's joint positions for each pose. Joints outside its body stay at
                rest.
        """
        us, limbs, poses = our_limbs(), self.limbs, np.tile(self.rest, (len(ours), 1))
        max_differences = step_limits(ours[:, _IN_TRUNK], step) if step else None
        assert us.waist and us.head
        lean = us.waist.place(ours_in(us.waist, ours)).turn
        if limbs.waist:
            at = self.columns[limbs.waist]
            poses[:, at] = self._solve_orientation(
                limbs.waist, lean, _WAIST_WEIGHTS, max_differences
            )
            reached = limbs.waist.place(np.clip(poses, self._lower, self._upper)[:, at]).turn
            lean = reached.transpose(0, 2, 1) @ lean
        head = poses[:, :0]
        if limbs.head:
            gaze = lean @ us.head.place(ours_in(us.head, ours)).turn
            weights = _HEAD_WEIGHTS if len(limbs.head.joints) > 2 else _PAN_TILT_WEIGHTS
            at = self.columns[limbs.head]
            poses[:, at] = self._solve_orientation(limbs.head, gaze, weights, max_differences)
            head = np.clip(poses, self._lower, self._upper)[:, at]
        bows = np.zeros(len(ours)) if self.can_bow else -ours[:, _HIP_PITCH]
        arms = {side: arm.follow(ours, bows, step) for side, arm in self._arms.items()}
        if touching and arms:
            for side, touch in touches(ours, self.proportions, head, arms).items():
                arms[side] = self._arms[side].follow(ours, bows, step, arms[side], touch)
        for side, positions in arms.items():
            poses[:, self.columns[limbs.arms[side].chain]] = positions
        return poses

    def gains(self) -> Floats:
        """The retargeting linearised at the rest pose, by central differences.

        There is a row for each of our joints and a column for each of the robot's.
        """
        nudges = _FINITE_DIFFERENCE * np.eye(len(REST))
        ahead, back = np.split(
            self.follow(OUR_REST + np.vstack([nudges, -nudges]), touching=False), 2
        )
        gains = np.nan_to_num(ahead - back) / (2 * _FINITE_DIFFERENCE)
        for columns in self.columns.values():
            gains[:, columns] *= (
                np.abs(gains[:, columns]).max(axis=1, keepdims=True) > _NEGLIGIBLE_GAIN
            )
        return gains

    @cached_property
    def proportions(self) -> Proportions:
        """The sizes of the robot's head, trunk and hands. The first use reads its meshes."""
        return Proportions(self.limbs, our_proportions())

    def joints(self, chain: Chain, beyond: float = 0.0) -> ChainLimits:
        """One limb's rest pose and limits, with the range widened by `beyond` radians each way."""
        at = self.columns[chain]
        return ChainLimits(
            self._lower[at] - beyond,
            self._upper[at] + beyond,
            self._speed[at],
            self.rest[at],
            np.ones(len(at)),
        )

    def _solve_orientation(
        self,
        chain: Chain,
        turns: Floats,
        weights: tuple[float, float],
        max_differences: Floats | None,
    ) -> Floats:
        """The poses of a waist or neck that turn its tip from rest by the rotation matrices
        `turns`.

        `weights` are those of the tip's forward and up directions.
        """
        joints = self.joints(chain, _LIMIT_OVERRUN)
        at_rest = chain.place(joints.rest[None]).turn[0]
        directions = [chain.at_tip(at_rest.T @ axis) for axis in (FORWARD, UP)]
        wanted, scales = np.hstack([turns @ FORWARD, turns @ UP]), np.repeat(weights, 3)

        def residuals(poses: Floats) -> tuple[Floats, Floats]:
            placed = chain.place(poses)
            values, jacobians = (
                np.hstack(p) for p in zip(*map(placed.direction, directions), strict=True)
            )
            return (values - wanted) * scales, jacobians * scales[:, None]

        return solve(
            residuals,
            np.tile(joints.rest, (len(turns), 1)),
            joints,
            _TRUNK_ITERATIONS,
            max_differences,
        )


class ArmRetargeter:
    """Retargets one arm. Where `joints.rest` is NaN, a rest position is searched for."""

    def __init__(self, side: str, arm: ArmChain, joints: ChainLimits) -> None:
        self.arm, self._ours = arm, our_limbs().arms[side]
        self._our_rest = ours_in(self._ours.chain, OUR_REST[None])
        self._palm = arm.palm
        self.joints = replace(joints, stiffness=np.where(arm.in_wrist, _PALM_WEIGHT**2, 1.0))
        if np.isnan(joints.rest).any():
            found = self._best_rest()
            self.joints = replace(
                self.joints, rest=np.where(np.isnan(joints.rest), found, joints.rest)
            )
        if self._palm is None:
            # Whichever side of the hand faces as our palm does at rest will turn as it turns.
            turn = arm.chain.place(self.joints.rest[None]).turn[0]
            facing = turn.T @ self._target_directions(self._our_rest)[0, 3]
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
        """The arm's joint positions for these poses of our humanoid.

        Args:
            poses: A row for each pose, with the positions of all our joints in radians.
            leans: For each pose, the radians by which to tip our arm forward first.
            step: The seconds between poses if they form a path, or None if they are unrelated.
            start: A first guess. Without one, the gesture is grown out of the rest pose.
            touch: Where the hand should also be, if it touches something.
        """
        ours = ours_in(self._ours.chain, poses)
        max_differences = None
        if step:
            # Only our wrist turns fast, so only the robot's may.
            turning = [ours if in_wrist else ours[:, :-1] for in_wrist in self.arm.in_wrist]
            max_differences = np.column_stack([step_limits(each, step) for each in turning])
            # A slow wrist turns less far, and does not hold the whole gesture back.
            slowest = np.where(
                self.arm.in_wrist, _WRIST_SPEED_HEADROOM * step * self.joints.speed, np.inf
            )
            max_differences[0] = np.minimum(max_differences[0], slowest)
        if start is None:
            start = np.tile(self.joints.rest, (len(poses), 1))
            start = self._continuation(ours, leans, start, self.joints, max_differences)
        return solve(
            self._residuals(self._target_directions(ours, leans), touch),
            start,
            self.joints,
            _ARM_ITERATIONS,
            max_differences,
        )

    def _continuation(
        self,
        ours: Floats,
        leans: Floats | float,
        poses: Floats,
        joints: ChainLimits,
        max_differences: Floats | None = None,
    ) -> Floats:
        """A first guess, found by solving ever larger versions of the gesture, starting from
        `poses`.

        That keeps the arm on the same branch of solutions as its rest pose.
        """
        for share in _CONTINUATION_SHARES:
            targets = self._target_directions(
                self._our_rest + share * (ours - self._our_rest), share * leans
            )
            poses = solve(
                self._residuals(targets), poses, joints, _CONTINUATION_ITERATIONS, max_differences
            )
        return poses

    def _target_directions(self, ours: Floats, leans: Floats | float = 0.0) -> Floats:
        """For each pose, the directions of our upper arm, forearm, hand and palm."""
        arm = self._ours
        placed = arm.chain.place(ours)
        bones = [placed.bearing(start, end) for start, end in arm.bones]
        hands = [placed.direction(direction) for direction in (arm.hand, arm.palm) if direction]
        x, y, z = np.stack([units for units, _ in (*bones, *hands)]).transpose(2, 0, 1)
        # Tip every direction forward, about the axis from side to side.
        cosine, sine = np.cos(leans), np.sin(leans)
        return np.stack([cosine * x + sine * z, y, cosine * z - sine * x]).transpose(2, 1, 0)

    def _residuals(self, targets: Floats, touch: TouchTask | None = None) -> Residuals:
        """The solver's function for these target directions, and for a touch if there is one."""
        arm = self.arm
        directions = [
            direction for direction in (arm.hand, self._palm) if direction and arm.in_wrist.any()
        ]
        weights = np.repeat([1.0, 1.0, _HAND_WEIGHT, _PALM_WEIGHT][: 2 + len(directions)], 3)
        wanted = targets.reshape(len(targets), -1)[:, : len(weights)]

        def residuals(poses: Floats) -> tuple[Floats, Floats]:
            placed = arm.chain.place(poses)
            terms = [placed.bearing(start, end) for start, end in arm.bones]
            terms += [placed.direction(direction) for direction in directions]
            values, jacobians = (
                np.concatenate(parts, axis=1) for parts in zip(*terms, strict=True)
            )
            values, jacobians = (values - wanted) * weights, jacobians * weights[:, None]
            if touch is None:
                return values, jacobians
            error, jacobian = self._touch_residual(placed, touch)
            return np.hstack([values, error]), np.hstack([jacobians, jacobian])

        return residuals

    def _touch_residual(self, placed: PosedChain, touch: TouchTask) -> tuple[Floats, Floats]:
        """The weighted distance by which the hand misses its place by more than the slack."""
        points, jacobians = placed.point(touch.hand)
        jacobians = jacobians * ~self.arm.in_wrist  # A wrist would flap about to reach.
        misses = points - touch.places
        distances = np.linalg.norm(misses, axis=1, keepdims=True) + 1e-9
        beyond = np.maximum(distances - touch.slacks[:, None], 0.0)
        weights = np.where(beyond > 0, touch.weights[:, None], 0.0)
        return weights * beyond, (misses / distances)[:, None] @ jacobians * weights[..., None]

    def _best_rest(self) -> Floats:
        """Of the poses that look like our rest, the one from which most gestures can be reached."""
        random, neutral = np.random.default_rng(0), self.arm.chain.neutral
        low = np.maximum(self.joints.lower, neutral - np.pi)
        high = np.minimum(self.joints.upper, neutral + np.pi)
        # Where the palm is not known, a wrist rests where it can turn both ways.
        middle = np.where(high - low < _ENDLESS_RANGE, (low + high) / 2, neutral)
        is_in_wrist = self.arm.in_wrist
        joints = replace(
            self.joints, lower=low, upper=high, rest=np.where(is_in_wrist, middle, neutral)
        )
        seeds = np.vstack([joints.rest, random.uniform(low, high, (_REST_SEEDS - 1, len(low)))])
        if self._palm is None:
            seeds[:, is_in_wrist] = middle[is_in_wrist]
        at_rest = self._residuals(
            self._target_directions(np.repeat(self._our_rest, _REST_SEEDS, axis=0))
        )
        rests = solve(at_rest, seeds, joints, _REST_ITERATIONS)
        costs = _error_norms(at_rest, rests) + np.abs(rests - joints.rest) @ (
            _REST_POSTURE_COST * joints.stiffness**0.5
        )
        kept: list[int] = []
        for row in np.argsort(costs).tolist():
            if all(np.abs(rests[row] - rests[other]).max() > _DISTINCT_REST for other in kept):
                kept.append(row)
        kept = kept[:_REST_CANDIDATES]
        probes = np.tile(ours_in(self._ours.chain, typical_poses(_PROBE_POSES)), (len(kept), 1))
        starts = np.repeat(rests[kept], _PROBE_POSES, axis=0)
        joints, residuals = (
            replace(self.joints, rest=starts),
            self._residuals(self._target_directions(probes)),
        )
        reached = solve(
            residuals, self._continuation(probes, 0.0, starts, joints), joints, _PROBE_ITERATIONS
        )
        misses = _error_norms(residuals, reached).reshape(len(kept), -1).mean(axis=1)
        best: Floats = rests[kept[int(np.argmin(_PROBE_WEIGHT * misses + costs[kept]))]]
        return best


def _error_norms(residuals: Residuals, poses: Floats) -> Floats:
    misses: Floats = np.linalg.norm(residuals(poses)[0], axis=1)
    return misses
