"""The microphone and the voice, through real PyAudio and a private sound server."""

import numpy as np
import pytest
from support.pulse import PulseServer

from pref_learning.audience.applause.calibration import Calibration
from pref_learning.doctor.microphone import RoomLevel, check_room, hear_device
from pref_learning.doctor.voice import check_voice
from pref_learning.labels.script import Passage, Script, Sentence
from pref_learning.settings import Settings

RATE = 16_000
MEASURED = Calibration(scale=-26.0, floor=-60.0)
HELLO = Script("", (Passage("hello", "Hello.", 0.0, 1.0, sentences=(Sentence(0, 6, 0.0, 1.0),)),))


def hiss(level, seconds=2.5):
    noise = np.random.default_rng(0).normal(0, 10 ** (level / 20), round(seconds * RATE))
    return noise.clip(-1, 1).astype(np.float32)


@pytest.fixture
def server(monkeypatch):
    with PulseServer() as server:
        server.use(monkeypatch)
        yield server


@pytest.mark.parametrize(
    ("level", "calibration", "verdict", "phrase"),
    [
        (-60, MEASURED, "ok", "-60 dBFS"),
        (-60, Calibration(), "warning", "no calibration"),
        (-45, MEASURED, "warning", "15 dB louder"),
        (-75, MEASURED, "warning", "15 dB quieter"),
        (-25, Calibration(floor=-25.0), "warning", "could hide applause"),
        (-85, MEASURED, "failure", "silent"),
        (-110, Calibration(), "failure", "silent"),
        (-5, Calibration(), "failure", "clip"),
    ],
)
def test_the_rooms_level_is_judged(level, calibration, verdict, phrase):
    room = RoomLevel()
    room.feed(hiss(level), RATE)
    last = list(check_room("it", room, calibration))[-1]
    assert last.level == verdict
    assert phrase in last.message


@pytest.mark.slow
def test_a_real_device_is_heard_and_a_muted_one_fails(server):
    server.play(hiss(-40, seconds=120), RATE, wait=False)
    heard, *_ = check_room(*hear_device(""), Calibration())
    assert heard.level == "ok"
    assert server.control("set-source-mute", "room.monitor", "1")
    (muted,) = check_room(*hear_device(""), Calibration())
    assert muted.level == "failure"
    assert "Unmute" in muted.remedy


def test_the_voice_is_tried_in_silence(server):
    with server.record() as recording:
        (finding,) = check_voice(Settings(voice="espeak"), HELLO)
    assert finding.level == "ok"
    assert not np.any(recording.samples)


@pytest.mark.parametrize(("audience", "level"), [("simulated", "warning"), ("manual", "failure")])
def test_only_a_simulation_may_fall_back_on_captions(monkeypatch, audience, level):
    monkeypatch.setattr("pref_learning.audio.speaker.list_speakers", list)
    (finding,) = check_voice(Settings(audience=audience), HELLO)
    assert finding.level == level
    assert "no sound card" in finding.message


@pytest.mark.parametrize(("channels", "is_advised"), [("", True), ("2-5", False)])
def test_an_array_is_pointed_out_until_its_channels_are_chosen(channels, is_advised):
    room = RoomLevel(channels)
    room.feed(np.random.default_rng(0).normal(0, 0.002, (48_000, 6)).astype(np.float32), 16_000)
    findings = check_room("it", room, Calibration())
    assert ("--microphone-channels" in str(findings)) == is_advised
