"""Finds the stretches of a log in which the sensor was stuck or silent.

Real applause varies by a fifth or more from one round to the next. A run of applauses that hardly
varies, although different gestures were played, measures the sensor and not the audience. The
learner, the console and the report all use this one rule, so they name the same stretches.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.learning.catalogue import number_alike
from pref_learning.learning.records import Observation, RunOffObservation

RUN_LENGTH = 10
"""Applauses in a row. With 20% noise, about one such run in 100,000 is flat by chance."""
FLAT_ACROSS_PASSAGES = 0.05
"""A run is flat if its deviation is below this share of its mean."""
FLAT_WITHIN_A_PASSAGE = 0.005
"""The same for one passage played over and over, whose ratings can truly be very steady."""
FLATTER_THAN_USUAL = 3.0
"""A flat run also varies this many times less than the other runs, if there are any."""
SILENT = 0.02
"""A run is silent if it stays below this share of the upper quartile of all the applauses."""
_SEVERAL = 3
"""How many different sequences, or passages, are enough to expect different applause."""


def find_stuck(applauses: Floats, sequences: Integers, passages: Integers) -> Booleans:
    """Which applauses belong to a run that is flat or silent.

    Args:
        applauses: Ratings, and each run-off's two applauses, in the order that they were heard.
        sequences: For each applause, a number that is equal where the same gestures were played.
        passages: For each applause, a number that is equal where the same labels were played.
    """
    if len(applauses) < RUN_LENGTH:
        return np.zeros(len(applauses), dtype=bool)
    runs = sliding_window_view(applauses, RUN_LENGTH)
    deviations, levels = runs.std(axis=1), np.abs(runs.mean(axis=1))
    silent = np.abs(runs).max(axis=1) <= SILENT * np.quantile(np.abs(applauses), 0.75)
    flat = deviations <= FLAT_ACROSS_PASSAGES * levels
    if flat.any():
        if (lively := ~flat & ~silent).any():
            flat &= FLATTER_THAN_USUAL * deviations <= np.median(deviations[lively])
        flat &= _are_varied(sequences)
        flat &= _are_varied(passages) | (deviations <= FLAT_WITHIN_A_PASSAGE * levels)
    runs_containing = np.convolve(flat | silent, np.ones(RUN_LENGTH))
    return runs_containing > 0


def stuck_observations(observations: Iterable[Observation | RunOffObservation]) -> set[int]:
    """The positions of the observations whose applause came from a stuck or silent sensor."""
    heard = []
    for position, item in enumerate(observations):
        pairs = tuple(item.sequence) if isinstance(item, Observation) else (item.first, item.second)
        heard += [(position, applause, pairs) for applause in applauses_of(item)]
    stuck = find_stuck(
        np.array([applause for _, applause, _ in heard], dtype=float),
        number_alike(pairs for _, _, pairs in heard),
        number_alike(tuple([pair.label for pair in pairs]) for _, _, pairs in heard),
    )
    return {heard[index][0] for index in np.flatnonzero(stuck)}


def applauses_of(item: Observation | RunOffObservation) -> Sequence[float]:
    """What the sensor gave for an observation. A run-off's two zeros mean that it gave nothing."""
    if isinstance(item, Observation):
        return () if item.rating is None else (item.rating,)
    return item.applause if item.applause is not None and any(item.applause) else ()


def _are_varied(numbers: Integers) -> Booleans:
    """For each run, whether it holds several different numbers."""
    ordered = np.sort(sliding_window_view(numbers, RUN_LENGTH), axis=1)
    different = 1 + np.count_nonzero(np.diff(ordered, axis=1), axis=1)
    return np.asarray(different >= _SEVERAL)
