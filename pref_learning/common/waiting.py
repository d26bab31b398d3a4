"""Waiting without blocking.

A show is written as a coroutine. Whoever runs it resumes it after each event, and `until` hands
control back for as long as there is nothing to do. It needs no thread and no event loop.
"""

import time
from collections.abc import Callable, Coroutine, Generator
from contextlib import closing
from types import coroutine
from typing import Any, TypeVar, cast

Result = TypeVar("Result")

_LONGEST_TURN = 0.25
"""Seconds. A longer gap means that this process was stalled, which is no fault of its peers."""


class InterruptionError(Exception):
    """A node or the robot has let the show down for now. Trying again may work."""


class Deadline:
    """Runs out after so many seconds in which an answer could have been noticed."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.renew()

    def renew(self) -> None:
        self._left = self._seconds
        self._checked = time.monotonic()

    def passed(self) -> bool:
        before, self._checked = self._checked, time.monotonic()
        self._left -= min(self._checked - before, _LONGEST_TURN)
        return self._left < 0


@coroutine
def _next_turn() -> Generator[None, None, None]:
    yield


async def until(condition: Callable[[], object], deadline: Deadline | None = None) -> bool:
    """Wait for the condition. False if the deadline came first."""
    while not condition():
        if deadline and deadline.passed():
            return False
        await _next_turn()
    return True


async def sleep(seconds: float) -> None:
    """Always hands control back, so that a loop around it cannot starve the other callbacks."""
    deadline = Deadline(seconds)
    await _next_turn()
    await until(deadline.passed)


async def while_also(main: Coroutine[Any, Any, Result], other: Coroutine[Any, Any, None]) -> Result:
    """Run two coroutines turn by turn until both are done, and return the first one's result.

    If either fails, the other is abandoned.
    """
    results, unfinished = {}, [main, other]
    with closing(main), closing(other):
        while True:
            for each in list(unfinished):
                try:
                    each.send(None)
                except StopIteration as stop:
                    results[each] = stop.value
                    unfinished.remove(each)
            if not unfinished:
                return cast(Result, results[main])
            await _next_turn()
