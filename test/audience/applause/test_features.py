import numpy as np
import pytest

from pref_learning.audience.applause.features import BROAD, CLAP_BAND, LOW
from pref_learning.audience.applause.recording import measure_blocks


@pytest.mark.parametrize("rate", [8_000, 44_100])
def test_band_powers_match_those_of_known_signals(rate):
    times = np.arange(5 * rate) / rate
    noise = np.random.default_rng(0).normal(0, 0.01, len(times))
    tones = 0.2 * np.sin(2 * np.pi * 310 * times) + 0.1 * np.sin(2 * np.pi * 2510 * times)
    bands = measure_blocks([(noise + tones, rate)]).bands.mean(axis=0)
    assert bands[LOW] == pytest.approx(0.2**2 / 2, rel=0.02)
    assert bands[CLAP_BAND] == pytest.approx(0.1**2 / 2, rel=0.02)
    assert bands[BROAD].sum() == pytest.approx(0.01**2 * 2600 / (rate / 2), rel=0.2)


def test_steps_keep_time_at_a_rate_that_they_do_not_divide():
    assert len(measure_blocks([(np.zeros(11_025, np.float32), 11_025)] * 300)) == 2999


def test_clipping_in_one_channel_is_seen():
    samples = np.zeros((8_000, 2))
    samples[::10, 1] = -1.0
    assert measure_blocks([(samples, 8_000)]).clipped == pytest.approx(0.1)
