"""Sounds for tests, at the simulation's rate, and a short way to have them rated."""

import numpy as np

from pref_learning.audience.applause.recording import measure_blocks, rate_steps
from pref_learning.audience.simulated.applause import RATE, applause_sound, room_sound
from pref_learning.audio.audio_file import read_audio


def room(seconds, seed=0):
    return room_sound(seconds, np.random.default_rng(seed))


def room_after_a_sound(seconds=3):
    """A quiet room, in which half a second of a tone first shows that the microphone hears."""
    sound = room(seconds)
    sound[RATE // 10 :][: RATE // 2] += 0.02 * np.sin(
        2 * np.pi * 1000 * np.arange(RATE // 2) / RATE
    )
    return sound


def applause(enthusiasm, seed=0):
    return applause_sound(enthusiasm, np.random.default_rng(seed))


def response(enthusiasm, seed=0):
    """Applause, and enough of the room after it for any window to close."""
    return np.concatenate([applause(enthusiasm, seed), room(4, seed)])


def at_level(samples, level):
    """The same sound with this RMS level, in dBFS."""
    return (samples * 10 ** (level / 20) / np.sqrt(np.mean(samples**2))).astype(np.float32)


def recordings(real_data, *classes):
    """The real recordings of these classes, by name."""
    found = {}
    for name in classes:
        for path in sorted((real_data / "sounds").glob(f"{name}_*")):
            found[path.stem], rate = read_audio(path)
            assert rate == RATE
    assert found
    return found


def judge(samples, rate=RATE, **options):
    return rate_steps(measure_blocks([(samples, rate)]), **options)
