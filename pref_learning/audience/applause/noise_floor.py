"""Estimating the noise floor: what the room sounds like when nobody claps, in the bands of `Steps`.

The method is minimum statistics. Before a window the microphone may be hearing the robot, and
within it the applause. Each can only add to the room, so the quieter of the two stretches is the
better estimate.
"""

import numpy as np

from pref_learning.audience.applause.detection import SoftThreshold, ramp, sounds_like_applause
from pref_learning.audience.applause.features import BANDS, BROAD, LOW, Steps, decibels
from pref_learning.common.arrays import Floats

SILENCE = np.zeros(BANDS)
MEMORY = 100
"""How many steps before a window are searched for the room's own sound."""

_ROOM_SPECTRUM = np.array([1.0, 0.125, 0.125, 0.125, 0.125, 0.5])
"""The most power that an ordinary room has in each band, relative to its low band."""
_LULL = 5
"""Steps. The floor is measured in the quietest half second."""
_CHATTER_BASS = 20.0
"""Under chatter, one part in so many of the bass is put down to the sound on top."""
_CHATTER_RANGE = 4.0
"""Chatter swells to this many times the power of its lulls."""

_SAME_SOUND = 3.0
"""dB within which every band must stay for the sound before a window to be carrying on."""
_FAINT_LULL, _PLAIN_LULL, _DEEP_LULL = 1.5, 4.5, 10.5
"""dB below a recording's mean. The deeper its lull, the more of that is taken for the room."""
# What shows chatter beneath applause. The two of steadiness are the bass's dB from step to step.
_MORE_VOICED_THAN_RAIN = SoftThreshold(0.2, 0.03)
_LESS_VOICED_THAN_MUSIC = SoftThreshold(0.65, -0.03)
_LESS_STEADY_THAN_A_MACHINE = SoftThreshold(0.9, 0.1)
_STEADIER_THAN_ONE_TALKER = SoftThreshold(3.2, -0.2)
_TONELESS = SoftThreshold(0.58, -0.012)


def window_floor(before: Steps, window: Steps, last_known: Floats) -> Floats:
    """The room's power in each band under a listening window.

    Args:
        before: The steps that led up to the window.
        window: The window's own steps.
        last_known: The previous window's floor, or `SILENCE`.
    """
    lull = _quietest(window)
    heard: Floats = lull.bands.mean(axis=0)
    # Under unbroken applause only the room's bass shows, and rooms have less of everything else.
    likely: Floats = np.maximum(last_known, heard[LOW] * _ROOM_SPECTRUM)
    if len(before) < _LULL:
        return np.minimum(heard, likely) if sounds_like_applause(lull) else heard
    earlier = usual_quiet(before)
    carries_on = np.all(np.abs(decibels(heard) - decibels(earlier)) < _SAME_SOUND)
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
        likely = np.minimum(heard, heard[LOW] * _ROOM_SPECTRUM)
        floors += likely * ramp(contrast, _FAINT_LULL, _PLAIN_LULL)
        floors += (heard - likely) * ramp(contrast, _PLAIN_LULL, _DEEP_LULL)
    bass = steps.bands[:, LOW] * (1 - _CHATTER_BASS ** -_chatter_beneath(steps))
    floors[:, LOW] = np.maximum(floors[:, LOW], bass)
    return floors


def _chatter_beneath(steps: Steps) -> Floats:
    """How surely, from 0 to 1, the bass is many voices with something toneless on top."""
    voicing = np.median(steps.voicing)
    swing = np.median(np.abs(np.diff(decibels(steps.bands[:, LOW]))))
    voices = _MORE_VOICED_THAN_RAIN(voicing) * _LESS_VOICED_THAN_MUSIC(voicing)
    many = _LESS_STEADY_THAN_A_MACHINE(swing) * _STEADIER_THAN_ONE_TALKER(swing)
    return voices * many * _TONELESS(np.median(steps.peakiness))


def following_chatter(steps: Steps, floor: Floats) -> Floats:
    """Raise the floor at each step as the room's chatter swells.

    Claps have little bass, so the low band shows the swell even during applause.
    """
    swell = np.clip(steps.bands[:, LOW] / max(floor[LOW], 1e-30), 1.0, _CHATTER_RANGE)
    floors = np.sqrt(swell)[:, None] * floor
    floors[:, LOW] = swell * floor[LOW]
    return np.asarray(floors)


def usual_quiet(steps: Steps) -> Floats:
    """The mean band powers of the steps that are not much louder than the quietest half second."""
    limit = _CHATTER_RANGE * _loudness(_quietest(steps)).mean()
    return np.asarray(steps.bands[_loudness(steps) <= limit].mean(axis=0))


def _quietest(steps: Steps) -> Steps:
    """The quietest half second."""
    start = int(np.convolve(_loudness(steps), np.ones(min(_LULL, len(steps))), "valid").argmin())
    return steps[start : start + _LULL]


def _loudness(steps: Steps) -> Floats:
    """Each step's toneless power in the clap band."""
    return np.asarray(steps.bands[:, BROAD].sum(axis=1))
