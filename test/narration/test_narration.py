import numpy as np
import pytest

from pref_learning.narration.narration import Narration


def test_a_pause_delays_its_own_word_and_all_that_follows():
    narration = Narration(4.0, (0.0, 1.0, 3.0), (0.0, 2.0), pausable=True)
    paused = narration.with_pauses([(1.0 + 1e-7, 0.5), (0.0, 0.25)])
    assert paused == Narration(4.75, (0.25, 1.75, 3.75), (0.25, 2.75), pausable=True)
    assert paused.samples is None
    assert narration.with_pauses([]) == narration


@pytest.mark.parametrize("channels", [(), (2,)])
def test_silence_goes_into_the_sound_without_a_click(channels):
    samples = np.ones((16_000, *channels), np.float32)
    paused = Narration(2.0, (1.0,), (), True, samples, 8000).with_pauses([(1.0, 0.5)])
    assert paused.samples.shape == (20_000, *channels)
    assert not paused.samples[8000:12_000].any()
    assert paused.samples[:7900].min() == paused.samples[12_100:].min() == 1
    assert np.abs(np.diff(paused.samples, axis=0)).max() < 0.03
    assert samples.min() == 1
