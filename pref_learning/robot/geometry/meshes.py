"""This module places a URDF's meshes in their links' frames, and caches them in two forms.

For drawing, a mesh is simplified by vertex clustering. For collisions, it is its convex hull.
"""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError
from pref_learning.robot.cache import Arrays, cached
from pref_learning.robot.geometry.mesh_file import content_key, read_mesh
from pref_learning.robot.kinematics import transform, transformed
from pref_learning.robot.urdf import Model, Vector, Visual
from pref_learning.robot.urdf_file import find_file, package_of

_HULL_POINTS = 250
"""Enough corners to come within about a millimetre of the whole hull on a limb."""
_STORED_CELLS = 256
"""The cells across a mesh, in the grid on which it is simplified before it is cached."""
_MAX_NAMED_MESHES = 3
_MIN_THICKNESS = 1e-4
"""A hull that is thinner than this share of its size is thickened, since MuJoCo needs a volume."""
_Y_UP_TIE = 0.001
"""Metres. If both readings of a file's up axis fit equally well within this, the file is heeded."""
_LICENSED_PACKAGES = ("nao_meshes", "pepper_meshes")
"""The maker's URDFs come without these meshes, whose installer asks for a licence's acceptance."""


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
        self._key = cache(lambda filename: content_key(self.path(filename)))
        self._hull = cache(self._stored_hull)
        self._heeds_y_up = cache(self._fits_better_turned)

    def hull(self, mesh: Visual) -> Floats:
        """The corners of the mesh's convex hull, in metres in its link's frame."""
        return _placed(self._hull(mesh.filename)["points"], mesh, self.is_turned(mesh))

    def surfaces(self, mesh: Visual, cell: float) -> list[Surface]:
        """The mesh without its details smaller than `cell` metres."""
        stored, found = self._stored(mesh.filename), []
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
        return not np.isnan(self._stored(mesh.filename)["colours"]).all()

    def is_turned(self, mesh: Visual) -> bool:
        """Whether the file's y axis is the URDF's z."""
        says_y_up = bool(self._hull(mesh.filename)["y_up"])
        return says_y_up and self._heeds_y_up(_suffix(mesh))

    def _stored(self, filename: str) -> Arrays:
        """The file's hull and simplified surfaces, which one reading of it puts in the cache."""
        return cached(self._key(filename), lambda: _read(self.path(filename)))

    def _stored_hull(self, filename: str) -> Arrays:
        """The hull is also cached by itself, so that it loads quickly."""
        return cached(f"{self._key(filename)}-hull", lambda: _hull_of(self._stored(filename)))

    def _fits_better_turned(self, suffix: str) -> bool:
        """Whether this robot's y-up files of one format should be turned so that z is up.

        Some viewers ignore a file's up axis and others heed it, and URDFs are made for both. So
        this takes the reading that leaves the meshes nearer to the joints and masses of their
        links.
        """
        misfits = np.zeros(2)
        for link in self._model.links.values():
            joints = self._model.joints.values()
            landmarks = [joint.origin.xyz for joint in joints if joint.parent == link.name]
            landmarks += [(0.0, 0.0, 0.0), link.mass_centre]
            for mesh in (
                each for each in (*link.meshes, *link.collisions) if _suffix(each) == suffix
            ):
                with contextlib.suppress(InputError):
                    stored = self._hull(mesh.filename)
                    for turned in (False, True) if stored["y_up"] else ():
                        points = _placed(stored["points"], mesh, turned)
                        inside = np.clip(landmarks, points.min(axis=0), points.max(axis=0))
                        misfits[int(turned)] += np.linalg.norm(inside - landmarks, axis=1).sum()
        return bool(misfits[1] <= misfits[0] + _Y_UP_TIE)

    def _path(self, filename: str) -> Path:
        if path := find_file(filename, self._model.folder):
            return path
        raise MissingMeshError(filename)


def describe_problems(errors: Iterable[InputError]) -> tuple[str, ...]:
    """A sentence for each of the first few unusable shapes, and one for all missing meshes."""
    distinct = {str(error): isinstance(error, MissingMeshError) for error in errors}
    missing = [name for name, is_missing in distinct.items() if is_missing]
    broken = [text for text, is_missing in distinct.items() if not is_missing]
    sentences = broken[:_MAX_NAMED_MESHES]
    if more := len(broken) - len(sentences):
        sentences.append(f"{more} more shapes cannot be used")
    if missing:
        sentences.append(_describe_missing(missing))
    return tuple(sentences)


def _describe_missing(filenames: list[str]) -> str:
    sentence = f"the mesh {filenames[0]} was not found"
    if len(filenames) > 1:
        sentence = f"{len(filenames)} meshes were not found, such as {filenames[0]}"
    for package in _LICENSED_PACKAGES:
        if package in map(package_of, filenames):
            return (
                f"{sentence} (build the ROS package {package} from github.com/ros-naoqi, accept "
                "the maker's licence when its installer asks, and source that workspace)"
            )
    return f"{sentence} (put the robot's description package beside the URDF, or source it)"


def _suffix(mesh: Visual) -> str:
    return Path(mesh.filename).suffix.lower()


def _hull_of(stored: Arrays) -> Arrays:
    return {name: stored[name] for name in ("points", "y_up")}


def _read(path: Path) -> Arrays:
    """Read a mesh file into arrays: its hull's corners, and a simplified surface for
    each colour.
    """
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
    if np.linalg.svd(corners - corners.mean(axis=0))[1][-1] < _MIN_THICKNESS * size:
        corners = (corners[:, None] + 10 * _MIN_THICKNESS * size * np.eye(4, 3)).reshape(-1, 3)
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
    """A file's points in the link's frame: turned upright if need be, scaled and moved."""
    points = points[:, [0, 2, 1]] * (1, -1, 1) if is_turned else points
    return transformed(points * mesh.size, transform(mesh.origin))


def simplified(points: Floats, faces: Integers, cell: float) -> tuple[Floats, Integers]:
    """Simplify a mesh by vertex clustering: the points in each cube of side `cell` become one."""
    if not len(faces):
        return points, faces
    cells = ((points - points.min(axis=0)) / cell).astype(np.int64)
    # The three cell indices are packed into one integer, which is much quicker to sort.
    _, cluster = np.unique(cells @ (1 << 40, 1 << 20, 1), return_inverse=True)
    sums = np.column_stack([np.bincount(cluster, points[:, axis]) for axis in range(3)])
    faces = cluster[faces]
    faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
    # Copies of a triangle go, but not its other side, since a thin shell needs both.
    turned = np.take_along_axis(faces, (faces.argmin(axis=1)[:, None] + np.arange(3)) % 3, axis=1)
    _, first = np.unique(turned @ (1 << 42, 1 << 21, 1), return_index=True)
    used, faces = np.unique(faces[first], return_inverse=True)
    return (sums / np.bincount(cluster)[:, None])[used], faces.reshape(-1, 3)
