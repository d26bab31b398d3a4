"""The executor's watch, against the simulated controllers on a clock that the test steps."""

import numpy as np
import pytest

from pref_learning.drivers.simulated import SimulatedController
from pref_learning.execution.composer import Composer, Gesture
from pref_learning.execution.joint_state_monitor import TICK, JointStateMonitor
from pref_learning.execution.streamer import Pace, Streamer
from pref_learning.motion.library import load_library
from pref_learning.motion.motion import Curve, Motion
from pref_learning.robot.robot import load_robot
from pref_learning.robot.trajectory import Trajectory

ROBOT = load_robot("humanoid")
WAVE = load_library().motions_for("wave")[0]
NOD = Motion("nod", ("yes",), (Curve("HeadPitch", [0, 0.3, 0.6], [0, 0.2, 0]),), stroke=0.3)


class Rig:
    def __init__(self, motion=WAVE, trajectory=None):
        gestures = [Gesture("wave", motion, time) for time in (1.0, 3.0, 5.0)]
        self.trajectory = (
            trajectory or Composer(ROBOT).compose(ROBOT.rest, gestures, 7, True).trajectory
        )
        self.controller = SimulatedController(ROBOT.joints, ROBOT.rest)
        self.joint_states, self.now, self.sent = JointStateMonitor(ROBOT.joints), 100.0, []
        self.obeys = self.reports = self.directed = True
        self.streamer = Streamer(self.trajectory, ROBOT, self.joint_states, self.send, Pace())
        self.report()

    def send(self, trajectory, at):
        self.sent.append(trajectory)
        fields = trajectory.joints, trajectory.times, trajectory.positions, trajectory.velocities
        if self.obeys:
            assert not self.controller.command(*fields, at, self.now)

    def report(self):
        self.joint_states.update(
            ROBOT.joints, self.controller.state(self.now)[0], self.now, self.now
        )

    def begin(self, lead=0.1):
        self.streamer.begin(self.now + lead, self.now)
        return self

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.now += TICK
            if self.reports:
                self.report()
            if self.directed:
                self.streamer.hear_director()
            self.joint_states.tick()
            self.streamer.tick(self.now)
        return self.streamer.result


def test_a_trajectory_is_played_in_short_windows_that_end_at_rest():
    rig = Rig().begin()
    result = rig.run(9)
    assert result.outcome == "completed"
    assert result.error.worst < 0.03
    assert len(rig.sent) > 10
    assert all(window.duration <= 2 and not window.velocities[-1].any() for window in rig.sent)


@pytest.mark.parametrize("moment", np.arange(0.0, 2.0, 0.15))
def test_a_halt_at_any_moment_brakes_without_a_jump(moment):
    rig = Rig().begin()
    rig.run(moment)
    before, windows = rig.controller.state(rig.now + 0.003)[0], len(rig.sent)
    rig.streamer.halt("stopped", "asked to", rig.now)
    assert len(rig.sent) == windows + 1
    np.testing.assert_allclose(rig.controller.state(rig.now + 0.003)[0], before, atol=0.02)
    assert rig.sent[-1].duration < 0.3
    assert rig.run(1).outcome == "stopped"
    assert len(rig.sent) == windows + 1


@pytest.mark.parametrize(
    ("lost", "cause", "needs_operator"),
    [
        ("reports", "joint states", False),
        ("directed", "director", False),
        ("obeys", "follow", True),
    ],
)
def test_each_failure_ends_in_a_hold(lost, cause, needs_operator):
    rig = Rig().begin()
    rig.run(0.5)
    setattr(rig, lost, False)
    result = rig.run(4)
    assert (result.outcome, result.needs_operator) == ("failed", needs_operator)
    assert cause in result.message
    assert rig.sent[-1].duration < 0.3


def test_a_driver_that_restarts_without_a_gap_needs_no_operator():
    rig = Rig().begin()
    rig.joint_states.note_senders({b"first"})
    assert rig.run(1) is None
    rig.controller = SimulatedController(ROBOT.joints, ROBOT.rest)
    rig.joint_states.note_senders({b"first", b"second"})
    result = rig.run(TICK)
    assert (result.outcome, result.needs_operator) == ("failed", False)
    assert "restarted" in result.message

    rig.run(3)
    assert "restarted" in rig.joint_states.problem
    rig.run(1)
    assert not rig.joint_states.problem


def test_a_robot_that_ignores_a_small_gesture_has_not_performed_it():
    rig = Rig(motion=NOD)
    assert 0.1 < np.ptp(rig.trajectory.positions, axis=0).max() < 0.3
    rig.obeys = False
    assert "did not move" in rig.begin().run(9).message


def test_a_stalled_executor_does_not_rejoin_the_trajectory():
    rig = Rig().begin()
    rig.run(1)
    rig.now += 1.5
    assert "fell behind" in rig.run(TICK).message


def test_nothing_is_sent_to_a_robot_that_has_moved_or_on_another_clock():
    moved, skewed = Rig(), Rig()
    moved.joint_states.positions[0] += 0.5
    assert "moved" in moved.begin().streamer.result.message
    assert "clock" in skewed.begin(lead=60).streamer.result.message
    assert moved.sent == skewed.sent == []


def test_a_trajectory_beyond_the_limits_is_never_sent():
    rows = np.tile(ROBOT.rest, (3, 1))
    rows[1:, 0] = 1.5
    rig = Rig(trajectory=Trajectory(ROBOT.joints, np.array([0, 0.1, 1]), rows, 0 * rows)).begin()
    assert "unsafe" in rig.streamer.result.message
    assert not rig.sent


def test_braking_that_fails_its_check_is_not_sent_and_is_reported(monkeypatch):
    rig = Rig().begin()
    rig.run(0.8)
    too_far = Trajectory(
        ROBOT.joints,
        np.array([0.0, 0.1]),
        np.array([ROBOT.rest, ROBOT.rest]) + 9.0,
        np.zeros((2, len(ROBOT.joints))),
    )
    monkeypatch.setattr("pref_learning.execution.streamer.braking", lambda *_: too_far)
    windows = len(rig.sent)
    rig.streamer.halt("stopped", "asked to", rig.now)
    assert len(rig.sent) == windows
    assert rig.streamer.result.message.startswith("asked to; braking failed its check")
