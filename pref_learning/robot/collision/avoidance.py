"""This module keeps whole motions and trajectories clear of self-collision, or says that it cannot.

`clear_motion` and `clear_samples` find the stretches that collide and have each one bent. Where
no bend can join two poses, as out of a tucked pose, `plan_detour` searches for a way round.
"""

from collections.abc import Callable, Sequence

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.robot.collision.clearance import Clearance, clearance_of
from pref_learning.robot.collision.distances import Collision
from pref_learning.robot.collision.path_bending import IGNORED_GAP, PathBender
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import UnsafeTrajectoryError
from pref_learning.robot.trajectory import STEP

LARGEST_BEND = 1.0
"""Radians. A motion that needs a joint moved further would no longer be the same gesture."""

_CONTEXT_POSES = 60
"""Poses on each side of a collision that may be bent for it."""
_MAX_STRETCH_POSES = 800
"""Longer runs of collisions are bent in several stretches, which keeps each problem small."""
_RAMP_POSES = 30
"""Poses over which a correction fades in at a stretch's fixed end."""
_SMOOTHING_RESERVE = 0.3
"""A motion is smoothed later, so it keeps this share of the way from least to wanted gap."""
_DEEP_COLLISION = 0.025
"""Metres. From deeper than this, the shortest way out is often not the way that a link came in."""
_CONTINUATION_SHARES = (0.4, 0.6, 0.8, 0.9)
"""The sizes, as shares of the whole, through which a path is grown out of the rest pose."""
_CONTINUATION_ITERATIONS = 2
_BLOCK_POSES = 2000
"""A long path is measured in blocks, to bound memory."""
_KEEP_STRENGTH = 0.9
_KEEP_WIDTH_POSES = 15
"""A pose to be kept loses that share of its freedom, in a Gaussian of this deviation."""
_START_TOLERANCE = 0.001
"""Metres by which links that start too near may come nearer still."""
_PARTING_STRIDE = 5
"""Every so many poses are measured to find where such links have parted."""

_RRT_ATTEMPTS = 200
_RRT_STEP = 0.9
"""Radians by which a tree grows towards a random pose."""
_RRT_RANGE = 2.5
"""Radians on each side of the goal within which random poses are drawn."""
_RRT_JOINT_SHARE = 0.4
"""The chance that a step moves any one joint. Usually only one arm is in the way."""
_RRT_MIN_LEVER = 0.02
"""Metres added to each joint's lever in the distance between poses, so that every joint counts."""
_LINE_TOLERANCE = 0.0005
"""Metres by which links that start a line too near may come nearer still."""
_LINE_BLOCK_POSES = 25
"""A line is checked in blocks of this many poses, to stop soon after a collision."""
_LINE_RESOLUTION = 0.008
"""Metres that a link moves between the poses of a line that are checked."""


class SelfCollisionError(UnsafeTrajectoryError):
    """A collision that could not be cleared, `time` seconds into a path."""

    def __init__(self, collision: Collision) -> None:
        self.collision, self.time = collision, collision.index * STEP
        super().__init__(f"unsafe trajectory: {collision} at {self.time:.2f} s")


def clear_motion(poses: Floats, clearance: Clearance, *, periodic: bool = False) -> Floats:
    """Bend a motion's path, within the position limits, until it is clear. Its ends may move too.

    Args:
        poses: A row of joint positions for each pose, in radians, about `STEP` seconds apart.
        clearance: The gaps that the robot must keep.
        periodic: Whether the path is a loop, which must still join up.

    Returns:
        The bent poses, or the same array if it was already clear.

    Raises:
        SelfCollisionError: No bend of up to `LARGEST_BEND` clears it.
    """
    reserve = _SMOOTHING_RESERVE * (clearance.goals - clearance.floors) * clearance.has_meshes
    floors = np.broadcast_to(clearance.floors + reserve, (len(poses), len(reserve)))
    is_whole = len(poses) <= _MAX_STRETCH_POSES

    def bend(path: Floats, rows: slice, due: int, depth: float) -> Floats | None:
        open_start = is_whole or (rows.start == 0 and not periodic)
        open_end = is_whole or (due >= len(path) and not periodic)
        freedom = _freedom(rows.stop - rows.start, open_start, open_end)
        limits = _floors_until(floors[rows], due - rows.start)
        bender = PathBender(clearance, freedom, limits, timed=False, periodic=periodic and is_whole)
        rest, stretch = clearance.robot.rest, path[rows]
        # Both ways are tried. For a deep collision, continuation goes first.
        for grow in (depth > _DEEP_COLLISION, depth <= _DEEP_COLLISION):
            bent = (
                _bend_by_continuation(bender, stretch, freedom, rest)
                if grow
                else bender.bend(stretch)
            )
            if bent is not None and np.abs(bent - stretch).max() <= LARGEST_BEND:
                return bent
        return None

    bent, reach = poses.copy(), len(poses) if is_whole else _CONTEXT_POSES
    return bent if _clear_stretches(bent, clearance, floors, bend, reach) else poses


