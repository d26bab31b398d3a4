"""Where a show has got to, kept in the log so that a restarted director carries on from there."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from pref_learning.history.records import Event
from pref_learning.show.log_writer import event


@dataclass(frozen=True)
class Arrival:
    """A crowd that has been announced. A headcount of 0 is not known."""

    headcount: int = 0
    tag: str = ""

    def otherwise(self, other: "Arrival") -> "Arrival":
        return Arrival(self.headcount or other.headcount, self.tag or other.tag)

    def __str__(self) -> str:
        people = {0: "no headcount", 1: "1 person"}.get(self.headcount, f"{self.headcount} people")
        return f"{people}, {f'tagged {self.tag}' if self.tag else 'no tag'}"


@dataclass(frozen=True)
class Position:
    """What comes next. Tellings and passages count from 0."""

    run: str
    audience: str = ""
    telling: int = 0
    passage: int = 0
    paused: str = ""
    ended: bool = False
    waiting: bool = False
    """The telling begins only when the operator starts it."""
    abandoned: bool = False
    """The operator has ended the telling, which has yet to be wound up."""
    arriving: Arrival | None = None

    def resumed(self, details: Mapping[str, Any] | None, passages: int) -> "Position":
        """Only the same run resumes. A new one starts the story over, for a new audience."""
        if not details or details.get("run") != self.run or details.get("ended"):
            return self
        found = Position(**{name: details[name] for name in asdict(self) if name in details})
        stored = Arrival(**details["arriving"]) if found.arriving else None
        passage = found.passage if found.passage < passages else 0
        return replace(found, passage=passage, arriving=self.arriving or stored)

    def advanced(self, passages: int, *, exhibition: bool) -> "Position":
        if self.passage + 1 < passages:
            return replace(self, passage=self.passage + 1)
        return self.at_next_telling(waiting=exhibition or self.abandoned)

    def at_next_telling(self, *, waiting: bool) -> "Position":
        return replace(self, telling=self.telling + 1, passage=0, waiting=waiting, abandoned=False)

    def event(self, story: str) -> Event:
        return event("position", story, **asdict(self))
