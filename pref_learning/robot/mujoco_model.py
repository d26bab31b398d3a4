"""This module builds a MuJoCo model of a robot, to be posed for distances and pictures.

Nothing is simulated, and MuJoCo opens no file.
"""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.robot.kinematics import link_poses, neutral_pose, transform
from pref_learning.robot.urdf import Model, Visual


def import_mujoco() -> Any:
    try:
        import mujoco
    except ImportError as error:
        raise MissingDependencyError(
            "previews and self-collision checks need MuJoCo: pip install mujoco pillow"
        ) from error
    except RuntimeError as error:
        raise MissingDependencyError(f"MuJoCo would not start: {error}") from error
    return mujoco


class MujocoModelBuilder:
    """Builds the model, with a body for each of `joints` and for each joint that mimics one.

    Other joints, and those `welded`, stay neutral, so that a body holds every link that moves
    as one piece. BodyProfile 0 holds the root link.
    """

    def __init__(self, model: Model, joints: Sequence[str], welded: Collection[str] = ()) -> None:
        self._mujoco = mujoco = import_mujoco()
        movable = [name for name, joint in model.joints.items() if joint.movable]
        if unknown := [name for name in joints if name not in movable]:
            raise InputError(f"the URDF has no joint {unknown[0]!r}; it has {', '.join(movable)}")
        self.spec = mujoco.MjSpec()
        self.spec.compiler.inertiafromgeom = mujoco.mjtInertiaFromGeom.mjINERTIAFROMGEOM_FALSE
        self.spec.compiler.boundmass = self.spec.compiler.boundinertia = 1.0
        self._bodies = [self.spec.worldbody]
        self.parents = [0]
        """Each body's parent."""
        self.leaders = [(0, 0.0, 0.0)]
        """For each body: which of `joints` turns it, with what multiplier and offset."""
        self.body_of = {model.root: 0}
        self._frames = {model.root: np.eye(4)}
        self._count = len(joints)
        self._build(model, ["" if name in welded else name for name in joints])

    def add_primitive(self, link: str, shape: Visual) -> Any:
        """Add a box, cylinder or sphere to a link. Returns MuJoCo's geom."""
        halves = {"box": (0.5, 0.5, 0.5), "cylinder": (1.0, 0.5), "sphere": (1.0,)}[shape.shape]
        size = np.pad(np.multiply(shape.size, halves), (0, 3 - len(halves)))
        kind = getattr(self._mujoco.mjtGeom, f"mjGEOM_{shape.shape.upper()}")
        return self._add(link, transform(shape.origin), type=kind, size=size, rgba=shape.colour)

    def add_mesh(self, link: str, vertices: ArrayLike, faces: ArrayLike = ()) -> Any:
        """Add a mesh to a link, or with no faces its convex hull. Returns MuJoCo's geom."""
        mesh = self.spec.add_mesh(name=f"mesh{len(self.spec.meshes)}")
        mesh.uservert, mesh.userface = np.ravel(vertices), np.ravel(faces).astype(np.int32)
        mesh.inertia = self._mujoco.mjtMeshInertia.mjMESH_INERTIA_SHELL
        return self._add(link, np.eye(4), type=self._mujoco.mjtGeom.mjGEOM_MESH, meshname=mesh.name)

    def add_floor(self, up: Floats, height: float) -> Any:
        """A plane that is fixed to the root link. Returns MuJoCo's geom."""
        quaternion, plane = np.empty(4), self._mujoco.mjtGeom.mjGEOM_PLANE
        self._mujoco.mju_quatZ2Vec(quaternion, up)
        fields = {"type": plane, "size": (1, 1, 1), "pos": height * up, "quat": quaternion}
        return self.spec.worldbody.add_geom(contype=0, conaffinity=0, **fields)

    def compile(self) -> Any:
        """The MjModel. From now on `qpos` and `gains` apply to it."""
        try:
            compiled = self.spec.compile()
        except ValueError as error:
            raise InputError(f"MuJoCo cannot use the URDF: {str(error).splitlines()[0]}") from error
        self.gains, self._offsets = np.zeros((self._count, compiled.nq)), np.zeros(compiled.nq)
        for body, (column, multiplier, offset) in list(enumerate(self.leaders))[1:]:
            address = compiled.joint(f"joint{body}").id
            self.gains[column, address], self._offsets[address] = multiplier, offset
        return compiled

    def qpos(self, positions: ArrayLike) -> Floats:
        """MuJoCo's positions, for a pose or rows of poses along `joints`."""
        qpos: Floats = np.asarray(positions, dtype=np.float64) @ self.gains + self._offsets
        return qpos

    def _build(self, model: Model, joints: list[str]) -> None:
        """Add a body for each joint that moves, and fix every other link to its parent's body."""
        kinds = self._mujoco.mjtJoint
        poses = link_poses(model, neutral_pose(model))
        for joint in model.joints.values():
            parent, frame = self.body_of[joint.parent], self._frames[joint.parent]
            mimic = joint.mimic
            leader = mimic.joint if mimic and joint.name not in joints else joint.name
            if leader not in joints or not any(joint.axis):
                self.body_of[joint.child] = parent
                step = np.linalg.solve(poses[joint.parent], poses[joint.child])
                self._frames[joint.child] = frame @ step
                continue
            body = self._bodies[parent].add_body(**self._place(frame @ transform(joint.origin)))
            kind = kinds.mjJNT_SLIDE if joint.kind == "prismatic" else kinds.mjJNT_HINGE
            body.add_joint(name=f"joint{len(self._bodies)}", type=kind, axis=joint.axis)
            self.body_of[joint.child], self._frames[joint.child] = len(self._bodies), np.eye(4)
            self._bodies.append(body)
            self.parents.append(parent)
            terms = (mimic.multiplier, mimic.offset) if mimic and leader != joint.name else (1, 0)
            self.leaders.append((joints.index(leader), terms[0], terms[1]))

    def _add(self, link: str, frame: Floats, **fields: Any) -> Any:
        body, place = self._bodies[self.body_of[link]], self._place(self._frames[link] @ frame)
        return body.add_geom(contype=0, conaffinity=0, **place, **fields)

    def _place(self, frame: Floats) -> dict[str, Floats]:
        quaternion = np.empty(4)
        self._mujoco.mju_mat2Quat(quaternion, frame[:3, :3].ravel())
        return {"pos": frame[:3, 3], "quat": quaternion}
