import numpy as np
import pytest

from pref_learning.audience.simulated.crowd import Crowd, CrowdResponse, hidden_value, score
from pref_learning.drivers.simulated import SimulatedController
from pref_learning.learning import Pair

WAVES = tuple(Pair("wave", name) for name in "abc")
BIRDS = tuple(Pair("bird", name) for name in "abc")


def ranked(slot):
    return sorted(slot, key=lambda pair: hidden_value(5, pair))


def test_the_score_is_the_share_of_the_gap_closed_with_each_cue_counting():
    slots = {WAVES: 3, BIRDS: 1}
    waves, birds = ([hidden_value(5, pair) for pair in ranked(slot)] for slot in slots)
    gap = 3 * (waves[2] - np.mean(waves)) + birds[2] - np.mean(birds)
    mixed = score(5, slots, [ranked(WAVES)[2], ranked(BIRDS)[1]])
    assert mixed == pytest.approx(1 - (birds[2] - birds[1]) / gap)
    assert score(5, slots, [ranked(WAVES)[2], ranked(BIRDS)[2]]) == pytest.approx(1)
    assert score(5, slots, [ranked(WAVES)[0], ranked(BIRDS)[0]]) == 0


def test_a_crowd_tires_of_what_it_sees():
    crowd, rng = Crowd(5), np.random.default_rng(0)
    responses = [crowd.enthusiasm([ranked(WAVES)[2]], 1, rng) for _ in range(400)]
    assert np.mean(responses[-50:]) < 0.5 * np.mean(responses[:50])


def test_a_response_sounds_the_same_however_it_is_cut():
    whole, cut = (CrowdResponse(0.5, np.random.default_rng(1)) for _ in range(2))
    pieces = [cut.up_to(seconds) for seconds in (0.07, 0.07, 3.3, 9.0)]
    np.testing.assert_array_equal(np.concatenate(pieces), whole.up_to(9.0))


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
