"""This module measures the signed distances between a robot's links, and their gradients.

Each link is one or more convex solids, and MuJoCo's collision detection (GJK and EPA) measures
them.
"""

import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, compress

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.errors import InputError
from pref_learning.robot.geometry.solids import floor_height, hand_openers, merged, solids_of, swept
from pref_learning.robot.kinematics import link_poses, neutral_pose
from pref_learning.robot.mujoco_model import MujocoModelBuilder, import_mujoco
from pref_learning.robot.urdf import Model

_MAX_SOLIDS_OR_JOINTS = 400
_FLOOR_CLEARANCE = 0.05
"""Metres above the floor that hands are kept."""
_GRAZE = 0.0005
"""Metres. A shallower collision would be reported as 0 mm deep."""
_DISTANCE_TOLERANCE = 1e-4
"""Metres to which MuJoCo refines a distance."""
_JOINTS_TO_REACH_FLOOR = 4
"""A link that is at least this many moving joints from the root is kept off the floor."""


@dataclass(frozen=True)
class Collision:
    """Two links inside each other, at the row of the positions where they are deepest."""

    links: tuple[str, str]
    index: int
    depth: float
    """Metres; negative where they are only too near."""

    def __str__(self) -> str:
        if self.depth < _GRAZE:
            return f"{self.links[0]} grazes {self.links[1]}"
        return f"{self.links[0]} hits {self.links[1]} by {1000 * self.depth:.0f} mm"


@dataclass(frozen=True, eq=False)
class Contacts:
    """Solids that are near each other. Each array has a row for each such pair in each pose."""

    poses: Integers
    pairs: Integers
    """Rows of the checker's `pairs`."""
    distances: Floats
    """Metres; negative inside each other."""
    gradients: Floats
    """How the distance changes with each joint."""

    def where(self, chosen: Booleans | Integers) -> "Contacts":
        return Contacts(*(field[chosen] for field in vars(self).values()))


