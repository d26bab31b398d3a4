"""The launch files, under ROS's own `ros2 launch`."""

import os
import re
import shutil
import signal
import subprocess

import psutil
import pytest
from std_srvs.srv import Trigger
from support import faulty_node
from support.ros import wait_for
from support.saying import SayClient

from pref_learning import srv
from pref_learning.history.store import read_log

pytestmark = [
    pytest.mark.skipif(not shutil.which("ros2"), reason="ros2 is not on the PATH; pip has none"),
    pytest.mark.timeout(900),
]
STORE = "show.sqlite"
SHOW = (f"store:={STORE}", "tellings:=1", "voice:=none")


class Launch:
    def __init__(self, theatre, name, arguments):
        command = ("ros2", "launch", "--noninteractive", "pref_learning", f"{name}.launch.py")
        patient = ("console:=false", "sigterm_timeout:=30")
        self.process = theatre.start("launch", (*command, *patient, *arguments))
        self._theatre = theatre

    @property
    def said(self):
        return self._theatre.log("launch")

    def finish(self, status=0):
        assert self.process.wait(300) == status
        assert "Traceback" not in self.said


@pytest.fixture
def launch(request, theatre):
    """A sourced workspace that has the package is used as it is. Otherwise one is built."""
    if subprocess.run(["ros2", "pkg", "prefix", "pref_learning"], capture_output=True).returncode:
        theatre.environment = request.getfixturevalue("sourced") | theatre.environment
    yield lambda name, *arguments: Launch(theatre, name, arguments)
    for process in theatre.processes.values():
        process.send_signal(signal.SIGINT)  # After SIGTERM, launch leaves its nodes running.
        process.wait(60)


def pids(show, node=r"\w+"):
    return [int(pid) for pid in re.findall(rf"\[{node}-\d+\]: .* with pid \[(\d+)\]", show.said)]


def ratings():
    heard = [each.rating for each in read_log(STORE).performances if each.rating]
    return [rating for rating in heard if rating.value is not None]


@pytest.mark.parametrize("tag", ["123", "1e3", 'no: "é", [n]'])
def test_a_story_is_told_and_text_stays_text(launch, story, tag):
    launch("story", *SHOW, f"story:={story}", f"tag:={tag}").finish()

    assert [audience.tag for audience in read_log(STORE).audiences] == [tag]
    assert len(ratings()) == 3


def test_the_shipped_tune_is_danced_to_until_ctrl_c(launch):
    show = launch("music", *SHOW)
    wait_for(lambda: re.search(r" 1\.1/\d+ ", show.said), 180)
    show.process.send_signal(signal.SIGINT)
    show.finish()

    assert "Restarting" not in show.said
    assert show.said.count("finished cleanly") == len(pids(show))
    assert read_log(STORE).performances


def test_a_live_shows_nodes_listen_on_loopback_alone(launch, story):
    show = launch("story", *SHOW, f"story:={story}", "audience:=manual")
    wait_for(lambda: "Learning is kept" in show.said, 180)

    sockets = [each for pid in pids(show) for each in psutil.Process(pid).net_connections("udp")]
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    assert "ros_interfaces:=" in show.said


def test_a_lesson_ends_the_launch(launch):
    launch("coach", f"store:={STORE}", "coach:=simulated", "labels:=yes").finish()

    assert [each.subject for each in read_log(STORE).events if each.kind == "coached"] == ["yes"]


def test_a_launched_server_says_what_it_is_sent(launch, theatre):
    server = launch("serve", "voice:=none")
    result = SayClient(theatre.spectator.node).say("{wave} Hello.").result()
    server.process.send_signal(signal.SIGINT)
    server.finish()

    assert [gesture.label for gesture in result.gestures] == ["wave"]


@pytest.mark.parametrize("node", ["director", "mak_learner"])
def test_a_killed_node_is_restarted_and_the_show_goes_on(launch, story, node):
    show = launch("story", *SHOW, f"story:={story}")
    wait_for(lambda: " 1.1/3 " in show.said, 120)
    os.kill(*pids(show, node), signal.SIGKILL)
    show.finish()

    assert len(pids(show, node)) == 2
    assert len(read_log(STORE).audiences) == 1
    assert len(ratings()) == 3


@pytest.mark.parametrize("node", ["director", "executor"])
def test_an_exception_in_a_node_does_not_end_the_show(launch, story, tmp_path, node):
    # The nodes are Python scripts, so the prefix can run each with a fault in it.
    runner = tmp_path / "runner"
    runner.write_text(
        f'#!/bin/sh\nn=${{1##*/}}; shift; exec python3 {faulty_node.__file__} $n "$@"'
    )
    runner.chmod(0o755)
    show = launch("story", *SHOW, f"story:={story}", f"launch-prefix:={runner}")
    wait_for(lambda: " 1.1/3 " in show.said, 120)
    (tmp_path / "fault").write_text(node)

    assert show.process.wait(300) == 0
    assert f"Restarting {node}" in show.said
    assert len(read_log(STORE).audiences) == 1
    assert len(ratings()) >= 2


def test_a_story_that_is_shortened_behind_a_killed_parser_is_survived(launch, theatre, story):
    show = launch("story", *SHOW, f"story:={story}")
    wait_for(lambda: " 1.2/3 " in show.said, 120)
    story.write_text("John waved.")
    os.kill(*pids(show, "label_parser"), signal.SIGKILL)
    theatre.spectator.call(Trigger, "stop")
    theatre.spectator.wait_for_state("paused")
    theatre.spectator.call(srv.Start, "start")
    show.finish()

    assert len(pids(show, "director")) == 1


def test_a_second_launch_is_refused_and_starts_nothing(launch, theatre, story):
    first = launch("story", *SHOW, f"story:={story}")
    wait_for(lambda: pids(first))
    second = theatre.start("second", ("ros2", "launch", "pref_learning", "story.launch.py"))

    assert second.wait(60) == 1
    assert "another show is running" in theatre.log("second")
    assert "with pid" not in theatre.log("second")
    first.finish()
    assert len(ratings()) == 3


@pytest.mark.parametrize(
    ("argument", "content", "cause"),
    [
        ("story:=missing.txt", b"", "missing.txt"),
        ("story:=given.txt", b"", "given.txt"),
        ("story:=given.txt", bytes(range(256)) * 4, "given.txt"),
        ("story:=given.txt", b"Quarterly figures.", "label"),
        ("library:=given.txt", b"motions: [", "given.txt"),
        ("store:=given.txt/show.sqlite", b"", "show.sqlite"),
        ("tellings:=0", b"", "tellings is '0'"),
        ("telings:=2", b"", "no argument 'telings'"),
    ],
    ids=["missing", "empty", "binary", "no label", "library", "store", "value", "name"],
)
def test_a_failure_ends_the_launch_with_its_cause(launch, tmp_path, argument, content, cause):
    (tmp_path / "given.txt").write_bytes(content)

    show = launch("story", argument)
    show.finish(status=1)

    assert cause in show.said.splitlines()[-1]
