"""This module catches a wrong profile, by comparing where it points the limbs with where ours
point.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.layout import REST
from pref_learning.robot.profile import SIDES
from pref_learning.robot.profile_writer.anatomy import find_anatomy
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
from pref_learning.robot.robot import Robot

_OURS = list(REST)
_TRIAL_OFFSETS = np.radians(np.arange(-165, 181, 15))
_MIN_GAIN, _MIN_GAIN_SHARE = 6.0, 0.3
"""Degrees, and the share of the error, that mending one joint must gain for it to be named."""
_MAX_PLAUSIBLE_ERROR = 35.0
"""Degrees. A map is approximate, but even an arm of three joints does better than this."""
_LARGE_ERROR = 40.0
"""Degrees. Above this several joints may be wrong, so no one of them need gain a share of more."""
_OUT_OF_RANGE_COST = 5
"""Degrees of error that count the same as a mapping passing its joint's limits by one radian."""
_TWISTING_AXIS = 0.7
"""A joint twists the hand if the cosine between its axis and the forearm is above this."""
_TEST_POSES = 40

Bearings = Callable[[Floats], Floats]
"""From n poses of a chain to n rows of directions."""


@dataclass(frozen=True, eq=False)
class _ComparedLimb:
    name: str
    chain: Chain
    bearings: Bearings
    our_chain: Chain
    our_bearings: Bearings


def map_faults(robot: Robot) -> list[str]:
    """A sentence for each joint that is mapped wrongly, with the mapping to try.

    Nothing is found in a robot whose arms cannot be told from its URDF.
    """
    if robot.retargeter:
        return list(_body_faults(robot.retargeter.limbs))
    return min(
        (list(_faults(robot, limbs)) for limbs in _candidate_limbs(robot)), key=len, default=[]
    )


def _body_faults(limbs: Limbs) -> Iterator[str]:
    """A sentence if a profile's `body` puts the left arm on the robot's right."""
    left, right = (limbs.arms.get(side) for side in SIDES)
    if left and right and left.shoulder.vector[1] <= right.shoulder.vector[1]:
        yield (
            f"{left.chain.joints[0]} is in left_arm, but is on the robot's right: "
            "forward or up is wrong, or the arms are swapped"
        )


def _candidate_limbs(robot: Robot) -> Iterator[Limbs]:
    """The body that the URDF suggests, and the same turned round if its front is in doubt."""
    firsts = {}
    for side in SIDES:
        rows = [_OURS.index(name) for name in our_limbs().arms[side].chain.joints]
        mapped = np.array(robot.joints)[robot.gains[rows].any(axis=0)]
        firsts[f"{side}_arm"] = [name for name in robot.model.joints if name in mapped][:1]
    for given in ({}, firsts):
        try:
            anatomy = find_anatomy(robot.model, given)
            yield Limbs(robot.model, anatomy.body)
            if "forward" in anatomy.doubts:
                turned = {**given, "forward": [-number for number in anatomy.body.forward]}
                yield Limbs(robot.model, find_anatomy(robot.model, turned).body)
        except ValueError:
            continue
        return


def _faults(robot: Robot, limbs: Limbs) -> Iterator[str]:
    us = our_limbs()
    for side, arm in limbs.arms.items():
        ours = us.arms[side]
        limb = _ComparedLimb(f"{side} arm", arm.chain, arm.bearings, ours.chain, ours.bearings)
        yield from _limb_faults(robot, limb)
        yield from _twist_faults(robot, arm, ours.chain.joints[-1])
    for name, chain, ours_chain, axis in (
        ("gaze", limbs.head, us.head, FORWARD),
        ("lean", limbs.waist, us.waist, UP),
    ):
        if chain and ours_chain:
            limb = _ComparedLimb(
                name, chain, _facing(chain, axis), ours_chain, _facing(ours_chain, axis)
            )
            yield from _limb_faults(robot, limb)


