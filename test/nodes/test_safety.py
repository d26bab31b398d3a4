"""Every way that a show can be cut short ends in a hold, and is not learned from."""

import signal
import time

import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticArray
from std_srvs.srv import Trigger
from support.ros import wait_for
from support.stress import kill_at_random

from pref_learning import msg, srv
from pref_learning.history.store import read_log
from pref_learning.ros.convert.records import to_seconds

BUSY = "He waved and ran and jumped and flew and laughed and waved and ran and jumped and flew.\n"
SEED = ("--seed", 1)


@pytest.fixture
def story(tmp_path):
    path = tmp_path / "busy.txt"
    path.write_text(BUSY)
    return path


def is_answered(future):
    time.sleep(0.5)
    return future.done()


def length(window):
    return to_seconds(window.points[-1].time_from_start)


def last_outcome(spectator):
    """Topics keep no order among themselves, so this may still be on its way."""
    performances = spectator.heard["performances"]
    return performances and performances[-1].outcome


def wait_until_moving(windows):
    seen = len(windows)
    wait_for(lambda: len(windows) >= seen + 3, what="movement")


def assert_still(joints):
    time.sleep(1.0)
    first = len(joints)
    wait_for(lambda: len(joints) > first + 20)
    assert np.ptp([state.position for state in joints[first:]], axis=0).max() < 1e-9


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_brakes_the_robot(theatre, story, number):
    windows, store = theatre.spectator.watch_windows(), theatre.folder / "show.sqlite"
    show = theatre.command(
        "show", story, "--no-console", "--voice", "none", "--store", store, *SEED
    )
    wait_until_moving(windows)
    show.send_signal(number)
    assert show.wait(30) == 128 + number
    wait_for(lambda: length(windows[-1]) < 0.8, 10, "a braking trajectory")
    assert all(length(window) <= 2 and not any(window.points[-1].velocities) for window in windows)
    last = read_log(store).performances[-1]
    assert (last.outcome, last.rating) == ("stopped", None)
    assert "Traceback" not in theatre.log()


def test_a_stop_holds_until_the_operator_starts_again(theatre, story):
    spectator = theatre.spectator
    windows, joints = spectator.watch_windows(), spectator.watch_joints()
    speech = spectator.watch(msg.Speech, "speech")
    theatre.command("show", story, "--no-console", "--voice", "none", *SEED)
    spectator.client(Trigger, "stop")
    wait_until_moving(windows)
    assert spectator.call(Trigger, "stop").success
    assert "stopped" in spectator.wait_for_state("paused").message
    assert_still(joints)
    assert length(windows[-1]) < 0.8
    wait_for(lambda: speech[-1].text == "")
    wait_for(lambda: last_outcome(spectator) == "stopped")
    assert not spectator.heard["ratings"]

    before = len(speech)
    assert spectator.call(srv.Start, "start").success
    wait_for(lambda: spectator.heard["ratings"])
    said, *_ = wait_for(lambda: [each for each in speech[before:] if each.text])
    assert said.text == BUSY.strip()
    first = said.cues[0]
    assert said.text[first.offset : first.offset + first.length] == "waved"


def test_a_lost_director_or_robot_leads_to_a_hold(theatre, story):
    spectator = theatre.spectator
    windows, joints = spectator.watch_windows(), spectator.watch_joints()
    diagnostics = spectator.watch(DiagnosticArray, "/diagnostics")
    theatre.start_nodes(story=story, store=theatre.folder / "show.sqlite", patience=600, seed=1)
    wait_until_moving(windows)
    reporting = {f"pref_learning: {name}" for name in theatre.processes}
    theatre.kill("director")
    wait_for(lambda: "director has gone silent" in theatre.log("executor"))
    assert_still(joints)

    theatre.start_node("director")
    wait_until_moving(windows)
    theatre.processes["simulated_robot"].send_signal(signal.SIGSTOP)
    wait_for(lambda: "joint states" in spectator.status.message)
    wait_for(lambda: last_outcome(spectator) == "failed")
    assert not spectator.heard["ratings"]
    wait_for(lambda: reporting == {each.name for report in diagnostics for each in report.status})


