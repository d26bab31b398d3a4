"""Where there is sound to dance to."""

import numpy as np

from pref_learning.common.arrays import Floats, Samples
from pref_learning.labels.music.spectrum import FRAME_RATE

SILENT_LEVEL = -75.0
"""In dBFS. Dither is below it, and any recording that can be heard is above."""
SHORTEST_SILENCE = 1.5
"""In seconds. Anything shorter is a rest within the music, as between beats at 60 a minute."""

_RANGE = 48.0
"""Sound this many dB below the music's loud moments is the hiss between its pieces."""


def frame_levels(bands: Samples) -> Floats:
    """Each frame's RMS amplitude."""
    levels: Floats = np.sqrt(np.einsum("ij,ij->i", bands, bands), dtype=np.float64)
    return levels


def sounding_stretches(levels: Floats) -> list[slice]:
    """The runs of frames between silences."""
    floor = 10 ** (SILENT_LEVEL / 20)
    audible = levels[levels > floor]
    if not len(audible):
        return []
    floor = max(floor, float(np.percentile(audible, 99)) * 10 ** (-_RANGE / 20))
    frames = np.flatnonzero(levels > floor)
    gaps = np.flatnonzero(np.diff(frames) > SHORTEST_SILENCE * FRAME_RATE)
    starts, ends = frames[np.r_[0, gaps + 1]], frames[np.r_[gaps, -1]] + 1
    return [slice(start, end) for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
