"""Refreshing a page no faster than its browser keeps up."""

from collections.abc import Callable

from nicegui import ui

from pref_learning.console.state import ShowState

REFRESH = 0.1
"""Seconds between looks at the show's state. The robot has a quicker way of its own."""
_MOST_UNSEEN = 3


class Refresh(ui.element, component="refresh.js"):
    """A slow phone skips states. It never shows old ones, and no backlog builds up for it."""

    def __init__(self, refresh: Callable[[], None], state: ShowState) -> None:
        super().__init__()
        self._refresh, self._state = refresh, state
        self._unseen = 0
        self.on("seen", self._note_seen)
        self.props["opened"] = state.show_time
        ui.timer(REFRESH, self._beat)

    def _beat(self) -> None:
        if self._unseen < _MOST_UNSEEN:
            self._unseen += 1
            self._refresh()
            self.run_method("beat", self._state.show_time)
        elif self._state.is_over:
            self._refresh()

    def _note_seen(self) -> None:
        self._unseen -= 1
