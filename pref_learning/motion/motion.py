"""A motion: one curve through timed keys for each joint that it moves."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.motion.interpolation import bezier, smooth_handles

SAMPLE_RATE = 100.0
"""Hz."""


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
