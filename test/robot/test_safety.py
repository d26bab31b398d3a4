from dataclasses import replace

import numpy as np
import pytest
from support.robots import humanoid

from pref_learning.robot.safety import UnsafeTrajectoryError, check_trajectory, controller_refusal
from pref_learning.robot.trajectory import Trajectory

ROBOT = humanoid()
TOP = ROBOT.upper[1]


def head_pitch(positions, velocities=0.0, step=0.5):
    rows = np.tile(ROBOT.rest, (len(positions), 1))
    speeds = np.zeros_like(rows)
    rows[:, 1], speeds[:, 1] = positions, velocities
    return Trajectory(ROBOT.joints, step * np.arange(len(rows)), rows, speeds)


@pytest.mark.parametrize(
    ("trajectory", "message"),
    [
        (head_pitch([0.5, 0.5, TOP + 0.001]), "HeadPitch moves out to .* at point 2"),
        (head_pitch([TOP, TOP, TOP], [0, 0.1, 0]), "HeadPitch moves out"),
        (head_pitch([TOP + 0.05, TOP + 0.06]), "HeadPitch moves out"),
        (head_pitch([TOP + 0.05, 0.5, TOP + 0.01]), "HeadPitch moves out"),
        (head_pitch([TOP + 0.3, 0.5]), "HeadPitch starts at"),
        (head_pitch([0, 0.08, 0.08], [8, 8, 0], 0.01), "HeadPitch has a speed of 8.000 at point 0"),
        (
            head_pitch([0, 0, 0.002], step=0.01),
            "HeadPitch has an acceleration of 120.000 at point 1",
        ),
        (head_pitch([0] * 4097 + [0.1], step=0.01), "HeadPitch has a speed .* at point 4096"),
        (head_pitch([0, np.nan]), "position of HeadPitch at point 1 is not a number"),
        (head_pitch([0, 0.1], [0, 1e-6]), "HeadPitch still moves"),
        (head_pitch([0.0]), "one point"),
        (head_pitch([0, 0]).only(ROBOT.joints[1:]), "needs exactly"),
    ],
)
def test_each_fault_is_named(trajectory, message):
    with pytest.raises(UnsafeTrajectoryError, match=message):
        check_trajectory(trajectory, ROBOT)


def test_the_order_of_joints_does_not_matter():
    backwards = ROBOT.joints[::-1]
    check_trajectory(head_pitch([TOP + 0.05, TOP + 0.05, 0.5]).only(backwards), ROBOT)
    with pytest.raises(UnsafeTrajectoryError, match="HeadPitch"):
        check_trajectory(head_pitch([0.5, TOP + 0.05]).only(backwards), ROBOT)


def test_a_held_joint_may_not_move_at_all():
    robot = replace(ROBOT, held=np.arange(len(ROBOT.joints)) == 1)
    with pytest.raises(UnsafeTrajectoryError, match="HeadPitch has a speed"):
        check_trajectory(head_pitch([0, 0.001]), robot)


@pytest.mark.parametrize(
    ("joints", "times", "positions", "velocities", "reason"),
    [
        ("ba", [0, 1], [[0, 0], [1, 1]], [[1, 1], [0, 0]], None),
        ("ab", [1], [[0, 0]], [[]], None),
        ("a", [0], [[0]], [[0]], "needs exactly"),
        ("aa", [0], [[0, 0]], [[0, 0]], "needs exactly"),
        ("ab", [], [], [], "no points"),
        ("ab", [1, 1 + 1e-10], [[0, 0], [1, 1]], [], "point 1 is no later"),
        ("ab", [-1], [[0, 0]], [], "negative"),
        ("ab", [0, 1], [[0, 0], [1]], [], "how many values"),
        ("ab", [0], [[0, 0]], [[0]], "one velocity for each joint"),
        ("ab", [0], [[0, 0]], [[0, 2e-7]], "b still moves"),
    ],
)
def test_what_a_controller_refuses(joints, times, positions, velocities, reason):
    refusal = controller_refusal(list(joints), times, positions, velocities, ["a", "b"])
    assert reason in refusal if reason else refusal is None
