"""A way between two poses that no straight line or bend can join, as out of a tucked pose."""

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.clearance import Clearance, clearance_of
from pref_learning.robot.robot import Robot

_TRIES = 200
_STRIDE = 0.9
"""Radians by which a tree grows towards a random pose."""
_FINENESS = 0.008
"""Metres that a link moves between the poses of a line that are checked."""


def way_round(start: Floats, end: Floats, robot: Robot) -> list[Floats] | None:
    """Poses to stop at between these two, so that the straight lines between them are clear.

    It is RRT-Connect with a fixed seed, and None if that finds no way. Links that start too near
    go no deeper, and joints that start outside a limit only come inward.
    """
    if (clearance := clearance_of(robot)) is None:
        return []
    chooser = np.random.default_rng(0)
    low = np.where(robot.movable, np.maximum(robot.lower, end - 2.5), end)
    high = np.where(robot.movable, np.minimum(robot.upper, end + 2.5), end)
    weights = clearance.checker.levers + 0.02
    # Each node is the way to it from its tree's root.
    trees: tuple[list[list[Floats]], ...] = ([[start]], [[end]])
    for attempt in range(_TRIES):
        growing, other = trees[attempt % 2], trees[1 - attempt % 2]
        aim = chooser.uniform(low, high)
        way = _nearest(growing, aim, weights)
        # Most joints are best left alone: one arm is usually in the way.
        change = np.clip(aim - way[-1], -_STRIDE, _STRIDE) * (chooser.random(len(aim)) < 0.4)
        pose = np.where(robot.movable, np.clip(way[-1] + change, robot.lower, robot.upper), way[-1])
        if not _is_clear(way[-1], pose, clearance):
            continue
        growing.append([*way, pose])
        ways = (growing[-1], _nearest(other, pose, weights))[:: -1 if attempt % 2 else 1]
        if _is_clear(ways[0][-1], ways[1][-1], clearance):
            return _shortened([*ways[0], *ways[1][::-1]], clearance)[1:-1]
    return None


def _nearest(tree: list[list[Floats]], pose: Floats, weights: Floats) -> list[Floats]:
    return tree[int((np.abs([way[-1] - pose for way in tree]) @ weights).argmin())]


def _is_clear(start: Floats, end: Floats, clearance: Clearance) -> bool:
    count = 2 + int(clearance.checker.travel((end - start)[None])[0] / _FINENESS)
    floors = np.minimum(clearance.floors, clearance.gaps(start) - 0.0005)
    for poses in np.array_split(np.linspace(start, end, count), 1 + count // 25):
        found = clearance.checker.contacts(poses)
        if (found.distances < floors[found.pairs]).any():
            return False
    return True


def _shortened(way: list[Floats], clearance: Clearance) -> list[Floats]:
    """Without the stops that a straight line can pass by."""
    kept, at = way[:1], 0
    while at < len(way) - 1:
        later = range(len(way) - 1, at + 1, -1)
        at = next((to for to in later if _is_clear(way[at], way[to], clearance)), at + 1)
        kept.append(way[at])
    return kept
