import re

import numpy as np
import pytest
from support.robots import humanoid, keyed, path_of

from pref_learning.common import shipped
from pref_learning.errors import InputError
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.robot.layout import REST
from pref_learning.robot.robot import load_robot
from pref_learning.robot.safety import check_trajectory

PROFILE = """\
max_speed: 20
max_acceleration: 100
controllers:
  head: [HeadYaw, HeadPitch, HipPitch]
joints:
  HeadYaw: {lower: -0.5, upper: 9}
  HeadPitch: {max_speed: 2, rest: 0.1}
"""


@pytest.fixture
def load(tmp_path):
    def load(profile=PROFILE, urdf=shipped.HUMANOID_URDF, speed=1.0):
        (tmp_path / "mine.yaml").write_text(profile)
        return load_robot(str(tmp_path / "mine.yaml"), str(urdf), speed)

    return load


def test_our_humanoid_has_all_of_our_joints_at_our_rest_pose():
    robot = humanoid()
    assert dict(zip(robot.joints, robot.rest, strict=True)) == pytest.approx(REST)
    assert sum(robot.controllers.values(), ()) == robot.joints


def test_the_tighter_of_each_limit_applies_and_speed_scales_it(load):
    robot = load(speed=0.5)
    yaw = robot.model.joints["HeadYaw"]
    assert (robot.name, robot.lower[0], robot.upper[0]) == ("mine", -0.5, yaw.upper)
    assert list(robot.max_speed[:2]) == [yaw.velocity / 2, 1]
    assert list(robot.max_acceleration[:2]) == [50, 50]
    assert list(robot.rest[:2]) == [0, 0.1]


def test_no_joint_may_go_faster_than_it_can_stop_inside_a_window(load):
    assert load(PROFILE.replace("100", "1")).max_speed[0] == pytest.approx(0.7)


def test_a_controllers_other_joints_stay_where_they_are_found(load):
    robot = load()
    bow = keyed(HipPitch={0: -0.5}, HeadPitch={0: 0.4})
    trajectory = Composer(robot).compose([0, 0, 0.2], [Gesture("", bow, 1)], 4, True).trajectory
    assert set(path_of(trajectory, "HipPitch")) == {0.2}
    assert path_of(trajectory, "HeadPitch").max() == pytest.approx(0.4)


def test_joints_that_the_urdf_lacks_are_left_out_and_reported(load):
    robot = load(PROFILE.replace("joints:", "  tail: [Tail]\njoints:\n  Tail: {}"))
    assert list(robot.controllers) == ["head"]
    assert "no Tail" in robot.notices[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (PROFILE, "", "must be a mapping"),
        ("max_speed: 20", "format: 2", "format 2"),
        ("max_speed: 20", "max_sped: 20", "no key 'max_sped'; use"),
        ("max_acceleration: 100", "", "needs a max_acceleration"),
        ("max_speed: 2,", "max_speed: 0,", "'HeadPitch': it needs a max_speed"),
        ("max_speed: 2,", "max_speed: .nan,", "not a number"),
        ("max_speed: 2,", "follows: HeadPich,", "follows 'HeadPich'; our joints are"),
        ("max_speed: 2,", "max_speed: 0.002,", "too slow"),
        ("max_speed: 2,", "sign: 2,", "use 1 or -1"),
        ("max_speed: 2,", "offset: 90,", "use radians"),
        ("rest: 0.1", "rest: 20", "beyond its limits"),
        ("lower: -0.5", "lower: 8", "no range"),
        ("  head:", "  my head:", "not a ROS name"),
        ("HipPitch]", "HeadYaw]", "listed twice"),
        ("[HeadYaw, ", "[", "'HeadYaw' is in none of the controllers"),
    ],
)
def test_a_bad_profile_is_refused_with_its_cause(load, old, new, cause):
    with pytest.raises(InputError, match=f"mine.yaml: .*{cause}"):
        load(PROFILE.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('lower="-0.79" upper="0.72"', 'lower="0" upper="0"'),
        ('lower="-0.79" upper="0.72"', ""),
        ('<origin xyz="0 0 0"/><axis xyz="0 1 0"/>', '<axis xyz="0 0 0"/>'),
    ],
)
def test_a_joint_with_no_range_is_named_and_does_not_perform(load, tmp_path, old, new):
    urdf = tmp_path / "stiff.urdf"
    urdf.write_text(shipped.HUMANOID_URDF.read_text().replace(old, new, 1))
    robot = load(urdf=urdf)
    assert robot.notices == ("mine: the URDF gives no range to HeadPitch; left out",)
    nod = Gesture("", keyed(HeadPitch={0: 0.0, 1: 0.4}), 0.0)
    assert Composer(robot).perform(robot.rest, nod).dropped == (0,)
    with pytest.raises(InputError, match="'HeadPitch' has no range"):
        load(PROFILE.replace("  HeadYaw: {lower: -0.5, upper: 9}\n", ""), urdf)


def test_without_its_urdf_there_is_no_robot():
    with pytest.raises(InputError, match="--urdf"):
        load_robot("nao", "")
    with pytest.raises(InputError, match="not the robot of the profile 'g1'"):
        load_robot("g1", str(shipped.HUMANOID_URDF))
    with pytest.raises(InputError, match="one of g1, h1_2, humanoid, nao, pepper, r1"):
        load_robot("noa", "")


def test_a_mimic_joint_cannot_be_commanded(load, real_data):
    with pytest.raises(InputError, match="'RHipYawPitch' mimics 'LHipYawPitch'"):
        load(PROFILE.replace("HipPitch", "RHipYawPitch"), real_data / "robots" / "nao.urdf")


def test_the_manuals_profile_works_with_a_urdf_that_states_no_speeds(load, real_data):
    manual = (shipped.CONFIG.parent / "docs" / "formats.md").read_text()
    manual = manual.partition("## Robot profiles")[2]
    profile = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    robot = load(profile, real_data / "robots" / "reachy2023.urdf")
    assert (robot.missing, set(robot.max_speed[~robot.held])) == ((), {2.0})
    raised = keyed(RShoulderPitch={0: 0.0})
    trajectory = Composer(robot).perform(robot.rest, Gesture("", raised, 0)).trajectory
    check_trajectory(trajectory, robot)
    assert path_of(trajectory, "r_shoulder_pitch").min() == pytest.approx(-np.pi / 2, abs=0.001)
