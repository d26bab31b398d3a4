"""Short stretches of a trajectory that each end at rest.

A sender that dies cannot say stop. So a robot is only ever given the next moments, followed by a
slowing that the next window replaces if it arrives.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import Trajectory

FOLLOWED = 1.1
"""Seconds of the trajectory in a window. With the slowing, it lasts under 2 s."""


def longest_followed(robot: Robot) -> float:
    """More than FOLLOWED, where this robot slows quickly enough to be at rest within 2 s still."""
    return min(1.8 - float(np.max(robot.max_speed / robot.max_acceleration)), 1.4)


def window(
    trajectory: Trajectory,
    start: float,
    robot: Robot,
    step: float = 0.02,
    followed: float = FOLLOWED,
) -> Trajectory:
    """Follow the trajectory from `start`, which becomes time 0, and then slow to rest."""
    followed = min(followed, max(trajectory.duration - start, 0.0) + step)
    steps = max(math.ceil(round(followed / step, 6)), 1)
    return _follow_and_stop(trajectory, start, steps, robot, step)


def braking(trajectory: Trajectory, at: float, robot: Robot, step: float = 0.02) -> Trajectory:
    """Stop from the state at time `at`, which becomes time 0, as quickly as the limits allow."""
    return _follow_and_stop(trajectory, at, 1, robot, step)


def hold(positions: ArrayLike, robot: Robot, seconds: float = 0.1) -> Trajectory:
    """Stay in this pose."""
    rows = np.tile(np.asarray(positions, dtype=np.float64), (2, 1))
    return Trajectory(robot.joints, np.array([0.0, seconds]), rows, np.zeros_like(rows))


def _follow_and_stop(
    trajectory: Trajectory, start: float, steps: int, robot: Robot, step: float
) -> Trajectory:
    """Each joint brakes at its acceleration limit.

    The trajectory itself turns round or stops inside the position limits, and cannot do so in a
    shorter distance than this. So the slowing stays inside them too.
    """
    times = start + step * np.arange(-1, steps + 1)
    # A window that is itself being stopped was already moving before its first point.
    followed = trajectory.state_at(times)[0]
    followed += np.minimum(times, 0.0)[:, None] * trajectory.velocities[0]
    stride = followed[-1] - followed[-2]
    loss = robot.max_acceleration * step**2
    count = math.ceil(np.max(np.abs(stride) / loss)) + 2
    strides = np.maximum(np.abs(stride) - loss * np.arange(1, count + 1)[:, None], 0.0)
    slowing = followed[-1] + np.sign(stride) * np.cumsum(strides, axis=0)
    return Trajectory.along(trajectory.joints, np.vstack([followed, slowing]), step)
