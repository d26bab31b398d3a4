"""Placing the beats: on strong onsets, and about one period apart (Ellis, 2007)."""

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.labels.music.series import moving_mean
from pref_learning.labels.music.spectrum import FRAME_RATE

_TIGHTNESS = 150.0
"""What an uneven beat costs. Too low, and the beats chase syncopations."""
_BLUR = 2.0
_MOST_EVENING = 0.015
_FAINTEST = 0.15
_LONGEST_TAIL = 8
_DELAY = 0.005
"""In seconds. The flux peaks this long before listeners tap."""


def track_beats(strength: Floats, periods: Floats) -> Floats:
    """The beats' times in seconds from the first frame. `periods` are in frames."""
    frames = _without_tail(_best_beats(_accents(strength), periods), strength)
    return _evened(frames / FRAME_RATE) + _DELAY


def _without_tail(frames: Integers, strength: Floats) -> Integers:
    """A last chord rings on for a few beats that nobody plays."""
    peaks = strength.take(frames[:, None] + np.arange(-4, 5), mode="clip").max(axis=1)
    last_played = int(np.flatnonzero(peaks >= _FAINTEST * np.median(peaks))[-1])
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
