"""This module solves inverse kinematics for a chain, for separate poses or for a whole path.

The method is damped least squares (Levenberg-Marquardt) with joint limits, and with damping that
grows with the error (Sugihara, 2011). A path is solved as one problem, with penalties on its first
and second differences, so that no joint jumps from one solution to another along the way.

The weights below are relative to a task of weight 1 whose residual is a difference of unit vectors.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats

Residuals = Callable[[Floats], tuple[Floats, Floats]]
"""Takes n poses. Returns their weighted task errors, with the shape (n, errors), and the
Jacobians of those, with the shape (n, errors, joints)."""

_POSTURE_WEIGHT = 3e-4
"""The pull towards the rest pose, which settles the joints that the tasks leave free. Raising it
makes poses more like the rest pose and less accurate."""
_DAMPING = 2e-3
"""The least damping. Raising it steadies steps near a singularity, and slows convergence."""
_ERROR_DAMPING = 0.5
"""Damping for each unit of squared error. Without it, a pose out of reach would never settle."""
_LIMIT_DAMPING = 1e6
"""Damping that holds a joint still while the gradient presses it against a limit."""
_MAX_STEP = 0.5
"""Radians by which one iteration may move a joint."""
_CONVERGED_STEP = 0.004
"""Radians. The solver stops once no joint moves by more than this."""

_SMOOTHNESS_WEIGHTS = (4e-3, 2e-2)
"""The starting weights of a path's first and second differences, for poses about 30 ms apart.
Raising them gives smoother paths that lag further behind the gesture."""
_DIFFERENCE_STENCILS = ((-1.0, 1.0), (1.0, -2.0, 1.0))
_MAX_WEIGHT_GROWTH = 8.0
"""Where a difference passes its limit, its weight is multiplied in each iteration by the cube of
their ratio, up to this factor."""
_TOLERATED_EXCESS = 1.15
"""The solver does not stop early while a difference is more than this many times its limit."""

_RATE_HEADROOM = (1.5, 1.3)
"""How many times our humanoid's peak speed and acceleration a robot's joint may use to follow."""
_RATES_ALWAYS_ALLOWED = (2.5, 12.0)
"""The speed (rad/s) and acceleration (rad/s^2) that a joint may use however slowly ours move."""


@dataclass(frozen=True, eq=False)
class ChainLimits:
    """The limits and rest pose of a chain's joints, in radians and radians a second."""

    lower: Floats
    upper: Floats
    speed: Floats
    rest: Floats
    stiffness: Floats
    """Scales each joint's posture weight, damping and smoothing. It is small for a wrist, which
    only lightly weighted tasks move."""


def step_limits(ours: Floats, step: float) -> Floats:
    """The largest first and second differences that a joint may use to follow a path of ours.

    Args:
        ours: A row of our humanoid's joint positions for each pose, in radians.
        step: The seconds between poses.

    Returns:
        The two limits, in radians.
    """
    peaks = [np.abs(np.diff(ours, order, axis=0)).max() for order in (1, 2)]
    always_allowed = np.multiply(_RATES_ALWAYS_ALLOWED, (step, step**2))
    limits: Floats = np.maximum(np.multiply(_RATE_HEADROOM, peaks), always_allowed)
    return limits


def solve(
    residuals: Residuals,
    start: Floats,
    joints: ChainLimits,
    iterations: int,
    max_differences: Floats | None = None,
) -> Floats:
    """Find the poses within the joint limits that minimise the sum of squared task errors.

    Args:
        residuals: Gives the task errors of poses, and their Jacobians.
        start: The first guess, with a row of joint positions in radians for each pose.
        joints: The chain's limits and rest pose.
        iterations: The most iterations to take.
        max_differences: If given, the poses form a path, which is kept smooth. Its two rows are
            soft limits, in radians, on the path's first and second differences. If None, each
            pose is solved by itself.

    Returns:
        The poses, in the shape of `start`.
    """
    poses, diagonal = start, range(start.shape[1])
    smoothing = None if max_differences is None else _Smoothing(start, joints, max_differences)
    for _ in range(iterations):
        errors, jacobians = residuals(poses)
        transposed = jacobians.transpose(0, 2, 1)
        gradient = (transposed @ errors[..., None])[..., 0]
        gradient += _POSTURE_WEIGHT * joints.stiffness * (poses - joints.rest)
        is_smooth = True
        if smoothing:
            is_smooth = smoothing.reweight(poses)
            smoothing.add_gradient(poses, gradient)

        hessians = transposed @ jacobians
        damping = _DAMPING + _ERROR_DAMPING * np.square(errors).sum(axis=1, keepdims=True)
        is_at_limit = np.where(gradient > 0, poses <= joints.lower, poses >= joints.upper)
        hessians[:, diagonal, diagonal] += damping * joints.stiffness + _LIMIT_DAMPING * is_at_limit

        if smoothing:
            step = smoothing.solve(hessians, gradient)
            longest = np.abs(step).max(keepdims=True)
        else:
            step = np.asarray(np.linalg.solve(hessians, gradient[..., None])[..., 0], np.float64)
            longest = np.abs(step).max(axis=1, keepdims=True)
        step *= _MAX_STEP / np.maximum(longest, _MAX_STEP)
        poses = np.clip(poses - step, joints.lower, joints.upper)
        if longest.max() < _CONVERGED_STEP and is_smooth:
            break
    return poses


class _Smoothing:
    """The penalties on a path's first and second differences, iteratively reweighted."""

    def __init__(self, path: Floats, joints: ChainLimits, max_differences: Floats) -> None:
        self._limits = max_differences
        self._weights = [
            np.full(np.diff(path, order, axis=0).shape, weight) * joints.stiffness
            for order, weight in enumerate(_SMOOTHNESS_WEIGHTS, 1)
        ]

    def reweight(self, path: Floats) -> bool:
        """Raise the weights where the path passes its limits. Return whether it is within them."""
        is_smooth = True
        for order, weights in enumerate(self._weights, 1):
            excess = np.abs(np.diff(path, order, axis=0)) / self._limits[order - 1]
            weights *= np.clip(excess**3, 1.0, _MAX_WEIGHT_GROWTH)
            if (excess > _TOLERATED_EXCESS).any():
                is_smooth = False
        return is_smooth

    def add_gradient(self, path: Floats, gradient: Floats) -> None:
        """Add the penalties' gradient to `gradient`, in place."""
        for order, weights in enumerate(self._weights, 1):
            differences = np.diff(path, order, axis=0)
            for shift, factor in enumerate(_DIFFERENCE_STENCILS[order - 1]):
                gradient[shift : shift + len(weights)] += factor * weights * differences

    def solve(self, hessians: Floats, gradient: Floats) -> Floats:
        """The Gauss-Newton step for the whole path, from each pose's Hessian and the penalties.

        A pose is coupled only to the two on either side, so the system is banded, and the work is
        linear in the number of poses.
        """
        from scipy.linalg import solveh_banded

        count, size = gradient.shape
        bands = np.zeros((2 * size + 1, count, size))
        for offset in range(size):
            bands[offset, :, : size - offset] = hessians.diagonal(-offset, 1, 2)
        for stencil, weights in zip(_DIFFERENCE_STENCILS, self._weights, strict=True):
            for first, factor in enumerate(stencil):
                for apart, other in enumerate(stencil[first:]):
                    bands[apart * size, first : first + len(weights)] += factor * other * weights
        flat = bands.reshape(len(bands), -1)
        step: Floats = solveh_banded(flat, gradient.ravel(), lower=True, check_finite=False)
        return step.reshape(count, size)
