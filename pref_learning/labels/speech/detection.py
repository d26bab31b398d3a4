"""Speech/music discrimination, by logistic regression on six features of each few seconds.

Speech changes its timbre with every syllable, keeps falling quiet, holds no note and repeats no
rhythm. Singing does little of that, and rap has a beat and a bass line. No feature depends on the
gain.
"""

from itertools import pairwise

import numpy as np
from scipy.fft import dct
from scipy.ndimage import uniform_filter1d

from pref_learning.common.arrays import Booleans, Floats, Samples
from pref_learning.labels.spectrum import (
    BAND_CENTRES,
    CHROMA_RATE,
    FRAME_RATE,
    Spectrum,
    frame_levels,
)

_WEIGHTS = np.array([3.82, 9.48, 1.29, -20.27, -11.64, -5.29])
_BIAS = 6.88
"""The log odds of speech are these weights on `window_features`, plus this bias.
`benchmarks/recordings.py` fits them."""

_WINDOW = 4 * FRAME_RATE
"""Frames that are judged together: a phrase of speech, or two bars of music."""
_VOICE_BANDS = (BAND_CENTRES > 250) & (BAND_CENTRES < 3600)
_BASS_BANDS = BAND_CENTRES < 150
_MUSIC_BANDS = BAND_CENTRES < 7000
_SYLLABLE = (5, 31)
"""Frames. What lies between moving averages of these lengths changes at the pace of syllables."""
_FORMANT_CEPSTRA = slice(1, 7)
"""The cepstral coefficients that describe the broad shape of a spectrum, without its level."""
_BEAT_LAGS = slice(25, 200)
"""Frames after which a beat or a bar repeats."""
_FLOOR = 0.02
"""The share of a window's mean level below which a band counts as empty."""
_STEADY = 0.02
"""Added to a spread of log amplitudes before its logarithm is taken, since a drone has none."""
_SOUNDING = 0.05
"""The share of the loud frames' level that a quarter of a window must reach to be judged."""
_TINY = 1e-12


def is_speech(spectrum: Spectrum) -> bool:
    """Whether most of a sound, not counting its silences, is speech."""
    judged = sum(window.stop - window.start for window in sounding_windows(spectrum))
    return bool(2 * speech_frames(spectrum).sum() > judged)


def speech_frames(spectrum: Spectrum) -> Booleans:
    """For each frame, whether the few seconds around it are speech."""
    found = np.zeros(len(spectrum.bands), bool)
    for window in sounding_windows(spectrum):
        found[window] = window_features(spectrum, window) @ _WEIGHTS + _BIAS > 0
    return found


def sounding_windows(spectrum: Spectrum) -> list[slice]:
    """The frames in windows of about equal length, without those that are mostly silent."""
    levels = frame_levels(spectrum.bands)
    if len(levels) < FRAME_RATE:
        return []
    edges = np.linspace(0, len(levels), max(round(len(levels) / _WINDOW), 1) + 1).astype(int)
    least = _SOUNDING * np.percentile(levels, 95)
    windows = (slice(start, stop) for start, stop in pairwise(edges.tolist()))
    return [window for window in windows if np.percentile(levels[window], 75) > least]


def window_features(spectrum: Spectrum, window: slice) -> Floats:
    """A window's timbre change, share of quiet frames, flutter, beat, bass line and held pitch."""
    bands = spectrum.bands[window]
    levels = frame_levels(bands[:, _VOICE_BANDS]) + _TINY
    voice = np.log(bands[:, _VOICE_BANDS] + _FLOOR * levels.mean())
    formants = dct(_syllabic(voice), norm="ortho")[:, _FORMANT_CEPSTRA]
    timbre_change = np.sqrt(np.average(np.mean(formants**2, axis=1), weights=levels))
    quicker = voice - uniform_filter1d(voice, _SYLLABLE[0], axis=0)
    flutter = (quicker.std() + _STEADY) / (_syllabic(voice).std() + _STEADY)
    heights = _syllabic(np.log(bands[:, _MUSIC_BANDS] + _FLOOR * bands.mean()))
    onsets = np.maximum(heights[2:] - heights[:-2], 0)
    bass = bands[:, _BASS_BANDS]
    step = FRAME_RATE // CHROMA_RATE
    return np.array(
        [
            np.log(timbre_change + _STEADY),
            np.mean(levels < levels.mean() / 2),
            np.log(flutter),
            _repetition(onsets - onsets.mean(axis=0)),
            _repetition(_syllabic(bass)) * np.linalg.norm(bass) / np.linalg.norm(bands),
            _held_pitch(spectrum.chroma[window.start // step : window.stop // step]),
        ]
    )


def _syllabic(values: Samples | Floats) -> Floats:
    """The part of frames x bands that changes at the pace of syllables: a band-pass filter."""
    smooth, slow = (uniform_filter1d(values, length, axis=0) for length in _SYLLABLE)
    return np.asarray(smooth - slow, np.float64)


def _repetition(changes: Floats) -> float:
    """The highest autocorrelation of frames x bands at the lag of any beat or bar."""
    power = np.abs(np.fft.rfft(changes, 2 * len(changes), axis=0)) ** 2
    correlation = np.fft.irfft(power.sum(axis=1))[: len(changes)]
    return float(correlation[_BEAT_LAGS].max() / (correlation[0] + _TINY))


def _held_pitch(chroma: Samples) -> float:
    """The mean correlation of each frame's pitch classes with the next's, where both are loud."""
    centred = chroma - chroma.mean(axis=1, keepdims=True)
    sizes = np.linalg.norm(centred, axis=1) + _TINY
    shapes = centred / sizes[:, None]
    likeness = np.sum(shapes[1:] * shapes[:-1], axis=1)
    return float(np.average(likeness, weights=np.minimum(sizes[1:], sizes[:-1])))
