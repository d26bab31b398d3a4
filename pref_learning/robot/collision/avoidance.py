"""Clearing motions and trajectories of self-collision, or saying that they cannot be."""

from collections.abc import Callable, Sequence

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.robot.collision.clearance import Clearance, clearance_of
from pref_learning.robot.collision.distances import Collision
from pref_learning.robot.collision.path_bending import PathBender
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import UnsafeTrajectoryError
from pref_learning.robot.trajectory import STEP, Trajectory

LARGEST_BEND = 1.0
"""Radians. A motion that needs a joint moved further would no longer be the same gesture."""

_REACH = 60
"""Poses on each side of a collision that may be bent for it."""
_LONGEST_STRETCH = 800
_RAMP = 30
_SPARE = 0.3
"""A motion is smoothed later, so it keeps this share of the way from least to wanted gap."""
_DEEP = 0.025
"""Metres. From deeper than this, the shortest way out is often not the way that a link came in."""
_STAGES = (0.4, 0.6, 0.8, 0.9)
_BLOCK = 2000

_TRIES = 200
_TREE_STEP = 0.9
"""Radians by which a tree grows towards a random pose."""
_FINENESS = 0.008
"""Metres that a link moves between the poses of a line that are checked."""


class SelfCollisionError(UnsafeTrajectoryError):
    """A collision that could not be cleared, `time` seconds into a path."""

    def __init__(self, collision: Collision) -> None:
        self.collision, self.time = collision, collision.index * STEP
        super().__init__(f"unsafe trajectory: {collision} at {self.time:.2f} s")


def clear_motion(poses: Floats, clearance: Clearance, *, periodic: bool = False) -> Floats:
    """Poses that are about `STEP` apart, bent within the position limits until they are clear.

    The ends may move too. Raises SelfCollisionError if that takes more than `LARGEST_BEND`.
    """
    spare = _SPARE * (clearance.goals - clearance.floors) * clearance.has_meshes
    floors = np.broadcast_to(clearance.floors + spare, (len(poses), len(spare)))
    is_whole = len(poses) <= _LONGEST_STRETCH

    def bend(path: Floats, rows: slice, due: int, depth: float) -> Floats | None:
        open_ends = [
            is_whole or (end and not periodic) for end in (not rows.start, due >= len(path))
        ]
        freedom = _freedom(rows.stop - rows.start, *open_ends)
        limits = _until(floors[rows], due - rows.start)
        bender = PathBender(clearance, freedom, limits, timed=False, periodic=periodic and is_whole)
        rest, stretch = clearance.robot.rest, path[rows]
        for grow in (depth > _DEEP, depth <= _DEEP):
            bent = _grown(bender, stretch, freedom, rest) if grow else bender.bend(stretch)
            if bent is not None and np.abs(bent - stretch).max() <= LARGEST_BEND:
                return bent
        return None

    return _cleared(poses, clearance, floors, bend, len(poses) if is_whole else _REACH)


def clear_trajectory(
    trajectory: Trajectory, robot: Robot, keep: Sequence[float] = ()
) -> Trajectory:
    """A composed trajectory, bent where it would collide, or itself if it is clear.

    Its times, its two ends and the robot's limits hold, and the poses at the times in `keep` are
    spared. Links that start too near may stay so until they first part. Raises SelfCollisionError.
    """
    if (clearance := clearance_of(robot)) is None:
        return trajectory
    samples = _samples(trajectory)
    spared = np.asarray(keep, dtype=np.float64) / STEP + 1
    floors = _Floors(samples, clearance)

    def bend(path: Floats, rows: slice, due: int, _depth: float) -> Floats | None:
        stretch, limits = path[rows], _until(floors[rows], due - rows.start)
        freedom = _freedom(len(stretch), False, False)
        for row in spared[(spared > rows.start) & (spared < rows.stop)] - rows.start:
            freedom *= 1 - 0.9 * np.exp(-0.5 * ((np.arange(len(stretch)) - row) / 15) ** 2)
        # A joint that was found outside a limit may only come straight back.
        inside = (robot.lower <= stretch.min(axis=0)) & (stretch.max(axis=0) <= robot.upper)
        bender = PathBender(clearance, freedom, limits, timed=True, only=inside)
        if (bent := bender.bend(stretch)) is not None:
            return bent
        rough = PathBender(clearance, freedom, limits, timed=False, only=inside)
        return _grown(rough, stretch, freedom, robot.rest, bender)

    cleared = _cleared(samples, clearance, floors, bend, _REACH)
    return trajectory if cleared is samples else Trajectory.along(robot.joints, cleared, STEP)


