"""Bending a stretch of a path, smoothly and as little as will do, until no links are too near.

Each step takes the distances as linear in the joints, and finds the least correction that opens
them all without passing a limit. The correction is a sum of bell curves in time, one for each
condition, so the step is a small non-negative least-squares problem in their heights.
"""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.robot.collision.clearance import WANTED_GAP, Clearance
from pref_learning.robot.collision.distances import Contacts
from pref_learning.robot.trajectory import STEP

_WIDTHS = ((24.0, 1.0), (9.0, 0.03))
"""Of the bells, in poses, each with its share. Narrow ones cost more, since they jerk more."""
_STRIDE = 4
_STEPS = 14
_PATIENCE = 3
"""Steps after which a collision that is hardly shallower is given up."""
_LONGEST_STEP = 0.03
"""Metres by which one step opens a gap. Beyond that, distances are far from linear."""
_LONGEST_TURN = 0.4
_GIVE = 2e-3
"""How soft the conditions on distances are, so that some that conflict still give a step."""
_MOST_CONDITIONS = 160
_DIFFERENCES = np.array([[0.0, 1.0, 0.0], [0.0, -1.0, 1.0], [1.0, -2.0, 1.0]])
"""Position, speed and acceleration, from a pose and its two neighbours."""


@dataclass(frozen=True, eq=False)
class _Conditions:
    """Each asks that a correction's `order`th difference at `row`, along `direction`, >= `need`."""

    rows: Integers
    orders: Integers
    directions: Floats
    needs: Floats

    def __add__(self, other: "_Conditions") -> "_Conditions":
        mine, theirs = vars(self).values(), vars(other).values()
        return _Conditions(*map(np.concatenate, zip(mine, theirs, strict=True)))


