"""This module gives the convex solids that stand for a robot's links in the self-collision check.

It also finds where they cannot be trusted: a shape that is missing, unreadable, or too large or too
small for its robot, as after a mistake in a unit. Lastly it merges solids, for a quicker check.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, product

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.robot.geometry.meshes import Meshes, describe_problems
from pref_learning.robot.kinematics import (
    joints_above,
    link_poses,
    neutral_pose,
    skeleton_size,
    transform,
    transformed,
)
from pref_learning.robot.urdf import Joint, Model, UrdfLink, Visual

_ANGLES = np.linspace(0, 2 * np.pi, 12, endpoint=False)
_UNIT_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES), np.zeros_like(_ANGLES)])
_UP = np.array([0.0, 0.0, 1.0])

# Whether a shape fits its robot. Lengths are shares of the size of the robot's skeleton.
_MAX_REACH_MOVING = 2.0
_MAX_REACH_FIXED = 2.5
"""How far a shape may reach from its link's frame. A base or a stand may be the larger. On the
public robots that were measured, the furthest reach was 0.45 if moving and 0.98 if fixed."""
_LONG_PIECE = 0.15
"""A piece that is longer than this needs shapes. A shorter one may be only a frame in a joint."""
_MIN_COVER = 0.25
"""The share of its length that a piece's shapes must span. On those robots they span over 0.5."""
_SPECK = 0.003
"""A mesh that is smaller than this cannot be a whole link."""

_MAX_HAND_SIZE = 0.26
"""Metres. A larger group of parts is not merged, as its hull would fill in too much."""
_MIN_HAND_PARTS = 5
_SWEEP_POSES = 4
"""The poses, from open to closed, that a hand's solid is made to hold."""


@dataclass(frozen=True, eq=False)
class Solid:
    link: str
    shape: Visual
    points: Floats
    """In the link's frame: the corners of a mesh's hull, or points round a primitive."""


@dataclass(frozen=True, eq=False)
class Solids:
    solids: tuple[Solid, ...]
    unchecked: tuple[str, ...]
    """The links whose solids are missing or cannot be right, so that they could collide unseen."""
    problems: tuple[str, ...]
    """Sentences that say which shapes are missing, broken or of an impossible size."""


@lru_cache(8)
def solids_of(model: Model) -> Solids:
    """Each link's collision shapes and its visual meshes, with a mesh as its convex hull.

    Both are used, because makers leave collision shapes off hands, or draw them thinner than the
    link. Visual primitives are often decoration, so they count only where nothing else covers.
    """
    meshes = Meshes(model)
    has_others = any(link.collisions or link.meshes for link in model.links.values())
    solids: list[Solid] = []
    errors: list[InputError] = []
    unchecked = []
    for link in model.links.values():
        shapes = (*link.collisions, *link.meshes) if has_others else link.visuals
        found, failed = _link_solids(model, link.name, shapes, meshes)
        solids += found
        errors += failed.values()
        errors += [InputError(f"link {link.name!r}: {cause}") for _, cause in link.unreadable]
        if (failed or link.unreadable) and not _has_whole_set(link, failed):
            unchecked.append(link.name)

    pieces = _Pieces(model, solids)
    explained = {model.piece_of[link] for link in unchecked}
    for piece, links in pieces.links.items():
        if piece in explained:
            continue
        drawn = [
            solid
            for name in links
            if has_others and not (model.links[name].collisions or model.links[name].meshes)
            for solid in _link_solids(model, name, model.links[name].visuals, meshes)[0]
        ]
        if drawn and pieces.fault(piece, drawn):
            solids += drawn
            pieces.add(drawn)
        if solids and (fault := pieces.fault(piece)):
            errors.append(InputError(fault))
            unchecked.append(links[0])
    return Solids(tuple(solids), tuple(unchecked), describe_problems(errors))


def _link_solids(
    model: Model, link: str, shapes: Sequence[Visual], meshes: Meshes
) -> tuple[list[Solid], dict[Visual, InputError]]:
    """A solid for each distinct shape that can be used, and the error of each that cannot."""
    found, failed = {}, {}
    for shape in shapes:
        identity = (shape.shape, shape.filename, shape.size, shape.origin)
        try:
            found[identity] = Solid(link, shape, fitting_hull(model, link, shape, meshes))
        except InputError as error:
            failed[shape] = error
    return list(found.values()), failed


def _has_whole_set(link: UrdfLink, failed: Collection[Visual]) -> bool:
    """Whether all of a link's collision shapes, or all of its visual meshes, can be used."""
    unreadable = {kind for kind, _ in link.unreadable}
    return any(
        shapes and kind not in unreadable and not any(shape in failed for shape in shapes)
        for kind, shapes in (("collision", link.collisions), ("visual", link.meshes))
    )


