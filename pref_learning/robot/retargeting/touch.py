"""Where a robot's hand must be to touch its head, trunk or other hand as ours does.

Directions alone do not keep a contact: a long forearm overshoots the chin. So our hand's place is
measured against our own surface, and put at the same place against the robot's.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.cache import digest
from pref_learning.robot.geometry.solids import solids_of
from pref_learning.robot.kinematics import joints_above
from pref_learning.robot.retargeting.limbs import ChainVector, Limbs, our_limbs, ours_in

_HEIGHTS = np.linspace(-1.1, 0.0, 8)
"""Of the trunk's cross-sections: in arm's lengths from the shoulders."""
_NEAR = {"head": (0.125, 0.145), "trunk": (0.107, 0.122), "hands": (0.14, 0.17)}
"""Metres from the middle of our palm at which a touch begins to fade, and has gone. Shipped
motions stop some centimetres short, to leave room for playing them bigger."""
_CLOSER = 0.85
_SLACK, _LOOSE = 0.1, 0.18
"""Arm's lengths by which a hand may miss its place: at the chin or the trunk, and elsewhere."""
_WEIGHT = 3.0


@dataclass(frozen=True, eq=False)
class TouchTask:
    """A point on the hand should come within `slacks` metres of `places`, where `weights` > 0."""

    hand: ChainVector
    places: Floats
    weights: Floats
    slacks: Floats


class Proportions:
    """A robot's proportions: an ellipsoid for its head, ellipses for its trunk, and its hands.

    Where it has no shapes, they are ours, scaled by the length of its arms.
    """

    def __init__(self, limbs: Limbs, like: "Proportions | None" = None) -> None:
        self.limbs, arms = limbs, limbs.arms.values()
        self.length = float(np.mean([arm.length for arm in arms]))
        self.shoulders: Floats = np.mean([arm.shoulder.vector for arm in arms], axis=0)
        self.scale = self.length / like.length if like else 1.0
        points = self._points_by_part()
        self.hands = {side: self._hand(side, points.get(side, [])) for side in limbs.arms}
        trunk, top = points.get("", []), self.shoulders[2] + 0.2 * self.length
        heads = points.get("head") or [part[part[:, 2] > top] for part in trunk]
        head = np.concatenate([np.zeros((0, 3)), *heads])
        self.head: Floats = _box(head) if len(head) else self._scaled(like, "head")
        """Its centre and its half sizes."""
        slices = [_slice(trunk, self.shoulders[2] + self.length * height) for height in _HEIGHTS]
        usual = self._scaled(like, "trunk")
        self.trunk = np.array(
            [_box(cut) if len(cut) else usual[at] for at, cut in enumerate(slices)]
        )
        hands = [hand.vector.tolist() for hand in self.hands.values()]
        self.key = digest(self.head.tolist(), self.trunk.tolist(), hands)

    def section(self, heights: Floats) -> tuple[Floats, Floats]:
        """The trunk's centres and half sizes at these heights, as in `_HEIGHTS`."""
        columns = [np.interp(heights, _HEIGHTS, each) for each in self.trunk.reshape(-1, 6).T]
        return np.column_stack(columns[:3]), np.column_stack([*columns[3:5], np.ones(len(heights))])

    def head_frames(self, positions: Floats) -> Floats:
        head = self.limbs.head
        return (
            head.place(positions).frames[-1] if head else np.tile(np.eye(4), (len(positions), 1, 1))
        )

    def _scaled(self, like: "Proportions | None", part: str) -> Floats:
        if like is None:
            return np.zeros(0)
        boxes: Floats = self.scale * getattr(like, part)
        boxes[..., 0, :] += self.shoulders - self.scale * like.shoulders
        return boxes

    def _points_by_part(self) -> dict[str, list[Floats]]:
        limbs = self.limbs
        chains = {side: arm.chain for side, arm in limbs.arms.items()}
        poses = next(iter(chains.values())).poses
        chains |= {"head": limbs.head} if limbs.head else {}
        parts: dict[str, list[Floats]] = {}
        for solid in solids_of(limbs.model).solids:
            above = {joint.name for joint in joints_above(limbs.model, solid.link)}
            name = next((name for name, c in chains.items() if c.joints[0] in above), "")
            if not name or chains[name].joints[-1] in above:
                pose = poses[solid.link]
                parts.setdefault(name, []).append(solid.points @ pose[:3, :3].T + pose[:3, 3])
        return parts

    def _hand(self, side: str, points: list[Floats]) -> ChainVector:
        """The middle of a short hand, or a point near the tip of a long one."""
        arm = self.limbs.arms[side]
        reaches = [((part - arm.wrist.vector) @ arm.hand.vector).max() for part in points]
        length = max(reaches, default=0.08 * self.scale)
        along = max(length / 2, length - 0.05 * self.scale, 0.0)
        return arm.chain.at_tip(arm.wrist.vector + along * arm.hand.vector)


