"""Synthesised applause, so that a simulated audience is heard by the same code as a real one.

Each person claps at their own pace. A clap is a burst of noise, shaped by the cavity between
the hands, that dies in a few milliseconds and leaves the room ringing.
"""

from functools import cache

import numpy as np

from pref_learning.common.arrays import Floats, Samples

RATE = 16_000
"""Samples per second."""

_ROOM_LEVEL = -66.0  # dBFS
_BIG_LEVEL = -25.3  # dBFS
_BIG_SECONDS = 3.0
_SHORTEST_SECONDS = 1.2
_CLAPPERS = (4, 30)
_ENVELOPE_RATE = 1_000
_REACTION_SECONDS = 0.2
_NOISE_SAMPLES = 1 << 17


def room_sound(seconds: float, rng: np.random.Generator) -> Samples:
    """The rumble and hiss of a quiet room."""
    return _stretch(_room_noise(), round(seconds * RATE), rng) * _amplitude(_ROOM_LEVEL)


def applause_sound(enthusiasm: float, rng: np.random.Generator) -> Samples:
    """A moment's silence, then applause in that room, for an enthusiasm from 0 to 1.

    More people clap, harder and for longer, so that amplitude times duration grows in
    proportion to the enthusiasm.
    """
    enthusiasm = min(max(enthusiasm, 0.0), 1.0)
    seconds = _SHORTEST_SECONDS + enthusiasm * (_BIG_SECONDS - _SHORTEST_SECONDS)
    clappers = round(_CLAPPERS[0] + enthusiasm * (_CLAPPERS[1] - _CLAPPERS[0]))
    strength = _amplitude(_BIG_LEVEL) * enthusiasm * _BIG_SECONDS / seconds
    claps = clapping_sound(clappers, seconds, rng)
    claps *= strength / np.sqrt(np.sum(claps**2) / (seconds * RATE))
    sound = np.concatenate([np.zeros(round(_REACTION_SECONDS * RATE), np.float32), claps])
    sound += room_sound(len(sound) / RATE, rng)
    return sound


def clapping_sound(clappers: int, seconds: float, rng: np.random.Generator) -> Samples:
    """So many people clapping, with no room sound. One person alone is near -40 dBFS."""
    power = np.convolve(_clap_energies(clappers, seconds, rng), _clap_decay())
    envelope = np.repeat(np.sqrt(power), RATE // _ENVELOPE_RATE).astype(np.float32)
    return envelope * _stretch(_clap_noise(), len(envelope), rng)


def _clap_energies(clappers: int, seconds: float, rng: np.random.Generator) -> Floats:
    """The energy of the claps that begin in each millisecond."""
    periods = rng.uniform(0.2, 0.33, (clappers, 1))
    gaps = periods * rng.normal(1.0, 0.06, (clappers, int(seconds / 0.15) + 1))
    times = np.cumsum(gaps, axis=1) - gaps[:, :1] * rng.random((clappers, 1))
    decibels = rng.normal(0.0, 2.5, (clappers, 1)) + rng.normal(0.0, 1.5, times.shape)
    heard = times < seconds
    return np.bincount(
        (times[heard] * _ENVELOPE_RATE).astype(int),
        weights=0.02 * 10 ** (decibels[heard] / 10),
        minlength=round(seconds * _ENVELOPE_RATE) + 1,
    ).astype(np.float64)


@cache
def _clap_decay() -> Floats:
    """One clap's power over time: the direct sound, and as much again of reverberation."""
    times = np.arange(0.0, 0.25, 1 / _ENVELOPE_RATE)
    decay: Floats = np.exp(-times / 0.003) / 0.003 + np.exp(-times / 0.035) / 0.035
    return decay / np.sum(decay)


@cache
def _clap_noise() -> Samples:
    frequencies = _frequencies()
    return _noise(1 / np.hypot(1, 1.2 * (frequencies / 1500 - 1500 / frequencies)))


@cache
def _room_noise() -> Samples:
    return _noise(1 / np.sqrt(np.maximum(_frequencies(), 60)))


def _frequencies() -> Floats:
    return np.fft.rfftfreq(_NOISE_SAMPLES, 1 / RATE).astype(np.float64).clip(min=1.0)


def _noise(gains: Floats) -> Samples:
    """A loop of noise with this spectrum and a power of 1."""
    phases = np.random.default_rng(0).uniform(0, 2 * np.pi, len(gains))
    noise = np.fft.irfft(gains * np.exp(1j * phases))
    return np.asarray(noise / noise.std(), dtype=np.float32)


def _stretch(loop: Samples, length: int, rng: np.random.Generator) -> Samples:
    start = rng.integers(len(loop))
    return loop.take(np.arange(start, start + length) % len(loop))


def _amplitude(level: float) -> np.float32:
    return np.float32(10 ** (level / 20))
