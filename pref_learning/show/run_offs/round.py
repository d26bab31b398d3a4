"""A round of the run-off game as the pages and the terminal see it, and its result."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.records import RunOff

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
    label: str
    first: str
    second: str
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
        """Whether the audience's answer is learned from."""
        return self.verdict in ("first", "second", "draw")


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
        """Whether the phones' votes count now."""
        return self.phase in ("first", "second", "voting")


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


def result_of(run_off: RunOff, decisions: Decisions) -> RoundResult:
    """A stored run-off's result, with any show of hands or discard that came later."""
    verdict = _verdict(run_off, decisions)
    winners: Mapping[str, str] = {"first": run_off.first.motion, "second": run_off.second.motion}
    return RoundResult(
        id=run_off.id,
        audience=run_off.audience,
        label=run_off.label,
        first=run_off.first.motion,
        second=run_off.second.motion,
        applause=run_off.applause or (),
        votes=decisions.votes(run_off) or (),
        winner=winners.get(verdict, ""),
        verdict=verdict,
        by_hands=run_off.id in decisions.hands,
    )


def _verdict(run_off: RunOff, decisions: Decisions) -> Verdict:
    if run_off.id in decisions.discarded:
        return "discarded"
    if winner := decisions.winner(run_off):
        return "first" if winner == run_off.first else "second"
    if run_off.applause or decisions.votes(run_off):
        return "draw"
    return "refused" if VOTES_REFUSED in run_off.ratings else "no_votes"
