"""The applause meter and the last rating, which the operator can give or take back."""

import math

from pref_learning.console import wording
from pref_learning.console.messages import Health
from pref_learning.console.page.parts import Gauge, box, button, card, field, mark, text
from pref_learning.console.state import ShowState
from pref_learning.show.status import Status

_QUIETEST = -70.0
"""dBFS at the left end of the level's bar."""


class Applause:
    def __init__(self) -> None:
        with card("Applause", "applause for-show") as self._card:
            with box("reading"):
                with box("gauges"):
                    self._time = Gauge("Time left", "wide for-manual")
                    self._applause = Gauge("Applause", "wide for-sensor")
                    self._level = Gauge("Sound level", "for-sensor")
                    self._sensor = text("note")
                with box("rating"):
                    self._figure, self._remark = text("figure"), text("note")
            with box("history"):
                self._rated, self._played = text("note rated"), text("note played")
            with box("line"):
                field("Score", "score", "decimal", enters="enter_score")
                button("Enter score", None, "enter_score", reads="score")
                button("Discard last", "undo", "discard_last_rating")

    def refresh(self, state: ShowState) -> None:
        is_manual = state.operator.scores_are_manual
        self._sensor.text, tone = self._prompt(state) if is_manual else self._measure(state)
        mark(self._sensor, "data-tone", tone)
        mark(self._card, "data-source", "manual" if is_manual else "sensor")
        mark(self._card, "data-state", state.status.state)
        self._figure.text, self._remark.text = wording.last_rating(state.tally)
        self._rated.text = wording.last_rated(state.tally)
        self._played.text = wording.played_since(state)

    def _measure(self, state: ShowState) -> tuple[str, str]:
        meter = state.meter
        self._applause.show(meter.applause if meter else 0.0)
        self._level.show(1 - meter.level / _QUIETEST if meter else 0.0)
        if problem := (state.latest(Health) or Health()).problems.get("audience_sensor"):
            return wording.sentence_case(problem), "refused"
        return wording.sound_level(meter), ""

    def _prompt(self, state: ShowState) -> tuple[str, str]:
        is_due = bool(state.operator.score_deadline)
        left = max(state.operator.score_deadline - state.show_time, 0.0)
        self._time.show(left / max(left + state.age(Status), 1.0))
        if is_due:
            return f"Enter a score: {math.ceil(left)} s left", "due"
        return "You give the score after each passage", ""
