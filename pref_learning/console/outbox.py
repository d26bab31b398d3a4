"""News on its way to the web server. It never blocks the sender, and its size is bounded."""

import threading
from collections import deque

from pref_learning.console.messages import Answer, News, Performed, Rated

MOST_EVENTS = 10_000
"""Two for each passage, so a whole day's ratings can wait for the first visitor."""


class Outbox:
    """Keeps the latest snapshot of each kind, and the latest `MOST_EVENTS` events in order."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._latest: dict[type, News] = {}
        self._unsent: dict[type, News] = {}
        self._events: deque[News] = deque(maxlen=MOST_EVENTS)

    def put(self, news: News) -> None:
        with self._changed:
            if isinstance(news, Performed | Rated | Answer):
                self._events.append(news)
            else:
                self._latest[type(news)] = self._unsent[type(news)] = news
            self._changed.notify()

    def repeat(self) -> None:
        """A new server needs every snapshot again."""
        with self._changed:
            self._unsent = dict(self._latest)

    def take(self, timeout: float) -> list[News]:
        """All that is waiting, as soon as there is any."""
        with self._changed:
            self._changed.wait_for(lambda: self._unsent or self._events, timeout)
            batch = [*self._unsent.values(), *self._events]
            self._unsent.clear()
            self._events.clear()
        return batch
