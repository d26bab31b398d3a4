import json

import numpy as np
import pytest
from support.robots import ROBOTS, robot_named

from pref_learning.console.figure import Figure
from pref_learning.robot.urdf import parse_urdf

MESHES = """<robot name="arm">
<link name="base"><visual><geometry><mesh filename="package://arm/base.dae"/></geometry></visual>
</link><link name="hand"/><link name="camera"/>
<joint name="wrist" type="continuous"><parent link="base"/><child link="hand"/>
<origin xyz="0.3 -0.4 0.5"/></joint>
<joint name="mount" type="fixed"><parent link="base"/><child link="camera"/>
<origin xyz="1 0 0"/></joint></robot>"""


def test_a_stick_runs_from_joint_to_joint_and_not_to_a_sensor():
    base, _hand = Figure(parse_urdf(MESHES, "arm")).solids()
    (rod,) = (solid for solid in base if solid["shape"] == "cylinder")
    matrix, half = np.reshape(rod["matrix"], (4, 4)).T, rod["size"][1] / 2
    assert matrix @ [0, 0, -half, 1] == pytest.approx([0, 0, 0, 1], abs=1e-3)
    assert matrix @ [0, 0, half, 1] == pytest.approx([0.3, -0.4, 0.5, 1], abs=1e-3)


@pytest.mark.parametrize("name", ROBOTS)
def test_every_joint_of_every_robot_moves_the_figure(name, request):
    robot = robot_named(name, request)
    figure = Figure(robot.model)
    still = figure.frames({})
    assert len(json.loads(json.dumps(figure.solids(), allow_nan=False))) == len(still)
    for joint in robot.joints:
        assert figure.frames({joint: 0.5}) != still
    assert figure.frames({robot.joints[0]: np.nan, "no_such_joint": 1.0}) == still
