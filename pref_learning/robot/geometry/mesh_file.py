"""This module reads the triangles of a mesh file: STL, COLLADA (DAE), OBJ, PLY or glTF."""

import hashlib
import io
import logging
import re
import struct
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError
from pref_learning.robot.kinematics import transformed

MAX_BYTES = 64 * 2**20
MAX_TRIANGLES = 1_500_000

_FORMATS = ("stl", "dae", "obj", "ply", "glb", "gltf")
_GLTF = ("glb", "gltf")
_Y_UP = b">Y_UP<"
_DECIMAL_COMMA = re.compile(rb"(?<=\d),(?=\d)")
_COLLADA_UNIT = re.compile(rb"""<(?:\w+:)?unit\s[^>]*?meter\s*=\s*["']([^"']*)""")
_GLTF_BUFFER = re.compile(rb'"uri"\s*:\s*"([^":]+\.bin)"')

# A binary STL has a header, a count of its triangles, and then the triangles.
_STL_HEADER_BYTES = 80
_STL_COUNT = struct.Struct("<I")
_STL_TRIANGLE_BYTES = 50


@dataclass(frozen=True, eq=False)
class MeshPart:
    """The triangles that share a colour."""

    vertices: Floats
    faces: Integers
    colour: tuple[float, ...] | None
    """None if the file gives none."""
    is_y_up: bool = False
    """Whether the file says that y is up, as all glTF files do. The vertices are as written."""


def read_mesh(path: Path) -> list[MeshPart]:
    """The file's triangles. Raises InputError, naming the file, if it cannot be used."""
    kind = path.suffix.lower().lstrip(".")
    if kind not in _FORMATS:
        raise InputError(f"{path}: only STL, DAE, OBJ, PLY and glTF meshes are read")
    data, parts, triangles = _file_bytes(path), [], 0
    if data.startswith(b"version https://git-lfs"):
        raise InputError(f"{path}: a Git LFS pointer, not a mesh; run `git lfs pull`")
    if kind in _GLTF and b"KHR_draco_mesh_compression" in data:
        raise InputError(f"{path}: this mesh is compressed with Draco; export it without that")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for part in _collada_parts(data) if kind == "dae" else _trimesh_parts(data, kind, path):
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
    """A hash of all that `read_mesh` takes a shape from: the bytes, the suffix and any buffers."""
    checksum = hashlib.sha256(_file_bytes(path))
    checksum.update(path.suffix.lower().encode(errors="replace"))
    if path.suffix.lower() == ".gltf":
        for name in _GLTF_BUFFER.findall(_file_bytes(path)):
            buffer = path.parent / unquote(name.decode(errors="replace"))
            checksum.update(_file_bytes(buffer) if buffer.is_file() else b"")
    return checksum.hexdigest()[:32]


def _file_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 2**20} MB for a mesh")
    return read_bytes(path, MAX_BYTES)


def _trimesh_parts(data: bytes, kind: str, path: Path) -> Iterator[MeshPart]:
    import trimesh

    logging.getLogger("trimesh").setLevel(logging.CRITICAL)
    if kind == "stl":
        data = _repaired_stl(data)
    elif kind == "obj":
        data = _with_decimal_points(data)
    resolver = trimesh.resolvers.FilePathResolver(str(path))
    scene: Any = trimesh.load(io.BytesIO(data), kind, resolver, force="scene", process=False)
    for node in scene.graph.nodes_geometry:
        placement, name = scene.graph[node]
        mesh = scene.geometry[name]
        if hasattr(mesh, "faces"):
            vertices = transformed(np.asarray(mesh.vertices), placement)
            colour = _material_colour(getattr(mesh.visual, "material", None))
            yield MeshPart(vertices, np.asarray(mesh.faces), colour, is_y_up=kind in _GLTF)


def _material_colour(material: Any) -> tuple[float, ...] | None:
    """The plain colour of a glTF or OBJ material, if the file gives it one."""
    if getattr(material, "baseColorFactor", None) is not None:
        return tuple(material.baseColorFactor / 255)
    if "kd" in getattr(material, "kwargs", ()):
        return tuple(material.diffuse / 255)
    return None


def _repaired_stl(data: bytes) -> bytes:
    """An STL file as a strict reader needs it: with no padding, and with a true count."""
    start = _STL_HEADER_BYTES + _STL_COUNT.size
    if len(data) < start:
        return data
    (count,) = _STL_COUNT.unpack_from(data, _STL_HEADER_BYTES)
    end = start + count * _STL_TRIANGLE_BYTES
    if end > len(data):
        # In a text file, the letters where the count would be make a huge number.
        return _with_decimal_points(data)
    extra_triangles, remainder = divmod(len(data) - end, _STL_TRIANGLE_BYTES)
    if remainder or len(set(data[end:])) <= 1:
        return data[:end]
    # Some exporters leave the count too low. Dropping the rest would hide part of the link.
    return data[:_STL_HEADER_BYTES] + _STL_COUNT.pack(count + extra_triangles) + data[start:]


def _with_decimal_points(text: bytes) -> bytes:
    """Undo the decimal commas that exporters write in some locales.

    The text formats separate their numbers with spaces, so a comma within one means nothing else.
    """
    return _DECIMAL_COMMA.sub(b".", text) if b"," in text else text


def _collada_parts(data: bytes) -> Iterator[MeshPart]:
    import collada
    from collada.common import DaeBrokenRefError, DaeUnsupportedError

    harmless = [DaeUnsupportedError, DaeBrokenRefError]
    data = _with_decimal_points(data)
    document = collada.Collada(io.BytesIO(data), ignore=harmless)
    # pycollada would take a unit that it cannot read for a metre.
    unit = _COLLADA_UNIT.search(data)
    metres, is_y_up = float(unit[1]) if unit else 1.0, _Y_UP in data
    for geometry in (document.scene or document.scenes[0]).objects("geometry"):
        for primitive in geometry.primitives():
            triangles = primitive.triangleset() if hasattr(primitive, "triangleset") else primitive
            faces = triangles.vertex_index
            if faces is not None and faces.shape[1:] == (3,):
                diffuse = getattr(getattr(primitive.material, "effect", None), "diffuse", None)
                colour = (*diffuse[:3], 1.0) if isinstance(diffuse, tuple) else None
                yield MeshPart(triangles.vertex * metres, faces.astype(np.intp), colour, is_y_up)
