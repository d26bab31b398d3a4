from dataclasses import replace

import numpy as np
import pytest
from support.robots import humanoid, keyed, robot_named

from pref_learning.motion.library import load_library
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.kinematics import link_poses

OUR_ARMS = [[side + joint for joint in ("ShoulderRoll", "ElbowRoll", "WristYaw")] for side in "LR"]
G1_ARMS = [
    [f"{side}_{joint}_joint" for joint in ("shoulder_roll", "elbow", "wrist_pitch")]
    for side in ("left", "right")
]


def pose(motion, robot):
    return dict(zip(robot.joints, Retargeting(motion, robot).poses([0.0])[0], strict=True))


def bones(robot, motions):
    """The directions of both upper arms and forearms, with the torso upright."""
    poses = np.vstack(
        [Retargeting(m, robot).poses(np.linspace(m.start, m.end, 4)) for m in motions]
    )
    named = zip(robot.joints, poses.T, strict=True)
    links = link_poses(robot.model, {j: q for j, q in named if not j.startswith(("Hip", "waist"))})
    arms = G1_ARMS if robot.name == "g1" else OUR_ARMS
    points = [[links[robot.model.joints[joint].child][:, :3, 3] for joint in arm] for arm in arms]
    vectors = np.diff(points, axis=1)
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["nao", "pepper", "g1"])
def test_arms_point_where_ours_do(name, request):
    motions = load_library([]).motions.values()
    cosines = (bones(humanoid(), motions) * bones(robot_named(name, request), motions)).sum(axis=-1)
    errors = np.degrees(np.arccos(np.clip(cosines, -1, 1)))
    assert np.median(errors, axis=-1).max() < 15
    assert np.percentile(errors, 90) < 25


@pytest.mark.parametrize(
    ("name", "hips", "shoulder"),
    [("pepper", "Pelvis", "LShoulder"), ("g1", "pelvis", "left_shoulder_pitch_link")],
)
@pytest.mark.parametrize(("joint", "angle", "axis"), [("HipPitch", -0.2, 0), ("HipRoll", 0.2, 1)])
def test_torsos_lean_forward_and_left_as_ours_does(
    name, hips, shoulder, joint, angle, axis, request
):
    def shift(robot, hips, shoulder):
        both = [link_poses(robot.model, pose(keyed(**{joint: {0: q}}), robot)) for q in (0, angle)]
        before, after = ((np.linalg.inv(links[hips]) @ links[shoulder])[axis, 3] for links in both)
        return after - before

    ours = humanoid().model
    assert shift(humanoid(), ours.root, ours.joints["LShoulderPitch"].child) > 0.02
    assert shift(robot_named(name, request), hips, shoulder) > 0.02


def test_a_robots_own_joints_skip_the_mapping_but_not_the_limits(request):
    robot = robot_named("g1", request)
    motion = keyed(left_elbow_joint={0: 0.3}, waist_yaw_joint={0: 5.0}, RElbowRoll={0: 1.0})
    found = pose(motion, robot)
    assert found["left_elbow_joint"] == pytest.approx(0.3)
    assert found["waist_yaw_joint"] == pytest.approx(0.8, abs=1e-5)
    assert found["right_elbow_joint"] == pytest.approx(0.46, abs=0.1)


def test_a_shared_name_is_the_robots_own_beside_a_joint_that_only_it_has(request):
    pepper = robot_named("pepper", request)
    halved = replace(pepper, gains=pepper.gains / 2)
    assert pose(keyed(HipPitch={0: -0.2}), halved)["HipPitch"] == pytest.approx(-0.1)
    own = keyed(HipPitch={0: -0.2}, KneePitch={0: 0.1})
    assert pose(own, halved)["HipPitch"] == pytest.approx(-0.2)


def test_naos_legs_and_fingers_are_left_out(request):
    nao = robot_named("nao", request)
    unmoved = {name: {0: 0.3} for name in ("LHipPitch", "HipPitch", "LFinger11", "Tail")}
    assert not Retargeting(keyed(**unmoved), nao).moves_a_joint
    retargeting = Retargeting(keyed(HeadYaw={0: 0.3}, **unmoved), nao)
    assert (retargeting.left_out, retargeting.unknown) == (tuple(unmoved), ("Tail",))


def test_a_peak_beyond_a_limit_is_squeezed_and_keeps_its_moment():
    robot = humanoid()
    times = np.linspace(0, 2, 201)
    motion = keyed(HeadYaw={0: 0, 1: 3.0, 2: 0})
    path = Retargeting(motion, robot).poses(times)[:, 0]
    assert path[100] == pytest.approx(robot.upper[0], abs=1e-5)
    assert (np.diff(path[:101]) > 0).all()
    np.testing.assert_allclose(path[:40], motion.sample(times[:40])[:, 0])


def test_on_our_humanoid_every_shipped_motion_is_as_its_file_defines_it():
    robot = humanoid()
    for motion in load_library([]).motions.values():
        times = np.linspace(motion.start - 2, motion.end + 2, 60)
        columns = [robot.joints.index(joint) for joint in motion.joints]
        found = Retargeting(motion, robot).wanted(times)[:, columns]
        np.testing.assert_allclose(found, motion.sample(times), atol=1e-10)


@pytest.mark.parametrize(
    ("joints", "is_offered"),
    [
        ({"HeadYaw": {0: 0, 1: 0.6}}, False),
        ({"HeadYaw": {0: 0, 1: 0.6}, "HipRoll": {0: 0, 1: 0.09}}, False),
        ({"HeadYaw": {0: 0, 1: 0.9}, "LShoulderRoll": {0: 0.2, 1: 0.5}}, True),
        ({"HipRoll": {0: 0, 1: 0.09}}, True),
    ],
)
def test_a_gesture_that_is_lost_without_a_neck_is_not_offered(joints, is_offered, request):
    g1 = robot_named("g1", request)
    assert Retargeting(keyed(**joints), g1).playable_at(1.0) == is_offered
