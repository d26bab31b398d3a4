"""The driver's decisions against the stand-in's dynamics, in virtual time."""

from dataclasses import replace

import numpy as np
import pytest
from support.meshes import EXAMPLES, example_robot
from support.unitree import G1, OWN_POSE, Wire

from pref_learning.drivers.unitree.arm_control import HANDED_BACK, ArmControl
from pref_learning.drivers.unitree.dds import body_state, command_message
from pref_learning.drivers.unitree.models import model_of
from pref_learning.drivers.unitree.safeguards import Safeguards
from pref_learning.robot.gravity import GravityModel
from pref_learning.robot.profile import driven_profile
from pref_learning.robot.robot import robot_from_file
from pref_learning.robot.trajectory import Trajectory
from pref_learning.settings import Settings

CYCLE = 0.02
SHOULDER, LEAN = 15, [13, 14]
URDF = str(example_robot(EXAMPLES["G1"]))


@pytest.fixture(scope="module")
def robot():
    return robot_from_file(driven_profile(Settings(driver="unitree", robot="g1")), URDF, 1.0)


class Bench:
    def __init__(self, robot):
        self.robot, self.model, self.body = robot, model_of(robot), G1(URDF)
        self.commands, self.states = Wire(delay=0.02), Wire(delay=0.02)
        self.now, self.has_rival, self.last = 100.0, False, None
        self.start_driver()

    def start_driver(self):
        self.safeguards = Safeguards(self.robot, self.model)
        self.safeguards.note(CYCLE, body_state(self.body.state()), heard_rival=False)
        self.control = ArmControl(self.robot, self.model, self.safeguards, self.last)

    def run(self, seconds):
        """Sets `poses` and `weights`, with a row for each cycle, and `sent`."""
        poses, weights, self.sent = [], [], []
        for _ in range(round(seconds / CYCLE)):
            self.states.put(body_state(self.body.state()), self.now)
            state = next(self.states.take(self.now), None)
            if self.control and not self.control.is_finished:
                command = self.control.advance(self.now, state, heard_rival=self.has_rival)
                if command:
                    self.last = command
                    self.sent.append(command)
                    self.commands.put(command_message(command, self.model), self.now)
            for message in self.commands.take(self.now):
                self.body.obey(message)
            self.body.run(CYCLE)
            self.now += CYCLE
            poses.append(self.body.positions)
            weights.append(self.body.weight)
        self.poses, self.weights = np.array(poses), np.array(weights)
        assert not self.body.complaints

    def lift(self, seconds=2.0, by=1.6):
        """Begin to raise the left arm forwards. Returns the shoulder's path, a row a cycle."""
        joints = self.robot.controllers["arm_left_controller"]
        share = np.clip(np.arange(-3, seconds / CYCLE + 4) * CYCLE / seconds, 0, 1)
        samples = np.tile(self.body.positions[15:22], (len(share), 1))
        samples[:, 0] -= by * (1 - np.cos(np.pi * share)) / 2
        path = Trajectory.along(joints, samples, CYCLE)
        fields = (joints, path.times, path.positions, path.velocities)
        self.control.play("arm_left_controller", fields, 0.0, self.now)
        assert self.control.is_ready
        return path.positions[1:, 0]

    @property
    def top_speed(self):
        return np.abs(np.diff(self.poses, axis=0)).max() / CYCLE

    @property
    def travel(self):
        return np.ptp(self.poses, axis=0).max()


@pytest.fixture
def bench(robot):
    bench = Bench(robot)
    bench.run(2.2)
    assert bench.control.is_ready
    return bench


@pytest.fixture
def lifting(bench):
    bench.lift()
    bench.run(0.8)
    return bench


def test_the_arms_are_taken_over_gradually_and_do_not_move(bench):
    assert bench.weights[-1] == 1
    assert np.diff(bench.weights, prepend=0).max() < 0.04
    assert np.abs(bench.poses - OWN_POSE).max() < 0.01


@pytest.mark.parametrize("after", [0.2, 0.34])
def test_the_body_is_at_rest_soon_after_a_stop_from_full_speed(bench, after):
    bench.lift(seconds=0.56)
    bench.run(after)
    bench.control._playback.brake(bench.now + 0.07)
    bench.run(1.5)
    assert np.abs(bench.poses[20:] - bench.poses[-1]).max() < 0.02
    assert np.abs(bench.poses[:, LEAN] - OWN_POSE[LEAN]).max() < 0.03


def test_an_arm_follows_without_sagging_and_the_waist_keeps_its_lean(bench):
    path = bench.lift(seconds=1.0)
    bench.run(2.0)
    errors = bench.poses[: len(path), SHOULDER] - path
    assert np.sqrt(np.mean(errors**2)) < 0.05
    assert abs(bench.poses[-1, SHOULDER] - path[-1]) < 0.01
    assert np.abs(bench.poses[-1, LEAN] - OWN_POSE[LEAN]).max() < 0.005
    assert not bench.control.needs_start


def test_gravity_torques_agree_with_mujocos(robot):
    body, joints = G1(URDF), list(model_of(robot).motors)
    gravity = GravityModel(robot.model, joints)
    for pose in np.random.default_rng(1).uniform(-0.5, 0.5, (5, len(joints))):
        body.data.qpos[:], body.data.qvel[:] = pose, 0
        body.run(0.002)
        assert gravity.torques(pose) == pytest.approx(body.data.qfrc_bias, abs=1e-3)


def test_a_trajectory_cannot_lean_the_waist(bench):
    joints = bench.robot.controllers["torso_controller"]
    leaning = np.tile(OWN_POSE[12:15] + np.array([0.0, 0.1, 0.1]), (2, 1))
    fields = (joints, [0.0, 1.0], leaning, np.zeros((2, 3)))
    bench.control.play("torso_controller", fields, 0.0, bench.now)
    assert bench.control.is_ready
    bench.run(1.0)
    assert bench.travel < 0.005


