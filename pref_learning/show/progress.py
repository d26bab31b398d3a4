"""Where a show has got to, kept in the log so that a restarted director carries on from there."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from pref_learning.history.records import Event
from pref_learning.show.journal import event


@dataclass(frozen=True)
class Position:
    """What comes next. Tellings and passages count from 0."""

    run: str
    audience: str = ""
    telling: int = 0
    passage: int = 0
    paused: str = ""
    ended: bool = False

    @classmethod
    def resumed(cls, run: str, details: Mapping[str, Any] | None, passages: int) -> "Position":
        """Only the same run resumes. A new one starts the story over, for a new audience."""
        if not details or details.get("run") != run or details.get("ended"):
            return cls(run)
        found = cls(**{name: details[name] for name in asdict(cls(run)) if name in details})
        return found if found.passage < passages else replace(found, passage=0)

    def advanced(self, passages: int) -> "Position":
        tellings, passage = divmod(self.passage + 1, passages)
        return replace(self, telling=self.telling + tellings, passage=passage)

    def event(self, story: str) -> Event:
        return event("position", story, **asdict(self))
