"""The audience's network cannot reach a show's nodes. Each host is a network namespace."""

import json
import os
import subprocess
import sys
from contextlib import closing

import pytest
from support.lab_robot import LabLog
from support.network import HOTSPOT, Network
from support.ros import COMMAND, Theatre, wait_for

CABLE = "192.0.2.1"
LIST_SERVICES = """
import json, time, rclpy
rclpy.init()
node, end = rclpy.create_node("visitor"), time.monotonic() + 5
while time.monotonic() < end:
    time.sleep(0.1)
    names = [name for name, _ in node.get_service_names_and_types() if "pref_learning" in name]
    if "/pref_learning/start" in names:
        break
print(json.dumps(names))
"""


class Venue:
    """A laptop with a cable to the robot's network, and a hotspot for the audience."""

    def __init__(self, theatre, network):
        self.theatre, self.network = theatre, network
        self.laptop = network.host()
        self.phone = network.phone(self.laptop)

    def show(self, *flags):
        story, store = self.theatre.folder / "story.txt", self.theatre.folder / "show.sqlite"
        story.write_text("She waved.")
        usual = ("--audience", "manual", "--voice", "none", "--no-console", "--store", store)
        command = [*self.laptop.prefix, COMMAND, "show", story, *usual, *flags]
        show = self.theatre.start("command", command)
        wait_for(lambda: "Learning is kept" in self.theatre.log() or show.poll() is not None)
        assert show.poll() is None, self.theatre.log()

    def services_seen_from(self, host, peers=""):
        """What ROS, as it comes, finds of the show from that host."""
        stock = {name: value for name, value in os.environ.items() if "PROFILES" not in name}
        environment = stock | self.theatre.environment | {"ROS_STATIC_PEERS": peers}
        command = [*host.prefix, sys.executable, "-c", LIST_SERVICES]
        return json.loads(subprocess.check_output(command, env=environment))

    def services_seen_by_the_audience(self):
        seen = self.services_seen_from(self.phone, peers=f"{HOTSPOT};{CABLE}")
        assert self.theatre.processes["command"].poll() is None
        return seen


@pytest.fixture
def venue(tmp_path):
    with Network() as network, closing(Theatre(tmp_path, 7, None)) as theatre:
        theatre.environment["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SUBNET"
        yield Venue(theatre, network)


def test_a_live_show_is_reached_from_its_own_machine_alone(venue):
    venue.show()
    wait_for(lambda: "/pref_learning/start" in venue.services_seen_from(venue.laptop))
    assert venue.services_seen_by_the_audience() == []
    sockets = subprocess.check_output([*venue.laptop.prefix, "ss", "-uanH"], text=True)
    assert {line.split()[3].rpartition(":")[0] for line in sockets.splitlines()} == {"127.0.0.1"}


def test_with_public_votes_the_robot_is_reached_and_the_audience_kept_out(venue):
    robot = LabLog(venue.theatre.folder / "robot.jsonl")
    venue.theatre.start("robot", [*venue.network.host().prefix, *robot.command])
    venue.show("--driver", "ros2_control", "--votes", "--votes-host", HOTSPOT)
    wait_for(lambda: robot.travel(0) > 0.3)
    assert f"ROS uses only {CABLE}" in venue.theatre.log()
    wait_for(lambda: "/pref_learning/start" in venue.services_seen_from(venue.laptop))
    assert venue.services_seen_by_the_audience() == []


def test_ros_is_opened_when_the_user_says_so(venue):
    venue.show("--votes", "--votes-host", HOTSPOT, "--ros-interfaces", "all")
    wait_for(lambda: "/pref_learning/start" in venue.services_seen_by_the_audience())
