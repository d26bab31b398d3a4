"""How near each two links of a robot may come, and where a path comes nearer."""

from functools import lru_cache

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import UserError
from pref_learning.robot.cache import cached, digest
from pref_learning.robot.collision.distances import Collision, CollisionChecker, Contacts
from pref_learning.robot.robot import Robot

CHECKED = "checked"

LEAST_GAP = 0.003
"""Metres between meshes, below which they collide. It covers the simplifying of their hulls."""
WANTED_GAP = 0.010
"""Metres that a path is bent to leave, where it has to be bent."""

_SEEN = 0.014
"""Metres within which links are measured at all."""
_DEEPER = 0.005
"""Metres. Shapes that a URDF overlaps even at rest collide only where they go this much deeper."""
_SAMPLES = 120
_ALWAYS = 0.8
"""Shapes that overlap in this share of random poses do so by design."""
_UNMOVED = 0.0005
"""Metres. A pose this near to one that was checked is not checked again."""


class Clearance:
    """`floors` and `goals` give, for each of the checker's pairs, the least and the wanted gap."""

    def __init__(self, robot: Robot, *, excuse_rest: bool = True) -> None:
        self.robot = robot
        held = [joint for joint, is_held in zip(robot.joints, robot.held, strict=True) if is_held]
        self.checker = checker = CollisionChecker(
            robot.model, robot.joints, _SEEN, held, robot.frame[2]
        )
        solids, self.unchecked = checker.shapes.solids, checker.shapes.unchecked
        self.has_meshes = any(solid.shape.shape == "mesh" for solid in solids)
        self.key = digest(robot.key, [solid.points.tobytes() for solid in solids], excuse_rest)
        """Names the robot together with its shapes."""
        if self.has_meshes:
            checker.ignore(
                cached(self.key, lambda: {"pairs": self._by_design(excuse_rest)})["pairs"] > 0
            )
        at_rest = self.gaps(robot.rest) if excuse_rest else np.full(len(checker.pairs), np.inf)
        least = LEAST_GAP if self.has_meshes else 0.0
        self.floors: Floats = np.where(
            at_rest > 0, np.minimum(least, at_rest / 2), at_rest - _DEEPER
        )
        self.goals: Floats = np.minimum(WANTED_GAP, at_rest)
        # A shoulder's housing turns close by the torso, whose hull fills in the hollow made for it.
        is_housed = self.has_meshes & (checker.joints_apart <= 2) & (at_rest > 0)
        is_housed &= at_rest - _DEEPER < self.floors
        self.floors[is_housed] = at_rest[is_housed] - _DEEPER
        self.goals[is_housed] = self.floors[is_housed] + _DEEPER / 3

    def gaps(self, pose: Floats) -> Floats:
        """Each pair's distance in one pose, or infinity if it is not near."""
        contacts, gaps = self.checker.contacts(pose), np.full(len(self.checker.pairs), np.inf)
        np.minimum.at(gaps, contacts.pairs, contacts.distances)
        return gaps

    def contacts(self, poses: Floats, stride: int = 1) -> Contacts:
        """Along a path: enough to show every collision, or with a `stride`, a sketch.

        Poses are measured so often that links cannot come from unseen to colliding between two.
        Those in between are measured too wherever links that are seen could close their gap.
        """
        travel = np.append(0.0, np.cumsum(self.checker.travel(np.diff(poses, axis=0))))
        if stride > 1:
            return self._at(
                poses, np.union1d(_every(travel[::stride], _UNMOVED) * stride, [len(poses) - 1])
            )
        rows = _every(travel, _SEEN - LEAST_GAP)
        found = self._at(poses, rows)
        at, between = np.searchsorted(rows, found.poses), np.zeros(len(poses) + 1, dtype=np.intp)
        for other in (rows[np.maximum(at - 1, 0)], rows[np.minimum(at + 1, len(rows) - 1)]):
            closing = np.abs(found.gradients * (poses[other] - poses[found.poses])).sum(axis=1)
            spare = found.distances - self.floors[found.pairs]
            risky = spare < closing + 0.3 * (self.goals - self.floors)[found.pairs] + _UNMOVED
            np.add.at(between, np.minimum(other, found.poses)[risky], 1)
            np.add.at(between, np.maximum(other, found.poses)[risky], -1)
        moving = _every(travel, _UNMOVED)
        more = self._at(poses, np.setdiff1d(moving[np.cumsum(between)[moving] > 0], rows))
        both = zip(vars(found).values(), vars(more).values(), strict=True)
        found = Contacts(*map(np.concatenate, both))
        return found.where(np.argsort(found.poses, kind="stable"))

    def collisions(self, poses: Floats) -> list[Collision]:
        """Each pair of links that comes too near along a path, deepest first."""
        found = self.contacts(poses)
        return self.checker.collisions(found.where(found.distances < self.floors[found.pairs]))

    def _at(self, poses: Floats, rows: Integers) -> Contacts:
        found = self.checker.contacts(poses[rows])
        return Contacts(rows[found.poses], found.pairs, found.distances, found.gradients)

    def _by_design(self, excuse_rest: bool) -> Floats:
        robot = self.robot
        span = np.where(robot.held, 0.0, 1.5)
        low = np.maximum(robot.lower, robot.rest - span)
        high = np.minimum(robot.upper, robot.rest + span)
        poses = np.random.default_rng(0).uniform(low, high, (_SAMPLES, len(low)))
        overlaps = sum(self.gaps(pose) < LEAST_GAP for pose in poses)
        # Hulls fill in the hollow that a joint folds into. Its limits keep the real shapes apart.
        in_a_joint = (self.checker.joints_apart <= 2) & (self.gaps(robot.rest) < -_DEEPER)
        return np.asarray(
            (overlaps >= _ALWAYS * _SAMPLES) | (in_a_joint & excuse_rest), dtype=np.float64
        )


def _every(travel: Floats, metres: float) -> Integers:
    """The first and last rows, and one each time that the robot has moved this far."""
    return np.union1d(np.flatnonzero(np.diff(travel // metres)) + 1, [0, len(travel) - 1])


def clearance_of(robot: Robot) -> Clearance | None:
    """None if nothing can be checked. The first call for a robot reads its meshes."""
    return _examine(robot)[0]


def coverage_of(robot: Robot) -> str:
    """`CHECKED`, or how much of the robot is not, and why."""
    return _examine(robot)[1]


@lru_cache(16)
def _examine(robot: Robot) -> tuple[Clearance | None, str]:
    try:
        clearance = Clearance(robot)
    except UserError as error:
        return None, f"not checked: {error}"
    shapes, pairs = clearance.checker.shapes, clearance.checker.pairs
    causes = "; ".join(shapes.problems)
    if not len(pairs):
        return None, f"not checked: {causes or 'the URDF has no shapes that could collide'}"
    if shapes.unchecked:
        links = {solid.link for at, solid in enumerate(shapes.solids) if at in pairs}
        return clearance, (
            f"checked for {len(links)} links only, and {len(shapes.unchecked)} could collide "
            f"unnoticed: {causes}"
        )
    return clearance, CHECKED
