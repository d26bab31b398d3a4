import math

import pytest

from pref_learning.errors import InputError
from pref_learning.robot.urdf import Mimic, parse_urdf, read_urdf_text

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
        (ARM.replace('upper="2"', 'upper="-2"'), "above its upper"),
        (ARM.replace('<limit lower="-1" upper="2" velocity="0"/>', ""), "needs a <limit>"),
        (ARM.replace('<link name="tip"/>', ""), "link 'tip', which is not there"),
        (ARM.replace('parent link="base"', 'parent link="tip"'), "loop"),
        (ARM.replace('child link="tip"', 'child link="arm"'), "one tree"),
    ],
)
def test_a_bad_urdf_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=f"^arm.urdf: .*{cause}"):
        parse_urdf(text, "arm.urdf")
