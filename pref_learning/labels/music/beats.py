"""Tempo estimation and beat tracking.

The tempo is followed from second to second through a tempogram that combines autocorrelation and
Fourier amplitude (Peeters, 2007), with the Viterbi algorithm. The beats are then placed by dynamic
programming, on strong onsets and about one period apart (Ellis, 2007).
"""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.labels.music.series import best_path, moving_mean
from pref_learning.labels.spectrum import FRAME_RATE

MADE_UP_TEMPO = 60
"""Beats a minute, for sound that has no pulse of its own."""

_FAINTEST_ONSETS = 0.02
"""Held notes ripple regularly too, but by less than this."""
_EDGE = FRAME_RATE // 10
"""Frames at each end of a stretch, whose abrupt start and stop are no sign of a pulse."""

TEMPOS = np.geomspace(55, 200, 150)
"""The candidates, in beats a minute."""

_PERIODS = 60 * FRAME_RATE / TEMPOS
"""Each candidate's beat, in frames."""
_TEMPO_WINDOW = 10 * FRAME_RATE
"""Frames around each second in which its tempo is judged."""
_FFT_SIZE = 4096
"""Over twice the window, so that the autocorrelation does not wrap round."""
_MULTIPLES = (1, 2, 3, 4)
"""The numbers of beats after which the onsets should repeat."""
_RIPPLE = 0.01
"""Onsets as faint as this are the ripple of held notes, and say little about the tempo."""
_USUAL_TEMPO = 105.0
"""Beats a minute. The centre of the prior, near the tempo at which people like to tap."""
_USUAL_OCTAVES = 1.1
"""The spread of the tempos at which people tap, which decides between a tempo and its double."""
_FOURIER_POWER = 0.2
"""The exponent of the Fourier amplitude, which only has to break ties between octaves."""
_DRIFT_COST = 18.0
"""For each octave that the tempo moves, in seconds' worth of the best evidence."""
_JUMP_COST = 5.0
"""The most that a change costs, so that a new piece can bring any tempo."""

_TIGHTNESS = 150.0
"""What an uneven beat costs. Too low, and the beats chase syncopations."""
_BLUR = 2.0
"""The standard deviation, in frames, by which onsets are blurred, since players are not exact."""
_MOST_SMOOTHING = 0.015
"""Seconds by which a beat may be moved."""
_FAINTEST_BEAT = 0.15
"""The share of the median beat's onset strength below which nobody played."""
_LONGEST_TAIL = 8
"""Beats. A longer faint ending is quiet music, and not a chord dying away."""
_DELAY = 0.005
"""In seconds. The flux peaks this long before listeners tap."""

_LEAST_CLARITY, _CHANCE_CLARITY = 0.05, 0.2
"""The clarity that a pulse needs, and what one second of noise adds to that by chance."""
_WITHOUT_FIRST_MULTIPLE = 0.2
"""The share of its evidence that a tempo keeps if nothing repeats after one beat."""
_PEAK_REACH = 4
"""Frames on each side of a beat in which its onset is looked for."""
_BLUR_REACH = 8
"""Frames on each side at which the blur is cut off."""
_NEARBY = 3 * FRAME_RATE
"""Frames on each side with which an onset is compared."""
_QUIETEST = 0.05
"""The share of the piece's mean power below which quiet passages are not raised further."""
_SHORTEST_BEAT, _LONGEST_BEAT = 0.6, 1.6
"""The intervals between beats that are tried, in periods."""


@dataclass(frozen=True, eq=False)
class Pulse:
    """The beats of one stretch of sound: its own, or slow ones that were made up for it."""

    beats: Floats
    """In seconds from the stretch's first frame."""
    clarity: Floats
    """At each frame, from 0 to 1."""
    is_made_up: bool


def find_pulse(strength: Floats) -> Pulse:
    """Track the beats, or make some up if the sound has no clear pulse.

    Args:
        strength: The onset strength at each frame, for a second or more.
    """
    seconds = len(strength) / FRAME_RATE
    tempo = follow_tempo(strength)
    # Noise repeats a little by chance, and the more so the less of it there is.
    by_chance = _LEAST_CLARITY + _CHANCE_CLARITY / seconds
    if tempo.clarity.mean() > by_chance and strength[_EDGE:-_EDGE].std() > _FAINTEST_ONSETS:
        return Pulse(track_beats(strength, tempo.periods), tempo.clarity, is_made_up=False)
    beats = np.arange(0, seconds, 60 / MADE_UP_TEMPO, dtype=np.float64)
    return Pulse(beats, np.zeros(len(strength)), is_made_up=True)


@dataclass(frozen=True, eq=False)
class Tempo:
    """The course of the tempo through a stretch of sound."""

    periods: Floats
    """The length of a beat at each frame, in frames."""
    clarity: Floats
    """At each frame, the onsets' correlation with those whole beats later: 0 to 1."""


