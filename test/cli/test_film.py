import json
import os
import subprocess
import sys

import av
import numpy as np
import pytest
import soundfile
from support import films
from support.taught import taught_store

from pref_learning.cli.main import main

pytestmark = pytest.mark.slow

SMALL = ["--height", "144", "--seed", "1"]
SUBTITLES = "1\n00:00:01,000 --> 00:00:01,800\nHe waved.\n\n2\n00:00:03,000 --> 00:00:03,800\nNo.\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tale.txt").write_text("He waved. They waved.")


@pytest.fixture
def film(capsys):
    def film(*words):
        assert main(["film", *SMALL, *words, "--output", "film.mp4", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return film


def test_a_story_is_filmed_without_ros_or_a_display():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "MUJOCO_GL", "PYOPENGL_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    program = (
        "import sys; sys.modules['rclpy'] = None\n"
        "from pref_learning.cli.main import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "film", "tale.txt", "--output", "film.mp4", *SMALL]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "100%" in done.stderr
    with av.open("film.mp4") as file:
        assert [stream.codec_context.name for stream in file.streams] == ["h264", "aac"]
    sound, (times, frames) = films.sound("film.mp4"), zip(*films.pictures("film.mp4"), strict=True)
    assert len(sound) / films.RATE == pytest.approx(times[-1] + 0.04, abs=0.03)
    assert np.abs(frames[len(frames) // 2] - frames[0])[10:120].max() > 60
    second_caption = next(time for time in films.caption_changes("film.mp4") if time > 0.5)
    assert np.abs(films.onsets(sound) - second_caption).min() < 0.06


def test_favourites_are_put_beside_random_gestures(film, tmp_path):
    before = taught_store(tmp_path / "store").read_bytes()
    result = film("tale.txt", "--store", "store", "--condition", "adults", "--compare")
    waves = [each for each in result["gestures"] if each["label"] == "wave"]
    assert [each["motion"] for each in waves] == ["wave_both"] * 2
    halves = (np.hsplit(pixels[10:120], 2) for _, pixels in films.pictures("film.mp4"))
    differences = [np.abs(left - right).max() for left, right in halves]
    assert differences[0] < 60 < max(differences)
    assert (tmp_path / "store").read_bytes() == before


def test_a_motion_is_named_only_on_request(film):
    def is_written_on():
        corners = (pixels[:12, 36:70] for _, pixels in films.pictures("film.mp4"))
        return max(np.ptp(corner) for corner in corners) > 40

    film("tale.txt", "--voice", "none")
    assert not is_written_on()
    film("tale.txt", "--voice", "none", "--names", "--force")
    assert is_written_on()


def test_a_recording_is_heard_in_time_with_its_captions(film, tmp_path):
    times = np.arange(4 * 11_025) / 11_025
    beeps = 0.5 * np.sin(3000 * times) * (np.abs(times % 2 - 1.1) < 0.1)
    soundfile.write("told.wav", beeps, 11_025)
    (tmp_path / "told.srt").write_text(SUBTITLES)
    film("told.wav", "--subtitles", "told.srt")
    first, second = films.onsets(films.sound("film.mp4"))
    assert second - first == pytest.approx(2.0, abs=0.005)
    changes = films.caption_changes("film.mp4")
    assert [np.abs(changes - time).min() < 0.05 for time in (first, second)] == [True, True]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["tale.txt", "-o", "film.avi"], "must end in .mp4"),
        (["tale.txt", "-o", "old.mp4"], "--force"),
        (["old.mp4", "-o", "old.mp4", "--force"], "the music itself"),
        (["tale.txt", "-o", "tale.txt/film.mp4"], "cannot write"),
        (["absent.txt"], "absent.txt"),
        (["tale.txt", "--compare"], "--store"),
        (["tale.txt", "--condition", "adults"], "--store"),
        (["tale.txt", "--store", "absent.sqlite"], "absent.sqlite"),
        (["tale.txt", "--height", "9"], "from 144"),
        (["tale.txt", "--voice", "espeak", "--language", "qqq"], "qqq"),
    ],
)
def test_bad_input_gives_one_line_and_loses_nothing(words, cause, tmp_path, capsys):
    (tmp_path / "old.mp4").write_text("old")
    assert main(["film", "-o", "film.mp4", *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert sorted(path.name for path in tmp_path.iterdir()) == ["old.mp4", "tale.txt"]
    assert (tmp_path / "old.mp4").read_text() == "old"
