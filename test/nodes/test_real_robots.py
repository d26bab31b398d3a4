"""Whole commands against stand-ins for a ros2_control robot, a NAO and a Pepper."""

import json
import signal
import time
from collections import defaultdict

import pytest
import yaml
from std_msgs.msg import String
from std_srvs.srv import Trigger
from support.lab_robot import LabLog
from support.naoqi import Gateway, StandIn
from support.robots import humanoid
from support.ros import wait_for

from pref_learning import msg, srv
from pref_learning.drivers.naoqi.connection import PASSWORD_VARIABLE
from pref_learning.history.store import read_log
from pref_learning.robot.profile import load_profile
from pref_learning.ros.node import LATCHED

LOGIN = ("nao", "hunter2")


def show(theatre, text, *flags):
    (theatre.folder / "story.txt").write_text(text)
    once = ("--tellings", 1, "--seed", 1, "--store", "show.sqlite", "--no-console", "--json")
    return theatre.command("show", "story.txt", *once, *flags)


def finish(theatre, status=0):
    assert theatre.processes["command"].wait(120) == status, theatre.log()
    return theatre.log()


def results(theatre):
    return json.loads(finish(theatre).splitlines()[-1])


@pytest.fixture
def naoqi(real_data):
    def flags(name, address):
        robot = ("--robot", name, "--urdf", real_data / "robots" / f"{name}.urdf")
        return ("--driver", "naoqi", *robot, "--robot-address", address)

    return flags


def test_a_simulated_lab_robot_in_a_namespace_gets_all_its_joints_under_one_stamp(theatre):
    profile = yaml.safe_load(load_profile("humanoid").urdf.with_suffix(".yaml").read_text())
    del profile["urdf"]
    (theatre.folder / "lab.yaml").write_text(yaml.safe_dump(profile))
    robot = LabLog(theatre.folder / "robot.jsonl", namespace="/lab/ari", sim_time=True)
    theatre.start("robot", robot.command)

    lab = ("--robot", "lab.yaml", "--robot-namespace", "lab/ari", "--use-sim-time")
    show(theatre, "She waved.", "--driver", "ros2_control", *lab, "--voice=none")

    assert results(theatre)["ratings"] == 1
    assert robot.travel(0) > 1
    by_stamp = defaultdict(set)
    for window in robot.entries("window"):
        assert tuple(window["joints"]) == humanoid().controllers[window["controller"]]
        assert not window["refusal"]
        by_stamp[window["stamp"], tuple(window["times"])].add(window["controller"])
    assert len(by_stamp) > 2
    # A nudge, stamped 0, may go to only some; and the log may end among the last window's copies.
    whole = [
        names == set(humanoid().controllers) for (stamp, _), names in by_stamp.items() if stamp
    ]
    assert all(whole[:-1])


def test_over_a_bad_link_a_stop_is_obeyed_and_the_show_completes(theatre):
    robot = LabLog(theatre.folder / "robot.jsonl", delay=0.15, loss=0.25, skew=-0.4)
    theatre.start("robot", robot.command)
    spectator = theatre.spectator
    states = spectator.watch(msg.ExecutorState, "executor/state", LATCHED)
    show(theatre, "She waved and ran.", "--driver", "ros2_control", "--voice=none", "--speed", 1)
    spectator.client(Trigger, "stop")

    wait_for(lambda: robot.travel(time.time() - 0.2) > 0.3)
    asked = time.time()
    spectator.call(Trigger, "stop")
    stopped = time.time()
    wait_for(lambda: states and states[-1].stop and not states[-1].stopping)
    seen_still = spectator.arrivals["executor/state"][-1]
    assert seen_still > asked + 0.3
    assert robot.rest_after(stopped) < 0.6
    spectator.wait_for_state("paused")
    wait_for(lambda: robot.entries("pose", seen_still + 0.2))
    assert robot.travel(seen_still) < 1e-3
    spectator.call(srv.Start, "start")

    assert results(theatre)["ratings"] == 1
    assert robot.overspeed(humanoid()) < 1.5


def test_an_inactive_controller_fails_the_doctor_and_the_show(theatre):
    robot = LabLog(theatre.folder / "robot.jsonl", inactive=["torso_controller"])
    theatre.start("robot", robot.command)
    wait_for(lambda: robot.entries("pose"))
    theatre.command("doctor", "--driver", "ros2_control", "--voice=none", "--wait", 3)
    assert "dropped in silence: torso_controller" in " ".join(finish(theatre, 1).split())
    assert not robot.entries("window")

    show(theatre, "She waved.", "--driver", "ros2_control", "--voice=none", "--patience", 1)
    assert "no response from torso_controller" in finish(theatre, 1)
    assert robot.travel(0) < 0.05


def test_a_nao_tells_a_story_in_its_own_voice(theatre, naoqi):
    with StandIn("nao") as nao:
        nao.hot = {"LKneePitch"}
        show(theatre, "She waved at \\vol=0\\ me.", *naoqi("nao", nao.url), "--voice", "robot")
        told = results(theatre)

    assert (told["performances"], told["ratings"]) == (1, 1)
    assert told["tracking_error"]["rms"] < 0.1
    assert nao.calls == ["disabled", "wakeUp", "killTasks", "solitary"]
    assert not any("Knee" in joint for _, targets in nao.targets for joint in targets)
    assert theatre.log().count("hot joints, which the robot will weaken: LKneePitch") == 1
    assert "waved at  vol=zero  me." in nao.sentences[-1]["text"]
    assert nao.sentences[-1]["cut"] is False


