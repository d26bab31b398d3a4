"""Grouping bars into phrases: four bars as a rule, and cut where the sound changes."""

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.labels.music.partition import best_cuts
from pref_learning.labels.music.series import means_between
from pref_learning.labels.music.spectrum import FRAME_RATE, Spectrum

# A move fills two bars, so an odd phrase would cut one short.
_LENGTH_COSTS = {1: 8.0, 2: 1.5, 3: 5.0, 4: 0.0, 5: 5.0, 6: 1.5}
_FIRST_LENGTH_COSTS = {1: 3.0, 2: 1.0, 3: 2.5, 4: 0.0, 5: 2.5, 6: 1.0}
_LAST_LENGTH_COSTS = {1: 3.0, 2: 0.5, 3: 0.0, 4: 0.0, 5: 0.0, 6: 1.0}
_PLAIN_CHANGE = 0.3
"""A change in the bands' log amplitude that any listener would notice: about 3 dB."""


def find_phrases(bar_lines: Floats, spectrum: Spectrum) -> list[int]:
    """The bar lines, by index, that bound the phrases. The first and last are among them."""
    count = len(bar_lines) - 1
    if count < 1:
        return [0]
    novelty = _novelty(means_between(spectrum.bands, FRAME_RATE, bar_lines))

    def cost(start: int, end: int) -> float:
        if end == count:
            return _LAST_LENGTH_COSTS[end - start]
        costs = _LENGTH_COSTS if start else _FIRST_LENGTH_COSTS
        return costs[end - start] - float(novelty[end])

    return best_cuts(count, max(_LENGTH_COSTS), cost)


def _novelty(bars: Floats) -> Floats:
    """How much more than usual the two bars from each bar line differ from the two before."""
    heights = np.pad(np.log(bars + 0.02 * bars.mean() + 1e-12), ((2, 1), (0, 0)), mode="edge")
    pairs = (heights[1:] + heights[:-1]) / 2
    change = np.sqrt(np.mean((pairs[2:] - pairs[:-2]) ** 2, axis=1))
    novelty: Floats = (change - np.median(change)) / _PLAIN_CHANGE
    return novelty
