"""Finding each phrase's mood, as a quarter of the plane of energy and valence (Russell, 1980).

Both are weighted sums of features that listeners are known to use, each scored against middling
popular music. None depends on the recording's gain. Major is told from minor by correlation with
key profiles (Krumhansl and Schmuckler) and with chord templates.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Samples
from pref_learning.labels.music.series import best_path
from pref_learning.labels.spectrum import BAND_CENTRES

# Krumhansl and Kessler's (1982) ratings of how well each pitch class fits a key, from its tonic.
_MAJOR_KEY = (6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88)
_MINOR_KEY = (6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17)
_MAJOR_CHORD = (1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0)
_MINOR_CHORD = (1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0)

MOODS = {"joyful": (1, 1), "fierce": (1, -1), "calm": (-1, 1), "gloomy": (-1, -1)}
"""Each mood's sign of energy and of valence."""

_CHANGE_COST = 0.5
"""Keeps music that lies near a border from changing its mood at every phrase."""

_LARGEST_SCORE = 2.0
"""Spreads from the usual value at which a feature is capped, so that none decides alone."""


@dataclass(frozen=True)
class Feeling:
    """Both are near 0 for middling music, and beyond -1 or 1 for a clear case."""

    energy: float
    valence: float


@dataclass(frozen=True, eq=False)
class SoundFeatures:
    """One phrase's frames."""

    bands: Samples
    """In proportion to the whole piece's usual level."""
    chroma: Samples
    onsets: Floats
    clarity: float
    tempo: float


def measure_feeling(sound: SoundFeatures) -> Feeling:
    """Energy is busy, punchy, bright, quick and loud. Valence is major, rhythmic and quick."""
    amplitudes = sound.bands.mean(axis=0) + 1e-12
    activity = _score(sound.onsets.mean(), usual=0.068, spread=0.02)
    punch = _score(sound.onsets.std(), usual=0.065, spread=0.04)
    brightness = _score(
        np.average(np.log2(BAND_CENTRES), weights=amplitudes), usual=9.2, spread=0.5
    )
    speed = _score(np.log2(sound.tempo / 110), usual=0, spread=0.4)
    power = float(np.mean(sound.bands**2) * len(amplitudes))
    loudness = _score(10 * np.log10(power + 1e-12), usual=0, spread=4)
    mode = _score(_majorness(sound.chroma), usual=0.03, spread=0.1)
    rhythm = _score(sound.clarity, usual=0.3, spread=0.25)
    return Feeling(
        energy=(activity + punch + loudness) / 2 + (brightness + speed) / 4,
        valence=0.8 * mode + 0.2 * (rhythm + speed),
    )


def _score(value: float, usual: float, spread: float) -> float:
    """How many spreads a feature lies above its usual value."""
    return float(np.clip((value - usual) / spread, -_LARGEST_SCORE, _LARGEST_SCORE))


def _majorness(chroma: Samples) -> float:
    """How much better major fits than minor, in the phrase's key and in its chords."""
    frames = _centred_unit_rows(chroma.astype(np.float64))
    profile = _centred_unit_rows(frames.mean(axis=0, keepdims=True))
    key = _best_fit(profile, _MAJOR_KEY) - _best_fit(profile, _MINOR_KEY)
    chords = _best_fit(frames, _MAJOR_CHORD) - _best_fit(frames, _MINOR_CHORD)
    return key / 2 + chords


def _best_fit(rows: Floats, template: tuple[float, ...]) -> float:
    """The rows' mean correlation with whichever transposition of the template suits each."""
    transpositions = _centred_unit_rows(
        np.array([np.roll(template, tonic) for tonic in range(12)], np.float64)
    )
    return float((rows @ transpositions.T).max(axis=1).mean())


def _centred_unit_rows(rows: Floats) -> Floats:
    """Each row less its mean and with length 1, so that dot products are correlations."""
    centred = rows - rows.mean(axis=1, keepdims=True)
    unit: Floats = centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-12)
    return unit


def choose_moods(feelings: Sequence[Feeling], available: Sequence[str] = tuple(MOODS)) -> list[str]:
    """Each phrase's mood: the nearest of those `available`, unless that is a needless change."""
    if not feelings:
        return []
    corners = np.array([MOODS[mood] for mood in available])
    points = np.array([(feeling.energy, feeling.valence) for feeling in feelings])
    costs = _CHANGE_COST * (corners[:, None] != corners).sum(axis=2)
    return [available[index] for index in best_path(points @ corners.T, costs)]