def test_a_hot_nao_rests_between_tellings_until_a_person_starts_it(theatre, naoqi):
    with StandIn("nao") as nao:
        nao.hot = {"LKneePitch"}
        show(theatre, "She waved.", *naoqi("nao", nao.url), "--voice=none", "--tellings", 2)
        assert "hot joints can cool" in theatre.spectator.wait_for_state("paused").message
        wait_for(lambda: not nao.awake)
        nao.hot = set()
        time.sleep(2.5)
        assert nao.calls[-1] == "rest"
        theatre.spectator.call(srv.Start, "start")
        assert results(theatre)["ratings"] == 2

    assert nao.calls[3:] == ["rest", "wakeUp", "killTasks", "solitary"]
    performances = read_log(theatre.folder / "show.sqlite").performances
    assert [each.outcome for each in performances] == ["completed"] * 2


def test_a_killed_driver_neither_wakes_the_robot_nor_forgets_how_it_was(theatre, real_data):
    (theatre.folder / "story.txt").write_text("She waved.")
    with StandIn("nao") as nao:
        robot = {"driver": "naoqi", "robot": "nao", "urdf": real_data / "robots" / "nao.urdf"}
        theatre.start_nodes(**robot, robot_address=nao.url, story="story.txt", tellings=1)
        wait_for(lambda: nao.targets)
        theatre.kill("naoqi_driver")
        nao.awake, nao.calls = False, []
        driver = theatre.start_node("naoqi_driver")
        assert "motors are off" in theatre.spectator.wait_for_state("paused").message
        assert nao.calls == []
        theatre.spectator.call(srv.Start, "start")
        theatre.spectator.wait_for_state("finished")
        driver.terminate()
        driver.wait(60)

    assert nao.calls == ["wakeUp", "killTasks", "solitary"]


def test_a_robot_that_cannot_be_checked_is_refused_before_it_moves(theatre, real_data):
    robot = LabLog(theatre.folder / "robot.jsonl")
    theatre.start("robot", robot.command)
    no_meshes = ("--robot", "nao", "--urdf", real_data / "robots" / "nao.urdf")
    show(theatre, "She waved.", "--driver", "ros2_control", *no_meshes, "--voice=none")
    said = finish(theatre, 2)
    assert "nao_meshes" in said and "--allow-unchecked" in said
    assert not robot.entries("window")


def test_a_published_urdf_that_cannot_be_checked_is_refused_too(theatre, real_data):
    description = theatre.spectator.node.create_publisher(String, "/robot_description", LATCHED)
    description.publish(String(data=(real_data / "robots" / "nao.urdf").read_text()))
    show(theatre, "She waved.", "--driver", "ros2_control", "--robot", "nao", "--voice=none")
    assert "--allow-unchecked" in finish(theatre, 2)


def test_a_pepper_with_a_login_outlasts_a_lost_link_and_obeys_a_stop(theatre, naoqi):
    theatre.environment[PASSWORD_VARIABLE] = LOGIN[1]
    story = "They waved" + " and ran, and then they waved" * 4 + "."

    def wait_for_a_fresh_start():
        sentences = len(pepper.sentences)
        wait_for(lambda: len(pepper.sentences) > sentences)
        targets = len(pepper.targets)
        wait_for(lambda: len(pepper.targets) > targets + 20)

    with StandIn("pepper") as pepper, Gateway(pepper, LOGIN, theatre.folder) as gateway:
        process = show(theatre, story, *naoqi("pepper", gateway.address), "--voice", "robot")
        wait_for_a_fresh_start()
        gateway.drop()
        wait_for_a_fresh_start()
        theatre.spectator.call(Trigger, "stop")
        stopped = time.time()
        wait_for(lambda: all("cut" in sentence for sentence in pepper.sentences))
        assert all(sentence["cut"] for sentence in pepper.sentences)
        theatre.spectator.wait_for_state("paused")
        process.send_signal(signal.SIGINT)
        said = finish(theatre, 128 + signal.SIGINT)

    assert pepper.targets[-1][0] < stopped + 1
    assert pepper.life == "solitary"
    assert "no contact with the robot" in said
    assert said.count("could hit itself") == 1
    outcomes = [each.outcome for each in read_log(theatre.folder / "show.sqlite").performances]
    assert (outcomes[0], outcomes[-1]) == ("failed", "stopped")
    written = [path for path in theatre.folder.rglob("*") if path.is_file()]
    assert not any(LOGIN[1].encode() in path.read_bytes() for path in written)


def test_a_first_gesture_is_slow_and_may_take_a_published_urdf(theatre, real_data):
    description = theatre.spectator.node.create_publisher(String, "/robot_description", LATCHED)
    description.publish(String(data=(real_data / "robots" / "nao.urdf").read_text()))
    with StandIn("nao") as nao:
        robot = ("--driver", "naoqi", "--robot", "nao", "--robot-address", nao.url)
        theatre.command("motions", "play", "wave_right", *robot)
        assert "Done. The robot followed" in finish(theatre)
    assert nao.speed_share < 0.4
    assert min(targets.get("RShoulderPitch", 2) for _, targets in nao.targets) < 0.5


def test_a_nao_is_not_driven_with_our_humanoids_limits(theatre):
    with StandIn("nao") as nao:
        show(theatre, "She waved.", "--driver", "naoqi", "--robot-address", nao.url)
        assert "--robot nao or pepper" in finish(theatre, 2)
    assert not nao.calls
