import numpy as np
import pytest
from scipy.signal import resample_poly
from scipy.stats import spearmanr
from support.sounds import applause, at_level, judge, recordings, room, room_after_a_sound

from pref_learning.audience.simulated.applause import RATE, clapping_sound

OTHERS = ("babble", "crowdvoice", "knock", "laugh", "music", "rain", "room", "speech")


def test_clapping_is_told_from_other_real_sounds(real_data):
    def scores(*classes):
        return np.array([judge(clip).applause for clip in recordings(real_data, *classes).values()])

    others = scores(*OTHERS)
    assert np.mean(scores("applause")[:, None] > others) >= 0.95
    assert np.mean(scores("applause", "soloclap")[:, None] > others) >= 0.9
    assert others.max() < 0.3


def test_every_real_sound_but_steady_rain_is_rated(real_data):
    sounds = recordings(real_data, "applause", "soloclap", *OTHERS)
    unrated = {name for name, clip in sounds.items() if judge(clip).rating.value is None}
    assert {name.split("_")[0] for name in unrated} == {"rain"}


def test_applause_needs_no_quiet_around_it(real_data):
    for name, clip in recordings(real_data, "applause").items():
        middle = clip[RATE // 2 : 5 * RATE // 2]
        framed = np.concatenate([room(1), middle, room(1)])
        assert judge(middle).rating.value == pytest.approx(judge(framed).rating.value, rel=0.25), (
            name
        )


def test_the_gain_scales_the_rating_and_changes_nothing_else():
    loud, faint = (judge(at_level(applause(0.5), level)) for level in (-25, -65))
    assert faint.applause == pytest.approx(loud.applause, abs=0.01)
    assert 100 * faint.rating.value == pytest.approx(loud.rating.value, rel=0.01)
    assert 100**2 * faint.rating.variance == pytest.approx(loud.rating.variance, rel=0.02)


@pytest.mark.parametrize("rate", [8_000, 11_025, 22_050, 44_100, 96_000])
def test_the_sample_rate_makes_no_difference(rate):
    sound = applause(0.5)
    resampled = judge(resample_poly(sound, rate, RATE), rate)
    assert resampled.rating.value == pytest.approx(judge(sound).rating.value, rel=0.02)


@pytest.mark.parametrize("gains", [(1, 1), (1, 0), (0, 1), (1, -1), (0, 0, 1, 1, 0, 0)])
def test_unused_and_reversed_channels_make_no_difference(gains):
    sound = applause(0.5)
    spread = judge(np.outer(sound, gains))
    assert spread.rating.value == pytest.approx(judge(sound).rating.value, rel=1e-3)


def test_a_constant_offset_makes_no_difference():
    sound = applause(0.05)
    assert judge(sound + 0.3).rating.value == pytest.approx(judge(sound).rating.value, rel=1e-3)


def test_crowds_are_ranked_by_size_under_unbroken_babble(real_data):
    rng = np.random.default_rng(0)
    (babble,) = recordings(real_data, "babble").values()
    sizes, ratings = np.repeat([2, 4, 8, 16, 32], 4), []
    for size in sizes:
        crowd = clapping_sound(size, 3.0, rng)
        noise = babble[rng.integers(12 * RATE) :][: len(crowd)]
        ratings.append(judge(crowd + at_level(noise, rng.uniform(-37, -25))).rating.value)
    assert spearmanr(sizes, ratings).statistic >= 0.8


def test_claps_still_count_under_cheers_as_loud_as_they_are(real_data):
    crowd = at_level(clapping_sound(10, 2.0, np.random.default_rng(0)), -30)
    cheers = at_level(recordings(real_data, "applause")["applause_teens"][: len(crowd)], -30)
    assert judge(crowd + cheers).rating.value == pytest.approx(judge(crowd).rating.value, rel=0.25)


@pytest.mark.parametrize("frequency", [120, 440, 1000, 3000])
def test_a_steady_tone_is_not_applause_and_has_no_rating(frequency):
    verdict = judge(0.1 * np.sin(2 * np.pi * frequency * np.arange(3 * RATE) / RATE))
    assert verdict.applause < 0.05
    assert verdict.rating.value is None


def test_hiss_is_not_applause_and_a_quiet_room_is_a_low_rating():
    assert judge(np.random.default_rng(0).normal(0, 0.05, 3 * RATE)).applause < 0.2
    assert judge(room_after_a_sound()).rating.value < 0.5


@pytest.mark.parametrize("seconds", [1, 10, 120])
@pytest.mark.parametrize("level", [-75, -50, -25])
@pytest.mark.parametrize("colour", ["white", "pink"])
def test_nothing_but_steady_hiss_has_no_rating(colour, level, seconds):
    white = np.random.default_rng(0).normal(size=seconds * RATE)
    rating = judge(at_level(white if colour == "white" else room(seconds), level)).rating
    assert rating.value is None
    assert "steady hiss" in rating.reason


@pytest.mark.parametrize(
    ("sound", "reason"), [(np.zeros(RATE), "silent"), (applause(1)[RATE:][:2000], "under 0.4 s")]
)
def test_silence_and_scraps_have_no_rating(sound, reason):
    verdict = judge(sound)
    assert (verdict.applause, verdict.rating.value) == (0, None)
    assert reason in verdict.rating.reason
