import io

import numpy as np
import pytest
import soundfile

from pref_learning.audio.audio_file import audio_info, read_audio
from pref_learning.audio.mp3_length import with_true_length
from pref_learning.errors import InputError


def mp3(rate=44_100, channels=2):
    """Noise, then a tone. The bit rate falls, so a guess from the start is too short."""
    sound = 0.2 * np.sin(2 * np.pi * 440 * np.arange(3 * rate) / rate)
    sound[: rate // 2] = np.random.default_rng(0).uniform(-0.5, 0.5, rate // 2)
    content = io.BytesIO()
    soundfile.write(content, np.tile(sound[:, None], channels), rate, format="MP3")
    return content.getvalue()


def id3(content):
    size = bytes(len(content) >> shift & 0x7F for shift in (21, 14, 7, 0))
    return b"ID3\3\0\0" + size + content


def without_xing(data):
    return data[data.index(data[:2], 4) :]


@pytest.mark.parametrize(("rate", "channels"), [(44_100, 2), (48_000, 1), (22_050, 2), (16_000, 1)])
@pytest.mark.parametrize(
    ("spoil", "seconds"),
    [(without_xing, 3), (lambda data: data + b"TAG" + bytes(125) + id3(bytes(99)) + data, 6)],
    ids=["no Xing frame", "joined"],
)
def test_all_is_decoded_whatever_the_header_says(tmp_path, capfd, rate, channels, spoil, seconds):
    path = tmp_path / "a.mp3"
    path.write_bytes(spoil(mp3(rate, channels)))
    assert abs(soundfile.info(path).duration - seconds) > 0.5
    capfd.readouterr()
    duration, samples = audio_info(path).duration, read_audio(path)[0]
    assert len(samples) / rate == duration == pytest.approx(seconds, abs=0.3)
    assert read_audio(path, seconds - 1, seconds - 0.5)[0].std() == pytest.approx(0.14, abs=0.02)
    assert capfd.readouterr().err == ""


def test_tags_and_cover_art_are_not_taken_for_sound(tmp_path):
    art = np.random.default_rng(0).bytes(2_000_000)
    path = tmp_path / "a.mp3"
    path.write_bytes(id3(art + mp3(22_050)) + mp3() + b"APETAGEX" + art + b"TAG" + bytes(125))
    assert with_true_length(path, 3 * 44_100) is None
    assert len(read_audio(path)[0]) == 3 * 44_100


def test_joined_files_of_different_rates_are_refused_with_the_remedy(tmp_path):
    (tmp_path / "a.mp3").write_bytes(mp3() + mp3(22_050))
    with pytest.raises(InputError, match=r"different rates.*ffmpeg"):
        read_audio(tmp_path / "a.mp3")
