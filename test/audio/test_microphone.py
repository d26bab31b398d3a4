"""Real PyAudio, listening to a private PulseAudio server."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from support.pulse import PulseServer

from pref_learning.audience.applause.listener import Listener
from pref_learning.audience.simulated.applause import RATE, applause_sound, room_sound
from pref_learning.audio.devices import list_microphones
from pref_learning.audio.microphone import Microphone, device_advice
from pref_learning.errors import InputError


@pytest.fixture
def pulse(monkeypatch):
    with PulseServer() as server:
        server.use(monkeypatch)
        yield server


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def hear(pulse, microphone, sound):
    listener = Listener(wait=30)
    microphone.read()
    listener.listen()
    pulse.play(sound, RATE, wait=False)

    def rating():
        ratings = [listener.feed(chunk.samples, chunk.rate) for chunk in microphone.read()]
        return next(filter(None, ratings), None)

    return eventually(rating)


def capture_processes(parent):
    children = " ".join(
        path.read_text() for path in Path(f"/proc/{parent}/task").glob("*/children")
    )
    return [int(pid) for pid in children.split() if b"audio.capture" in command_line(pid)]


def command_line(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


@pytest.mark.slow
def test_applause_is_rated_alike_before_the_server_is_killed_and_after_it_returns(pulse, capfd):
    rng = np.random.default_rng(0)
    sound = np.concatenate([room_sound(0.5, rng), applause_sound(0.4, rng), room_sound(1, rng)])
    with Microphone() as microphone:
        assert hear(pulse, microphone, sound).value == pytest.approx(40, rel=0.15)
        first = eventually(microphone.read)[-1]
        pulse.kill()
        eventually(lambda: "no microphone was found" in microphone.problem)
        microphone.read()
        assert microphone.read() == []
        pulse.start()
        eventually(lambda: not microphone.problem)
        assert eventually(microphone.read)[-1].stream > first.stream
        assert hear(pulse, microphone, sound).value == pytest.approx(40, rel=0.15)
    assert capfd.readouterr() == ("", "")
    assert capture_processes(os.getpid()) == []


def test_a_frozen_server_is_noticed_and_does_not_hold_up_closing(pulse):
    with Microphone() as microphone:
        pulse.send_signal(signal.SIGSTOP)
        assert "no sound" in eventually(lambda: microphone.problem)
        eventually(lambda: capture_processes(os.getpid()))
    assert capture_processes(os.getpid()) == []


def test_a_driver_that_crashes_is_reopened_on_the_same_device(pulse):
    device = next(device for device in list_microphones() if device.name == "pulse")
    with Microphone(str(device.index)) as microphone:
        first = eventually(microphone.read)[0]
        assert (first.rate, microphone.name) == (device.rate, "pulse")
        os.kill(capture_processes(os.getpid())[0], signal.SIGKILL)
        eventually(lambda: any(chunk.stream > first.stream for chunk in microphone.read()))
        assert (microphone.name, microphone.problem) == ("pulse", "")


def test_sound_left_unread_is_counted_as_dropped_and_not_served_late(pulse):
    with Microphone(backlog=0.2) as microphone:
        eventually(lambda: microphone.dropped >= 0.5)
        chunks = microphone.read()
    assert chunks[0].dropped >= 0.49
    assert sum(len(chunk.samples) / chunk.rate for chunk in chunks) < 0.31


def test_an_unknown_name_lists_the_microphones(pulse):
    with pytest.raises(InputError, match=r"no microphone is called 'studio'.*\(pulse\)"):
        Microphone("studio").start()


def test_having_no_microphone_is_said_plainly(pulse):
    pulse.kill()
    with pytest.raises(InputError, match="no microphone was found"):
        Microphone().start()


def test_the_device_is_let_go_when_its_owner_is_killed(pulse):
    code = (
        "from pref_learning.audio.microphone import Microphone;"
        "Microphone().start(); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as owner:
        owner.stdout.readline()
        (child,) = capture_processes(owner.pid)
        owner.kill()
    eventually(lambda: not command_line(child))


def test_an_arrays_channels_are_chosen_with_a_warning_about_the_server(pulse):
    order = "channel_map=front-left,front-right,rear-left,rear-right,front-center,lfe"
    assert pulse.control("load-module", "module-null-sink", "sink_name=array", "channels=6", order)
    assert pulse.control("set-default-source", "array.monitor")
    with Microphone("", channels="2-5") as microphone:
        assert eventually(microphone.read)[0].samples.shape[1] == 4
        assert "another order" in device_advice(microphone.name, microphone.channel_count, "2-5")
    assert device_advice("ReSpeaker 4 Mic Array (hw:2,0)", 6, "2-5") == ""
