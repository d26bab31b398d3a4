"""Which ROS domain a command joins."""

import os
from contextlib import nullcontext

import pytest

from pref_learning.cli.ros import ros
from pref_learning.errors import InputError
from pref_learning.settings import Settings

NAO = {"driver": "naoqi", "robot": "nao", "urdf": "nao.urdf"}


@pytest.fixture(autouse=True)
def lab(monkeypatch):
    """ROS is never started, so nothing reaches the network that these name."""
    monkeypatch.setattr("pref_learning.ros.process.ros_process", nullcontext)
    monkeypatch.setattr("os.environ", {"ROS_DOMAIN_ID": "7", "ROS_DISCOVERY_SERVER": "127.0.0.1"})


@pytest.mark.parametrize(
    ("settings", "domain", "alone", "is_private", "is_local"),
    [
        (NAO, None, True, True, True),
        ({**NAO, "audience": "microphone"}, None, False, True, True),
        ({**NAO, "audience": "manual"}, None, False, False, True),
        (NAO, 7, True, False, True),
        ({**NAO, "ros_interfaces": ("all",)}, None, True, False, False),
        ({**NAO, "urdf": ""}, None, True, False, False),
        ({**NAO, "nodes": ("executor",)}, None, True, False, False),
        ({**NAO, "audience": "microphone", "microphone": "topic"}, None, False, False, False),
        ({"driver": "ros2_control"}, None, True, False, False),
    ],
)
def test_a_nao_keeps_off_the_labs_network_if_it_can(
    capsys, settings, domain, alone, is_private, is_local
):
    with ros(Settings(**settings), domain, alone=alone):
        joined = os.environ["ROS_DOMAIN_ID"]
    said = capsys.readouterr().err
    assert (joined != "7") == (f"ROS_DOMAIN_ID={joined}" in said) == is_private
    assert (not os.environ["ROS_DISCOVERY_SERVER"]) == ("on this machine" in said) == is_local


def test_a_middleware_that_is_not_installed_is_named():
    os.environ["RMW_IMPLEMENTATION"] = "rmw_absent_cpp"
    with pytest.raises(InputError, match="'rmw_absent_cpp', which is not"), ros(Settings(), None):
        pass
