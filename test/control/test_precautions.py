"""A real robot starts slowly, and only if it is checked for self-collision."""

import sys

import pytest

from pref_learning.control.precautions import check_real_robot
from pref_learning.doctor.robot import check_precautions
from pref_learning.errors import InputError
from pref_learning.robot.robot import load_robot
from pref_learning.settings import Settings, parse_settings
from pref_learning.show import bringup


@pytest.mark.parametrize(
    ("given", "speed"),
    [
        ({}, 1),
        ({"driver": "gazebo"}, 1),
        ({"driver": "ros2_control"}, 0.3),
        ({"driver": "ros2_control", "use_sim_time": True}, 0.3),
        ({"driver": "naoqi"}, 0.3),
        ({"driver": "naoqi", "speed": 1}, 1),
        ({"speed": 0.3}, 0.3),
    ],
)
def test_the_default_speed_depends_on_the_driver_and_reaches_the_executor(given, speed):
    settings = parse_settings(given)
    assert settings.speed == speed
    assert parse_settings(bringup.parameters("executor", settings)).speed == speed


def test_a_checked_robot_is_told_only_how_to_go_faster():
    assert check_real_robot(load_robot("humanoid"), allow_unchecked=False) == []
    (notice,) = check_real_robot(load_robot("humanoid", speed=0.3), allow_unchecked=False)
    assert "0.3 of its full speed" in notice and "--speed" in notice


@pytest.mark.parametrize("name", ["nao", "pepper"])
def test_missing_meshes_are_refused_by_the_name_of_their_package(real_data, name):
    robot = load_robot(name, str(real_data / "robots" / f"{name}.urdf"))
    with pytest.raises(
        InputError, match=f"the ROS package {name}_meshes.*licence.*allow-unchecked"
    ):
        check_real_robot(robot, allow_unchecked=False)
    (warning,) = check_real_robot(robot, allow_unchecked=True)
    assert f"{name} could hit itself" in warning


def test_a_missing_mujoco_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    with pytest.raises(InputError, match=r"pip install mujoco.*, or give --allow-unchecked"):
        check_real_robot(load_robot("humanoid"), allow_unchecked=False)


@pytest.mark.parametrize(
    ("given", "is_refused"),
    [
        ({"driver": "ros2_control"}, True),
        ({"driver": "ros2_control", "allow_unchecked": True}, False),
        ({"driver": "naoqi"}, False),
        ({"driver": "gazebo"}, False),
    ],
)
def test_the_doctor_fails_where_a_show_would_refuse(monkeypatch, given, is_refused):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    findings = check_precautions(Settings(**given), load_robot("humanoid"))
    assert any("--allow-unchecked" in finding.remedy for finding in findings) == is_refused
