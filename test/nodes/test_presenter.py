"""`pref-learning serve`, as a program in its domain sees it."""

import json
import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import numpy as np
import pytest
from action_msgs.msg import GoalStatus
from std_srvs.srv import Trigger
from support import logs
from support.ros import open_theatre, wait_for
from support.saying import SayClient

from pref_learning import msg, srv
from pref_learning.history.default_store import default_store
from pref_learning.history.store import Store
from pref_learning.robot.robot import load_robot

ROOT = Path(__file__).parents[2]
BURST_CLIENT = Path(__file__).parents[1] / "support" / "burst_client.py"
LONG = "The bird flew over the hill and far away, on and on through the whole long afternoon."


def test_it_says_what_it_is_sent(tmp_path):
    """One server for all of these, as it takes longer to start than they do to run."""
    store = tmp_path / "show.sqlite"
    with Store.open(store, simulated=False) as opened:
        opened.add_event(logs.event("pin", "wave", motion="wave_both"))
    before = store.read_bytes()
    with open_theatre(tmp_path) as theatre:
        # A reader that is made later misses what is published before it has been found.
        theatre.spectator.watch(msg.Speech, "speech")
        theatre.spectator.watch_joints()
        quiet = ("--no-console", "--voice", "none", "--seed", 1)
        server = theatre.command("serve", "--store", store, *quiet)
        client = SayClient(theatre.spectator.node)
        for check in (
            _favourites,
            _refusals,
            _streaming,
            _cancelling,
            _too_long,
            _stopping,
            _example,
        ):
            check(client, theatre)
        pending = client.say(LONG)
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == 130
        assert "shutting down" in pending.result().message
    assert store.read_bytes() == before


def _favourites(client, _theatre):
    result = client.say("{wave}").result()
    assert result.success
    assert [gesture.motion for gesture in result.gestures] == ["wave_both"]
    result = client.say("Hello! {bow:bow_deep} Thank you for coming.").result()
    assert "bow_deep" in [gesture.motion for gesture in result.gestures]


def _refusals(client, _theatre):
    for text, reason in [
        (" \n", "empty"),
        ("...", "no word"),
        ("word " * 100_000, "over 10,000 characters"),
        ("{wvae}", "skipped {wvae}"),
    ]:
        said = client.say(text)
        assert reason in said.result().message
        assert said.status == GoalStatus.STATUS_ABORTED
        assert not said.result().success


def _streaming(client, theatre):
    speech, joints = (theatre.spectator.heard[topic] for topic in ("speech", "sim/joint_states"))
    robot = load_robot("humanoid")
    wait_for(lambda: any("Thank you" in each.text for each in speech))
    speech.clear()
    first, second = client.say("It was late. It got dark."), client.say("Then she **waved**.")

    assert first.result().success
    between = joints[-1]
    assert [gesture.label for gesture in second.result().gestures] == ["wave"]
    told = ["It was late.", "It got dark.", "Then she waved."]
    wait_for(lambda: any(each.text == told[-1] for each in speech))
    assert [each.text for each in speech if each.text] == told
    assert [each.text for each in first.feedback if each.text] == told[:2]
    assert second.feedback[0].ahead == 1
    assert _off_rest(between, robot) > 0.15
    wait_for(lambda: _off_rest(joints[-1], robot) < 0.01, what="the rest pose")


def _cancelling(client, _theatre):
    current, queued, kept = client.say(LONG), client.say("Never."), client.say("Yes.")
    wait_for(lambda: any(each.sentence for each in current.feedback))
    for said in (queued, current):
        said.cancel()
        assert said.result().message == "cancelled"
        assert said.status == GoalStatus.STATUS_CANCELED
    assert not any(each.sentence for each in queued.feedback)
    assert kept.result().success


def _too_long(client, _theatre):
    before, endless, after = map(
        client.say, ("One two.", "A" + " {pause 30}" * 121 + " b.", "Yes.")
    )
    assert "over 60 minutes" in endless.result().message
    assert before.result().success
    assert after.result().success


def _stopping(client, theatre):
    spectator = theatre.spectator
    current, queued = client.say(LONG), client.say("Never.")
    wait_for(lambda: any(each.sentence for each in current.feedback))
    spectator.call(Trigger, "stop")
    assert all("stopped" in said.result().message for said in (current, queued))
    spectator.wait_for_state("paused")
    windows = spectator.watch_windows()
    assert "/pref_learning/start" in client.say("Hello.").result().message
    time.sleep(0.5)
    assert not any(np.any(point.velocities) for each in windows for point in each.points)
    assert spectator.call(srv.Start, "start").success


def _example(_client, theatre):
    example = theatre.start("example", [sys.executable, ROOT / "examples" / "say_client.py"])
    assert example.wait(60) == 0
    assert "wave_both" in theatre.log("example")


