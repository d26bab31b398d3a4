"""Mesh files for tests, written by hand, and public robots that are made of meshes."""

import struct
from importlib.metadata import distribution
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from pref_learning.robot import cache

FACES = np.array(list(map(int, "013032467475045051237276026064157173"))).reshape(-1, 3)
EXAMPLES = {
    "G1": "g1_description/urdf/g1_29dof_rev_1_0.urdf",
    "TALOS": "talos_data/robots/talos_full_v2.urdf",
    "iCub": "icub_description/robots/icub.urdf",
    "TIAGo dual": "tiago_description/robots/tiago_dual.urdf",
    "PR2": "pr2_description/urdf/pr2.urdf",
    "Romeo": "romeo_description/urdf/romeo.urdf",
    "Alex": "alex_description/urdf/alex_psyonic_hands.urdf",
    "Baxter": "baxter_description/urdf/baxter.urdf",
    "Centauro": "centauro_description/urdf/centauro.urdf",
}


def example_robot(path):
    """A URDF of the package example-robot-data."""
    package = distribution("example-robot-data")
    return Path(package.locate_file("cmeel.prefix/share/example-robot-data/robots")) / path


@pytest.fixture(autouse=True, scope="module")
def own_cache(tmp_path_factory):
    """Import this to keep a module's robots out of the user's cache."""
    folder = tmp_path_factory.getbasetemp() / "robot_cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cache, "user_cache_path", lambda _: folder)
        yield folder


def write_box(path, low=(0, 0, 0), high=(0.1, 0.2, 0.3), *, up="Z_UP", metre=1.0, text=False):
    """A box between two corners, in the format that the name ends with."""
    corners = np.array(list(product(*zip(low, high, strict=True))), dtype=float)
    path.parent.mkdir(parents=True, exist_ok=True)
    kind = path.suffix.lower()
    if kind == ".obj":
        lines = [f"v {_words(each)}" for each in corners] + [f"f {_words(f + 1)}" for f in FACES]
        path.write_text("mtllib absent.mtl\n" + "\n".join(lines))
    elif kind == ".dae":
        path.write_text(_collada(corners, up, metre))
    elif text:
        loops = ("".join(f"vertex {_words(each)}\n" for each in corners[face]) for face in FACES)
        facets = (f"facet normal 0 0 0\nouter loop\n{loop}endloop\nendfacet\n" for loop in loops)
        path.write_text(f"solid box\n{''.join(facets)}endsolid box\n")
    else:
        facets = (struct.pack("<12fH", 0, 0, 0, *corners[face].ravel(), 0) for face in FACES)
        path.write_bytes(b"solid, as CAD writes".ljust(80) + b"\x0c\0\0\0" + b"".join(facets))
    return path


def _words(numbers):
    return " ".join(map(str, np.ravel(numbers).tolist()))


def _collada(corners, up, metre):
    return f"""<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
    <asset><unit meter="{metre}" name="unit"/><up_axis>{up}</up_axis></asset>
    <library_effects><effect id="red"><profile_COMMON><technique sid="common"><phong>
      <diffuse><color>1 0 0 1</color></diffuse></phong></technique></profile_COMMON></effect>
    </library_effects>
    <library_materials><material id="paint"><instance_effect url="#red"/></material>
    </library_materials>
    <library_geometries><geometry id="box"><mesh><source id="points">
      <float_array id="numbers" count="24">{_words(corners)}</float_array>
      <technique_common><accessor source="#numbers" count="8" stride="3">
        <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
      </accessor></technique_common></source>
      <vertices id="corners"><input semantic="POSITION" source="#points"/></vertices>
      <triangles count="12" material="skin"><input semantic="VERTEX" source="#corners" offset="0"/>
        <p>{_words(FACES)}</p></triangles></mesh></geometry></library_geometries>
    <library_visual_scenes><visual_scene id="scene"><node id="node"><instance_geometry url="#box">
      <bind_material><technique_common><instance_material symbol="skin" target="#paint"/>
      </technique_common></bind_material></instance_geometry></node></visual_scene>
    </library_visual_scenes><scene><instance_visual_scene url="#scene"/></scene></COLLADA>"""