def fitting_hull(model: Model, link: str, shape: Visual, meshes: Meshes) -> Floats:
    """The corners of a shape in its link's frame. Raises InputError if it is too big to be true."""
    points, size = _points(shape, meshes), skeleton_size(model)
    reach = np.linalg.norm(points, axis=1).max()
    if reach > size * (_MAX_REACH_MOVING if model.piece_of[link] else _MAX_REACH_FIXED):
        raise InputError(
            f"{shape.filename or f'a {shape.shape}'} reaches {reach:.3g} m from link {link!r}, on "
            f"a robot of {size:.2g} m; is its scale missing, or its unit wrong?"
        )
    return points


class _Pieces:
    """Finds the rigid pieces of a robot that have no solids, or none of a believable size."""

    def __init__(self, model: Model, solids: Sequence[Solid]) -> None:
        self._model, self._size = model, skeleton_size(model)
        self._poses = link_poses(model, neutral_pose(model))
        self.links: dict[str, list[str]] = defaultdict(list)
        for link, piece in model.piece_of.items():
            self.links[piece].append(link)
        self._carried: dict[str, list[Joint]] = defaultdict(list)
        for joint in model.joints.values():
            if joint.movable:
                self._carried[model.piece_of[joint.parent]].append(joint)
        self._solids: dict[str, list[Solid]] = defaultdict(list)
        self.add(solids)

    def add(self, solids: Sequence[Solid]) -> None:
        for solid in solids:
            self._solids[self._model.piece_of[solid.link]].append(solid)

    def fault(self, piece: str, drawn: Sequence[Solid] = ()) -> str:
        """Why the piece's solids do not cover it, or "" if they do.

        Its length is judged from its joints and frames, and from the visual primitives `drawn`.
        """
        solids = self._solids[piece]
        landmarks = np.concatenate([self._landmarks(piece), self._corners(drawn)])
        length, covered = _extent(landmarks), _extent(self._corners(solids))
        is_bare = length > _LONG_PIECE * self._size and covered < _MIN_COVER * length
        if is_bare and self._needs_no_shape(piece, landmarks):
            is_bare = False
        if is_bare and not solids:
            return f"link {self.links[piece][0]!r} has no shape; give it a <collision>"
        for solid in solids:
            if is_bare or self._is_speck(solid, solids):
                return (
                    f"{solid.shape.filename or f'a {solid.shape.shape}'} is only "
                    f"{_extent(solid.points):.2g} m across, too small for link {solid.link!r}; is "
                    "its scale or its unit wrong?"
                )
        return ""

    def _landmarks(self, piece: str) -> Floats:
        """Points that a piece must reach: its joints or, if it has no solids, all that is known."""
        links = [joint.child for joint in self._carried[piece]]
        if piece:  # The root's own frame may be anywhere, such as on the floor.
            links.append(self.links[piece][0])
        points = [self._poses[link][:3, 3] for link in links]
        if piece and not self._solids[piece]:
            for link in self.links[piece]:
                far_end = 2 * np.array(self._model.links[link].mass_centre)
                points.append(transformed(far_end, self._poses[link]))
        return np.reshape(points, (-1, 3))

    def _needs_no_shape(self, piece: str, landmarks: Floats) -> bool:
        """Whether a piece is sunk in its parent, or only joins the robot to the world."""
        joints = joints_above(self._model, self.links[piece][0])
        pieces_above = [self._model.piece_of[joint.parent] for joint in joints]
        if not any(self._solids[each] for each in (*pieces_above, piece)):
            return len(self._carried[piece]) == 1
        middle = landmarks.mean(axis=0)
        boxes = [
            self._corners([solid]) for each in pieces_above[-1:] for solid in self._solids[each]
        ]
        return any(((box.min(axis=0) < middle) & (middle < box.max(axis=0))).all() for box in boxes)

    def _is_speck(self, solid: Solid, neighbours: Sequence[Solid]) -> bool:
        """Whether a tiny mesh is all there is of a limb's end, or of a link that carries a limb."""
        speck = _SPECK * self._size
        own = [each for each in neighbours if each.link == solid.link]
        if not solid.shape.filename or any(_extent(each.points) > speck for each in own):
            return False
        carried = self._carried[self._model.piece_of[solid.link]]
        if not carried:
            return _extent(self._corners(neighbours)) < speck
        reaches = [np.linalg.norm(each.origin.xyz) for each in carried if each.parent == solid.link]
        return bool(max(reaches, default=0.0) > _LONG_PIECE * self._size)

    def _corners(self, solids: Sequence[Solid]) -> Floats:
        placed = [transformed(solid.points, self._poses[solid.link]) for solid in solids]
        return np.concatenate(placed) if placed else np.zeros((0, 3))


def _extent(points: Floats) -> float:
    """The longest side of the box round these points."""
    return float(np.ptp(points, axis=0).max()) if len(points) else 0.0