@pytest.mark.timeout(600)
def test_a_default_client_loses_none_of_200_goals_cancels_and_results(theatre):
    theatre.command("serve", "--no-console", "--voice", "none")
    theatre.spectator.wait_for_state("waiting")
    speech = theatre.spectator.watch(msg.Speech, "speech")

    program = (sys.executable, "-c", BURST_CLIENT.read_text(), " ".join([LONG] * 20))
    status = theatre.start("client", program).wait(500)

    assert status == 0, theatre.log("client")
    seen = json.loads(theatre.log("client").splitlines()[-1])
    assert seen["while_waiting"][0] == GoalStatus.STATUS_ACCEPTED
    assert GoalStatus.STATUS_EXECUTING not in seen["while_waiting"]
    assert seen["cancelling"] == [1] * 200
    assert seen["after_cancel"] == [GoalStatus.STATUS_CANCELED] * 200
    assert ["stopped" in each for each in seen["after_stop"]] == [True] * 200 + [False] * 5
    assert set(seen["after_stop"][200:]) == {"200 texts are waiting already"}
    assert {each.text for each in speech} <= {LONG, ""}


def test_it_plays_what_live_shows_have_learned_and_says_so(theatre, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(theatre.folder / "data"))
    path = default_store("humanoid")
    path.parent.mkdir(parents=True)
    with Store.open(path, simulated=False) as opened:
        opened.add_event(logs.event("pin", "wave", motion="wave_high"))
    theatre.command("serve", "--no-console", "--voice", "none")
    client = SayClient(theatre.spectator.node)
    result = client.say("{wave} {wave}").result()
    assert [gesture.motion for gesture in result.gestures] == ["wave_high"] * 2
    assert path.name in theatre.log()


def _off_rest(state, robot):
    positions = dict(zip(state.name, state.position, strict=True))
    return np.abs([positions[joint] for joint in robot.joints] - robot.rest).max()


@pytest.mark.parametrize("words", [("--store", "missing.sqlite"), ("--condition", "a")])
def test_a_store_that_cannot_be_read_is_bad_input(theatre, words):
    assert theatre.command("serve", *words, "--no-console", "--voice", "none").wait(60) == 2
    assert "store" in theatre.log() or "missing.sqlite" in theatre.log()
    assert not (theatre.folder / "missing.sqlite").exists()


@pytest.mark.slow
def test_a_program_without_ros_has_texts_said_and_cancels_them(theatre):
    server = theatre.command("serve", "--no-store", "--voice", "none", "--console-port", 0)
    speech = theatre.spectator.watch(msg.Speech, "speech")
    wait_for(lambda: "Ready for text" in theatre.log(), 90)
    port = int(re.search(r"Console: http://[\w.]+:(\d+)", theatre.log())[1])

    def ask(method, path="/say", origin=f"http://127.0.0.1:{port}", **body):
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request(method, path, json.dumps(body), {"Origin": origin})
            response = connection.getresponse()
            return response.status, None if response.status == 403 else json.load(response)

    status, said = ask("POST", text="{wave: wave_both} Hi {smirk} there\0\ud83d.")
    assert (status, said["success"], said["message"]) == (200, True, "skipped {smirk}")
    assert said["gestures"][0]["motion"] == "wave_both"
    assert ask("GET", f"/say/{said['id']}") == (200, said)

    assert ask("POST", origin="http://other.example", text="Never.")[0] == 403
    assert ask("POST", words="Never.")[0] == 400
    assert ask("DELETE", "/say/unknown")[0] == 404
    status, said = ask("POST", text="\U0001f600" * 10_001)
    assert (status, "over 10,000" in said["message"]) == (409, True)

    texts = [LONG * 3, *["Never."] * 30]
    ids = [ask("POST", text=text, wait=False)[1]["id"] for text in texts]
    wait_for(lambda: any("bird" in each.text for each in speech))
    assert ask("DELETE", f"/say/{ids.pop()}")[1]["message"] == "cancelled"
    ids += [ask("POST", text="Never.", wait=False)[1]["id"] for _ in range(30)]
    assert ask("DELETE") == (200, {"cancelled": ids})
    assert {ask("GET", f"/say/{each}")[1]["message"] for each in ids} == {"cancelled"}
    assert ask("POST", text="Done.")[0] == 200
    assert not any("Never" in each.text for each in speech)

    with ThreadPoolExecutor() as pool:
        pending = pool.submit(ask, "POST", text=f"Last of all, {LONG * 3}")
        wait_for(lambda: any("Last" in each.text for each in speech))
        server.send_signal(signal.SIGINT)
        assert "shutting down" in pending.result()[1]["message"]
