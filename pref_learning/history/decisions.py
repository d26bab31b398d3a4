"""Replays the log's events into bans, pins, coached levels and positions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pref_learning.history.records import Event, PairedAnswer, PlayedPair, RunOff

_DRAW = 0.05
"""Applause that differs by less than this share of the louder one is called a draw."""


@dataclass
class Decisions:
    """The operator's and the coach's standing decisions. On any subject the latest one holds."""

    discarded: set[str] = field(default_factory=set)
    """The ids of the performances and run-offs whose results do not count."""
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
    hands: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The hands raised for the first and the second gesture, by run-off."""
    tags: dict[str, str] = field(default_factory=dict)
    """The tags that were given after the show, by audience."""

    @classmethod
    def from_events(cls, events: Iterable[Event]) -> "Decisions":
        decisions = cls()
        for event in events:
            decisions.apply(event)
        return decisions

    def votes(self, answer: RunOff | PairedAnswer) -> tuple[int, int] | None:
        """The show of hands if there was one, or else the phones' votes. None if nobody voted.

        They are never added together, because one person may have done both.
        """
        counts = (self.hands.get(answer.id), answer.votes)
        return next((each for each in counts if each and any(each)), None)

    def winner(self, run_off: RunOff) -> PlayedPair | None:
        """The gesture that is announced as the winner. None for a draw, or a result left out."""
        side = self.winning_side(run_off) if run_off.outcome == "completed" else None
        return None if side is None else run_off.pairs[side]

    def winning_side(self, answer: RunOff | PairedAnswer) -> int | None:
        """0 if the first is announced as the winner, 1 if the second, and otherwise None.

        Votes decide, since everyone sees their tally, and applause breaks a tie. This is only
        for people to read. The learner weighs both, and allows for the order of showing.
        """
        if answer.id in self.discarded:
            return None
        votes, applause = self.votes(answer), answer.applause
        if votes and votes[0] != votes[1]:
            return 0 if votes[0] > votes[1] else 1
        if applause and abs(applause[0] - applause[1]) > _DRAW * max(applause):
            return 0 if applause[0] > applause[1] else 1
        return None

    def apply(self, event: Event) -> None:  # noqa: C901 (one case for each kind)
        """Take in the next event. A coach's single piece of feedback decides nothing."""
        match event.kind:
            case "discard":
                self.discarded.add(event.subject)
            case "restore":
                self.discarded.discard(event.subject)
            case "tag":
                self.tags[event.subject] = event.details["tag"]
            case "hands":
                self.hands[event.subject] = (event.details["first"], event.details["second"])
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
