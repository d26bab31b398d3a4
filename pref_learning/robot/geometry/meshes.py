"""A URDF's meshes in their links' frames: simplified to draw, and as convex hulls to collide."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError
from pref_learning.robot.cache import Arrays, cached
from pref_learning.robot.geometry.mesh_file import content_key, read_mesh
from pref_learning.robot.kinematics import transform
from pref_learning.robot.urdf import Model, Vector, Visual
from pref_learning.robot.urdf_file import find_file

_HULL_POINTS = 250
"""Enough to come within about a millimetre of the whole hull on a limb."""
_STORED_CELLS = 256
_NAMED = 3
_THINNEST = 1e-4
_LARGEST = 20.0
"""Metres. A part of a robot that is bigger than this was drawn in millimetres."""


class MissingMeshError(InputError):
    """A mesh that is not on this machine."""


@dataclass(frozen=True, eq=False)
class Surface:
    """Triangles of one colour, in metres in a link's frame."""

    vertices: NDArray[np.float32]
    faces: NDArray[np.int32]
    colour: Vector


class Meshes:
    """The meshes of one robot. Its methods raise InputError for a mesh that cannot be used."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.path = cache(self._path)
        self._hull = cache(lambda filename: _stored(self.path(filename), "hull"))

    def hull(self, mesh: Visual) -> Floats:
        """The corners of the mesh's convex hull."""
        path = self.path(mesh.filename)
        points = _placed(self._hull(mesh.filename)["points"], mesh, self.is_turned(mesh))
        if (size := np.ptp(points, axis=0).max()) > _LARGEST:
            raise InputError(f"{path}: this mesh is {size:.0f} m across; is its scale missing?")
        return points

    def surfaces(self, mesh: Visual, cell: float) -> list[Surface]:
        """The mesh without its details smaller than `cell` metres."""
        self.hull(mesh)
        stored, found = _stored(self.path(mesh.filename), "surfaces"), []
        for index, colour in enumerate(stored["colours"]):
            points = _placed(stored[f"points{index}"], mesh, self.is_turned(mesh))
            # A mirrored mesh is inside out until its triangles are turned.
            faces = stored[f"faces{index}"][:, :: 1 if np.prod(mesh.size) > 0 else -1]
            points, faces = simplified(points, faces, cell)
            if len(faces):
                shade = mesh.colour if np.isnan(colour).any() else tuple(colour.tolist())
                found.append(Surface(points.astype(np.float32), faces.astype(np.int32), shade))
        return found

    def has_colours(self, mesh: Visual) -> bool:
        return not np.isnan(_stored(self.path(mesh.filename), "surfaces")["colours"]).all()

    def is_turned(self, mesh: Visual) -> bool:
        """Whether the file's y axis is the URDF's z."""
        return bool(self._hull(mesh.filename)["y_up"]) and self._heeds_y_up

    @cached_property
    def _heeds_y_up(self) -> bool:
        """RViz ignores a DAE file's Y_UP and other viewers heed it, and URDFs are made for both.

        So take the reading that leaves the meshes nearer to the joints of their links.
        """
        strays = np.zeros(2)
        for link in self._model.links.values():
            joints = self._model.joints.values()
            marks = [joint.origin.xyz for joint in joints if joint.parent == link.name]
            marks += [(0.0, 0.0, 0.0), link.mass_centre]
            for mesh in (each for each in (*link.meshes, *link.collisions) if each.filename):
                with contextlib.suppress(InputError):
                    stored = self._hull(mesh.filename)
                    for turned in (False, True) if stored["y_up"] else ():
                        points = _placed(stored["points"], mesh, turned)
                        inside = np.clip(marks, points.min(axis=0), points.max(axis=0))
                        strays[int(turned)] += np.linalg.norm(inside - marks, axis=1).sum()
        return bool(strays[1] <= strays[0] + 0.001)

    def _path(self, filename: str) -> Path:
        if path := find_file(filename, self._model.folder):
            return path
        raise MissingMeshError(filename)


