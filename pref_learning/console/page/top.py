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
    def __init__(self) -> None:
        with box("top", "header"):
            with box("bar"):
                with box("titles"):
                    self._title = text("title").props("role=heading aria-level=1")
                    self._progress = text("progress")
                self._state = text("state")
                with box("transport"):
                    self._start = button("Start", "play_arrow", "start", "start", "headcount tag")
                    self._pause = button("Pause", "pause", "pause", "pause")
                    button("Stop now", "pan_tool", "stop", "stop")
            text("notice lost", _LOST).props("role=alert")
            text("notice ended", "The show has ended. This is how it stood.")
            self._alarm = text("notice alarm").props("role=alert")
            self._hold = text("notice hold").props("role=status")
            self._requests = Requests()
        self._warnings = text("notice warnings").props("role=status")

    def refresh(self, state: ShowState) -> None:
        status, operator = state.status, state.operator
        name: str = "silent" if state.show_is_silent else status.state
        if operator.pause == "stop" and name in ("performing", "listening"):
            name = "stopping"
        self._title.text = status.title or "pref_learning"
        self._progress.text = wording.progress(status)
        self._state.text = name.capitalize()
        mark(self._state, "data-state", name)
        is_due = name in ("waiting", "paused") or state.lesson.awaits_coach
        mark(self._start, "data-due", "yes" if is_due else "no")
        mark(self._pause, "data-due", "yes" if operator.pause == "operator" else "no")
        self._alarm.text, self._hold.text = wording.alarm(state), wording.hold(state)
        mark(self._hold, "data-pause", operator.pause)
        self._warnings.text = "\n".join(wording.warnings(state))
        self._requests.refresh(state)
