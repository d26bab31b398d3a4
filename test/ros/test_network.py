import os
import re
from ipaddress import ip_interface
from pathlib import Path

import pytest

from pref_learning.common import shipped
from pref_learning.errors import InputError
from pref_learning.ros.network import confinement, use_dds_profile
from pref_learning.settings import Settings

OLD, NEW = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"


@pytest.fixture(autouse=True)
def no_profile(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(OLD, "")
    monkeypatch.setenv(NEW, "")


def test_our_profile_is_used_where_there_is_none():
    use_dds_profile()
    assert os.environ[OLD] == os.environ[NEW] == str(shipped.DDS_PROFILE)
    assert shipped.DDS_PROFILE.is_file()


def test_a_profile_that_the_user_names_stands(monkeypatch):
    monkeypatch.setenv(NEW, "lab.xml")
    use_dds_profile()
    assert (os.environ[OLD], os.environ[NEW]) == ("", "lab.xml")


def test_a_profile_in_the_working_folder_stands(tmp_path):
    (tmp_path / "DEFAULT_FASTRTPS_PROFILES.xml").touch()
    use_dds_profile()
    assert not os.environ[OLD]


CABLE, WIFI = "192.0.2.1", "198.51.100.1"
LAB_ROBOT = {"driver": "ros2_control", "votes": True}


@pytest.fixture
def laptop(monkeypatch):
    """Its interfaces are made up, and ROS is never started on them."""
    interfaces = {
        "lo": ["127.0.0.1/8"],
        "eth0": [f"{CABLE}/24"],
        "wlan0": [f"{WIFI}/24", "2001:db8::1/64"],
    }
    found = {name: list(map(ip_interface, own)) for name, own in interfaces.items()}
    monkeypatch.setattr("pref_learning.ros.network._interfaces", lambda: found)
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "SUBNET")


def allowed(nodes=(), **settings):
    """The addresses besides loopback, or None where there is no limit."""
    with confinement(Settings(**settings), nodes) as confined:
        if not confined.environment:
            return None
        profile = Path(confined.environment[NEW]).read_text()
    whitelist = re.search("<interfaceWhiteList>.*</interfaceWhiteList>", profile)[0]
    return re.findall(r"[\d.]+", whitelist)[1:]


@pytest.mark.parametrize(
    ("settings", "addresses"),
    [
        ({"audience": "microphone"}, []),
        ({"audience": "manual", "votes": True, "votes_host": WIFI}, []),
        ({"audience": "microphone", "microphone": "topic"}, None),
        (LAB_ROBOT, None),
        ({**LAB_ROBOT, "votes_host": WIFI}, [CABLE]),
        ({**LAB_ROBOT, "votes_host": "2001:db8::1"}, [CABLE]),
        ({**LAB_ROBOT, "votes_host": "198.51.100.9"}, [CABLE]),
        ({**LAB_ROBOT, "votes_host": "0.0.0.0"}, []),
        ({**LAB_ROBOT, "votes_host": "::"}, []),
        ({**LAB_ROBOT, "votes_host": ""}, []),
        ({**LAB_ROBOT, "votes_host": "0.0.0.0", "ros_interfaces": ("eth0",)}, [CABLE]),
        ({**LAB_ROBOT, "votes_host": WIFI, "ros_interfaces": ("all",)}, None),
        ({"driver": "ros2_control", "ros_interfaces": ("lo",)}, []),
    ],
)
def test_ros_gets_only_the_interfaces_that_it_needs(laptop, settings, addresses):
    assert allowed(**settings) == addresses


def test_the_clients_of_serve_may_be_on_other_machines(laptop):
    assert allowed(["presenter"], driver="naoqi", urdf="nao.urdf") is None


def test_a_user_who_keeps_ros_local_is_not_overruled(laptop, monkeypatch):
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
    assert allowed(**LAB_ROBOT, votes_host=WIFI) == []


def test_an_unknown_interface_is_refused(laptop):
    with pytest.raises(InputError, match=r"'eth1'.*lo, eth0, wlan0"):
        allowed(ros_interfaces=("eth1",))


@pytest.mark.parametrize("variable", [(NEW, "lab.xml"), ("RMW_IMPLEMENTATION", "rmw_zenoh_cpp")])
def test_public_votes_are_refused_where_ros_cannot_be_kept_away(laptop, monkeypatch, variable):
    monkeypatch.setenv(*variable)
    with pytest.raises(InputError, match="--ros-interfaces all"):
        allowed(**LAB_ROBOT, votes_host=WIFI)
