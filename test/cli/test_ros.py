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
    ("settings", "domain", "alone", "is_private"),
    [
        (NAO, None, True, True),
        ({**NAO, "audience": "microphone"}, None, False, True),
        (NAO, 7, True, False),
        ({**NAO, "urdf": ""}, None, True, False),
        ({**NAO, "nodes": ("executor",)}, None, True, False),
        ({**NAO, "audience": "microphone", "microphone": "topic"}, None, False, False),
        ({"driver": "ros2_control"}, None, True, False),
    ],
)
def test_a_nao_keeps_off_the_labs_network_if_it_can(capsys, settings, domain, alone, is_private):
    with ros(Settings(**settings), domain, alone=alone):
        joined = os.environ["ROS_DOMAIN_ID"]
    assert (joined != "7") == is_private
    assert (os.environ.get("ROS_AUTOMATIC_DISCOVERY_RANGE") == "LOCALHOST") == is_private
    assert ("ROS_DISCOVERY_SERVER" not in os.environ) == is_private
    assert (f"ROS_DOMAIN_ID={joined}" in capsys.readouterr().err) == is_private


def test_a_middleware_that_is_not_installed_is_named():
    os.environ["RMW_IMPLEMENTATION"] = "rmw_absent_cpp"
    with pytest.raises(InputError, match="'rmw_absent_cpp', which is not"), ros(Settings(), None):
        pass