class _Floors:
    """A row of least gaps for each pose of a path that may start with links too near."""

    def __init__(self, path: Floats, clearance: Clearance) -> None:
        self._usual, self._start = clearance.floors, clearance.gaps(path[0]) - 0.001
        self._parted = np.zeros(len(self._usual), dtype=np.intp)
        if len(early := np.flatnonzero(self._start < self._usual)):
            for row in range(0, len(path) + 5, 5):
                self._parted[early] = row + 5
                early = early[
                    clearance.gaps(path[min(row, len(path) - 1)])[early] < clearance.goals[early]
                ]
                if not len(early):
                    break

    def __getitem__(self, rows: slice) -> Floats:
        if not self._parted.any():
            return np.broadcast_to(self._usual, (rows.stop - rows.start, len(self._usual)))
        is_early = np.arange(rows.start, rows.stop)[:, None] < self._parted
        return np.where(is_early, self._start, self._usual)


def _cleared(
    path: Floats,
    clearance: Clearance,
    floors: Floats | _Floors,
    bend: Callable[[Floats, slice, int, float], Floats | None],
    reach: int,
) -> Floats:
    """Bend one stretch after another. `bend` must clear its rows up to the one that is due."""
    cleared, count = path, len(path)
    hits, depths = _hits(path, slice(0, count), clearance, floors)
    while len(hits):
        apart = (np.diff(hits) > 2 * reach) | (hits[1:] - hits[0] > _LONGEST_STRETCH)
        last = int(np.argmax(np.append(apart, True)))
        rows = slice(max(hits[0] - reach, 0), min(hits[last] + reach + 1, count))
        goes_on = last + 1 < len(hits) and hits[last + 1] < rows.stop
        due = int(hits[last]) + 1 if goes_on and rows.stop < count else rows.stop
        bent = bend(cleared, rows, due, float(depths[: last + 1].max()))
        if bent is None:
            worst = int(hits[depths[: last + 1].argmax()])
            contacts = clearance.checker.contacts(cleared[worst])
            too_near = contacts.distances < floors[worst : worst + 1][0, contacts.pairs]
            found = clearance.checker.collisions(contacts.where(too_near))[0]
            raise SelfCollisionError(Collision(found.links, worst, found.depth))
        cleared = cleared.copy() if cleared is path else cleared
        cleared[rows] = bent
        left, left_depths = _hits(cleared, slice(due, rows.stop), clearance, floors)
        later = hits >= rows.stop
        hits, depths = np.append(left, hits[later]), np.append(left_depths, depths[later])
    return cleared


def _hits(
    path: Floats, rows: slice, clearance: Clearance, floors: Floats | _Floors
) -> tuple[Integers, Floats]:
    """The rows at which links are too near, in order, and by how much."""
    hits, depths = [np.zeros(0, dtype=np.intp)], [np.zeros(0)]
    for first in range(rows.start, rows.stop, _BLOCK):
        block = slice(first, min(first + _BLOCK, rows.stop))
        contacts = clearance.contacts(path[block])
        short = floors[block][contacts.poses, contacts.pairs] - contacts.distances
        hits.append(first + contacts.poses[short > 0])
        depths.append(short[short > 0])
    return np.concatenate(hits), np.concatenate(depths)


def _grown(
    rough: PathBender, poses: Floats, freedom: Floats, rest: Floats, exact: PathBender | None = None
) -> Floats | None:
    """Grow the path out of the rest pose, clearing it as it grows, so no link passes another."""
    correction, swing = np.zeros_like(poses), freedom[:, None] * (poses - rest) * rough.movable
    for share in _STAGES:
        smaller = poses - (1 - share) * swing
        bent = rough.bend(smaller + correction, 2, roughly=True)
        correction = correction if bent is None else bent - smaller
    return (exact or rough).bend(poses + correction)


