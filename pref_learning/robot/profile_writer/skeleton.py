"""This module views a URDF as a tree of movable joints in the neutral pose.

It also says what the joints' names suggest, and which joints belong to a linkage and not to a limb.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.geometry.solids import solids_of
from pref_learning.robot.kinematics import link_poses, neutral_pose, transformed
from pref_learning.robot.robot import is_locked
from pref_learning.robot.urdf import Joint, Model

# Patterns for the words that names of joints and links use for each part of a body.
ARM = "arm|shoulder|(?<![a-z])sho(?![a-z])|elbow|wrist|clavic|scapul"
LEG = "leg|(?<![a-km-qs-z])hip|knee|ank(?:le|_)|thigh|calf|foot|shin|shank|tibia|femur|toe"
WHEEL = "wheel|caster|castor|suspension|steer|rotor|propel"
FINGER = "finger|thumb|index|middle|(?<![a-z])ring|pinky|little|grip|jaw|claw|knuckle"
HEAD = "head|neck|cervical"
FACE = (
    "eye|jaw|(?<![a-z])ear|antenna|brow|mouth|(?<![a-z])lip|lidar|laser|hokuyo|scan|range|velodyne"
)

_SMALL_PART = 0.1
"""A linkage or gear has less than this share of the bulk of the piece that it is mounted on."""
_BULKIER_SIBLING = 3.0
"""The limb goes on through a joint that carries this many times as much as one beside it."""
_PARALLEL_COSINE = 0.99


def named_like(words: str, *names: str) -> bool:
    """Whether any of the names matches the pattern `words`, in any case or style."""
    return any(re.search(words, re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()) for name in names)


class Skeleton:
    """The tree of a robot's pieces. Places and axes are in the root link's frame, in metres.

    A piece is the rigid group of links that one joint moves, and has that joint's name. The root's
    is "".
    """

    def __init__(self, model: Model) -> None:
        self.model = model
        self.poses = link_poses(model, neutral_pose(model))
        self.piece_of = model.piece_of
        self.children: dict[str, list[Joint]] = {piece: [] for piece in self.piece_of.values()}
        """The movable joints that are mounted on each piece."""
        for joint in model.joints.values():
            if joint.movable:
                self.children[self.piece_of[joint.parent]].append(joint)
        self._depths: dict[str, int] = {}
        for joint in reversed([joint for joint in model.joints.values() if joint.movable]):
            below = [self._depths[child.name] for child in self.limb_joints_on(joint.name)]
            self._depths[joint.name] = 1 + max(below, default=0)
        places = np.array([pose[:3, 3] for pose in self.poses.values()])
        self.size = float(np.ptp(places, axis=0).max()) or 1.0

    def place(self, joint: Joint) -> Floats:
        return self.poses[joint.child][:3, 3]

    def axis(self, joint: Joint) -> Floats:
        return unit(self.poses[joint.child][:3, :3] @ joint.axis)

    def off_axis(self, joint: Joint, point: Floats) -> float:
        """The distance of a point from the joint's axis, which is how far the joint swings it."""
        return float(np.linalg.norm(np.cross(self.axis(joint), point - self.place(joint))))

    def deepest(self, joints: Iterable[Joint]) -> Joint:
        """The joint that starts the longest limb. A linkage comes last, and so does a mimic."""

        def rank(joint: Joint) -> tuple[bool, int, bool]:
            return not self.is_linkage(joint), self._depths[joint.name], not joint.mimic

        return max(joints, key=rank)

    def limb_joints_on(self, piece: str) -> list[Joint]:
        """The movable joints on a piece, without those that only turn a gear or a linkage."""
        return [joint for joint in self.children[piece] if not self.is_linkage(joint)]

    def is_linkage(self, joint: Joint) -> bool:
        """Whether a joint only turns a gear, a crank or a rod, and no part of the body.

        All that such a joint carries is much smaller than the piece that it is mounted on. So is a
        wrist's flange, but that turns about a new axis and is the limb's only way onward. A linkage
        turns parallel to the joint that it drives, or sits inside the piece or beside the limb.
        """
        piece = self.piece_of[joint.parent]
        if self._bulk_ratio(self._carried_links(joint), self._own_links[piece]) >= _SMALL_PART:
            return False
        siblings = [other for other in self.children[piece] if other is not joint]
        if not piece:
            # Whole limbs are small beside a base, so only a gear next to its wheel counts here.
            siblings = [other for other in siblings if self._are_parallel(joint, other)]
            return not self.children[joint.name] and self._has_bulkier(joint, siblings)
        return (
            self._are_parallel(joint, self.model.joints[piece])
            or self._has_bulkier(joint, siblings)
            or self._is_inside(joint, piece)
        )

    def driven(self, chain: Sequence[Joint]) -> list[Joint]:
        """Those of a limb's joints that can be turned, one for each commanded joint.

        A mimic joint counts if it follows a gear or a motor that is mounted beside the limb.
        A joint with reversed limits counts too: it is never moved, but it may be the elbow.
        """
        found: dict[str, Joint] = {}
        for joint in chain:
            leader = self.model.joints.get(joint.leader)
            if leader is None or joint.kind == "prismatic":
                continue
            if not turns(replace(leader, has_reversed_limits=False)):
                continue
            mounts = {"", *(each.name for each in self.above(self.piece_of[joint.parent]))}
            is_geared = (
                leader not in chain
                and self.piece_of[leader.parent] in mounts
                and all(each.mimic for each in self.below(leader.name))
            )
            if joint is leader or is_geared:
                found.setdefault(leader.name, joint)
        return list(found.values())

    def spine(self, first: Joint) -> list[Joint]:
        """The longest chain of movable joints that starts with this one."""
        chain = [first]
        while below := self.children[chain[-1].name]:
            chain.append(self.deepest(below))
        return chain

    def below(self, piece: str) -> list[Joint]:
        """Every movable joint that a piece carries."""
        joints = list(self.children[piece])
        for joint in joints:
            joints += self.children[joint.name]
        return joints

    def above(self, piece: str) -> list[Joint]:
        """The movable joints from a piece back to the root."""
        joints = []
        while piece:
            joints.append(self.model.joints[piece])
            piece = self.piece_of[joints[-1].parent]
        return joints

    def links(self, piece: str) -> list[str]:
        """The links of a piece, and of every piece that it carries."""
        pieces = {piece, *(joint.name for joint in self.below(piece))}
        return [link for link, owner in self.piece_of.items() if owner in pieces]

    def extent(self, piece: str) -> Floats:
        """Points that outline those links: their shapes, or else their frames and masses."""
        links = self.links(piece)
        if shapes := [points for link in links for points in self._shapes.get(link, ())]:
            return np.concatenate(shapes)
        masses = [(*(2 * np.array(self.model.links[link].mass_centre)), 1.0) for link in links]
        centres = [(self.poses[link] @ mass)[:3] for link, mass in zip(links, masses, strict=True)]
        return np.array([*(self.poses[link][:3, 3] for link in links), *centres])

    def _carried_links(self, joint: Joint) -> list[str]:
        pieces = [joint, *self.below(joint.name)]
        return [link for each in pieces for link in self._own_links[each.name]]

    def _are_parallel(self, joint: Joint, other: Joint) -> bool:
        return bool(abs(self.axis(joint) @ self.axis(other)) > _PARALLEL_COSINE)

    def _has_bulkier(self, joint: Joint, siblings: Iterable[Joint]) -> bool:
        own = self._carried_links(joint)
        ratios = (self._bulk_ratio(own, self._carried_links(other)) for other in siblings)
        return any(ratio < 1 / _BULKIER_SIBLING for ratio in ratios)

    def _is_inside(self, joint: Joint, piece: str) -> bool:
        """Whether all that a joint carries is within the box round a piece's shapes."""
        outer = [points for link in self._own_links[piece] for points in self._shapes.get(link, ())]
        if not outer or not any(link in self._shapes for link in self._carried_links(joint)):
            return False
        box, inner = np.concatenate(outer), self.extent(joint.name)
        return bool(((box.min(axis=0) <= inner) & (inner <= box.max(axis=0))).all())

    def _bulk_ratio(self, links: Sequence[str], others: Sequence[str]) -> float:
        """How bulky some links are beside others: by volume or, without shapes, by mass.

        It is 1 if neither is known.
        """
        volumes = [sum(self._volumes[link] for link in group) for group in (links, others)]
        masses = [sum(self.model.links[link].mass for link in group) for group in (links, others)]
        for own, other in (volumes, masses):
            if own > 0 and other > 0:
                return float(own / other)
        return 1.0

    @cached_property
    def _own_links(self) -> dict[str, list[str]]:
        links: dict[str, list[str]] = {piece: [] for piece in self.children}
        for link, piece in self.piece_of.items():
            links[piece].append(link)
        return links

    @cached_property
    def _volumes(self) -> dict[str, float]:
        """The volume of the box round each link's shapes. It is NaN if a shape is missing."""
        volumes = dict.fromkeys(self.model.links, 0.0)
        for link, shapes in self._shapes.items():
            volumes[link] = float(np.ptp(np.concatenate(shapes), axis=0).prod())
        return volumes | dict.fromkeys(solids_of(self.model).unchecked, np.nan)

    @cached_property
    def _shapes(self) -> dict[str, list[Floats]]:
        shapes: dict[str, list[Floats]] = {}
        for solid in solids_of(self.model).solids:
            pose = self.poses[solid.link]
            shapes.setdefault(solid.link, []).append(transformed(solid.points, pose))
        return shapes


def turns(joint: Joint) -> bool:
    """Whether a joint is a revolute one that can be commanded."""
    return joint.kind in ("revolute", "continuous") and not joint.mimic and not is_locked(joint)


def unit(vector: Floats) -> Floats:
    return vector / (float(np.linalg.norm(vector)) or 1.0)
