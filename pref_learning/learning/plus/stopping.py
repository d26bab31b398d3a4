"""When expected regret is low enough to stop, and how far off that is.

Regret is counted for each slot, in deviations of the values within a label.
"""

import math

import numpy as np

from pref_learning.common.arrays import Floats

_LEAST, _MOST = 0.0007, 0.009
THOROUGH = math.sqrt(_MOST / _LEAST)
"""The ratings for each pair at which the tolerance stops rising."""
_GROWTH = 1.03 ** np.arange(1, 400)


def tolerance(ratings_per_pair: Floats | float) -> Floats:
    """It rises with the ratings spent, as what is left by then is a tie, not worth breaking."""
    return np.asarray(np.minimum(_LEAST * np.maximum(ratings_per_pair, 1.0) ** 2, _MOST))


def forecast(regret: float, ratings: float, pairs: int) -> int:
    """The ratings still needed, if regret falls with the square of their number."""
    ratings = max(ratings, pairs / 8)
    enough = regret / _GROWTH**2 <= tolerance(ratings * _GROWTH / pairs)
    return math.ceil(ratings * float(_GROWTH[enough.argmax() if enough.any() else -1] - 1))
