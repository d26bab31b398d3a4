"""This module finds a person's torso, head and arms in a captured skeleton.

The skeleton's shape decides. The arms are the two matching branches whose bones are nearest to a
person's proportions, and the joints' names only add to that evidence. So neither the unit, the axes
nor the rest pose matters, and names may be in any language or be mere numbers.
"""

import math
import re
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError

_FRAMES_EXAMINED = 40
_MAX_LIMB_JOINTS = 16
"""A shoulder, an elbow and a wrist are looked for among so many joints from the trunk."""
_TINY = 1e-12

# A person's proportions.
_UPPER_ARM_TO_FOREARM = 1.15
_HALF_SHOULDERS_TO_UPPER_ARM = 0.6
_HAND_TO_FOREARM = 0.5
_NARROWEST_SHOULDERS = 0.28
"""Half their width over the upper arm's length. Two limbs that start closer together are legs."""
_LONGEST_TRUNK = 1.45
"""Arms' lengths from the shoulders to the hips. A root that is further away lies on the floor."""

# A limb's misfit is a sum of squared logarithms of its proportions over a person's, and of these.
_BENDING_MISFIT = 10.0
"""For each unit by which the straightness of a bone varies, as it does with a joint inside."""
_NAME_MISFIT = 1.0
_HAND_MISFIT = 0.2
_AT_HIPS_MISFIT = 1.0
"""For a pair of limbs with no trunk before them, as legs have none."""
_MAX_MISFIT = 1.2
"""Of one arm."""
_MAX_ASYMMETRY = 1.35
"""The largest ratio between the lengths of a bone on the two sides."""
_SMALLEST_LIMB = 0.2
"""As a share of the longest path through the skeleton. Fingers are smaller."""
_CLEARLY_FORWARD = 0.1
"""The mean cosine with which forearms and feet must point one way, to show the body's front."""
_CLEARLY_BACKWARD = -1.0
"""The same for both together, below which sides that are named must be those of a mirror image."""

_ELBOW = re.compile(r"elbow|fore ?arm|low(er)? ?arm|radius")
_WRIST = re.compile(r"(wrist|hand)( [lr]| left| right| joint| jnt)?$")
_NO_ARM_JOINT = re.compile(
    r"twist|roll|collar|clav|scap|thumb|index|middle|finger|leg|thigh|knee|shin|foot|ankle|toe|hip"
)
_LEG = re.compile(r"leg|thigh|knee|shin|calf|foot|ankle|femur|tibia")
_SIDES = {
    "left": re.compile(r"left|\bl\b|\bl(hand|wrist|elbow|radius)"),
    "right": re.compile(r"right|\br\b|\br(hand|wrist|elbow|radius)"),
}


@dataclass(frozen=True, eq=False)
class CapturedTake:
    """A skeleton in motion, in its file's own unit and axes. Parents come before their children."""

    names: tuple[str, ...]
    """The tip of a last bone counts as a joint, and has an empty name."""
    parents: tuple[int, ...]
    """-1 for a root."""
    rest: Floats
    """Each joint's position when none is rotated."""
    times: Floats
    """Seconds, evenly spaced."""
    positions: Floats
    """With the shape (frames, joints, 3)."""
    rotations: Floats
    """From the rest pose, with the shape (frames, joints, 3, 3)."""


@dataclass(frozen=True)
class HumanLimb:
    """Three of a take's joints, named as for an arm, and those from the third to the limb's tip."""

    shoulder: int
    elbow: int
    wrist: int
    hand: tuple[int, ...]
    lengths: tuple[float, float]
    """Of the upper arm and the forearm."""
    misfit: float


@dataclass(frozen=True, eq=False)
class HumanBody:
    left: HumanLimb
    right: HumanLimb
    hips: int
    head: int | None
    up: Floats
    """The axis of the file that points up."""
    is_mirror_image: bool
    """Whether the file's axes are left-handed."""


