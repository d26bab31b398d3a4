"""A show split over two hosts, whose link is cut and restored."""

import time
from contextlib import closing
from pathlib import Path

import pytest
from support.lab_robot import LabLog
from support.network import Network
from support.ros import COMMAND, Theatre, wait_for

from pref_learning.history.store import read_log

STORY = "They waved, and then a bird flew away. She laughed."
AT_THE_DESK = "director,motion_library,label_parser"
OTHERS = "executor,narrator,mak_learner,audience_sensor,simulated_audience"
LONGEST_WINDOW = 2.0
DDS_LEASE = 20.0
"""Seconds of silence after which a peer is forgotten, with all that was waiting to reach it."""


class Venue:
    """The robot is on the stage, and the director at the desk."""

    def __init__(self, theatre, network):
        self._theatre, self._network = theatre, network
        self._desk, self._stage = network.host(), network.host()
        self._story, self._store = theatre.folder / "story.txt", theatre.folder / "show.sqlite"
        self._story.write_text(STORY)
        self.robot = LabLog(theatre.folder / "robot.jsonl")
        theatre.start("robot", [*self._stage.prefix, *self.robot.command])

    def begin(self, **nodes):
        show = [COMMAND, "show", self._story, "--driver", "ros2_control", "--store", self._store]
        show += ["--tellings", 1, "--seed", 1, "--voice", "none", "--no-console", "--nodes"]
        for name, host in (("stage", self._stage), ("desk", self._desk)):
            if name in nodes:
                self._theatre.start(name, [*host.prefix, *show, nodes[name]])

    def said(self, host="desk"):
        return self._theatre.log(host)

    def reassembled(self):
        """How many datagrams have reached the stage in pieces."""
        names, counts, *_ = Path(f"/proc/{self._stage.pid}/net/snmp").read_text().splitlines()
        return int(counts.split()[names.split().index("ReasmOKs")])

    def cut(self, seconds, until):
        self._network.cut(self._stage)
        began = time.time()
        time.sleep(seconds)
        wait_for(until)
        ended = time.time()
        self._network.restore(self._stage)
        return began, ended

    def cut_a_gesture(self, message):
        """The robot holds until the link is back."""
        wait_for(lambda: self.robot.travel(time.time() - 0.5) > 0.1)
        before = len(self.said())
        began, ended = self.cut(4, until=lambda: message in self.said()[before:])
        latest_stop = began + LONGEST_WINDOW + 1
        assert self.robot.travel(latest_stop, ended) == 0
        return began, ended

    def performances(self):
        """Once each sentence is known to have been completed, rated and learned exactly once."""
        assert self._theatre.processes["desk"].wait(120) == 0, self.said()
        performances = read_log(self._store).performances
        completed = [each for each in performances if each.outcome == "completed"]
        assert " ".join(each.text for each in completed) == STORY
        assert [each for each in performances if each.rating] == completed
        assert [each.rating.reason for each in completed if each.rating.value is None] == []
        viewings = self.robot.entries("belief")[-1]["viewings"]
        assert viewings == sum(len(each.pairs) for each in completed)
        return performances


@pytest.fixture
def venue(tmp_path):
    with Network() as network, closing(Theatre(tmp_path, 7, None)) as theatre:
        theatre.environment["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SUBNET"
        yield Venue(theatre, network)


def test_a_stage_cut_off_from_its_director_holds_and_keeps_its_rating(venue):
    def heard():
        return [each["performance"] for each in venue.robot.entries("meter")]

    venue.begin(desk=AT_THE_DESK, stage=OTHERS)
    venue.cut_a_gesture("the executor node does not answer")

    applauded = wait_for(lambda: next(filter(None, heard()), ""))
    wait_for(lambda: heard().count(applauded) > 3)
    venue.cut(DDS_LEASE + 2, until=lambda: heard()[-1] != applauded)

    performances = venue.performances()
    assert "Waiting for the rating" in venue.said()
    assert performances[0].outcome == "failed"
    rated = [each.id for each in performances if each.rating]
    assert rated == list(dict.fromkeys(filter(None, heard())))


def test_a_robot_cut_off_from_its_executor_stops_by_itself(venue):
    venue.begin(desk=f"{AT_THE_DESK},{OTHERS}")
    began, ended = venue.cut_a_gesture("joint states have stopped")
    # Nothing got round the cut: not even the executor's braking.
    assert all(each["time"] > ended for each in venue.robot.entries("window", began + 0.5))
    assert venue.performances()[0].outcome == "failed"
    # Only discovery may be split by IP. On a lossy link, windows in pieces would choke the robot.
    assert venue.reassembled() < len(venue.robot.entries("window")) / 5
