import numpy as np
import pytest

from pref_learning.audience.applause.listener import Listener
from pref_learning.audience.simulated.applause import (
    RATE,
    CrowdResponse,
    applause_sound,
    room_sound,
)


@pytest.mark.parametrize("enthusiasm", [0.0, 0.02, 0.1, 0.4, 1.0])
def test_the_rating_heard_is_proportional_to_the_enthusiasm(enthusiasm):
    rng, listener = np.random.default_rng(0), Listener(is_simulated=True)
    for _ in range(5):
        listener.restart()
        listener.feed(room_sound(2, rng), RATE)
        listener.listen()
        rating = listener.feed(applause_sound(enthusiasm, rng), RATE)
        rating = rating or listener.feed(room_sound(3, rng), RATE)
        assert rating.value == pytest.approx(100 * enthusiasm, rel=0.08, abs=0.05)


def test_a_seed_fixes_the_sound_and_it_does_not_clip():
    first, again, other = (applause_sound(1.0, np.random.default_rng(seed)) for seed in (0, 0, 1))
    assert first.dtype == np.float32
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert np.abs(first).max() < 0.98


def test_a_response_sounds_the_same_however_it_is_cut():
    whole, cut = (CrowdResponse(0.5, np.random.default_rng(1)) for _ in range(2))
    pieces = [cut.up_to(seconds) for seconds in (0.07, 0.07, 3.3, 9.0)]
    np.testing.assert_array_equal(np.concatenate(pieces), whole.up_to(9.0))
