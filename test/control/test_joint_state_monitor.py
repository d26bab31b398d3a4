import math

import pytest

from pref_learning.control.joint_state_monitor import JointStateMonitor


def ticked(joint_states, count, *reading):
    for _ in range(count):
        if reading:
            joint_states.update(*reading)
        joint_states.tick()
    return joint_states


def test_joints_may_come_in_any_order_and_apart():
    joint_states = JointStateMonitor(["a", "b"])
    assert "no joint states" in joint_states.problem
    joint_states.update(["wheel", "b"], [9.0, 2.0], 10.0, 10.0)
    assert joint_states.problem == "joint states lack a"
    joint_states.update(["a"], [1.0], 0.0, 10.0)
    assert (joint_states.problem, joint_states.positions.tolist()) == ("", [1.0, 2.0])
    assert "stopped" in ticked(joint_states, 11).problem


def test_old_and_broken_readings_are_not_fresh():
    assert "clocks" in ticked(JointStateMonitor(["a"]), 3, ["a"], [1.0], 5.0, 10.0).problem
    assert ticked(JointStateMonitor(["a"]), 3, ["a"], [math.nan], 10.0, 10.0).problem
    assert ticked(JointStateMonitor(["a"]), 3, ["a"], [], 10.0, 10.0).problem


def test_a_robot_is_still_only_after_it_has_been_seen_to_be():
    joint_states = ticked(JointStateMonitor(["a"]), 1, ["a"], [0.0], 1.0, 1.0)
    assert not joint_states.is_still
    assert ticked(joint_states, 4, ["a"], [0.0], 1.0, 1.0).is_still
    assert not ticked(joint_states, 1, ["a"], [0.2], 1.0, 1.0).is_still


def test_the_last_reading_before_a_silence_is_not_stillness():
    joint_states = ticked(JointStateMonitor(["a"]), 1, ["a"], [0.0], 1.0, 1.0)
    assert not ticked(joint_states, 8).is_still


def test_a_reading_that_was_overtaken_or_is_anothers_changes_nothing():
    joint_states = ticked(JointStateMonitor(["a"]), 1, ["a"], [1.0], 10.0, 10.0)
    joint_states.update(["a"], [2.0], 9.9, 10.0)
    joint_states.update(["wheel"], [2.0], 3.0, 10.0)
    assert (joint_states.positions[0], len(joint_states.readings)) == (1.0, 1)
    assert "stopped" in ticked(joint_states, 11).problem


@pytest.mark.parametrize(
    ("stamp", "now", "advice"),
    [(12.0, 1.8e9, "give --use-sim-time"), (1.8e9, 12.0, "leave --use-sim"), (12.0, 0.0, "/clock")],
)
def test_a_mix_up_over_simulation_time_is_named(stamp, now, advice):
    assert advice in ticked(JointStateMonitor(["a"]), 1, ["a"], [0.0], stamp, now).problem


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
    joint_states = JointStateMonitor(["a"])
    joint_states.update(["a"], [0.0], 0.0, 100.0)
    for senders in sightings:
        joint_states.note_senders(set(senders))
    assert bool(joint_states.problem) == restarted
