"""Long work, kept off the loop that the nodes share."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")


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


def _do(future: "Future[Any]", job: Callable[[], Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)
