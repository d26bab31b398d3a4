"""Reading the triangles of an STL, DAE or OBJ file."""

import hashlib
import io
import logging
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError

MAX_BYTES = 64 * 2**20
MAX_TRIANGLES = 1_500_000

_Y_UP = b">Y_UP<"


@dataclass(frozen=True, eq=False)
class MeshPart:
    """The triangles that share a colour."""

    vertices: Floats
    faces: Integers
    colour: tuple[float, ...] | None
    """None if the file gives none."""
    is_y_up: bool = False
    """Whether a DAE file says so. The vertices are as written."""


def read_mesh(path: Path) -> list[MeshPart]:
    """Raises InputError, naming the file, if it is huge, broken or of another format."""
    kind = path.suffix.lower().lstrip(".")
    if kind not in ("stl", "dae", "obj"):
        raise InputError(f"{path}: only STL, DAE and OBJ meshes are read")
    data, parts, triangles = _file_bytes(path), [], 0
    if data.startswith(b"version https://git-lfs"):
        raise InputError(f"{path}: a Git LFS pointer, not a mesh; run `git lfs pull`")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for part in _collada(data) if kind == "dae" else _plain(data, kind, path):
                if (triangles := triangles + len(part.faces)) > MAX_TRIANGLES:
                    break
                if not np.isfinite(part.vertices[part.faces]).all():
                    raise ValueError("some of its points are not numbers")
                parts.append(part)
    except Exception as error:  # The readers raise many kinds of error for a damaged file.
        cause = " ".join(str(error).split())[:100] or type(error).__name__
        raise InputError(f"{path}: this mesh is broken ({cause})") from None
    if triangles > MAX_TRIANGLES:
        raise InputError(f"{path}: more than the limit of {MAX_TRIANGLES:,} triangles for a mesh")
    if not triangles:
        raise InputError(f"{path}: this mesh is broken (it has no triangles)")
    return [part for part in parts if len(part.faces)]


def content_key(path: Path) -> str:
    """A hash of all that `read_mesh` takes a shape from: the file's bytes and its suffix."""
    checksum = hashlib.sha256(_file_bytes(path))
    checksum.update(path.suffix.lower().encode(errors="replace"))
    return checksum.hexdigest()[:32]


def _file_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 2**20} MB for a mesh")
    return read_bytes(path, MAX_BYTES)


def _plain(data: bytes, kind: str, path: Path) -> Iterator[MeshPart]:
    import trimesh

    logging.getLogger("trimesh").setLevel(logging.CRITICAL)
    resolver = trimesh.resolvers.FilePathResolver(str(path))
    scene: Any = trimesh.load(io.BytesIO(data), kind, resolver, force="scene", process=False)
    for mesh in scene.geometry.values():
        if hasattr(mesh, "faces"):
            material = getattr(mesh.visual, "material", None)
            is_plain = hasattr(material, "diffuse") and "kd" in getattr(material, "kwargs", ())
            colour = tuple(material.diffuse / 255) if material and is_plain else None
            yield MeshPart(np.asarray(mesh.vertices), np.asarray(mesh.faces), colour)


def _collada(data: bytes) -> Iterator[MeshPart]:
    import collada
    from collada.common import DaeBrokenRefError, DaeUnsupportedError

    harmless = [DaeUnsupportedError, DaeBrokenRefError]
    document = collada.Collada(io.BytesIO(data), ignore=harmless)
    metres, is_y_up = document.assetInfo.unitmeter or 1.0, _Y_UP in data
    for geometry in (document.scene or document.scenes[0]).objects("geometry"):
        for primitive in geometry.primitives():
            triangles = primitive.triangleset() if hasattr(primitive, "triangleset") else primitive
            faces = triangles.vertex_index
            if faces is not None and faces.shape[1:] == (3,):
                diffuse = getattr(getattr(primitive.material, "effect", None), "diffuse", None)
                colour = (*diffuse[:3], 1.0) if isinstance(diffuse, tuple) else None
                yield MeshPart(triangles.vertex * metres, faces.astype(np.intp), colour, is_y_up)
