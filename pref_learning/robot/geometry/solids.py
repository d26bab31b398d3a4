"""The convex solids that stand for a robot's links when they are checked for collisions."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, product

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.robot.geometry.meshes import Meshes, describe
from pref_learning.robot.kinematics import joints_above, link_poses, neutral_pose, transform
from pref_learning.robot.urdf import Model, Visual

_TURN = np.linspace(0, 2 * np.pi, 12, endpoint=False)
_RING = np.column_stack([np.cos(_TURN), np.sin(_TURN), 0 * _TURN])
_UP = np.array([0.0, 0.0, 1.0])

_LARGEST_HAND = 0.26
_SWEEP = 4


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
    """The links that lack a shape which the URDF gives them."""
    problems: tuple[str, ...]
    """Sentences that name the meshes that are missing, huge or broken."""


@lru_cache(8)
def solids_of(model: Model) -> Solids:
    """Each link's collision shapes and its visual meshes, with a mesh as its convex hull.

    Makers leave collision shapes off hands, or draw them thinner than the link. Visual primitives
    are often decoration, so they count only in a robot that has nothing else.
    """
    links, meshes = model.links.values(), Meshes(model)
    has_others = any(link.collisions or link.meshes for link in links)
    solids: list[Solid] = []
    errors: list[InputError] = []
    unchecked = []
    for link in links:
        found, failed = {}, {}
        for shape in (*link.collisions, *link.meshes) if has_others else link.visuals:
            same = (shape.shape, shape.filename, shape.size, shape.origin)
            try:
                found[same] = Solid(link.name, shape, _points(shape, meshes))
            except InputError as error:
                failed[shape] = error
        solids += found.values()
        errors += failed.values()
        errors += [InputError(f"link {link.name!r}: {cause}") for cause in link.unreadable]
        # One whole set of shapes is enough to check a link.
        sets = [shapes for shapes in (link.collisions, link.meshes) if shapes]
        is_whole = any(failed.keys().isdisjoint(shapes) for shapes in sets)
        if (failed or link.unreadable) and not is_whole:
            unchecked.append(link.name)
    return Solids(tuple(solids), tuple(unchecked), describe(errors))


def floor_height(solids: Sequence[Solid], model: Model, up: Floats) -> float | None:
    """Along `up` from the root link, for a robot on wheels or feet. Others may be on a stand."""
    if not any(re.search("wheel|caster|foot|ankle", link.lower()) for link in model.links):
        return None
    poses = link_poses(model, neutral_pose(model))
    heights = [pose[:3, 3] @ up for pose in poses.values()]
    for solid in solids:
        pose = poses[solid.link]
        heights.append(((solid.points @ pose[:3, :3].T + pose[:3, 3]) @ up).min())
    return float(min(heights))


def _points(shape: Visual, meshes: Meshes) -> Floats:
    if shape.shape == "mesh":
        return meshes.hull(shape)
    if shape.shape == "box":
        points = np.array(list(product((-0.5, 0.5), repeat=3))) * shape.size
    elif shape.shape == "cylinder":
        radius, length = shape.size
        points = np.concatenate([radius * _RING + end * length * _UP for end in (-0.5, 0.5)])
    else:
        tilts = np.linspace(-np.pi / 2, np.pi / 2, 7)
        points = shape.size[0] * np.concatenate(
            [np.cos(a) * _RING + np.sin(a) * _UP for a in tilts]
        )
    frame = transform(shape.origin)
    placed: Floats = points @ frame[:3, :3].T + frame[:3, 3]
    return placed


def hand_openers(model: Model, joints: Sequence[str]) -> list[str]:
    """Those of the joints that several fingers mimic, and that carry none of the others."""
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
    ranges = {j: np.linspace(model.joints[j].lower, model.joints[j].upper, _SWEEP) for j in joints}
    neutral, grown = neutral_pose(model), []
    still, moved = link_poses(model, neutral), link_poses(model, {**neutral, **ranges})
    for solid in solids:
        if moved[solid.link].ndim == 2:
            grown.append(solid)
            continue
        frames = np.linalg.inv(still[solid.link]) @ moved[solid.link]
        points = np.concatenate([solid.points @ f[:3, :3].T + f[:3, 3] for f in frames])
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
        points = [p.points @ f[:3, :3].T + f[:3, 3] for p, f in zip(parts, frames, strict=True)]
        return Solid(main.link, replace(main.shape, shape="mesh"), np.concatenate(points))

    kept: list[Solid] = []
    for parts in pieces.values():
        is_hand = len(parts) > 4 and any(part.shape.filename for part in parts)
        if is_hand and np.ptp((whole := joined(parts)).points, axis=0).max() < _LARGEST_HAND:
            kept.append(whole)
            continue
        for link, group in groupby(parts, lambda part: part.link):
            own = list(group)
            is_twice = len(own) == 2 and len(model.links[link].meshes) == 1
            kept += [joined(own)] if is_twice and all(p.shape.filename for p in own) else own
    return tuple(kept)
