"""Cubic Bezier curves in time and value, which is what every motion format comes down to."""

import numpy as np

from pref_learning.common.arrays import Floats

_MOST_STEPS = 60
_TOLERANCE = 1e-12


def smooth_handles(times: Floats, values: Floats) -> Floats:
    """Handles for a curve that starts and ends at rest and never overshoots a key.

    The slope at a key is the weighted harmonic mean of the slopes on its two sides, and zero
    where they differ in sign (Fritsch and Butland's monotone cubic).
    """
    spans = np.diff(times)
    secants = np.diff(values) / spans
    before, after = secants[:-1], secants[1:]
    weight_before, weight_after = 2 * spans[1:] + spans[:-1], spans[1:] + 2 * spans[:-1]
    slopes = np.zeros(len(times))
    np.divide(
        (weight_before + weight_after) * before * after,
        weight_before * after + weight_after * before,
        out=slopes[1:-1],
        where=before * after > 0,
    )
    handles = np.zeros((len(times), 4))
    handles[1:, 0] = -spans / 3
    handles[:-1, 2] = spans / 3
    handles[:, 1] = handles[:, 0] * slopes
    handles[:, 3] = handles[:, 2] * slopes
    return handles


def bezier(times: Floats, values: Floats, handles: Floats, at: Floats) -> Floats:
    """The curve's values at the times `at`; it holds its end values outside its keys."""
    if len(times) == 1:
        return np.full(at.shape, values[0])
    at = np.clip(at, times[0], times[-1])
    spans = np.diff(times)
    leave, rise_out = _within_segment(handles[:-1, 2] / spans, handles[:-1, 3])
    arrive, rise_in = _within_segment(-handles[1:, 0] / spans, handles[1:, 1])
    index = np.minimum(np.searchsorted(times, at, side="right") - 1, len(spans) - 1)
    progress = _parameter((at - times[index]) / spans[index], leave[index], 1 - arrive[index])
    first, last = values[index], values[index + 1]
    return first + _cubic(progress, rise_out[index], last - first + rise_in[index], last - first)


def _within_segment(reach: Floats, rise: Floats) -> tuple[Floats, Floats]:
    """Shorten the handles that reach past the next key, where time would run backwards."""
    return np.clip(reach, 0.0, 1.0), rise / np.maximum(reach, 1.0)


def _cubic(u: Floats, second: Floats, third: Floats, last: Floats | float) -> Floats:
    """The Bezier polynomial whose first control point is 0."""
    return 3 * u * (1 - u) * ((1 - u) * second + u * third) + u * u * u * last


def _parameter(share: Floats, second: Floats, third: Floats) -> Floats:
    """Where each segment has used this share of its time: Newton's method, kept in a bracket."""
    u, low, high = share, np.zeros_like(share), np.ones_like(share)
    for _ in range(_MOST_STEPS):
        error = _cubic(u, second, third, 1.0) - share
        unsettled = np.abs(error) > _TOLERANCE
        if not unsettled.any():
            break
        low, high = np.where(error < 0, u, low), np.where(error > 0, u, high)
        slope = 3 * ((1 - u) ** 2 * second + 2 * u * (1 - u) * (third - second))
        slope += 3 * u * u * (1 - third)
        step = u - error / np.maximum(slope, _TOLERANCE)
        u = np.where(unsettled, np.where((low < step) & (step < high), step, (low + high) / 2), u)
    return u
