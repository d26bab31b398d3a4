import numpy as np
import pytest

from pref_learning.drivers.simulated import SimulatedController

GOOD = {
    "joints": ["b", "a"],
    "times": [0.5, 1.0],
    "positions": [[0.0, 0.5], [0.2, 1.0]],
    "velocities": [[0.0, 1.0], [0.0, 0.0]],
    "stamp": 0.0,
    "now": 50.0,
}


def test_a_controller_follows_joints_in_any_order_from_where_it_is():
    controller = SimulatedController(("a", "b"), np.zeros(2))
    assert not controller.command(**GOOD)
    assert 0 < controller.state(50.25)[0][0] < 0.5
    np.testing.assert_allclose(controller.state(52.0)[0], [1.0, 0.2])


@pytest.mark.parametrize(
    "fault",
    [
        {"joints": ["a", "c"]},
        {"times": [], "positions": [], "velocities": []},
        {"times": [1.0, 1.0]},
        {"velocities": [[0.0, 0.0], [0.0, 1e-3]]},
        {"stamp": 40.0},
    ],
)
def test_a_controller_refuses_what_ros2_controllers_refuses(fault):
    controller = SimulatedController(("a", "b"), np.zeros(2))
    assert controller.command(**GOOD | fault)
    assert not controller.state(60.0)[0].any()
