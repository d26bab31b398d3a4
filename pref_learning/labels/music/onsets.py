"""How strongly new sounds begin in each frame: the spectral flux."""

import numpy as np

from pref_learning.common.arrays import Floats, Samples
from pref_learning.labels.music.spectrum import BAND_CENTRES, FRAME_RATE

_COMPRESSION = 20.0
"""Bands this many times weaker than the music's usual level still count."""
_LAG = 2
_WEIGHTS = BAND_CENTRES**-0.2 / np.sum(BAND_CENTRES**-0.2)
_OPENING = 3 * FRAME_RATE
_CHUNK = 4096


def onset_strength(bands: Samples, level: float) -> Floats:
    """Each frame's mean rise in the bands' log amplitude, with the bass counting most.

    `level` is the music's usual RMS amplitude, which makes the result independent of gain.
    """
    rises = []
    for start in range(0, len(bands), _CHUNK):
        frames = np.arange(start - _LAG, min(start + _CHUNK, len(bands)))
        heights = np.log1p(bands[np.maximum(frames, 0)] * (_COMPRESSION / level))
        heights[frames < 0] = 0
        rises.append(np.maximum(heights[_LAG:] - heights[:-_LAG], 0) @ _WEIGHTS)
    strength: Floats = np.concatenate(rises)
    # A file may start on a beat or be cut from anywhere, so its start is an ordinary onset at most.
    first, following = strength[: _LAG + 1], strength[_LAG + 1 : _OPENING]
    np.minimum(first, following.max(initial=0) / 2, out=first)
    return strength