class PathBender:
    """For one stretch of poses that are `STEP` apart.

    `freedom` says, from 0 to 1, how far each pose may move. `floors` has a row for each pose: the
    least gap of each pair. If `timed`, speed and acceleration limits hold, besides position limits.
    `only` picks the joints that may be moved.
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
        # A path that is no loop is taken to come back again, so that its ends stay still.
        self._period, self._periodic = count if periodic else max(2 * count - 2, 1), periodic
        turns = 1 + 150 // self._period
        lags = np.arange(self._period) + self._period * np.arange(-turns, turns + 1)[:, None]
        bell = sum(share * np.exp(-0.5 * (lags / width) ** 2) for width, share in _WIDTHS)
        self._bell = np.sum(bell, axis=0) / np.sum(bell, axis=0)[0]
        # A joint that moves more of the robot is spared, but a wrist is not twisted for nothing.
        levers = clearance.checker.levers
        costs = levers**2 + np.median(levers[self.movable]) ** 2 + 1e-6
        self._mobility = self.movable / costs

    def bend(self, poses: Floats, steps: int = _STEPS, *, roughly: bool = False) -> Floats | None:
        """The poses, clear of collisions, or None. If `roughly`, whatever the steps reached."""
        stride, depths = _STRIDE, [np.inf] * _PATIENCE
        for _ in range(steps):
            contacts = self._clearance.contacts(poses, stride)
            is_clear = self._is_clear(contacts, 0.25 * (stride > 1)) and self._is_legal(poses)
            if is_clear and roughly:
                return poses
            if is_clear and stride > 1:
                stride, contacts = 1, self._clearance.contacts(poses)
                is_clear = self._is_clear(contacts)
            if is_clear:
                return poses
            short = self._floors[contacts.poses, contacts.pairs] - contacts.distances
            depths.append(short.max(initial=0.0))
            if depths[-1] > max(0.85 * depths[-1 - _PATIENCE], WANTED_GAP) and not roughly:
                return None
            poses = self._step(poses, contacts)
        is_clear = self._is_clear(self._clearance.contacts(poses)) and self._is_legal(poses)
        return poses if roughly or is_clear else None

    def _is_clear(self, contacts: Contacts, spare: float = 0.0) -> bool:
        """`spare` is the share of the way from floor to goal that free poses must also keep."""
        floors = self._floors[contacts.poses, contacts.pairs]
        room = np.clip(self._clearance.goals[contacts.pairs] - floors, 0.0, WANTED_GAP)
        extra = spare * room * (self._freedom[contacts.poses] > 0.5)
        return bool((contacts.distances >= floors + extra).all())

    def _is_legal(self, poses: Floats) -> bool:
        return not len(self._breaches(poses, np.zeros_like(poses)).rows)

    def _step(self, poses: Floats, contacts: Contacts) -> Floats:
        conditions = self._openings(contacts)
        gaps = len(conditions.rows)
        conditions += self._breaches(poses, np.zeros_like(poses))
        for _ in range(8):
            correction = self._least(conditions, gaps)
            correction *= min(1.0, _LONGEST_TURN / (np.abs(correction).max() + 1e-12))
            breaches = self._breaches(poses, correction)
            if not len(breaches.rows) or len(conditions.rows) > 3 * _MOST_CONDITIONS:
                break
            conditions += breaches
        return poses + correction

    def _openings(self, contacts: Contacts) -> _Conditions:
        floors = self._floors[contacts.poses, contacts.pairs]
        room = np.clip(self._clearance.goals[contacts.pairs] - floors, 0.0, WANTED_GAP)
        # A pose that is hardly free to move is only asked for what it must have.
        share = np.minimum(2 * self._freedom[contacts.poses], 1.0) ** 2
        needs = np.minimum(floors + share * room - contacts.distances, _LONGEST_STEP)
        order = np.argsort(-needs, kind="stable")
        bins = (contacts.pairs * len(self._freedom) + contacts.poses // _STRIDE)[order]
        worst = order[np.sort(np.unique(bins, return_index=True)[1])][:_MOST_CONDITIONS]
        rows = contacts.poses[worst]
        return _Conditions(rows, np.zeros_like(rows), contacts.gradients[worst], needs[worst])

    def _breaches(self, poses: Floats, correction: Floats) -> _Conditions:
        """A condition for each place where the corrected poses pass a limit furthest."""
        robot, free = self._robot, self._freedom[:, None] > 0
        limits = [(robot.lower, robot.upper)]
        if self._timed:
            speed, push = 0.999 * robot.max_speed * STEP, 0.999 * robot.max_acceleration * STEP**2
            limits += [(-speed, speed), (-push, push)]
        both = np.stack([poses, poses + correction])
        found = _Conditions(np.arange(0), np.arange(0), poses[:0], np.zeros(0))
        for order, (low, high) in enumerate(limits):
            first = order // 2
            before, after = np.diff(both, order, axis=1)
            inset = 0.01 * (high - low) if order else np.minimum(0.002, (high - low) / 2)
            for sign, bound in ((1.0, low), (-1.0, high)):
                excess = sign * (bound - after)
                if excess.max(initial=0.0) <= 0:
                    continue
                padded = np.pad(excess, ((1, 1), (0, 0)), constant_values=-np.inf)
                peaks = (excess > 0) & (excess >= padded[:-2]) & (excess > padded[2:])
                rows, joints = np.nonzero(peaks & self.movable & (order > 0 or free))
                needs = sign * (bound[joints] - before[rows, joints]) + inset[joints]
                directions = sign * np.eye(len(low))[joints]
                found += _Conditions(rows + first, np.full_like(rows, order), directions, needs)
        return found

    def _least(self, conditions: _Conditions, gaps: int) -> Floats:
        """The smallest correction that meets the conditions, of which the first `gaps` are soft."""
        from scipy.linalg import cholesky, solve_triangular
        from scipy.optimize import nnls

        count, freedom = len(self._freedom), self._freedom
        if not len(conditions.rows):
            return np.zeros((count, len(self._mobility)))
        near = np.clip(conditions.rows[:, None] + (-1, 0, 1), 0, count - 1)
        weights = _DIFFERENCES[conditions.orders] * freedom[near]
        bells = self._bell[np.abs(near[..., None] - np.arange(count))]
        if not self._periodic:
            bells += self._bell[(near[..., None] + np.arange(count)) % self._period]
        shapes = np.einsum("ck,ckn->cn", weights, bells)
        pushes = conditions.directions * self._mobility
        overlap = np.einsum("cdk,dk->cd", shapes[:, near], weights)
        overlap *= pushes @ conditions.directions.T
        give = 1e-7 * overlap.diagonal() + 1e-16
        give[:gaps] += _GIVE * np.minimum(freedom[near[:gaps, 1]], 0.3) ** 2 / 0.09 + 1e-7
        scale = 1 / np.sqrt(overlap.diagonal() + give)
        try:
            root = cholesky((overlap + np.diag(give)) * scale * scale[:, None])
            target = solve_triangular(root, scale * conditions.needs, trans="T")
            heights = scale * nnls(root, target, maxiter=20 * len(scale))[0]
        except (RuntimeError, np.linalg.LinAlgError):
            heights = np.zeros(len(scale))
        correction: Floats = freedom[:, None] * (shapes.T @ (heights[:, None] * pushes))
        return correction
