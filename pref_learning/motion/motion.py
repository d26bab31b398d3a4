"""A motion: one curve through timed keys for each joint that it moves."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats

SAMPLE_RATE = 100.0
"""Hz."""

_MOST_STEPS = 60
_TOLERANCE = 1e-12


@dataclass(frozen=True, eq=False)
class Curve:
    """One joint's keys. Before the first and after the last, the joint holds still.

    `times` strictly increase. `values` are radians, or metres for a sliding joint, or 0 to 1 for
    a hand. Each row of `handles` holds a key's Bezier offsets `dt_in, dv_in, dt_out, dv_out`;
    without them the curve is smooth, starts and ends at rest and never overshoots a key.
    """

    joint: str
    times: Floats
    values: Floats
    handles: Floats | None = None
    rescaled: float = 1.0
    """What the file's values were multiplied by. Stores know the motion by those as written."""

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
        return bezier(self.times, self.values, self._handles, at)

    @cached_property
    def _handles(self) -> Floats:
        return smooth_handles(self.times, self.values) if self.handles is None else self.handles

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
    curves: tuple[Curve, ...]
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
        return np.column_stack([curve.sample(times) for curve in self.curves])

    @cached_property
    def content_hash(self) -> str:
        """Names the movement alone: labels, stroke and the order of joints leave it unchanged."""
        digest = hashlib.sha256(_millionths(self.beats))
        for curve in sorted(self.curves, key=lambda curve: curve.joint):
            digest.update(f"{curve.joint}\0{len(curve.times)}\0".encode())
            digest.update(_millionths(curve.times) + _millionths(curve.values / curve.rescaled))
            if curve.handles is not None:
                digest.update(_millionths(curve.handles / ([1, curve.rescaled] * 2)))
        return digest.hexdigest()[:16]


def _millionths(numbers: ArrayLike) -> bytes:
    # Whole numbers hide the last bit, which differs between platforms and after a change of unit.
    # The odd offset keeps numbers typed with seven decimals away from where rounding flips.
    return bytes(np.floor(np.asarray(numbers) * 1e6 + 0.4567891).astype("<i8").tobytes())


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
