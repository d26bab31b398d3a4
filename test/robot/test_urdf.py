import math
from xml.etree import ElementTree

import pytest

from pref_learning.errors import InputError
from pref_learning.robot.urdf import Mimic, parse_urdf
from pref_learning.robot.urdf_file import read_urdf_text

ARM = """<robot name="ärm">
  <material name="red"><color rgba="1 0 0 1"/></material>
  <link name="tip"/><link name="base"/>
  <link name="arm"><visual><geometry><cylinder radius="0.1" length="2"/></geometry>
    <material name="red"/></visual>
    <visual><geometry><mesh filename="x.stl"/></geometry></visual></link>
  <joint name="wrist" type="continuous"><parent link="arm"/><child link="tip"/>
    <limit lower="0" upper="0" velocity="3"/><mimic joint="shoulder" multiplier="2"/></joint>
  <joint name="shoulder" type="revolute"><parent link="base"/><child link="arm"/>
    <limit lower="-1" upper="2" velocity="0"/><safety_controller soft_upper_limit="1.5"/></joint>
  <ros2_control><joint name="shoulder"/></ros2_control>
</robot>"""


def test_limits_shapes_and_order():
    model = parse_urdf(ARM, "arm.urdf")
    shoulder, wrist = model.joints.values()
    assert model.root == "base"
    assert (shoulder.lower, shoulder.upper, shoulder.velocity) == (-1, 1.5, math.inf)
    assert (wrist.upper, wrist.velocity, wrist.mimic) == (math.inf, 3, Mimic("shoulder", 2, 0))
    (visual,) = model.links["arm"].visuals
    assert (visual.shape, visual.size, visual.colour) == ("cylinder", (0.1, 2), (1, 0, 0, 1))


@pytest.mark.parametrize(
    ("heading", "encoding"),
    [
        ("", "utf-8-sig"),
        ("", "utf-16"),
        ('\r\n<?xml version="1.0"?>', "utf-8"),
        ('<?xml version="1.0" encoding="ISO-8859-1"?>', "latin-1"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, heading, encoding):
    path = tmp_path / "arm.urdf"
    path.write_bytes((heading + ARM).encode(encoding))
    assert parse_urdf(read_urdf_text(path), "") == parse_urdf(ARM, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a URDF"),
        ("<sdf/>", "starts with <sdf>"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><robot>&b;</robot>', "entities"),
        ('<robot xmlns:xacro="http://ros.org/wiki/xacro"><xacro:arm/></robot>', "xacro file"),
        (ARM.replace('upper="2"', 'upper="2,5"'), "joint 'shoulder': upper is '2,5'"),
        (ARM.replace('upper="2"', 'upper="nan"'), "not a number"),
        (ARM.replace('<limit lower="-1" upper="2" velocity="0"/>', ""), "needs a <limit>"),
        (ARM.replace('<link name="tip"/>', ""), "link 'tip', which is not there"),
        (ARM.replace('parent link="base"', 'parent link="tip"'), "loop"),
        (
            ARM.replace('child link="tip"', 'child link="arm"'),
            "'arm' is the child of both 'wrist' and",
        ),
        (ARM.replace("<ros2_control>", '<link name="lid"/><ros2_control>'), "'base' with 'lid'"),
        (ARM.replace('name="wrist"', 'name="shoulder"'), "2 joints are named 'shoulder'"),
    ],
)
def test_a_bad_urdf_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=f"^arm.urdf: .*{cause}"):
        parse_urdf(text, "arm.urdf")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<robot ", '<robot xmlns="http://www.ros.org" '),
        ("<robot ", '<!-- by hand --><?xml version="1.0"?><robot '),
        ("</robot>", '<gazebo><sensor gz:type="lamp"/><sensor:camera/></gazebo></robot>'),
        ("</robot>", "<!-- ---- arm & hand ---- --></robot>"),
        ("</robot>", '<xacro:left_over tag="a"/></robot>'),
        ('rgba="1 0 0 1"', 'rgba="1 0 0"'),
        ('rgba="1 0 0 1"', 'rgba="255, 0, 0, 255"'),
    ],
)
def test_what_does_not_affect_motion_changes_nothing(tmp_path, old, new):
    (tmp_path / "arm.urdf").write_text(ARM.replace(old, new))
    text = read_urdf_text(tmp_path / "arm.urdf")
    assert parse_urdf(ARM.replace(old, new), "") == parse_urdf(text, "") == parse_urdf(ARM, "")
    assert ElementTree.fromstring(text).find("link") is not None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('rgba="1 0 0 1"', 'rgba="red"'),
        ('radius="0.1"', 'radius="0,1"'),
        ("<cylinder", "<capsule"),
        ("<visual>", '<visual><origin xyz="0 0"/>'),
        ('<link name="tip"/>', '<link name="tip"><inertial><origin xyz=""/></inertial></link>'),
    ],
)
def test_a_bad_colour_shape_or_mass_leaves_the_joints_as_they_are(old, new):
    assert parse_urdf(ARM.replace(old, new), "").joints == parse_urdf(ARM, "").joints


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ((-126, 0), (-2.199, 0)),
        ((30, 150.5), (0.524, 2.627)),
        ((-10, 10), (-0.175, 0.175)),
        ((-6.2832, 6.2832), (-6.2832, 6.2832)),
        ((-7.854, 12.567), (-7.854, 12.567)),
        ((-1e16, 1e16), (-1e16, 1e16)),
    ],
)
def test_limits_that_can_only_be_degrees_are_read_as_degrees(written, read):
    text = ARM.replace('lower="-1" upper="2"', 'lower="{}" upper="{}"'.format(*written))
    joint = parse_urdf(text.replace("safety_controller", "x"), "").joints["shoulder"]
    assert (joint.lower, joint.upper) == pytest.approx(read, abs=0.001)
    assert joint.was_in_degrees == (written != read)


