"""How failures are told apart, with plain programs in place of the server and the relay."""

import pickle
from contextlib import closing

import pytest
from support.ros import wait_for

from pref_learning.drivers.gazebo import simulator
from pref_learning.drivers.gazebo.install import move_a_joint
from pref_learning.drivers.gazebo.programs import Installation, Program
from pref_learning.drivers.gazebo.servo import Setpoints
from pref_learning.drivers.gazebo.simulator import RelayLink
from pref_learning.errors import InputError, ShowError
from pref_learning.robot.robot import load_robot

ROBOT = load_robot("humanoid")
IDLE = "sleep 60"


def start(server=IDLE, relay=IDLE, **options):
    programs = (Program(("sh", "-c", script, "sh")) for script in (server, relay))
    installation = Installation(*programs, is_bridged=False)
    return closing(simulator.Simulator(installation, ROBOT, RelayLink, **options))


def say(moment, joints=ROBOT.joints, positions=()):
    reading = {"time": moment, "joints": joints, "positions": positions, "velocities": []}
    data = pickle.dumps(reading)
    escaped = "".join(f"\\{byte:03o}" for byte in len(data).to_bytes(4, "big") + data)
    return f"printf '{escaped}'"


def check_failure(running, message):
    with pytest.raises(ShowError, match=message):
        wait_for(lambda: running.read() and False)


@pytest.mark.parametrize(
    ("server", "relay", "message"),
    [
        (r"printf '\033[1;31m[Err] [a.cc:1] \033[0mNo world.\n'", IDLE, "to load: No world$"),
        ("exit 3", IDLE, "Gazebo failed to load: it ended with status 3"),
        (IDLE, "echo 'No module gz' >&2; exit 1", "relay to Gazebo failed to load: No module gz"),
        (IDLE, say(1.0), "relay to Gazebo (has died|failed to load)"),
        (IDLE, f"{say(1.0, ROBOT.joints[1:])}; {IDLE}", "load the robot's joint HeadYaw"),
        (
            IDLE,
            f"{say(9.0)}; while :; do {say(9.0)}; sleep .2; {say(0.1)}; sleep .2; done",
            "reset",
        ),
    ],
)
def test_each_failure_has_its_own_message(server, relay, message):
    with start(server, relay) as running:
        check_failure(running, message)


@pytest.mark.parametrize(
    ("logged", "named"),
    [
        (
            "Error while loading the library [/a/libgz-sim-physics-system.so]: undefined symbol: x",
            r"libgz-sim-physics-system.so \(undefined symbol: x\)",
        ),
        (
            "[Err] [SystemLoader.cc:92] Failed to load system plugin [gz-sim-physics-system] : No",
            "gz-sim-physics-system",
        ),
        (
            "[Err] [Physics.cc:854] Failed to find plugin [gz-physics-dartsim-plugin]. Have you",
            "gz-physics-dartsim-plugin",
        ),
    ],
    ids=["broken", "missing", "no engine"],
)
def test_a_plugin_that_fails_to_load_is_named_although_the_world_runs(logged, named):
    with start(f"echo '{logged}'; {IDLE}", f"{say(0.1)}; {IDLE}") as running:
        check_failure(running, f"could not load its plugin {named}; repair")


def test_a_world_in_which_nothing_moves_fails_the_installers_trial():
    still = [0.0] * len(ROBOT.joints)
    relay = "; sleep .2; ".join(say(moment, positions=still) for moment in (1, 2, 3, 4))
    programs = (Program(("sh", "-c", script, "sh")) for script in (IDLE, f"{relay}; {IDLE}"))

    with pytest.raises(ShowError, match="physics moves no joint"):
        move_a_joint(Installation(*programs, is_bridged=False), RelayLink)


def test_a_server_that_never_starts_is_given_up(monkeypatch):
    monkeypatch.setattr(simulator, "_LONGEST_START", 0.2)
    with start() as running:
        check_failure(running, "failed to load: no joint states came")


def test_a_frozen_server_blocks_nothing_and_is_given_up(monkeypatch):
    monkeypatch.setattr(simulator, "_LONGEST_SILENCE", 0.2)
    with start(relay=f"{say(1.0)}; {IDLE}") as running:
        assert wait_for(running.read).time == 1.0
        running.send([Setpoints("head_controller", ["HeadYaw"], [0.0] * 10**5, [[0.0]] * 10**5)])
        check_failure(running, "stopped answering")


def test_a_show_goes_on_without_its_window(monkeypatch):
    monkeypatch.setenv("DISPLAY", ":unused")
    server = f'[ "$1" = -s ] && exec {IDLE}; echo "no OpenGL"; exit 1'
    with start(server, f"while :; do {say(1.0)}; sleep .1; done", gui=True) as running:
        assert wait_for(lambda: running.window_problem).endswith("failed: no OpenGL")
        assert wait_for(running.read)


def test_a_window_needs_a_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with pytest.raises(InputError, match="needs a display"):
        start(gui=True)
