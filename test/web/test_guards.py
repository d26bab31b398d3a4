"""The guards and limits before a real server, on loopback."""

import re
import socket
import time
from contextlib import ExitStack, suppress

import pytest
from starlette.responses import JSONResponse
from starlette.routing import Route
from support.web import PATIENCE, request, serving

from pref_learning.web import guards
from pref_learning.web.guards import (
    CONNECTIONS_PER_BROWSER,
    REQUEST_BURST,
    REQUESTS_PER_SECOND,
    VisitorLimits,
)
from pref_learning.web.server import read_json

GET = b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"


async def echo(visit):
    return JSONResponse(await read_json(visit) if visit.method == "POST" else "hello")


ROUTES = [Route("/", echo, methods=["GET", "POST"])]


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    with serving(ROUTES, tmp_path_factory.mktemp("files"), browsers_per_address=1) as address:
        yield address


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with serving(ROUTES, tmp_path_factory.mktemp("files"), token="open-sesame") as address:
        yield address


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    async def whose(visit):
        return JSONResponse(visit.client.host)

    routes, files = [*ROUTES, Route("/whose", whose)], tmp_path_factory.mktemp("files")
    public_url = "HTTPS://Lab.test:443/our/robots/"
    with serving(routes, files, public_url=public_url, browsers_per_address=1) as address:
        yield address


def connect(address, source):
    return socket.create_connection((address.ip, address.port), PATIENCE, (source, 0))


def read_until_closed(connection):
    received = b""
    with suppress(ConnectionResetError):
        while data := connection.recv(65536):
            received += data
    return received


@pytest.mark.parametrize("host", ["localhost:9000", "LOCALHOST", "127.0.0.1:1", "[::1]:8421"])
def test_loopback_names_are_served_at_any_port_of_a_tunnel(local, host):
    assert request(local, body=[1], host=host, origin=f"http://{host}").body == b"[1]"


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test", "a@localhost", "0.0.0.0"]
)
def test_other_hosts_are_refused(local, host):
    assert request(local, host=host).status == 403
    assert request(local, body=[], host=host, origin=f"http://{host}").status == 403


@pytest.mark.parametrize("other", ["http://other.test", "null", "http://127.0.0.1:1", ""])
def test_other_origins_are_refused(local, other):
    assert request(local, origin=other).status == 403
    assert request(local, body=[], origin=other).status == 403


def test_only_a_read_may_lack_an_origin(local):
    assert request(local).status == 200
    assert request(local, body=[], origin=None).status == 403


def test_another_site_may_link_to_the_page_but_not_embed_it(local):
    linked = request(local, sec_fetch_site="cross-site", sec_fetch_dest="document")
    assert linked.status == 200
    assert "frame-ancestors 'none'" in linked.headers["content-security-policy"]
    for use in ("iframe", "script", "image"):
        assert request(local, sec_fetch_site="cross-site", sec_fetch_dest=use).status == 403


def test_nothing_is_served_without_the_token(locked):
    wrong = f"pref_learning_{locked.port}=open"
    for path in ("/", "/?token=", "/?token=open", "/?token=%C3%A9", "/shared/page.js"):
        assert request(locked, path).status == 403
        assert request(locked, path, cookie=wrong).status == 403
    assert request(locked, body=[]).status == 403


def test_the_token_does_not_excuse_a_foreign_host_or_origin(locked):
    cookie = request(locked, "/?token=open-sesame").headers["set-cookie"]
    assert "HttpOnly" in cookie
    right = {"cookie": cookie.split(";")[0], "body": []}
    assert request(locked, **right).status == 200
    assert request(locked, origin="http://other.test", **right).status == 403
    assert request(locked, "/?token=open-sesame", host="other.test").status == 403


def test_a_program_gives_the_token_in_a_header(locked):
    right = {"authorization": "Bearer open-sesame", "body": []}
    assert request(locked, **right).status == 200
    assert request(locked, origin="http://other.test", **right).status == 403
    assert request(locked, authorization="Bearer open", body=[]).status == 403


@pytest.mark.parametrize("host", ["lab.test", "lab.test:443", "127.0.0.1:8426"])
@pytest.mark.parametrize("path", ["/", "/our/robots", "/our/robots/"])
def test_a_proxy_may_keep_or_change_the_host_and_the_path(proxied, host, path):
    assert request(proxied, path, [1], host=host, origin="https://lab.test").body == b"[1]"


def test_a_proxy_lets_in_no_other_host_or_origin(proxied):
    assert request(proxied, host="other.test").status == 403
    for other in ("https://other.test", "https://lab.test:8443", "null", ""):
        assert request(proxied, body=[], origin=other).status == 403
    assert b'href="/our/robots/"' in request(proxied, "/our/robotsmith").body


