import numpy as np

from pref_learning.audio.audio_file import read_audio
from pref_learning.audio.tune import write_tune


def test_the_tune_is_the_same_every_time(tmp_path):
    write_tune(tmp_path / "one.wav")
    write_tune(tmp_path / "two.wav")
    assert (tmp_path / "one.wav").read_bytes() == (tmp_path / "two.wav").read_bytes()


def test_the_tune_is_short_and_neither_clips_nor_ends_with_a_click(tmp_path):
    write_tune(tmp_path / "tune.wav")
    samples, rate = read_audio(tmp_path / "tune.wav")
    assert 30 <= len(samples) / rate <= 40
    assert 0.5 < np.abs(samples).max() < 0.9
    assert np.abs(samples[-rate // 50 :]).max() < 0.001
