"""The guard before a real server, on loopback."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
from support.browser import ConsolePage, chromium
from support.console import Backstage, get

from pref_learning.console.address import listen

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
POLLING = "/_nicegui_ws/socket.io/?EIO=4&transport=polling"
UPGRADE = {
    "connection": "Upgrade",
    "upgrade": "websocket",
    "sec_websocket_version": "13",
    "sec_websocket_key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture(scope="module")
def local():
    with Backstage() as backstage:
        yield backstage.address


@pytest.fixture(scope="module")
def locked():
    """With a token, as on a network, yet listening on loopback only."""

    def listen_with_token(host, port):
        listener, address = listen(host, port)
        return listener, replace(address, token="open-sesame")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("support.console.listen", listen_with_token)
        backstage = Backstage()
    with backstage:
        yield backstage


def origin(address):
    return f"http://{address.ip}:{address.port}"


@pytest.mark.parametrize("host", ["localhost:9000", "LOCALHOST", "127.0.0.1:1", "[::1]:8421"])
def test_loopback_names_are_served_at_any_port_of_a_tunnel(local, host):
    assert get(local, "/favicon.ico", host=host).status == 200
    assert get(local, SOCKET, host=host, origin=f"http://{host}", **UPGRADE).status == 101


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test", "a@localhost", "0.0.0.0"]
)
def test_other_hosts_are_refused(local, host):
    assert get(local, host=host).status == 403
    assert get(local, SOCKET, host=host, origin=f"http://{host}", **UPGRADE).status == 403


@pytest.mark.parametrize("other", ["http://other.test", "null", "http://127.0.0.1:1", ""])
def test_other_origins_are_refused(local, other):
    assert get(local, POLLING, origin=other).status == 403
    assert get(local, POLLING, "POST", origin=other).status == 403
    assert get(local, SOCKET, origin=other, **UPGRADE).status == 403


def test_only_a_read_may_lack_an_origin(local):
    assert get(local, POLLING).status == 200
    assert get(local, POLLING, "POST").status == 403
    assert get(local, SOCKET, **UPGRADE).status == 403


def test_another_site_may_link_to_the_page_but_not_embed_it(local):
    linked = get(local, sec_fetch_site="cross-site", sec_fetch_dest="document")
    assert linked.status == 200
    assert "frame-ancestors 'none'" in linked.headers["content-security-policy"]
    for use in ("iframe", "script", "image"):
        assert get(local, sec_fetch_site="cross-site", sec_fetch_dest=use).status == 403


def test_nothing_is_served_without_the_token(locked):
    address = locked.address
    wrong = f"pref_learning_{address.port}=open"
    for path in ("/", "/?token=", "/?token=open", "/?token=%C3%A9", "/favicon.ico", POLLING):
        assert get(address, path).status == 403
        assert get(address, path, cookie=wrong).status == 403
    assert get(address, SOCKET, origin=origin(address), **UPGRADE).status == 403


def test_the_token_does_not_excuse_a_foreign_host_or_origin(locked):
    address = locked.address
    cookie = get(address, "/?token=open-sesame").headers["set-cookie"]
    assert "HttpOnly" in cookie
    right = {"cookie": cookie.split(";")[0], **UPGRADE}
    assert get(address, SOCKET, origin=origin(address), **right).status == 101
    assert get(address, SOCKET, origin="http://other.test", **right).status == 403
    assert get(address, "/?token=open-sesame", host="other.test").status == 403


def test_a_console_on_every_interface_asks_even_loopback_for_its_token():
    """In a network namespace, so that nothing is really opened."""
    code = """
import dataclasses, subprocess
from support.console import Backstage, get
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
with Backstage("0.0.0.0") as backstage:
    address = dataclasses.replace(backstage.address, ip="127.0.0.1")
    print(get(address).status, get(address, "/?token=" + address.token).status)
"""
    command = ["unshare", "--map-root-user", "--net", sys.executable, "-c", code]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output(command, env=environment).split() == [b"403", b"303"]


def test_the_printed_address_opens_the_page_and_hides_its_token(locked):
    with chromium() as browser:
        console = ConsolePage(browser, locked.address.url)
        assert "token" not in console.page.url
        console.press("Stop now")
        assert locked.next_request() == ("stop", {})
