"""Self-collision of a robot's primitive collision shapes, found by MuJoCo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from pref_learning.common.arrays import Floats
from pref_learning.robot.mujoco_model import (
    import_mujoco,
    joint_positions,
    meshed_links,
    read_spec,
)


@dataclass(frozen=True)
class Collision:
    """Two links inside each other, at the row of the positions where they are deepest."""

    links: tuple[str, str]
    index: int
    depth: float
    """Metres; negative where they are only within the checker's clearance."""

    def __str__(self) -> str:
        return f"{self.links[0]} hits {self.links[1]} by {1000 * self.depth:.0f} mm"


class CollisionChecker:
    """Checks poses against a URDF's boxes, cylinders and spheres. Meshes are not used.

    Links that no other shape separates along the chain are never compared, since shapes overlap
    around a joint by design. With a `clearance`, in metres, coming that near counts too.
    """

    def __init__(self, urdf_text: str, source: str = "the URDF", clearance: float = 0.0) -> None:
        self._mujoco = import_mujoco()
        spec = read_spec(urdf_text, "collision", source)
        model = spec.compile()
        shaped = sorted(set(model.geom_bodyid.tolist()))
        skipped = set(_neighbours(model, shaped))
        for first, second in skipped:
            spec.add_exclude(bodyname1=model.body(first).name, bodyname2=model.body(second).name)
        for geom in spec.geoms:
            geom.margin = clearance / 2
        self._model = spec.compile()
        self._data = self._mujoco.MjData(self._model)
        compared = {body for pair in set(combinations(shaped, 2)) - skipped for body in pair}
        self.links = tuple(model.body(body).name for body in sorted(compared))
        """The links that are checked. With none, finding no collision says nothing."""
        self.unchecked = meshed_links(urdf_text, "collision")
        """The links whose collision shapes are meshes, and so could collide unnoticed."""

    def collisions(self, joints: Sequence[str], positions: Floats) -> list[Collision]:
        """Each pair of links that collides, deepest first.

        `positions` has one row per pose and one column per joint; other joints stay at 0.
        """
        deepest: dict[tuple[int, int], tuple[float, int]] = {}
        for index, qpos in enumerate(joint_positions(self._model, joints, positions)):
            self._data.qpos = qpos
            self._mujoco.mj_kinematics(self._model, self._data)
            self._mujoco.mj_collision(self._model, self._data)
            if self._data.ncon:
                for bodies, depth in self._contacts():
                    if bodies not in deepest or depth > deepest[bodies][0]:
                        deepest[bodies] = depth, index
        found = [
            Collision((self._model.body(first).name, self._model.body(second).name), index, depth)
            for (first, second), (depth, index) in deepest.items()
        ]
        return sorted(found, key=lambda collision: -collision.depth)

    def _contacts(self) -> Iterator[tuple[tuple[int, int], float]]:
        contacts = self._data.contact
        pairs = self._model.geom_bodyid[contacts.geom].tolist()
        for bodies, distance in zip(pairs, contacts.dist.tolist(), strict=True):
            yield (min(bodies), max(bodies)), -distance


def _neighbours(model: Any, shaped: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The pairs of links that are one rigid piece, or adjacent among those with shapes."""
    pieces = {body: int(model.body_weldid[body]) for body in shaped}
    above = {
        piece: _shaped_ancestor(model, piece, set(pieces.values())) for piece in pieces.values()
    }
    for first, second in combinations(shaped, 2):
        if pieces[first] in (pieces[second], above[pieces[second]]) or (
            pieces[second] == above[pieces[first]]
        ):
            yield first, second


def _shaped_ancestor(model: Any, piece: int, shaped: set[int]) -> int | None:
    while piece != 0:
        piece = int(model.body_weldid[model.body_parentid[piece]])
        if piece in shaped:
            return piece
    return None
