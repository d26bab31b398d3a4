"""The screen's server as strangers meet it, over real sockets on loopback."""

import socket
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from support.console import eventually, get
from support.screen import Phone, ScreenBackstage
from websockets.exceptions import ConnectionClosed

from pref_learning.screen.limits import CONNECTIONS_PER_BROWSER


@pytest.fixture(scope="module")
def hall():
    with ScreenBackstage() as backstage:
        yield backstage


def reply(connection):
    with suppress(ConnectionResetError):
        return connection.recv(100)
    return b""


def test_votes_are_limited_by_address_but_not_from_this_machine(hall):
    round_id, port = hall.open_round(), hall.address.port
    outcomes = []
    for source, side in [("127.0.0.2", "first")] * 4 + [("127.0.0.1", "second")] * 4:
        with Phone(port, source=source) as phone:
            outcomes.append(phone.vote(side))
    assert outcomes == ["counted"] * 2 + ["crowded"] * 2 + ["counted"] * 4
    assert (hall.close_round(), hall.count.turned_away) == ((2, 4), 2)
    with Phone(port) as phone:
        assert phone.vote("first", round_id) == "late"


@pytest.mark.parametrize(
    "path", ["/ask", "/figure", "/picture/../../words.yaml", "/picture/yes_nod", "/_nicegui_ws/"]
)
def test_there_is_nothing_but_the_pages_and_what_they_show(hall, path):
    assert get(hall.address, path).status == 404


def test_other_sites_are_refused(hall):
    assert get(hall.address).status == 200
    assert get(hall.address, host="elsewhere.example").status == 403
    assert get(hall.address, "/vote", origin="http://elsewhere.example").status == 403


def test_the_server_has_no_ros_loaded(hall):
    get(hall.address)
    assert "rclpy" not in Path(f"/proc/{hall.link.server.pid}/maps").read_text()


@pytest.mark.parametrize("message", ["x" * 1000, "[[[", '{"number": 1, "round": "r", "side": 3}'])
def test_what_is_no_vote_ends_that_connection(hall, message):
    with Phone(hall.address.port) as phone, pytest.raises(ConnectionClosed):
        phone.socket.send(message)
        phone.hear(lambda _: False)


def test_a_flood_is_cut_off_while_others_vote(hall):
    target, source = (hall.address.ip, hall.address.port), ("127.0.0.3", 0)
    hall.open_round()
    with ExitStack() as flood:
        idle = [
            flood.enter_context(socket.create_connection(target, 60, source))
            for _ in range(4 * CONNECTIONS_PER_BROWSER)
        ]
        assert reply(idle[-1]).startswith(b"HTTP/1.1 429")
        huge = flood.enter_context(socket.create_connection(target, 60))
        with pytest.raises(OSError):
            while True:
                huge.sendall(b"GET /" + b"x" * 100_000)
        with Phone(hall.address.port) as chatterer, pytest.raises(ConnectionClosed):
            for _ in range(100_000):
                chatterer.socket.send('{"number": 1, "round": "old", "side": "first"}')
        with Phone(hall.address.port, source="127.0.0.4") as phone:
            assert phone.vote("second") == "counted"
    assert hall.close_round() == (0, 1)
    eventually(lambda: hall.count.votes.phones == 0)
