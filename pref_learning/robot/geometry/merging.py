"""Fewer solids that hold a robot's, so that a pose is checked sooner."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from pref_learning.robot.geometry.solids import Solid
from pref_learning.robot.kinematics import joints_above, link_poses, neutral_pose
from pref_learning.robot.urdf import Model

_LARGEST_HAND = 0.26
_SWEEP = 4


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