def follow_tempo(strength: Floats) -> Tempo:
    """The steadiest course of tempos at which the onsets repeat.

    Args:
        strength: The onset strength at each frame.
    """
    centres = range(0, len(strength), FRAME_RATE)
    pulses = strength - moving_mean(strength, FRAME_RATE // 2)
    evidence = np.array([_periodicity(_around(pulses, centre)) for centre in centres])
    autocorrelation, amplitudes = evidence[:, 0], evidence[:, 1]
    prior = np.exp(-0.5 * (np.log2(TEMPOS / _USUAL_TEMPO) / _USUAL_OCTAVES) ** 2)
    scores = autocorrelation * amplitudes**_FOURIER_POWER * prior
    scores /= scores.max(axis=1).mean() + 1e-12
    octaves = np.abs(np.log2(TEMPOS[:, None] / TEMPOS))
    path = best_path(scores, np.minimum(_DRIFT_COST * octaves, _JUMP_COST))
    frames = np.arange(len(strength))
    return Tempo(
        np.interp(frames, centres, _PERIODS[path]),
        np.interp(frames, centres, autocorrelation[np.arange(len(path)), path]),
    )


def _around(pulses: Floats, centre: int) -> Floats:
    """One tempo window of frames, as nearly centred on this frame as the ends allow."""
    start = max(min(centre - _TEMPO_WINDOW // 2, len(pulses) - _TEMPO_WINDOW), 0)
    return pulses[start : start + _TEMPO_WINDOW]


def _periodicity(pulses: Floats) -> tuple[Floats, Floats]:
    """Each tempo's autocorrelation and Fourier amplitude.

    The first is also high at half the true tempo, and the second at twice it. Only the true tempo
    has both (Peeters, 2007).
    """
    power = np.abs(np.fft.rfft(pulses * np.hanning(len(pulses) + 2)[1:-1] ** 0.5, _FFT_SIZE)) ** 2
    correlation = np.fft.irfft(power)[:_TEMPO_WINDOW]
    correlation /= correlation[0] + len(pulses) / 2 * _RIPPLE**2
    multiples = np.interp(np.outer(_MULTIPLES, _PERIODS), np.arange(_TEMPO_WINDOW), correlation)
    autocorrelation = np.maximum(multiples.mean(axis=0), 0)
    # A tempo whose every second beat is empty repeats only at its even multiples.
    autocorrelation = np.minimum(
        autocorrelation, np.maximum(multiples[0], 0) + _WITHOUT_FIRST_MULTIPLE * autocorrelation
    )
    amplitudes = np.interp(_FFT_SIZE / _PERIODS, np.arange(len(power)), power) / (
        power.sum() + 1e-12
    )
    return autocorrelation, np.sqrt(amplitudes)


def track_beats(strength: Floats, periods: Floats) -> Floats:
    """The beats' times, in seconds from the first frame.

    Args:
        strength: The onset strength at each frame.
        periods: The length of a beat at each frame, in frames.
    """
    frames = _without_tail(_best_beats(_accents(strength), periods), strength)
    return _smoothed(frames / FRAME_RATE) + _DELAY


def _without_tail(frames: Integers, strength: Floats) -> Integers:
    """Drop the last few beats if nobody plays them, as while a final chord rings on."""
    peaks = strength.take(
        frames[:, None] + np.arange(-_PEAK_REACH, _PEAK_REACH + 1), mode="clip"
    ).max(axis=1)
    last_played = int(np.flatnonzero(peaks >= _FAINTEST_BEAT * np.median(peaks))[-1])
    return frames[: last_played + 1] if len(frames) - last_played <= _LONGEST_TAIL else frames


def _smoothed(beats: Floats) -> Floats:
    """Move each beat half way to the middle of its neighbours, but by no more than a frame or two.

    That takes out the frames' rounding, which would show as jerks in the dance.
    """
    smoothed = beats.copy()
    smoothed[1:-1] += np.clip(np.diff(beats, 2) / 4, -_MOST_SMOOTHING, _MOST_SMOOTHING)
    return smoothed


def _accents(strength: Floats) -> Floats:
    """Onsets in proportion to those nearby, so that quiet passages steer as firmly as loud ones."""
    kernel = np.exp(-0.5 * (np.arange(-_BLUR_REACH, _BLUR_REACH + 1) / _BLUR) ** 2)
    pulses = np.convolve(strength, kernel)[_BLUR_REACH:-_BLUR_REACH]
    pulses -= moving_mean(pulses, FRAME_RATE)
    power = moving_mean(pulses**2, _NEARBY)
    accents: Floats = pulses / np.sqrt(power + _QUIETEST * power.mean() + 1e-12)
    return accents


def _best_beats(accents: Floats, periods: Floats) -> Integers:
    """The beats' frames that maximise sum(accents[beat] - tightness * log(interval / period)^2).

    This is Ellis's dynamic program, with a period that may change from frame to frame.
    """
    intervals = np.arange(
        int(_SHORTEST_BEAT * periods.min()), int(_LONGEST_BEAT * periods.max()) + 1
    )
    # Before the first frame the total is 0, so the first beat is free to fall anywhere.
    shortest, lead = int(intervals[0]), int(intervals[-1])
    totals = np.zeros(lead + len(accents))
    previous = np.zeros(len(accents), np.intp)
    # Frames nearer than the shortest interval cannot depend on each other, so go together.
    for start in range(0, len(accents), shortest):
        frames = np.arange(start, min(start + shortest, len(accents)))
        costs = _TIGHTNESS * np.log(intervals / periods[frames, None]) ** 2
        arrivals = totals[lead + frames[:, None] - intervals] - costs
        previous[frames] = frames - intervals[arrivals.argmax(axis=1)]
        totals[lead + frames] = accents[frames] + arrivals.max(axis=1)
    ending = totals[lead:][-round(periods[-1]) :]
    beats = [len(accents) - len(ending) + int(ending.argmax())]
    while previous[beats[-1]] >= 0:
        beats.append(int(previous[beats[-1]]))
    return np.array(beats[::-1])
