import json

import numpy as np
import pytest
import soundfile
from support.sounds import applause, at_level

from pref_learning.audience.applause.calibration import Calibration, save_calibration
from pref_learning.audience.simulated.applause import RATE
from pref_learning.cli.main import main


@pytest.fixture
def rate(tmp_path, capsys):
    def run(samples, *options, name="clip.wav"):
        soundfile.write(tmp_path / name, samples, RATE)
        assert main(["rate", str(tmp_path / name), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("name", ["clip.wav", "clip.flac", "clip.ogg", "clip.mp3"])
def test_a_recording_is_scored(rate, name):
    result = rate(np.column_stack([applause(0.5)] * 2), name=name)
    assert result["applause"] > 0.75
    assert result["rating"] == pytest.approx(50, rel=0.08)
    assert 0 < result["variance"] < 25


def test_a_faint_16_bit_recording_works_with_and_without_a_calibration(rate, tmp_path):
    faint = at_level(applause(1.0), -55)
    plain = rate(faint)
    assert plain["applause"] > 0.9
    assert plain["rating"] > 10 * plain["variance"] ** 0.5
    save_calibration(Calibration(-55.0, -95.0), tmp_path / "room.json")
    result = rate(faint, "--calibration", str(tmp_path / "room.json"))
    assert result["rating"] == pytest.approx(100, rel=0.08)


def test_silence_has_no_rating(rate):
    result = rate(np.zeros(RATE))
    assert (result["applause"], result["rating"], result["variance"]) == (0, None, None)


def test_laughter_is_a_setting(rate, real_data):
    laugh, _ = soundfile.read(real_data / "sounds" / "laugh_ij_laugh-big.flac")
    assert rate(laugh)["applause"] < 0.1
    assert rate(laugh, "--count-laughter")["applause"] > 0.7


def test_the_plain_output_gives_the_rating(tmp_path, capsys):
    soundfile.write(tmp_path / "clip.wav", applause(0.5), RATE)
    assert main(["rate", str(tmp_path / "clip.wav")]) == 0
    assert float(capsys.readouterr().out.split("Rating:")[1].split()[0]) == pytest.approx(50, abs=4)


def test_a_sample_rate_too_low_for_the_clap_band_is_refused(tmp_path, capsys):
    soundfile.write(tmp_path / "dull.wav", applause(0.5)[::4], RATE // 4)
    assert main(["rate", str(tmp_path / "dull.wav")]) == 2
    assert "dull.wav: its sample rate is 4000 Hz" in capsys.readouterr().err


def test_a_missing_file_is_one_line_and_status_2(tmp_path, capsys):
    assert main(["rate", str(tmp_path / "gone.wav"), "--json"]) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert "gone.wav: cannot be read" in output.err
