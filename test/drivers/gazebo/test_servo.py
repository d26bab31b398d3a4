from itertools import pairwise

import numpy as np
import pytest

from pref_learning.drivers.gazebo.servo import RESPONSE, STEP, Servos
from pref_learning.drivers.simulated import LAG
from pref_learning.robot.robot import load_robot

HEAD = ["HeadYaw", "HeadPitch"]


@pytest.fixture
def servos():
    return Servos(load_robot("humanoid"))


def turn(seconds):
    return HEAD, [0.0, seconds], [[0.0, 0.0], [1.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]


@pytest.mark.parametrize(
    "fields",
    [
        (HEAD, [], [], []),
        ([], [], [], []),
        (["HeadYaw"], [1.0], [[0.0]], [[0.0]]),
        (HEAD, [1.0], [[np.nan, 0.0]], [[0.0, 0.0]]),
    ],
)
def test_a_bad_trajectory_never_reaches_gazebo(servos, fields):
    assert servos.command("head_controller", fields, 0.0, 5.0)
    assert servos.take_setpoints(5.0) == []


@pytest.mark.parametrize(("stamp", "start"), [(4.6, 4.6), (5.3, 5.3), (0.0, 5.0)])
def test_setpoints_fill_in_a_trajectory_from_its_stamp(servos, stamp, start):
    assert servos.command("head_controller", turn(1.0), stamp, 5.0) == ""

    (setpoints,) = servos.take_setpoints(5.0)

    assert setpoints.times[0] == 5.0
    assert np.diff(setpoints.times) == pytest.approx(STEP)
    u = np.clip(np.array(setpoints.times) - start - LAG, 0, 1)
    wanted = u * u * (3 - 2 * u) + RESPONSE * 6 * u * (1 - u)
    assert np.array(setpoints.positions)[:, 0] == pytest.approx(wanted, abs=1e-4)
    assert setpoints.positions[-1] == [1.0, 0.0]
    assert servos.take_setpoints(5.1) == []


def test_a_long_trajectory_is_handed_over_in_overlapping_pieces(servos):
    servos.command("head_controller", turn(20.0), 1.0, 1.0)

    pieces = [each for now in np.arange(1, 25, 0.04) for each in servos.take_setpoints(now)]

    assert max(len(each.times) for each in pieces) < 300
    assert all(a.times[-1] > b.times[0] + 1 for a, b in pairwise(pieces))
    assert pieces[-1].positions[-1] == [1.0, 0.0]
