"""`doctor` and `motions record` as processes, listening to this one over real DDS."""

import json
import math
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import numpy as np
import pytest
import rclpy
from rclpy.context import Context
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory

from pref_learning.cli.ros import private_domain
from pref_learning.motion.library import load_library
from pref_learning.msg import Audio
from pref_learning.robot.robot import load_robot
from pref_learning.ros.convert.audio import AUDIO_QOS, audio_message
from pref_learning.ros.node import LATCHED

pytestmark = pytest.mark.slow

ROBOT = load_robot("humanoid")
TOPICS = [f"/{name}/joint_trajectory" for name in ROBOT.controllers]
MAIN = "import sys; from pref_learning.cli.main import main; sys.exit(main())"
PATIENCE = 120


class Lab:
    """Publishes `pose` as joint states whenever the test waits."""

    def __init__(self, node, folder, resources):
        self.node, self.folder, self._resources = node, folder, resources
        self.pose = dict(zip(ROBOT.joints, ROBOT.rest.tolist(), strict=True))
        self.skew, self.each_tick = 0.0, lambda: None
        self.states = node.create_publisher(JointState, "/joint_states", 100)

    def start(self, *words, stdin=subprocess.DEVNULL):
        out, err = (self._resources.enter_context((self.folder / n).open("w")) for n in "oe")
        command = [sys.executable, "-c", MAIN, *map(str, words), "--json"]
        process = subprocess.Popen(command, cwd=self.folder, stdin=stdin, stdout=out, stderr=err)
        self._resources.enter_context(process)
        self._resources.callback(process.kill)
        return process

    @property
    def errors(self):
        return (self.folder / "e").read_text()

    def wait(self, condition):
        end = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < end, self.errors
            self.each_tick()
            state = JointState(name=list(self.pose), position=list(self.pose.values()))
            stamp = divmod(time.time_ns() + round(self.skew * 1e9), 10**9)
            state.header.stamp.sec, state.header.stamp.nanosec = stamp
            self.states.publish(state)
            time.sleep(0.02)

    def finish(self, process):
        self.wait(lambda: process.poll() is not None)
        assert "Traceback" not in self.errors
        return process.returncode, json.loads((self.folder / "o").read_text() or "null")

    def doctor(self, check, *words):
        (self.folder / "tale.txt").write_text("The bird waved.")
        usual = ("doctor", "tale.txt", "--voice", "none", "--driver", "ros2_control")
        status, document = self.finish(self.start(*usual, *words))
        return status, [
            (c["level"], c["message"]) for c in document["checks"] if c["check"] == check
        ]

    def run_controllers(self):
        for topic in TOPICS:
            self.node.create_subscription(JointTrajectory, topic, lambda _: None, 1)

    def turn_head(self):
        """To 0.8 rad and back to 0.4, holding each long enough for a busy listener."""
        self.wait(lambda: "Recording" in self.errors)
        for angle in (0.0, 0.8, 0.4):
            for _ in range(40):
                self.pose["HeadYaw"] += (angle - self.pose["HeadYaw"]) * 0.2
                self.wait(iter((False, True)).__next__)


@pytest.fixture
def lab(tmp_path, monkeypatch):
    with ExitStack() as resources:
        domain = resources.enter_context(private_domain())
        monkeypatch.setenv("ROS_DOMAIN_ID", str(domain))
        monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        monkeypatch.delenv("ROS_STATIC_PEERS", raising=False)
        context = Context()
        context.init(domain_id=domain, initialize_logging=False)
        resources.callback(context.shutdown)
        node = rclpy.create_node("lab", context=context)
        resources.callback(node.destroy_node)
        yield Lab(node, tmp_path, resources)


