"""Tells the page's requests what they would answer. The browser sends them: see requests.js."""

from nicegui import ui

from pref_learning.console.messages import StopInForce
from pref_learning.console.page.parts import mark
from pref_learning.console.state import ShowState
from pref_learning.show.request_gate import LIFETIME


class Requests(ui.element, component="requests.js"):
    def __init__(self) -> None:
        super().__init__()
        self.props.update(lifetime=LIFETIME, subjects={}, over=False)

    def refresh(self, state: ShowState) -> None:
        stop, last_run_off = state.latest(StopInForce) or StopInForce(), state.operator.last_run_off
        subjects = {
            **dict.fromkeys(("start", "end_telling"), stop.id),
            **dict.fromkeys(("good", "bad"), state.lesson.try_id),
            **dict.fromkeys(("skip_round", "enter_votes"), state.round.id),
            "move_on": state.status.coached_label,
            "enter_score": state.status.performance_id,
            "discard_last_rating": state.tally.last_id,
            "discard_last_run_off": last_run_off.id if last_run_off else "",
        }
        mark(self, "subjects", subjects)
        mark(self, "over", state.is_over)