class CollisionChecker:
    """Finds the pairs of solids that are near each other in given poses.

    Adjacent links are never compared, since shapes overlap around a joint by design. Nor are links
    that have only held joints between them.

    Args:
        model: The robot's URDF.
        joints: The joint in each column of a pose.
        margin: Solids within this many metres of each other are reported.
        held: The joints that never move.
        up: A unit vector in the root link's frame. If it is given, hands are kept off the floor.
    """

    def __init__(
        self,
        model: Model,
        joints: Sequence[str],
        margin: float = 0.0,
        held: Collection[str] = (),
        up: Floats | None = None,
    ) -> None:
        self._mujoco, self._lock = import_mujoco(), threading.Lock()
        # A hand's thirty coupled parts would take most of the time, so it is one solid.
        openers = hand_openers(model, joints)
        self._builder = builder = MujocoModelBuilder(model, joints, welded=openers)
        shapes = solids_of(model)
        solids = merged(swept(shapes.solids, model, openers), model, builder.body_of)
        if max(len(solids), len(joints)) > _MAX_SOLIDS_OR_JOINTS:
            raise InputError(
                f"the robot has more than the limit of {_MAX_SOLIDS_OR_JOINTS} shapes or joints"
            )
        self.shapes = replace(shapes, solids=solids)
        geoms = [
            builder.add_mesh(each.link, each.points)
            if each.shape.shape == "mesh"
            else builder.add_primitive(each.link, each.shape)
            for each in solids
        ]
        self._bodies = np.array([*(builder.body_of[solid.link] for solid in solids), 0])
        self._names = [*(solid.link for solid in solids), "the floor"]
        # A row for each body, with a 1 for itself and for each body between it and the root.
        self._chains = np.zeros((len(builder.parents),) * 2)
        for body, parent in list(enumerate(builder.parents))[1:]:
            self._chains[body] = self._chains[parent]
            self._chains[body, body] = 1.0
        columns = [column for column, _multiplier, _offset in builder.leaders]
        moves = np.array([bool(joints) and joints[column] not in held for column in columns])
        self._joints_between = (self._chains[:, None] != self._chains)[..., moves].sum(axis=2)
        pairs = self._pairs_to_compare()
        if pairs and up is not None and (floor := floor_height(solids, model, up)) is not None:
            geoms.append(builder.add_floor(up, floor + _FLOOR_CLEARANCE))
            reaching = np.flatnonzero(
                self._joints_between[0, self._bodies] >= _JOINTS_TO_REACH_FLOOR
            )
            pairs += [(solid, len(solids)) for solid in reaching.tolist()]
        for index, geom in enumerate(geoms):
            geom.name = str(index)
        self.pairs = np.array(pairs, dtype=np.intp).reshape(-1, 2)
        """The solids that are compared; one past the last is the floor."""
        self.levers = self._levers(model, joints)
        """For each joint, the metres that the furthest solid moves for one radian."""
        self._entries = [
            builder.spec.add_pair(geomname1=str(first), geomname2=str(second), margin=margin)
            for first, second in pairs
        ]
        self._compile()

    @property
    def joints_apart(self) -> Integers:
        """For each pair, how many joints move between its two solids."""
        counts: Integers = self._joints_between[tuple(self._bodies[self.pairs].T)]
        return counts

    def link_names(self, pair: int) -> tuple[str, str]:
        """The two links of one row of `pairs`."""
        first, second = self.pairs[pair]
        return self._names[first], self._names[second]

    def ignore(self, pairs: Booleans) -> None:
        """Stop comparing these rows of `pairs`, which renumbers the others."""
        if pairs.any():
            for entry in compress(self._entries, pairs):
                self._builder.spec.delete(entry)
            self.pairs, self._entries = self.pairs[~pairs], list(compress(self._entries, ~pairs))
            self._compile()

    def travel(self, changes: Floats) -> Floats:
        """For each row of changes to the joints, about the furthest that any solid moves."""
        columns = [column for column, _multiplier, _offset in self._builder.leaders]
        swings = (np.abs(changes) * self.levers)[:, columns]
        furthest: Floats = np.sqrt((np.square(swings) @ self._chains.T).max(axis=1))
        return furthest

    def contacts(self, positions: ArrayLike) -> Contacts:
        """The solids within the margin of each other. `positions` has a row for each pose."""
        model, data, mujoco = self._model, self._data, self._mujoco
        found, counts, axes, anchors = [], [], [], []
        with self._lock:
            for qpos in self._builder.qpos(np.atleast_2d(np.asarray(positions))):
                data.qpos = qpos
                mujoco.mj_kinematics(model, data)
                mujoco.mj_collision(model, data)
                counts.append(data.ncon)
                if counts[-1]:
                    near = data.contact
                    fields = (near.geom, near.dist[:, None], near.pos, near.frame[:, :3])
                    found.append(np.concatenate(fields, axis=1))
                    axes.append(data.xaxis.copy())
                    anchors.append(data.xanchor.copy())
        poses = np.repeat(np.arange(len(counts)), counts)
        if not found:
            return Contacts(poses, poses, np.zeros(0), np.zeros((0, len(self.levers))))
        table, stored = np.concatenate(found), np.unique(poses, return_inverse=True)[1]
        first, second = self._solid_of[table[:, :2].astype(np.intp)].T
        points, normals, axis = table[:, None, 3:6], table[:, None, 6:9], np.array(axes)[stored]
        # A joint moves the contact point along the normal at this rate. That opens the gap if
        # the joint carries only the second solid, and closes it if it carries only the first.
        turning = np.cross(axis, points - np.array(anchors)[stored])
        rates = (np.where(self._slides[:, None], axis, turning) * normals).sum(axis=2)
        sides = self._chains[self._bodies[second]] - self._chains[self._bodies[first]]
        gradients = (rates * sides[:, self._joint_bodies]) @ self._builder.gains.T
        return Contacts(poses, self._pair_of[first, second], table[:, 2], gradients)

    def collisions(self, contacts: Contacts) -> list[Collision]:
        """The deepest of these contacts for each pair of links, deepest first."""
        deepest: dict[tuple[str, str], Collision] = {}
        for row in np.argsort(contacts.distances, kind="stable").tolist():
            links = self.link_names(contacts.pairs[row])
            depth = -float(contacts.distances[row])
            deepest.setdefault(links, Collision(links, int(contacts.poses[row]), depth))
        return list(deepest.values())

    def _compile(self) -> None:
        """Build MuJoCo's model, and the tables from its numbering to ours."""
        spec, bits = self._builder.spec, self._mujoco.mjtDisableBit
        spec.option.disableflags |= int(bits.mjDSBL_MULTICCD)
        spec.option.ccd_tolerance = _DISTANCE_TOLERANCE
        self._model = model = self._builder.compile()
        self._data = self._mujoco.MjData(model)
        self._solid_of = np.array([int(model.geom(at).name) for at in range(model.ngeom)])
        names = [model.joint(at).name for at in range(model.njnt)]
        self._joint_bodies = [int(name.removeprefix("joint")) for name in names]
        self._slides = model.jnt_type == int(self._mujoco.mjtJoint.mjJNT_SLIDE)
        self._pair_of = np.zeros((model.ngeom,) * 2, dtype=np.intp)
        one, other = self.pairs.T
        self._pair_of[one, other] = self._pair_of[other, one] = np.arange(len(self.pairs))

    def _pairs_to_compare(self) -> list[tuple[int, int]]:
        """The pairs of solids that can move against each other and are not adjacent."""
        bodies = self._bodies[:-1].tolist()
        above = [self._shaped_ancestor(body, set(bodies)) for body in bodies]
        return [
            (first, second)
            for first, second in combinations(range(len(bodies)), 2)
            if self._joints_between[bodies[first], bodies[second]]
            and bodies[first] != above[second]
            and bodies[second] != above[first]
        ]

    def _shaped_ancestor(self, body: int, shaped: Collection[int]) -> int | None:
        """The nearest body towards the root that has a solid, if there is one."""
        while body:
            body = self._builder.parents[body]
            if body in shaped:
                return body
        return None

    def _levers(self, model: Model, joints: Sequence[str]) -> Floats:
        """For each joint, an upper bound on the metres from its pivot to any solid that
        it carries.
        """
        poses = link_poses(model, neutral_pose(model))
        reach = dict.fromkeys(model.links, 0.0)
        for solid in self.shapes.solids:
            reach[solid.link] = max(reach[solid.link], np.linalg.norm(solid.points, axis=1).max())
        for joint in reversed(list(model.joints.values())):
            step = float(np.linalg.norm(poses[joint.child][:3, 3] - poses[joint.parent][:3, 3]))
            if reach[joint.child]:
                reach[joint.parent] = max(reach[joint.parent], step + reach[joint.child])
        named = [model.joints[name] for name in joints]
        return np.array([1.0 if j.kind == "prismatic" else reach[j.child] for j in named])