def find_body(take: CapturedTake) -> HumanBody:
    """Raises an InputError that names the part that it cannot find."""
    tree = _JointTree(take)
    pairs = tree.limb_pairs()
    arms = min(filter(tree.may_be_arms, pairs), key=tree.misfit, default=None)
    if arms is None:
        raise InputError(f"could not find {tree.missing_arm_joint()} in its skeleton")
    chest, first, second = arms
    at = tree.positions
    neck = (at[:, first.shoulder] + at[:, second.shoulder]) / 2
    hips = chest
    for joint in tree.ancestors(chest):
        if _norm(at[:, joint] - neck).max() > _LONGEST_TRUNK * sum(first.lengths):
            break
        hips = joint
    spine = neck - at[:, hips]
    if _norm(spine).min() < _SMALLEST_LIMB * first.lengths[0]:
        raise InputError("could not find the hips or the spine in its skeleton")

    others = [pair for pair in pairs if chest not in (pair[0], *tree.ancestors(pair[0]))]
    legs = max((pair[1:] for pair in others), key=lambda pair: sum(pair[0].lengths), default=())
    height = spine + sum(at[:, hips] - at[:, leg.hand[-1]] for leg in legs)
    standing = height.mean(axis=0)
    axis = np.abs(standing).argmax()
    up = np.eye(3)[axis] * np.sign(standing[axis])

    # This is the body's front if the first arm is the left one. Forearms and feet tend to point so.
    front = unit(np.cross(at[:, first.shoulder] - at[:, second.shoulder], spine))
    forearms = [(arm.elbow, arm.wrist) for arm in (first, second)]
    feet = [tree.last_bone(leg) for leg in legs]
    cosines = [(unit(at[:, b] - at[:, a]) * front).sum(axis=1).mean() for a, b in forearms + feet]
    forwardness = float(sum(cosines)) / 2
    named = tree.side(first) - tree.side(second)
    if not named and abs(forwardness) < _CLEARLY_FORWARD:
        raise InputError(
            "could not tell the left arm from the right; put Left in its joints' names"
        )
    left, right = (first, second) if (named or forwardness) > 0 else (second, first)
    is_mirror_image = np.sign(named) * forwardness < _CLEARLY_BACKWARD
    return HumanBody(left, right, hips, tree.head(arms, spine), up, bool(is_mirror_image))


def unit(vectors: Floats) -> Floats:
    """The vectors along the last axis with a length of 1, or of 0 where they have none."""
    return vectors / (_norm(vectors)[..., None] + _TINY)


def _norm(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1)
    return lengths


_Pair = tuple[int, HumanLimb, HumanLimb]
"""The joint at which two matching limbs part, and the limbs."""


