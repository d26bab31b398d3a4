"""Moves: smooth steps of one part of the body, which overlap and add up to a path."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.planning.composition.travel import Travel, minimum_jerk
from pref_learning.planning.filler.poses import Pose, Poses
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

_SLACK = 1.35
"""A move takes this much longer than the limits demand, which leaves room for another on top."""


class Move(NamedTuple):
    """`part` goes from its previous pose to `pose` in `seconds`, and is there at time `at`."""

    part: str
    pose: Pose
    at: float
    seconds: float


def sum_moves(moves: Iterable[Move], times: Floats, poses: Poses, robot: Robot) -> Floats:
    """The offsets from rest at these times, which are `STEP` apart.

    A slow robot starts each move earlier. Neighbours then overlap, so it also moves less.
    """
    strides = np.zeros((len(times), len(robot.joints)))
    reached: dict[str, Floats] = {}
    for move in moves:
        before, after = reached.get(move.part, 0 * robot.rest), poses.offset(move.pose)
        reached[move.part] = after
        seconds = max(
            move.seconds / math.sqrt(robot.speed),
            _SLACK * Travel.between(before, after, robot).smooth,
        )
        start = move.at - seconds
        first = max(math.floor((start - times[0]) / STEP), 0)
        last = max(math.ceil((move.at - times[0]) / STEP), 0) + 1
        progress = minimum_jerk((times[first:last] - start) / seconds)
        progress[1:] -= progress[:-1].copy()
        strides[first:last] += progress[:, None] * (after - before)
    return np.cumsum(strides, axis=0, out=strides)
