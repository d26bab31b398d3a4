"""Where a visitor's requests go, and where each is answered."""

import time
from collections.abc import Callable, Mapping

from nicegui import ui

from pref_learning.console.forms import audience_fields
from pref_learning.console.remote import Remote
from pref_learning.console.wording import sentence_case
from pref_learning.errors import InputError

_SHOWN_FOR = 8.0


class Requests:
    """`headcount` and `tag` are the fields for the next audience, wherever the page puts them."""

    headcount: ui.input
    tag: ui.input

    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._answer, self._answered = ("", ""), 0.0

    @property
    def answer(self) -> tuple[str, str]:
        """The latest answer while it is fresh, and its tone: done, refused or asking."""
        return self._answer if time.monotonic() - self._answered < _SHOWN_FOR else ("", "")

    async def ask(self, service: str, **fields: object) -> bool:
        self._say("asking\N{HORIZONTAL ELLIPSIS}", "asking")
        answer = await self._remote.ask(service, **fields)
        if answer.success:
            self._say(answer.message, "done")
        else:
            self._say(f"not done: {answer.message}", "refused")
        return answer.success

    async def submit(self, service: str, read: Callable[[], Mapping[str, object]]) -> bool:
        """Ask with what a form holds, unless `read` finds fault with it."""
        try:
            fields = read()
        except InputError as error:
            self._say(f"not done: {error}", "refused")
            return False
        return await self.ask(service, **fields)

    async def admit(self, service: str) -> None:
        """Ask `start` or `new_audience`. What is taken is cleared, lest the next crowd get it."""
        typed = {field: str(field.value) for field in (self.headcount, self.tag)}
        if await self.submit(service, lambda: audience_fields(*typed.values())):
            for field, text in typed.items():
                if field.value == text:
                    field.value = ""

    def _say(self, message: str, tone: str) -> None:
        self._answer, self._answered = (sentence_case(message), tone), time.monotonic()
