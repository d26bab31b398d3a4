import numpy as np
import pytest
from support.sounds import applause, at_level, judge, room

from pref_learning.audience.applause.calibrating import Take, calibrate
from pref_learning.audience.applause.recording import measure_blocks
from pref_learning.audience.simulated.applause import RATE
from pref_learning.errors import InputError


def round_of(enthusiasm):
    return np.concatenate([room(0.5), applause(enthusiasm), room(0.7)])


def calibrated(polite=(0.2, 0.3), big=(0.7, 0.9), device=lambda sound: sound):
    def take(sound):
        return Take("take", measure_blocks([(device(sound), RATE)]))

    return calibrate(take(room(3)), *([take(round_of(e)) for e in kind] for kind in (polite, big)))


def automatic_gain(sound):
    """Turns down at once to keep under -45 dBFS, and recovers by 5 dB a second."""
    blocks, gain = np.array_split(sound.copy(), len(sound) // 800), 0.0
    for block in blocks:
        gain = min(gain + 0.25, 0.0, -45 - 10 * np.log10(np.mean(block**2)))
        block *= 10 ** (gain / 20)
    return np.concatenate(blocks)


@pytest.mark.parametrize("gain", [1.0, 0.2])
def test_big_applause_rates_100_whatever_the_gain(gain):
    outcome = calibrated(device=lambda sound: gain * sound)
    calibration = outcome.calibration
    assert outcome.warnings == ()
    assert calibration.floor == pytest.approx(-66 + 20 * np.log10(gain), abs=1.5)
    rating = judge(gain * round_of(0.8), calibration=calibration).rating
    assert rating.value == pytest.approx(100, rel=0.04)
    # Ratings of 25 and 37.5, and of 87.5 and 112.5.
    assert calibration.noise_variance == pytest.approx((12.5**2 / 2 + 25**2 / 2) / 2, rel=0.2)


@pytest.mark.parametrize(
    ("device", "warning"),
    [
        (lambda sound: np.clip(10 * sound, -1, 1), "clips"),
        (automatic_gain, "Automatic gain"),
        (lambda sound: sound * (np.abs(sound) > 0.003), "noise suppression"),
        (lambda sound: sound + at_level(room(len(sound) / RATE, 7), -28), "nearer"),
    ],
)
def test_a_bad_set_up_is_warned_of(device, warning):
    (found,) = calibrated(device=device).warnings
    assert warning in found


def test_single_takes_give_the_papers_variance_and_say_so():
    outcome = calibrated([0.2], [0.8])
    assert outcome.calibration.noise_variance == 100
    assert "a guess" in outcome.warnings[0]


def test_takes_without_applause_or_in_the_wrong_order_are_refused():
    with pytest.raises(InputError, match="no applause was heard"):
        calibrated(polite=[0.0])
    with pytest.raises(InputError, match="no bigger than the polite"):
        calibrated([0.8], [0.2])


def test_levels_that_could_not_be_loaded_again_are_refused_with_the_cause():
    with pytest.raises(InputError, match=r"take: is far above full scale.*scale would be"):
        calibrated(device=lambda sound: 32_768 * sound)
