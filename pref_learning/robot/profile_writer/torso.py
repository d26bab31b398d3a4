"""This module finds what is attached to a robot's torso, and which way the robot stands and faces.

Limbs come in mirrored pairs. Names say which pair is the arms where they can, and geometry where
they cannot. The waist is then what lies below the arms, and the neck what lies between them.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.profile_writer.skeleton import (
    ARM,
    FACE,
    FINGER,
    HEAD,
    LEG,
    WHEEL,
    Skeleton,
    named_like,
    turns,
    unit,
)
from pref_learning.robot.urdf import Joint

_X, _, _Z = np.eye(3)
_MAX_LIMBS = 40
"""The most limbs on one piece that are tried. More is no body, and their pairs would take long."""
_WIDEST_HAND = 0.11
"""Metres. Unnamed chains that are closer together than this are fingers, and not arms."""

# When two chains mirror each other.
_COMPARED_JOINTS = 5  # Only the first joints count, since two arms may end in different hands.
_MIN_SEPARATION = 0.02  # of the robot's size
_LENGTH_TOLERANCE = 0.1  # of a chain's length

# When an unnamed pair is the arms.
_MIN_RISE_OVER_OTHERS = 0.15  # of the robot's size, above every other pair
_MIN_BODY_BELOW = 0.5  # of how far the pair hangs down, or the robot may be standing on it

# When the robot's up is not z.
_PLAIN_RISE = 0.3  # of the shoulders' width, from named hips to a named head
_PLAIN_RISE_UNNAMED = 1.0  # the same from the root, where nothing is named
_LYING_COSINE = 0.25  # between that rise and z
_SIDEWAYS_COSINE = 0.7  # between the line of the shoulders and z

# Which way it faces, if no name says which arm is the left.
_REACH_SAMPLES = 400
_REACH_RANGE = 3  # radians each way within which joints are sampled
_X_BIAS = 0.1  # in favour of +x, which is ROS's convention
_ALONG_AXIS_COSINE = 0.95  # above which forward is taken to be exactly along an axis

_NO_WAIST = (
    f"{WHEEL}|leg|knee|ankle|thigh|calf|world|virtual|floating|odom|^base_(?:r|y|p|th)|^root"
)
_MAX_WAIST_JOINTS = 3
_MAX_NECK_JOINTS = 4
_LEANING_COSINE = 0.75
"""A waist joint bows or leans if its axis is this close to the robot's left or its forward."""
_MAX_NECK_OFFSET = 0.2
"""How far to one side an unnamed neck may be, as a share of the shoulders' width."""


@dataclass(frozen=True, eq=False)
class LimbPair:
    """Two chains of joints that leave one piece. If `is_sided`, the left one is first."""

    limbs: tuple[list[Joint], list[Joint]]
    piece: str
    centre: Floats
    across: Floats
    """From the second limb to the first."""
    is_sided: bool
    kind: str
    """What the names say: "arms", "legs" or nothing."""


def mirrored_pairs(skeleton: Skeleton) -> list[LimbPair]:
    """Every pair of chains that leave the same piece and mirror each other."""
    pairs = []
    for piece, joints in skeleton.children.items():
        limbs = [skeleton.spine(joint) for joint in joints[:_MAX_LIMBS]]
        limbs = [
            limb
            for limb in limbs
            if len(limb) > 1 and not named_like(f"{WHEEL}|{FINGER}", limb[0].name)
        ]
        found = [
            pair_of(skeleton, *two, piece)
            for two in combinations(limbs, 2)
            if _mirror_each_other(skeleton, *two)
        ]
        taken: set[str] = set()
        # With several alike, as on four legs, those whose names mirror go together.
        for pair in sorted(found, key=lambda pair: not pair.is_sided):
            if taken.isdisjoint(names := {limb[0].name for limb in pair.limbs}):
                taken |= names
                pairs.append(pair)
    return pairs


def pair_of(skeleton: Skeleton, first: list[Joint], second: list[Joint], piece: str) -> LimbPair:
    """Describe two chains as a pair, in the order and of the kind that their names suggest."""
    order = _left_right_order(first[0].name, second[0].name) or _left_right_order(
        first[0].child, second[0].child
    )
    limbs = (second, first) if order < 0 else (first, second)
    count = min(len(first), len(second), 2)
    one, other = (np.mean([skeleton.place(j) for j in limb[:count]], axis=0) for limb in limbs)
    votes = sum(
        named_like(ARM, j.name, j.child) - named_like(LEG, j.name, j.child)
        for j in (*first, *second)
    )
    kind = "arms" if votes > 0 else "legs" if votes < 0 else ""
    return LimbPair(limbs, piece, (one + other) / 2, one - other, bool(order), kind)


