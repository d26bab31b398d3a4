"""What is always in view: the show's state, start, pause and stop, answers and alarms."""

from pref_learning.console import wording
from pref_learning.console.page.parts import box, button, mark, text
from pref_learning.console.page.requests import Requests
from pref_learning.console.state import ShowState

_LOST = (
    "This page has lost the show. "
    "To stop the robot, press Ctrl-C in the show's terminal or use the emergency stop."
)


class Top:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        with box("top", "header"):
            with box("bar"):
                with box("titles"):
                    self._title = text("title").props("role=heading aria-level=1")
                    self._progress = text("progress")
                self._state = text("state")
                with box("transport"):
                    self._start = button(
                        "Start", "play_arrow", lambda: requests.admit("start"), "start"
                    )
                    button("Pause", "pause", lambda: requests.ask("pause"))
                    button("Stop now", "pan_tool", lambda: requests.ask("stop"), "stop")
            text("notice lost", _LOST).props("role=alert")
            text("notice ended", "The show has ended. This is how it stood.")
            self._alarm = text("notice alarm").props("role=alert")
            with box("answers"):
                self._answer = text("notice answer").props("role=status")

    def refresh(self, state: ShowState) -> None:
        status = state.status
        name = "silent" if state.show_is_silent else status.state
        self._title.text = status.title or "pref_learning"
        self._progress.text = wording.progress(status)
        self._state.text = name.capitalize()
        mark(self._state, "data-state", name)
        mark(self._start, "data-due", "yes" if name in ("waiting", "paused") else "no")
        self._alarm.text = wording.alarm(state)
        self._answer.text, tone = self._requests.answer
        mark(self._answer, "data-tone", tone)
