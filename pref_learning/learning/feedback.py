"""Feedback as a learner's hooks receive it, and the checks that it has passed by then.

In these records a pair is its index in `Learner.pairs`.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np

from pref_learning.common.arrays import Integers
from pref_learning.errors import InputError
from pref_learning.learning.options import check_number

MOST_VOTES = 10**9
VOTE_SLOPE = 0.7
"""A lead of a tenth of a typical liking wins the first rival 7 points more than half the votes."""
_CLAP_VARIANCE = 0.1
"""Of a lead in applause, in typical likings squared: two applauses that each vary by about 22%."""


@dataclass(frozen=True)
class RatedSequence:
    """A rating, and the performance that earned it."""

    pairs: Integers
    viewings: Integers
    """How often this audience had seen each pair before, earlier slots included."""
    value: float
    variance: float | None
    passage: Hashable
    audience: int
    """Goes up by one with each new audience."""
    headcount: float | None


@dataclass(frozen=True)
class RatedRunOff:
    """A run-off that got applause, votes or both. Each pair of numbers is (first, second)."""

    pairs: Integers
    viewings: Integers
    applause: tuple[float, float] | None
    votes: tuple[int, int] | None
    audience: int
    headcount: float | None

    def lead(self) -> tuple[float, float]:
        """How much more the first was liked, as a share of a typical liking, and its variance.

        Applause and votes are averaged, each weighted by its precision. This assumes typical
        noise and no bias toward the second, for learners that model neither.
        """
        total = weight = 0.0
        if self.applause:
            first, second = self.applause
            total += 2 * (first - second) / (abs(first) + abs(second)) / _CLAP_VARIANCE
            weight += 1 / _CLAP_VARIANCE
        if self.votes:
            voters = sum(self.votes)
            precision = 4 * voters * VOTE_SLOPE**2
            total += precision * (self.votes[0] / voters - 0.5) / VOTE_SLOPE
            weight += precision
        return total / weight, 1 / weight


@dataclass(frozen=True)
class RatedClips(RatedRunOff):
    """A `ClipLead`, which most learners can take for the run-off with the most similar votes."""

    stated_lead: float
    stated_variance: float

    @classmethod
    def of(cls, pairs: Integers, lead: float, variance: float, audience: int) -> "RatedClips":
        voters = max(round(1 / (4 * variance * VOTE_SLOPE**2)), 1)
        for_first = min(max(round(voters * (0.5 + VOTE_SLOPE * lead)), 0), voters)
        votes, unseen = (for_first, voters - for_first), np.zeros_like(pairs)
        return cls(pairs, unseen, None, votes, audience, None, lead, variance)

    def lead(self) -> tuple[float, float]:
        return self.stated_lead, self.stated_variance


Feedback = RatedSequence | RatedRunOff


class TypicalValue:
    """The mean rating for each gesture, which turns a run-off's lead into rating units."""

    def __init__(self) -> None:
        self._total, self._gestures = 0.0, 0
        self._applause, self._applauses = 0.0, 0

    def count(self, feedback: Feedback) -> None:
        if isinstance(feedback, RatedSequence):
            self._total += abs(feedback.value)
            self._gestures += len(feedback.pairs)
        elif feedback.applause:
            self._applauses += 1
            mean = sum(map(abs, feedback.applause)) / 2
            self._applause += (mean - self._applause) / self._applauses

    def __float__(self) -> float:
        """Before any rating, the mean applause, or the middle of the paper's range of values."""
        return self._total / self._gestures if self._total else self._applause or 50.0


def check_applause(applause: Any) -> tuple[float, float] | None:
    """The two ratings, or None if there are none. Silence for both says nothing."""
    if applause is None:
        return None
    first, second = _two("applause", applause)
    first, second = check_number("applause", first), check_number("applause", second)
    return (first, second) if first or second else None


def check_votes(votes: Any) -> tuple[int, int] | None:
    """The two counts, or None if nobody voted."""
    if votes is None:
        return None
    first, second = (check_number("votes", each, 0, MOST_VOTES) for each in _two("votes", votes))
    if first % 1 or second % 1:
        raise InputError(f"votes is {votes!r}; use whole numbers")
    return (int(first), int(second)) if first or second else None


def check_headcount(headcount: int | None) -> float | None:
    """Zero, as in the settings, means not known."""
    return None if headcount is None else check_number("headcount", headcount, low=0) or None


def _two(name: str, values: Any) -> tuple[Any, Any]:
    try:
        first, second = values
    except (TypeError, ValueError):
        raise InputError(f"{name} is {values!r}; use two numbers, or None") from None
    return first, second