def _until(floors: Floats, due: int) -> Floats:
    """From the row that is due, any depth is allowed: the next stretch sees to it."""
    if due >= len(floors):
        return floors
    return np.where(np.arange(len(floors))[:, None] < due, floors, -10.0)


def _freedom(count: int, open_start: bool, open_end: bool) -> Floats:
    """1 where a pose may move, easing to 0 for the three poses at each end that is not open."""
    rows = np.arange(count)
    edges = [
        np.where(open_start, count + _RAMP, rows),
        np.where(open_end, count + _RAMP, rows[::-1]),
    ]
    shares = np.clip((np.array(edges) - 2) / _RAMP, 0.0, 1.0)
    freedom: Floats = (shares**2 * (3 - 2 * shares)).prod(axis=0)
    return freedom


def _samples(trajectory: Trajectory) -> Floats:
    """The samples that `Trajectory.along` made it from."""
    positions, third = trajectory.positions, trajectory.velocities * STEP / 3
    leaving, arriving = (positions + third)[:-1], (positions - third)[1:]
    inner = leaving + (leaving - arriving)
    samples = np.concatenate([positions[:2], inner[1:], positions[-2:]])
    # Exactly, or rounding would leave it moving at its ends.
    samples[:3], samples[-3:] = positions[0], positions[-1]
    return samples


def plan_detour(start: Floats, end: Floats, robot: Robot) -> list[Floats] | None:
    """Poses to stop at between these two, so that the straight lines between them are clear.

    It is RRT-Connect with a fixed seed, and None if that finds no way. Links that start too near
    go no deeper, and joints that start outside a limit only come inward.
    """
    if (clearance := clearance_of(robot)) is None:
        return []
    chooser = np.random.default_rng(0)
    low = np.where(robot.movable, np.maximum(robot.lower, end - 2.5), end)
    high = np.where(robot.movable, np.minimum(robot.upper, end + 2.5), end)
    weights = clearance.checker.levers + 0.02
    # Each node is the way to it from its tree's root.
    trees: tuple[list[list[Floats]], ...] = ([[start]], [[end]])
    for attempt in range(_TRIES):
        growing, other = trees[attempt % 2], trees[1 - attempt % 2]
        aim = chooser.uniform(low, high)
        way = _nearest(growing, aim, weights)
        # Most joints are best left alone: one arm is usually in the way.
        change = np.clip(aim - way[-1], -_TREE_STEP, _TREE_STEP) * (chooser.random(len(aim)) < 0.4)
        pose = np.where(robot.movable, np.clip(way[-1] + change, robot.lower, robot.upper), way[-1])
        if not _is_clear(way[-1], pose, clearance):
            continue
        growing.append([*way, pose])
        ways = (growing[-1], _nearest(other, pose, weights))[:: -1 if attempt % 2 else 1]
        if _is_clear(ways[0][-1], ways[1][-1], clearance):
            return _shortened([*ways[0], *ways[1][::-1]], clearance)[1:-1]
    return None


def _nearest(tree: list[list[Floats]], pose: Floats, weights: Floats) -> list[Floats]:
    return tree[int((np.abs([way[-1] - pose for way in tree]) @ weights).argmin())]


def _is_clear(start: Floats, end: Floats, clearance: Clearance) -> bool:
    count = 2 + int(clearance.checker.travel((end - start)[None])[0] / _FINENESS)
    floors = np.minimum(clearance.floors, clearance.gaps(start) - 0.0005)
    for poses in np.array_split(np.linspace(start, end, count), 1 + count // 25):
        found = clearance.checker.contacts(poses)
        if (found.distances < floors[found.pairs]).any():
            return False
    return True


def _shortened(way: list[Floats], clearance: Clearance) -> list[Floats]:
    """Without the stops that a straight line can pass by."""
    kept, at = way[:1], 0
    while at < len(way) - 1:
        later = range(len(way) - 1, at + 1, -1)
        at = next((to for to in later if _is_clear(way[at], way[to], clearance)), at + 1)
        kept.append(way[at])
    return kept