def clear_samples(samples: Floats, robot: Robot, keep: Sequence[float] = ()) -> None:
    """Bend a composed trajectory's samples where they would collide, in place.

    Its times, its two ends and the robot's limits all still hold. Links that start too near may
    stay so until they first part.

    Args:
        samples: The poses for `Trajectory.along`, `STEP` seconds apart, and still at both ends.
        robot: The robot that will play it.
        keep: Times in seconds, such as strokes, whose poses should change as little as possible.

    Raises:
        SelfCollisionError: They cannot be cleared. Some may have been bent by then.
    """
    if (clearance := clearance_of(robot)) is None:
        return
    spared = np.asarray(keep, dtype=np.float64) / STEP + 1
    floors = _MinimumGaps(samples, clearance)

    def bend(path: Floats, rows: slice, due: int, _depth: float) -> Floats | None:
        stretch, limits = path[rows], _floors_until(floors[rows], due - rows.start)
        freedom = _freedom(len(stretch), False, False)
        for row in spared[(spared > rows.start) & (spared < rows.stop)] - rows.start:
            distances = (np.arange(len(stretch)) - row) / _KEEP_WIDTH_POSES
            freedom *= 1 - _KEEP_STRENGTH * np.exp(-0.5 * distances**2)
        # A joint that was found outside a limit may only come straight back.
        inside = (robot.lower <= stretch.min(axis=0)) & (stretch.max(axis=0) <= robot.upper)
        bender = PathBender(clearance, freedom, limits, timed=True, only=inside)
        if (bent := bender.bend(stretch)) is not None:
            return bent
        rough = PathBender(clearance, freedom, limits, timed=False, only=inside)
        return _bend_by_continuation(rough, stretch, freedom, robot.rest, bender)

    _clear_stretches(samples, clearance, floors, bend, _CONTEXT_POSES)


class _MinimumGaps:
    """The minimum gap of each pair in each pose of a path, to be sliced like an array.

    Links that start the path too near may keep their starting gap until they first part.
    """

    def __init__(self, path: Floats, clearance: Clearance) -> None:
        self._usual, self._start = clearance.floors, clearance.gaps(path[0]) - _START_TOLERANCE
        self._parted = np.zeros(len(self._usual), dtype=np.intp)
        if len(early := np.flatnonzero(self._start < self._usual)):
            for row in range(0, len(path) + _PARTING_STRIDE, _PARTING_STRIDE):
                self._parted[early] = row + _PARTING_STRIDE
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


def _clear_stretches(
    path: Floats,
    clearance: Clearance,
    floors: Floats | _MinimumGaps,
    bend: Callable[[Floats, slice, int, float], Floats | None],
    reach: int,
) -> bool:
    """Bend each stretch of a path that collides, in place, and return whether there was any.

    Args:
        path: A row of joint positions for each pose.
        clearance: The gaps that the robot must keep.
        floors: The minimum gap of each pair in each pose, in metres.
        bend: Takes the path, a stretch's rows, the row before which it must be clear, and the
            collision's depth in metres. Returns the bent stretch, or None if it fails.
        reach: How many poses on each side of a collision may be bent for it.
    """
    count = len(path)
    hits, depths = _colliding_rows(path, slice(0, count), clearance, floors)
    collides = bool(len(hits))
    while len(hits):
        apart = (np.diff(hits) > 2 * reach) | (hits[1:] - hits[0] > _MAX_STRETCH_POSES)
        last = int(np.argmax(np.append(apart, True)))
        rows = slice(max(hits[0] - reach, 0), min(hits[last] + reach + 1, count))
        goes_on = last + 1 < len(hits) and hits[last + 1] < rows.stop
        due = int(hits[last]) + 1 if goes_on and rows.stop < count else rows.stop
        bent = bend(path, rows, due, float(depths[: last + 1].max()))
        if bent is None:
            worst = int(hits[depths[: last + 1].argmax()])
            contacts = clearance.checker.contacts(path[worst])
            too_near = contacts.distances < floors[worst : worst + 1][0, contacts.pairs]
            found = clearance.checker.collisions(contacts.where(too_near))[0]
            raise SelfCollisionError(Collision(found.links, worst, found.depth))
        path[rows] = bent
        left, left_depths = _colliding_rows(path, slice(due, rows.stop), clearance, floors)
        later = hits >= rows.stop
        hits, depths = np.append(left, hits[later]), np.append(left_depths, depths[later])
    return collides


def _colliding_rows(
    path: Floats, rows: slice, clearance: Clearance, floors: Floats | _MinimumGaps
) -> tuple[Integers, Floats]:
    """For each pair of solids that is too near, its pose's row and the shortfall in metres.

    The rows are in order, and a row appears once for each such pair.
    """
    hits, depths = [np.zeros(0, dtype=np.intp)], [np.zeros(0)]
    for first in range(rows.start, rows.stop, _BLOCK_POSES):
        block = slice(first, min(first + _BLOCK_POSES, rows.stop))
        contacts = clearance.contacts(path[block])
        short = floors[block][contacts.poses, contacts.pairs] - contacts.distances
        hits.append(first + contacts.poses[short > 0])
        depths.append(short[short > 0])
    return np.concatenate(hits), np.concatenate(depths)


