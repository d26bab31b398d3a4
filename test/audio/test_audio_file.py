import os

import numpy as np
import pytest
import soundfile

from pref_learning.audio import audio_file
from pref_learning.audio.audio_file import audio_info, read_audio, read_blocks
from pref_learning.errors import InputError

RATE = 16_000
TONE = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * RATE) / RATE)


@pytest.mark.parametrize("name", ["a.wav", "a.WAV", "é ü.flac", "a.ogg", "a.mp3", "a.aiff"])
def test_each_format_is_read(tmp_path, name):
    soundfile.write(tmp_path / name, TONE, RATE)
    samples, rate = read_audio(tmp_path / name)
    assert (rate, samples.dtype, samples.shape) == (RATE, np.float32, TONE.shape)
    assert samples.std() == pytest.approx(TONE.std(), rel=0.05)


def test_a_stretch_and_its_channels_can_be_chosen(tmp_path):
    path, stereo = tmp_path / "a.wav", np.column_stack([TONE, 0 * TONE])
    soundfile.write(path, stereo, RATE, "FLOAT")
    assert audio_info(path) == audio_file.AudioInfo(RATE, 2, 2.0)
    assert read_audio(path, 0.51, 1.0, mono=False)[0] == pytest.approx(stereo[8160:RATE], abs=1e-6)
    assert read_audio(path, 1.0, 99.0)[0] == pytest.approx(TONE[RATE:] / 2, abs=1e-6)
    with pytest.raises(InputError, match="no sound from 3 s on"):
        read_audio(path, 3.0)


def test_an_inverted_channel_does_not_cancel_the_other(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.column_stack([TONE, -TONE]), RATE, "FLOAT")
    assert read_audio(tmp_path / "a.wav")[0] == pytest.approx(TONE, abs=1e-6)


def test_an_mp3_has_no_holes_between_blocks_or_at_the_start_of_a_stretch(tmp_path):
    path = tmp_path / "a.mp3"
    soundfile.write(path, np.tile(TONE, 10), RATE)
    whole, _ = soundfile.read(path)
    assert np.abs(read_audio(path)[0] - whole).max() < 1e-3
    assert np.abs(read_audio(path, 5.0)[0] - whole[5 * RATE :]).max() < 1e-3


def test_a_long_file_comes_in_blocks(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.tile(TONE, 20), RATE)
    sizes = [len(samples) for samples, _ in read_blocks(tmp_path / "a.wav")]
    assert sum(sizes) == 40 * RATE
    assert max(sizes) < 20 * RATE


def cut_short(path):
    soundfile.write(path, np.random.default_rng(0).uniform(-1, 1, 5 * RATE), RATE)
    path.write_bytes(path.read_bytes()[:50_000])


def without_length(path):
    soundfile.write(path, TONE, RATE)
    data = path.read_bytes()
    path.write_bytes(data[:22] + bytes(4) + data[26:])


def chained(path):
    soundfile.write(path, TONE, RATE)
    path.write_bytes(2 * path.read_bytes())


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("gone.wav", lambda path: None, "No such file"),
        ("n" * 300, lambda path: None, "too long"),
        ("folder.wav", lambda path: path.mkdir(), "not a file"),
        ("pipe.wav", os.mkfifo, "not a file"),
        ("empty.wav", lambda path: path.touch(), "is empty"),
        ("header.wav", lambda path: soundfile.write(path, TONE[:0], RATE), "holds no sound"),
        ("memo.M4A", lambda path: path.write_bytes(b"\0\0\0 ftypM4A " * 9), "convert it"),
        ("text.mp3", lambda path: path.write_text("hello " * 999), "is not WAV"),
        ("bare.raw", lambda path: path.write_bytes(b"\1" * 999), "is not WAV"),
        ("piped.flac", without_length, "no length.*ffmpeg"),
        ("chain.ogg", chained, "several recordings.*ffmpeg"),
        ("cut.flac", cut_short, "cut short"),
        (
            "nan.wav",
            lambda path: soundfile.write(path, TONE * np.nan, RATE, "FLOAT"),
            "not numbers",
        ),
        ("slow.wav", lambda path: soundfile.write(path, TONE, 100), "rate is 100 Hz"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_an_unusable_file_is_named_with_the_cause(tmp_path, capfd, name, make, cause):
    make(tmp_path / name)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_audio(tmp_path / name)
    assert capfd.readouterr().err == ""


def test_a_recording_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(audio_file, "LONGEST", 1.0)
    soundfile.write(tmp_path / "a.wav", TONE, RATE)
    with pytest.raises(InputError, match="is longer than"):
        read_audio(tmp_path / "a.wav")
