import base64
import json

import numpy as np
import pytest
from support.robots import ROBOTS, robot_named

from pref_learning.console.figure import Figure
from pref_learning.robot.urdf import parse_urdf

ARM = """<robot name="arm"><link name="base"><visual><origin xyz="0 0 1"/>
<geometry><mesh filename="plate.obj" scale="2 2 2"/></geometry></visual></link></robot>"""
BOX = ARM.replace('mesh filename="plate.obj" scale', "box size")


def test_a_mesh_is_sent_in_its_links_frame_and_a_missing_one_is_named(tmp_path):
    (tmp_path / "plate.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    urdf = tmp_path / "arm.urdf"
    urdf.write_text(ARM)
    assert "lost.obj" in Figure(parse_urdf(ARM.replace("plate", "lost"), str(urdf))).problem
    ((solid,),) = json.loads(Figure(parse_urdf(ARM, str(urdf))).solids)
    vertices, faces = map(np.frombuffer, map(base64.b64decode, solid["size"]), ("<f4", "<u4"))
    assert sorted(vertices.reshape(-1, 3)[faces].tolist()) == [[0, 0, 1], [0, 2, 1], [2, 0, 1]]


@pytest.mark.parametrize("name", ROBOTS)
def test_every_joint_of_every_robot_moves_the_figure(name, request):
    robot = robot_named(name, request)
    figure = Figure(robot.model)
    still = figure.frames({})
    assert len(json.loads(figure.solids, parse_constant=pytest.fail)) == len(still)
    for joint in robot.joints:
        assert figure.frames({joint: 0.5}) != still
    assert figure.frames({robot.joints[0]: np.nan, "no_such_joint": 1.0}) == still


def test_a_robot_that_faces_backwards_is_turned_to_the_viewer():
    (frame,) = Figure(parse_urdf(BOX, "box"), (-1, 0, 0, 0, -1, 0, 0, 0, 1)).frames({})
    assert frame[:3] == [-1, 0, 0]
