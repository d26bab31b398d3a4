"""This module deforms a stretch of a path, smoothly and as little as it can, until it is clear.

The method is sequential quadratic programming, with the correction measured in a Gaussian kernel's
norm (compare CHOMP and its kernel variants). Each iteration linearises the distances between links,
and finds the smallest correction that opens every gap without breaking a joint limit. That
correction is a sum of smooth bumps in time, one for each constraint, so the problem's dual is a
small non-negative least-squares problem in their heights.
"""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.robot.collision.clearance import WANTED_GAP, Clearance
from pref_learning.robot.collision.distances import Contacts
from pref_learning.robot.trajectory import STEP

IGNORED_GAP = -10.0
"""Metres. No two links overlap so deeply, so this minimum gap switches a pair off."""

_KERNEL_TERMS = ((24.0, 1.0), (9.0, 0.03))
"""The Gaussians that make up the smoothing kernel, as (standard deviation in poses, weight).
Wider ones give smoother corrections. The narrow one has little weight, because it jerks more."""
_KERNEL_REACH = 150
"""Poses beyond which the kernel is zero for all purposes: over six standard deviations."""
_COARSE_STRIDE = 4
"""Only every so many poses are measured until those are clear, which saves time."""
_COARSE_RESERVE = 0.25
"""The share of the way from minimum to wanted gap that those poses keep for the ones between."""
_MAX_ITERATIONS = 14
_STALL_ITERATIONS = 3
_STALL_RATIO = 0.85
"""A collision is given up if, after `_STALL_ITERATIONS`, it still has this share of its depth."""

# The trust region. Distances are far from linear in the joints over larger changes than these.
_MAX_OPENING = 0.03  # metres by which one iteration opens a gap
_MAX_JOINT_CHANGE = 0.4  # radians by which one iteration moves a joint

_GAP_COMPLIANCE = 2e-3
"""How soft the constraints on gaps are. With more, constraints that conflict still give a step,
but more iterations are needed."""
_COMPLIANT_FREEDOM = 0.3
"""Poses with less freedom than this respond weakly, so their constraints are stiffer."""
_REGULARISATION = 1e-7
"""Tikhonov regularisation that keeps the matrix positive definite when constraints repeat."""
_MAX_GAP_CONSTRAINTS = 160
_MAX_CONSTRAINTS = 3 * _MAX_GAP_CONSTRAINTS
_MAX_LIMIT_ROUNDS = 8
"""How often one iteration adds the joint limits that its correction breaks, and solves again."""

# A correction aims a little inside each limit, so that it does not land just outside.
_USABLE_LIMIT_SHARE = 0.999  # of a speed or acceleration limit
_RATE_INSET = 0.01  # of the range of speeds or accelerations
_POSITION_INSET = 0.002  # radians

_DIFFERENCE_STENCILS = np.array([[0.0, 1.0, 0.0], [0.0, -1.0, 1.0], [1.0, -2.0, 1.0]])
"""The weights of the poses before, at and after a row that give its position, speed and
acceleration."""


@dataclass(frozen=True, eq=False)
class _Constraints:
    """Linear inequality constraints on a correction, one in each row of the arrays.

    Each takes the correction's position, speed or acceleration (`orders` 0, 1 or 2) at one pose
    (`rows`). Its dot product with a vector over the joints (`directions`) must be at least `needs`.
    """

    rows: Integers
    orders: Integers
    directions: Floats
    needs: Floats

    def __add__(self, other: "_Constraints") -> "_Constraints":
        mine, theirs = vars(self).values(), vars(other).values()
        return _Constraints(*map(np.concatenate, zip(mine, theirs, strict=True)))


