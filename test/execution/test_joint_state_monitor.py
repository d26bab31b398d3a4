import math

import pytest

from pref_learning.execution.joint_state_monitor import JointWatch


def ticked(watch, count, *reading):
    for _ in range(count):
        if reading:
            watch.update(*reading)
        watch.tick()
    return watch


def test_joints_may_come_in_any_order_and_apart():
    watch = JointWatch(["a", "b"])
    assert "no joint states" in watch.problem
    watch.update(["wheel", "b"], [9.0, 2.0], 10.0, 10.0)
    assert watch.problem == "joint states lack a"
    watch.update(["a"], [1.0], 0.0, 10.0)
    assert (watch.problem, watch.positions.tolist()) == ("", [1.0, 2.0])
    assert "stopped" in ticked(watch, 11).problem


def test_old_and_broken_readings_are_not_fresh():
    assert "clocks" in ticked(JointWatch(["a"]), 3, ["a"], [1.0], 5.0, 10.0).problem
    assert ticked(JointWatch(["a"]), 3, ["a"], [math.nan], 10.0, 10.0).problem
    assert ticked(JointWatch(["a"]), 3, ["a"], [], 10.0, 10.0).problem


def test_a_robot_is_still_only_after_it_has_been_seen_to_be():
    watch = ticked(JointWatch(["a"]), 1, ["a"], [0.0], 1.0, 1.0)
    assert not watch.is_still
    assert ticked(watch, 4, ["a"], [0.0], 1.0, 1.0).is_still
    assert not ticked(watch, 1, ["a"], [0.2], 1.0, 1.0).is_still


@pytest.mark.parametrize(
    ("sightings", "restarted"),
    [
        ([[], [b"a"]], False),
        ([[b"a"], [], [b"a"]], False),
        ([[b"a", b"b"], [b"b"]], False),
        ([[b"a"], [b"b"]], True),
        ([[b"a"], [], [b"b"]], True),
    ],
)
def test_only_a_sender_that_follows_another_is_a_restart(sightings, restarted):
    watch = JointWatch(["a"])
    watch.update(["a"], [0.0], 0.0, 100.0)
    for senders in sightings:
        watch.note_senders(set(senders))
    assert bool(watch.problem) == restarted
