"""The applause meter and the last rating, which the operator can give or take back."""

from pref_learning.console import wording
from pref_learning.console.forms import score_fields
from pref_learning.console.messages import SensorHealth
from pref_learning.console.page.parts import Gauge, box, button, card, field, mark, text
from pref_learning.console.page.requests import Requests
from pref_learning.console.state import ShowState

_QUIETEST = -70.0
"""dBFS at the left end of the level's bar."""


class Applause:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        with card("Applause", "applause for-show") as self._card:
            with box("reading"):
                with box("gauges"):
                    self._applause = Gauge("Applause", "wide")
                    self._level = Gauge("Sound level")
                    self._sensor = text("note")
                with box("rating"):
                    self._figure, self._remark = text("figure"), text("note")
            with box("history"):
                self._rated, self._played = text("note rated"), text("note played")
            with box("line"):
                self._score = field("Score", "decimal").on("keydown.enter", self._enter)
                button("Enter score", None, self._enter)
                button("Discard last", "undo", lambda: requests.ask("discard_last_rating"))

    def refresh(self, state: ShowState) -> None:
        meter, health = state.meter, state.latest(SensorHealth)
        self._applause.show(meter.applause if meter else 0.0)
        self._level.show(1 - meter.level / _QUIETEST if meter else 0.0)
        problem = wording.sentence_case(health.problem) if health else ""
        self._sensor.text = problem or wording.sound_level(meter)
        mark(self._sensor, "data-tone", "refused" if problem else "")
        mark(self._card, "data-state", state.status.state)
        self._figure.text, self._remark.text = wording.last_rating(state.tally)
        self._rated.text = wording.last_rated(state.tally)
        self._played.text = wording.played_since(state)

    async def _enter(self) -> None:
        if await self._requests.submit("enter_score", lambda: score_fields(str(self._score.value))):
            self._score.value = ""
