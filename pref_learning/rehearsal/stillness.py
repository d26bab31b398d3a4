"""How much of the time a robot stands like a statue."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Booleans
from pref_learning.planning.filler.poses import Poses
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

STILL = 0.02
"""Radians a second that no joint of a still robot passes."""
SPELL, LIVELY = 3.0, 0.15
"""In a lively spell of this many seconds, a joint of the head or an arm moves this many radians."""

_SPELLS_APART = 0.1


@dataclass(frozen=True)
class Stillness:
    share: float
    """Of the time."""
    longest: float
    """Seconds at once."""
    lively: float
    """The share of all spells that are lively."""


def measure_stillness(trajectories: Iterable[Trajectory], robot: Robot) -> Stillness:
    """Of composed trajectories, one after another."""
    *watched, _ = Poses(robot).limbs
    columns = np.any(watched, axis=0) if np.any(watched) else ~robot.held
    still, poses = [], []
    for trajectory in trajectories:
        still.append(np.abs(trajectory.velocities).max(axis=1) <= STILL)
        poses.append(trajectory.positions[:: round(_SPELLS_APART / STEP), columns])
    is_still, path = np.concatenate(still), np.concatenate(poses)
    width = min(round(SPELL / _SPELLS_APART) + 1, len(path))
    spells = np.lib.stride_tricks.sliding_window_view(path, width, axis=0)
    lively = np.ptp(spells, axis=2).max(axis=1) >= LIVELY
    return Stillness(float(is_still.mean()), STEP * _longest_run(is_still), float(lively.mean()))


def _longest_run(flags: Booleans) -> int:
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return int((edges[1::2] - edges[::2]).max(initial=0))
