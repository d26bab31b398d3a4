"""Synthesised applause, so that a simulated audience is heard by the same code as a real one.

Each person claps at their own pace. A clap is a burst of noise, shaped by the cavity between
the hands, that dies in a few milliseconds and leaves the room ringing.
"""

from functools import cache

import numpy as np

from pref_learning.common.arrays import Floats, Samples

RATE = 16_000
"""Samples per second."""

_ROOM_LEVEL, _BIG_LEVEL = -66.0, -25.3
"""The quiet room and the fullest applause, in dBFS."""
_SHORTEST_SECONDS, _BIG_SECONDS = 1.2, 3.0
_CLAPPERS = (4, 30)
"""How long the least and the fullest applause last, and how many people join in each."""
_REACTION_SECONDS = 0.2
_QUIET_BEFORE = 2.0
"""Seconds of the room alone, from which a sensor learns its noise floor."""
_CLAP_PERIODS = (0.2, 0.33)
"""Seconds. People clap three to five times a second."""
_PERIOD_JITTER, _SHORTEST_GAP = 0.06, 0.15
"""A gap's deviation as a share of the period, and the seconds below which no mean gap falls."""
_BETWEEN_CLAPPERS, _BETWEEN_CLAPS = 2.5, 1.5
"""The deviations of loudness between people, and between one person's claps, in dB."""
_CLAP_ENERGY = 0.02
"""Puts one person's clapping near -40 dBFS."""
_DIRECT_DECAY, _ROOM_DECAY, _CLAP_SECONDS = 0.003, 0.035, 0.25
"""Seconds: the time constants of a clap and of its echo, and how long the two are followed."""
_HAND_RESONANCE, _HAND_QUALITY = 1500.0, 1.2
"""The centre in Hz, and the Q, of the band-pass filter that stands for the hands' cavity."""
_LOWEST_RUMBLE = 60.0
"""Hz. The room's noise is pink above this, and flat below."""
_ENVELOPE_RATE = 1_000
"""Per second. Claps are placed on this coarser grid, which then modulates a loop of noise."""
_NOISE_SAMPLES = 1 << 17


class CrowdResponse:
    """The sound of one response. It is the same however it is cut into pieces."""

    def __init__(self, enthusiasm: float, rng: np.random.Generator) -> None:
        self.room_before = room_sound(_QUIET_BEFORE, rng)
        self._sound = applause_sound(enthusiasm, rng)
        self._rng = rng
        self._given = 0

    def up_to(self, seconds: float) -> Samples:
        """What has not been given yet of the applause, and of the quiet room that follows it."""
        start, self._given = self._given, max(self._given, round(seconds * RATE))
        while len(self._sound) < self._given:
            self._sound = np.concatenate([self._sound, room_sound(1.0, self._rng)])
        return self._sound[start : self._given]


def room_sound(seconds: float, rng: np.random.Generator) -> Samples:
    """The rumble and hiss of a quiet room."""
    return _excerpt(_room_noise(), round(seconds * RATE), rng) * _amplitude(_ROOM_LEVEL)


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
    return envelope * _excerpt(_clap_noise(), len(envelope), rng)


def _clap_energies(clappers: int, seconds: float, rng: np.random.Generator) -> Floats:
    """The energy of the claps that begin in each millisecond."""
    periods = rng.uniform(*_CLAP_PERIODS, (clappers, 1))
    most_claps = int(seconds / _SHORTEST_GAP) + 1
    gaps = periods * rng.normal(1.0, _PERIOD_JITTER, (clappers, most_claps))
    times = np.cumsum(gaps, axis=1) - gaps[:, :1] * rng.random((clappers, 1))
    decibels = rng.normal(0.0, _BETWEEN_CLAPPERS, (clappers, 1))
    decibels = decibels + rng.normal(0.0, _BETWEEN_CLAPS, times.shape)
    heard = times < seconds
    return np.bincount(
        (times[heard] * _ENVELOPE_RATE).astype(int),
        weights=_CLAP_ENERGY * 10 ** (decibels[heard] / 10),
        minlength=round(seconds * _ENVELOPE_RATE) + 1,
    ).astype(np.float64)


@cache
def _clap_decay() -> Floats:
    """One clap's power over time: the direct sound, and as much again of reverberation."""
    times = np.arange(0.0, _CLAP_SECONDS, 1 / _ENVELOPE_RATE)
    decay: Floats = np.exp(-times / _DIRECT_DECAY) / _DIRECT_DECAY
    decay += np.exp(-times / _ROOM_DECAY) / _ROOM_DECAY
    return decay / np.sum(decay)


@cache
def _clap_noise() -> Samples:
    ratios = _frequencies() / _HAND_RESONANCE
    return _noise(1 / np.hypot(1, _HAND_QUALITY * (ratios - 1 / ratios)))


@cache
def _room_noise() -> Samples:
    return _noise(1 / np.sqrt(np.maximum(_frequencies(), _LOWEST_RUMBLE)))


def _frequencies() -> Floats:
    return np.fft.rfftfreq(_NOISE_SAMPLES, 1 / RATE).astype(np.float64).clip(min=1.0)


def _noise(gains: Floats) -> Samples:
    """A loop of noise with this spectrum and a power of 1."""
    phases = np.random.default_rng(0).uniform(0, 2 * np.pi, len(gains))
    noise = np.fft.irfft(gains * np.exp(1j * phases))
    return np.asarray(noise / noise.std(), dtype=np.float32)


def _excerpt(loop: Samples, length: int, rng: np.random.Generator) -> Samples:
    """So many samples of a loop, from a random place in it."""
    start = rng.integers(len(loop))
    return loop.take(np.arange(start, start + length) % len(loop))


def _amplitude(level: float) -> np.float32:
    return np.float32(10 ** (level / 20))
