import numpy as np
from scipy.interpolate import BSpline

from pref_learning.robot.trajectory import Trajectory

SAMPLES = np.random.default_rng(0).normal(size=(12, 2))
TRAJECTORY = Trajectory.along(("a", "b"), SAMPLES, 0.1)


def test_the_cubics_between_points_are_the_b_spline_of_the_samples():
    spline = BSpline(0.1 * np.arange(-3, 13), SAMPLES, 3)
    times = np.linspace(0, 0.9, 50)
    positions, velocities = TRAJECTORY.state_at(times)
    np.testing.assert_allclose(positions, spline(times), atol=1e-9)
    np.testing.assert_allclose(velocities, spline(times, 1), atol=1e-9)


def test_times_beyond_the_ends_give_the_ends():
    np.testing.assert_allclose(TRAJECTORY.state_at(-1.0)[0], TRAJECTORY.positions[0])
    np.testing.assert_allclose(TRAJECTORY.state_at(9.0)[0], TRAJECTORY.positions[-1])


def test_a_controllers_share_is_in_its_own_order():
    np.testing.assert_array_equal(
        TRAJECTORY.only(["b", "a"]).positions, TRAJECTORY.positions[:, ::-1]
    )
