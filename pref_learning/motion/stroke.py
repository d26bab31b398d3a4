"""Guessing the stroke of a motion whose file marks none."""

from collections.abc import Sequence

import numpy as np

from pref_learning.motion.motion import Curve
from pref_learning.robot.layout import HANDS, MIRROR, REST

_LATEST = 3.0
"""Seconds after the first key. A later stroke would keep its word waiting."""
_NEAR_PEAK = 0.8
_MOST_CANDIDATES = 300


def estimate_stroke(curves: Sequence[Curve]) -> float:
    """The first key at which the body is nearly as far from rest as it gets early on.

    That is where a gesture arrives: the raised hand of a wave, the bottom of a bow.
    """
    times = np.array(sorted({time for curve in curves for time in curve.times.tolist()}))
    early = int(np.searchsorted(times, times[0] + _LATEST, side="right"))
    times = times[: max(2, early) : 1 + early // _MOST_CANDIDATES]
    curves = [curve for curve in curves if _is_expressive(curve.joint)] or curves
    poses = np.array([np.interp(times, curve.times, curve.values) for curve in curves]).T
    rest = [REST.get(curve.joint, curve.values[0]) for curve in curves]
    reach = np.linalg.norm(poses - rest, axis=1)
    reach -= reach.min()
    return float(times[np.argmax(reach >= _NEAR_PEAK * reach.max())])


def _is_expressive(joint: str) -> bool:
    is_leg = joint in MIRROR and joint not in REST
    return not is_leg and joint not in HANDS
