"""Where the log's events leave things."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pref_learning.history.records import Event


@dataclass
class Decisions:
    """The operator's and the coach's standing decisions. On any subject the latest one holds."""

    discarded: set[str] = field(default_factory=set)
    """The ids of the performances whose ratings do not count."""
    banned: set[str] = field(default_factory=set)
    pinned: dict[str, str] = field(default_factory=dict)
    """The one motion to play, by label."""
    goals: dict[str, str] = field(default_factory=dict)
    """The goal that the operator switched to, by run."""
    favourites_only: dict[str, bool] = field(default_factory=dict)
    """By run."""
    coached: dict[str, dict[str, float]] = field(default_factory=dict)
    """The level of each coached aspect, by label."""
    positions: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    """What comes next, by story."""

    @classmethod
    def from_events(cls, events: Iterable[Event]) -> "Decisions":
        decisions = cls()
        for event in events:
            decisions.apply(event)
        return decisions

    def apply(self, event: Event) -> None:
        """Take in the next event. A coach's single piece of feedback decides nothing."""
        match event.kind:
            case "discard":
                self.discarded.add(event.subject)
            case "ban":
                self.banned.add(event.subject)
            case "unban":
                self.banned.discard(event.subject)
            case "pin":
                self.pinned[event.subject] = event.details["motion"]
            case "unpin":
                self.pinned.pop(event.subject, None)
            case "goal":
                self.goals[event.subject] = event.details["goal"]
            case "favourites":
                self.favourites_only[event.subject] = event.details["only"]
            case "coached":
                levels = self.coached.setdefault(event.subject, {})
                levels[event.details["aspect"]] = event.details["level"]
            case "position":
                self.positions[event.subject] = dict(event.details)
