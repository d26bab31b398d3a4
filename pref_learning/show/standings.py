"""What a show has to say at its end, kept apart for each condition of a study."""

from collections.abc import Collection, Mapping

from pref_learning.history.decisions import Decisions
from pref_learning.history.favourites import Favourite, favourites
from pref_learning.history.log import Log
from pref_learning.history.study import BASELINES, Condition, parse_conditions
from pref_learning.learning.requests import Summary
from pref_learning.settings import Settings
from pref_learning.show.status import Status, View


def closing_favourites(
    settings: Settings, log: Log, labels: Collection[str]
) -> dict[str, list[Favourite]]:
    """The favourites of these labels as the report has them, by each condition that learns."""
    conditions = parse_conditions(settings.conditions) or (Condition("", settings.learner),)
    held = {audience.condition for audience in log.audiences}
    return {
        each.name: [f for f in favourites(log, condition=each.name).values() if f.label in labels]
        for each in conditions
        if each.name in held and each.learner not in (*BASELINES, "random")
    }


class Standings(View):
    """Outside a study the only condition is the empty one."""

    def __init__(self) -> None:
        self.scored: list[str] = []
        """The condition of each of the status's scores."""
        self._favourites: Mapping[str, list[Favourite]] = {}
        self._ratings_needed: dict[str, int | None] = {}
        self._status = Status()

    def status(self, status: Status) -> None:
        self._status = status
        self.scored += [status.condition] * (len(status.scores) - len(self.scored))

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        self._ratings_needed[self._status.condition] = summary.ratings_needed

    def favourites(self, by_condition: Mapping[str, list[Favourite]]) -> None:
        self._favourites = by_condition


def in_condition(condition: str) -> str:
    return f" (condition {condition})" if condition else ""
