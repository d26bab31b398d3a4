import socket
from dataclasses import replace

import pytest
from support.naoqi import StandIn
from support.robots import humanoid

from pref_learning.doctor.robot import check_driver
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.settings import Settings


def check(address, joints=("HeadYaw",), robot="nao"):
    settings = Settings(driver="naoqi", robot=robot, robot_address=address)
    return list(check_driver(settings, replace(humanoid(), joints=joints)))


@pytest.mark.parametrize("life", ["solitary", "disabled", ""])
def test_a_robot_is_asked_and_never_woken(life):
    with StandIn(life=life) as robot:
        robot.hot.add("HeadYaw")
        answered, hot = check(robot.url)
    assert (answered.level, hot.level) == ("ok", "warning")
    assert "HeadYaw" in hot.message
    assert (robot.calls, robot.targets, robot.sentences) == ([], [], [])


def test_a_fallen_robot_or_the_wrong_one_fails():
    with StandIn(life="safeguard") as robot:
        assert [each.level for each in check(robot.url)] == ["failure"]
        assert "--robot" in check(robot.url, robot="humanoid")[0].remedy
        with pytest.raises(InputError, match="has no HipRoll"):
            check(robot.url, joints=["HipRoll"])


def test_a_robot_that_is_off_fails():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        (finding,) = check(f"tcp://127.0.0.1:{closed.getsockname()[1]}")
    assert finding.level == "failure"
    assert "Switch the robot on" in finding.remedy


def test_a_missing_gazebo_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setattr("os.environ", {"PATH": str(tmp_path), "HOME": str(tmp_path)})
    with pytest.raises(MissingDependencyError, match="install"):
        list(check_driver(Settings(driver="gazebo"), humanoid()))
