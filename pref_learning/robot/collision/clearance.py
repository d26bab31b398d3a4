"""This module decides how near each pair of links may come, and finds where a path comes nearer.

As in MoveIt's setup assistant, pairs that overlap in nearly every random pose are never compared.
`coverage_of` says whether the whole robot can be checked, and what is missing if it cannot.
"""

from functools import lru_cache

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import UserError
from pref_learning.robot.cache import cached, digest
from pref_learning.robot.collision.distances import Collision, CollisionChecker, Contacts
from pref_learning.robot.kinematics import joints_above, skeleton_size
from pref_learning.robot.robot import Robot

CHECKED = "checked"

MIN_GAP = 0.003
"""Metres between meshes, below which they collide. It covers the simplifying of their hulls."""
WANTED_GAP = 0.010
"""Metres that a path is bent to leave, where it has to be bent."""

_DETECTION_DISTANCE = 0.014
"""Metres within which links are measured at all."""
_OVERLAP_ALLOWANCE = 0.005
"""Metres. Shapes that a URDF overlaps even at rest collide only where they go this much deeper."""
_RANDOM_POSES = 120
_RANDOM_SPAN = 1.5
"""Radians on each side of the rest pose, within which the random poses are drawn."""
_BY_DESIGN_SHARE = 0.8
"""Shapes that overlap in this share of random poses do so by design."""
_NEGLIGIBLE_TRAVEL = 0.0005
"""Metres. A pose this near to one that was checked is not checked again."""
_CURVATURE_RESERVE = 0.3
"""The share of the way from minimum to wanted gap that allows for distances not being linear."""
_WITHIN_ONE_JOINT = 2
"""Links with at most this many joints between them are parts of one shoulder, wrist or neck."""
_FAR_APART = 4
"""Links with this many joints between them, such as a forearm and the torso, never overlap by
design. If they always do, a shape is wrong."""
_BURIED_DEPTH = 0.1
"""The share of the robot's size by which such links may overlap at rest, as hulls can."""


class Clearance:
    """The gaps that one robot must keep between its links.

    Args:
        robot: The robot.
        excuse_rest: Whether to take the rest pose as clear, and allow the overlaps that it has.

    Attributes:
        floors: For each of the checker's pairs, the minimum gap in metres. Less is a collision. It
            is negative for solids that overlap at rest.
        goals: For each pair, the gap in metres that a path is bent to leave.
    """

    def __init__(self, robot: Robot, *, excuse_rest: bool = True) -> None:
        self.robot = robot
        held = [joint for joint, is_held in zip(robot.joints, robot.held, strict=True) if is_held]
        self.checker = checker = CollisionChecker(
            robot.model, robot.joints, _DETECTION_DISTANCE, held, robot.frame[2]
        )
        solids = checker.shapes.solids
        self.has_meshes = any(solid.shape.shape == "mesh" for solid in solids)
        self.key = digest(robot.key, [solid.points.tobytes() for solid in solids], excuse_rest)
        """A hash of the robot together with its shapes, for cache keys."""
        by_design = np.zeros(len(checker.pairs), dtype=bool)
        if self.has_meshes:
            found = cached(self.key, lambda: {"pairs": self._overlap_by_design(excuse_rest)})
            by_design = found["pairs"] > 0
        is_deep = self.gaps(robot.rest) < -_BURIED_DEPTH * skeleton_size(robot.model)
        is_buried = (by_design | is_deep) & (checker.joints_apart >= _FAR_APART)
        self.buried = [checker.link_names(pair) for pair in np.flatnonzero(is_buried).tolist()]
        """The pairs of links that cannot be checked, because one is inside the other."""
        checker.ignore(by_design)
        at_rest = self.gaps(robot.rest) if excuse_rest else np.full(len(checker.pairs), np.inf)
        # Exact shapes need only the gap that could close between two poses that are measured.
        least = MIN_GAP if self.has_meshes else _NEGLIGIBLE_TRAVEL
        self.floors: Floats = np.where(
            at_rest > 0, np.minimum(least, at_rest / 2), at_rest - _OVERLAP_ALLOWANCE
        )
        self.goals: Floats = np.minimum(WANTED_GAP, at_rest)
        # A shoulder's housing turns close by the torso, whose hull fills in the hollow made for it.
        is_housed = self.has_meshes & (checker.joints_apart <= _WITHIN_ONE_JOINT) & (at_rest > 0)
        is_housed &= at_rest - _OVERLAP_ALLOWANCE < self.floors
        self.floors[is_housed] = at_rest[is_housed] - _OVERLAP_ALLOWANCE
        self.goals[is_housed] = self.floors[is_housed] + _OVERLAP_ALLOWANCE / 3

    def gaps(self, pose: Floats) -> Floats:
        """Each pair's distance in one pose, or infinity if it is not near."""
        contacts, gaps = self.checker.contacts(pose), np.full(len(self.checker.pairs), np.inf)
        np.minimum.at(gaps, contacts.pairs, contacts.distances)
        return gaps

    def contacts(self, poses: Floats, stride: int = 1) -> Contacts:
        """The near contacts along a path, from as few measurements as will show every collision.

        Poses are measured often enough that links cannot go from undetected to colliding between
        two. The poses in between are measured too, wherever detected links could close their gap.

        Args:
            poses: A row of joint positions for each pose, in radians.
            stride: Above 1, measure only every so many poses. That is quick, but can miss
                collisions.
        """
        travel = np.append(0.0, np.cumsum(self.checker.travel(np.diff(poses, axis=0))))
        if stride > 1:
            return self._contacts_at(
                poses,
                np.union1d(
                    _rows_every(travel[::stride], _NEGLIGIBLE_TRAVEL) * stride, [len(poses) - 1]
                ),
            )
        rows = _rows_every(travel, _DETECTION_DISTANCE - MIN_GAP)
        found = self._contacts_at(poses, rows)
        at = np.searchsorted(rows, found.poses)
        # Risky stretches are marked +1 at their start and -1 at their end, and then summed up.
        between = np.zeros(len(poses) + 1, dtype=np.intp)
        for other in (rows[np.maximum(at - 1, 0)], rows[np.minimum(at + 1, len(rows) - 1)]):
            closing = np.abs(found.gradients * (poses[other] - poses[found.poses])).sum(axis=1)
            margin = found.distances - self.floors[found.pairs]
            risky = (
                margin
                < closing
                + _CURVATURE_RESERVE * (self.goals - self.floors)[found.pairs]
                + _NEGLIGIBLE_TRAVEL
            )
            np.add.at(between, np.minimum(other, found.poses)[risky], 1)
            np.add.at(between, np.maximum(other, found.poses)[risky], -1)
        moving = _rows_every(travel, _NEGLIGIBLE_TRAVEL)
        more = self._contacts_at(poses, np.setdiff1d(moving[np.cumsum(between)[moving] > 0], rows))
        both = zip(vars(found).values(), vars(more).values(), strict=True)
        found = Contacts(*map(np.concatenate, both))
        return found.where(np.argsort(found.poses, kind="stable"))

    def collisions(self, poses: Floats) -> list[Collision]:
        """Each pair of links that comes too near along a path, deepest first."""
        found = self.contacts(poses)
        return self.checker.collisions(found.where(found.distances < self.floors[found.pairs]))

    def _contacts_at(self, poses: Floats, rows: Integers) -> Contacts:
        found = self.checker.contacts(poses[rows])
        return Contacts(rows[found.poses], found.pairs, found.distances, found.gradients)

    def _overlap_by_design(self, excuse_rest: bool) -> Floats:
        """For each pair, 1 if its solids overlap by design and need not be compared, or else 0."""
        robot = self.robot
        span = np.where(robot.held, 0.0, _RANDOM_SPAN)
        low = np.maximum(robot.lower, robot.rest - span)
        high = np.minimum(robot.upper, robot.rest + span)
        poses = np.random.default_rng(0).uniform(low, high, (_RANDOM_POSES, len(low)))
        overlaps = sum(self.gaps(pose) < MIN_GAP for pose in poses)
        # Hulls fill in the hollow that a joint folds into. Its limits keep the real shapes apart.
        in_a_joint = (self.checker.joints_apart <= _WITHIN_ONE_JOINT) & (
            self.gaps(robot.rest) < -_OVERLAP_ALLOWANCE
        )
        return np.asarray(
            (overlaps >= _BY_DESIGN_SHARE * _RANDOM_POSES) | (in_a_joint & excuse_rest),
            dtype=np.float64,
        )