def test_soft_limits_in_degrees_still_narrow_the_range():
    text = ARM.replace('upper="2"', 'upper="120"').replace('limit="1.5"', 'limit="90"')
    assert parse_urdf(text, "").joints["shoulder"].upper == pytest.approx(math.pi / 2)


def test_a_mimic_of_a_mimic_follows_the_commanded_joint():
    nail = """<link name="nail"/><joint name="nail" type="continuous"><parent link="tip"/>
        <child link="nail"/><mimic joint="wrist" multiplier="-3" offset="0.5"/></joint></robot>"""
    text = ARM.replace("</robot>", nail).replace('multiplier="2"', 'multiplier="2" offset="1"')
    assert parse_urdf(text, "").joints["nail"].mimic == Mimic("shoulder", -6, -2.5)


XACRO = """<robot name="arm" xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:arg name="reach" default="2"/><xacro:include filename="$(find parts)/joint.xacro"/>
  <link name="base"/><link name="arm"/><xacro:shoulder upper="$(arg reach)"/></robot>"""


def test_xacro_is_expanded_without_a_workspace_or_else_the_missing_package_is_named(tmp_path):
    path = tmp_path / "arms" / "arm.urdf.xacro"
    path.parent.mkdir()
    path.write_text(XACRO)
    with pytest.raises(
        InputError, match=r"arm\.urdf\.xacro: [^\n]*needs the package parts"
    ) as error:
        read_urdf_text(path)
    assert str(error.value).count("needs the package") == 1
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "joint.xacro").write_text(
        """<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
        <xacro:macro name="shoulder" params="upper"><joint name="shoulder" type="revolute">
        <parent link="base"/><child link="arm"/><limit lower="${-pi/2}" upper="${upper}"/>
        </joint></xacro:macro></robot>"""
    )
    (joint,) = parse_urdf(read_urdf_text(path), "").joints.values()
    assert (joint.lower, joint.upper) == pytest.approx((-math.pi / 2, 2))


def test_a_xacro_error_names_the_included_file_or_the_argument_that_is_needed(tmp_path):
    top = '<robot xmlns:xacro="http://www.ros.org/wiki/xacro">{}</robot>'
    (tmp_path / "top.xacro").write_text(top.format('<xacro:include filename="camera.xacro"/>'))
    (tmp_path / "camera.xacro").write_text(top.format("<link>"))
    with pytest.raises(InputError, match=r"in \S*camera\.xacro: mismatched tag"):
        read_urdf_text(tmp_path / "top.xacro")
    (tmp_path / "camera.xacro").write_text(top.format('<link name="$(arg lens)"/>'))
    with pytest.raises(InputError, match="lens:=VALUE"):
        read_urdf_text(tmp_path / "top.xacro")
    assert 'name="wide"' in read_urdf_text(tmp_path / "top.xacro", {"lens": "wide"})
