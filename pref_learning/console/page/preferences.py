"""Each label's motions with their preference and uncertainty, to pin or to ban."""

from nicegui import ui
from nicegui.events import GenericEventArguments

from pref_learning.console.bars import label_bars
from pref_learning.console.messages import Liking, Likings
from pref_learning.console.page.parts import OnChange, card, text
from pref_learning.console.page.requests import Requests
from pref_learning.console.state import ShowState
from pref_learning.console.wording import outlook

_KEY = (
    "The dot is the preference, the bar its 90% interval and the line the label's average. "
    "The percentage is the chance of being the best."
)


class Bars(ui.element, component="bars.js"):
    """One element for all rows, so that a rating costs one message."""


class Preferences:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._pairs: tuple[Liking, ...] = ()
        with card("What the audience likes", "preferences for-show"):
            self._note = text("note")
            self._bars = Bars().on("pin", self._pin).on("ban", self._ban)
        self._show = OnChange(self._draw)

    def refresh(self, state: ShowState) -> None:
        self._show(state.latest(Likings) or Likings())

    def _draw(self, likings: Likings) -> None:
        self._pairs = likings.pairs
        self._bars.props["labels"] = label_bars(likings)
        self._note.text = f"{outlook(likings)} {_KEY}" if likings.pairs else "Nothing is known yet."

    def _named(self, event: GenericEventArguments) -> Liking | None:
        """Only names that the show has published go back to it."""
        return next((p for p in self._pairs if [p.label, p.motion] == event.args[:2]), None)

    async def _pin(self, event: GenericEventArguments) -> None:
        if pair := self._named(event):
            motion = pair.motion if event.args[2] else ""
            await self._requests.ask("pin", label=pair.label, motion=motion)

    async def _ban(self, event: GenericEventArguments) -> None:
        if pair := self._named(event):
            await self._requests.ask("ban", motion=pair.motion, banned=bool(event.args[2]))
