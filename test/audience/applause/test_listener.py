import numpy as np
import pytest
from support.sounds import applause, at_level, recordings, response, room, room_after_a_sound

from pref_learning.audience.applause.calibration import Calibration
from pref_learning.audience.applause.listener import Listener
from pref_learning.audience.applause.scoring import rescore
from pref_learning.audience.simulated.applause import RATE, clapping_sound
from pref_learning.errors import InputError

CALIBRATED = Calibration(scale=-26.0, floor=-66.0, noise_variance=9.0)


def opened(before=None, **options):
    listener = Listener(**options)
    assert listener.feed(room(2) if before is None else before, RATE) is None
    listener.listen()
    return listener


def rate(sound, before=None, **options):
    return opened(before, **options).feed(sound, RATE)


def closing_time(sound, **options):
    listener, size = opened(**options), RATE // 100
    starts = range(0, len(sound), size)
    return next((i + size) / RATE for i in starts if listener.feed(sound[i : i + size], RATE))


def over(background, *sounds, start=0.0):
    mixed = background.copy()
    for sound in sounds:
        part = mixed[round(start * RATE) :][: len(sound)]
        part += sound[: len(part)]
    return mixed


def claps(people, seconds):
    return clapping_sound(people, seconds, np.random.default_rng(1))


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def test_a_rating_doubles_with_the_length_or_the_amplitude():
    sound = claps(20, 2)[: 2 * RATE]
    base = rate(over(room(7), sound)).value
    assert rate(over(room(7), np.tile(sound, 2))).value == pytest.approx(2 * base, rel=0.05)
    assert rate(over(room(7), 2 * sound)).value == pytest.approx(2 * base, rel=0.02)


@pytest.mark.parametrize("size", [37, 1600, 9001])
def test_chunking_makes_no_difference_and_the_rating_comes_once(size):
    before, sound = room(2.013), response(0.5)
    listener = Listener()
    for start in range(0, len(before), size):
        listener.feed(before[start : start + size], RATE)
    listener.listen()
    ratings = [listener.feed(sound[i : i + size], RATE) for i in range(0, len(sound), size)]
    (rating,) = filter(None, ratings)
    whole = rate(sound, before)
    assert rating.envelope == whole.envelope
    assert rating.variance == pytest.approx(whole.variance)


@pytest.mark.parametrize("people", [1, 5, 100])
def test_the_window_closes_soon_after_the_applause(people):
    assert 2.5 < closing_time(over(room(8), claps(people, 2), start=0.5)) <= 2.5 + 0.25 + 0.8


def test_the_window_waits_for_applause_and_is_capped():
    assert closing_time(room(6), wait=2.0) == pytest.approx(2.0, abs=0.15)
    assert closing_time(over(room(9), claps(20, 8), start=1), limit=4.0) == pytest.approx(
        5, abs=0.3
    )


