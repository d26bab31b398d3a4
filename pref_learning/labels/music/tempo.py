"""The tempo from second to second, and how clearly the music shows it."""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.labels.music.series import best_path, moving_mean
from pref_learning.labels.music.spectrum import FRAME_RATE

TEMPOS = np.geomspace(55, 200, 150)
"""The candidates, in beats a minute."""

_PERIODS = 60 * FRAME_RATE / TEMPOS
_WINDOW = 10 * FRAME_RATE
_SIZE = 4096
_MULTIPLES = (1, 2, 3, 4)
_RIPPLE = 0.01
"""Onsets as faint as this are the ripple of held notes, and say little about the tempo."""
_USUAL_TEMPO = 105.0
_USUAL_OCTAVES = 1.1
"""The spread of the tempos at which people tap, which decides between a tempo and its double."""
_FOURIER_POWER = 0.2
_DRIFT_COST = 18.0
"""For each octave that the tempo moves, in seconds' worth of the best evidence."""
_JUMP_COST = 5.0
"""The most that a change costs, so that a new piece can bring any tempo."""


@dataclass(frozen=True, eq=False)
class Tempo:
    periods: Floats
    """The length of a beat at each frame, in frames."""
    clarity: Floats
    """At each frame, the onsets' correlation with those whole beats later: 0 to 1."""


def follow_tempo(strength: Floats) -> Tempo:
    """The steadiest course of tempos at which the onsets repeat."""
    centres = range(0, len(strength), FRAME_RATE)
    pulses = strength - moving_mean(strength, FRAME_RATE // 2)
    evidence = np.array([_periodicity(_around(pulses, centre)) for centre in centres])
    repeats, swings = evidence[:, 0], evidence[:, 1]
    prior = np.exp(-0.5 * (np.log2(TEMPOS / _USUAL_TEMPO) / _USUAL_OCTAVES) ** 2)
    scores = repeats * swings**_FOURIER_POWER * prior
    scores /= scores.max(axis=1).mean() + 1e-12
    octaves = np.abs(np.log2(TEMPOS[:, None] / TEMPOS))
    path = best_path(scores, np.minimum(_DRIFT_COST * octaves, _JUMP_COST))
    frames = np.arange(len(strength))
    return Tempo(
        np.interp(frames, centres, _PERIODS[path]),
        np.interp(frames, centres, repeats[np.arange(len(path)), path]),
    )


def _around(pulses: Floats, centre: int) -> Floats:
    start = max(min(centre - _WINDOW // 2, len(pulses) - _WINDOW), 0)
    return pulses[start : start + _WINDOW]


def _periodicity(pulses: Floats) -> tuple[Floats, Floats]:
    """Each tempo's autocorrelation and Fourier amplitude.

    The first is also high at half the true tempo, and the second at twice it. Only the true tempo
    has both (Peeters, 2007).
    """
    power = np.abs(np.fft.rfft(pulses * np.hanning(len(pulses) + 2)[1:-1] ** 0.5, _SIZE)) ** 2
    correlation = np.fft.irfft(power)[:_WINDOW]
    correlation /= correlation[0] + len(pulses) / 2 * _RIPPLE**2
    multiples = np.interp(np.outer(_MULTIPLES, _PERIODS), np.arange(_WINDOW), correlation)
    repeats = np.maximum(multiples.mean(axis=0), 0)
    # A tempo whose every second beat is empty repeats only at its even multiples.
    repeats = np.minimum(repeats, np.maximum(multiples[0], 0) + 0.2 * repeats)
    swings = np.interp(_SIZE / _PERIODS, np.arange(len(power)), power) / (power.sum() + 1e-12)
    return repeats, np.sqrt(swings)
