from xml.etree import ElementTree

import mujoco
import numpy as np
import pytest
from support.robots import ROBOTS, robot_named

from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.urdf import parse_urdf


def bare(urdf):
    """Only links and joints, for MuJoCo's own reader of URDF."""
    robot = ElementTree.fromstring(urdf)
    for link in robot.findall("link"):
        link[:] = []
    robot[:] = [*robot.findall("link"), *robot.findall("joint")]
    options = '<mujoco><compiler fusestatic="false" boundmass="1" boundinertia="1"/></mujoco>'
    robot.append(ElementTree.fromstring(options))
    return ElementTree.tostring(robot, encoding="unicode")


@pytest.mark.parametrize("name", ROBOTS)
def test_link_poses_agree_with_mujoco(name, request):
    robot = robot_named(name, request)
    poses = np.random.default_rng(0).uniform(robot.lower, robot.upper, (3, len(robot.joints)))
    ours = link_poses(robot.model, dict(zip(robot.joints, poses.T, strict=True)))
    model = mujoco.MjModel.from_xml_string(bare(robot.urdf_text))
    data = mujoco.MjData(model)
    for row, pose in enumerate(poses):
        data.qpos[[model.joint(joint).qposadr[0] for joint in robot.joints]] = pose
        mujoco.mj_kinematics(model, data)
        for joint in robot.joints:
            link = robot.model.joints[joint].child
            np.testing.assert_allclose(ours[link][row, :3, 3], data.body(link).xpos, atol=1e-6)
            np.testing.assert_allclose(
                ours[link][row, :3, :3].flat, data.body(link).xmat, atol=1e-6
            )


def test_a_sliding_mimic_joint_follows_its_leader():
    model = parse_urdf(
        """<robot><link name="a"/><link name="b"/><link name="c"/>
        <joint name="turn" type="continuous"><parent link="a"/><child link="b"/>
          <axis xyz="0 0 2"/></joint>
        <joint name="slide" type="prismatic"><parent link="b"/><child link="c"/><limit upper="9"/>
          <mimic joint="turn" multiplier="2" offset="1"/></joint></robot>""",
        "",
    )
    tip = link_poses(model, {"turn": np.pi / 2})["c"][:3, 3]
    np.testing.assert_allclose(tip, [0, np.pi + 1, 0], atol=1e-12)