def describe(errors: Iterable[InputError]) -> tuple[str, ...]:
    """A sentence for each broken mesh, and one for all that are missing."""
    distinct = {str(error): isinstance(error, MissingMeshError) for error in errors}
    missing = [name for name, is_missing in distinct.items() if is_missing]
    broken = tuple(text for text, is_missing in distinct.items() if not is_missing)
    if len(broken) > _NAMED:
        broken = (*broken[:_NAMED], f"{len(broken) - _NAMED} more meshes cannot be used")
    if len(missing) > 1:
        return (*broken, f"{len(missing)} meshes were not found, such as {missing[0]}")
    return (*broken, *(f"the mesh {name} was not found" for name in missing))


def _stored(path: Path, what: str) -> Arrays:
    """One reading of the file stores both forms. The hull is kept apart, to load quickly."""
    key = content_key(path)
    if what == "hull":
        return cached(f"{key}-hull", lambda: _hull_of(_stored(path, "surfaces")))
    return cached(key, lambda: _read(path))


def _hull_of(stored: Arrays) -> Arrays:
    return {name: stored[name] for name in ("points", "y_up")}


def _read(path: Path) -> Arrays:
    from scipy.spatial import ConvexHull, QhullError

    parts = read_mesh(path)
    points = np.concatenate([part.vertices[np.unique(part.faces)] for part in parts])
    size = np.ptp(points, axis=0).max()
    if not size:
        raise InputError(f"{path}: this mesh is broken (it is a single point)")
    # Qhull adds the furthest points first, and joggling lets it take a flat mesh.
    try:
        corners = points[ConvexHull(points, qhull_options=f"QJ Q9 TA{_HULL_POINTS}").vertices]
    except QhullError:
        corners = points
    if np.linalg.svd(corners - corners.mean(axis=0))[1][-1] < _THINNEST * size:
        corners = (corners[:, None] + 10 * _THINNEST * size * np.eye(4, 3)).reshape(-1, 3)
    colours = list(dict.fromkeys(part.colour for part in parts))
    arrays: Arrays = {"points": corners, "y_up": np.array(parts[0].is_y_up)}
    arrays["colours"] = np.array([colour or (np.nan,) * 4 for colour in colours], dtype=float)
    for index, colour in enumerate(colours):
        same = [part.vertices[part.faces].reshape(-1, 3) for part in parts if part.colour == colour]
        loose = np.concatenate(same)
        vertices, faces = simplified(
            loose, np.arange(len(loose)).reshape(-1, 3), size / _STORED_CELLS
        )
        arrays[f"points{index}"] = vertices.astype(np.float32)
        arrays[f"faces{index}"] = faces.astype(np.int32)
    return arrays


def _placed(points: Floats, mesh: Visual, is_turned: bool) -> Floats:
    frame = transform(mesh.origin)
    points = points[:, [0, 2, 1]] * (1, -1, 1) if is_turned else points
    placed: Floats = (points * mesh.size) @ frame[:3, :3].T + frame[:3, 3]
    return placed


def simplified(points: Floats, faces: Integers, cell: float) -> tuple[Floats, Integers]:
    """Vertex clustering: the points in each cell of a grid become one."""
    if not len(faces):
        return points, faces
    cells = ((points - points.min(axis=0)) / cell).astype(np.int64)
    _, cluster = np.unique(cells @ (1 << 40, 1 << 20, 1), return_inverse=True)
    sums = np.column_stack([np.bincount(cluster, points[:, axis]) for axis in range(3)])
    faces = cluster[faces]
    faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
    # Copies of a triangle go, but not its other side, since a thin shell needs both.
    turned = np.take_along_axis(faces, (faces.argmin(axis=1)[:, None] + np.arange(3)) % 3, axis=1)
    _, first = np.unique(turned @ (1 << 42, 1 << 21, 1), return_index=True)
    used, faces = np.unique(faces[first], return_inverse=True)
    return (sums / np.bincount(cluster)[:, None])[used], faces.reshape(-1, 3)
