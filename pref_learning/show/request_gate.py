"""Lets an operator's request through once, while it is fresh and its subject is still current."""

from collections.abc import Callable

from pref_learning.errors import UserError

LIFETIME = 3.0
"""Seconds from a press to its last chance. Longer, and a robot could start unexpectedly."""
_REMEMBERED = 256

Answer = tuple[bool, str]
"""Whether it was done, and a message."""


def attempt(obey: Callable[[], str]) -> Answer:
    try:
        return True, obey()
    except UserError as refusal:
        return False, str(refusal)


class RequestGate:
    """`clock` is the one by which requests are stamped."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._answers: dict[str, Answer] = {}

    def answer(self, name: str, stamp: float, is_current: bool, obey: Callable[[], str]) -> Answer:
        if name not in self._answers:
            self._answers[name] = self._decide(stamp, is_current, obey)
            if len(self._answers) > _REMEMBERED:
                del self._answers[next(iter(self._answers))]
        return self._answers[name]

    def _decide(self, stamp: float, is_current: bool, obey: Callable[[], str]) -> Answer:
        # A stamp from the future means that the clock was set back, so its age is not known.
        if not abs(self._clock() - stamp) <= LIFETIME:
            return False, f"it took over {LIFETIME:g} s to reach the show; press again"
        if not is_current:
            return False, "it came too late; the show had moved on"
        return attempt(obey)