def _limb_faults(robot: Robot, limb: _ComparedLimb) -> Iterator[str]:
    """Name the joints of one limb whose mapping is wrong, by a greedy search.

    Every source joint, sign and offset is tried for each mapped joint. The change that lowers the
    mean error in direction most is kept and reported, until none lowers it by much.
    """
    ours = typical_poses(_TEST_POSES)
    wanted = limb.our_bearings(ours_in(limb.our_chain, ours))
    poses, mapped = _mapped_poses(robot, limb.chain, ours)
    drivers = [name for name in limb.our_chain.joints if "Wrist" not in name]
    mappings = list(product(drivers, (1, -1), _TRIAL_OFFSETS))
    columns = np.array(
        [sign * ours[:, _OURS.index(name)] + offset for name, sign, offset in mappings]
    )

    def errors(trials: Floats) -> Floats:
        found = limb.bearings(trials.reshape(-1, poses.shape[1])).reshape(-1, *wanted.shape)
        angles: Floats = np.degrees(np.arccos((found * wanted).sum(axis=3).clip(-1, 1)))
        return np.asarray(angles.mean(axis=(1, 2)))

    joints = [robot.model.joints[name] for name in limb.chain.joints]
    ranges = np.array([(joint.lower, joint.upper) for joint in joints]).T
    first = error = float(errors(poses)[0])
    is_fully_mapped = len(mapped) >= min(len(drivers), len(limb.chain.joints))
    while mapped and error > _MIN_GAIN:
        trials = np.tile(poses, (len(mapped), len(mappings), 1, 1))
        for row, column in enumerate(mapped):
            trials[row, :, :, column] = columns
        found = errors(trials).reshape(len(mapped), -1)
        # An elbow that bends backwards points as well as one that is twisted half a turn.
        beyond = np.abs(trials - trials.clip(*ranges)).sum(axis=3).mean(axis=2)
        row, best = map(
            int, np.unravel_index((found + _OUT_OF_RANGE_COST * beyond).argmin(), found.shape)
        )
        if error - found[row, best] < max(_MIN_GAIN, _MIN_GAIN_SHARE * min(error, _LARGE_ERROR)):
            break
        follows, sign, offset = mappings[best]
        poses, error = trials[row, best], found[row, best]
        yield (
            f"{limb.chain.joints[mapped.pop(row)]} is mapped wrongly: the {limb.name} points "
            f"{first:.0f}° away from ours; try {{follows: {follows}, sign: {sign}, "
            f"offset: {offset:.3f}}}"
        )
    if is_fully_mapped and error == first > _MAX_PLAUSIBLE_ERROR:
        names = ", ".join(limb.chain.joints[column] for column in mapped)
        yield f"the {limb.name} points {first:.0f}° away from ours; check the mapping of {names}"


def _mapped_poses(robot: Robot, chain: Chain, ours: Floats) -> tuple[Floats, list[int]]:
    """The chain's poses by the profile's map, whatever its limits, and the columns that it maps.

    A joint that is scaled down on purpose is taken at full size.
    """
    poses, mapped = np.tile(chain.neutral, (len(ours), 1)), []
    for column, name in enumerate(chain.joints):
        if name in robot.joints:
            at = robot.joints.index(name)
            gains, poses[:, column] = robot.gains[:, at], robot.rest[at]
            if gains.any():
                swings = (ours - OUR_REST) @ gains / min(np.abs(gains).max(), 1.0)
                poses[:, column] = OUR_REST @ gains + robot.offsets[at] + swings
                if "Wrist" not in _OURS[np.abs(gains).argmax()]:
                    mapped.append(column)
    return poses, mapped


def _twist_faults(robot: Robot, arm: ArmChain, wrist: str) -> Iterator[str]:
    """Name a wrist that twists the wrong way, which the directions of the bones cannot show."""
    axes = arm.chain.place(arm.chain.neutral[None])
    twists = (axes.axes[0] @ axes.coupling).T @ arm.hand.vector
    gains = dict(zip(robot.joints, robot.gains[_OURS.index(wrist)], strict=True))
    for name, twist, in_wrist in zip(arm.chain.joints, twists, arm.in_wrist, strict=True):
        if in_wrist and abs(twist) > _TWISTING_AXIS and twist * gains.get(name, 0.0) < 0:
            yield f"{name} is mapped wrongly: it turns the palm the other way; reverse its sign"


def _facing(chain: Chain, axis: Floats) -> Bearings:
    """A function that gives the direction in which the chain turns this axis of its tip."""
    return lambda poses: (chain.place(poses).turn @ axis)[:, None]
