import pytest

from pref_learning.drivers.naoqi.connection import (
    PASSWORD_VARIABLE,
    USER_VARIABLE,
    RobotAddress,
    parse_address,
)
from pref_learning.errors import InputError
from pref_learning.settings import Settings
from pref_learning.show.bringup import show_nodes

SECRET = {PASSWORD_VARIABLE: "hunter2"}
LOGIN = ("nao", "hunter2")


@pytest.mark.parametrize(
    ("given", "environment", "url", "login"),
    [
        ("nao.local", {}, "tcp://nao.local:9559", None),
        (" NAO.local:1234 ", {}, "tcp://nao.local:1234", None),
        ("TCP://nao.local/", {}, "tcp://nao.local:9559", None),
        ("pepper.local", SECRET, "tcps://pepper.local:9503", LOGIN),
        ("tcps://pepper.local:1", SECRET, "tcps://pepper.local:1", LOGIN),
        ("pepper", SECRET | {USER_VARIABLE: "ada"}, "tcps://pepper:9503", ("ada", "hunter2")),
        # A password is never sent in the clear.
        ("tcp://nao.local", SECRET, "tcp://nao.local:9559", None),
        ("nao.local:9559", SECRET, "tcp://nao.local:9559", None),
    ],
)
def test_addresses(given, environment, url, login):
    address = parse_address(given, environment)
    assert address == RobotAddress(url, login)
    assert "hunter2" not in repr(address)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("", "needs robot_address"),
        ("tcps://nao:hunter2@pepper.local", "must not hold a login"),
        ("pepper.local?password=hunter2", "must not hold a login"),
        ("nao:hunter2", "cannot be read"),
        ("pepper.local/hunter2", "cannot be read"),
        ("pepper.local hunter2", "cannot be read"),
        ("http://pepper.local", "cannot be read"),
        ("pepper.local:99999", "cannot be read"),
        ("pepper.local:9503", "needs a login"),
    ],
)
def test_a_bad_address_is_refused_without_being_repeated(given, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        parse_address(given, {})
    assert "hunter2" not in str(refusal.value)


def test_a_login_is_refused_before_it_can_become_a_parameter():
    with pytest.raises(InputError, match="must not hold a login"):
        show_nodes(Settings(driver="naoqi", robot_address="nao:hunter2@pepper.local"))
