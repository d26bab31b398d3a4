"""How a performance ended, and how its audience rated it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Outcome = Literal["completed", "stopped", "failed"]

LARGEST_SCORE = 1e9
"""A bound that no real score reaches, and that keeps the learner's arithmetic finite."""


@dataclass(frozen=True)
class Rating:
    """The audience's response to one performance, or the reason why there is none."""

    value: float | None
    variance: float | None = None
    reason: str = ""
    source: str = ""
    envelope: tuple[float, ...] = ()
    """The applause's level through the window, in dBFS."""
    envelope_rate: float = 0.0
    """Envelope values per second."""
    calibration: Mapping[str, float] = field(default_factory=dict)
    """With the envelope, all that it takes to score the window again."""


def score_problem(value: float, variance: float = 0.0) -> str:
    """Why a score from a person or another sensor cannot be used. Empty if it can."""
    if not abs(value) <= LARGEST_SCORE:
        return f"the score is {value}; use a number within {LARGEST_SCORE:g} of zero"
    if not 0 <= variance <= LARGEST_SCORE**2:
        return f"the score's variance is {variance}; use 0 or a positive number"
    return ""
