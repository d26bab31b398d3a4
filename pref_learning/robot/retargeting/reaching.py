"""This module finds the poses of our humanoid's left arm that put its hand at given places.

Each place is solved by the damped least squares of `solver.py`, from several starting poses. An arm
can reach most places in more than one way, so the Viterbi algorithm then picks one solution for
each place, such that the arm has little way to go between them. A right arm is a mirrored left one.

Points are forward, left and up from the middle between the shoulders, in metres, and move with the
torso. Stores identify a motion by its angles, so a change that alters any result here makes them
forget the motions that users have written with places.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.robot.cache import cached, digest
from pref_learning.robot.layout import REST
from pref_learning.robot.retargeting.limbs import ArmChain, ChainVector, our_limbs
from pref_learning.robot.retargeting.solver import ChainLimits, solve

Point = tuple[float, float, float]

ARM_JOINTS = ("LShoulderPitch", "LShoulderRoll", "LElbowYaw", "LElbowRoll", "LWristYaw")
NECK = np.array([0.0, 0.0, 0.08])
SKULL = np.array([0.0, 0.0, 0.098])
"""The centre of the head, from the neck."""
PALM_BEYOND_WRIST = 0.028

_SHORTEST_REACH = 0.19
"""Metres from the shoulder to the palm, with the elbow bent almost as far as it goes."""
_LOWER = np.array([-2.08, -0.3, -2.08, -2.1, -1.82])
_UPPER = np.array([2.08, 1.32, 2.08, -0.06, 1.82])
"""NAO's ranges in radians, so that a motion plays on it as written. Only the elbow bends more."""
_STARTS = np.radians(
    [
        (85, 10, -70, -25, 0),  # at rest
        (45, 15, -45, -80, 0),  # before the chest
        (-10, 20, -60, -90, 0),  # at the face
        (-70, 30, -30, -40, 0),  # overhead
        (90, 45, 0, -80, 0),  # akimbo
        (10, 70, -90, -50, 0),  # out to the side
    ]
)
_ITERATIONS = 40

# The weights are relative to a residual that is the difference of two unit vectors.
_POSITION_WEIGHT = 6.0
"""For each metre by which the palm misses its place."""
_PALM_WEIGHT = 0.25
"""Low, so that a palm that cannot face the right way moves the hand by only about 1 cm."""
_BONE_WEIGHT = 0.5
"""For a direction of the forearm or the upper arm that the author has asked for."""
_HANGING_WEIGHT = 0.14
"""Otherwise the upper arm hangs as low as it can, as a person's does."""
_HANGING = (0.0, 0.34, -0.94)
_CROSSING_WEIGHT = 0.4
"""For each radian by which the upper arm crosses inwards, which Pepper's cannot do."""
_OBSTACLE_WEIGHT = 20.0
"""For each metre by which a part of the arm comes too near the body."""
_TRAVEL_WEIGHT = 0.004
"""The cost of one squared radian of travel from one place to the next."""

_CLEARANCE = 0.015
"""Metres that the arm keeps from the body, which leaves room for the path between two places."""
_BODY_SPHERES = np.array([(0, 0, -0.045, 0.1), (0, 0, -0.125, 0.082), (0, 0, -0.265, 0.095)])
"""The centre and radius of the chest, the belly and the hips."""
_HALF_HAND = 0.045
"""Metres that a hand keeps from the middle of the body when the other hand mirrors it."""
_HEAD_RADIUS = 0.123
"""Large enough to hold the ears."""
_ARM_SPHERES = ((-0.14, 0.032), (-0.07, 0.028), (-0.02, 0.028), (0.028, 0.04), (0.095, 0.015))
"""From the elbow to the fingertips, each sphere's distance beyond the wrist and its radius."""


@dataclass(frozen=True)
class HandGoal:
    """Where the middle of the palm should be. The directions are unit vectors, and optional."""

    position: Point
    head: Point
    """Where the centre of the head is at that moment, as the hand must keep clear of it."""
    palm: Point | None = None
    forearm: Point | None = None
    upper_arm: Point | None = None
    is_mirrored: bool = False
    """Whether the other arm does the same, so that neither may cross the body's middle."""


