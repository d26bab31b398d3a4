"""Applause beneath the robot's own voice, which the ordinary tests would take for speech.

Speech comes in syllables, and its gaps are empty, or ring with its tones. Applause fills them
with toneless sound. So a stretch is judged by its quietest steps.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pref_learning.audience.applause.features import BROAD, TINY, Steps, decibels
from pref_learning.common.arrays import Booleans, Floats

_STRETCH = 10
"""Steps. Longer than any syllable or hiss."""
_GAPS = 5
_DEEPEST_GAP = 6.0
"""dB by which the quietest step of applause lies under the middle one."""
_FAINTEST = 13.0
"""dB under the stretch's mean. What is fainter may be the loudspeaker's hiss."""
_MOST_PEAKINESS = 0.62
_MOST_RINGING = 0.1
_CLAPS_IN_CHEERS = 0.07
"""Crackle that shows claps among cheers. A voice whose echo fills its gaps has far less."""
_CHEERING_STRETCHES = 4
"""A voice can crackle like that too, but not in so many stretches in a row."""
_STEEPEST = 12.0
"""dB by which applause falls across the clap band. A voice's echo falls by more."""


def applause_under_voice(steps: Steps, floor: Floats) -> Floats:
    """The applause's power at each step, above a floor of band powers."""
    above = np.maximum(steps.bands - floor, 0.0)[:, BROAD] + TINY
    filled = _filled(steps, above, floor[BROAD])
    if not filled.any():
        return np.zeros(len(steps))
    shape = np.percentile(above[filled], 30, axis=0)
    # The voice adds least to one of the bands, which then speaks for them all.
    power = np.min(above / shape, axis=1) * shape.sum()
    around = sliding_window_view(np.pad(power, _STRETCH // 2, "reflect"), _STRETCH + 1)
    return np.asarray(np.minimum(power, 2 * np.percentile(around, 40, axis=1)) * filled)


def _filled(steps: Steps, above: Floats, floor: Floats) -> Booleans:
    """The steps of every stretch whose gaps hold applause."""
    if len(steps) < _STRETCH:
        return np.zeros(len(steps), bool)
    stretches = sliding_window_view(np.arange(len(steps)), _STRETCH)
    treble = above[:, 1:].sum(axis=1)
    by_level = np.take_along_axis(stretches, treble[stretches].argsort(axis=1), axis=1)
    gaps, quietest = by_level[:, :_GAPS], treble[by_level[:, 0]]
    spectrum = above[gaps].mean(axis=1)
    is_full = (
        (quietest > 2 * floor[1:].sum())
        & (decibels(treble[gaps[:, -1]] / quietest) < _DEEPEST_GAP)
        & (decibels(treble[stretches].mean(axis=1) / quietest) < _FAINTEST)
        & (decibels(spectrum[:, 0] / spectrum[:, 3]) < _STEEPEST)
    )
    toneless = is_full & (steps.peakiness[gaps].mean(axis=1) < _MOST_PEAKINESS)
    toneless &= steps.ringing[gaps].mean(axis=1) < _MOST_RINGING
    crackling = is_full & (np.median(steps.crackle[stretches], axis=1) > _CLAPS_IN_CHEERS)
    in_a_row = np.ones(_CHEERING_STRETCHES)
    lasting = np.convolve(np.convolve(toneless | crackling, in_a_row) == len(in_a_row), in_a_row)
    holds_applause = toneless | (lasting[len(in_a_row) - 1 :][: len(stretches)] > 0)
    return np.asarray(np.convolve(holds_applause, np.ones(_STRETCH)) > 0)