def _rows_every(travel: Floats, metres: float) -> Integers:
    """The first and last rows, and one each time that the cumulative `travel` grows by `metres`."""
    return np.union1d(np.flatnonzero(np.diff(travel // metres)) + 1, [0, len(travel) - 1])


def clearance_of(robot: Robot) -> Clearance | None:
    """The robot's clearance, or None if nothing can be checked. The first call reads its meshes."""
    return _examine(robot)[0]


def coverage_of(robot: Robot) -> str:
    """`CHECKED` if self-collision is checked in full, or else words for what is missing and why."""
    return _examine(robot)[1]


@lru_cache(16)
def _examine(robot: Robot) -> tuple[Clearance | None, str]:
    try:
        clearance = Clearance(robot)
    except UserError as error:
        return None, f"not checked: {error}"
    shapes, pairs = clearance.checker.shapes, clearance.checker.pairs
    unchecked = set(shapes.unchecked)
    causes = list(shapes.problems) if unchecked or not len(pairs) else []
    for first, second in clearance.buried[:1]:
        causes.append(f"{first} and {second} are inside each other; is a shape's size wrong?")
    unchecked.update(second for _, second in clearance.buried)
    if not len(pairs):
        lack = "no two links that can meet have shapes; give the arms and torso a <collision>"
        return None, f"not checked: {'; '.join(causes) or lack}"
    if not unchecked:
        unchecked.update(_bare_forearms(robot, {solid.link for solid in shapes.solids}))
        causes = [
            f"link {link!r} has no shape; give it a <collision>" for link in sorted(unchecked)
        ]
    if unchecked:
        links = {solid.link for at, solid in enumerate(shapes.solids) if at in pairs} - unchecked
        return clearance, (
            f"checked for {len(links)} links only, and {len(unchecked)} could collide "
            f"unnoticed: {'; '.join(causes)}"
        )
    return clearance, CHECKED


def _bare_forearms(robot: Robot, shaped_links: set[str]) -> list[str]:
    """The link after each elbow of a profile's body that carries no shape at all."""
    arms = robot.retargeter.limbs.body.arms.values() if robot.retargeter else ()
    carrying = {joint.name for link in shaped_links for joint in joints_above(robot.model, link)}
    return [robot.model.joints[arm.elbow].child for arm in arms if arm.elbow not in carrying]