def reach(goals: Sequence[HandGoal]) -> Floats:
    """Pose the left arm for each goal in turn. Where it cannot reach one, it comes nearest.

    Returns:
        A row of `ARM_JOINTS` for each goal, in radians. They are whole degrees, so that the last
        digits of a platform's arithmetic do not change a motion's identity.
    """
    rest = np.array([REST[joint] for joint in ARM_JOINTS])
    found = cached(f"reach-{digest(*goals)}", lambda: {"degrees": _reach(goals, _STARTS, rest)})
    return np.radians(found["degrees"])


def reach_from(pose: Floats, goal: HandGoal) -> Floats:
    """As `reach`, for one goal of a hand that is being dragged: the arm stays near `pose`."""
    reached: Floats = np.radians(_reach([goal], np.vstack([pose, _STARTS]), pose)[0])
    return reached


def is_within_reach(points: Floats, head: Point) -> Booleans:
    """For each row of `points`, whether the left palm can be there, clear of trunk and head."""
    arm = our_limbs().arms["left"]
    distances = np.linalg.norm(points + _origin() - arm.shoulder.vector, axis=1)
    spheres = np.array([*_BODY_SPHERES, (*head, _HEAD_RADIUS)])
    gaps = np.linalg.norm(points[:, None] - spheres[:, :3], axis=2) - spheres[:, 3]
    is_clear: Booleans = gaps.min(axis=1) >= _HALF_HAND + _CLEARANCE
    return is_clear & (distances >= _SHORTEST_REACH) & (distances <= arm.length + PALM_BEYOND_WRIST)


def palm_positions(poses: Floats) -> Floats:
    """Where the middle of the left palm is, for each row of `ARM_JOINTS` in radians."""
    arm = our_limbs().arms["left"]
    return arm.chain.place(poses).point(_on_hand(arm, PALM_BEYOND_WRIST))[0] - _origin()


def head_rotation(yaw: float, pitch: float) -> Floats:
    """The head's rotation matrix for `HeadYaw` and `HeadPitch`, in radians."""
    head = our_limbs().head
    assert head
    rotation: Floats = head.place(np.array([[yaw, pitch]])).turn[0]
    return rotation


def _reach(goals: Sequence[HandGoal], starts: Floats, before: Floats) -> Floats:
    """A pose in degrees for each goal, solved from each of `starts`, for an arm at `before`."""
    rest = np.array([REST[joint] for joint in ARM_JOINTS])
    limits = ChainLimits(_LOWER, _UPPER, np.full(5, np.inf), rest, np.ones(5))
    tasks = _ArmTasks([goal for goal in goals for _ in starts])
    poses = solve(tasks.residuals, np.tile(starts, (len(goals), 1)), limits, _ITERATIONS)
    costs = np.square(tasks.residuals(poses)[0]).sum(axis=1)
    shape = (len(goals), len(starts))
    chosen = _cheapest_sequence(poses.reshape(*shape, -1), costs.reshape(shape), before)
    return np.degrees(chosen).round()


def _cheapest_sequence(poses: Floats, costs: Floats, rest: Floats) -> Floats:
    """Viterbi's algorithm: one pose for each goal, with the least error and travel in total.

    Args:
        poses: The solutions in radians, with the shape (goals, starts, joints).
        costs: Each solution's squared error, with the shape (goals, starts).
        rest: The pose that the arm comes from.
    """
    totals, previous, best_predecessors = np.zeros(1), rest[None], []
    for candidates, errors in zip(poses, costs, strict=True):
        travel = np.square(candidates[:, None] - previous[None]).sum(axis=2)
        options = totals + _TRAVEL_WEIGHT * travel
        best_predecessors.append(options.argmin(axis=1))
        totals, previous = options.min(axis=1) + errors, candidates
    choice, chosen = int(totals.argmin()), []
    for candidates, predecessors in zip(poses[::-1], best_predecessors[::-1], strict=True):
        chosen.append(candidates[choice])
        choice = int(predecessors[choice])
    return np.array(chosen[::-1])