def _bend_by_continuation(
    rough: PathBender, poses: Floats, freedom: Floats, rest: Floats, exact: PathBender | None = None
) -> Floats | None:
    """Grow the path out of the rest pose in stages, and clear it at each stage.

    In this way no link passes through another, to come out on its wrong side. The `rough` bender
    clears the stages, and `exact`, if it is given, clears the full-sized path.
    """
    correction, swing = np.zeros_like(poses), freedom[:, None] * (poses - rest) * rough.movable
    for share in _CONTINUATION_SHARES:
        smaller = poses - (1 - share) * swing
        bent = rough.bend(smaller + correction, _CONTINUATION_ITERATIONS, best_effort=True)
        correction = correction if bent is None else bent - smaller
    return (exact or rough).bend(poses + correction)


def _floors_until(floors: Floats, due: int) -> Floats:
    """The minimum gaps, switched off from the row `due` on, which the next stretch will clear."""
    if due >= len(floors):
        return floors
    return np.where(np.arange(len(floors))[:, None] < due, floors, IGNORED_GAP)


def _freedom(count: int, open_start: bool, open_end: bool) -> Floats:
    """1 where a pose may move, easing to 0 for the three poses at each end that is not open."""
    rows = np.arange(count)
    edges = [
        np.where(open_start, count + _RAMP_POSES, rows),
        np.where(open_end, count + _RAMP_POSES, rows[::-1]),
    ]
    shares = np.clip((np.array(edges) - 2) / _RAMP_POSES, 0.0, 1.0)
    freedom: Floats = (shares**2 * (3 - 2 * shares)).prod(axis=0)
    return freedom


def plan_detour(start: Floats, end: Floats, robot: Robot) -> list[Floats] | None:
    """Poses to stop at between `start` and `end`, so that the straight lines between are clear.

    The method is RRT-Connect (Kuffner and LaValle, 2000) with a fixed seed. Links that start too
    near go no deeper, and joints that start outside a limit only come inward. Returns None if it
    finds no way.
    """
    if (clearance := clearance_of(robot)) is None:
        return []
    random = np.random.default_rng(0)
    low = np.where(robot.movable, np.maximum(robot.lower, end - _RRT_RANGE), end)
    high = np.where(robot.movable, np.minimum(robot.upper, end + _RRT_RANGE), end)
    weights = clearance.checker.levers + _RRT_MIN_LEVER
    # Each node is the way to it from its tree's root.
    trees: tuple[list[list[Floats]], ...] = ([[start]], [[end]])
    for attempt in range(_RRT_ATTEMPTS):
        growing, other = trees[attempt % 2], trees[1 - attempt % 2]
        aim = random.uniform(low, high)
        way = _nearest_node(growing, aim, weights)
        change = np.clip(aim - way[-1], -_RRT_STEP, _RRT_STEP) * (
            random.random(len(aim)) < _RRT_JOINT_SHARE
        )
        pose = np.where(robot.movable, np.clip(way[-1] + change, robot.lower, robot.upper), way[-1])
        if not _is_line_clear(way[-1], pose, clearance):
            continue
        growing.append([*way, pose])
        from_start, from_end = growing[-1], _nearest_node(other, pose, weights)
        if growing is trees[1]:
            from_start, from_end = from_end, from_start
        if _is_line_clear(from_start[-1], from_end[-1], clearance):
            return _shortcut(from_start + from_end[::-1], clearance)[1:-1]
    return None


def _nearest_node(tree: list[list[Floats]], pose: Floats, weights: Floats) -> list[Floats]:
    return tree[int((np.abs([way[-1] - pose for way in tree]) @ weights).argmin())]


def _is_line_clear(start: Floats, end: Floats, clearance: Clearance) -> bool:
    count = 2 + int(clearance.checker.travel((end - start)[None])[0] / _LINE_RESOLUTION)
    floors = np.minimum(clearance.floors, clearance.gaps(start) - _LINE_TOLERANCE)
    for poses in np.array_split(np.linspace(start, end, count), 1 + count // _LINE_BLOCK_POSES):
        found = clearance.checker.contacts(poses)
        if (found.distances < floors[found.pairs]).any():
            return False
    return True


def _shortcut(way: list[Floats], clearance: Clearance) -> list[Floats]:
    """The way without the stops that a clear straight line can skip."""
    kept, at = way[:1], 0
    while at < len(way) - 1:
        later = range(len(way) - 1, at + 1, -1)
        at = next((to for to in later if _is_line_clear(way[at], way[to], clearance)), at + 1)
        kept.append(way[at])
    return kept
