import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from pref_learning.errors import InputError
from pref_learning.settings import Settings
from pref_learning.web.address import PageAddress, listen


def test_the_default_is_loopback_without_a_token():
    listener, address = listen(Settings().console_host, 0, "console_host")
    with listener:
        assert address.url == f"http://127.0.0.1:{listener.getsockname()[1]}/"


@pytest.mark.parametrize(
    "url", ["lab.test", "ftp://lab.test", "https://lab.test/?id=1", 'https://lab.test/"', "http://"]
)
def test_a_public_address_must_be_a_plain_one(url):
    with pytest.raises(InputError, match="--public-url is"):
        PageAddress("localhost", "127.0.0.1", 1).behind_proxy(url, "--public-url")


def test_a_taken_port_gives_way_to_a_free_one():
    first, taken = listen("127.0.0.1", 0, "console_host")
    second, address = listen("127.0.0.1", taken.port, "console_host")
    with first, second:
        assert address.port not in (0, taken.port)


@pytest.mark.parametrize("host", ["", "a\0b"])
def test_what_is_no_address_is_refused(host):
    with pytest.raises(InputError, match="console_host"):
        listen(host, 0, "console_host")


def test_every_interface_gets_a_fresh_token():
    """In a network namespace, so that nothing is really opened."""
    code = "from pref_learning.web.address import listen\n" + (
        "print(listen('0.0.0.0', 0, 'host')[1].token)\n" * 2
    )
    command = ["unshare", "--map-root-user", "--net", sys.executable, "-c", code]
    first, second = subprocess.check_output(command, text=True).split()
    assert first != second
    assert len(first) >= 22


def test_the_address_is_one_that_a_browser_takes():
    assert PageAddress("::1", "::1", 80).url == "http://[::1]:80/"
    everywhere = PageAddress("0.0.0.0", "0.0.0.0", 80, "abc")
    assert everywhere.url == f"http://{socket.gethostname()}:80/?token=abc"


def test_phones_are_given_the_number_on_the_wireless_network(monkeypatch):
    numbers = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.1.1.2", "wlan0": "10.2.2.3"}
    interfaces = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in numbers.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    everywhere = PageAddress("0.0.0.0", "0.0.0.0", 8422)
    assert everywhere.phone_url == "http://10.2.2.3:8422/"
    del interfaces["wlan0"]
    assert everywhere.phone_url == "http://10.1.1.2:8422/"
    assert PageAddress("localhost", "127.0.0.1", 8422).phone_url == "http://localhost:8422/"