def test_only_the_proxys_own_word_on_a_visitors_address_is_taken(proxied):
    assert request(proxied, "/whose", x_forwarded_for="10.0.0.1, 10.0.0.2").body == b'"10.0.0.2"'
    assert request(proxied, "/whose", x_forwarded_for="unknown").body == b'"127.0.0.1"'
    assert not proxied.is_proxy("8.8.8.8")


def test_a_flood_through_the_proxy_keeps_nobody_else_out(proxied):
    flooding = GET.replace(b"\r\n\r\n", b"\r\nX-Forwarded-For: 10.0.0.3\r\n\r\n")
    last = b"GET / HTTP/1.0\r\nHost: 127.0.0.1\r\nX-Forwarded-For: 10.0.0.4\r\n\r\n"
    with connect(proxied, "127.0.0.7") as connection:
        connection.sendall(flooding * 150 + last)
        *flood, other = re.findall(rb"HTTP/1.1 (\d+)", read_until_closed(connection))
    assert (len(flood), other) == (150, b"200")
    assert REQUEST_BURST <= flood.count(b"200") < flood.count(b"429")


def test_a_page_without_a_proxy_takes_nobodys_word(local):
    claims = {"x_forwarded_host": "lab.test", "x_forwarded_proto": "https"}
    assert request(local, body=[], origin="https://lab.test", **claims).status == 403
    assert not local.is_proxy("127.0.0.1")


def test_bad_requests_get_plain_answers(local):
    assert request(local, body="x" * 200).status == 413
    assert request(local, body=b"[[[").body == b'{"problem":"the request is not JSON"}'
    for path in ("/nothing", "/shared/../server.py"):
        missing = request(local, path)
        assert (missing.status, b'href="/"' in missing.body) == (404, True)


def test_a_file_that_was_installed_as_a_link_is_served(tmp_path):
    (tmp_path / "installed").mkdir()
    (tmp_path / "page.js").write_text("// here")
    (tmp_path / "installed" / "page.js").symlink_to(tmp_path / "page.js")
    with serving([], tmp_path / "installed") as address:
        assert request(address, "/static/page.js").body == b"// here"
        assert request(address, "/static/../page.js").status == 404


def test_an_address_that_holds_its_share_keeps_nobody_else_out(local):
    with ExitStack() as held:
        for _ in range(CONNECTIONS_PER_BROWSER + 1):
            last = held.enter_context(connect(local, "127.0.0.2"))
        assert read_until_closed(last).startswith(b"HTTP/1.1 429")
        assert request(local, source="127.0.0.3").status == 200


def test_requests_on_one_connection_count_towards_the_rate(local):
    with connect(local, "127.0.0.4") as connection:
        connection.sendall(GET * 300)
        served = read_until_closed(connection).count(b"200 OK")
    assert REQUEST_BURST <= served < 100


def test_a_huge_request_is_cut_off(local):
    with connect(local, "127.0.0.5") as connection, pytest.raises(OSError):
        while True:
            connection.sendall(b"GET /" + b"x" * 100_000)


@pytest.mark.parametrize("before", [b"", GET], ids=["first", "later"])
def test_a_request_that_trickles_is_cut_off(local, monkeypatch, before):
    monkeypatch.setattr(guards, "SECONDS_TO_ASK", 0.3)
    with connect(local, "127.0.0.6") as connection, pytest.raises(OSError):
        connection.sendall(before)
        for _ in range(300):
            time.sleep(0.05)
            connection.sendall(b"G")


def test_there_is_a_limit_for_all_addresses_together():
    limits = VisitorLimits(1, most_connections=2, clock=lambda: 0.0)
    assert [limits.connect(f"10.0.0.{n}") for n in (5, 6, 7)] == [True, True, False]
    limits.disconnect("10.0.0.5")
    assert limits.connect("10.0.0.7")


def test_a_burst_of_requests_is_forgiven_in_time():
    now = 0.0
    limits = VisitorLimits(1, most_connections=100, clock=lambda: now)
    assert sum(limits.request("10.0.0.5") for _ in range(500)) == REQUEST_BURST
    now += 2
    assert sum(limits.request("10.0.0.5") for _ in range(500)) == 2 * REQUESTS_PER_SECOND


def test_an_address_is_forgotten_only_once_it_has_left_and_owes_nothing():
    now = 0.0
    limits = VisitorLimits(1, most_connections=100, clock=lambda: now)
    limits.connect("10.0.0.5")
    limits.disconnect("10.0.0.5")
    limits.forget_if_idle("10.0.0.5")
    assert "10.0.0.5" in repr(vars(limits))
    now += 10
    limits.forget_if_idle("10.0.0.5")
    assert "10.0.0.5" not in repr(vars(limits))
