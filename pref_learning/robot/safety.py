"""This module is the last check before a trajectory is sent to a robot.

It shares no code with what composed the trajectory, so one mistake cannot be made in both.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.errors import UserError
from pref_learning.robot.robot import SLACK, Robot
from pref_learning.robot.trajectory import Trajectory

_ROUNDING = 1e-9
_LARGEST_FINAL_VELOCITY = float(np.finfo(np.float32).eps)
"""joint_trajectory_controller rejects a trajectory whose last velocity is larger."""
_BLOCK_POINTS = 4096
"""A long trajectory is checked in blocks, to bound memory."""


class UnsafeTrajectoryError(UserError):
    """A trajectory that would break a limit, or that a controller would refuse."""


def check_trajectory(trajectory: Trajectory, robot: Robot) -> None:
    """Raise unless the limits hold at every point and along the cubics between them.

    Each cubic is written as a Bezier curve, which stays within its four control points, as its
    derivatives do within their differences. A joint that starts a little outside a limit, as a
    measured one can, may only stay there or move inward.
    """
    times, positions, velocities = trajectory.times, trajectory.positions, trajectory.velocities
    refusal = controller_refusal(trajectory.joints, times, positions, velocities, robot.joints)
    if refusal:
        raise UnsafeTrajectoryError(f"unsafe trajectory: {refusal}")
    if trajectory.joints != robot.joints:
        trajectory = trajectory.only(robot.joints)
    if len(times) == 1:
        raise UnsafeTrajectoryError("unsafe trajectory: one point does not say how to get there")
    start = trajectory.positions[:1]
    _raise_on_fault(_excess(start, robot) > SLACK, start, "starts at", trajectory, robot, 0)
    for first in range(0, len(times) - 1, _BLOCK_POINTS):
        _check_segments(trajectory, robot, first)


def controller_refusal(
    joints: Sequence[str],
    times: ArrayLike,
    positions: ArrayLike,
    velocities: ArrayLike,
    controller_joints: Sequence[str],
) -> str | None:
    """Why ros2_controllers' joint_trajectory_controller would reject this, if it would."""
    if sorted(joints) != sorted(controller_joints):
        return (
            f"it names the joints {', '.join(joints) or '(none)'}, "
            f"and the controller needs exactly {', '.join(controller_joints)}"
        )
    moments = np.asarray(times, dtype=np.float64)
    if not len(moments):
        return "it has no points"
    try:
        places, speeds = (np.asarray(rows, dtype=np.float64) for rows in (positions, velocities))
    except ValueError:
        return "its points differ in how many values they have"
    # Velocities may be left out altogether.
    if not speeds.size:
        speeds = np.zeros_like(places)
    return _timing_refusal(moments) or _value_refusal(joints, len(moments), places, speeds)


def _timing_refusal(times: Floats) -> str | None:
    if not np.isfinite(times).all() or times[0] < 0:
        return "its times are negative or not numbers"
    late = np.flatnonzero(np.diff(np.round(times * 1e9)) <= 0)
    return f"point {late[0] + 1} is no later than the one before" if len(late) else None


def _value_refusal(
    joints: Sequence[str], points: int, positions: Floats, velocities: Floats
) -> str | None:
    for name, values in (("position", positions), ("velocity", velocities)):
        if values.shape != (points, len(joints)):
            return f"it needs one {name} for each joint at each point"
        if not np.isfinite(values).all():
            point, joint = np.argwhere(~np.isfinite(values))[0].tolist()
            return f"the {name} of {joints[joint]} at point {point} is not a number"
    moving = np.flatnonzero(np.abs(velocities[-1]) > _LARGEST_FINAL_VELOCITY).tolist()
    return f"{joints[moving[0]]} still moves at the last point" if moving else None


def _check_segments(trajectory: Trajectory, robot: Robot, first: int) -> None:
    """Check the position, speed and acceleration of one block of cubics, from the point `first`."""
    rows = slice(first, first + _BLOCK_POINTS + 1)
    positions, velocities = trajectory.positions[rows], trajectory.velocities[rows]
    third = np.diff(trajectory.times[rows])[:, None] / 3
    inner = positions[:-1] + velocities[:-1] * third, positions[1:] - velocities[1:] * third
    hull = np.stack([positions[:-1], *inner, positions[1:]])
    outward = np.diff(_excess(hull, robot), axis=0).max(axis=0) > _ROUNDING
    _raise_on_fault(outward, positions[1:], "moves out to", trajectory, robot, first + 1)
    slopes = np.diff(hull, axis=0) / third
    speeds = np.abs(slopes).max(axis=0)
    limits = np.where(robot.held, 0.0, robot.max_speed)
    _raise_on_fault(speeds > limits + _ROUNDING, speeds, "has a speed of", trajectory, robot, first)
    # A cubic's derivative is a quadratic, whose control points are half a segment apart.
    accelerations = np.abs(np.diff(slopes, axis=0)).max(axis=0) / (1.5 * third)
    too_hard = accelerations > robot.max_acceleration * (1 + 1e-6)
    _raise_on_fault(too_hard, accelerations, "has an acceleration of", trajectory, robot, first)


def _excess(positions: Floats, robot: Robot) -> Floats:
    """How far each position is outside its joint's limits, or 0 if it is inside."""
    beyond: Floats = np.maximum(np.maximum(robot.lower - positions, positions - robot.upper), 0.0)
    return beyond


def _raise_on_fault(
    faults: Booleans, values: Floats, what: str, trajectory: Trajectory, robot: Robot, first: int
) -> None:
    """Raise an error that names the first fault, if there is any.

    `faults` and `values` have a row for each point from `first` on, and a column for each joint.
    """
    if not faults.any():
        return
    row, joint = np.argwhere(faults)[0]
    allowed = (
        f"positions from {robot.lower[joint]:.3f} to {robot.upper[joint]:.3f}, a speed of "
        f"{0 if robot.held[joint] else robot.max_speed[joint]:.3g} and an acceleration of "
        f"{robot.max_acceleration[joint]:.3g}"
    )
    raise UnsafeTrajectoryError(
        f"unsafe trajectory: {robot.joints[joint]} {what} {values[row, joint]:.3f} at point "
        f"{first + row} ({trajectory.times[first + row]:.2f} s); it is allowed {allowed}"
    )
