import json
import os
import pty
import subprocess
import sys

import numpy as np
import pytest
import soundfile
from support.logs import write
from support.pulse import PulseServer
from support.sounds import applause, room

from pref_learning.audience.applause.calibration import load_calibration
from pref_learning.audience.simulated.applause import RATE
from pref_learning.cli.main import main
from pref_learning.history.log import Log

FILES = ["--quiet", "quiet.wav", "--polite", "20.wav", "25.wav", "--big", "50.wav"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    soundfile.write("quiet.wav", room(3), RATE)
    for percent in (20, 25, 50):
        soundfile.write(f"{percent}.wav", applause(percent / 100), RATE)
    return tmp_path


def test_recordings_give_a_calibration_that_rate_uses(folder, capsys):
    assert main(["calibrate", *FILES]) == 0
    assert "Big applause:    100" in capsys.readouterr().out
    assert main(["rate", "25.wav", "--calibration", "calibration.json", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rating"] == pytest.approx(50, rel=0.08)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([*FILES, "--output", "quiet.wav"], "quiet.wav: exists"),
        ([*FILES, "--output", "nowhere/room.json"], "cannot be written"),
        (FILES[:5], "give all of"),
        ([*FILES, "quiet.wav"], "quiet.wav: no applause"),
        (["--rounds", "0"], "rounds is '0'"),
    ],
)
def test_bad_arguments_change_no_file(folder, capsys, arguments, cause):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(["calibrate", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_devices_are_listed_without_alsas_noise(monkeypatch, capfd):
    with PulseServer() as pulse:
        pulse.use(monkeypatch)
        assert main(["calibrate", "--list-devices"]) == 0
        assert " pulse\n" in capfd.readouterr().out
        assert main(["calibrate", "--list-devices", "--json"]) == 0
    output = capfd.readouterr()
    assert "pulse" in [device["name"] for device in json.loads(output.out)["devices"]]
    assert output.err == ""


@pytest.mark.slow
def test_an_operator_at_a_terminal_calibrates_a_real_microphone(tmp_path):
    screen, terminal = pty.openpty()
    shown = bytearray()

    def press_enter_at(request):
        while request not in shown or not shown.rstrip().endswith(b"start."):
            shown.extend(os.read(screen, 4096))
        os.write(screen, b"\n")

    code = "from pref_learning.cli.main import main; raise SystemExit(main())"
    arguments = ["calibrate", "--rounds", "1", "--json", "--output", tmp_path / "room.json"]
    with PulseServer() as pulse:
        pulse.play(room(120), RATE, wait=False)
        with subprocess.Popen(
            [sys.executable, "-c", code, *arguments],
            env={**os.environ, **pulse.environment, "TERM": "xterm"},
            stdin=terminal,
            stderr=terminal,
            stdout=subprocess.PIPE,
        ) as command:
            os.close(terminal)
            try:
                press_enter_at(b"seconds of quiet")
                for request, enthusiasm in ((b"polite applause", 0.1), (b"big applause", 0.5)):
                    press_enter_at(request)
                    pulse.play(np.append(np.zeros(RATE), applause(enthusiasm)), RATE, wait=False)
                while b"a guess" not in shown:
                    shown.extend(os.read(screen, 4096))
                result = json.load(command.stdout)
            finally:
                command.kill()
                os.close(screen)
    assert b"dBFS  applause" in shown
    assert result["polite"] == [pytest.approx(20, rel=0.15)]
    calibration = load_calibration(tmp_path / "room.json")
    assert calibration.scale == pytest.approx(-32, abs=1)
    assert calibration.floor == pytest.approx(-66, abs=2)


def test_force_never_replaces_a_store(folder):
    store = write(folder / "museum.db", Log())
    before = store.read_bytes()
    assert main(["calibrate", *FILES, "--output", str(store), "--force"]) == 2
    assert store.read_bytes() == before