def choose_arms(skeleton: Skeleton, pairs: list[LimbPair], up: Floats | None) -> LimbPair | None:
    """The pair that is named as arms, or else the highest, unless the robot may be
    standing on it.
    """
    up = _Z if up is None else up
    named = [pair for pair in pairs if pair.kind == "arms"]
    unnamed = [pair for pair in pairs if not pair.kind and _could_be_arms(pair)]
    # Fingers are mirrored pairs too, on a hand.
    hands = {
        joint.name for p in pairs for limb in p.limbs for joint in skeleton.below(limb[0].name)
    }
    hands |= {limb[0].name for pair in pairs for limb in pair.limbs}
    candidates = [pair for pair in named or unnamed if pair.piece not in hands]
    if not candidates:
        return None
    best = max(candidates, key=lambda pair: float(pair.centre @ up))
    if named:
        return best
    others = [pair for pair in pairs if pair is not best and pair.piece not in hands]
    if others:
        rise = min(float((best.centre - pair.centre) @ up) for pair in others)
        return best if rise > _MIN_RISE_OVER_OTHERS * skeleton.size else None
    own = {link for limb in best.limbs for link in skeleton.links(limb[0].name)}
    heights = {link: float(pose[:3, 3] @ up) for link, pose in skeleton.poses.items()}
    lowest = min(height for link, height in heights.items() if link not in own)
    reach = best.centre @ up - min(heights[link] for link in own)
    return best if best.centre @ up - lowest > _MIN_BODY_BELOW * reach else None


def find_up(skeleton: Skeleton, arms: LimbPair, pairs: list[LimbPair]) -> Floats:
    """The robot's up. It is z, as in ROS, unless the shoulders are plainly not above the hips that
    way.
    """
    hips = [pair.centre for pair in pairs if pair.kind == "legs"]
    heads = [pose[:3, 3] for link, pose in skeleton.poses.items() if named_like(HEAD, link)]
    rise = arms.centre - (np.mean(hips, axis=0) if hips else 0.0)
    rise = rise + (np.mean(heads, axis=0) - arms.centre if heads else 0.0)
    rise = rise - unit(arms.across) * (rise @ unit(arms.across))
    least_rise = _PLAIN_RISE if hips or heads else _PLAIN_RISE_UNNAMED
    is_plain = np.linalg.norm(rise) > least_rise * np.linalg.norm(arms.across)
    is_sideways = abs(unit(arms.across)[2]) > _SIDEWAYS_COSINE
    return (
        _nearest_axis(rise) if is_sideways or (is_plain and unit(rise)[2] < _LYING_COSINE) else _Z
    )


def find_forward(skeleton: Skeleton, arms: LimbPair, up: Floats) -> Floats:
    """The robot's forward, from which arm is named the left, or else from where the hands can
    reach.
    """
    ahead = unit(np.cross(arms.across, up))
    if not arms.is_sided:
        joints = [joint for limb in arms.limbs for joint in limb]
        random = np.random.default_rng(0)
        poses = {
            j.name: random.uniform(
                max(j.lower, -_REACH_RANGE), min(j.upper, _REACH_RANGE) + 1e-9, _REACH_SAMPLES
            )
            for j in joints
            if j.lower < _REACH_RANGE and j.upper > -_REACH_RANGE
        }
        links = link_poses(skeleton.model, poses)
        hands = np.concatenate(
            [links[limb[-1].child].reshape(-1, 4, 4)[:, :3, 3] for limb in arms.limbs]
        )
        reaches = hands - arms.centre
        lead = (reaches @ ahead).mean() / (np.linalg.norm(reaches, axis=1).mean() + 1e-9)
        ahead *= np.sign(lead + _X_BIAS * (ahead @ _X)) or 1.0
    return _nearest_axis(ahead) if np.abs(ahead).max() > _ALONG_AXIS_COSINE else ahead.round(3)


def _could_be_arms(pair: LimbPair) -> bool:
    """Whether unnamed chains have enough joints, and are further apart than a hand's fingers."""
    is_wide = pair.is_sided or np.linalg.norm(pair.across) > _WIDEST_HAND
    return min(map(len, pair.limbs)) > 2 and bool(is_wide)


def _mirror_each_other(skeleton: Skeleton, first: list[Joint], second: list[Joint]) -> bool:
    """Whether two chains are apart, and are either named left and right or of the same length."""
    count = min(len(first), len(second), _COMPARED_JOINTS)
    one, other = (np.array([skeleton.place(j) for j in limb[:count]]) for limb in (first, second))
    steps, others = (np.linalg.norm(np.diff(each, axis=0), axis=1).sum() for each in (one, other))
    is_apart = np.linalg.norm(one - other, axis=1).max() > _MIN_SEPARATION * skeleton.size
    is_as_deep = count == _COMPARED_JOINTS or abs(len(first) - len(second)) <= 1
    is_named = bool(_left_right_order(first[0].name, second[0].name))
    is_head = named_like(HEAD, first[0].name) != named_like(HEAD, second[0].name)
    return bool(
        is_apart
        and (
            is_named
            or (is_as_deep and not is_head and abs(steps - others) <= _LENGTH_TOLERANCE * steps)
        )
    )