def outline(model: Model, link: str) -> Floats:
    """Points that show how far a link extends, in its own frame.

    They are the corners of its solids or, if it has none, its frame and twice its centre of mass.
    """
    if corners := [solid.points for solid in solids_of(model).solids if solid.link == link]:
        return np.concatenate(corners)
    far_end = 2 * np.array(model.links[link].mass_centre)
    return np.array([np.zeros(3), far_end])


def floor_height(solids: Sequence[Solid], model: Model, up: Floats) -> float | None:
    """The floor's height along `up` from the root link, in metres.

    It is None for a robot with neither wheels nor feet, which may be on a stand.
    """
    if not any(re.search("wheel|caster|foot|ankle", link.lower()) for link in model.links):
        return None
    poses = link_poses(model, neutral_pose(model))
    heights = [pose[:3, 3] @ up for pose in poses.values()]
    for solid in solids:
        pose = poses[solid.link]
        heights.append((transformed(solid.points, pose) @ up).min())
    return float(min(heights))


def _points(shape: Visual, meshes: Meshes) -> Floats:
    """The corners of a mesh's hull or of a box, or points round a cylinder or a sphere."""
    if shape.shape == "mesh":
        return meshes.hull(shape)
    if shape.shape == "box":
        points = np.array(list(product((-0.5, 0.5), repeat=3))) * shape.size
    elif shape.shape == "cylinder":
        radius, length = shape.size
        points = np.concatenate([radius * _UNIT_CIRCLE + end * length * _UP for end in (-0.5, 0.5)])
    else:
        tilts = np.linspace(-np.pi / 2, np.pi / 2, 7)
        points = shape.size[0] * np.concatenate(
            [np.cos(a) * _UNIT_CIRCLE + np.sin(a) * _UP for a in tilts]
        )
    return transformed(points, transform(shape.origin))


def hand_openers(model: Model, joints: Sequence[str]) -> list[str]:
    """The joints that open a hand: several fingers mimic each, and it carries no other
    of `joints`.
    """
    mimics = {name: joint.mimic.joint for name, joint in model.joints.items() if joint.mimic}
    counts = Counter(mimics.values())
    carriers = {
        mimics.get(above.name, above.name)
        for name in joints
        if name in model.joints
        for above in joints_above(model, model.joints[name].parent)
    }
    leaders = [model.joints[name] for name in joints if counts[name] > 1 and name not in carriers]
    return [joint.name for joint in leaders if np.isfinite(joint.upper - joint.lower)]


def swept(solids: Sequence[Solid], model: Model, joints: Collection[str]) -> list[Solid]:
    """Each solid grown to hold all that it passes through as these joints cross their ranges."""
    ranges = {
        j: np.linspace(model.joints[j].lower, model.joints[j].upper, _SWEEP_POSES) for j in joints
    }
    neutral, grown = neutral_pose(model), []
    still, moved = link_poses(model, neutral), link_poses(model, {**neutral, **ranges})
    for solid in solids:
        if moved[solid.link].ndim == 2:
            grown.append(solid)
            continue
        frames = np.linalg.inv(still[solid.link]) @ moved[solid.link]
        points = np.concatenate([transformed(solid.points, frame) for frame in frames])
        grown.append(Solid(solid.link, replace(solid.shape, shape="mesh"), points))
    return grown


def merged(solids: Sequence[Solid], model: Model, piece_of: Mapping[str, int]) -> tuple[Solid, ...]:
    """A link's visual and collision mesh become one hull, and so do the many parts of a hand.

    Links with the same `piece_of` never move apart.
    """
    poses, pieces = link_poses(model, neutral_pose(model)), defaultdict(list)
    for solid in solids:
        pieces[piece_of[solid.link]].append(solid)

    def joined(parts: list[Solid]) -> Solid:
        main = max(parts, key=lambda part: np.ptp(part.points, axis=0).prod())
        frames = [np.linalg.solve(poses[main.link], poses[part.link]) for part in parts]
        points = [transformed(p.points, f) for p, f in zip(parts, frames, strict=True)]
        return Solid(main.link, replace(main.shape, shape="mesh"), np.concatenate(points))

    kept: list[Solid] = []
    for parts in pieces.values():
        is_hand = len(parts) >= _MIN_HAND_PARTS and any(part.shape.filename for part in parts)
        if is_hand and np.ptp((whole := joined(parts)).points, axis=0).max() < _MAX_HAND_SIZE:
            kept.append(whole)
            continue
        for link, group in groupby(parts, lambda part: part.link):
            own = list(group)
            is_twice = len(own) == 2 and len(model.links[link].meshes) == 1
            kept += [joined(own)] if is_twice and all(p.shape.filename for p in own) else own
    return tuple(kept)
