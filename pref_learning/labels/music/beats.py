"""Placing the beats: on strong onsets, and about one period apart (Ellis, 2007)."""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.labels.music.series import best_path, moving_mean
from pref_learning.labels.music.spectrum import FRAME_RATE

MADE_UP_TEMPO = 60
"""Beats a minute, for sound that has no pulse of its own."""

_FAINTEST_ONSETS = 0.02
"""Held notes ripple regularly too, but by less than this."""
_EDGE = FRAME_RATE // 10

TEMPOS = np.geomspace(55, 200, 150)
"""The candidates, in beats a minute."""

_PERIODS = 60 * FRAME_RATE / TEMPOS
_TEMPO_WINDOW = 10 * FRAME_RATE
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

_TIGHTNESS = 150.0
"""What an uneven beat costs. Too low, and the beats chase syncopations."""
_BLUR = 2.0
_MOST_EVENING = 0.015
_FAINTEST_BEAT = 0.15
_LONGEST_TAIL = 8
_DELAY = 0.005
"""In seconds. The flux peaks this long before listeners tap."""


@dataclass(frozen=True, eq=False)
class Pulse:
    beats: Floats
    """In seconds from the stretch's first frame."""
    clarity: Floats
    """At each frame, from 0 to 1."""
    is_made_up: bool


def find_pulse(strength: Floats) -> Pulse:
    """`strength` is the onset strength of a second or more of frames."""
    seconds = len(strength) / FRAME_RATE
    tempo = follow_tempo(strength)
    # Noise repeats a little by chance, and the more so the less of it there is.
    by_chance = 0.05 + 0.2 / seconds
    if tempo.clarity.mean() > by_chance and strength[_EDGE:-_EDGE].std() > _FAINTEST_ONSETS:
        return Pulse(track_beats(strength, tempo.periods), tempo.clarity, is_made_up=False)
    beats = np.arange(0, seconds, 60 / MADE_UP_TEMPO, dtype=np.float64)
    return Pulse(beats, np.zeros(len(strength)), is_made_up=True)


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
    start = max(min(centre - _TEMPO_WINDOW // 2, len(pulses) - _TEMPO_WINDOW), 0)
    return pulses[start : start + _TEMPO_WINDOW]


def _periodicity(pulses: Floats) -> tuple[Floats, Floats]:
    """Each tempo's autocorrelation and Fourier amplitude.

    The first is also high at half the true tempo, and the second at twice it. Only the true tempo
    has both (Peeters, 2007).
    """
    power = np.abs(np.fft.rfft(pulses * np.hanning(len(pulses) + 2)[1:-1] ** 0.5, _SIZE)) ** 2
    correlation = np.fft.irfft(power)[:_TEMPO_WINDOW]
    correlation /= correlation[0] + len(pulses) / 2 * _RIPPLE**2
    multiples = np.interp(np.outer(_MULTIPLES, _PERIODS), np.arange(_TEMPO_WINDOW), correlation)
    repeats = np.maximum(multiples.mean(axis=0), 0)
    # A tempo whose every second beat is empty repeats only at its even multiples.
    repeats = np.minimum(repeats, np.maximum(multiples[0], 0) + 0.2 * repeats)
    swings = np.interp(_SIZE / _PERIODS, np.arange(len(power)), power) / (power.sum() + 1e-12)
    return repeats, np.sqrt(swings)


def track_beats(strength: Floats, periods: Floats) -> Floats:
    """The beats' times in seconds from the first frame. `periods` are in frames."""
    frames = _without_tail(_best_beats(_accents(strength), periods), strength)
    return _evened(frames / FRAME_RATE) + _DELAY


def _without_tail(frames: Integers, strength: Floats) -> Integers:
    """A last chord rings on for a few beats that nobody plays."""
    peaks = strength.take(frames[:, None] + np.arange(-4, 5), mode="clip").max(axis=1)
    last_played = int(np.flatnonzero(peaks >= _FAINTEST_BEAT * np.median(peaks))[-1])
    return frames[: last_played + 1] if len(frames) - last_played <= _LONGEST_TAIL else frames


def _evened(beats: Floats) -> Floats:
    """Move each beat half way to the middle of its neighbours, but by no more than a frame or two.

    That takes out the frames' rounding, which would show as jerks in the dance.
    """
    evened = beats.copy()
    evened[1:-1] += np.clip(np.diff(beats, 2) / 4, -_MOST_EVENING, _MOST_EVENING)
    return evened


def _accents(strength: Floats) -> Floats:
    """Onsets in proportion to those nearby, so that quiet passages steer as firmly as loud ones."""
    kernel = np.exp(-0.5 * (np.arange(-8, 9) / _BLUR) ** 2)
    pulses = np.convolve(strength, kernel)[8:-8]
    pulses -= moving_mean(pulses, FRAME_RATE)
    power = moving_mean(pulses**2, 3 * FRAME_RATE)
    accents: Floats = pulses / np.sqrt(power + 0.05 * power.mean() + 1e-12)
    return accents


def _best_beats(accents: Floats, periods: Floats) -> Integers:
    """Maximise the sum of accents[beat] - tightness * log(interval / period)^2."""
    intervals = np.arange(int(0.6 * periods.min()), int(1.6 * periods.max()) + 1)
    # Before the first frame the total is 0, so the first beat is free to fall anywhere.
    lead = intervals[-1]
    totals = np.zeros(lead + len(accents))
    previous = np.zeros(len(accents), np.intp)
    # Frames nearer than the shortest interval cannot depend on each other, so go together.
    for start in range(0, len(accents), intervals[0]):
        frames = np.arange(start, min(start + intervals[0], len(accents)))
        costs = _TIGHTNESS * np.log(intervals / periods[frames, None]) ** 2
        arrivals = totals[lead + frames[:, None] - intervals] - costs
        previous[frames] = frames - intervals[arrivals.argmax(axis=1)]
        totals[lead + frames] = accents[frames] + arrivals.max(axis=1)
    ending = totals[lead:][-round(periods[-1]) :]
    beats = [len(accents) - len(ending) + int(ending.argmax())]
    while previous[beats[-1]] >= 0:
        beats.append(int(previous[beats[-1]]))
    return np.array(beats[::-1])
