import json
import os
import re
import struct

import numpy as np
import pytest
from support.meshes import EXAMPLES, FACES, example_robot, own_cache, write_box  # noqa: F401

from pref_learning.robot.geometry import mesh_file, meshes
from pref_learning.robot.geometry.appearance import appearance
from pref_learning.robot.geometry.solids import solids_of
from pref_learning.robot.kinematics import link_poses, transform
from pref_learning.robot.urdf import parse_urdf
from pref_learning.robot.urdf_file import read_urdf_text


def model_with(folder, filename, scale="1 1 1", elbow="0.05 0.1 0.3"):
    """One link with this mesh, which carries a second link at `elbow`."""
    path = folder / "urdf" / "robot.urdf"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"""<robot name="r"><link name="arm"><visual>
      <geometry><mesh filename="{filename}" scale="{scale}"/></geometry>
      <material name="blue"><color rgba="0 0 1 1"/></material></visual></link><link name="hand"/>
      <joint name="elbow" type="continuous"><parent link="arm"/><child link="hand"/>
      <origin xyz="{elbow}"/></joint></robot>""")
    return parse_urdf(read_urdf_text(path), str(path))


def far_corner(model):
    """As it is drawn, which must be as it collides."""
    (surface,) = appearance(model).surfaces["arm"]
    (solid,) = solids_of(model).solids
    assert solid.points.max(axis=0) == pytest.approx(surface.vertices.max(axis=0), abs=1e-6)
    return surface.vertices.max(axis=0)


@pytest.mark.parametrize(
    ("name", "options", "colour"),
    [
        ("box.stl", {}, (0, 0, 1, 1)),
        ("my box.STL", {"text": True}, (0, 0, 1, 1)),
        ("box.obj", {}, (0, 0, 1, 1)),
        ("box.DAE", {}, (1, 0, 0, 1)),
        ("inches.dae", {"high": (10, 20, 30), "metre": 0.01}, (1, 0, 0, 1)),
    ],
)
def test_each_format_gives_the_same_box(tmp_path, name, options, colour):
    write_box(tmp_path / "meshes" / name, **options)
    model = model_with(tmp_path, f"../meshes/{name}")
    assert far_corner(model) == pytest.approx((0.1, 0.2, 0.3))
    assert appearance(model).surfaces["arm"][0].colour == colour


@pytest.mark.parametrize(
    ("filename", "place"),
    [
        ("package://arms/meshes/a.stl", "src/arms/meshes/a.stl"),
        ("package:///arms/meshes/a%20b.stl", "src/arms/meshes/a b.stl"),
        ("package://renamed/meshes/a.stl", "src/arms/meshes/a.stl"),
        ("package://parts/a.stl", "src/parts/a.stl"),
        ("file://$(find parts)/a.stl", "src/parts/a.stl"),
        ("package://parts/a.stl", "elsewhere/install/share/parts/a.stl"),
        ("meshes\\a.stl", "src/arms/meshes/a.stl"),
        ("file://ROOT/a.stl", "a.stl"),
        ("file:///home/x/ws/install/parts/share/parts/meshes/a.stl", "src/parts/meshes/a.stl"),
        ("/home/x/old_name/meshes/a.stl", "src/arms/meshes/a.stl"),
        ("C:\\Users\\x\\export\\a.stl", "src/arms/urdf/a.stl"),
    ],
)
def test_a_mesh_is_found_however_it_is_named(tmp_path, monkeypatch, filename, place):
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path / "elsewhere" / "install"))
    write_box(tmp_path / place)
    model = model_with(tmp_path / "src" / "arms", filename.replace("ROOT", str(tmp_path)))
    assert far_corner(model) == pytest.approx((0.1, 0.2, 0.3))


