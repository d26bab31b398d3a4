"""The driver against a stand-in robot, over the real protocol."""

import time
from contextlib import ExitStack

import numpy as np
import pytest
from support.naoqi import Gateway, StandIn, eventually
from support.robots import robot_named

from pref_learning.drivers.naoqi.connection import PASSWORD_VARIABLE, parse_address
from pref_learning.drivers.naoqi.driver import NaoqiDriver
from pref_learning.drivers.naoqi.voice import RobotVoice
from pref_learning.errors import InputError
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.windows import braking, window

pytestmark = pytest.mark.slow

LOGIN = ("nao", "pa55 wörd")


@pytest.fixture
def nao(request):
    return robot_named("nao", request)


@pytest.fixture
def held():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def stand_in(held):
    return held.enter_context(StandIn())


@pytest.fixture
def drive(held, nao, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def start(address, *, robot=nao, voice=None, password="", ready=True, run=""):
        driver = NaoqiDriver(
            parse_address(address, {PASSWORD_VARIABLE: password}), robot, voice, run
        )
        held.callback(driver.close)
        if ready:
            eventually(lambda: driver.reading or driver.failure)
            assert not driver.failure
        return driver

    return start


def looking_about(driver, robot, seconds):
    """The head turns to and fro once a second, from where it is."""
    times = np.arange(-0.02, seconds + 0.03, 0.01).clip(0, seconds)
    samples = np.tile(driver.reading.angles, (len(times), 1))
    samples[:, robot.joints.index("HeadYaw")] += 0.4 * (1 - np.cos(2 * np.pi * times))
    return Trajectory.along(robot.joints, samples, 0.01)


def send(driver, robot, trajectory, stamp):
    for name, joints in robot.controllers.items():
        part = trajectory.only(joints)
        fields = (joints, part.times, part.positions, part.velocities)
        assert not driver.playback.command(name, *fields, stamp, time.time())


def yaw_targets(stand_in):
    return np.array([(moment, each["HeadYaw"]) for moment, each in stand_in.targets]).T


def test_overlapping_windows_become_one_motion(stand_in, drive, nao):
    driver = drive(stand_in.url)
    trajectory, start = looking_about(driver, nao, 2), time.time() + 0.2
    for offset in np.arange(0, 2, 0.4):
        eventually(lambda offset=offset: not offset or time.time() > start + offset)
        send(driver, nao, window(trajectory, offset, nao), start + offset)
    eventually(lambda: not driver.playback.is_playing)

    times, targets = yaw_targets(stand_in)
    # Each target runs 40 ms ahead, less the time that it took to arrive.
    wanted = trajectory.state_at((times - start)[:, None] + np.arange(-0.2, 0.041, 0.002))[0]
    assert targets.max() > 0.7
    assert np.median(np.abs(targets[:, None] - wanted[..., 0]).min(axis=1)) < 0.003
    assert all(set(each) <= set(nao.joints) for _, each in stand_in.targets)
    eventually(lambda: abs(driver.reading.angles[0]) < 0.01)


def test_a_braking_window_stops_the_robot(stand_in, drive, nao):
    driver = drive(stand_in.url)
    sent, start = window(looking_about(driver, nao, 2), 0, nao), time.time()
    send(driver, nao, sent, start)
    eventually(lambda: time.time() > start + 0.2)
    now = time.time()
    stop = braking(sent, now - start, nao)
    send(driver, nao, stop, now)
    eventually(lambda: not driver.playback.is_playing and time.time() > start + sent.duration)
    assert yaw_targets(stand_in)[1][-1] == pytest.approx(stop.positions[-1, 0])
    assert stop.positions[-1, 0] != pytest.approx(sent.positions[-1, 0], abs=1e-3)


def test_a_low_speed_caps_naoqi_too(stand_in, drive, request):
    slow = robot_named("nao", request, speed=0.4)
    driver = drive(stand_in.url, robot=slow)
    send(driver, slow, window(looking_about(driver, slow, 0), 0, slow), time.time() + 1)
    assert eventually(lambda: stand_in.speed_share) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("life", "calls"),
    [
        ("solitary", ["disabled", "wakeUp", "killTasks", "solitary"]),
        ("interactive", ["disabled", "wakeUp", "killTasks", "solitary"]),
        ("disabled", ["wakeUp", "killTasks", "rest"]),
        (None, ["wakeUp", "killTasks"]),
    ],
)
def test_the_robot_is_woken_and_left_as_found(held, drive, life, calls):
    stand_in = held.enter_context(StandIn(life=life))
    stand_in.idling["Arms", "breath"] = True
    driver = drive(stand_in.url)
    assert stand_in.awake
    assert list(stand_in.idling.values()) == [False] * 4
    assert driver.close() == ""
    assert stand_in.calls == calls
    assert [name for name, is_on in stand_in.idling.items() if is_on] == [("Arms", "breath")]
    assert not stand_in.targets


