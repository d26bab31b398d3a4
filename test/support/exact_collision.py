"""Self-collision on a URDF's exact triangles, by FCL. It shares no geometry with the product."""

import math
from collections import Counter
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import fcl
import numpy as np
import trimesh
from scipy.spatial.transform import Rotation
from support.meshes import example_robot

_NEIGHBOURS = 2


class ExactCollisions:
    """Uses each link's visual meshes, or its collision meshes if it has none.

    Adjacent links are not compared. Nor are links two joints apart that intersect at rest or in
    most random poses: those are `excused`. `y_up` turns DAE files, for a URDF made that way.
    """

    def __init__(self, urdf, robot, y_up=False):
        self._robot, self._joints = ElementTree.parse(urdf).getroot(), list(robot.joints)
        self._folder, self._y_up = Path(urdf).parent, y_up
        self._above = {j.find("child").get("link"): j for j in self._robot.findall("joint")}
        meshes = {link.get("name"): self._mesh(link) for link in self._robot.findall("link")}
        meshes = {name: mesh for name, mesh in meshes.items() if mesh is not None}
        self._links = list(meshes)
        self._objects = [_fcl_object(mesh) for mesh in meshes.values()]
        self._bounds = np.array([mesh.bounds for mesh in meshes.values()])
        chains = [self._moving_joints(link) for link in self._links]
        pairs = [(a, b) for a, b in combinations(range(len(chains)), 2) if _apart(chains, a, b)]
        self._pairs = np.array(pairs)
        poses = np.random.default_rng(0).uniform(robot.lower, robot.upper, (60, len(robot.rest)))
        counts = Counter(pair for pose in poses for pair in self.hits([pose]))
        always = self.hits([robot.rest]) | {pair for pair in counts if counts[pair] > 30}
        self.excused = {
            (a, b)
            for a, b in always
            if len(set(chains[self._links.index(a)]) ^ set(chains[self._links.index(b)]))
            <= _NEIGHBOURS
        }
        kept = [(self._links[a], self._links[b]) not in self.excused for a, b in pairs]
        self._pairs = self._pairs[kept]

    def hits(self, poses):
        """The pairs of links that intersect in any of these poses."""
        poses, known, found = np.asarray(poses), {}, set()
        frames = np.stack([self._frame(link, poses, known) for link in self._links], axis=1)
        turns, shifts = frames[..., :3, :3], frames[..., :3, 3]
        centres = np.einsum("nlij,lj->nli", turns, self._bounds.mean(axis=1)) + shifts
        halves = np.einsum("nlij,lj->nli", np.abs(turns), np.ptp(self._bounds, axis=1) / 2)
        first, second = self._pairs.T
        for row in range(len(poses)):
            gaps = np.abs(centres[row, first] - centres[row, second])
            near = self._pairs[(gaps <= halves[row, first] + halves[row, second]).all(axis=1)]
            for link in np.unique(near):
                self._objects[link].setTransform(fcl.Transform(turns[row, link], shifts[row, link]))
            found |= {
                (self._links[a], self._links[b])
                for a, b in near
                if fcl.collide(self._objects[a], self._objects[b])
            }
        return found

    def _mesh(self, link):
        shapes = [s for s in link.findall("visual") if s.find("geometry/mesh") is not None]
        shapes = shapes or link.findall("collision")
        parts = []
        for shape in shapes:
            if (element := shape.find("geometry/mesh")) is None:
                continue
            name = element.get("filename")
            path = (
                example_robot(name.split("/robots/")[-1]) if "://" in name else self._folder / name
            )
            mesh = trimesh.load(path, force="mesh", process=False)
            if self._y_up and path.suffix.lower() == ".dae":
                mesh.apply_transform(
                    trimesh.transformations.rotation_matrix(math.pi / 2, (1, 0, 0))
                )
            points = mesh.vertices * _numbers(element, "scale", "1 1 1")
            mesh = trimesh.Trimesh(points, mesh.faces, process=False)
            parts.append(mesh.apply_transform(_origin(shape)))
        return trimesh.util.concatenate(parts) if parts else None

    def _moving_joints(self, link):
        """The commanded joints from the root to this link."""
        if (joint := self._above.get(link)) is None:
            return []
        above = self._moving_joints(joint.find("parent").get("link"))
        return above + [joint.get("name")] * (joint.get("name") in self._joints)

    def _frame(self, link, poses, known):
        if link in known:
            return known[link]
        frame = np.tile(np.eye(4), (len(poses), 1, 1))
        if (joint := self._above.get(link)) is not None:
            if joint.get("type") in ("revolute", "continuous", "prismatic"):
                steps = self._position(joint, poses)[:, None] * _numbers(
                    joint.find("axis"), "xyz", "1 0 0"
                )
                if joint.get("type") == "prismatic":
                    frame[:, :3, 3] = steps
                else:
                    frame[:, :3, :3] = Rotation.from_rotvec(steps).as_matrix()
            frame = (
                self._frame(joint.find("parent").get("link"), poses, known) @ _origin(joint) @ frame
            )
        known[link] = frame
        return frame

    def _position(self, joint, poses):
        mimic = joint.find("mimic")
        name = joint.get("name") if mimic is None else mimic.get("joint")
        values = (
            poses[:, self._joints.index(name)] if name in self._joints else np.zeros(len(poses))
        )
        return values * _numbers(mimic, "multiplier", "1") + _numbers(mimic, "offset", "0")


def _apart(chains, a, b):
    """Whether a link with a mesh, on a joint of its own, lies between these two."""
    short, long = sorted((chains[a], chains[b]), key=len)
    if long[: len(short)] != short:
        return True
    return any(
        len(short) < len(other) < len(long) and long[: len(other)] == other for other in chains
    )


def _fcl_object(mesh):
    model = fcl.BVHModel()
    model.beginModel(len(mesh.vertices), len(mesh.faces))
    model.addSubModel(mesh.vertices, mesh.faces)
    model.endModel()
    return fcl.CollisionObject(model)


def _numbers(element, attribute, default):
    return np.array(
        (default if element is None else element.get(attribute, default)).split(), float
    )


def _origin(element):
    origin, frame = element.find("origin"), np.eye(4)
    frame[:3, :3] = Rotation.from_euler("xyz", _numbers(origin, "rpy", "0 0 0")).as_matrix()
    frame[:3, 3] = _numbers(origin, "xyz", "0 0 0")
    return frame
