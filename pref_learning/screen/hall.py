"""The open screens and phones: keeps each up to date, and takes the phones' votes."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.exceptions import ConnectionClosed

from pref_learning.console.messages import Meter
from pref_learning.console.state import ShowState
from pref_learning.narration.narration import Caption
from pref_learning.screen.ballot import SIDES, Ballot
from pref_learning.screen.limits import LimitedConnection
from pref_learning.screen.messages import Count, Setup
from pref_learning.screen.scenes import Json, round_scene, screen_scene
from pref_learning.show.run_offs.round import Round, Votes

_HEARTBEAT = 1.5
"""Seconds. A page that hears nothing for a few of these connects afresh."""
_LEAST_INTERVAL = 0.04
_TO_INTRODUCE = 10.0
_LONGEST_ID = 64


@dataclass(eq=False)
class _Phone:
    """`answer` is the number of its last vote, and what became of that."""

    voter: str
    answer: tuple[int, str] = (0, "")
    is_due: asyncio.Event = field(default_factory=asyncio.Event)


class Hall:
    """Each page is sent the whole of what it shows, so a slow one skips and nothing queues up."""

    def __init__(self, setup: Setup) -> None:
        self.state = ShowState(time.monotonic)
        self._setup = setup
        self._ballot = Ballot("", setup.votes_per_address)
        self._words: dict[str, str] = {}
        self._screens: set[asyncio.Event] = set()
        self._phones: dict[str, set[_Phone]] = {}

    @property
    def count(self) -> Count:
        ballot = self._ballot
        is_final = bool(ballot.round_id) and not ballot.is_open
        votes = Votes(ballot.round_id, *ballot.counts, len(self._phones), is_final)
        return Count(votes, ballot.turned_away)

    def take(self, news: object, heard: float) -> None:
        self.state.take(news, heard)
        if isinstance(news, Round):
            self._follow(news)
        elif isinstance(news, Caption) and not self._setup.language.startswith("en"):
            # Labels are English, and the favourites are shown in the story's language.
            for cue in news.cues:
                if word := news.text[cue.offset : cue.offset + cue.length]:
                    self._words[cue.label] = word
        if not isinstance(news, Meter) or self.state.status.state == "listening":
            for is_due in self._screens:
                is_due.set()

    async def serve_screen(self, connection: LimitedConnection) -> None:
        is_due = asyncio.Event()
        self._screens.add(is_due)
        sender = asyncio.create_task(_keep_told(connection, is_due, self._screen_scene))
        try:
            with suppress(ConnectionClosed):
                await connection.recv()  # A screen has nothing to say.
        finally:
            sender.cancel()
            self._screens.remove(is_due)

    async def serve_phone(self, connection: LimitedConnection) -> None:
        """Its first message is its browser's id, and the rest are votes. All else ends it."""
        with suppress(ConnectionClosed, asyncio.TimeoutError, ValueError):
            voter = await asyncio.wait_for(connection.recv(), _TO_INTRODUCE)
            if isinstance(voter, str) and 0 < len(voter) <= _LONGEST_ID:
                await self._take_votes(connection, _Phone(voter))

    async def _take_votes(self, connection: LimitedConnection, phone: _Phone) -> None:
        tabs = self._phones.setdefault(phone.voter, set())
        tabs.add(phone)
        sender = asyncio.create_task(
            _keep_told(connection, phone.is_due, lambda: self._phone_scene(phone))
        )
        try:
            async for message in connection:
                match json.loads(message):
                    case {"number": int(number), "round": str(round_id), "side": side} if (
                        side in SIDES
                    ):
                        outcome = self._ballot.cast(round_id, phone.voter, connection.address, side)
                        phone.answer = number, outcome
                    case _:
                        return
                for tab in tabs:
                    tab.is_due.set()
        finally:
            sender.cancel()
            tabs.remove(phone)
            if not tabs:
                del self._phones[phone.voter]

    def _follow(self, playing: Round) -> None:
        is_open = self.state.round_is_open
        if playing.id != self._ballot.round_id:
            # A server that starts after a round has closed must not report that nobody voted.
            self._ballot = Ballot(playing.id if is_open else "", self._setup.votes_per_address)
        self._ballot.is_open = is_open
        for tabs in self._phones.values():
            for tab in tabs:
                tab.is_due.set()

    def _screen_scene(self) -> Json:
        return screen_scene(self.state, self._words, has_meter=self._setup.has_meter)

    def _phone_scene(self, phone: _Phone) -> Json:
        return {
            "title": self.state.status.title,
            "over": self.state.is_over,
            "round": round_scene(self.state),
            "mine": self._ballot.choice_of(phone.voter),
            "answer": phone.answer,
        }


async def _keep_told(
    connection: LimitedConnection, is_due: asyncio.Event, scene: Callable[[], Json]
) -> None:
    loop = asyncio.get_running_loop()
    with suppress(ConnectionClosed):
        while True:
            is_due.clear()
            await connection.send(json.dumps(scene()))
            await asyncio.sleep(_LEAST_INTERVAL)
            heartbeat = loop.call_later(_HEARTBEAT, is_due.set)
            await is_due.wait()
            heartbeat.cancel()
