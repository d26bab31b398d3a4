"""Mirrored pairs of limbs: which pair is the arms, and which way the robot stands and faces."""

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
_WIDEST_HAND = 0.11
_MOST_LIMBS = 40
"""On one piece. More than this is no body, and their pairs would take long to try."""

_NO_WAIST = (
    f"{WHEEL}|leg|knee|ankle|thigh|calf|world|virtual|floating|odom|^base_(?:r|y|p|th)|^root"
)
_MOST_IN_WAIST, _MOST_IN_NECK = 3, 4


@dataclass(frozen=True, eq=False)
class LimbPair:
    """Two chains that leave one piece. The left is first, if `is_sided`."""

    limbs: tuple[list[Joint], list[Joint]]
    piece: str
    centre: Floats
    across: Floats
    """From the second limb to the first."""
    is_sided: bool
    kind: str
    """What the names say: "arms", "legs" or nothing."""


def mirrored_pairs(skeleton: Skeleton) -> list[LimbPair]:
    pairs = []
    for piece, joints in skeleton.children.items():
        limbs = [skeleton.spine(joint) for joint in joints[:_MOST_LIMBS]]
        limbs = [
            limb
            for limb in limbs
            if len(limb) > 1 and not named_like(f"{WHEEL}|{FINGER}", limb[0].name)
        ]
        found = [
            pair_of(skeleton, *two, piece)
            for two in combinations(limbs, 2)
            if _alike(skeleton, *two)
        ]
        taken: set[str] = set()
        # With several alike, as on four legs, those whose names mirror go together.
        for pair in sorted(found, key=lambda pair: not pair.is_sided):
            if taken.isdisjoint(names := {limb[0].name for limb in pair.limbs}):
                taken |= names
                pairs.append(pair)
    return pairs


def pair_of(skeleton: Skeleton, first: list[Joint], second: list[Joint], piece: str) -> LimbPair:
    order = _side(first[0].name, second[0].name) or _side(first[0].child, second[0].child)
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
    """The pair that is named so; or else the highest, unless the robot may be standing on it."""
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
        return best if rise > 0.15 * skeleton.size else None
    own = {link for limb in best.limbs for link in skeleton.links(limb[0].name)}
    heights = {link: float(pose[:3, 3] @ up) for link, pose in skeleton.poses.items()}
    lowest = min(height for link, height in heights.items() if link not in own)
    reach = best.centre @ up - min(heights[link] for link in own)
    return best if best.centre @ up - lowest > 0.5 * reach else None


def find_up(skeleton: Skeleton, arms: LimbPair, pairs: list[LimbPair]) -> Floats:
    """It is z, as ROS has it, unless the shoulders are plainly not above the hips that way."""
    hips = [pair.centre for pair in pairs if pair.kind == "legs"]
    heads = [pose[:3, 3] for link, pose in skeleton.poses.items() if named_like(HEAD, link)]
    rise = arms.centre - (np.mean(hips, axis=0) if hips else 0.0)
    rise = rise + (np.mean(heads, axis=0) - arms.centre if heads else 0.0)
    rise = rise - unit(arms.across) * (rise @ unit(arms.across))
    is_plain = np.linalg.norm(rise) > (0.3 if hips or heads else 1.0) * np.linalg.norm(arms.across)
    is_sideways = abs(unit(arms.across)[2]) > 0.7
    return _nearest_axis(rise) if is_sideways or (is_plain and unit(rise)[2] < 0.25) else _Z


def find_forward(skeleton: Skeleton, arms: LimbPair, up: Floats) -> Floats:
    """From which arm is named the left; or else from where the hands can go."""
    ahead = unit(np.cross(arms.across, up))
    if not arms.is_sided:
        joints = [joint for limb in arms.limbs for joint in limb]
        chooser = np.random.default_rng(0)
        poses = {
            j.name: chooser.uniform(max(j.lower, -3), min(j.upper, 3) + 1e-9, 400)
            for j in joints
            if j.lower < 3 and j.upper > -3
        }
        links = link_poses(skeleton.model, poses)
        hands = np.concatenate(
            [links[limb[-1].child].reshape(-1, 4, 4)[:, :3, 3] for limb in arms.limbs]
        )
        reaches = hands - arms.centre
        lead = (reaches @ ahead).mean() / (np.linalg.norm(reaches, axis=1).mean() + 1e-9)
        ahead *= np.sign(lead + 0.1 * (ahead @ _X)) or 1.0
    return _nearest_axis(ahead) if np.abs(ahead).max() > 0.95 else ahead.round(3)


def _could_be_arms(pair: LimbPair) -> bool:
    """Chains that no name calls left and right must be further apart than a hand's fingers."""
    is_wide = pair.is_sided or np.linalg.norm(pair.across) > _WIDEST_HAND
    return min(map(len, pair.limbs)) > 2 and bool(is_wide)


def _alike(skeleton: Skeleton, first: list[Joint], second: list[Joint]) -> bool:
    """Only the first joints count, since two arms may end in different hands."""
    count = min(len(first), len(second), 5)
    one, other = (np.array([skeleton.place(j) for j in limb[:count]]) for limb in (first, second))
    steps, others = (np.linalg.norm(np.diff(each, axis=0), axis=1).sum() for each in (one, other))
    is_apart = np.linalg.norm(one - other, axis=1).max() > 0.02 * skeleton.size
    is_as_deep = count == 5 or abs(len(first) - len(second)) <= 1
    is_named = bool(_side(first[0].name, second[0].name))
    is_head = named_like(HEAD, first[0].name) != named_like(HEAD, second[0].name)
    return bool(
        is_apart
        and (is_named or (is_as_deep and not is_head and abs(steps - others) <= 0.1 * steps))
    )


def _side(first: str, second: str) -> int:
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
        joints += [joint] * turns(joint)
    return joints[:_MOST_IN_WAIST]


def leaning(skeleton: Skeleton, waist: list[Joint], frame: Floats) -> list[Joint]:
    """Of those, the nearest that bows and the nearest that leans sideways."""
    found = [
        next((joint for joint in waist if abs(skeleton.axis(joint) @ axis) > 0.75), None)
        for axis in frame[:2]
    ]
    return [joint for joint in reversed(waist) if joint in found]


def find_head(skeleton: Skeleton, arms: LimbPair, taken: set[str], up: Floats) -> list[Joint]:
    """The chain from the torso that is named so, or else one between and above the shoulders."""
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
        is_between = abs(offset @ arms.across) <= 0.2 * span**2
        return bool(is_between and offset @ up > 0 and not is_other)

    named = [
        j
        for j in firsts
        if any(named_like(HEAD, each.name, each.child) for each in skeleton.spine(j)[:2])
    ]
    if not (candidates := named or list(filter(is_central, firsts))):
        return []
    chain = [skeleton.deepest(candidates)]
    while below := [j for j in skeleton.children[chain[-1].name] if not named_like(FACE, j.name)]:
        onward = [joint for joint in below if named_like(HEAD, joint.name)]
        if len(below) > 1 and not onward:
            break
        chain.append(skeleton.deepest(onward or below))
    return [joint for joint in chain if turns(joint)][:_MOST_IN_NECK]
