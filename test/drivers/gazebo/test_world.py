from xml.etree import ElementTree

import pytest
from support.meshes import own_cache, write_box  # noqa: F401

from pref_learning.common import shipped
from pref_learning.drivers.gazebo.body import build_body
from pref_learning.drivers.gazebo.servo import RESPONSE
from pref_learning.drivers.gazebo.world import command_topic, write_world
from pref_learning.robot.profile import load_profile
from pref_learning.robot.robot import build_robot, load_robot

SENSORS = ".//plugin[@name='gz::sim::systems::Sensors']"


def written(robot, folder, frames=None):
    world = ElementTree.parse(write_world(robot, build_body(robot), folder, frames))
    return world, ElementTree.parse(world.findtext(".//include/uri"))


def values(plugin, tag):
    return [element.text for element in plugin.findall(tag)]


def check_servos(robot, folder):
    world, urdf = written(robot, folder)
    plugins = {each.findtext("topic"): each for each in world.findall(".//include/plugin")}
    for name, joints in robot.controllers.items():
        plugin = plugins[command_topic(name)]
        assert tuple(values(plugin, "joint_name")) == joints
        rest = [robot.rest[robot.joints.index(joint)] for joint in joints]
        assert list(map(float, values(plugin, "initial_position"))) == rest
        for joint, gain in zip(joints, values(plugin, "position_p_gain"), strict=True):
            (dynamics,) = urdf.findall(f"joint[@name='{joint}']/dynamics")
            assert float(dynamics.get("damping")) == pytest.approx(RESPONSE * float(gain))
    held = [
        joint
        for p in plugins.values()
        if p.findall("position_p_gain")
        for joint in values(p, "joint_name")
    ]
    assert sorted(held) == sorted(name for name, j in robot.model.joints.items() if j.movable)


def test_every_joint_of_ours_has_one_servo_that_starts_at_rest(tmp_path):
    check_servos(load_robot("humanoid"), tmp_path)


@pytest.mark.parametrize("name", ["nao", "pepper", "g1"])
def test_so_has_every_joint_of_a_real_robot(name, real_data, tmp_path):
    check_servos(load_robot(name, str(real_data / "robots" / f"{name}.urdf")), tmp_path)


def test_a_weak_motor_under_a_heavy_body_gets_a_stiffer_servo(tmp_path):
    text = shipped.HUMANOID_URDF.read_text().replace('effort="120"', 'effort="1"')

    stiffness = build_body(build_robot(load_profile("humanoid"), text)).stiffness

    assert stiffness["HipPitch"] > stiffness["HipRoll"] > stiffness["LShoulderPitch"] == 600


def test_the_camera_renders_only_when_recording(tmp_path):
    robot = load_robot("humanoid")

    assert written(robot, tmp_path)[0].find(SENSORS) is None
    world, _ = written(robot, tmp_path, tmp_path / "frames")
    assert world.find(SENSORS) is not None
    assert world.findtext(".//camera/save/path") == str(tmp_path / "frames")


def test_a_makers_urdf_is_made_fit_for_the_stage(tmp_path, monkeypatch):
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path))
    present = [tmp_path / "brim.stl", tmp_path / "share/hats/crown.stl"]
    for path in present:
        write_box(path)
    (tmp_path / "torn.stl").write_bytes(present[0].read_bytes()[:200])
    visuals = "".join(
        f'<visual><geometry><mesh filename="{name}"/></geometry></visual>'
        for name in ("brim.stl", "package://hats/crown.stl", "package://hats/no.stl", "torn.stl")
    )
    extras = f"""<link name="HeadYaw">{visuals}</link>
    <joint name="&lt;%= 1 %&gt;" type="continuous"><parent link="head"/><child link="HeadYaw"/>
    </joint><gazebo><plugin filename="libtheirs.so" name="theirs"/></gazebo></robot>"""
    text = shipped.HUMANOID_URDF.read_text().replace("</robot>", extras)
    (tmp_path / "hatted.urdf").write_text(text)
    robot = load_robot("humanoid", str(tmp_path / "hatted.urdf"))

    _, urdf = written(robot, tmp_path)

    assert urdf.find("gazebo") is None
    assert [mesh.get("filename") for mesh in urdf.iter("mesh")] == list(map(str, present))
    broken, missing = build_body(robot).mesh_problems
    assert "torn.stl: this mesh is broken" in broken
    assert "package://hats/no.stl was not found" in missing
    assert not {link.get("name") for link in urdf.iter("link")} & set(robot.joints)
    assert float(urdf.find("link[@name='link_HeadYaw']/inertial/mass").get("value")) > 0
    # gz reads a world as a Ruby template.
    assert "<%" not in (tmp_path / "stage.sdf").read_text()


def test_the_views_step_back_from_a_tall_robot(real_data, tmp_path):
    def distances(robot):
        world, _ = written(robot, tmp_path)
        return [float(world.findtext(f".//{v}").split()[0]) for v in ("camera_pose", "sensor/pose")]

    assert distances(load_robot("humanoid")) == [1.36, 2.4]
    window, camera = distances(load_robot("g1", str(real_data / "robots" / "g1.urdf")))
    assert window / 1.36 == pytest.approx(camera / 2.4, rel=1e-4)
    assert 1.05 < window / 1.36 < 1.4