class _ArmTasks:
    """The weighted errors of the left arm, with one goal for each pose."""

    def __init__(self, goals: Sequence[HandGoal]) -> None:
        self._arm = arm = our_limbs().arms["left"]
        # A far place only gives a direction, and its large error would outweigh all the others.
        offsets = np.array([goal.position for goal in goals]) + _origin() - arm.shoulder.vector
        distances = np.linalg.norm(offsets, axis=1, keepdims=True)
        longest = arm.length + PALM_BEYOND_WRIST
        self._positions = arm.shoulder.vector + offsets * longest / np.maximum(distances, longest)
        self._palms = _weighted([goal.palm for goal in goals], _PALM_WEIGHT)
        self._forearms = _weighted([goal.forearm for goal in goals], _BONE_WEIGHT)
        self._upper_arms = _weighted([goal.upper_arm for goal in goals], _BONE_WEIGHT)
        is_free = np.array([goal.upper_arm is None for goal in goals])
        self._upper_arms[0][is_free], self._upper_arms[1][is_free] = _HANGING, _HANGING_WEIGHT
        self._is_mirrored = np.array([[goal.is_mirrored] for goal in goals])
        self._obstacles = np.array(
            [[*_BODY_SPHERES, (*goal.head, _HEAD_RADIUS)] for goal in goals]
        ) + np.append(_origin(), 0.0)

    def residuals(self, poses: Floats) -> tuple[Floats, Floats]:
        """The errors and their Jacobians, as `solver.Residuals` describes."""
        arm, posed = self._arm, self._arm.chain.place(poses)
        assert arm.palm
        points, jacobians = posed.point(_on_hand(arm, PALM_BEYOND_WRIST))
        tasks = [(_POSITION_WEIGHT * (points - self._positions), _POSITION_WEIGHT * jacobians)]
        for (wanted, weights), (directions, jacobians) in (
            (self._palms, posed.direction(arm.palm)),
            (self._forearms, posed.direction(arm.hand)),
            (self._upper_arms, posed.bearing(arm.shoulder, arm.elbow)),
        ):
            tasks.append((weights * (directions - wanted), weights[..., None] * jacobians))
        roll = ARM_JOINTS.index("LShoulderRoll")
        crossing = _CROSSING_WEIGHT * (poses[:, [roll]] < 0)
        tasks.append((crossing * poses[:, [roll]], crossing[..., None] * np.eye(5)[roll]))
        for along, radius in _ARM_SPHERES:
            centres, jacobians = posed.point(_on_hand(arm, along))
            tasks.append(self._intrusion(centres, jacobians, radius))
            overlap = np.minimum(centres[:, [1]] - max(radius, _HALF_HAND), 0.0)
            weights = _OBSTACLE_WEIGHT * self._is_mirrored * (overlap < 0)
            tasks.append((weights * overlap, weights[..., None] * jacobians[:, [1]]))
        errors, derivatives = zip(*tasks, strict=True)
        return np.concatenate(errors, axis=1), np.concatenate(derivatives, axis=1)

    def _intrusion(self, points: Floats, jacobians: Floats, radius: float) -> tuple[Floats, Floats]:
        """How far one of the arm's spheres lies within the clearance of each of the body's."""
        offsets = points[:, None] - self._obstacles[..., :3]
        distances = np.linalg.norm(offsets, axis=2) + 1e-9
        depths = np.minimum(distances - self._obstacles[..., 3] - radius - _CLEARANCE, 0.0)
        normals = offsets / distances[..., None] * (depths < 0)[..., None]
        return _OBSTACLE_WEIGHT * depths, _OBSTACLE_WEIGHT * normals @ jacobians


def _weighted(directions: Sequence[Point | None], weight: float) -> tuple[Floats, Floats]:
    """The directions as rows, and a column of their weights, which is 0 where none is given."""
    rows = np.array([direction or (0.0, 0.0, 0.0) for direction in directions])
    return rows, weight * rows.any(axis=1, keepdims=True)


def _on_hand(arm: ArmChain, beyond_wrist: float) -> ChainVector:
    """A point on the line of the forearm and the hand, so many metres beyond the wrist."""
    return arm.chain.at_tip(arm.wrist.vector + beyond_wrist * arm.hand.vector)


@cache
def _origin() -> Floats:
    left, right = (arm.shoulder.vector for arm in our_limbs().arms.values())
    return (left + right) / 2