def test_a_jump_is_refused_and_brakes_the_other_arm_too(lifting):
    joints = lifting.robot.controllers["arm_right_controller"]
    fields = (joints, [0.0, 1.0], np.zeros((2, 7)), np.zeros((2, 7)))
    lifting.control.play("arm_right_controller", fields, 0.0, lifting.now)
    assert "does not begin where the robot is" in lifting.control.needs_start
    lifting.run(0.5)
    lifting.run(1.0)
    assert lifting.travel < 0.03


def test_closing_brakes_first_and_then_lowers_the_arms_slowly(bench):
    bench.lift(by=2.8)
    bench.run(1.4)
    bench.control.close(bench.now)
    bench.run(7.0)
    blending = [command.targets for command in bench.sent if 0 < command.weight < 1]
    assert np.ptp(blending, axis=0).max() == 0
    assert np.abs(np.diff(bench.poses[30:], axis=0)).max() / CYCLE < 0.8
    assert bench.control.is_finished
    assert (bench.weights[-1], bench.control.undone) == (0, "")


@pytest.mark.parametrize(
    ("fault", "value", "reason"), [("pitch", 0.3, "tilted"), ("is_walking", True, "walking")]
)
def test_an_unsteady_robot_holds_until_it_is_steady_and_a_person_starts(
    lifting, fault, value, reason
):
    setattr(lifting.body.faults, fault, value)
    lifting.run(0.5)
    lifting.control.start()
    assert reason in lifting.control.needs_start
    setattr(lifting.body.faults, fault, 0)
    lifting.run(1.2)
    assert lifting.travel < 0.03
    assert lifting.weights.min() == 1
    assert not lifting.control.is_ready
    lifting.control.start()
    assert lifting.control.is_ready


@pytest.mark.parametrize("cuts_commands", [False, True])
def test_a_lost_link_ends_in_a_hold_and_its_return_moves_nothing(lifting, cuts_commands):
    lifting.states.is_cut, lifting.commands.is_cut = True, cuts_commands
    lifting.run(1.0)
    assert "state has stopped" in lifting.control.needs_start
    assert lifting.control.positions is None
    lifting.states.is_cut = lifting.commands.is_cut = False
    lifting.run(1.0)
    assert lifting.sent
    assert lifting.travel < 0.02
    assert lifting.weights.min() == 1


def test_a_robot_that_cannot_be_seen_is_left_holding(lifting):
    lifting.states.is_cut = True
    lifting.run(0.5)
    lifting.control.close(lifting.now)
    lifting.run(0.5)
    assert lifting.control.is_finished
    assert "not handed back" in lifting.control.undone
    assert lifting.weights.min() == 1


def test_we_brake_for_another_sender_and_do_not_fight_it(lifting):
    lifting.has_rival = True
    lifting.run(0.3)
    assert "another program" in lifting.control.needs_start
    lifting.body.weight = 0.0
    lifting.run(2.0)
    assert not lifting.sent
    lifting.has_rival = False
    lifting.run(1.0)
    assert lifting.sent
    assert lifting.travel < 0.02


def test_an_arm_that_does_not_follow_is_not_pushed_on(bench):
    bench.body.faults.deaf_motors = range(15, 29)
    bench.lift()
    bench.run(2.0)
    assert "left_shoulder_pitch_joint is far from its target" in bench.control.needs_start
    assert abs(bench.body.asked[0, SHOULDER] - OWN_POSE[SHOULDER]) < 0.05
    assert bench.weights.min() == 1


@pytest.mark.parametrize("temperatures", [(82, 45), (40, 112)])
def test_overheated_motors_rest_until_they_are_cool_and_a_person_starts(lifting, temperatures):
    lifting.body.faults.temperatures = temperatures
    lifting.run(3.0)
    assert lifting.weights[-1] == 0
    lifting.body.faults.temperatures = (72, 45)
    lifting.run(0.1)
    lifting.control.start()
    lifting.body.faults.temperatures = (40, 45)
    lifting.run(0.5)
    assert (lifting.control.needs_start, lifting.sent) == (HANDED_BACK, [])
    lifting.control.start()
    lifting.run(2.2)
    assert lifting.control.is_ready
    assert lifting.travel < 0.02


@pytest.mark.parametrize("moment", ["playing", "handing back", "and the robot has let go"])
def test_the_successor_of_a_killed_driver_causes_no_jump(lifting, moment):
    if moment == "handing back":
        lifting.control.close(lifting.now)
        lifting.run(1.0)
    if moment == "and the robot has let go":
        lifting.body.weight, lifting.commands = 0.0, Wire()
    lifting.control = None
    lifting.run(1.5)
    lifting.start_driver()
    lifting.run(1.0)
    assert lifting.control.is_ready
    assert lifting.travel < 0.03


def test_a_trajectory_is_not_caught_up_with_after_a_stall(lifting):
    lifting.body.run(1.0)
    lifting.now += 1.0
    lifting.states = Wire(delay=0)
    lifting.run(1.0)
    assert "stalled" in lifting.control.needs_start
    assert lifting.travel < 0.03


@pytest.mark.parametrize("fault", ["repeated", "not a number"])
def test_a_state_that_cannot_be_believed_counts_as_none(robot, fault):
    safeguards, state = Safeguards(robot, model_of(robot)), body_state(G1(URDF).state())
    safeguards.note(CYCLE, state, heard_rival=False)
    assert not safeguards.obstacle
    if fault == "not a number":
        state = replace(state, tick=2, positions=np.full(35, np.nan))
    safeguards.note(0.5, state, heard_rival=False)
    assert safeguards.is_stale
