"""Bounded Gauss-Newton on a chain's joints: for separate poses, or for a whole smooth path."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats

Residuals = Callable[[Floats], tuple[Floats, Floats]]
"""From n poses to n rows of weighted errors, and their derivatives by each joint."""

_PULL = 3e-4
"""Towards the rest pose. It settles the joints that the errors leave free."""
_DAMPING = 2e-3
_LONGEST_STEP = 0.5
_SETTLED = 0.004
_SMOOTHING = (4e-3, 2e-2)
"""The costs of a path's first and second differences, for poses about 30 ms apart."""
_BRISKER = (1.5, 1.3)
"""How many times our peak speed and acceleration a joint may take to follow."""
_SLOWEST = (2.5, 12.0)
"""The speed and acceleration that it may always take."""
_STENCILS = ((-1.0, 1.0), (1.0, -2.0, 1.0))


@dataclass(frozen=True, eq=False)
class ChainLimits:
    """Arrays run along a chain."""

    lower: Floats
    upper: Floats
    speed: Floats
    rest: Floats
    stiffness: Floats
    """Scales each joint's pull and smoothing. It is small for those that only small errors move."""


def step_limits(ours: Floats, step: float) -> Floats:
    """The largest first and second differences with which to follow this path of our joints."""
    peaks = [np.abs(np.diff(ours, order, axis=0)).max() for order in (1, 2)]
    return np.maximum(np.multiply(_BRISKER, peaks), np.multiply(_SLOWEST, (step, step**2)))


def solve(
    errors: Residuals,
    start: Floats,
    joints: ChainLimits,
    steps: int,
    largest: Floats | None = None,
) -> Floats:
    """The poses that make the errors least, from `start`.

    With `largest` they form a path, which is kept smooth, and whose first and second differences
    are pressed to stay below its two rows. So a joint never jumps to another branch.
    """
    poses, size = start, start.shape[1]
    costs = [
        np.full(np.diff(start, order, axis=0).shape, _SMOOTHING[order - 1]) for order in (1, 2)
    ]
    costs = [cost * joints.stiffness for cost in costs]
    for _ in range(steps):
        residuals, rates = errors(poses)
        across = rates.transpose(0, 2, 1)
        slope = (across @ residuals[..., None])[..., 0]
        slope += _PULL * joints.stiffness * (poses - joints.rest)
        curvature, is_rough = across @ rates, False
        for order, cost in enumerate(() if largest is None else costs, 1):
            differences = np.diff(poses, order, axis=0)
            excess = np.abs(differences) / np.asarray(largest)[order - 1]
            cost *= np.clip(excess, 1.0, 2.0) ** 3
            is_rough |= bool((excess > 1.15).any())
            for shift, weight in enumerate(_STENCILS[order - 1]):
                slope[shift : shift + len(cost)] += weight * cost * differences
        stuck = np.where(slope > 0, poses <= joints.lower, poses >= joints.upper)
        # Damping grows with the error, or a pose that is out of reach would never settle.
        damping = (
            _DAMPING * joints.stiffness
            + 0.5 * np.square(residuals).sum(axis=1, keepdims=True) * joints.stiffness
        )
        curvature[:, range(size), range(size)] += damping + 1e6 * stuck
        if largest is not None:
            step = _banded(curvature, slope, costs)
        else:
            step = np.asarray(np.linalg.solve(curvature, slope[..., None])[..., 0], np.float64)
        longest = np.abs(step).max(axis=1 if largest is None else None, keepdims=True)
        step *= _LONGEST_STEP / np.maximum(longest, _LONGEST_STEP)
        poses = np.clip(poses - step, joints.lower, joints.upper)
        if longest.max() < _SETTLED and not is_rough:
            break
    return poses


def _banded(curvature: Floats, slope: Floats, costs: list[Floats]) -> Floats:
    """Each pose is tied only to the two on either side, so the work is linear in their number."""
    from scipy.linalg import solveh_banded

    count, size = slope.shape
    bands = np.zeros((2 * size + 1, count, size))
    for offset in range(size):
        bands[offset, :, : size - offset] = curvature.diagonal(-offset, 1, 2)
    for stencil, cost in zip(_STENCILS, costs, strict=True):
        for first, weight in enumerate(stencil):
            for apart, other in enumerate(stencil[first:]):
                bands[apart * size, first : first + len(cost)] += weight * other * cost
    flat = bands.reshape(len(bands), -1)
    step: Floats = solveh_banded(flat, slope.ravel(), lower=True, check_finite=False)
    return step.reshape(count, size)
