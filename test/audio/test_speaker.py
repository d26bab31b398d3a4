import signal
import time
from contextlib import closing

import numpy as np
import pytest
from support.pulse import PulseServer
from support.timed_room import TimedRoom

from pref_learning.audio.devices import list_speakers
from pref_learning.audio.playback import BlockRenderer, Sound
from pref_learning.audio.speaker import Speaker, require_output

RATE = 22_050


def tone(seconds, rate=RATE):
    return (0.5 * np.cos(2000 * np.pi * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def wait_until(condition):
    deadline = time.monotonic() + 40
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def pulse(monkeypatch):
    with PulseServer() as server:
        server.use(monkeypatch)
        yield server


@pytest.fixture
def speaker(pulse, tmp_path, monkeypatch):
    # The player's process is as after a plain install.
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['pyaudio'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    speaker = Speaker("pulse", latency=0.2)
    yield speaker
    speaker.close()


def test_sound_is_heard_after_its_delay_less_the_latency(speaker):
    due = []
    with TimedRoom() as room:
        for _ in range(3):
            due.append(time.monotonic() + 0.6 - 0.2)
            speaker.play(tone(0.3), RATE, 0.6)
            time.sleep(1.1)
    heard = np.array([room.sound_between(start - 0.35, start + 0.65) for start in due])
    late = np.median(heard - np.array(due)[:, None], axis=0)
    print("heard minus due, s:", late - [0, 0.3])
    assert late == pytest.approx([0, 0.3], abs=0.05)


@pytest.mark.parametrize("ending", ["stop", "close"])
def test_a_stop_silences_it(speaker, ending):
    with TimedRoom() as room:
        speaker.play(np.column_stack([tone(60), tone(60)]), RATE, 0.4)
        time.sleep(1.2)
        stopped = time.monotonic()
        getattr(speaker, ending)()
        time.sleep(1.2)
    assert room.sound_between(0, stopped)
    assert room.sound_between(stopped + 0.6, np.inf) is None


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["crash", "freeze"])
def test_it_outlives_its_device_and_takes_up_the_sound_again(pulse, speaker, fault):
    speaker.play(tone(120), RATE, 0.2)
    assert speaker.problem == ""
    pulse.kill() if fault == "crash" else pulse.send_signal(signal.SIGSTOP)
    wait_until(lambda: speaker.problem)
    pulse.restart()
    wait_until(lambda: not speaker.problem)
    with TimedRoom() as room:
        time.sleep(1)
    assert room.sound_between(0, np.inf)


def test_a_speaker_is_chosen_by_its_listed_index(pulse):
    assert pulse.control("load-module", "module-null-sink", "sink_name=attic")
    assert pulse.control("set-default-sink", "attic")
    (room, _) = list_speakers()
    speaker = Speaker(require_output(str(room.index)))
    with closing(speaker), TimedRoom() as heard:
        speaker.play(tone(0.5), RATE, 0.3)
        time.sleep(1.2)
    assert heard.sound_between(0, np.inf)


def played(sound, clock, rate=48_000, frames=1440):
    output = BlockRenderer(rate, channels=1)
    output.sound = sound
    return np.concatenate([output.next_block(frames, now)[:, 0] for now in clock])


@pytest.mark.parametrize("rate", [8000, 22_050, 48_000, 96_000])
def test_any_rate_plays_cleanly_on_a_jittery_clock(rate):
    sound = Sound((rate, 2), rate, start=0.3)
    sound.samples[:] = tone(1, rate)[:, None]
    jitter = np.random.default_rng(0).uniform(-0.01, 0.01, 50)
    heard = played(sound, 0.03 * np.arange(50) + jitter)
    assert np.argmax(np.abs(heard) > 0.2) / 48_000 == pytest.approx(0.3, abs=0.01)
    middle = heard[19_200:57_600]
    power = np.abs(np.fft.rfft(middle)) ** 2
    assert np.abs(middle).max() == pytest.approx(0.5, abs=0.01)
    assert 1 - power[800] / power.sum() < 1e-5


def test_after_a_dropout_the_sound_is_back_in_time():
    sound = Sound((96_000, 1), 48_000, start=0.0)
    sound.samples[72_000] = 1
    clock = 0.03 * np.arange(60) + 0.3 * (np.arange(60) >= 15)
    assert np.argmax(played(sound, clock)) / 48_000 + 0.3 == pytest.approx(1.5, abs=1e-3)