def test_a_robot_in_safeguard_is_left_alone(held, drive):
    stand_in = held.enter_context(StandIn(life="safeguard"))
    driver = drive(stand_in.url, ready=False)
    assert "protecting itself" in eventually(lambda: driver.problem)
    driver.close()
    assert (stand_in.calls, driver.reading) == ([], None)


def test_a_robot_that_was_put_to_rest_is_not_woken_again(stand_in, drive):
    driver = drive(stand_in.url)
    stand_in.awake = False
    assert "motors are off" in eventually(lambda: driver.problem)
    time.sleep(1.5)
    assert time.time() - driver.reading.time > 1
    assert stand_in.calls.count("wakeUp") == 1
    stand_in.awake = True
    eventually(lambda: not driver.problem and time.time() - driver.reading.time < 0.5)


def test_a_robot_that_leaves_safeguard_by_itself_waits_for_a_start(stand_in, drive):
    driver = drive(stand_in.url)
    driver.readiness.allow_waking()  # A start from before the fall does not count.
    stand_in.life, stand_in.awake = "safeguard", False
    assert "protecting itself" in eventually(lambda: driver.readiness.needs_start)
    driver.readiness.allow_waking()  # Nor does one while it is down.
    eventually(lambda: driver.readiness.needs_start)
    stand_in.life, stand_in.calls = "solitary", []
    eventually(lambda: "Autonomous Life has come on" in driver.readiness.needs_start)
    time.sleep(1.2)
    assert stand_in.calls == []
    driver.readiness.allow_waking()
    eventually(lambda: stand_in.calls == ["disabled", "wakeUp", "killTasks"])


def test_a_robot_that_is_down_is_not_stood_up_at_the_end(stand_in, drive):
    driver = drive(stand_in.url)
    stand_in.awake, stand_in.calls = False, []
    assert "Autonomous Life is left off" in driver.close()
    assert (stand_in.calls, stand_in.awake) == ([], False)


def test_a_restarted_driver_waits_for_a_start_and_a_new_show_does_not(held, drive):
    stand_in = held.enter_context(StandIn(life="disabled"))
    drive(stand_in.url, run="first").close()
    stand_in.calls = []
    restarted = drive(stand_in.url, run="first", ready=False)
    assert "motors are off" in eventually(lambda: restarted.readiness.needs_start)
    restarted.close()
    assert stand_in.calls == []
    drive(stand_in.url, run="second")
    assert stand_in.awake


def test_another_robots_profile_is_refused_before_anything_moves(stand_in, drive, request):
    driver = drive(stand_in.url, robot=robot_named("pepper", request), ready=False)
    assert "has no HipRoll, HipPitch" in str(eventually(lambda: driver.failure))
    assert not stand_in.calls


def test_hot_joints_are_named_legs_too(stand_in, drive):
    driver = drive(stand_in.url)
    stand_in.hot = {"LKneePitch", "RElbowRoll"}
    assert eventually(lambda: driver.hot_joints) == ["RElbowRoll", "LKneePitch"]
    stand_in.hot = set()
    eventually(lambda: not driver.hot_joints)


