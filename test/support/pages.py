"""The pages' real web servers, with a test in the place of their nodes, and phones to vote with."""

import json
import queue
import threading
import time
import uuid
from dataclasses import replace

from support.telling import shipped_library
from support.web import PATIENCE, eventually, request

from pref_learning.common import shipped
from pref_learning.show.run_offs.round import Round, RoundResult
from pref_learning.web.address import listen
from pref_learning.web.audience.ballot import checked_votes
from pref_learning.web.audience.scenes import AudienceSetup, LibraryMotions
from pref_learning.web.console.forms import OperatorAnswer, OperatorRequest
from pref_learning.web.server_process import ServerProcess
from pref_learning.web.snapshot import MeasuredPose, RobotDescription, ShowClock

ROUND = Round("r", "first", False, 2, 6, "wave", "waved", "wave_both", "bow_deep", "Which one?")


def result_of(played, verdict, **more):
    winner = getattr(played, verdict) if verdict in ("first", "second") else ""
    shared = {
        name: getattr(played, name) for name in ("label", "first", "second", "number", "word")
    }
    return RoundResult(played.id, "crowd", winner=winner, verdict=verdict, **shared, **more)


class StandInNode:
    """Keeps telling the time, and the records in `steady`, while `is_alive`."""

    def __init__(self, module, listener, setup):
        self.server = ServerProcess(module, listener, setup)
        self.steady, self.is_alive = [], True
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join()
        self.server.close()

    def send(self, *records):
        for each in records:
            self.server.outbox.put(each)

    def _run(self):
        while not self._done.wait(0.03):
            if self.is_alive:
                self.send(ShowClock(time.time()), *self.steady)
            for message in self.server.receive():
                self._take(message)


class StandInConsoleNode(StandInNode):
    """Gives `reply` to each request, which it queues, and then sends the records `on_request`.

    `pages` is how many are open.
    """

    def __init__(self, host="127.0.0.1", token=None):
        listener, address = listen(host, 0, "console_host")
        self.address = replace(address, token=token) if token else address
        super().__init__("pref_learning.web.console.server", listener, self.address)
        self.pages = 0
        self.reset()

    def reset(self):
        self.steady, self.is_alive = [MeasuredPose()], True
        self.reply = (True, "as you wish")
        self.requests, self.on_request = queue.SimpleQueue(), []

    def next_request(self):
        self.last = self.requests.get(timeout=PATIENCE)
        return self.last.service, self.last.fields

    def _take(self, message):
        self.pages = message.get("pages", self.pages)
        if asked := message.get("request"):
            self.server.outbox.put(OperatorAnswer(asked["id"], *self.reply), replaces=False)
            self.send(*self.on_request)
            self.requests.put(OperatorRequest(**asked))


class StandInScreenNode(StandInNode):
    """`votes` is the server's latest count."""

    def __init__(self, port=0, **settings):
        listener, self.address = listen("127.0.0.1", port, "votes_host", public=True)
        setup = AudienceSetup(self.address, **settings)
        super().__init__("pref_learning.web.audience.server", listener, setup)
        self.votes = None
        robot = RobotDescription(shipped.HUMANOID_URDF.read_text())
        self.send(LibraryMotions(shipped_library().motions), robot)

    def open_round(self, **changes):
        self.round = replace(ROUND, id=uuid.uuid4().hex, **changes)
        self.send(self.round)
        return self.round.id

    def close_round(self):
        """The final counts."""
        self.send(replace(self.round, phase="counting"))

        def final():
            votes = self.votes
            return votes and votes.final and votes.round_id == self.round.id and votes

        votes = eventually(final)
        return votes.first, votes.second

    def _take(self, message):
        self.votes = checked_votes(message)


class Phone:
    """Speaks the vote page's protocol, from the loopback address `source`."""

    def __init__(self, address, source="127.0.0.1"):
        self._address, self._source, self._voter = address, source, uuid.uuid4().hex

    def hear(self, condition):
        scene = {"version": ""}
        while True:
            path = f"/scene/phone?voter={self._voter}&since={scene['version']}"
            scene = json.loads(request(self._address, path, source=self._source).body)
            if condition(scene):
                return scene

    def vote(self, side, round_id=None):
        """In the next round that is open, unless one is named. Returns what became of it."""
        if round_id is None:
            round_id = self.hear(lambda s: s["round"] and s["round"]["is_open"])["round"]["id"]
        vote = {"voter": self._voter, "round": round_id, "side": side, "number": time.time_ns()}
        return json.loads(request(self._address, "/vote", vote, self._source).body)["outcome"]
