"""News on its way to the web server. It never blocks the sender, and its size is bounded."""

import threading
from collections import deque

from pref_learning.console.messages import Answer, News

MOST_ANSWERS = 100


class Outbox:
    """Keeps the latest snapshot of each kind, and the latest `MOST_ANSWERS` answers in order."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._latest: dict[type, News] = {}
        self._unsent: dict[type, News] = {}
        self._answers: deque[News] = deque(maxlen=MOST_ANSWERS)

    def put(self, news: News) -> None:
        with self._changed:
            if isinstance(news, Answer):
                self._answers.append(news)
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
            self._changed.wait_for(lambda: self._unsent or self._answers, timeout)
            batch = [*self._unsent.values(), *self._answers]
            self._unsent.clear()
            self._answers.clear()
        return batch
