"""The pulse of one stretch of sound: its own, or a slow one made up for it."""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.labels.music.beats import track_beats
from pref_learning.labels.music.spectrum import FRAME_RATE
from pref_learning.labels.music.tempo import follow_tempo

MADE_UP_TEMPO = 60
"""Beats a minute, for sound that has no pulse of its own."""

_FAINTEST_ONSETS = 0.02
"""Held notes ripple regularly too, but by less than this."""
_EDGE = FRAME_RATE // 10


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
