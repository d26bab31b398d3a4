"""Shows on the real ros2_control and its mock hardware, where those are installed."""

import signal
import time

import pytest
from std_srvs.srv import Trigger
from support.mock_hardware import FAR, executable, start_relay, start_ros2_control
from support.robots import humanoid
from support.ros import wait_for

from pref_learning import srv
from pref_learning.history.store import read_log

pytestmark = pytest.mark.skipif(
    not executable("controller_manager", "ros2_control_node"), reason="ros2_control is absent"
)


def show(theatre, *flags):
    (theatre.folder / "story.txt").write_text("He waved and ran and jumped and flew and waved.")
    once = ("--tellings", 1, "--seed", 1, "--store", "show.sqlite", "--no-console", "--voice=none")
    return theatre.command("show", "story.txt", *once, *flags)


def outcomes(theatre):
    performances = read_log(theatre.folder / "show.sqlite").performances
    return [(each.outcome, bool(each.rating)) for each in performances]


@pytest.mark.parametrize("skew", [0.4, -0.4])
def test_a_show_outlasts_a_bad_link_a_stop_and_a_blackout(theatre, skew):
    start_ros2_control(theatre)
    robot, spectator = start_relay(theatre, delay=0.15, loss=0.25, skew=skew), theatre.spectator
    process = show(theatre, *FAR)
    spectator.client(Trigger, "stop")

    wait_for(lambda: robot.travel(time.time() - 0.2) > 0.3)
    spectator.call(Trigger, "stop")
    stopped = time.time()
    time.sleep(2)
    assert robot.rest_after(stopped) < 0.6
    spectator.wait_for_state("paused")
    spectator.call(srv.Start, "start")

    wait_for(lambda: robot.travel(time.time() - 0.2) > 0.3)
    theatre.processes["relay"].send_signal(signal.SIGUSR1)
    cut = time.time()
    time.sleep(3)
    assert robot.rest_after(cut) < 2
    theatre.processes["relay"].send_signal(signal.SIGUSR1)

    assert process.wait(120) == 0, theatre.log()
    assert outcomes(theatre) == [("stopped", False), ("failed", False), ("completed", True)]
    assert robot.overspeed(humanoid()) < 1.5


def test_an_inactive_controller_is_named_by_the_doctor_and_the_show(theatre):
    start_ros2_control(theatre, inactive=["torso_controller"])
    assert theatre.command("doctor", "--driver", "ros2_control", "--voice=none").wait(120) == 1
    assert "dropped in silence: torso_controller" in theatre.log()
    assert show(theatre, "--driver", "ros2_control", "--patience", 1).wait(120) == 1
    assert "no response from torso_controller" in theatre.log()
    assert not outcomes(theatre)


def test_a_controller_that_is_switched_off_in_a_gesture_halts_the_show(theatre):
    from controller_manager_msgs.srv import SwitchController

    def switch(**which):
        service = "/controller_manager/switch_controller"
        assert theatre.spectator.call(SwitchController, service, strictness=2, **which).ok

    start_ros2_control(theatre)
    robot = start_relay(theatre)
    process = show(theatre, "--driver", "ros2_control", "--speed", 1)
    wait_for(lambda: robot.travel(time.time() - 0.2) > 0.3)
    switch(deactivate_controllers=["torso_controller"])
    wait_for(lambda: "torso_controller" in theatre.log())
    switch(activate_controllers=["torso_controller"])
    if theatre.spectator.status.state == "paused":
        theatre.spectator.call(srv.Start, "start")

    assert process.wait(120) == 0, theatre.log()
    assert outcomes(theatre) == [("failed", False), ("completed", True)]
    assert robot.overspeed(humanoid()) < 1.5