@pytest.mark.parametrize(
    ("low", "high"), [((0, 0, 0), (0.1, 0.2, 0.3)), ((0, 0, -0.2), (0.1, 0.3, 0))]
)
def test_y_up_is_heeded_or_not_as_the_urdfs_joints_suggest(tmp_path, low, high):
    write_box(tmp_path / "urdf" / "box.dae", low, high, up="Y_UP")
    model = model_with(tmp_path, "box.dae", elbow="0.05 0.19 0.29")
    assert far_corner(model) == pytest.approx((0.1, 0.2, 0.3), abs=1e-6)


@pytest.mark.parametrize(
    ("name", "link", "least"), [("iCub", "l_upper_leg", 0.2), ("Baxter", "torso", 0.8)]
)
def test_real_robots_that_disagree_about_y_up_both_stand_upright(name, link, least):
    path = example_robot(EXAMPLES[name])
    model = parse_urdf(read_urdf_text(path), str(path))
    points = meshes.Meshes(model).hull(model.links[link].meshes[0])
    assert np.ptp(points @ link_poses(model, {})[link][2, :3]) > least


def test_a_mirrored_mesh_is_not_inside_out(tmp_path):
    write_box(tmp_path / "urdf" / "box.stl")
    (surface,) = appearance(model_with(tmp_path, "box.stl", "1 -1 1")).surfaces["arm"]
    volume = np.linalg.det(surface.vertices[surface.faces]).sum() / 6
    assert volume == pytest.approx(0.1 * 0.2 * 0.3)


@pytest.mark.parametrize(
    ("name", "options"),
    [("a.dae", {"high": (1.0, 2.0, 3.0), "metre": 0.1}), ("a.obj", {}), ("a.stl", {"text": True})],
)
def test_decimal_commas_give_the_same_box(tmp_path, name, options):
    path = write_box(tmp_path / "urdf" / name, **options)
    path.write_text(re.sub(r"(?<=[ \"]\d)\.(?=\d[ \"<\n])", ",", path.read_text()))
    assert "0,1" in path.read_text()
    assert far_corner(model_with(tmp_path, name)) == pytest.approx((0.1, 0.2, 0.3))


def test_a_unit_that_is_no_number_is_not_taken_for_a_metre(tmp_path):
    write_box(tmp_path / "urdf" / "a.dae", metre="inch")
    assert "broken" in solids_of(model_with(tmp_path, "a.dae")).problems[0]


@pytest.mark.parametrize(
    ("count", "padding"), [(12, b"\r\n"), (12, bytes(100)), (0, b""), (5, b"")]
)
def test_a_binary_stl_with_padding_or_a_low_count_is_read_whole(tmp_path, count, padding):
    data = write_box(tmp_path / "a.stl").read_bytes()
    (tmp_path / "a.stl").write_bytes(data[:80] + struct.pack("<I", count) + data[84:] + padding)
    assert [len(part.faces) for part in mesh_file.read_mesh(tmp_path / "a.stl")] == [12]


@pytest.mark.parametrize("name", ["a.glb", "a.gltf"])
@pytest.mark.parametrize("scale", [(0.1, 0.2, 0.3), (0.1, 0.3, -0.2)], ids=["z up", "y up"])
def test_gltf_is_read_with_its_nodes_and_stood_upright(tmp_path, name, scale):
    corners = np.indices((2, 2, 2)).reshape(3, -1).T
    buffer = corners.astype("<f4").tobytes() + FACES.astype("<u4").tobytes()
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "scale": scale}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 8, "type": "VEC3"},
            {
                "bufferView": 0,
                "byteOffset": 96,
                "componentType": 5125,
                "count": 36,
                "type": "SCALAR",
            },
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 240}],
        "buffers": [{"byteLength": 240, **({"uri": "a.bin"} if name == "a.gltf" else {})}],
    }
    model, data = model_with(tmp_path, name, elbow="0.05 0.19 0.29"), json.dumps(document).encode()
    if name == "a.glb":
        chunks = struct.pack("<I4s1000sI4s", 1000, b"JSON", data.ljust(1000), 240, b"BIN") + buffer
        data = struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
    (tmp_path / "urdf" / name).write_bytes(data)
    (tmp_path / "urdf" / "a.bin").write_bytes(buffer)
    assert far_corner(model) == pytest.approx((0.1, 0.2, 0.3), abs=1e-6)


