"""Long work, kept off the loop that the nodes share."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")

_BRIEF = 0.1
"""Seconds for which the loop waits for a new job, so that a short one needs no second request."""


class Worker:
    """One job at a time. Unlike a thread pool's, an unfinished job does not hold up an exit.

    An `inline` worker does the job at once, so that a fast show's clock cannot run on meanwhile.
    """

    def __init__(self, *, inline: bool) -> None:
        self._inline = inline
        self._jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = queue.SimpleQueue()
        if not inline:
            threading.Thread(target=self._work, daemon=True).start()

    def submit(self, job: Callable[[], Result]) -> "Future[Result]":
        future: Future[Result] = Future()
        if self._inline:
            _do(future, job)
        else:
            self._jobs.put((future, job))
        return future

    def _work(self) -> None:
        while True:
            _do(*self._jobs.get())


class PolledJob(Generic[Result]):
    """The job behind a request that its client repeats until there is an answer."""

    def __init__(self, *, inline: bool) -> None:
        self._worker = Worker(inline=inline)
        self._request: object = None
        self._future: Future[Result] | None = None

    def poll(self, request: object, job: Callable[[], Result]) -> Result | None:
        """The result, or None while it is worked out. `job` is started for each new `request`.

        A result or an error is given once: the same request after that starts the job afresh.
        """
        if self._future is None or request != self._request:
            self.forget()
            self._request, self._future = request, self._worker.submit(job)
            wait([self._future], _BRIEF)
        if not self._future.done():
            return None
        finished, self._future = self._future, None
        return finished.result()

    def forget(self) -> None:
        if self._future:
            self._future.cancel()
        self._future = None


def _do(future: "Future[Any]", job: Callable[[], Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)
