"""A URDF's movable joints as a tree, in the neutral pose, and what their names suggest."""

import re
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.geometry.solids import solids_of
from pref_learning.robot.kinematics import link_poses, neutral_pose
from pref_learning.robot.robot import is_locked
from pref_learning.robot.urdf import Joint, Model

ARM = "arm|shoulder|(?<![a-z])sho(?![a-z])|elbow|wrist|clavic|scapul"
LEG = "leg|(?<![a-km-qs-z])hip|knee|ank(?:le|_)|thigh|calf|foot|shin|shank|tibia|femur|toe"
WHEEL = "wheel|caster|castor|suspension|steer|rotor|propel"
FINGER = "finger|thumb|index|middle|(?<![a-z])ring|pinky|little|grip|jaw|claw|knuckle"
HEAD = "head|neck|cervical"
FACE = (
    "eye|jaw|(?<![a-z])ear|antenna|brow|mouth|(?<![a-z])lip|lidar|laser|hokuyo|scan|range|velodyne"
)


def named_like(words: str, *names: str) -> bool:
    """Whether any of the names has one of the words, in any case or style."""
    return any(re.search(words, re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()) for name in names)


class Skeleton:
    """A piece is all that one joint moves rigidly, and has its name. The root's has none."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.poses = link_poses(model, neutral_pose(model))
        self.piece_of = {model.root: ""}
        self.children: dict[str, list[Joint]] = {"": []}
        for joint in model.joints.values():
            self.piece_of[joint.child] = self.piece_of[joint.parent]
            if joint.movable:
                self.children[self.piece_of[joint.parent]].append(joint)
                self.children[joint.name], self.piece_of[joint.child] = [], joint.name
        self._depths: dict[str, int] = {}
        for joint in reversed([joint for joint in model.joints.values() if joint.movable]):
            below = [self._depths[child.name] for child in self.children[joint.name]]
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
        return max(joints, key=lambda joint: (self._depths[joint.name], not joint.mimic))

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
        """Of a piece and of all that it carries."""
        pieces = {piece, *(joint.name for joint in self.below(piece))}
        return [link for link, owner in self.piece_of.items() if owner in pieces]

    def extent(self, piece: str) -> Floats:
        """Points of those links: their shapes if they have any, or else their frames and masses."""
        links = self.links(piece)
        if shapes := [points for link in links for points in self._shapes.get(link, ())]:
            return np.concatenate(shapes)
        masses = [(*(2 * np.array(self.model.links[link].mass_centre)), 1.0) for link in links]
        centres = [(self.poses[link] @ mass)[:3] for link, mass in zip(links, masses, strict=True)]
        return np.array([*(self.poses[link][:3, 3] for link in links), *centres])

    @cached_property
    def _shapes(self) -> dict[str, list[Floats]]:
        shapes: dict[str, list[Floats]] = {}
        for solid in solids_of(self.model).solids:
            pose = self.poses[solid.link]
            shapes.setdefault(solid.link, []).append(solid.points @ pose[:3, :3].T + pose[:3, 3])
        return shapes


def turns(joint: Joint) -> bool:
    """Whether it is a turning joint that can be commanded."""
    return joint.kind in ("revolute", "continuous") and not joint.mimic and not is_locked(joint)


def unit(vector: Floats) -> Floats:
    return vector / (float(np.linalg.norm(vector)) or 1.0)
