"""Tells wild measurements, such as a dropped tray or a missed clap, from honest ones.

The noise is a mixture of a normal distribution and a wide Cauchy one. A measurement's trust is the
chance that it came from the normal part, and its weight in the regression is multiplied by that.
"""

import numpy as np

from pref_learning.common.arrays import Booleans, Floats

WILD_RATE = 0.025
"""The share of measurements that are expected to be wild."""
WILD_WIDTH = 3.0
"""In scatters. A wild measurement misses its prediction by a Cauchy variable of this width."""
FAR = 8.0
"""In scatters. A rating this far from the centre is distrusted until the others vouch for it."""
NEIGHBOURS = 3
"""How many rows on each side count as near."""
LEAST_TRUST = 1e-8
"""Keeps a wild row's noise finite."""


def chance_of_honesty(misses: Floats, variances: Floats, scatters: Floats) -> Floats:
    """The chance that each measurement is not wild.

    Args:
        misses: How far each measurement lies from what the others predict.
        variances: The variance of that miss, if the measurement is honest.
        scatters: How widely measurements of its source vary.
    """
    widths = WILD_WIDTH * scatters
    wild = WILD_RATE / (np.pi * widths * (1 + (misses / widths) ** 2))
    honest = (1 - WILD_RATE) * np.exp(-(misses**2) / (2 * variances))
    honest /= np.sqrt(2 * np.pi * variances)
    return np.asarray(np.maximum(honest / (honest + wild), LEAST_TRUST))


def in_a_run_of_distrust(trust: Floats) -> Booleans:
    """The rows of which most near ones are distrusted.

    Wild measurements come singly. When they come in a run it is the belief that is wrong, because
    tastes have changed or because an earlier wild measurement was believed.
    """
    places = np.arange(len(trust))
    starts = np.maximum(places - NEIGHBOURS, 0)
    ends = np.minimum(places + NEIGHBOURS + 1, len(trust))
    distrusted_before = np.append(0, np.cumsum(trust < 0.5))
    return np.asarray(distrusted_before[ends] - distrusted_before[starts] > (ends - starts) / 2)
