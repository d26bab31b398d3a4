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
        stop, results = state.latest(StopInForce) or StopInForce(), state.operator.results
        subjects = {
            **dict.fromkeys(("start", "end_telling"), stop.id),
            **dict.fromkeys(("good", "bad"), state.lesson.try_id),
            "skip_round": state.round.id,
            "enter_votes": state.operator.hands_for,
            "move_on": state.status.coached_label,
            "enter_score": state.operator.score_for,
            "discard_last_rating": state.tally.last_id,
            "discard_last_run_off": results[-1].id if results else "",
        }
        mark(self, "subjects", subjects)
        mark(self, "over", state.is_over)
