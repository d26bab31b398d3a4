import re
from xml.etree import ElementTree

import numpy as np
import pytest
from support.directions import arm_errors, our_positions
from support.meshes import EXAMPLES, example_robot, own_cache  # noqa: F401
from support.profiles import profiled
from support.robots import assert_within_limits, humanoid

from pref_learning.common import shipped
from pref_learning.motion.library import load_library
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.planning.retargeting import Retargeting, grid, solved
from pref_learning.robot.geometry.solids import solids_of
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.profile import load_profile
from pref_learning.robot.robot import build_robot

MOTIONS = load_library([]).motions


def at_stroke(robot, name):
    motion = MOTIONS[name]
    pose = Retargeting(motion, robot).poses([motion.stroke, *grid(motion)])[0]
    return link_poses(robot.model, dict(zip(robot.joints, pose, strict=True)))


def test_jacobians_agree_with_finite_differences():
    arm = profiled("TALOS").retargeter.limbs.arms["left"]
    chooser = np.random.default_rng(0)
    poses, nudges = chooser.uniform(-1, 1, (5, 7)), chooser.normal(0, 1e-6, (5, 7))
    for measure in (
        lambda placed: placed.bearing(arm.elbow, arm.wrist),
        lambda placed: placed.direction(arm.hand),
        lambda placed: placed.point(arm.wrist),
    ):
        (here, rates), (there, _) = (measure(arm.chain.place(q)) for q in (poses, poses + nudges))
        assert there - here == pytest.approx(np.einsum("nij,nj->ni", rates, nudges), abs=1e-10)


@pytest.mark.parametrize("name", ["wave_right", "bow_deep", "no_shake", "joyful_sway"])
def test_our_own_humanoid_is_solved_back_to_its_own_joints(name):
    robot, motion = profiled(shipped.HUMANOID_URDF), MOTIONS[name]
    found = solved(motion, robot.retargeter, motion.joints, touching=False)
    written = our_positions(motion, grid(motion))
    for arm in robot.retargeter.limbs.body.arms.values():
        for joint in (*arm.joints[:2], arm.joints[3], "HipPitch", "HipRoll"):
            assert found[:, robot.joints.index(joint)] == pytest.approx(written[joint], abs=0.03)


@pytest.mark.slow
@pytest.mark.parametrize("robot", ["G1", "TALOS", "TIAGo dual"])
def test_arms_point_as_ours_do_and_no_joint_jumps(robot):
    robot, errors = profiled(robot), []
    for name in ("wave_both", "point_up_left", "big_wide", "fly_wingbeat", "joyful_maracas"):
        motion = MOTIONS[name]
        poses = Retargeting(motion, robot).limited(grid(motion))
        errors += [arm_errors(robot, s, motion, grid(motion), poses)[0] for s in ("left", "right")]
        assert np.degrees(np.abs(poses[2:] - poses[:-2]).max()) < 15
        plan = Composer(robot).perform(robot.rest, Gesture("", motion, 0.0))
        assert not plan.dropped
        assert_within_limits(plan.trajectory, robot)
    median, centile = np.percentile(np.concatenate(errors), (50, 95))
    assert median < 1 and centile < 10


def test_a_wrist_turns_the_palm_as_ours_does(real_data):
    robot = profiled(real_data / "robots" / "pepper.urdf")
    for name in ("stop_palm", "give_both"):
        ours, theirs = at_stroke(humanoid(), name), at_stroke(robot, name)
        our_palm = ours["torso"][:3, :3].T @ ours["right_palm"][:3, 2]
        assert our_palm @ theirs["r_wrist"][:3, 2] > 0.95


def test_a_long_forearm_is_drawn_in_to_the_chin():
    robot, motion = profiled("TALOS"), MOTIONS["think_chin"]

    def from_the_chin(touching):
        path = solved(motion, robot.retargeter, motion.joints, touching=touching)
        pose = path[len(path) // 2]
        links = link_poses(robot.model, dict(zip(robot.joints, pose, strict=True)))
        chin = links["head_2_link"] @ (0.08, 0.0, 0.0, 1.0)
        return np.linalg.norm(links["gripper_right_fingertip_3_link"][:, 3] - chin)

    assert from_the_chin(True) < from_the_chin(False) - 0.05


def test_without_a_waist_the_head_and_arms_bow():
    robot = profiled("TIAGo dual")
    assert at_stroke(robot, "bow_deep")["head_2_link"][2, 0] < -0.6
    arms = np.array([joint.startswith("arm") for joint in robot.joints])
    assert np.abs(robot.gains[3, arms]).max() > 0.5


def test_long_arms_are_kept_off_the_floor():
    robot = profiled("TIAGo dual")
    hands = [solid for solid in solids_of(robot.model).solids if solid.link.startswith("hand")]
    for name in ("wave_right", "sad_slump"):
        assert Retargeting(MOTIONS[name], robot).obstacle() is None
        links = at_stroke(robot, name)
        assert min((s.points @ links[s.link][2, :3] + links[s.link][2, 3]).min() for s in hands) > 0


@pytest.mark.parametrize("lacking", ["", "wrist_pitch|wrist_yaw|waist_roll|waist_pitch"])
def test_the_shipped_g1_points_its_arms_as_ours_with_29_joints_or_23(lacking):
    urdf = ElementTree.parse(example_robot(EXAMPLES["G1"])).getroot()
    for joint in urdf.findall("joint"):
        if lacking and re.search(lacking, joint.get("name")):
            joint.attrib.update(name=f"rigid_{joint.get('name')}", type="fixed")
    robot = build_robot(load_profile("g1"), ElementTree.tostring(urdf, encoding="unicode"))
    assert robot.retargeter.can_bow == (not lacking)
    errors = []
    for name in ("wave_both", "point_up_left", "big_wide", "bow_deep"):
        motion = MOTIONS[name]
        poses = Retargeting(motion, robot).limited(grid(motion))
        errors.append(arm_errors(robot, "left", motion, grid(motion), poses)[0])
    assert np.percentile(np.concatenate(errors), 90) < 2