def test_a_sound_robot_passes_and_is_never_offered_a_trajectory(lab):
    lab.run_controllers()
    # A profile without a URDF of its own, so that the doctor must take robot_description.
    lab.node.create_publisher(String, "/robot_description", LATCHED).publish(
        String(data=ROBOT.urdf_text)
    )
    publishers = set()
    lab.each_tick = lambda: publishers.update(map(lab.node.count_publishers, TOPICS))
    status, found = lab.doctor("robot", "--robot", "nao", "--wait", PATIENCE)
    assert (status, [level for level, _ in found]) == (0, ["ok", "ok", "ok"])
    assert publishers == {0}


def test_an_absent_robot_fails_on_every_count(lab):
    lab.node.destroy_publisher(lab.states)
    lab.states = lab.node.create_publisher(JointState, "/elsewhere", 1)
    status, found = lab.doctor("robot", "--robot", "nao", "--wait", 0.5)
    assert (status, [level for level, _ in found]) == (1, ["failure"] * 3)
    for (_, message), cause in zip(
        found, ("URDF", "no joint states", "no controller"), strict=True
    ):
        assert cause in message


def test_a_robot_that_reports_degrees_fails(lab):
    lab.run_controllers()
    lab.pose["LShoulderPitch"] = math.degrees(lab.pose["LShoulderPitch"])
    status, found = lab.doctor("robot", "--wait", PATIENCE)
    assert status == 1
    assert "outside its limits in LShoulderPitch" in found[0][1]


def test_the_audio_topic_is_heard(lab):
    audio = lab.node.create_publisher(Audio, "/pref_learning/audio", AUDIO_QOS)
    rng = np.random.default_rng(0)
    lab.each_tick = lambda: audio.publish(audio_message(rng.normal(0, 0.01, 1600), 16_000, 1, 0))
    words = ("--driver", "simulated", "--audience", "microphone", "--microphone", "topic")
    status, found = lab.doctor("microphone", *words, "--wait", PATIENCE)
    assert (status, found[0]) == (0, ("ok", "the audio topic hears the room at -40 dBFS"))


@pytest.mark.parametrize("ending", ["enter", "interrupt"])
def test_a_posed_motion_is_kept_however_it_ends(lab, ending):
    lab.skew = -3600.0
    del lab.pose["LHand"]
    stdin = subprocess.PIPE if ending == "enter" else subprocess.DEVNULL
    process = lab.start("motions", "record", "glance", "--label", "look", stdin=stdin)
    lab.turn_head()
    if ending == "enter":
        process.stdin.write(b"\n")
        process.stdin.flush()
    else:
        process.send_signal(signal.SIGINT)
    status, document = lab.finish(process)
    assert (status, document["joints"]) == (0, ["HeadYaw"])
    assert "lacked LHand" in lab.errors
    (motion,) = load_library([str(lab.folder / "glance.yaml")]).motions_for("look")
    angles = motion.sample(np.linspace(0, motion.end, 200))[:, 0]
    assert (angles[0], angles.max(), angles[-1]) == pytest.approx((0.0, 0.8, 0.4), abs=0.05)


def test_a_file_that_appears_meanwhile_loses_neither(lab, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(lab.folder))
    process = lab.start("motions", "record", "glance")
    lab.turn_head()
    (lab.folder / "glance.yaml").write_text("mine")
    process.send_signal(signal.SIGINT)
    assert lab.finish(process) == (2, None)
    assert (lab.folder / "glance.yaml").read_text() == "mine"
    assert list(load_library([lab.errors.split()[-1]]).motions) == ["glance"]


def test_a_robot_that_nobody_moved_gives_no_file(lab):
    assert lab.finish(lab.start("motions", "record", "still", "--seconds", 0.5)) == (2, None)
    assert "no joint moved" in lab.errors
    assert not (lab.folder / "still.yaml").exists()


@pytest.mark.parametrize(
    ("topic", "status", "cause"), [("/nothing", 1, "no joint states"), ("a b", 2, "topic's name")]
)
def test_a_wrong_topic_is_named(lab, topic, status, cause):
    process = lab.start("motions", "record", "nod", "--topic", topic, "--patience", 1)
    assert lab.finish(process) == (status, None)
    assert cause in lab.errors
