"""A round of the game as others see it, and how its winner is called."""

from dataclasses import dataclass
from typing import Literal

from pref_learning.history.decisions import Decisions
from pref_learning.history.records import RunOff

RoundPhase = Literal["none", "first", "second", "voting", "counting", "result"]

_DRAW = 0.05
"""Applause that differs by less than this share of the louder one is called a draw."""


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
    closes_in: float = 0.0
    applause: tuple[float, ...] = ()
    votes: tuple[int, ...] = ()
    winner: str = ""


@dataclass(frozen=True)
class Votes:
    """As in Votes.msg, which explains the fields."""

    round_id: str = ""
    first: int = 0
    second: int = 0
    phones: int = 0
    final: bool = False


@dataclass(frozen=True)
class RunOffResult:
    """As in RunOff.msg, which explains the fields."""

    id: str
    audience: str
    label: str
    first: str
    second: str
    applause: tuple[float, ...]
    votes: tuple[int, ...]
    winner: str


def result_of(run_off: RunOff, decisions: Decisions) -> RunOffResult:
    """Votes call the winner, as everyone sees their tally. Applause breaks a tie.

    That is only for the show. The learner weighs both, and allows for the order.
    """
    applause, votes = run_off.applause or (), decisions.votes(run_off) or ()
    first, second = (pair.motion for pair in run_off.pairs)
    lead = float(votes[0] - votes[1]) if votes else 0.0
    if not lead and applause and abs(applause[0] - applause[1]) > _DRAW * max(applause):
        lead = applause[0] - applause[1]
    winner = first if lead > 0 else second if lead < 0 else ""
    return RunOffResult(
        run_off.id, run_off.audience, run_off.label, first, second, applause, votes, winner
    )
