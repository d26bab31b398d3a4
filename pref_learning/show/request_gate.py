"""Lets an operator's request through once, while it is fresh and its subject is still current."""

from collections.abc import Callable

from pref_learning.errors import UserError

LIFETIME = 3.0
"""Seconds from a press to its last chance. Longer, and a robot could start unexpectedly."""
_REMEMBERED = 256
"""Answers kept for repeats: far more than can be asked for within one `LIFETIME`."""

Answer = tuple[bool, str]
"""Whether it was done, and a message."""


def attempt(obey: Callable[[], str]) -> Answer:
    """Carry a request out, and turn a refusal into an answer."""
    try:
        return True, obey()
    except UserError as refusal:
        return False, str(refusal)


class RequestGate:
    """Makes requests idempotent by their ids. `clock` is the one by which they are stamped."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._answers: dict[str, Answer] = {}

    def answer(self, name: str, stamp: float, is_current: bool, obey: Callable[[], str]) -> Answer:
        """Call `obey`, unless the request is a repeat, too old, or about something that is over.

        Args:
            name: The request's id. A repeat gets the first answer again.
            stamp: When it was made, in seconds.
            is_current: Whether what it is about, such as a performance, is still the present one.
            obey: Carries it out.
        """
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
