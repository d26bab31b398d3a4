"""A real, headless Gazebo server, on a network of the test's own."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
import support.programs
from support.network import Network
from support.programs import COMMAND, QUIET_SHOW, Programs, wait_for

from pref_learning import shipped
from pref_learning.history.store import read_log

STORY = "Wave to the bird. She is so happy.\n"
CLIENT = Path(support.programs.__file__).with_name("gazebo_client.py")
LOOPBACK = "0100007F"


class Machine:
    def __init__(self, folder, host, programs):
        self.folder, self.store = folder, folder / "show.sqlite"
        self._host, self._programs = host, programs

    def start(self, *command):
        return self._programs.start(*self._host.prefix, *command)

    def show(self, *options, environment=()):
        story = self.folder / "story.txt"
        story.write_text(STORY)
        options += ("--driver", "gazebo", "--voice", "none", "--store", self.store)
        return self.start("env", *environment, COMMAND, "show", story, *QUIET_SHOW, *options)

    def processes(self):
        """The command lines of all that runs in this machine's network namespace, by id."""
        ours, found = Path(f"/proc/{self._host.pid}/ns/net").readlink(), {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (process / "ns/net").readlink() == ours and process.name != str(self._host.pid):
                    found[int(process.name)] = (process / "cmdline").read_text().replace("\0", " ")
        return found

    def kill(self, part_of_command):
        lines = self.processes()
        (pid,) = (
            pid
            for pid, line in lines.items()
            if part_of_command in line and not line.startswith("/bin/sh")
        )
        os.kill(pid, signal.SIGKILL)

    def listening_addresses(self):
        rows = map(str.split, Path(f"/proc/{self._host.pid}/net/tcp").read_text().splitlines())
        return {row[1].partition(":")[0] for row in rows if row[3] == "0A"}

    def check_that_nothing_is_left(self):
        wait_for(lambda: not self.processes(), 20)
        assert not list(self.folder.glob("pref_learning_gazebo_*"))


@pytest.fixture
def machine(tmp_path):
    with Network() as network, Programs(tmp_path, TMPDIR=str(tmp_path)) as programs:
        yield Machine(tmp_path, network.host(), programs)


def test_a_story_is_tracked_closely_and_its_ratings_are_stored(machine):
    results = machine.show().results()

    assert 0 < results["tracking_error"]["rms"] < 0.03
    assert results["tracking_error"]["max"] < 0.12
    completed = [p for p in read_log(machine.store).performances if p.outcome == "completed"]
    assert " ".join(each.text for each in completed) == STORY.strip()
    assert all(each.pairs and each.rating.value is not None for each in completed)
    assert results["ratings"] == 2
    machine.check_that_nothing_is_left()


def test_the_driver_keeps_time_survives_an_empty_trajectory_and_takes_gazebo_with_it(machine):
    node = (sys.executable, "-m", "pref_learning.nodes.process", "gazebo_driver")
    driver = machine.start(*node, "--ros-args", "-p", "driver:=gazebo")

    times, yaws = np.array(machine.start(sys.executable, CLIENT).results()).T

    assert "refused a trajectory: it has no points" in driver.said
    share = np.clip(times, 0, 1)
    assert np.abs(yaws - 1.5 * share**2 * (3 - 2 * share)).max() < 0.12
    assert machine.listening_addresses() == {LOOPBACK}
    driver.process.kill()
    machine.check_that_nothing_is_left()


def test_a_server_that_dies_mid_show_ends_it_with_a_message(machine):
    show = machine.show("--tellings", "5")
    wait_for(lambda: "rating " in show.said.partition("telling 1")[2], 120)

    machine.kill("gz sim")

    show.finish(1)
    assert "Gazebo has died: it received the signal 'Killed'" in show.said
    assert read_log(machine.store).performances[0].rating.value is not None
    machine.check_that_nothing_is_left()


def test_a_robot_that_gazebo_cannot_load_is_reported_with_the_cause(machine):
    urdf = machine.folder / "impossible.urdf"
    urdf.write_text(shipped.HUMANOID_URDF.read_text().replace('ixx="0.026"', 'ixx="-1"'))

    show = machine.show("--urdf", urdf)

    show.finish(1)
    assert "Gazebo failed to load" in show.said
    assert "link_torso has invalid inertia" in show.said
    machine.check_that_nothing_is_left()


def test_a_missing_gazebo_is_reported_with_the_remedy(machine):
    show = machine.show(environment=(f"XDG_CACHE_HOME={machine.folder}", f"PATH={machine.folder}"))

    show.finish(2)
    assert "not installed; install it with `python -m pref_learning.simulation" in show.said
