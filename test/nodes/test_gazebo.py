"""A real, headless Gazebo server, on a network of the test's own."""

import json
import os
import signal
import sys
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
import pytest
from support.network import Network
from support.ros import COMMAND, Theatre, wait_for

from pref_learning.common import shipped
from pref_learning.history.store import read_log

STORY = "Wave to the bird. She is so happy.\n"
CLIENT = Path(__file__).parents[1] / "support" / "gazebo_client.py"
LOOPBACK = "0100007F"


class Machine(Theatre):
    def __init__(self, folder, host):
        super().__init__(folder, domain=0, spectator=None)
        self.environment["TMPDIR"] = str(folder)
        self.store = folder / "show.sqlite"
        self._host = host

    def start(self, name, words):
        return super().start(name, [*self._host.prefix, *words])

    def show(self, *options, environment=()):
        (story := self.folder / "story.txt").write_text(STORY)
        show = (COMMAND, "show", story, "--driver", "gazebo", "--store", self.store, "--json")
        quiet = ("--voice", "none", "--no-console", "--tellings", "1", "--seed", "1")
        self.start("show", ["env", *environment, *show, *quiet, *options])

    def finish(self, name, status=0):
        """What the program said."""
        assert self.processes[name].wait(240) == status, self.log(name)
        assert "Traceback" not in self.log(name)
        return self.log(name)

    def results(self, name):
        return json.loads(self.finish(name).splitlines()[-1])

    def running(self):
        """The command lines of all that runs in this machine's network namespace, by id."""
        ours, found = Path(f"/proc/{self._host.pid}/ns/net").readlink(), {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (process / "ns/net").readlink() == ours and process.name != str(self._host.pid):
                    found[int(process.name)] = (process / "cmdline").read_text().replace("\0", " ")
        return found

    def kill_child(self, part_of_command):
        lines = self.running()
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
        wait_for(lambda: not self.running(), 20)
        assert not list(self.folder.glob("pref_learning_gazebo_*"))


@pytest.fixture
def machine(tmp_path):
    with Network() as network, closing(Machine(tmp_path, network.host())) as machine:
        yield machine


def test_a_story_is_tracked_closely_and_its_ratings_are_stored(machine):
    machine.show()

    results = machine.results("show")

    assert 0 < results["tracking_error"]["rms"] < 0.03
    assert results["tracking_error"]["max"] < 0.12
    completed = [p for p in read_log(machine.store).performances if p.outcome == "completed"]
    assert " ".join(each.text for each in completed) == STORY.strip()
    assert all(each.pairs and each.rating.value is not None for each in completed)
    assert results["ratings"] == 2
    machine.check_that_nothing_is_left()


def test_the_driver_keeps_time_survives_an_empty_trajectory_and_takes_gazebo_with_it(machine):
    node = (sys.executable, "-m", "pref_learning.ros.process", "gazebo_driver")
    machine.start("driver", [*node, "--ros-args", "-p", "driver:=gazebo"])
    machine.start("client", [sys.executable, CLIENT])

    times, yaws = np.array(machine.results("client")).T

    assert "refused a trajectory: it has no points" in machine.log("driver")
    share = np.clip(times, 0, 1)
    assert np.abs(yaws - 1.5 * share**2 * (3 - 2 * share)).max() < 0.12
    assert machine.listening_addresses() == {LOOPBACK}
    machine.kill("driver")
    machine.check_that_nothing_is_left()


def test_a_server_that_dies_mid_show_ends_it_with_a_message(machine):
    machine.show("--tellings", "5")
    wait_for(lambda: "rating " in machine.log("show").partition("telling 1")[2], 120)

    machine.kill_child("gz sim")

    said = machine.finish("show", 1)
    assert "Gazebo has died: it received the signal 'Killed'" in said
    assert read_log(machine.store).performances[0].rating.value is not None
    machine.check_that_nothing_is_left()


def test_a_robot_that_gazebo_cannot_load_is_reported_with_the_cause(machine):
    urdf = machine.folder / "impossible.urdf"
    urdf.write_text(shipped.HUMANOID_URDF.read_text().replace('ixx="0.026"', 'ixx="-1"'))

    machine.show("--urdf", urdf)

    said = machine.finish("show", 1)
    assert "Gazebo failed to load" in said
    assert "link_torso has invalid inertia" in said
    machine.check_that_nothing_is_left()


def test_a_missing_gazebo_is_reported_with_the_remedy(machine):
    machine.show(environment=(f"XDG_CACHE_HOME={machine.folder}", f"PATH={machine.folder}"))

    said = machine.finish("show", 2)
    assert "not installed; install it with `pref-learning install-gazebo`" in said
