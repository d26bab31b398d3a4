"""Each label's motions with their preference and uncertainty, to pin or to ban."""

from nicegui import ui

from pref_learning.console.bars import label_bars
from pref_learning.console.messages import Likings
from pref_learning.console.page.parts import OnChange, card, text
from pref_learning.console.state import ShowState
from pref_learning.console.wording import outlook

_KEY = (
    "The dot is the preference, the bar its 90% interval and the line the label's average. "
    "The percentage is the chance of being the best."
)


class Bars(ui.element, component="bars.js"):
    """One element for all rows, so that a rating costs one message."""


class Preferences:
    def __init__(self) -> None:
        with card("What the audience likes", "preferences for-show"):
            self._note = text("note")
            self._bars = Bars()
        self._show = OnChange(self._draw)

    def refresh(self, state: ShowState) -> None:
        self._show(state.latest(Likings) or Likings())

    def _draw(self, likings: Likings) -> None:
        self._bars.props["labels"] = label_bars(likings)
        self._note.text = f"{outlook(likings)} {_KEY}" if likings.pairs else "Nothing is known yet."
