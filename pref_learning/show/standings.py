"""What a show has to say at its end, kept apart for each condition of a study."""

from pref_learning.history.decisions import Decisions
from pref_learning.learning.requests import Summary
from pref_learning.show.status import Status, View


class Standings(View):
    """Outside a study the only condition is the empty one."""

    def __init__(self) -> None:
        self.scored: list[str] = []
        """The condition of each of the status's scores."""
        self.summaries: dict[str, Summary] = {}
        """The latest of each condition that learns."""
        self._status = Status()

    def status(self, status: Status) -> None:
        self._status = status
        self.scored += [status.condition] * (len(status.scores) - len(self.scored))

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        if self._status.learner != "random":
            self.summaries[self._status.condition] = summary


def in_condition(condition: str) -> str:
    return f" (condition {condition})" if condition else ""
