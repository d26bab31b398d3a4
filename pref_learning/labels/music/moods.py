"""A phrase's mood: the quarter of the plane of energy and valence that it lies in."""

from collections.abc import Sequence

import numpy as np

from pref_learning.labels.music.feeling import Feeling
from pref_learning.labels.music.series import best_path

MOODS = {"joyful": (1, 1), "fierce": (1, -1), "calm": (-1, 1), "gloomy": (-1, -1)}
"""Each mood's sign of energy and of valence."""

_CHANGE_COST = 0.5
"""Keeps music that lies near a border from changing its mood at every phrase."""


def choose_moods(feelings: Sequence[Feeling], available: Sequence[str] = tuple(MOODS)) -> list[str]:
    """Each phrase's mood: the nearest of those available, unless that means a needless change."""
    if not feelings:
        return []
    corners = np.array([MOODS[mood] for mood in available])
    points = np.array([(feeling.energy, feeling.valence) for feeling in feelings])
    costs = _CHANGE_COST * (corners[:, None] != corners).sum(axis=2)
    return [available[index] for index in best_path(points @ corners.T, costs)]
