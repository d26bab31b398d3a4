import numpy as np
import pytest
from support.robots import assert_within_limits, humanoid, keyed

from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.robot.safety import check_trajectory
from pref_learning.robot.windows import braking, hold, window

ROBOT = humanoid()


@pytest.fixture(scope="module")
def trajectory():
    """The head is flung from one limit to the other as fast as it can go."""
    fling = keyed(HeadYaw={time / 4: 3.0 * (-1) ** time for time in range(5)})
    return Composer(ROBOT).compose(ROBOT.rest, [Gesture("", fling, 0.0)], 0, True).trajectory


def test_a_window_follows_for_a_second_and_stops_within_the_limits(trajectory):
    for start in np.arange(0, trajectory.duration + 0.5, 0.037):
        part = window(trajectory, start, ROBOT)
        times = np.linspace(0, 1, 37)
        wanted = trajectory.state_at(start + times)[0]
        np.testing.assert_allclose(part.state_at(times)[0], wanted, atol=0.004)
        assert part.duration <= 2
        assert_within_limits(part, ROBOT)


def test_the_last_window_ends_where_the_trajectory_does(trajectory):
    part = window(trajectory, trajectory.duration - 0.313, ROBOT)
    np.testing.assert_allclose(part.positions[-1], trajectory.positions[-1], atol=1e-12)
    assert part.duration < 0.4


def test_braking_starts_from_the_moving_state_and_wastes_no_time(trajectory):
    for at in np.arange(0, trajectory.duration, 0.023):
        part, (pose, velocity) = braking(trajectory, at, ROBOT), trajectory.state_at(at)
        np.testing.assert_allclose(part.positions[0], pose, atol=0.004)
        np.testing.assert_allclose(part.velocities[0], velocity, atol=0.3)
        assert part.duration <= np.max(np.abs(velocity) / ROBOT.max_acceleration) + 0.08
        assert_within_limits(part, ROBOT)


@pytest.mark.parametrize("step", [0.01, 0.02, 0.05])
def test_braking_from_the_first_moments_of_a_window_that_starts_in_flight(trajectory, step):
    for start in np.arange(0, trajectory.duration, 0.083):
        sent = window(trajectory, start, ROBOT, step)
        for at in (0.0, 0.004, 0.9 * step, 1.15):
            part = braking(sent, at, ROBOT, step)
            check_trajectory(part, ROBOT)
            assert_within_limits(part, ROBOT)


def test_a_hold_is_safe_a_little_beyond_a_limit():
    trajectory = hold(ROBOT.upper + 0.02, ROBOT)
    check_trajectory(trajectory, ROBOT)
    np.testing.assert_array_equal(trajectory.positions[-1], ROBOT.upper + 0.02)