def test_a_robot_that_restarts_at_once_is_played_on_without_the_operator(theatre, story):
    spectator = theatre.spectator
    windows, ratings = spectator.watch_windows(), spectator.heard["ratings"]
    diagnostics = spectator.watch(DiagnosticArray, "/diagnostics")
    theatre.start_nodes(story=story, store=theatre.folder / "show.sqlite", tellings=9, patience=600)
    wait_until_moving(windows)
    # The two overlap, so that the joint states never go stale, however slow this machine is.
    with theatre.processes["simulated_robot"] as first:
        try:
            theatre.start_node("simulated_robot")
            wait_for(lambda: spectator.node.count_publishers("sim/joint_states") == 2)
        finally:
            first.kill()
    before = len(ratings)
    wait_for(lambda: len(ratings) > before or spectator.status.state == "paused")
    assert len(ratings) > before, spectator.status.message
    wait_for(
        lambda: any("driver has restarted" in s.message for d in diagnostics for s in d.status)
    )


def test_a_sensor_that_is_slow_to_take_its_request_still_rates(theatre, story):
    story.write_text("He waved.")
    theatre.start_nodes(story=str(story), tellings=1, store="show.sqlite")
    wait_for(lambda: theatre.spectator.node.count_publishers("audience_sensor/meter"))
    theatre.spectator.wait_for_state("performing")
    theatre.processes["audience_sensor"].send_signal(signal.SIGSTOP)
    theatre.spectator.wait_for_state("listening")
    time.sleep(4.5)
    theatre.processes["audience_sensor"].send_signal(signal.SIGCONT)
    assert theatre.processes["director"].wait(60) == 0
    (performance,) = read_log(theatre.folder / "show.sqlite").performances
    assert performance.rating.value is not None, performance.rating.reason


def test_large_requests_to_a_killed_node_do_not_block_those_to_the_others(theatre):
    spectator, rng = theatre.spectator, np.random.default_rng(0)
    theatre.start_nodes(nodes="motion_library,executor,label_parser")
    library = spectator.call(srv.GetLibrary, "motion_library/get").library
    load_library = spectator.client(srv.LoadLibrary, "executor/load_library")
    # Whether shared memory clogs depends on how the sizes fall, so try many.
    for counts in rng.integers(len(library.motions), size=(4, 30)):
        wait_for(
            lambda: is_answered(load_library.call_async(srv.LoadLibrary.Request(library=library)))
        )
        theatre.kill("executor")
        for count in counts:
            part = msg.Library(motions=library.motions[:count])
            load_library.call_async(srv.LoadLibrary.Request(library=part))
            assert (
                spectator.call(srv.Parse, "label_parser/parse", library=library).reply.code
                == msg.Reply.REFUSED
            )
        theatre.start_node("executor")


def test_nothing_moves_without_joint_states_and_the_show_gives_up(theatre, story):
    windows = theatre.spectator.watch_windows("/arm_right_controller")
    words = ("--driver", "ros2_control", "--patience", 1, "--no-console", "--voice", "none")
    assert theatre.command("show", story, *words).wait(120) == 1
    assert "no joint states" in theatre.log().splitlines()[-1]
    assert not windows


@pytest.mark.timeout(600)
def test_killing_every_node_loses_and_doubles_nothing(theatre):
    audit = kill_at_random(theatre, kills=8, seed=3)
    assert audit["acknowledged"] >= 3
    assert not any(list(audit.values())[-4:]), audit


def test_a_node_that_has_restarted_refuses_to_be_asked_after_work_that_it_never_began(theatre):
    spectator = theatre.spectator
    theatre.start_nodes(nodes="mak_learner,executor,simulated_robot")
    for reply in (
        spectator.call(srv.Restore, "mak_learner/restore", belief="lost").reply,
        spectator.call(srv.LoadLibrary, "executor/load_library").reply,
    ):
        assert reply.code == msg.Reply.REFUSED
        assert "has restarted" in reply.reason
