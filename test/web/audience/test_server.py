"""The audience's server as visitors meet it, over real sockets on loopback."""

import socket
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from support.pages import Phone, StandInScreenNode
from support.web import eventually, request

from pref_learning.settings import Settings
from pref_learning.web.guards import CONNECTIONS_PER_BROWSER


@pytest.fixture(scope="module")
def hall():
    with StandInScreenNode(votes_per_address=Settings().votes_per_address) as node:
        yield node


def test_an_address_has_one_vote_unless_it_is_this_machines(hall):
    round_id = hall.open_round()
    voters = [("127.0.0.2", "first")] * 3 + [("127.0.0.1", "second")] * 3
    outcomes = [Phone(hall.address, source).vote(side) for source, side in voters]
    assert outcomes == ["counted"] + ["refused"] * 2 + ["counted"] * 3
    assert (hall.close_round(), hall.votes.refused) == ((1, 3), 2)
    assert Phone(hall.address).vote("first", round_id) == "late"


def test_there_is_nothing_but_the_pages_and_what_they_show(hall):
    for path in ("/ask", "/state", "/static/../server.py"):
        assert request(hall.address, path).status == 404
    assert request(hall.address, "/clip?motion=yes_nod").status == 400


@pytest.mark.parametrize(("path", "page"), [("/screen/", "/screen"), ("/vote", "/")])
def test_an_address_that_is_nearly_right_leads_to_its_page(hall, path, page):
    location = request(hall.address, path).headers["location"]
    assert location.removeprefix(hall.address.url.rstrip("/")) == page


def test_other_sites_are_refused(hall):
    assert request(hall.address).status == 200
    assert request(hall.address, host="elsewhere.example").status == 403
    assert request(hall.address, "/vote", {}, origin="http://elsewhere.example").status == 403


def test_the_server_has_no_ros_loaded(hall):
    request(hall.address)
    assert "rclpy" not in Path(f"/proc/{hall.server.child.pid}/maps").read_text()


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("x" * 1000, 413),
        (b"[[[", 400),
        ({"voter": "a", "number": 1, "round": "r", "side": 3}, 400),
        ({"voter": [], "number": 1, "round": "r", "side": "first"}, 400),
    ],
)
def test_what_is_no_vote_is_refused(hall, body, status):
    assert request(hall.address, "/vote", body).status == status


def test_one_address_is_cut_off_while_others_vote(hall):
    target, source = (hall.address.ip, hall.address.port), ("127.0.0.3", 0)
    hall.open_round()
    with ExitStack() as held:
        for _ in range(2 * CONNECTIONS_PER_BROWSER + 1):
            last = held.enter_context(socket.create_connection(target, 60, source))
        assert last.recv(100).startswith(b"HTTP/1.1 429")
        assert Phone(hall.address, "127.0.0.4").vote("second") == "counted"
    assert hall.close_round() == (0, 1)


def test_a_new_server_knows_the_round_before_it_takes_a_vote(hall):
    """The node is slow to tell a replacement, while a phone's vote is already waiting for it."""
    round_id, outbox = hall.open_round(), hall.server.outbox
    Phone(hall.address).hear(lambda scene: scene["round"])
    crashed = hall.server.child
    with pytest.MonkeyPatch.context() as patch:
        repeat = outbox.repeat
        patch.setattr(outbox, "repeat", lambda: (time.sleep(2), repeat()))
        crashed.kill()
        eventually(lambda: hall.server.child is not crashed)
        assert Phone(hall.address).vote("first", round_id) == "counted"


def test_what_is_wrong_with_the_robot_is_not_told_to_strangers():
    with StandInScreenNode(robot="/home/me/secret.yaml") as node:
        Phone(node.address).hear(lambda scene: scene["robot"])
        assert request(node.address, "/figure").body == b"{}"
