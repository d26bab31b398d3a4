"""Finding a robot's waist and head."""

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.profiling.pairs import Pair
from pref_learning.robot.profiling.skeleton import FACE, HEAD, LEG, WHEEL, Skeleton, says, turns
from pref_learning.robot.urdf import Joint

_NO_WAIST = (
    f"{WHEEL}|leg|knee|ankle|thigh|calf|world|virtual|floating|odom|^base_(?:r|y|p|th)|^root"
)
_MOST_IN_WAIST, _MOST_IN_NECK = 3, 4


def waist_joints(skeleton: Skeleton, arms: Pair, pairs: list[Pair], up: Floats) -> list[Joint]:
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
        if says(_NO_WAIST, joint.name):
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


def find_head(skeleton: Skeleton, arms: Pair, taken: set[str], up: Floats) -> list[Joint]:
    """The chain from the torso that is named so, or else one between and above the shoulders."""
    pieces = [
        arms.piece,
        *(skeleton.piece_of[joint.parent] for joint in skeleton.above(arms.piece)),
    ]
    firsts = [joint for piece in pieces for joint in skeleton.children[piece]]
    firsts = [j for j in firsts if j.name not in {*taken, *pieces} and not says(FACE, j.name)]
    span = float(np.linalg.norm(arms.across))

    def is_central(joint: Joint) -> bool:
        offset = skeleton.place(skeleton.spine(joint)[:2][-1]) - arms.centre
        is_other = says(f"{LEG}|{WHEEL}", joint.name) or joint.kind == "continuous"
        is_between = abs(offset @ arms.across) <= 0.2 * span**2
        return bool(is_between and offset @ up > 0 and not is_other)

    named = [
        j
        for j in firsts
        if any(says(HEAD, each.name, each.child) for each in skeleton.spine(j)[:2])
    ]
    if not (candidates := named or list(filter(is_central, firsts))):
        return []
    chain = [skeleton.deepest(candidates)]
    while below := [j for j in skeleton.children[chain[-1].name] if not says(FACE, j.name)]:
        onward = [joint for joint in below if says(HEAD, joint.name)]
        if len(below) > 1 and not onward:
            break
        chain.append(skeleton.deepest(onward or below))
    return [joint for joint in chain if turns(joint)][:_MOST_IN_NECK]
