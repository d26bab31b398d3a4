"""A round of the run-off game as the pages and the terminal see it, and its result."""

from dataclasses import dataclass, replace
from typing import Literal

from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.records import PairedAnswer, RunOff

RoundPhase = Literal["none", "first", "second", "voting", "counting", "result"]
Verdict = Literal["first", "second", "draw", "no_votes", "refused", "discarded"]

VOTES_REFUSED = Rating(None, reason="too many phones were turned away")
"""Stored in place of the applause of a round that does not count for this reason."""

_MOST_REFUSED = 0.25
"""The share of would-be voters that may be turned away before the count is too partial to use.

One person who tries twice among three stays within it. A crowd behind one router does not.
"""


@dataclass(frozen=True)
class RoundResult:
    """As in RoundResult.msg, which explains the fields."""

    id: str
    audience: str
    label: str = ""
    first: str = ""
    second: str = ""
    applause: tuple[float, ...] = ()
    votes: tuple[int, ...] = ()
    winner: str = ""
    verdict: Verdict = "no_votes"
    number: int = 0
    word: str = ""
    by_hands: bool = False
    corrected: bool = False

    @property
    def counts(self) -> bool:
        """Whether the audience's answer is used."""
        return self.verdict in ("first", "second", "draw")

    @property
    def is_study(self) -> bool:
        """Whether it is of a study's round, which compares two tellings and so has no label."""
        return not self.label


@dataclass(frozen=True)
class Round:
    """As in Round.msg, which explains the fields."""

    id: str = ""
    phase: RoundPhase = "none"
    listening: bool = False
    number: int = 0
    rounds: int = 0
    label: str = ""
    word: str = ""
    first: str = ""
    second: str = ""
    question: str = ""
    language: str = ""
    closes_at: float = 0.0
    result: RoundResult | None = None

    @property
    def is_open(self) -> bool:
        """Whether the phones' votes count now. In a study, both ways must have been seen first."""
        return self.phase == "voting" or (self.phase in ("first", "second") and not self.is_study)

    @property
    def is_study(self) -> bool:
        """Whether a study's round is under way. Nothing may then say what the robot is playing."""
        return bool(self.id) and not self.label


@dataclass(frozen=True)
class Votes:
    """As in Votes.msg, which explains the fields."""

    round_id: str = ""
    first: int = 0
    second: int = 0
    phones: int = 0
    final: bool = False
    refused: int = 0

    @property
    def total(self) -> int:
        return self.first + self.second

    @property
    def is_partial(self) -> bool:
        """Whether so many were turned away that the count does not speak for the audience."""
        return self.refused > _MOST_REFUSED * (self.total + self.refused)


def side_names(played: Round | RoundResult) -> tuple[str, str]:
    """What the operator knows a round's two sides as."""
    return ("the first way", "the second way") if played.is_study else (played.first, played.second)


def result_of(record: RunOff | PairedAnswer, decisions: Decisions) -> RoundResult:
    """A stored round as it now stands. Of a study's round it names no label, motion or way."""
    result = RoundResult(
        id=record.id,
        audience=record.audience or "",
        applause=record.applause or (),
        votes=decisions.votes(record) or (),
        verdict=_verdict(record, decisions),
        by_hands=record.id in decisions.hands,
    )
    if isinstance(record, PairedAnswer):
        return result
    winner = decisions.winner(record)
    return replace(
        result,
        label=record.label,
        first=record.first.motion,
        second=record.second.motion,
        winner=winner.motion if winner else "",
    )


def _verdict(record: RunOff | PairedAnswer, decisions: Decisions) -> Verdict:
    if record.id in decisions.discarded:
        return "discarded"
    if (side := decisions.winning_side(record)) is not None:
        return "second" if side else "first"
    if record.applause or decisions.votes(record):
        return "draw"
    if isinstance(record, PairedAnswer):
        return "refused" if record.details.get("refused") else "no_votes"
    return "refused" if VOTES_REFUSED in record.ratings else "no_votes"