@pytest.mark.parametrize("silently", [False, True])
def test_a_lost_connection_is_made_again_with_no_jump(held, stand_in, drive, nao, silently):
    gateway = held.enter_context(Gateway(stand_in))
    driver = drive(gateway.address)
    send(driver, nao, looking_about(driver, nao, 60), time.time())
    eventually(lambda: len(stand_in.targets) > 5)
    if silently:
        gateway.flowing.clear()
    gateway.drop()
    assert "no contact with the robot" in eventually(lambda: driver.problem)
    count, lost_at = len(stand_in.targets), time.time()
    gateway.flowing.set()
    eventually(lambda: driver.reading.time > lost_at + 1.3)
    assert (driver.problem, len(stand_in.targets)) == ("", count)
    driver.close()
    assert stand_in.calls == ["disabled", "wakeUp", "killTasks", "solitary"]


def test_after_a_stall_the_robot_does_not_catch_up(held, stand_in, drive, nao):
    gateway = held.enter_context(Gateway(stand_in))
    driver = drive(gateway.address)
    send(driver, nao, looking_about(driver, nao, 60), time.time())
    eventually(lambda: len(stand_in.targets) > 1)
    gateway.flowing.clear()
    assert "has stalled" in eventually(lambda: driver.link_problem)
    count = len(stand_in.targets)
    gateway.flowing.set()
    resumed = time.time()
    eventually(lambda: driver.reading.time > resumed + 0.3)
    assert not (driver.link_problem or driver.playback.is_playing)
    # Those that were on their way still arrive: a round trip's worth, on a busy machine too.
    assert len(stand_in.targets) <= count + 8
    assert np.abs(np.diff(yaw_targets(stand_in)[1])).max() <= 1.25 * nao.max_speed[0] * 0.04 + 1e-6


def test_a_slow_link_gets_an_even_stream_and_obeys_a_brake(held, stand_in, drive, nao):
    gateway = held.enter_context(Gateway(stand_in))
    driver = drive(gateway.address)
    gateway.delay = 0.15
    time.sleep(2)
    trajectory, start = looking_about(driver, nao, 3), time.time() + 0.1
    send(driver, nao, trajectory, start)
    eventually(lambda: time.time() > start + 1.2)
    now = time.time()
    stop = braking(trajectory, now + 0.04 - start, nao)
    send(driver, nao, window(trajectory, now - start, nao, followed=0.06), now)
    time.sleep(1)

    times, targets = yaw_targets(stand_in)
    assert np.median(np.diff(times)) < 0.05
    assert np.abs(np.diff(targets)).max() <= 1.25 * nao.max_speed[0] * 0.04 + 1e-6
    assert targets[-1] == pytest.approx(stop.positions[-1, 0], abs=0.05)
    assert time.time() - driver.reading.time < 0.6


def test_a_link_that_is_too_slow_is_named_and_given_no_targets(held, stand_in, drive, nao):
    gateway = held.enter_context(Gateway(stand_in))
    driver = drive(gateway.address)
    gateway.delay = 0.35
    eventually(lambda: "delay is too long" in driver.link_problem)
    send(driver, nao, looking_about(driver, nao, 3), time.time())
    assert not driver.playback.is_playing
    gateway.delay = 0.0
    eventually(lambda: not driver.link_problem and time.time() - driver.reading.time < 0.3)
    assert not stand_in.targets


def test_a_robot_that_is_still_starting_is_waited_for(stand_in, drive):
    stand_in.is_booting = True
    driver = drive(stand_in.url, ready=False)
    assert "may still be starting" in eventually(lambda: driver.problem)
    stand_in.is_booting = False
    eventually(lambda: driver.reading)


def test_a_life_that_cannot_be_restored_is_reported(stand_in, drive):
    with Gateway(stand_in) as gateway:
        driver = drive(gateway.address)
    assert "Autonomous Life is still off" in driver.close()


