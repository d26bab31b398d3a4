"""This module finds where a robot's hand must be to touch its head, trunk or other hand as ours
does.

Matching directions does not keep a contact: a long forearm overshoots the chin. So our hand's place
is measured relative to our own surface, and put at the same place relative to the robot's.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.cache import digest
from pref_learning.robot.geometry.solids import solids_of
from pref_learning.robot.kinematics import joints_above, transformed
from pref_learning.robot.retargeting.limbs import ChainVector, Limbs, our_limbs, ours_in

_SECTION_HEIGHTS = np.linspace(-1.1, 0.0, 8)
"""The heights of the trunk's cross-sections, in arm's lengths above the shoulders."""
_HIP_HEIGHT = -0.95
"""In the same unit. A hand that is lower hangs beside the thigh, and is not touching it."""
_HEAD_HEIGHT = 0.2
"""In the same unit. On a robot with no neck, whatever is higher is its head."""
_TOUCH_DISTANCES = {"head": (0.125, 0.145), "trunk": (0.107, 0.122), "hands": (0.14, 0.17)}
"""Metres from the middle of our palm at which a touch begins to fade, and at which it has gone.
Shipped motions stop some centimetres short, to leave room for playing them bigger."""
_PRIORITIES = {"head": 1.0, "trunk": 1.0, "hands": 0.1}
"""A hand at the body keeps to the body, wherever the other hand is."""
_GAP_SHARE = 0.85
"""The robot aims for this share of our hand's gap, since the slack lets it stop short."""
_MAX_GAP_SCALE = 1.3
"""A gap grows with the robot's size only up to this factor, so that it stays a touch."""
_TIGHT_SLACK, _LOOSE_SLACK = 0.1, 0.18
"""Arm's lengths by which a hand may miss its place: at the chin or the trunk, and elsewhere."""
_CHIN_HEIGHTS = (-0.6, -0.1)
"""Head radii above the head's centre, over which a hand goes from at the chin to not at it."""
_TOUCH_WEIGHT = 3.0
"""The weight of a miss of one arm's length, beside 1 for the direction of a bone."""

# Our humanoid's sizes in metres. Its head is given as a sphere, to leave out its antenna.
_OUR_HAND_LENGTH = 0.08
_OUR_FINGER_LENGTH = 0.05
_OUR_HEAD_RADIUS = 0.115
_OUR_HEAD_ABOVE_NECK = 0.098


@dataclass(frozen=True, eq=False)
class TouchTask:
    """A position task: the point `hand` should come within `slacks` metres of `places`.

    The arrays have a row for each pose. Where `weights` is 0, nothing is touched.
    """

    hand: ChainVector
    places: Floats
    weights: Floats
    slacks: Floats


