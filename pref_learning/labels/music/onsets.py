"""How strongly new sounds begin in each frame: the spectral flux."""

from dataclasses import dataclass

import numpy as np

from pref_learning.arrays import Floats, Samples
from pref_learning.labels.music.spectrum import BAND_CENTRES

_COMPRESSION = 100.0
"""Bands this many times weaker than the music's usual level still count."""
_LAG = 2
_BASS = BAND_CENTRES < 200
_WEIGHTS = np.column_stack([BAND_CENTRES**-0.3, _BASS])
_CHUNK = 4096


@dataclass(frozen=True, eq=False)
class Onsets:
    """Each frame's mean rise in the bands' log amplitude."""

    strength: Floats
    bass: Floats


def measure_onsets(bands: Samples, level: float) -> Onsets:
    """`level` is the music's usual RMS amplitude, which makes the result independent of gain."""
    weights = _WEIGHTS / _WEIGHTS.sum(axis=0)
    rises = []
    for start in range(0, len(bands), _CHUNK):
        frames = np.maximum(np.arange(start - _LAG, min(start + _CHUNK, len(bands))), 0)
        heights = np.log1p(bands[frames] * (_COMPRESSION / level))
        rises.append(np.maximum(heights[_LAG:] - heights[:-_LAG], 0) @ weights)
    strength, bass = np.concatenate(rises).T
    return Onsets(strength, bass)
