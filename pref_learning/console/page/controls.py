"""The controls of a show's audience and learner, and those of a lesson."""

from functools import partial

from nicegui import ui

from pref_learning.console.page.parts import Gauge, box, button, card, field, mark, text
from pref_learning.console.page.requests import Requests
from pref_learning.console.state import ShowState


class AudienceControls:
    """A switch shows what the show reports, never merely what was pressed."""

    def __init__(self, requests: Requests) -> None:
        self._only_favourites = False
        with card("Audience", "audience for-show"):
            with box("line"):
                requests.headcount, requests.tag = field("Headcount", "numeric"), field("Tag")
                button("New audience", "group_add", lambda: requests.admit("new_audience"))
            with box("line"):
                with box("choice"):
                    self._goals = {
                        goal: button(
                            goal.title(), None, partial(requests.ask, "set_goal", goal=goal)
                        )
                        for goal in ("rehearse", "perform")
                    }
                self._favourites = button(
                    "Only favourites",
                    "star",
                    lambda: requests.ask("play_favourites", data=not self._only_favourites),
                )
            button("End telling", "logout", lambda: requests.ask("end_telling"))

    def refresh(self, state: ShowState) -> None:
        self._only_favourites = state.status.favourites_only
        _light(self._favourites, self._only_favourites)
        for goal, choice in self._goals.items():
            _light(choice, goal == state.status.goal)


class LessonControls:
    def __init__(self, requests: Requests) -> None:
        with card("Lesson", "lesson for-lesson"):
            self._label, self._guess = text("figure"), text("guess")
            self._confidence = Gauge("Confidence", "wide")
            with box("line verdicts"):
                button("Good", "thumb_up", lambda: requests.ask("good"), "good")
                button("Bad", "thumb_down", lambda: requests.ask("bad"), "bad")
            button("Move on", "skip_next", lambda: requests.ask("move_on"))
            text("note", "Judge each gesture as you see it. Saying nothing is an answer too.")

    def refresh(self, state: ShowState) -> None:
        status = state.status
        guess = (
            f"Best guess {status.coached_level:g} times as written, {status.confidence:.0%} sure"
        )
        self._label.text = status.coached_label
        self._guess.text = guess if status.coached_label else ""
        self._confidence.show(status.confidence)


def _light(switch: ui.button, is_on: bool) -> None:
    mark(switch, "aria-pressed", "true" if is_on else "false")