def damaged(path, how):
    whole = write_box(path, text=how == "nan").read_bytes()
    if how == "huge":
        with path.open("r+b") as file:
            file.truncate(mesh_file.MAX_BYTES + 1)
        return
    contents = {
        "empty": b"",
        "cut": whole[: len(whole) // 2],
        "boastful": whole[:80] + b"\xff\xff\xff\xff" + whole[84:],
        "nan": whole.replace(b"0.1", b"nan"),
        "pointer": b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n",
        "index": whole + b"\nf 1 2 99",
        "whole": whole,
    }
    path.write_bytes(contents[how])


@pytest.mark.parametrize(
    ("name", "how", "cause"),
    [
        ("a.stl", "empty", "broken"),
        ("a.stl", "cut", "broken"),
        ("a.stl", "boastful", "broken"),
        ("a.stl", "nan", "broken"),
        ("a.stl", "huge", "limit of 64 MB"),
        ("a.stl", "pointer", "git lfs pull"),
        ("a.dae", "cut", "broken"),
        ("a.obj", "index", "broken"),
        ("a.glb", "whole", "broken"),
        ("a.fbx", "whole", "only STL, DAE"),
    ],
)
def test_a_bad_mesh_is_named_and_its_link_becomes_an_unchecked_stick(tmp_path, name, how, cause):
    damaged(tmp_path / "urdf" / name, how)
    model = model_with(tmp_path, name)
    look, solids = appearance(model), solids_of(model)
    (problem,) = look.problems
    assert name in problem and cause in problem and "\n" not in problem
    assert (solids.unchecked, solids.problems) == (("arm",), look.problems)
    assert look.primitives["arm"]


def test_a_mesh_in_millimetres_is_refused_unless_it_is_scaled(tmp_path):
    write_box(tmp_path / "urdf" / "box.stl", high=(100, 200, 300))
    assert "is its scale missing" in appearance(model_with(tmp_path, "box.stl")).problems[0]
    assert far_corner(model_with(tmp_path, "box.stl", "0.001")) == pytest.approx((0.1, 0.2, 0.3))


def test_a_mesh_is_read_again_only_if_it_or_the_cache_has_changed(tmp_path, monkeypatch, own_cache):  # noqa: F811
    reads = []
    monkeypatch.setattr(meshes, "read_mesh", lambda p: reads.append(p) or mesh_file.read_mesh(p))
    path = write_box(tmp_path / "urdf" / "box.stl", high=(0.11, 0.22, 0.3))
    model, first = model_with(tmp_path, "box.stl"), path.stat()

    def height():
        return appearance(model).surfaces["arm"][0].vertices[:, 2].max()

    assert (height(), height(), len(reads)) == pytest.approx((0.3, 0.3, 1))
    before = set(own_cache.rglob("*.arrays"))
    write_box(path, high=(0.11, 0.22, 0.5))
    os.utime(path, ns=(first.st_atime_ns, first.st_mtime_ns))
    assert path.stat().st_size == first.st_size
    assert (height(), len(reads)) == pytest.approx((0.5, 2))
    for stored in set(own_cache.rglob("*.arrays")) - before:
        stored.write_bytes(stored.read_bytes()[:100])
    assert (height(), len(reads)) == pytest.approx((0.5, 3))


def test_a_stick_figure_has_the_last_link_of_its_chain(tmp_path):
    look = appearance(model_with(tmp_path, "absent.stl", elbow="0 0 0.3"))
    (rod,) = (shape for shape in look.primitives["hand"] if shape.shape == "cylinder")
    assert transform(rod.origin)[:3, 3] == pytest.approx((0, 0, rod.size[1] / 2))
    assert rod.size[1] > 0.1
