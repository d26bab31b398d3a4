"""Whole commands against a stand-in for a G1, over real DDS on a network namespace's loopback."""

import json
import signal
import sys
from contextlib import ExitStack, closing
from xml.etree import ElementTree

import numpy as np
import psutil
import pytest
from support import unitree
from support.meshes import EXAMPLES, example_robot
from support.network import Host
from support.ros import COMMAND, Theatre, wait_for

pytestmark = pytest.mark.slow

URDF = example_robot(EXAMPLES["G1"])
ROBOT = ("--driver", "unitree", "--robot", "g1", "--robot-address", "lo")
LIBRARY = """
format: 1
unit: radians
motions:
  reach:
    labels: [wave]
    keys:
      - {time: 0.0, RShoulderPitch: 0.0}
      - {time: 1.0, RShoulderPitch: -0.6}
      - {time: 3.0, RShoulderPitch: 0.0}
"""
STALE = "state has stopped arriving"


class Lab:
    def __init__(self, theatre, host):
        self.theatre, self._prefix = theatre, host.prefix
        self._log = theatre.folder / "robot.jsonl"
        (theatre.folder / "command.log").touch()
        self.set_faults()
        # Reading the meshes would take longer than all the rest.
        self._library = theatre.folder / "motions.yaml"
        self._library.write_text(LIBRARY)
        self._urdf = theatre.folder / "g1.urdf"
        ElementTree.ElementTree(unitree.without_shapes(URDF)).write(self._urdf)
        # Run as a file, it would hide modules behind its neighbours' names.
        program = f"import runpy; runpy.run_path({unitree.__file__!r}, run_name='__main__')"
        theatre.start("robot", [*self._prefix, sys.executable, "-c", program, URDF, theatre.folder])
        wait_for(self.entries)

    def set_faults(self, **faults):
        draft = self.theatre.folder / "draft.json"
        draft.write_text(json.dumps(faults))
        draft.replace(draft.with_name("faults.json"))

    def run(self, *words):
        files = ("--urdf", self._urdf, "--library", self._library)
        return self.theatre.start("command", [*self._prefix, COMMAND, *words, *ROBOT, *files])

    def play(self):
        return self.run("motions", "play", "reach", "--speed", 1, "--allow-unchecked")

    def entries(self):
        lines = self._log.read_text().split("\n")[:-1] if self._log.exists() else []
        return [json.loads(line) for line in lines]

    def latest(self):
        return json.loads(self._log.read_text().rsplit("\n", 2)[-2])

    def play_until(self, condition):
        """A busy machine can stall the stand-in, which rightly ends a gesture. So try again."""
        while True:
            seen, command = self.theatre.log().count(STALE), self.play()
            wait_for(lambda command=command: condition() or command.poll() is not None)
            if condition():
                return command
            assert self.theatre.log().count(STALE) > seen, self.theatre.log()

    def has_raised_arm(self):
        return np.abs(self.latest()["q"] - unitree.OWN_POSE).max() > 0.9

    def assert_gently_handed_back(self):
        wait_for(lambda: self.latest()["weight"] == 0)
        entries = self.entries()
        weights = np.unique([entry["weight"] for entry in entries])
        assert len(weights) > 30
        assert entries[-1]["complaints"] == []
        assert "rt/arm_sdk" in entries[-1]["topics"]
        assert "rt/lowcmd" not in entries[-1]["topics"]


@pytest.fixture
def lab(tmp_path):
    with ExitStack() as resources:
        host = Host(resources, [], "--user", "--map-root-user")
        host.ip("link set lo up")
        theatre = resources.enter_context(closing(Theatre(tmp_path, 0, None)))
        # As the maker's own set-up leaves a shell.
        theatre.environment["RMW_IMPLEMENTATION"] = "rmw_cyclonedds_cpp"
        theatre.environment["CYCLONEDDS_URI"] = (
            '<General><Interfaces><NetworkInterface name="absent0"/></Interfaces></General>'
        )
        yield Lab(theatre, host)


def test_a_gesture_is_played_and_ctrl_c_hands_the_arms_back(lab):
    command = lab.play_until(lab.has_raised_arm)
    command.send_signal(signal.SIGINT)
    command.wait(60)
    lab.assert_gently_handed_back()


def test_the_arms_outlast_a_killed_driver_and_are_handed_back_after_a_killed_show(lab):
    command = lab.play_until(lab.has_raised_arm)
    for child in psutil.Process(command.pid).children():
        child.kill()
    assert command.wait(60) == 1
    assert "the unitree driver has failed" in lab.theatre.log()

    since = len(lab.entries())
    held = lab.latest()["targets"]
    command = lab.play_until(lambda: np.abs(np.subtract(lab.latest()["targets"], held)).max() > 0.1)
    assert {entry["weight"] for entry in lab.entries()[since:]} == {1}
    command.kill()
    lab.assert_gently_handed_back()


@pytest.mark.parametrize(
    ("faults", "reason"),
    [
        ({"machine_type": 4}, "machine type 4, which is G1 with 23 joints"),
        ({"has_rival": True}, "another program is sending"),
    ],
)
def test_an_unfit_robot_is_refused_before_anything_is_sent(lab, faults, reason):
    lab.set_faults(**faults)
    assert lab.play().wait(60) == 2
    assert reason in lab.theatre.log()
    assert not np.any([entry["targets"] for entry in lab.entries()])


def test_the_doctor_checks_the_robot_and_the_meshes_and_sends_nothing(lab):
    lab.run("doctor", "--voice", "none", "--audience", "manual", "--json").wait(120)
    assert "fits the G1 with 29 joints" in lab.theatre.log()
    assert "a show would refuse to move g1: self-collision" in lab.theatre.log()
    assert not np.any([entry["targets"] for entry in lab.entries()])
