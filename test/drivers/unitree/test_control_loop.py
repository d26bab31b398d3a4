"""The driver's loop with the stand-in in place of its topics, in virtual time."""

from multiprocessing import Pipe

import numpy as np
import pytest
from support.meshes import EXAMPLES, example_robot
from support.unitree import G1

from pref_learning.drivers.unitree import control_loop
from pref_learning.drivers.unitree.dds import body_state, command_message
from pref_learning.errors import InputError
from pref_learning.robot.robot import load_robot

URDF = str(example_robot(EXAMPLES["G1"]))


class World:
    """Stands for both the topics and the clock."""

    def __init__(self):
        self.body, self.weights = G1(URDF), []
        self.is_silent, self.fails_after = False, np.inf

    def time(self):
        return self.body.data.time

    monotonic = time

    def sleep(self, _seconds):
        self.body.run(0.02)

    def announce(self):
        pass

    def heard_rival(self):
        if len(self.weights) >= self.fails_after:
            self.fails_after = np.inf
            raise RuntimeError("a bug")
        return False

    def take_state(self):
        return None if self.is_silent else body_state(self.body.state())

    def send(self, command, model):
        self.body.obey(command_message(command, model))
        self.weights.append(self.body.weight)


@pytest.fixture
def world(monkeypatch, tmp_path):
    world = World()
    monkeypatch.setattr(control_loop, "time", world)
    monkeypatch.setattr(control_loop, "ArmTopics", lambda _interface: world)
    monkeypatch.setattr(control_loop, "user_data_path", lambda _name: tmp_path)
    monkeypatch.setattr(control_loop.signal, "signal", lambda *_handler: None)
    return world


def test_a_show_that_does_not_read_stalls_nothing_and_an_exception_hands_the_arms_back(world):
    _show, parent = Pipe()
    world.fails_after = 400
    with pytest.raises(RuntimeError, match="a bug"):
        control_loop.ControlLoop(parent, "lo", load_robot("g1", URDF)).run()
    assert (max(world.weights), world.weights[-1]) == (1, 0)
    # A step is 0.01, and the exception costs one cycle.
    assert np.abs(np.diff(world.weights)).max() < 0.021


@pytest.mark.parametrize(
    ("fault", "value", "reason"),
    [
        ("pitch", -0.25, "tilted"),
        ("is_walking", True, "walking"),
        ("temperatures", (72, 45), "hot motors"),
        ("machine_type", 99, "no G1 that we know"),
        ("machine_type", None, "no state arrives from a robot on lo"),
    ],
)
def test_an_unfit_robot_is_refused(world, fault, value, reason):
    setattr(world.body.faults, fault, value)
    world.is_silent = value is None
    with pytest.raises(InputError, match=reason):
        control_loop.ControlLoop(None, "lo", load_robot("g1", URDF))
    assert not world.weights


def test_two_drivers_cannot_share_an_interface(world):
    control_loop.CommandRecord("lo")
    with pytest.raises(InputError, match="a show on this computer"):
        control_loop.CommandRecord("lo")
