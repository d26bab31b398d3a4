import numpy as np
import pytest
from support.meshes import own_cache  # noqa: F401
from support.robots import keyed
from support.small_robot import BONE, ELBOW, LEFT, box, part, small_robot, small_urdf

from pref_learning.errors import InputError
from pref_learning.planning.composer import Composer, Gesture
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.safety import check_trajectory

Y, AT_ELBOW = "0 1 0", "0 0 -0.24"
SMALL = box("0.01 0.01 0.01")
BEND = keyed(LShoulderPitch={0: 0.5}, LShoulderRoll={0: 0.5}, LElbowRoll={0: -1.2})


def mimic(joint, multiplier=1):
    return f'<mimic joint="SIDE_{joint}" multiplier="{multiplier}"/>'


def double_elbow(**second):
    return part("SIDE_elbow", "SIDE_yaw", "0 0 -0.22", Y, "", (-1.2, 0)) + part(
        "SIDE_fore", "SIDE_elbow", "0 0 -0.04", Y, BONE, **second
    )


def posed(robot, motion):
    return dict(zip(robot.joints, Retargeting(motion, robot).limited([0])[0], strict=True))


ELBOWS = {
    "plain": (ELBOW, "left_elbow"),
    "double": (double_elbow(mimic=mimic("elbow")), "left_fore"),
    "uneven": (double_elbow(mimic=mimic("elbow", 0.5)), "left_fore"),
    "geared": (
        part("SIDE_motor", "SIDE_yaw", "0 0 -0.2", Y, SMALL, (0, 4.6))
        + part("SIDE_elbow", "SIDE_yaw", AT_ELBOW, Y, BONE, (-2.3, 0), mimic("motor", -0.5)),
        "left_elbow",
    ),
    "with a rod": (
        ELBOW + part("SIDE_rod", "SIDE_elbow", "0.02 0 -0.05", Y, SMALL, mimic=mimic("elbow", -1)),
        "left_elbow",
    ),
    "with a crank": (
        ELBOW
        + part("SIDE_crank", "SIDE_yaw", "0 0 -0.1", Y, SMALL)
        + part("SIDE_rod", "SIDE_crank", "0.02 0 0", Y, SMALL),
        "left_elbow",
    ),
}


@pytest.mark.parametrize(("elbow", "forearm"), ELBOWS.values(), ids=ELBOWS)
def test_the_arm_bends_as_far_as_ours_however_its_elbow_is_built(tmp_path, elbow, forearm):
    robot = small_robot(tmp_path, small_urdf(elbow=elbow))
    links = link_poses(robot.model, posed(robot, BEND))
    angle = np.arccos(links["left_yaw"][:3, 2] @ links[forearm][:3, 2])
    assert angle == pytest.approx(1.2, abs=0.04)
    assert len(robot.joints) == 9


def test_a_mimic_joints_own_limits_bind_its_leader(tmp_path):
    elbow = double_elbow(mimic=mimic("elbow", 2), limits=(-1, 0), speed=2)
    robot = small_robot(tmp_path, small_urdf(elbow=elbow))
    at = robot.joints.index("left_elbow")
    assert (robot.lower[at], robot.max_speed[at]) == (-0.5, 1)


@pytest.mark.parametrize("by_mass", [False, True])
def test_a_necks_linkage_takes_no_share_of_a_nod(tmp_path, by_mass):
    big, small = box("0.14 0.14 0.14", "0 0 0.09"), SMALL
    if by_mass:
        big, small = (f'<inertial><mass value="{kg}"/></inertial>' for kg in (0.4, 0.004))
    neck = (
        part("neck_pitch", "neck", "0 0 0.03", Y, big)
        + part("neck_a", "neck_pitch", "0 0.03 0.05", Y, small)
        + part("neck_b", "neck_a", "0.02 0 0", Y, small)
    )
    robot = small_robot(tmp_path, small_urdf(extra=neck))
    assert robot.retargeter.limbs.body.head == ("neck", "neck_pitch")
    assert posed(robot, keyed(HeadPitch={0: 0.6}))["neck_pitch"] == pytest.approx(0.6, abs=0.01)


def test_a_wrists_small_flange_is_no_linkage(tmp_path):
    flange = part("SIDE_flange", "SIDE_elbow", "0 0 -0.21", "0 0 1", SMALL)
    robot = small_robot(tmp_path, small_urdf(elbow=ELBOW + flange))
    assert robot.retargeter.limbs.body.arms["left"].joints == (*LEFT, "left_flange")


def test_joints_with_reversed_limits_are_named_together_and_held_where_they_are(tmp_path):
    eye = part("eye", "neck", "0.03 0 0", Y, limits=(0.3, -0.3))
    urdf = small_urdf(extra=eye).replace('lower="-2.3" upper="0"', 'lower="0" upper="-2.3"', 1)
    robot = small_robot(tmp_path, urdf)
    (notice,) = robot.notices
    assert "lower limit above the upper for eye, left_elbow; never moved" in notice
    start, elbow = robot.rest.copy(), robot.joints.index("left_elbow")
    start[elbow] = -0.7
    trajectory = Composer(robot).perform(start, Gesture("", BEND, 0.0)).trajectory
    check_trajectory(trajectory, robot)
    assert set(trajectory.positions[:, elbow]) == {-0.7}
    assert np.ptp(trajectory.positions[:, robot.joints.index("left_pitch")]) > 0.5


def test_limits_in_degrees_keep_their_stop_and_are_reported(tmp_path):
    robot = small_robot(tmp_path, small_urdf().replace('lower="-2.3"', 'lower="-126"'))
    assert robot.lower[robot.joints.index("left_elbow")] == pytest.approx(-2.199, abs=0.001)
    assert "look like degrees for left_elbow (-126 to 0)" in robot.notices[0]


def test_fixed_arms_are_named_as_the_cause(tmp_path):
    urdf = small_urdf().replace("revolute", "fixed")
    with pytest.raises(InputError, match=r'"fixed", such as left_elbow, .* revolute$'):
        small_robot(tmp_path, urdf)