def test_naoqi_2_9_is_reached_through_tls_and_a_login(held, stand_in, drive, tmp_path, capfd):
    gateway = held.enter_context(Gateway(stand_in, LOGIN, tmp_path))
    driver = drive(gateway.address, password=LOGIN[1])
    gateway.carried = b""
    eventually(lambda: b"LShoulderPitch" in gateway.carried)
    driver.close()
    assert stand_in.life == "solitary"
    assert tuple(capfd.readouterr()) == ("", "")


def test_a_wrong_password_is_refused_and_not_repeated(held, stand_in, drive, tmp_path):
    gateway = held.enter_context(Gateway(stand_in, LOGIN, tmp_path))
    driver = drive(gateway.address, password="guess123", ready=False)
    failure = eventually(lambda: driver.failure)
    assert isinstance(failure, InputError)
    assert "refused the login" in str(failure)
    assert "guess123" not in str(failure)
    assert not stand_in.calls


def test_a_missing_password_is_hinted_at(held, stand_in, drive, tmp_path):
    gateway = held.enter_context(Gateway(stand_in, LOGIN, tmp_path))
    driver = drive(gateway.address, ready=False)
    assert f"for NAOqi 2.9, set {PASSWORD_VARIABLE}" in eventually(lambda: driver.problem)


def test_sentences_are_spoken_in_turn_and_the_last_is_not_clipped(stand_in, drive):
    voice = RobotVoice("fr-CA", 180)
    driver = drive(stand_in.url, voice=voice)
    now = time.time()
    voice.hear("one", "Il était une fois.", 2.0, [], now - 3)
    voice.hear("one", "La fin.", 1.0, [], now - 1)
    voice.hear("one", "", 0.0, [], now)
    driver.close()
    first, last = stand_in.sentences
    assert first["text"] == "\\rspd=120\\ Il était une fois. \\rst\\"
    assert "La fin." in last["text"]
    assert [(each["language"], each["cut"]) for each in (first, last)] == [("French", False)] * 2


@pytest.mark.parametrize(
    "stop",
    [
        lambda voice: voice.hush(),
        lambda voice: (voice.halt("one"), voice.hear("one", "Too late.", 1.0, [], time.time())),
        lambda voice: voice.hear("one", "", 0.0, [], time.time()),
    ],
)
def test_speech_stops_with_the_motion(stand_in, drive, stop):
    voice = RobotVoice("en", 150)
    driver = drive(stand_in.url, voice=voice)
    for _ in range(2):
        voice.hear("one", "word " * 200, 60.0, [], time.time())
    eventually(lambda: stand_in.sentences)
    stop(voice)
    eventually(lambda: not voice.is_speaking, 20)
    voice.hear("two", "Again.", 1.0, [], time.time())
    driver.close()
    assert [each["cut"] for each in stand_in.sentences] == [True, False]


def test_a_sentence_that_outlasts_its_connection_is_stopped(held, stand_in, drive):
    gateway, voice = held.enter_context(Gateway(stand_in)), RobotVoice("en", 150)
    drive(gateway.address, voice=voice)
    voice.hear("one", "word " * 200, 60.0, [], time.time())
    eventually(lambda: stand_in.sentences)
    gateway.drop()
    assert eventually(lambda: stand_in.sentences[0].get("cut"))


def test_a_slow_voice_is_brought_up_to_the_pace(stand_in, drive):
    stand_in.seconds_per_word = 0.7
    voice = RobotVoice("en", 300)
    drive(stand_in.url, voice=voice)
    for _ in range(2):
        voice.hear("one", "Once upon a time.", 1.0, [], time.time())
    eventually(lambda: len(stand_in.sentences) == 2)
    first, second = (int(each["text"][6:9]) for each in stand_in.sentences)
    assert first == 200 < second <= 300


def test_a_language_that_the_robot_lacks_is_refused(stand_in, drive):
    driver = drive(stand_in.url, voice=RobotVoice("de", 150), ready=False)
    failure = eventually(lambda: driver.failure)
    assert str(failure) == "this robot does not speak German; it has English, French"
    assert not stand_in.calls