class Proportions:
    """A robot's rough shape: an ellipsoid for its head, ellipses for its trunk, and its hands.

    Sizes are in metres, in the neutral pose. A part that has no shapes is copied from `reference`,
    scaled by the length of the arms.
    """

    def __init__(self, limbs: Limbs, reference: "Proportions | None" = None) -> None:
        self.limbs, arms = limbs, limbs.arms.values()
        self.length = float(np.mean([arm.length for arm in arms]))
        self.shoulders: Floats = np.mean([arm.shoulder.vector for arm in arms], axis=0)
        self.scale = self.length / reference.length if reference else 1.0
        points = self._points_by_part()
        self.hands = {side: self._hand_point(side, points.get(side, [])) for side in limbs.arms}
        trunk, top = points.get("", []), self.shoulders[2] + _HEAD_HEIGHT * self.length
        heads = points.get("head") or [part[part[:, 2] > top] for part in trunk]
        head = np.concatenate([np.zeros((0, 3)), *heads])
        self.head: Floats = (
            _bounding_box(head) if len(head) else self._scaled_from(reference, "head")
        )
        """The head's centre and its half sizes, in two rows."""
        slices = [
            _cross_section(trunk, self.shoulders[2] + self.length * height)
            for height in _SECTION_HEIGHTS
        ]
        usual = self._scaled_from(reference, "trunk")
        self.trunk = np.array(
            [_bounding_box(cut) if len(cut) else usual[at] for at, cut in enumerate(slices)]
        )
        hands = [hand.vector.tolist() for hand in self.hands.values()]
        self.key = digest(self.head.tolist(), self.trunk.tolist(), hands)

    def section(self, heights: Floats) -> tuple[Floats, Floats]:
        """The trunk's centres and half sizes at these heights, in arm's lengths above the
        shoulders.
        """
        columns = [
            np.interp(heights, _SECTION_HEIGHTS, each) for each in self.trunk.reshape(-1, 6).T
        ]
        return np.column_stack(columns[:3]), np.column_stack([*columns[3:5], np.ones(len(heights))])

    def head_frames(self, positions: Floats) -> Floats:
        """The head's 4 x 4 displacement from neutral, for each row of the neck's
        joint positions.
        """
        head = self.limbs.head
        return (
            head.place(positions).frames[-1] if head else np.tile(np.eye(4), (len(positions), 1, 1))
        )

    def _scaled_from(self, reference: "Proportions | None", part: str) -> Floats:
        if reference is None:
            return np.zeros(0)
        boxes: Floats = self.scale * getattr(reference, part)
        boxes[..., 0, :] += self.shoulders - self.scale * reference.shoulders
        return boxes

    def _points_by_part(self) -> dict[str, list[Floats]]:
        """The solids' corners for "head", "left" and "right" (the hands), and "" (the trunk)."""
        limbs = self.limbs
        chains = {side: arm.chain for side, arm in limbs.arms.items()}
        poses = next(iter(chains.values())).poses
        chains |= {"head": limbs.head} if limbs.head else {}
        parts: dict[str, list[Floats]] = {}
        for solid in solids_of(limbs.model).solids:
            above = {joint.name for joint in joints_above(limbs.model, solid.link)}
            name = next((name for name, c in chains.items() if c.path[0].name in above), "")
            if not name or chains[name].path[-1].name in above:
                pose = poses[solid.link]
                parts.setdefault(name, []).append(transformed(solid.points, pose))
        return parts

    def _hand_point(self, side: str, points: list[Floats]) -> ChainVector:
        """The middle of a short hand, or a point near the tip of a long one."""
        arm = self.limbs.arms[side]
        reaches = [((part - arm.wrist.vector) @ arm.hand.vector).max() for part in points]
        length = max(reaches, default=_OUR_HAND_LENGTH * self.scale)
        along = max(length / 2, length - _OUR_FINGER_LENGTH * self.scale, 0.0)
        return arm.chain.at_tip(arm.wrist.vector + along * arm.hand.vector)


@cache
def our_proportions() -> Proportions:
    proportions = Proportions(our_limbs())
    proportions.head = np.array(
        [proportions.limbs.arms["left"].chain.poses["head"][:3, 3], (_OUR_HEAD_RADIUS,) * 3]
    )
    proportions.head[0, 2] += _OUR_HEAD_ABOVE_NECK
    return proportions


def touches(
    ours: Floats, proportions: Proportions, head: Floats, arms: dict[str, Floats]
) -> dict[str, TouchTask]:
    """The touch task for each side whose hand touches something in these poses.

    Args:
        ours: A row for each pose, with the positions of all our joints in radians.
        proportions: The robot's shape.
        head: The positions of the robot's neck joints in each pose.
        arms: By side, the positions of its arm's joints, as solved from directions alone.
    """
    us, found = our_proportions(), {}
    our_hands = {
        side: arm.chain.place(ours_in(arm.chain, ours)).point(us.hands[side])[0]
        for side, arm in us.limbs.arms.items()
    }
    hands = [
        proportions.limbs.arms[s].chain.place(arms[s]).point(proportions.hands[s])[0] for s in arms
    ]
    our_heads = us.head_frames(ours_in(us.limbs.head, ours))
    heads = proportions.head_frames(head)
    for side in arms:
        hand = our_hands[side]
        options = {
            "head": _place_by_head(hand, proportions, our_heads, heads),
            "trunk": _place_by_trunk(hand, proportions),
        }
        if len(arms) == 2:
            apart = 2 * hand - sum(our_hands.values())
            places = np.mean(hands, axis=0) + _GAP_SHARE * proportions.scale * apart / 2
            options["hands"] = places, np.linalg.norm(apart, axis=1)
        shares = np.array(
            [_fade(gaps, *_TOUCH_DISTANCES[part]) for part, (_, gaps) in options.items()]
        )
        if shares.any():
            pulls = shares * np.array([[_PRIORITIES[part]] for part in options]) + 1e-9
            places = np.einsum(
                "pn,pnd->nd", pulls / pulls.sum(axis=0), [p for p, _ in options.values()]
            )
            weights = _TOUCH_WEIGHT / proportions.length * shares.max(axis=0)
            heights = (hand - our_heads[:, :3, :3] @ us.head[0] - our_heads[:, :3, 3])[:, 2]
            at_chin = shares[0] * _fade(heights / us.head[1, 2], *_CHIN_HEIGHTS)
            slacks = _LOOSE_SLACK + (_TIGHT_SLACK - _LOOSE_SLACK) * np.maximum(at_chin, shares[1])
            found[side] = TouchTask(
                proportions.hands[side], places, weights, slacks * proportions.length
            )
    return found


