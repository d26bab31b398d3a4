"""The screen's real web server, with a test in the place of its node, and phones to vote with."""

import json
import uuid
from dataclasses import replace

from support.console import PATIENCE, Backstage, eventually
from support.telling import shipped_library
from websockets.sync.client import connect

from pref_learning.common import shipped
from pref_learning.console.address import listen
from pref_learning.console.messages import RobotDescription, ShowClock
from pref_learning.console.server_process import ServerProcess
from pref_learning.screen.messages import Motions, Setup, decode_count
from pref_learning.show.run_offs.round import Round

ROUND = Round("", "first", False, 2, 6, "wave", "waved", "wave_both", "bow_deep", "Which one?")


class ScreenBackstage(Backstage):
    """`count` is the server's latest."""

    def __init__(self, language="en"):
        listener, self.address = listen("127.0.0.1", 0)
        setup = Setup(self.address, self.address.url, language)
        self.count = None
        self._begin(
            ServerProcess("pref_learning.screen.server", listener, setup, decode_count, True)
        )
        self.steady = [ShowClock(0.0)]
        self.send(
            Motions(shipped_library().motions), RobotDescription(shipped.HUMANOID_URDF.read_text())
        )

    def open_round(self, **changes):
        self.round = replace(ROUND, id=uuid.uuid4().hex, **changes)
        self.send(self.round)
        return self.round.id

    def close_round(self):
        """The final counts."""
        self.send(replace(self.round, phase="counting"))

        def final():
            votes = self.count and self.count.votes
            return votes and votes.final and votes.round_id == self.round.id and votes

        votes = eventually(final)
        return votes.first, votes.second

    def _take(self, count):
        self.count = count


class Phone:
    """Speaks the vote page's protocol, from the loopback address `source`."""

    def __init__(self, port, voter=None, source="127.0.0.1"):
        self._link = connect(f"ws://127.0.0.1:{port}/vote", source_address=(source, 0), proxy=None)
        self.socket = self._link.__enter__()
        self.socket.send(voter or uuid.uuid4().hex)
        self._number = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def hear(self, condition):
        while not condition(scene := json.loads(self.socket.recv(PATIENCE))):
            pass
        return scene

    def vote(self, side, round_id=None):
        """In the next round that is open, unless one is named. Returns what became of it."""
        round_id = (
            round_id or self.hear(lambda s: s["round"] and s["round"]["is_open"])["round"]["id"]
        )
        self._number += 1
        self.socket.send(json.dumps({"number": self._number, "round": round_id, "side": side}))
        return self.hear(lambda scene: scene["answer"][0] == self._number)["answer"][1]
