"""A trajectory is timed positions and velocities, joined by cubics as a controller joins them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats

STEP = 0.01
"""Seconds between the points of a composed trajectory."""


@dataclass(frozen=True, eq=False)
class Trajectory:
    """Two or more points from time 0. Arrays have a row per time and a column per joint."""

    joints: tuple[str, ...]
    times: Floats
    positions: Floats
    velocities: Floats

    @classmethod
    def along(cls, joints: tuple[str, ...], samples: Floats, step: float) -> "Trajectory":
        """The cubic B-spline of evenly spaced samples, from the second to the last but one.

        Such a spline's position, velocity and acceleration are, at every instant, averages of the
        samples and of their first and second differences. So limits that hold for the samples
        hold between the points too. Three equal samples at an end put it exactly at rest there.
        """
        # Worked out in place, since each array of a long song takes tens of megabytes.
        before, here, after = samples[:-2], samples[1:-1], samples[2:]
        positions, velocities = after - here, here - before
        positions -= velocities
        positions /= 6
        positions += here
        np.subtract(after, before, out=velocities)
        velocities /= 2 * step
        return cls(joints, np.round(np.arange(len(positions)) * step, 9), positions, velocities)

    @property
    def duration(self) -> float:
        return float(self.times[-1])

    def state_at(self, time: ArrayLike) -> tuple[Floats, Floats]:
        """The positions and velocities at one time or many, by cubic Hermite interpolation.

        A time beyond either end gives that end's state.
        """
        moments = np.clip(np.asarray(time, dtype=np.float64), self.times[0], self.times[-1])
        after = np.minimum(np.searchsorted(self.times, moments, "right"), len(self.times) - 1)
        before = after - 1
        span = (self.times[after] - self.times[before])[..., None]
        u = (moments - self.times[before])[..., None] / span
        rise = self.positions[after] - self.positions[before]
        leaving, arriving = self.velocities[before] * span, self.velocities[after] * span
        bend = u * (1 - u) * ((1 - u) * leaving - u * arriving)
        slope = (
            6 * u * (1 - u) * rise + (1 - u) * (1 - 3 * u) * leaving + u * (3 * u - 2) * arriving
        )
        return self.positions[before] + u * u * (3 - 2 * u) * rise + bend, slope / span

    def only(self, joints: Sequence[str]) -> "Trajectory":
        """The trajectory of just these joints, such as those of one controller."""
        columns = [self.joints.index(joint) for joint in joints]
        return Trajectory(
            tuple(joints), self.times, self.positions[:, columns], self.velocities[:, columns]
        )