class _JointTree:
    """A skeleton's branches, with its positions in a few frames."""

    def __init__(self, take: CapturedTake) -> None:
        self._parents = take.parents
        self._words = [_words(name) for name in take.names]
        self.positions = at = take.positions[:: 1 + len(take.times) // _FRAMES_EXAMINED]
        distances = np.array([_norm(frame[:, None] - frame) for frame in at])
        self._distances = distances.mean(axis=0)
        # A camera's tracker lets single bones stretch, so a bend shows only against the way round.
        from_root = np.zeros(at.shape[:2])
        for joint, parent in enumerate(take.parents):
            if parent >= 0:
                from_root[:, joint] = from_root[:, parent] + distances[:, parent, joint]
        along_bones = np.abs(from_root[:, :, None] - from_root[:, None])
        self._bending = (distances / (along_bones + _TINY)).std(axis=0)
        self._children: list[list[int]] = [[] for _ in take.parents]
        # For each joint: the longest path from it to a tip, and that path's length.
        self._paths = [[joint] for joint in range(len(take.parents))]
        self._reaches = [0.0] * len(take.parents)
        for joint, parent in reversed(list(enumerate(take.parents))):
            if parent >= 0:
                self._children[parent].append(joint)
                reach = self._reaches[joint] + self._distances[parent, joint]
                if reach >= self._reaches[parent]:
                    self._reaches[parent] = reach
                    self._paths[parent] = [parent, *self._paths[joint]]

    def ancestors(self, joint: int) -> list[int]:
        """From the joint's parent to the root."""
        found = []
        while (joint := self._parents[joint]) >= 0:
            found.append(joint)
        return found

    def limb_pairs(self) -> list[_Pair]:
        """Every two large branches of one joint that have bones of about the same lengths."""
        forks = [joint for joint, children in enumerate(self._children) if len(children) > 1]
        smallest = _SMALLEST_LIMB * min(
            (self._reaches[fork] for fork in forks if self._is_first_fork(fork)), default=0.0
        )
        pairs = []
        for fork in forks:
            large = [child for child in self._children[fork] if self._reaches[child] > smallest]
            large.sort(key=lambda child: -self._reaches[child])
            for one, other in combinations(large[:_MAX_LIMB_JOINTS], 2):
                first, second = self._limb(one, other), self._limb(other, one)
                if first and second:
                    ratios = np.divide(first.lengths, second.lengths)
                    if max(ratios.max(), 1 / ratios.min()) < _MAX_ASYMMETRY:
                        pairs.append((fork, first, second))
        return pairs

    def may_be_arms(self, pair: _Pair) -> bool:
        _, first, second = pair
        half_width = self._distances[first.shoulder, second.shoulder] / 2
        elbows = [self._words[limb.elbow] for limb in (first, second)]
        if all(map(_ELBOW.search, elbows)):
            return True
        return (
            max(first.misfit, second.misfit) < _MAX_MISFIT
            and half_width > _NARROWEST_SHOULDERS * first.lengths[0]
            and not any(map(_LEG.search, elbows))
        )

    def misfit(self, pair: _Pair) -> float:
        """How unlike a person's arms two limbs are."""
        fork, first, second = pair
        return first.misfit + second.misfit + (_AT_HIPS_MISFIT if self._is_first_fork(fork) else 0)

    def missing_arm_joint(self) -> str:
        """What to tell the user is missing, as far as the names show it."""
        for side, pattern in _SIDES.items():
            own = [words for words in self._words if pattern.search(words)]
            for part, name in (("elbow", _ELBOW), ("wrist", _WRIST)):
                if any(map(name.search, self._words)) and not any(map(name.search, own)):
                    return f"the {side} arm's {part}"
        return "two arms, each with a shoulder, an elbow and a wrist,"

    def side(self, limb: HumanLimb) -> int:
        """Positive if the limb's names say left, and negative if they say right."""
        names = [self._words[joint] for joint in (limb.shoulder, limb.elbow, limb.wrist)]
        left, right = (sum(bool(side.search(name)) for name in names) for side in _SIDES.values())
        return left - right

    def last_bone(self, limb: HumanLimb) -> tuple[int, int]:
        """The ends of the limb's last bone that has a length."""
        tip = limb.hand[-1]
        least = limb.lengths[0] / 100
        return next(each for each in self.ancestors(tip) if self._distances[each, tip] > least), tip

    def head(self, arms: _Pair, spine: Floats) -> int | None:
        """The joint that is named so, or else the end of the chest's highest other branch."""
        chest, *limbs = arms
        in_arms = {joint for limb in limbs for joint in self.ancestors(limb.wrist)}
        # In some skeletons the arms part at a joint of their own, beside the neck.
        starts = self._children[chest] + self._children[max(self._parents[chest], 0)]
        paths = [self._paths[joint] for joint in starts if joint not in in_arms]
        rises = ((self.positions - self.positions[:, [chest]]) * spine[:, None]).sum(axis=(0, 2))
        path = max(paths, key=lambda path: rises[path].max(), default=None)
        if path is None or rises[path].max() <= 0:
            return None
        named = [joint for joint in path if "head" in self._words[joint]]
        # Eyes, a jaw and hair branch off at the head.
        forks = [joint for joint in path if len(self._children[joint]) > 1]
        return (named or forks or path[-1:])[0]

    def _is_first_fork(self, joint: int) -> bool:
        return all(len(self._children[each]) == 1 for each in self.ancestors(joint))

    def _limb(self, start: int, opposite: int) -> HumanLimb | None:
        """The three joints from `start` on that are most like a shoulder, an elbow and a wrist.

        `opposite` is the first joint of the limb on the body's other side.
        """
        path, distances, best = self._paths[start], self._distances, None
        # Half the distance to the joint that is as far along the other limb.
        half_widths = {}
        for joint in path:
            twin = min(
                self._paths[opposite],
                key=lambda each: abs(distances[opposite, each] - distances[start, joint]),
            )
            half_widths[joint] = distances[joint, twin] / 2
        for shoulder, elbow, wrist in combinations(path[:_MAX_LIMB_JOINTS], 3):
            upper, fore = distances[shoulder, elbow], distances[elbow, wrist]
            if min(upper, fore, half_widths[shoulder]) < _TINY:
                continue
            named_well = bool(_ELBOW.search(self._words[elbow])) + bool(
                _WRIST.search(self._words[wrist])
            )
            named_ill = sum(
                bool(_NO_ARM_JOINT.search(self._words[each])) for each in (shoulder, elbow, wrist)
            )
            misfit = (
                math.log(upper / fore / _UPPER_ARM_TO_FOREARM) ** 2
                + math.log(half_widths[shoulder] / upper / _HALF_SHOULDERS_TO_UPPER_ARM) ** 2 / 2
                + _HAND_MISFIT * (self._reaches[wrist] / fore - _HAND_TO_FOREARM) ** 2
                + _BENDING_MISFIT * self._bending[[shoulder, elbow], [elbow, wrist]].sum()
                + _NAME_MISFIT * (named_ill - named_well)
            )
            if best is None or misfit < best.misfit:
                hand = tuple(self._paths[wrist])
                best = HumanLimb(shoulder, elbow, wrist, hand, (upper, fore), misfit)
        return best


def _words(name: str) -> str:
    """A joint's name as lower-case words: `rig:LeftForeArm_01` gives `left fore arm`."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name.rpartition(":")[2])
    return " ".join(words).lower()
