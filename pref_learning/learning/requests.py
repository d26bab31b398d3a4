"""The questions that a show puts to its learner, and the summary that it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pref_learning.learning.records import (
    HeadStart,
    Observation,
    Pair,
    Preference,
    RunOffObservation,
)

Slot = tuple[Pair, ...]


@dataclass(frozen=True)
class LearnerSetup:
    """All that a learner needs to start afresh and catch up."""

    learner: str
    degradation: float
    seed: int
    pairs: tuple[Pair, ...]
    features: Mapping[str, tuple[float, ...]]
    observations: tuple[Observation | RunOffObservation, ...]
    head_start: HeadStart = field(default_factory=HeadStart)


@dataclass(frozen=True)
class SelectionRequest:
    """Which pairs should this audience see?"""

    slots: tuple[Slot, ...]
    audience: str
    headcount: int | None
    goal: str
    favourites_only: bool
    varied: bool


@dataclass(frozen=True)
class RunOffRequest:
    """Which two pairs should this audience compare? The slots are the whole story's."""

    slots: tuple[Slot, ...]
    audience: str
    headcount: int | None


@dataclass(frozen=True)
class Summary:
    preferences: tuple[Preference, ...] = ()
    converged: bool = False
    ratings_needed: int | None = None