def _left_right_order(first: str, second: str) -> int:
    """1 if the names differ only in saying left and then right, -1 for the reverse, or else 0."""
    one, other = (
        name.lower().replace("left", "l").replace("right", "r") for name in (first, second)
    )
    changes = {
        two
        for two in zip(one, other, strict=False)
        if two[0] != two[1] and not "".join(two).isdigit()
    }
    return (changes == {("l", "r")}) - (changes == {("r", "l")}) if len(one) == len(other) else 0


def _nearest_axis(vector: Floats) -> Floats:
    index = int(np.abs(vector).argmax())
    axis: Floats = np.eye(3)[index] * (np.sign(vector[index]) or 1.0) + 0.0
    return axis


def waist_joints(
    skeleton: Skeleton, arms: LimbPair, pairs: list[LimbPair], up: Floats
) -> list[Joint]:
    """The turning joints under the torso, nearest first, down to the legs or the base.

    A URDF's root may be at either end: Pepper's is its torso.
    """
    back = skeleton.above(arms.piece)
    if legs := [pair for pair in pairs if pair.kind == "legs"]:
        down = skeleton.above(legs[0].piece)
    else:
        in_arms = {link for limb in arms.limbs for link in skeleton.links(limb[0].name)}
        others = [link for link in skeleton.poses if link not in in_arms]
        lowest = min(others, key=lambda link: float(skeleton.poses[link][:3, 3] @ up))
        down = skeleton.above(skeleton.piece_of[lowest])
        limbs = {limb[0].name for pair in pairs for limb in pair.limbs}
        forks = [at for at, joint in enumerate(down) if joint.name in limbs]
        # The last joint on the way to the floor is a wheel's or a foot's.
        down = down[forks[-1] + 1 if forks else 1 :]
    path = [j for j in back if j not in down] + [j for j in reversed(down) if j not in back]
    joints = []
    for joint in path:
        if named_like(_NO_WAIST, joint.name):
            break
        if turns(joint):
            joints.append(joint)
    return joints[:_MAX_WAIST_JOINTS]


def leaning_joints(skeleton: Skeleton, waist: list[Joint], frame: Floats) -> list[Joint]:
    """Of the waist's joints, the first that bows and the first that leans sideways."""
    found = [
        next((joint for joint in waist if abs(skeleton.axis(joint) @ axis) > _LEANING_COSINE), None)
        for axis in frame[:2]
    ]
    return [joint for joint in reversed(waist) if joint in found]


def find_head(skeleton: Skeleton, arms: LimbPair, taken: set[str], up: Floats) -> list[Joint]:
    """The neck's joints: the chain that is named so, or else one between and above the shoulders.

    `taken` names the joints that already belong to the waist or to a limb.
    """
    pieces = [
        arms.piece,
        *(skeleton.piece_of[joint.parent] for joint in skeleton.above(arms.piece)),
    ]
    firsts = [joint for piece in pieces for joint in skeleton.children[piece]]
    firsts = [j for j in firsts if j.name not in {*taken, *pieces} and not named_like(FACE, j.name)]
    span = float(np.linalg.norm(arms.across))

    def is_central(joint: Joint) -> bool:
        offset = skeleton.place(skeleton.spine(joint)[:2][-1]) - arms.centre
        is_other = named_like(f"{LEG}|{WHEEL}", joint.name) or joint.kind == "continuous"
        is_between = abs(offset @ arms.across) <= _MAX_NECK_OFFSET * span**2
        return bool(is_between and offset @ up > 0 and not is_other)

    named = [
        j
        for j in firsts
        if any(named_like(HEAD, each.name, each.child) for each in skeleton.spine(j)[:2])
    ]
    if not (candidates := named or list(filter(is_central, firsts))):
        return []
    chain = [skeleton.deepest(candidates)]
    while below := [
        j for j in skeleton.limb_joints_on(chain[-1].name) if not named_like(FACE, j.name)
    ]:
        onward = [joint for joint in below if named_like(HEAD, joint.name)]
        if len(below) > 1 and not onward:
            break
        chain.append(skeleton.deepest(onward or below))
    return [joint for joint in skeleton.driven(chain) if not joint.has_reversed_limits][
        :_MAX_NECK_JOINTS
    ]
