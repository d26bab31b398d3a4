"""This module cuts a trajectory into short windows that each end at rest.

A sender that dies cannot say stop. So a robot is only ever given the next moments, followed by a
slowing to rest. The next window replaces that slowing if it arrives in time.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import Trajectory

FOLLOWED = 1.1
"""Seconds of the trajectory in a window. With the slowing, it lasts under 2 s."""
_MAX_FOLLOWED = 1.4
_MAX_WINDOW = 1.8
"""Seconds of following and slowing together, which leaves a margin below 2 s."""


def longest_followed(robot: Robot) -> float:
    """The most seconds of a trajectory that a window can hold, with this robot at rest
    within 2 s.
    """
    longest_stop = float(np.max(robot.max_speed / robot.max_acceleration))
    return min(_MAX_WINDOW - longest_stop, _MAX_FOLLOWED)


def window(
    trajectory: Trajectory,
    start: float,
    robot: Robot,
    step: float = 0.02,
    followed: float = FOLLOWED,
) -> Trajectory:
    """Follow the trajectory for a while, and then slow to rest.

    Args:
        trajectory: The whole trajectory.
        start: The time in it, in seconds, that becomes the window's time 0.
        robot: The robot, whose acceleration limits set the slowing.
        step: The seconds between the window's points.
        followed: The seconds of the trajectory to follow.
    """
    followed = min(followed, max(trajectory.duration - start, 0.0) + step)
    steps = max(math.ceil(round(followed / step, 6)), 1)
    return _follow_and_stop(trajectory, start, steps, robot, step)


def braking(trajectory: Trajectory, at: float, robot: Robot, step: float = 0.02) -> Trajectory:
    """Stop from the state at time `at`, which becomes time 0, as quickly as the limits allow."""
    return _follow_and_stop(trajectory, at, 1, robot, step)


def hold(positions: ArrayLike, robot: Robot, seconds: float = 0.1) -> Trajectory:
    """A trajectory that stays in this pose."""
    rows = np.tile(np.asarray(positions, dtype=np.float64), (2, 1))
    return Trajectory(robot.joints, np.array([0.0, seconds]), rows, np.zeros_like(rows))


def _follow_and_stop(
    trajectory: Trajectory, start: float, steps: int, robot: Robot, step: float
) -> Trajectory:
    """Follow the trajectory for `steps` steps, and then brake each joint at its acceleration limit.

    The trajectory itself turns round or stops inside the position limits, and cannot do so in a
    shorter distance than this. So the braking stays inside them too.
    """
    times = start + step * np.arange(-1, steps + 1)
    # A window that is itself being stopped was already moving before its first point.
    followed = trajectory.state_at(times)[0]
    followed += np.minimum(times, 0.0)[:, None] * trajectory.velocities[0]
    stride = followed[-1] - followed[-2]
    loss = robot.max_acceleration * step**2
    count = math.ceil(np.max(np.abs(stride) / loss)) + 1
    strides = np.maximum(np.abs(stride) - loss * np.arange(1, count + 1)[:, None], 0.0)
    slowing = followed[-1] + np.sign(stride) * np.cumsum(strides, axis=0)
    return Trajectory.along(trajectory.joints, np.vstack([followed, slowing]), step)
