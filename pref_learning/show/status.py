"""What a show tells those who watch it: topics, a terminal or a log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pref_learning.execution.requests import PlayedGesture
from pref_learning.history.decisions import Decisions
from pref_learning.history.records import Performance
from pref_learning.learning.requests import Summary
from pref_learning.show.tally import Tally

State = Literal[
    "starting", "waiting", "performing", "listening", "paused", "recovering", "finished", "failed"
]


@dataclass(frozen=True)
class Status:
    """As in Status.msg, which explains the fields."""

    state: State = "starting"
    message: str = ""
    run: str = ""
    title: str = ""
    audience: str = ""
    condition: str = ""
    learner: str = ""
    goal: str = ""
    favourites_only: bool = False
    simulated: bool = False
    performance_id: str = ""
    telling: int = 0
    tellings: int = 0
    passage: int = 0
    passages: int = 0
    performances: int = 0
    ratings: int = 0
    scores: tuple[float, ...] = ()
    coached_label: str = ""
    coached_level: float = 0.0
    confidence: float = 0.0


class View:
    """Override whatever is of interest."""

    def status(self, status: Status) -> None:
        """Something about the show's state has changed."""

    def notice(self, text: str) -> None:
        """The operator should know this."""

    def performed(
        self, performance: Performance, gestures: Sequence[PlayedGesture], dropped: Sequence[str]
    ) -> None:
        """A passage has ended, and has not been rated yet."""

    def concluded(self, performance: Performance) -> None:
        """A passage is over. If it had gestures it is in the store, with its rating."""

    def tally(self, tally: Tally) -> None:
        """The store has been opened, or a rating has been added or discarded."""

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        """The preferences have changed."""


class StatusBoard:
    """Keeps the status, and knows who is watching."""

    def __init__(self, views: Sequence[View]) -> None:
        self.views = tuple(views)
        self.status = Status()
        self._said: set[str] = set()

    def update(self, **changes: Any) -> None:
        status = replace(self.status, **changes)
        if status != self.status:
            self.status = status
            for view in self.views:
                view.status(status)

    def notice(self, text: str) -> None:
        for view in self.views:
            view.notice(text)

    def notice_once(self, *texts: str) -> None:
        for text in texts:
            if text and text not in self._said:
                self._said.add(text)
                self.notice(text)
