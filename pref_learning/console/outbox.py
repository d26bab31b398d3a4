"""News on its way to the web server. It never blocks the sender, and its size is bounded."""

import threading
import time
from collections import deque

from pref_learning.console.messages import Answer

MOST_ANSWERS = 100

Dated = tuple[object, float]
"""News, and when it was put in, by the monotonic clock that a machine's processes share."""


class Outbox:
    """Keeps the latest snapshot of each kind, and the latest `MOST_ANSWERS` answers in order."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._latest: dict[type, Dated] = {}
        self._unsent: dict[type, Dated] = {}
        self._answers: deque[Dated] = deque(maxlen=MOST_ANSWERS)

    def put(self, news: object) -> None:
        dated = news, time.monotonic()
        with self._changed:
            if isinstance(news, Answer):
                self._answers.append(dated)
            else:
                self._latest[type(news)] = self._unsent[type(news)] = dated
            self._changed.notify()

    def repeat(self) -> None:
        """A new server needs every snapshot again."""
        with self._changed:
            self._unsent = dict(self._latest)

    def take(self, timeout: float) -> list[Dated]:
        """All that is waiting, as soon as there is any."""
        with self._changed:
            self._changed.wait_for(lambda: self._unsent or self._answers, timeout)
            batch = [*self._unsent.values(), *self._answers]
            self._unsent.clear()
            self._answers.clear()
        return batch
