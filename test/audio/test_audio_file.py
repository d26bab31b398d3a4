import os

import av
import numpy as np
import pytest
import soundfile

from pref_learning.audio import audio_file
from pref_learning.audio.audio_file import audio_info, read_audio, read_blocks
from pref_learning.audio.file_kind import is_audio
from pref_learning.errors import InputError

RATE = 16_000
TONE = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * RATE) / RATE)


@pytest.mark.parametrize("name", ["a.wav", "a.WAV", "é ü.flac", "a.ogg", "a.mp3", "a.aiff"])
def test_each_format_is_read(tmp_path, name):
    soundfile.write(tmp_path / name, TONE, RATE)
    samples, rate = read_audio(tmp_path / name)
    assert (rate, samples.dtype) == (RATE, np.float32)
    # FFmpeg drops the last half block of an Ogg file whose sound fits in a single page.
    assert len(TONE) - len(samples) in ((0, 256) if name == "a.ogg" else (0,))
    assert np.std(samples - TONE[: len(samples)]) < 0.02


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


def record(path, sound, container, codec, **options):
    with av.open(str(path), "w", container, container_options=options) as media:
        stream = media.add_stream(codec, RATE, layout="mono")
        frame = av.AudioFrame.from_ndarray(sound[None].astype(np.float32), "flt", "mono")
        frame.rate, frame.pts = RATE, 0
        media.mux([*stream.encode(frame), *stream.encode(None)])


@pytest.mark.parametrize("name", ["memo", "memo.mp3", "memo.txt"])
@pytest.mark.parametrize(
    ("container", "codec", "options", "delay"),
    [
        ("ipod", "aac", {}, 0),
        ("3gp", "aac", {}, 0),
        ("adts", "aac", {}, 1024 / RATE),  # This format has nowhere to note the encoder's delay.
        ("webm", "libopus", {"live": "1"}, 0),  # As browsers write it: no length, and no index.
        ("ogg", "libopus", {}, 0),
        ("mp3", "libmp3lame", {}, 0),
    ],
)
def test_what_phones_and_browsers_save_is_read_in_time(
    tmp_path, name, container, codec, options, delay
):
    path = tmp_path / name
    record(path, np.concatenate([np.zeros(5 * RATE), TONE]), container, codec, **options)
    assert is_audio(path)
    assert audio_info(path).duration == pytest.approx(7, abs=0.2)
    for start in (0.0, 4.5):
        samples, rate = read_audio(path, start)
        onset = start + np.argmax(np.abs(samples) > 0.25) / rate
        assert onset == pytest.approx(5 + delay, abs=0.003)


@pytest.mark.parametrize("name", ["a.mp3", "a.wav", "a.flac"])
def test_a_file_whose_tags_are_not_utf_8_is_read(tmp_path, name):
    path = tmp_path / name
    with soundfile.SoundFile(path, "w", RATE, 1) as file:
        file.title = "Caf? ol?"
        file.write(TONE)
    data = path.read_bytes()
    assert b"Caf? ol?" in data
    path.write_bytes(data.replace(b"Caf? ol?", "Café olé".encode("latin-1")))
    assert is_audio(path)
    assert len(read_audio(path)[0]) == len(TONE)


def spoilt(path, spoil):
    soundfile.write(path, np.tile(TONE, 3), RATE)
    path.write_bytes(spoil(path.read_bytes()))
    return path


@pytest.mark.parametrize(
    ("name", "spoil", "seconds"),
    [
        ("unfinished.wav", lambda data: data[:4] + bytes(4) + data[8:40] + bytes(4) + data[44:], 6),
        ("piped.wav", lambda data: data[:40] + b"\xff" * 4 + data[44:], 6),
        ("cut.wav", lambda data: data[: 45 + 8 * RATE], 4),
        ("piped.flac", lambda data: data[:22] + bytes(4) + data[26:], 6),
        ("no Xing frame.mp3", lambda data: data[data.index(data[:2], 4) :], 6),
        ("joined.mp3", lambda data: data + b"TAG" + bytes(125) + data, 12),
        ("chained.ogg", lambda data: 2 * data, 12),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_all_is_decoded_whatever_the_header_says(tmp_path, capfd, name, spoil, seconds):
    path = spoilt(tmp_path / name, spoil)
    whole, rate = read_audio(path)
    assert len(whole) / rate == pytest.approx(seconds, abs=0.3)
    assert audio_info(path).duration == pytest.approx(seconds, abs=0.3)
    part, _ = read_audio(path, seconds - 1, seconds - 0.5)
    assert part == pytest.approx(whole[(seconds - 1) * rate :][: rate // 2], abs=1e-3)
    assert capfd.readouterr().err == ""


def test_joined_files_of_different_rates_are_read_at_the_first(tmp_path):
    soundfile.write(tmp_path / "b.mp3", np.column_stack([TONE, TONE]), 2 * RATE)
    path = spoilt(tmp_path / "a.mp3", lambda data: data + (tmp_path / "b.mp3").read_bytes())
    samples, rate = read_audio(path)
    assert (rate, len(samples) / rate) == (RATE, pytest.approx(7, abs=0.3))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-32"])
def test_text_is_not_taken_for_sound(tmp_path, encoding):
    (tmp_path / "story").write_text("ID3 was a robot. " * 300, encoding)
    assert not is_audio(tmp_path / "story")


def test_real_unfinished_and_misnamed_files_are_read(real_data):
    for name, seconds in (("size0.wav", 5), ("click_m4a.mp3", 4)):
        samples, rate = read_audio(real_data / "awkward" / name)
        assert len(samples) / rate == pytest.approx(seconds, abs=0.05)


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("gone.wav", lambda path: None, "No such file"),
        ("n" * 300, lambda path: None, "too long"),
        ("folder.wav", lambda path: path.mkdir(), "not a file"),
        ("pipe.wav", os.mkfifo, "not a file"),
        ("empty.wav", lambda path: path.touch(), "is empty"),
        ("header.wav", lambda path: soundfile.write(path, TONE[:0], RATE), "holds no sound"),
        ("memo.M4A", lambda path: path.write_bytes(b"\0\0\0 ftypM4A " * 9), "is damaged"),
        ("text.mp3", lambda path: path.write_text("hello " * 999), "is not WAV"),
        ("bare.raw", lambda path: path.write_bytes(b"\1" * 999), "is not WAV"),
        ("tune.mid", lambda path: path.write_bytes(b"MThd" + bytes(99)), "MIDI holds notes"),
        ("list.mp3", lambda path: path.write_text("ffconcat version 1.0\nfile a.wav"), "not WAV"),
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