def _place_by_head(
    hand: Floats, proportions: Proportions, our_heads: Floats, heads: Floats
) -> tuple[Floats, Floats]:
    """The places by the robot's head that match our hand's, and our hand's gaps from our head."""
    centre, radii = our_proportions().head
    local = np.einsum("nji,nj->ni", our_heads[:, :3, :3], hand - our_heads[:, :3, 3])
    places, gaps = _map_between_ellipsoids(
        local - centre, radii, proportions.head[1], proportions.scale
    )
    turned = np.einsum("nij,nj->ni", heads[:, :3, :3], proportions.head[0] + places)
    return turned + heads[:, :3, 3], gaps


def _place_by_trunk(hand: Floats, proportions: Proportions) -> tuple[Floats, Floats]:
    """The places by the robot's trunk that match our hand's, and our hand's gaps from our trunk."""
    us = our_proportions()
    heights = (hand[:, 2] - us.shoulders[2]) / us.length
    (our_centres, our_radii), (centres, radii) = us.section(heights), proportions.section(heights)
    places, gaps = _map_between_ellipsoids(
        (hand - our_centres) * (1, 1, 0), our_radii, radii, proportions.scale
    )
    # Above the shoulders and below the hips, the distance to the trunk grows.
    beyond = np.maximum(heights - _SECTION_HEIGHTS[-1], _HIP_HEIGHT - heights).clip(0.0)
    return centres + places, gaps + beyond * us.length


def _map_between_ellipsoids(
    offsets: Floats, ours: Floats, theirs: Floats, scale: float
) -> tuple[Floats, Floats]:
    """Carry points near our ellipsoid to the matching places near the robot's.

    Args:
        offsets: The points, in metres from the centre of our ellipsoid.
        ours: Its three radii.
        theirs: The radii of the robot's.
        scale: The robot's size relative to ours.

    Returns:
        The offsets from the centre of the robot's ellipsoid, and the points' gaps from ours.
    """
    lengths = np.linalg.norm(offsets, axis=1, keepdims=True) + 1e-9
    surface = offsets / ours / (np.linalg.norm(offsets / ours, axis=1, keepdims=True) + 1e-9)
    gaps = lengths - np.linalg.norm(surface * ours, axis=1, keepdims=True)
    return surface * theirs + _GAP_SHARE * min(
        scale, _MAX_GAP_SCALE
    ) * gaps * offsets / lengths, gaps[:, 0]


def _fade(gaps: Floats, whole: float, gone: float) -> Floats:
    """1 up to `whole`, falling smoothly to 0 at `gone`."""
    shares = np.clip((gone - gaps) / (gone - whole), 0.0, 1.0)
    return shares**2 * (3 - 2 * shares)


def _bounding_box(points: Floats) -> Floats:
    """The centre and the half sizes of the box round these points, in two rows."""
    low, high = points.min(axis=0), points.max(axis=0)
    return np.array([(low + high) / 2, (high - low) / 2 + 1e-6])


def _cross_section(solids: list[Floats], height: float) -> Floats:
    """Points whose hull is the cross-section of these convex solids at a height."""
    crossings = [np.zeros((0, 3))]
    for points in solids:
        below, above = points[points[:, 2] < height][:, None], points[points[:, 2] >= height]
        shares = (height - below[..., 2:]) / (above[:, 2:] - below[..., 2:])
        crossings.append((below + shares * (above - below)).reshape(-1, 3))
    return np.concatenate(crossings)
