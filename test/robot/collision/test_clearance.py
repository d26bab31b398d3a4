import pytest
from support.meshes import EXAMPLES, example_robot, own_cache, write_box  # noqa: F401
from support.robots import robot_named
from support.small_robot import BONE, ELBOW, TORSO, box, shape, small_robot, small_urdf

from pref_learning.robot.collision.clearance import CHECKED, clearance_of, coverage_of
from pref_learning.robot.geometry.solids import solids_of
from pref_learning.robot.urdf import parse_urdf
from pref_learning.robot.urdf_file import read_urdf_text


def mesh(name, scale=1, tag="visual"):
    return shape(f'<mesh filename="{name}.stl" scale="{scale} {scale} {scale}"/>', tag=tag)


@pytest.fixture
def robot_with(tmp_path):
    write_box(tmp_path / "torso.stl", (-0.09, -0.14, 0), (0.09, 0.14, 0.44))
    write_box(tmp_path / "bone.stl", (-0.02, -0.02, -0.2), (0.02, 0.02, -0.04))
    return lambda **parts: small_robot(tmp_path, small_urdf(**parts), small_urdf())


def forearm(shapes):
    return ELBOW.replace(BONE, shapes)


@pytest.mark.parametrize(
    "parts",
    [
        {},
        {"torso": mesh("torso"), "elbow": forearm(mesh("bone"))},
        {"torso": TORSO + mesh("absent")},
        {"torso": TORSO + mesh("torso", 1000)},
    ],
)
def test_one_whole_set_of_shapes_for_each_link_is_a_full_check(robot_with, parts):
    assert coverage_of(robot_with(**parts)) == CHECKED


@pytest.mark.parametrize("scale", [1000, 100, 39.37, 10, 2.54, 0.1, 0.0254, 0.001])
def test_a_torso_in_the_wrong_unit_is_never_called_checked(robot_with, scale):
    coverage = coverage_of(robot_with(torso=mesh("torso", scale)))
    assert "torso" in coverage
    assert "wrong?" in coverage


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"elbow": forearm(mesh("bone", 10))}, "bone.stl reaches 2.02 m"),
        ({"elbow": forearm(mesh("bone", 0.001))}, "too small for link 'left_elbow'"),
        ({"elbow": forearm(mesh("absent"))}, "absent.stl was not found"),
        ({"elbow": forearm("")}, "'left_elbow' has no shape"),
        ({"upper_arm": ""}, "'left_yaw' has no shape"),
        ({"torso": ""}, "'torso' has no shape"),
        ({"torso": box("180 280 440")}, "a box reaches"),
        ({"torso": TORSO + shape('<capsule radius="0.2"/>')}, "<capsule> is not one of"),
    ],
)
def test_what_cannot_be_checked_is_named(robot_with, parts, cause):
    assert cause in coverage_of(robot_with(**parts))


def test_arms_that_are_only_drawn_are_checked_beside_a_torso_that_is_a_mesh(robot_with):
    drawn = BONE.replace("collision", "visual")
    robot = robot_with(torso=mesh("torso"), upper_arm=drawn, elbow=forearm(drawn))
    inward = robot.rest.copy()
    inward[robot.joints.index("left_roll")] = -0.4
    assert coverage_of(robot) == CHECKED
    assert ("torso", "left_elbow") in [
        hit.links for hit in clearance_of(robot).collisions(inward[None])
    ]


@pytest.mark.parametrize("name", ["nao", "pepper"])
def test_aldebarans_missing_meshes_are_named_with_their_licence_step(name, request):
    coverage = coverage_of(robot_named(name, request))
    assert f"build the ROS package {name}_meshes" in coverage
    assert "accept the maker's licence" in coverage


@pytest.mark.slow
@pytest.mark.parametrize("name", ["G1", "TALOS", "TIAGo dual", "Baxter"])
def test_no_shape_of_a_sound_public_robot_is_doubted(name):
    path = example_robot(EXAMPLES[name])
    solids = solids_of(parse_urdf(read_urdf_text(path), str(path)))
    assert (solids.unchecked, solids.problems) == ((), ())
