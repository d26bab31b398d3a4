"""Applause that comes early, never stops, or runs from one window into the next."""

import numpy as np
import pytest
from support.sounds import applause, at_level, recordings, room

from pref_learning.audience.applause.listener import Listener
from pref_learning.audience.simulated.applause import RATE, clapping_sound

INVITATION = 3.5


def scene(*sounds, seconds=30):
    """A room, with each (start, sound) in it."""
    mixed = room(seconds)
    for start, sound in sounds:
        part = mixed[round(start * RATE) :][: len(sound)]
        part += sound[: len(part)]
    return mixed


def ratings(sound, *openings, invited=INVITATION, **options):
    listener, found = Listener(), []
    for index, piece in enumerate(np.split(sound, [round(time * RATE) for time in openings])):
        if index:
            listener.listen(invited, **options)
        found.append(listener.feed(piece, RATE))
    return found[1:]


def value(*sounds):
    """Of a window that opens after 12 s."""
    return ratings(scene(*sounds), 12)[0].value


def crowd(seconds, people=30):
    return at_level(clapping_sound(people, seconds, np.random.default_rng(2)), -26)


def voices(real_data, level):
    for speech in recordings(real_data, "speech").values():
        yield 12 - INVITATION, at_level(speech[: round(INVITATION * RATE)], level)


@pytest.mark.parametrize("early", [1, 3])
@pytest.mark.parametrize("enthusiasm", [0.1, 1.0])
def test_early_applause_counts_in_full(early, enthusiasm):
    assert value((12 - early, applause(enthusiasm))) == pytest.approx(100 * enthusiasm, rel=0.1)


@pytest.mark.parametrize("early", [1, 3])
def test_real_applause_counts_in_full_under_the_robots_voice(real_data, early):
    clip = at_level(recordings(real_data, "applause")["applause_ij_applause"], -26)
    on_time = value((12, clip))
    for voice in voices(real_data, -26):
        assert value((12 - early, clip), voice) == pytest.approx(on_time, rel=0.2)


def test_the_robots_voice_alone_never_counts(real_data):
    for voice in (*voices(real_data, -30), *voices(real_data, -14)):
        assert value(voice) < 0.5


def test_applause_in_the_middle_of_a_passage_does_not_count():
    assert value((4, applause(1.0))) < 0.5


def test_a_few_early_claps_do_not_end_the_wait():
    assert value((9, applause(0.1)), (13.5, applause(0.6))) == pytest.approx(70, rel=0.1)


@pytest.mark.parametrize(("start", "seconds"), [(0, 30), (3, 27), (0, 14)])
@pytest.mark.parametrize("invited", [0.0, INVITATION])
def test_unbroken_applause_gives_no_rating(start, seconds, invited):
    (rating,) = ratings(scene((start, crowd(seconds))), 12, invited=invited)
    assert rating.value is None
    assert "never broke" in rating.reason


def test_real_unbroken_applause_gives_no_rating_and_spoils_no_later_one(real_data):
    clip = recordings(real_data, "applause")["applause_ij_applause"][RATE : 3 * RATE]
    sound = scene((0, at_level(np.tile(clip, 15), -26)), (38, applause(0.5)), seconds=45)
    first, second, third = ratings(sound, 12, 25, 38)
    assert (first.value, second.value) == (None, None)
    assert third.value == pytest.approx(50, rel=0.1)


@pytest.mark.parametrize("second", [0.0, 0.3, 1.0])
def test_a_run_offs_first_applause_does_not_leak_into_the_second(second):
    """The first window is cut off by its limit, and its applause goes on into the next gesture."""
    sound = scene((7, crowd(5.5)), (13.5, applause(second)))
    _, rating = ratings(sound, 8, 14.5, invited=3.0, wait=2.0, limit=4.0)
    assert rating.value == pytest.approx(100 * second, rel=0.15, abs=1)


def test_applause_that_runs_through_both_windows_gives_the_second_no_rating():
    first, second = ratings(scene((8, crowd(12))), 8, 14.5, invited=2.0, wait=2.0, limit=4.0)
    assert first.value > 100
    assert second.value is None
