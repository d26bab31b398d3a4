"""What the room sounds like when nobody claps, as powers in the bands of `Steps`.

Before a window the microphone may be hearing the robot, and within it the applause. Each can
only add to the room, so the quieter of the two stretches is the better estimate.
"""

import numpy as np

from pref_learning.audience.applause.detection import soft_step, sounds_like_applause
from pref_learning.audience.applause.features import BANDS, BROAD, LOW, Steps, decibels
from pref_learning.common.arrays import Floats

SILENCE = np.zeros(BANDS)
MEMORY = 100
"""How many steps before a window are searched for the room's own sound."""

_EVEN_SHARES = np.array([1.0, 0.125, 0.125, 0.125, 0.125, 0.5])
_LULL = 5
_CHATTER_BASS = 20.0
"""Under chatter, one part in so many of the bass is put down to the sound on top."""
_CHATTER_RANGE = 4.0
"""Chatter swells to this many times the power of its lulls."""


def window_floor(before: Steps, window: Steps, last_known: Floats) -> Floats:
    """The floor under a listening window. `last_known` is the previous window's, or silence."""
    lull = _quietest(window)
    heard: Floats = lull.bands.mean(axis=0)
    # Under unbroken applause only the room's bass shows, and rooms have less of everything else.
    likely: Floats = np.maximum(last_known, heard[LOW] * _EVEN_SHARES)
    if len(before) < _LULL:
        return np.minimum(heard, likely) if sounds_like_applause(lull) else heard
    earlier = usual_quiet(before)
    carries_on = np.all(np.abs(decibels(heard) - decibels(earlier)) < 3.0)
    if not carries_on and sounds_like_applause(lull):
        return np.minimum(earlier, likely)
    # A short lull is quieter than the room's average, so it only overrules what is well above it.
    return np.where(earlier > _CHATTER_RANGE * heard, heard, earlier)


def recording_floor(steps: Steps) -> Floats:
    """The floor at each step of a recording, which may be applause from first sample to last."""
    lull = _quietest(steps)
    floors = np.zeros_like(steps.bands)
    if not sounds_like_applause(lull):
        # With no real lull, the quietest stretch is the very sound that is to be judged.
        contrast = decibels(np.mean(_loudness(steps)) / np.mean(_loudness(lull)))
        heard = lull.bands.mean(axis=0)
        # More than a room's bass explains may be thin applause, so that takes a deeper lull.
        likely = np.minimum(heard, heard[LOW] * _EVEN_SHARES)
        floors += likely * np.clip((contrast - 1.5) / 3.0, 0.0, 1.0)
        floors += (heard - likely) * np.clip((contrast - 4.5) / 6.0, 0.0, 1.0)
    bass = steps.bands[:, LOW] * (1 - _CHATTER_BASS ** -_chatter_beneath(steps))
    floors[:, LOW] = np.maximum(floors[:, LOW], bass)
    return floors


def _chatter_beneath(steps: Steps) -> Floats:
    """From 0 to 1: the bass is many voices, and something toneless lies on top of them."""
    voicing = np.median(steps.voicing)
    # A machine's bass is steadier than chatter, and one talker's is far less steady.
    swing = np.median(np.abs(np.diff(decibels(steps.bands[:, LOW]))))
    voices = soft_step(voicing, 0.2, 0.03) * soft_step(voicing, 0.65, -0.03)
    many = soft_step(swing, 0.9, 0.1) * soft_step(swing, 3.2, -0.2)
    return voices * many * soft_step(np.median(steps.peakiness), 0.58, -0.012)


def following_chatter(steps: Steps, floor: Floats) -> Floats:
    """The floor at each step. Claps have little bass, so the low band shows the room swelling."""
    swell = np.clip(steps.bands[:, LOW] / max(floor[LOW], 1e-30), 1.0, _CHATTER_RANGE)
    floors = np.sqrt(swell)[:, None] * floor
    floors[:, LOW] = swell * floor[LOW]
    return np.asarray(floors)


def usual_quiet(steps: Steps) -> Floats:
    """The mean of the steps that are not much louder than the quietest half second."""
    limit = _CHATTER_RANGE * _loudness(_quietest(steps)).mean()
    return np.asarray(steps.bands[_loudness(steps) <= limit].mean(axis=0))


def _quietest(steps: Steps) -> Steps:
    start = int(np.convolve(_loudness(steps), np.ones(min(_LULL, len(steps))), "valid").argmin())
    return steps[start : start + _LULL]


def _loudness(steps: Steps) -> Floats:
    return np.asarray(steps.bands[:, BROAD].sum(axis=1))
