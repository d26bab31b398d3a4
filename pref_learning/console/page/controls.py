"""The controls of a show's audience and learner."""

from pref_learning.console import wording
from pref_learning.console.page.parts import box, button, card, field, light, set_form, text
from pref_learning.console.state import ShowState


class AudienceControls:
    """A switch shows what the show reports, never merely what was pressed."""

    def __init__(self) -> None:
        with card("Audience", "audience for-show"):
            self._crowd = text("crowd")
            with box("line"):
                field("Headcount", "headcount", "numeric")
                field("Tag", "tag")
                button("New audience", "group_add", "new_audience", reads="headcount tag")
            with box("line"):
                with box("choice"):
                    self._goals = {
                        goal: button(goal.title(), None, "set_goal")
                        for goal in ("rehearse", "perform")
                    }
                self._favourites = button("Only favourites", "star", "play_favourites")
            button("End telling", "logout", "end_telling")
        for goal, choice in self._goals.items():
            set_form(choice, goal=goal)

    def refresh(self, state: ShowState) -> None:
        self._crowd.text = wording.audience(state)
        only = state.status.favourites_only
        light(self._favourites, only)
        set_form(self._favourites, only="false" if only else "true")
        for goal, choice in self._goals.items():
            light(choice, goal == state.status.goal)
