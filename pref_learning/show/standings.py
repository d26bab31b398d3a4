"""What a show has to say at its end, kept apart for each condition of a study."""

from collections.abc import Mapping

from pref_learning.history.decisions import Decisions
from pref_learning.learning.requests import Summary
from pref_learning.show.status import ShownFavourite, Status, View


class Standings(View):
    """Outside a study the only condition is the empty one."""

    def __init__(self) -> None:
        self.scored: list[str] = []
        """The condition of each of the status's scores."""
        self._favourites: Mapping[str, list[ShownFavourite]] = {}
        self._ratings_needed: dict[str, int | None] = {}
        self._status = Status()

    def status(self, status: Status) -> None:
        self._status = status
        self.scored += [status.condition] * (len(status.scores) - len(self.scored))

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        self._ratings_needed[self._status.condition] = summary.ratings_needed

    def closing_favourites(self, by_condition: Mapping[str, list[ShownFavourite]]) -> None:
        self._favourites = by_condition


def in_condition(condition: str) -> str:
    return f" (condition {condition})" if condition else ""
