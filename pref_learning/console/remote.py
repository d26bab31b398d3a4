"""The show as the web server sees it: news that arrives, and services to ask."""

import asyncio
import itertools
import time
from multiprocessing.connection import Connection

from pref_learning.console.messages import Answer, Request
from pref_learning.console.state import ShowState

_TO_ANSWER = 6.0
"""Seconds. The node gives up on a service sooner, so this is for a node that has frozen."""


class Remote:
    def __init__(self, pipe: Connection) -> None:
        self.pipe = pipe
        self.state = ShowState(time.monotonic)
        self._numbers = itertools.count(time.monotonic_ns())  # None of an earlier server's.
        self._asked: dict[int, asyncio.Future[Answer]] = {}

    def take_news(self) -> bool:
        """Read one batch. False once the node has gone."""
        try:
            batch = self.pipe.recv()
        except (EOFError, OSError):
            return False
        for news in batch or ():
            if not isinstance(news, Answer):
                self.state.take(news)
            elif (asked := self._asked.get(news.number)) and not asked.done():
                asked.set_result(news)
        return batch is not None

    async def ask(self, service: str, **fields: object) -> Answer:
        number = next(self._numbers)
        self._asked[number] = asked = asyncio.get_running_loop().create_future()
        try:
            self.pipe.send(Request(number, service, fields))
            answer: Answer = await asyncio.wait_for(asked, _TO_ANSWER)
        except (OSError, asyncio.TimeoutError):
            return Answer(number, False, "the show does not answer")
        finally:
            del self._asked[number]
        return answer