@pytest.mark.parametrize("start", [0.0, 1.0, 2.5, 2.7, 2.9])
def test_late_applause_is_rated_in_full(start):
    late = rate(over(room(8), applause(0.5)[RATE // 5 :], start=start))
    assert late.value == pytest.approx(50, rel=0.08)


def test_a_slow_lone_clapper_is_followed_to_the_end():
    sound = room(8)
    for time in np.arange(0.3, 4.0, 0.5):
        sound = over(sound, claps(1, 0.33)[: RATE // 4], start=time)
    assert closing_time(sound) > 4.0


def test_one_bang_neither_counts_nor_ends_the_wait():
    bang = at_level(claps(500, 1)[RATE // 2 :], -10)
    bang *= np.exp(-np.arange(len(bang)) / (0.06 * RATE))
    assert rate(over(room(6), bang, start=0.3)).value < 3
    both = over(over(room(8), bang, start=0.1), applause(0.5), start=2)
    assert rate(both).value == pytest.approx(50, rel=0.1)


def hiss(seconds, level=-75):
    return at_level(np.random.default_rng(3).normal(size=seconds * RATE), level)


def test_a_live_room_that_does_not_clap_is_a_low_rating():
    rating = rate(room(5), before=room_after_a_sound())
    assert rating.value < 0.1
    assert rating.variance > 0


@pytest.mark.parametrize("calibration", [None, CALIBRATED])
@pytest.mark.parametrize(
    "sound",
    [
        hiss(15),
        hiss(15, -50),
        room(15),
        over(hiss(15), 0.01 * np.sin(2 * np.pi * 50 * np.arange(15 * RATE) / RATE)),
        over(hiss(15), np.ones(3), start=1.01),
        np.concatenate([silence(1), hiss(14)]),
    ],
    ids=["hiss", "loud hiss", "rumble", "hum", "one click", "slow to start"],
)
def test_a_microphone_that_has_heard_nothing_gives_no_rating(sound, calibration):
    rating = rate(sound[10 * RATE :], sound[: 10 * RATE], calibration=calibration)
    assert (rating.value, rating.variance) == (None, None)
    assert "steady hiss" in rating.reason


def test_a_microphone_that_goes_deaf_stops_giving_ratings_until_it_hears_again():
    listener = opened(room_after_a_sound())
    assert listener.feed(hiss(5), RATE).value == pytest.approx(0, abs=0.1)
    listener.feed(hiss(60), RATE)
    listener.listen()
    assert "steady hiss" in listener.feed(hiss(5), RATE).reason
    listener.listen()
    assert listener.feed(response(0.5), RATE).value == pytest.approx(50, rel=0.1)


@pytest.mark.parametrize(
    "sound",
    [
        silence(5),
        silence(5) + 0.2,
        0.003 * np.sin(2 * np.pi * 50 * np.arange(5 * RATE) / RATE),
        np.random.default_rng(0).integers(-1, 2, 5 * RATE) / 32768,
        np.concatenate([room(1), silence(4)]),
        np.concatenate([applause(0.8)[: RATE * 3 // 2], silence(4)]),
    ],
    ids=["zeros", "stuck", "mains hum", "last bit", "muted while waiting", "muted during applause"],
)
def test_a_dead_microphone_gives_no_rating(sound):
    rating = rate(sound)
    assert (rating.value, rating.variance) == (None, None)
    assert "muted" in rating.reason


def test_a_calibration_tells_a_muted_microphones_hiss_from_a_quiet_room():
    hiss = at_level(room(7), -80)
    assert "steady hiss" in rate(hiss, hiss).reason
    assert "muted" in rate(hiss, hiss, calibration=Calibration(floor=-50.0)).reason


def test_applause_between_the_silences_of_a_noise_gate_is_rated():
    rating = rate(np.concatenate([silence(1), applause(0.5), silence(3)]), before=silence(2))
    assert rating.value == pytest.approx(50, rel=0.08)


def test_a_window_drowned_by_noise_gives_no_rating():
    rating = rate(over(at_level(room(8, seed=5), -10), applause(0.1)))
    assert rating.value is None
    assert "noise" in rating.reason


def test_a_calibrated_room_can_be_too_loud_to_hear_applause_in():
    roar = at_level(room(8), -8)
    assert "noise" in rate(roar, roar, calibration=CALIBRATED).reason


def test_the_floor_follows_a_fan_that_sounds_like_applause_on_and_off():
    fan = at_level(claps(2000, 12)[RATE : 11 * RATE], -36)
    listener = Listener()
    for background in (room(10), fan, fan, room(10)):
        for enthusiasm in (0.0, 0.6):
            listener.feed(background, RATE)
            listener.listen()
            rating = listener.feed(over(background, applause(enthusiasm), start=0.3), RATE)
            assert rating.value == pytest.approx(100 * enthusiasm, abs=6)


def test_the_variance_widens_with_noise_clipping_and_lost_sound():
    def spread(rating):
        return rating.variance**0.5 / rating.value

    sound, noise = response(0.2), at_level(room(8, seed=5), -32)
    clean = spread(rate(sound))
    assert spread(rate(over(noise, sound), before=noise)) > 1.3 * clean
    assert spread(rate(np.clip(60 * sound, -1, 1), before=60 * room(2))) > 3 * clean
    listener = opened()
    listener.lost(0.2)
    assert spread(listener.feed(sound, RATE)) > 2 * clean


def test_the_calibration_sets_the_scale_and_adds_its_variance():
    plain, calibrated = rate(response(0.5)), rate(response(0.5), calibration=CALIBRATED)
    assert calibrated.variance == pytest.approx(plain.variance + 9)
    softer = rate(response(0.5), calibration=Calibration(scale=-46.0))
    assert softer.value == pytest.approx(10 * plain.value)


def test_a_stored_rating_can_be_scored_again():
    rating = rate(response(0.5), calibration=CALIBRATED)
    assert rescore(rating.envelope, rating.envelope_rate, rating.calibration) == rating.value
    assert rescore([-26.0] * 60, 20.0, rating.calibration) == pytest.approx(100)


def test_much_lost_sound_voids_only_its_own_window():
    listener = opened()
    listener.lost(1.0)
    assert listener.feed(response(0.5), RATE).reason == "1.0 s of sound was lost"
    listener.lost(1.0)
    listener.listen()
    assert listener.feed(response(0.5), RATE).value == pytest.approx(50, rel=0.08)


def test_samples_that_are_not_numbers_count_as_lost():
    sound = response(0.5)
    sound[RATE : RATE + 10] = np.nan
    assert rate(sound).value == pytest.approx(50, rel=0.08)
    sound[RATE : 2 * RATE] = np.inf
    assert "lost" in rate(sound).reason


def test_an_abandoned_or_restarted_window_is_never_rated():
    listener = opened()
    assert listener.abandon("paused").reason == "paused"
    assert listener.feed(response(0.5), RATE) is None
    listener.listen()
    listener.restart()
    assert listener.feed(response(0.5), RATE) is None


def test_a_change_of_rate_ends_the_window_and_a_wild_rate_is_refused():
    assert "rate changed" in opened().feed(room(1), 48_000).reason
    with pytest.raises(InputError, match="0 Hz"):
        Listener().feed(room(1), 0)


def test_listening_may_begin_with_the_first_sample():
    listener = Listener()
    listener.listen()
    rating = listener.feed(response(0.5)[RATE // 5 :], RATE)
    assert rating.value == pytest.approx(50, rel=0.08)


def test_applause_before_the_window_does_not_count():
    assert rate(room(5), before=claps(30, 3)[: 2 * RATE + 777]).value < 0.1


def test_the_meter_follows_the_sound():
    listener = Listener()
    assert (listener.level, listener.applause) == (-120, 0)
    listener.feed(room(2), RATE)
    assert listener.level == pytest.approx(-66, abs=2)
    assert listener.applause < 0.1
    listener.feed(applause(1.0)[: 2 * RATE], RATE)
    assert listener.level == pytest.approx(-25, abs=3)
    assert listener.applause > 0.8


@pytest.mark.parametrize("enthusiasm", [0.0, 0.05, 0.5])
def test_the_robots_own_sound_neither_counts_nor_raises_the_floor(real_data, enthusiasm):
    at_once = response(enthusiasm)[RATE // 5 :]
    for name, sound in recordings(real_data, "speech", "music").items():
        rating = rate(at_once, before=at_level(np.tile(sound, 2), -18))
        assert rating.value == pytest.approx(100 * enthusiasm, rel=0.2, abs=0.1), name


def test_speech_music_and_knocks_in_the_window_do_not_count(real_data):
    for name, sound in recordings(real_data, "speech", "music", "knock", "babble").items():
        assert (rate(over(room(9), at_level(sound, -28), start=0.2)).value or 0) < 2, name


def test_babble_and_knocks_hardly_change_a_rating(real_data):
    (babble,) = recordings(real_data, "babble").values()
    knocks = [at_level(knock, -20) for knock in recordings(real_data, "knock").values()]
    for second, enthusiasm in enumerate([0.0, 0.2, 0.4, 0.6, 0.8, 1.0]):
        noise = at_level(babble[second * RATE :], -30)
        sound = over(over(noise[2 * RATE :], applause(enthusiasm)), *knocks, start=0.6)
        assert rate(sound, noise[: 2 * RATE]).value == pytest.approx(100 * enthusiasm, abs=7)


def test_laughter_counts_only_when_asked_and_talk_never_does(real_data):
    sounds = recordings(real_data, "laugh", "speech")
    laugh, talk = (
        over(room(9), at_level(sounds[name], -28))
        for name in ("laugh_ij_laugh-big", "speech_3436-172162-0000")
    )
    assert (rate(laugh).value or 0) < 2
    assert rate(laugh, count_laughter=True).value > 50
    assert rate(talk, count_laughter=True).value < 2