@cache
def our_proportions() -> Proportions:
    proportions = Proportions(our_limbs())
    # Its antenna is no part of its face.
    proportions.head = np.array(
        [proportions.limbs.arms["left"].chain.poses["head"][:3, 3], (0.115,) * 3]
    )
    proportions.head[0, 2] += 0.098
    return proportions


def touches(
    ours: Floats, proportions: Proportions, head: Floats, arms: dict[str, Floats]
) -> dict[str, TouchTask]:
    """For each side whose hand touches something in these poses along our joints.

    `head` and `arms` are the robot's own positions, found from directions alone.
    """
    us, found = our_proportions(), {}
    our_hands = {
        side: arm.chain.place(ours_in(arm.chain, ours)).point(us.hands[side])[0]
        for side, arm in us.limbs.arms.items()
    }
    hands = [
        proportions.limbs.arms[s].chain.place(arms[s]).point(proportions.hands[s])[0] for s in arms
    ]
    heads = us.head_frames(ours_in(us.limbs.head, ours)), proportions.head_frames(head)
    for side in arms:
        hand = our_hands[side]
        options = {
            "head": _by_head(hand, proportions, *heads),
            "trunk": _by_trunk(hand, proportions),
        }
        if len(arms) == 2:
            apart = 2 * hand - sum(our_hands.values())
            places = np.mean(hands, axis=0) + _CLOSER * proportions.scale * apart / 2
            options["hands"] = places, np.linalg.norm(apart, axis=1)
        shares = np.array([_fade(gaps, *_NEAR[part]) for part, (_, gaps) in options.items()])
        if shares.any():
            # A hand at the body keeps to the body, wherever the other hand is.
            pulls = shares * np.array([1.0, 1.0, 0.1])[: len(shares), None] + 1e-9
            places = np.einsum(
                "pn,pnd->nd", pulls / pulls.sum(axis=0), [p for p, _ in options.values()]
            )
            weights = _WEIGHT / proportions.length * shares.max(axis=0)
            heights = (hand - heads[0][:, :3, :3] @ us.head[0] - heads[0][:, :3, 3])[:, 2]
            at_chin = shares[0] * _fade(heights / us.head[1, 2], -0.6, -0.1)
            slacks = _LOOSE + (_SLACK - _LOOSE) * np.maximum(at_chin, shares[1])
            found[side] = TouchTask(
                proportions.hands[side], places, weights, slacks * proportions.length
            )
    return found


def _by_head(
    hand: Floats, proportions: Proportions, our_heads: Floats, heads: Floats
) -> tuple[Floats, Floats]:
    """The robot's places for our hand's, and our hand's distances from our head."""
    centre, radii = our_proportions().head
    local = np.einsum("nji,nj->ni", our_heads[:, :3, :3], hand - our_heads[:, :3, 3])
    places, gaps = _carried(local - centre, radii, proportions.head[1], proportions.scale)
    return np.einsum("nij,nj->ni", heads[:, :3, :3], proportions.head[0] + places) + heads[
        :, :3, 3
    ], gaps


def _by_trunk(hand: Floats, proportions: Proportions) -> tuple[Floats, Floats]:
    us = our_proportions()
    heights = (hand[:, 2] - us.shoulders[2]) / us.length
    (our_centres, our_radii), (centres, radii) = us.section(heights), proportions.section(heights)
    places, gaps = _carried((hand - our_centres) * (1, 1, 0), our_radii, radii, proportions.scale)
    # An arm that hangs beside the thigh is not touching it.
    beyond = np.maximum(heights - _HEIGHTS[-1], -0.95 - heights).clip(0.0)
    return centres + places, gaps + beyond * us.length


def _carried(offsets: Floats, ours: Floats, theirs: Floats, scale: float) -> tuple[Floats, Floats]:
    """Offsets from one ellipsoid's centre, carried to another, and their gaps from the first."""
    lengths = np.linalg.norm(offsets, axis=1, keepdims=True) + 1e-9
    surface = offsets / ours / (np.linalg.norm(offsets / ours, axis=1, keepdims=True) + 1e-9)
    gaps = lengths - np.linalg.norm(surface * ours, axis=1, keepdims=True)
    return surface * theirs + _CLOSER * min(scale, 1.3) * gaps * offsets / lengths, gaps[:, 0]


def _fade(gaps: Floats, whole: float, gone: float) -> Floats:
    shares = np.clip((gone - gaps) / (gone - whole), 0.0, 1.0)
    return shares**2 * (3 - 2 * shares)


def _box(points: Floats) -> Floats:
    low, high = points.min(axis=0), points.max(axis=0)
    return np.array([(low + high) / 2, (high - low) / 2 + 1e-6])


def _slice(solids: list[Floats], height: float) -> Floats:
    """Points whose hull is where these convex solids cross a level."""
    crossings = [np.zeros((0, 3))]
    for points in solids:
        below, above = points[points[:, 2] < height][:, None], points[points[:, 2] >= height]
        shares = (height - below[..., 2:]) / (above[:, 2:] - below[..., 2:])
        crossings.append((below + shares * (above - below)).reshape(-1, 3))
    return np.concatenate(crossings)
