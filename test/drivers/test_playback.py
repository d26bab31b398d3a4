import numpy as np
import pytest
from support.robots import humanoid

from pref_learning.drivers.playback import Playback
from pref_learning.robot.trajectory import Trajectory

HEAD = ("HeadPitch", "HeadYaw")


@pytest.fixture
def playback():
    playback = Playback(humanoid())
    playback.note(humanoid().rest)
    return playback


def turn(playback, start=0.0, end=1.0, seconds=1.0, stamp=10.0, now=10.0, joints=HEAD):
    rows = [[0.0, start], [0.0, end]]
    return playback.command(
        "head_controller", joints, [0.0, seconds], rows, np.zeros((2, 2)), stamp, now
    )


def test_targets_follow_the_stamp_and_then_cease(playback):
    assert turn(playback, now=9.5) == ""
    yaws = [playback.targets(time)["HeadYaw"] for time in (9.6, 10.5, 11.2)]
    assert yaws == pytest.approx([0, 0.5, 1])
    assert playback.targets(11.3) == {}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"end": 3.0, "seconds": 5.0}, "HeadYaw moves out to"),
        ({"seconds": 0.1}, "HeadYaw has a speed of"),
        ({"end": np.nan}, "not a number"),
        ({"start": 0.5}, "does not begin where the robot is"),
        ({"joints": ("HeadYaw", "LKneePitch")}, "needs exactly"),
    ],
)
def test_an_unsafe_window_is_refused(playback, changes, cause):
    assert cause in turn(playback, **changes)
    assert not playback.is_playing


def test_a_window_may_continue_the_last_while_the_robot_lags(playback):
    turn(playback)
    assert turn(playback, start=0.5, end=0.0, stamp=10.5, now=10.5) == ""
    assert playback.targets(11.5)["HeadYaw"] == 0


def test_nothing_plays_late_or_without_a_reading(playback):
    turn(playback, now=12.0)
    assert not playback.is_playing
    playback.forget()
    turn(playback)
    assert not playback.is_playing


def test_closing_brakes_within_the_limits_and_takes_no_more(playback):
    turn(playback)
    playback.close(10.5)
    turn(playback, stamp=10.6, now=10.6)
    step, yaws = 0.005, []
    while targets := playback.targets(10.5 + step * len(yaws)):
        yaws.append(targets["HeadYaw"])
    stop = Trajectory.along(("HeadYaw",), np.array(yaws)[:, None], step)
    assert stop.velocities[0, 0] == pytest.approx(1.5, abs=0.05)
    assert np.abs(np.diff(yaws, 2)).max() / step**2 <= 50.01
    assert 0.5 < yaws[-1] < 0.6