class PathBender:
    """Bends one stretch of poses that are `STEP` seconds apart.

    Args:
        clearance: The robot's distances, and the gaps that it wants.
        freedom: For each pose, how freely it may move, from 0 (fixed) to 1.
        floors: For each pose, the minimum gap of each pair of solids, in metres.
        timed: Whether speed and acceleration limits must hold, as well as position limits.
        periodic: Whether the last pose leads back to the first.
        only: Which joints may be moved. By default, all that the robot can move.
    """

    def __init__(
        self,
        clearance: Clearance,
        freedom: Floats,
        floors: Floats,
        *,
        timed: bool,
        periodic: bool = False,
        only: Booleans | None = None,
    ) -> None:
        self._clearance, self._freedom, self._floors = clearance, freedom, floors
        self._robot, self._timed = clearance.robot, timed
        self.movable = self._robot.movable & (True if only is None else only)
        count = len(freedom)
        # A path that is no loop is mirrored at its ends, so that a correction has no speed there.
        self._period = count if periodic else max(2 * count - 2, 1)
        self._periodic = periodic
        wraps = 1 + _KERNEL_REACH // self._period
        lags = np.arange(self._period) + self._period * np.arange(-wraps, wraps + 1)[:, None]
        kernel = sum(share * np.exp(-0.5 * (lags / width) ** 2) for width, share in _KERNEL_TERMS)
        self._kernel = np.sum(kernel, axis=0) / np.sum(kernel, axis=0)[0]
        # Moving a joint costs the square of its lever, so joints that move more of the robot are
        # used less. The median is added so that twisting a wrist is not free.
        levers = clearance.checker.levers
        costs = levers**2 + np.median(levers[self.movable]) ** 2 + 1e-6
        self._mobility = self.movable / costs

    def bend(
        self, poses: Floats, iterations: int = _MAX_ITERATIONS, *, best_effort: bool = False
    ) -> Floats | None:
        """The poses, clear of collisions and within the limits, or None if that was not reached.

        Args:
            poses: A row of joint positions for each pose, in radians.
            iterations: The most iterations to take.
            best_effort: Return whatever was reached, even if it is not clear, and never None.
        """
        stride, depths = _COARSE_STRIDE, [np.inf] * _STALL_ITERATIONS
        for _ in range(iterations):
            contacts = self._clearance.contacts(poses, stride)
            reserve = _COARSE_RESERVE if stride > 1 else 0.0
            is_clear = self._is_clear(contacts, reserve) and self._is_within_limits(poses)
            if is_clear and best_effort:
                return poses
            if is_clear and stride > 1:
                stride, contacts = 1, self._clearance.contacts(poses)
                is_clear = self._is_clear(contacts)
            if is_clear:
                return poses
            shortfalls = self._floors[contacts.poses, contacts.pairs] - contacts.distances
            depths.append(shortfalls.max(initial=0.0))
            earlier_depth = depths[-1 - _STALL_ITERATIONS]
            has_stalled = depths[-1] > max(_STALL_RATIO * earlier_depth, WANTED_GAP)
            if has_stalled and not best_effort:
                return None
            poses = self._iterate(poses, contacts)
        is_clear = self._is_clear(self._clearance.contacts(poses)) and self._is_within_limits(poses)
        return poses if best_effort or is_clear else None

    def _is_clear(self, contacts: Contacts, reserve: float = 0.0) -> bool:
        """Whether every gap is at least its minimum.

        Poses that are free to move must also keep the share `reserve` of the way to the wanted gap.
        """
        floors = self._floors[contacts.poses, contacts.pairs]
        room = np.clip(self._clearance.goals[contacts.pairs] - floors, 0.0, WANTED_GAP)
        extra = reserve * room * (self._freedom[contacts.poses] > 0.5)
        return bool((contacts.distances >= floors + extra).all())

    def _is_within_limits(self, poses: Floats) -> bool:
        return not len(self._limit_constraints(poses, np.zeros_like(poses)).rows)

    def _iterate(self, poses: Floats, contacts: Contacts) -> Floats:
        """Take one step, adding joint limits as constraints only when the step would break them."""
        constraints = self._gap_constraints(contacts)
        soft_count = len(constraints.rows)
        constraints += self._limit_constraints(poses, np.zeros_like(poses))
        for _ in range(_MAX_LIMIT_ROUNDS):
            correction = self._smallest_correction(constraints, soft_count)
            correction *= min(1.0, _MAX_JOINT_CHANGE / (np.abs(correction).max() + 1e-12))
            broken = self._limit_constraints(poses, correction)
            if not len(broken.rows) or len(constraints.rows) > _MAX_CONSTRAINTS:
                break
            constraints += broken
        return poses + correction

    def _gap_constraints(self, contacts: Contacts) -> _Constraints:
        """Constraints that open the narrowest gaps towards their wanted size."""
        floors = self._floors[contacts.poses, contacts.pairs]
        room = np.clip(self._clearance.goals[contacts.pairs] - floors, 0.0, WANTED_GAP)
        # A pose that is hardly free to move is only asked for what it must have.
        share = np.minimum(2 * self._freedom[contacts.poses], 1.0) ** 2
        shortfalls = floors + share * room - contacts.distances
        needs = np.minimum(shortfalls, _MAX_OPENING)
        # Neighbouring poses say much the same, so keep each pair's worst in each few poses.
        order = np.argsort(-needs, kind="stable")
        bins = (contacts.pairs * len(self._freedom) + contacts.poses // _COARSE_STRIDE)[order]
        worst = order[np.sort(np.unique(bins, return_index=True)[1])]
        if len(worst) > _MAX_GAP_CONSTRAINTS:
            # The many fingers of a hand must not use up the constraints on a few poses alone.
            is_short = shortfalls[worst] > 0
            ranks = _ranks_within(contacts.poses[worst] // _COARSE_STRIDE, shortfalls[worst])
            worst = worst[np.lexsort((ranks, ~is_short))[:_MAX_GAP_CONSTRAINTS]]
        rows = contacts.poses[worst]
        return _Constraints(rows, np.zeros_like(rows), contacts.gradients[worst], needs[worst])

    def _limit_constraints(self, poses: Floats, correction: Floats) -> _Constraints:
        """A constraint at each local peak of the amount by which the corrected poses
        break a limit.
        """
        robot, free = self._robot, self._freedom[:, None] > 0
        limits = [(robot.lower, robot.upper)]
        if self._timed:
            speed = _USABLE_LIMIT_SHARE * robot.max_speed * STEP
            acceleration = _USABLE_LIMIT_SHARE * robot.max_acceleration * STEP**2
            limits += [(-speed, speed), (-acceleration, acceleration)]
        both = np.stack([poses, poses + correction])
        found = _Constraints(np.arange(0), np.arange(0), poses[:0], np.zeros(0))
        for order, (low, high) in enumerate(limits):
            first = order // 2  # A second difference is centred on the row after its first.
            before, after = np.diff(both, order, axis=1)
            if order == 0:
                inset = np.minimum(_POSITION_INSET, (high - low) / 2)
            else:
                inset = _RATE_INSET * (high - low)
            for sign, bound in ((1.0, low), (-1.0, high)):
                excess = sign * (bound - after)
                if excess.max(initial=0.0) <= 0:
                    continue
                padded = np.pad(excess, ((1, 1), (0, 0)), constant_values=-np.inf)
                peaks = (excess > 0) & (excess >= padded[:-2]) & (excess > padded[2:])
                rows, joints = np.nonzero(peaks & self.movable & (order > 0 or free))
                needs = sign * (bound[joints] - before[rows, joints]) + inset[joints]
                directions = sign * np.eye(len(low))[joints]
                found += _Constraints(rows + first, np.full_like(rows, order), directions, needs)
        return found

    def _smallest_correction(self, constraints: _Constraints, soft_count: int) -> Floats:
        """Solve the quadratic programme through its dual.

        Args:
            constraints: What the correction must meet.
            soft_count: How many of them, from the first, are on gaps and may be met only in part.

        Returns:
            The radians to add to each joint in each pose. They are zero if the solver fails.
        """
        from scipy.linalg import cholesky, solve_triangular
        from scipy.optimize import nnls

        count, freedom = len(self._freedom), self._freedom
        if not len(constraints.rows):
            return np.zeros((count, len(self._mobility)))
        # A constraint's response is the smooth bump, over all poses, that pushing on it makes.
        near = np.clip(constraints.rows[:, None] + (-1, 0, 1), 0, count - 1)
        weights = _DIFFERENCE_STENCILS[constraints.orders] * freedom[near]
        kernels = self._kernel[np.abs(near[..., None] - np.arange(count))]
        if not self._periodic:
            kernels += self._kernel[(near[..., None] + np.arange(count)) % self._period]
        responses = np.einsum("ck,ckn->cn", weights, kernels)
        pushes = constraints.directions * self._mobility
        # The Gram matrix says how much pushing on each constraint helps every other.
        gram = np.einsum("cdk,dk->cd", responses[:, near], weights)
        gram *= pushes @ constraints.directions.T
        compliance = _REGULARISATION * gram.diagonal() + 1e-16
        softness = np.minimum(freedom[near[:soft_count, 1]] / _COMPLIANT_FREEDOM, 1.0) ** 2
        compliance[:soft_count] += _GAP_COMPLIANCE * softness + _REGULARISATION
        scale = 1 / np.sqrt(gram.diagonal() + compliance)
        try:
            root = cholesky((gram + np.diag(compliance)) * scale * scale[:, None])
            target = solve_triangular(root, scale * constraints.needs, trans="T")
            multipliers = scale * nnls(root, target, maxiter=20 * len(scale))[0]
        except (RuntimeError, np.linalg.LinAlgError):
            multipliers = np.zeros(len(scale))
        correction: Floats = freedom[:, None] * (responses.T @ (multipliers[:, None] * pushes))
        return correction


def _ranks_within(groups: Integers, values: Floats) -> Integers:
    """Each value's place among those of its own group, from 0 for the largest."""
    order = np.lexsort((-values, groups))
    ranks = np.empty_like(order)
    ranks[order] = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return ranks
