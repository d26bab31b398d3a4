"""The wheel, built in isolation and installed in a fresh environment outside the checkout."""

import json
import os
import re
import runpy
import shlex
import subprocess
import sys

import numpy as np
import pytest
import soundfile
from support.installs import CHECKOUT, check_contents, copy_checkout, run

from pref_learning.audience.simulated.applause import RATE, applause_sound

pytestmark = pytest.mark.timeout(900)

# A Python that runs on the ROS wheels leaves these for its children.
INHERITED = ("LD_LIBRARY_PATH", "_ROS_WHEELS_BOOTSTRAP_COMPLETE", "PYTHONPATH", "AMENT_PREFIX_PATH")


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return {name: value for name, value in os.environ.items() if name not in INHERITED}


UV = (sys.executable, "-m", "uv")
needs_no_sourced_ros = pytest.mark.skipif(
    "ROS_DISTRO" in os.environ, reason="the ROS wheels must not meet a sourced ROS"
)


def python(version):
    return runpy.run_path(CHECKOUT / "cmake" / "make_venv.py")["find_python"](version)


def install(folder, environment, version, *options):
    source = copy_checkout(folder / "source")
    run(*UV, "build", "--wheel", "--python", python(version), source, env=environment)
    (wheel,) = source.glob("dist/*.whl")
    run(*UV, "venv", "--python", python(version), folder / "venv", env=environment)
    run(*UV, "pip", "install", "--python", folder / "venv", wheel, *options, env=environment)
    check_contents(next(folder.glob("venv/lib/*/site-packages/pref_learning")), source)
    source.rename(folder / "gone")
    return wheel, folder / "venv" / "bin" / "pref-learning"


@pytest.fixture
def song(tmp_path):
    soundfile.write(tmp_path / "song.mp3", drum_beat(), RATE)
    return tmp_path / "song.mp3"


def drum_beat(seconds=12, beat=0.5):
    since_beat = np.arange(seconds * RATE) / RATE % beat
    return 0.5 * np.sin(2 * np.pi * 220 * since_beat) * np.exp(-since_beat / 0.05)


def check_what_needs_no_ros(command, environment, story, song, folder):
    """Between them, these call every library that reads or draws something."""

    def ask(*words):
        return json.loads(run(*command, *words, "--json", env=environment))

    assert "wave" in run(*command, "plan", story, env=environment)
    assert np.median(np.diff(ask("labels", song)["beats"])) == pytest.approx(0.5, abs=0.02)
    soundfile.write(folder / "applause.flac", applause_sound(0.7, np.random.default_rng(0)), RATE)
    assert ask("rate", folder / "applause.flac")["applause"] > 0.9
    assert "Self-collision: checked" in run(
        *command, "motions", "check", "bow_deep", env=environment
    )
    run(*command, "film", story, "--height", "144", "-o", folder / "film.mp4", env=environment)
    assert (folder / "film.mp4").stat().st_size > 10_000


@needs_no_sourced_ros
@pytest.mark.parametrize(
    ("version", "resolution"), [("3.12", "highest"), ("3.10", "lowest-direct")], ids=["new", "old"]
)
def test_the_wheel_tells_dances_rates_and_reports(
    version, resolution, tmp_path, shell, story, song
):
    libraries = ("--resolution", resolution, "-r", CHECKOUT / "requirements.txt")
    _, command = install(tmp_path, shell, version, *libraries)
    is_oldest = bool(list(tmp_path.glob("venv/lib/*/site-packages/numpy-1.26.0.dist-info")))
    assert is_oldest == (resolution == "lowest-direct")

    show = (command, "show", "--fast", "--tellings", "1", "--store", "show.sqlite", "--json")
    told = json.loads(run(*show, env=shell))
    danced = json.loads(run(*show, song, env=shell))
    run(command, "report", "--store", "show.sqlite", "--output", "report.html", env=shell)

    assert told["ratings"] == told["performances"] > 5
    assert danced["ratings"] >= 1
    assert "image/svg+xml" in (tmp_path / "report.html").read_text()
    check_what_needs_no_ros([command], shell, story, song, tmp_path)


def test_the_readmes_steps_for_jazzy_install_a_voice_and_every_library(
    tmp_path, shell, story, song
):
    (steps,) = re.findall(
        r"```sh\n([^`]*rosdep install[^`]*)```", (CHECKOUT / "README.md").read_text()
    )
    lines = [shlex.split(line, comments=True) for line in steps.splitlines()]
    (pip_line,) = (words for words in lines if words[:2] == ["pip", "install"])
    source = copy_checkout(tmp_path / "src" / "pref_learning")
    run(*UV, "venv", "--python", python("3.12"), "venv", env=shell)
    run(*UV, *pip_line, "--python", "venv", env=shell)

    assert ["sudo", "apt", "install", "espeak-ng"] in lines
    assert "python3-venv" in (source / "package.xml").read_text()
    # Jazzy's own modules are built against Ubuntu's NumPy, and pip must not bring a second rclpy.
    assert list(tmp_path.glob("venv/lib/*/site-packages/numpy-1.26.*"))
    assert not list(tmp_path.glob("venv/lib/*/site-packages/rclpy*"))
    command = [tmp_path / "venv" / "bin" / "python", source / "cmake" / "command.py.in"]
    check_what_needs_no_ros(command, shell | {"PYTHONPATH": str(source)}, story, song, tmp_path)


def test_without_ros_the_wheel_is_plain_python(tmp_path, shell, story):
    wheel, command = install(tmp_path, shell | {"PREF_LEARNING_ROS": "0"}, "3.12")

    assert wheel.name.endswith("-py3-none-any.whl")
    assert not list(tmp_path.glob("venv/lib/*/site-packages/rclpy"))
    assert "wave" in run(command, "plan", story, env=shell)
    show = subprocess.run([command, "show"], env=shell, capture_output=True, text=True, check=False)
    assert show.returncode == 2
    assert "needs ROS 2" in show.stderr
