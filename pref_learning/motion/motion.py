"""A motion has one curve through timed keys for each joint that it moves.

Every file format is converted to the same kind of curve: a piecewise cubic Bezier in time and
value, as animation editors draw it.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats

SAMPLE_RATE = 100.0
"""The rate, in Hz, at which motions are sampled and recordings are resampled."""

_FEW_SAMPLES = 1000
"""Up to so many, sampling a motion's curves together is quicker than sampling each."""
_MAX_NEWTON_STEPS = 60
"""Enough to reach the tolerance even if every step falls back to bisection."""
_TIME_TOLERANCE = 1e-12
"""How exactly a time is found on a Bezier segment, as a share of the segment's duration."""


@dataclass(frozen=True, eq=False)
class Curve:
    """The keys of one joint. Before the first key and after the last, the joint holds still.

    `times` strictly increase. `values` are radians, or metres for a sliding joint, or 0 to 1 for a
    hand. Each row of `handles` holds the offsets of a key's two Bezier control points: `dt_in,
    dv_in, dt_out, dv_out`. Without handles, the curve is smooth, starts and ends at rest and never
    overshoots a key.
    """

    joint: str
    times: Floats
    values: Floats
    handles: Floats | None = None
    rescaled: float = 1.0
    """The factor that a reader applied to the file's values. `content_hash` divides it out again,
    because stores identify a motion by the values as they were written."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "times", np.asarray(self.times, dtype=np.float64))
        object.__setattr__(self, "values", np.asarray(self.values, dtype=np.float64))
        if self.handles is not None:
            handles = np.asarray(self.handles, dtype=np.float64).reshape(-1, 4)
            object.__setattr__(self, "handles", handles)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Curve) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.joint, len(self.times)))

    def sample(self, times: ArrayLike) -> Floats:
        at = np.atleast_1d(np.asarray(times, float))
        if self.handles is not None:
            return sample_bezier(self.times, self.values, self.handles, at)
        at = np.maximum(at, self.times[0])
        segments = np.searchsorted(self.times, at, side="right") - 1
        start, value, slope, bend, twist = self._cubics.take(segments, axis=1)
        since = np.minimum(at, self.times[-1]) - start
        positions: Floats = value + since * (slope + since * (bend + since * twist))
        return positions

    @cached_property
    def _cubics(self) -> Floats:
        """A smooth curve as cubic polynomials in time, which are quicker than Bezier curves.

        Each key has a column: its time, and the coefficients of the seconds since, lowest first.
        """
        slopes, spans = _smooth_slopes(self.times, self.values), np.diff(self.times)
        secants = np.diff(self.values) / spans
        bends = (3 * secants - 2 * slopes[:-1] - slopes[1:]) / spans
        twists = (slopes[:-1] + slopes[1:] - 2 * secants) / spans**2
        return np.array(
            [self.times, self.values, slopes, np.append(bends, 0), np.append(twists, 0)]
        )

    def _identity(self) -> tuple[object, ...]:
        handles = None if self.handles is None else self.handles.tolist()
        return self.joint, self.times.tolist(), self.values.tolist(), handles


@dataclass(frozen=True)
class Motion:
    """A named gesture on its own time axis, which need not start at 0.

    `stroke` is the moment that should land on the word. Times are seconds, except in a dance
    move, where `beats` is the length of its loop and times are beats.
    """

    name: str
    labels: tuple[str, ...]
    curves: Sequence[Curve]
    stroke: float
    beats: float = 0.0
    description: str = ""

    @cached_property
    def joints(self) -> tuple[str, ...]:
        return tuple(curve.joint for curve in self.curves)

    @cached_property
    def start(self) -> float:
        return float(min(curve.times[0] for curve in self.curves))

    @cached_property
    def end(self) -> float:
        return float(max(curve.times[-1] for curve in self.curves))

    @property
    def duration(self) -> float:
        return self.end - self.start

    def sample(self, times: ArrayLike) -> Floats:
        """The positions at these times: one row per time, one column per joint."""
        at = np.atleast_1d(np.asarray(times, float))
        if len(at) > _FEW_SAMPLES or any(curve.handles is not None for curve in self.curves):
            return np.column_stack([curve.sample(at) for curve in self.curves])
        joined, shifts = self._end_to_end
        moments = np.clip(at, self.start, self.end)[:, None] + shifts
        return joined.sample(moments.ravel()).reshape(moments.shape)

    @cached_property
    def _end_to_end(self) -> tuple[Curve, Floats]:
        """The smooth curves laid end to end as one, and how far each was moved in time.

        One long curve is sampled several times more quickly than a gesture's many short ones. A
        repeated key on each side of a curve keeps its ends still.
        """
        curves, first, last = self.curves, self.start - 1, self.end + 1
        shifts = (last - first + 1) * np.arange(len(curves), dtype=np.float64)
        times = np.concatenate([part for each in curves for part in ([first], each.times, [last])])
        times += np.repeat(shifts, [len(curve.times) + 2 for curve in curves])
        values = [part for c in curves for part in (c.values[:1], c.values, c.values[-1:])]
        return Curve("", times, np.concatenate(values)), shifts

    @cached_property
    def content_hash(self) -> str:
        """A hash of the movement alone, by which a store notices that a motion was edited.

        The name, labels, stroke and order of the joints do not affect it.
        """
        digest = hashlib.sha256(_millionths(self.beats))
        for curve in sorted(self.curves, key=lambda curve: curve.joint):
            digest.update(f"{curve.joint}\0{len(curve.times)}\0".encode())
            digest.update(_millionths(curve.times) + _millionths(curve.values / curve.rescaled))
            if curve.handles is not None:
                digest.update(_millionths(curve.handles / ([1, curve.rescaled] * 2)))
        return digest.hexdigest()[:16]


def _millionths(numbers: ArrayLike) -> bytes:
    """The numbers as whole millionths, in bytes that are the same on every platform."""
    # Whole numbers hide the last bit, which differs between platforms and after a change of unit.
    # The odd offset keeps numbers typed with seven decimals away from where rounding flips.
    return bytes(np.floor(np.asarray(numbers) * 1e6 + 0.4567891).astype("<i8").tobytes())


def _smooth_slopes(times: Floats, values: Floats) -> Floats:
    """The slope at each key of a curve that starts and ends at rest and never overshoots a key.

    It is the weighted harmonic mean of the slopes on the key's two sides, and zero where they
    differ in sign (Fritsch and Butland's monotone cubic).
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
    return slopes


def smooth_handles(times: Floats, values: Floats) -> Floats:
    """The Bezier handles that give the same curve as having none."""
    slopes, spans = _smooth_slopes(times, values), np.diff(times)
    handles = np.zeros((len(times), 4))
    handles[1:, 0] = -spans / 3
    handles[:-1, 2] = spans / 3
    handles[:, 1] = handles[:, 0] * slopes
    handles[:, 3] = handles[:, 2] * slopes
    return handles


def sample_bezier(times: Floats, values: Floats, handles: Floats, at: Floats) -> Floats:
    """Evaluate a piecewise cubic Bezier curve. Outside its keys it holds its end values.

    Args:
        times: The time of each key, strictly increasing, in seconds or beats.
        values: The joint's position at each key.
        handles: A row `dt_in, dv_in, dt_out, dv_out` for each key.
        at: The times at which to evaluate the curve.

    Returns:
        The position at each of the times `at`.
    """
    if len(times) == 1:
        return np.full(at.shape, values[0])
    at = np.clip(at, times[0], times[-1])
    spans = np.diff(times)
    leave, rise_out = _shortened_handles(handles[:-1, 2] / spans, handles[:-1, 3])
    arrive, rise_in = _shortened_handles(-handles[1:, 0] / spans, handles[1:, 1])
    index = np.minimum(np.searchsorted(times, at, side="right") - 1, len(spans) - 1)
    progress = _parameter_at_time(
        (at - times[index]) / spans[index], leave[index], 1 - arrive[index]
    )
    first, last = values[index], values[index + 1]
    rise = _cubic(progress, rise_out[index], last - first + rise_in[index], last - first)
    positions: Floats = first + rise
    return positions


def _shortened_handles(reach: Floats, rise: Floats) -> tuple[Floats, Floats]:
    """Shorten the handles that reach past the next key, where time would run backwards.

    `reach` is each handle's length in time, as a share of its segment, and `rise` is its change in
    value. Both shrink by the same factor, so the slope is kept.
    """
    return np.clip(reach, 0.0, 1.0), rise / np.maximum(reach, 1.0)


def _cubic(u: Floats, second: Floats, third: Floats, last: Floats | float) -> Floats:
    """The cubic Bezier polynomial with control points 0, `second`, `third` and `last`, at `u`."""
    return 3 * u * (1 - u) * ((1 - u) * second + u * third) + u * u * u * last


def _parameter_at_time(share: Floats, second: Floats, third: Floats) -> Floats:
    """The Bezier parameter at which each segment has used this share of its duration.

    Time is itself a cubic in the parameter, with the inner control points `second` and `third`. It
    is inverted by Newton's method, with bisection whenever a step would leave the bracket.
    """
    u, low, high = share, np.zeros_like(share), np.ones_like(share)
    for _ in range(_MAX_NEWTON_STEPS):
        error = _cubic(u, second, third, 1.0) - share
        unsettled = np.abs(error) > _TIME_TOLERANCE
        if not unsettled.any():
            break
        low, high = np.where(error < 0, u, low), np.where(error > 0, u, high)
        slope = 3 * ((1 - u) ** 2 * second + 2 * u * (1 - u) * (third - second))
        slope += 3 * u * u * (1 - third)
        step = u - error / np.maximum(slope, _TIME_TOLERANCE)
        u = np.where(unsettled, np.where((low < step) & (step < high), step, (low + high) / 2), u)
    return u
