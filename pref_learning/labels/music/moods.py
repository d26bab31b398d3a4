"""A phrase's mood: the quarter of the plane of energy and valence that it lies in."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.arrays import Floats, Samples
from pref_learning.labels.music.series import best_path
from pref_learning.labels.music.spectrum import BAND_CENTRES

MOODS = {"joyful": (1, 1), "fierce": (1, -1), "calm": (-1, 1), "gloomy": (-1, -1)}
"""Each mood's sign of energy and of valence."""

_CHANGE_COST = 0.5
"""Keeps music that lies near a border from changing its mood at every phrase."""

# Krumhansl and Kessler's (1982) ratings of how well each pitch class fits a key, from its tonic.
_MAJOR = (6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88)
_MINOR = (6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17)


@dataclass(frozen=True)
class Feeling:
    """Both are near 0 for middling music, and near -1 or 1 for a clear case."""

    energy: float
    valence: float


def measure_feeling(
    bands: Samples, chroma: Samples, strength: Floats, clarity: float, level: float
) -> Feeling:
    """Judge one phrase from its frames. `level` is the whole piece's usual RMS amplitude."""
    amplitudes = bands.mean(axis=0) + 1e-12
    brightness = float(np.average(np.log2(BAND_CENTRES), weights=amplitudes))
    loudness = float(np.log2(np.linalg.norm(amplitudes) / level))
    energy = (brightness - 9.5) / 0.7 + (float(strength.mean()) - 0.1) / 0.03 + loudness
    valence = _majorness(chroma) / 0.15 + (clarity - 0.3) / 0.3
    return Feeling(energy / 2, valence / 2)


def choose_moods(feelings: Sequence[Feeling], available: Sequence[str]) -> list[str]:
    """Each phrase's mood, from those available."""
    corners = np.array([MOODS[mood] for mood in available])
    points = np.array([(feeling.energy, feeling.valence) for feeling in feelings])
    costs = _CHANGE_COST * (corners[:, None] != corners).sum(axis=2)
    return [available[index] for index in best_path(points @ corners.T, costs)]


def _majorness(chroma: Samples) -> float:
    """How much better the best major key fits than the best minor one, as a correlation."""
    profile = chroma.mean(axis=0) - chroma.mean()
    profile /= np.linalg.norm(profile) + 1e-12
    fits = []
    for key in (_MAJOR, _MINOR):
        template = np.subtract(key, np.mean(key)) / (np.std(key) * 12**0.5)
        fits.append(max(np.roll(template, tonic) @ profile for tonic in range(12)))
    return float(fits[0] - fits[1])
