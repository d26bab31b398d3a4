"""Our URDF, against the robots whose animations it must play."""

from xml.etree import ElementTree

import mujoco
import numpy as np
import pytest

from pref_learning.common import shipped
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.urdf import parse_urdf

TEXT = shipped.HUMANOID_URDF.read_text()
HUMANOID = parse_urdf(TEXT, "humanoid.urdf")


def vendor(real_data, name):
    return parse_urdf((real_data / "robots" / f"{name}.urdf").read_text(), name)


def turn(model, positions, start, end):
    poses = link_poses(model, positions)
    return poses[start][:3, :3].T @ poses[end][:3, :3]


def test_it_is_primitive_shapes_on_sixteen_plain_joints():
    shapes = {shape.tag for shape in ElementTree.fromstring(TEXT).iterfind(".//geometry/*")}
    assert shapes <= {"box", "cylinder", "sphere"}
    assert HUMANOID.root == "base_link"
    assert [(j.kind, j.mimic) for j in HUMANOID.joints.values()] == [("revolute", None)] * 16


def test_a_physics_engine_accepts_its_masses_and_inertias():
    bare = ElementTree.fromstring(TEXT)
    for link in bare.iter("link"):
        link[:] = link.findall("inertial")
    model = mujoco.MjModel.from_xml_string(ElementTree.tostring(bare, encoding="unicode"))
    assert model.nv == 16
    assert 5 < model.body_mass.sum() < 25


@pytest.mark.parametrize("name", ["nao", "pepper"])
def test_its_ranges_contain_the_vendors(real_data, name):
    theirs = vendor(real_data, name).joints
    shared = HUMANOID.joints.keys() & theirs.keys()
    assert len(shared) >= 14
    for joint in shared:
        assert HUMANOID.joints[joint].lower <= theirs[joint].lower, joint
        assert HUMANOID.joints[joint].upper >= theirs[joint].upper, joint


def test_head_and_wrists_turn_as_naos_and_the_torso_as_peppers(real_data):
    nao, pepper = vendor(real_data, "nao"), vendor(real_data, "pepper")
    for angles in np.random.default_rng(0).uniform(-1, 1, (5, 16)):
        pose = dict(zip(HUMANOID.joints, angles, strict=True))
        for ours, theirs in {
            "head": "Head",
            "left_palm": "l_wrist",
            "right_palm": "r_wrist",
        }.items():
            expected = turn(nao, pose, "torso", theirs)
            assert turn(HUMANOID, pose, "torso", ours) == pytest.approx(expected)
        expected = turn(pepper, pose, "Pelvis", "torso")
        assert turn(HUMANOID, pose, "base_link", "torso") == pytest.approx(expected)


@pytest.mark.parametrize(("joint", "side"), [("LHand", "left"), ("RHand", "right")])
def test_a_hand_goes_from_a_fist_to_spread_fingers(joint, side):
    tips = [v.origin.xyz for v in HUMANOID.links[f"{side}_fingers"].visuals if v.shape == "sphere"]
    palm = HUMANOID.links[f"{side}_palm"].visuals[0]

    def reach(opening):
        poses = link_poses(HUMANOID, {joint: opening})
        centre = poses[f"{side}_palm"] @ (*palm.origin.xyz, 1)
        return [np.linalg.norm(poses[f"{side}_fingers"] @ (*tip, 1) - centre) for tip in tips]

    assert max(reach(0.0)) < 1.4 * palm.size[0]
    assert min(reach(1.0)) > 2 * palm.size[0]
