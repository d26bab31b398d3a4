"""The public records that go into a learner and come out of it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Pair(NamedTuple):
    """A label and one of its motions. Preferences belong to pairs."""

    label: str
    motion: str


Slots = Sequence[Sequence[Pair]]
"""For each cue of a passage, the pairs that may serve it."""


@dataclass(frozen=True)
class Observation:
    """One performance, as `Learner.replay` takes it. A rating of None is a viewing only."""

    sequence: Sequence[Pair]
    rating: float | None
    variance: float | None = None
    passage: Hashable = None
    audience: str = ""
    headcount: int | None = None


@dataclass(frozen=True)
class RunOffObservation:
    """One run-off, as `Learner.replay` takes it. Without applause or votes it is two viewings."""

    first: Pair
    second: Pair
    applause: Sequence[float] | None = None
    """For the first and for the second, on the ratings' scale."""
    votes: Sequence[int] | None = None
    audience: str = ""
    headcount: int | None = None


@dataclass(frozen=True)
class ClipLead:
    """How far one pair should lead another in the room, to judge by people's choices of clips."""

    first: Pair
    second: Pair
    lead: float
    """As a share of a typical liking."""
    variance: float
    """Of the lead. It includes the doubt whether a clip pleases as the robot itself does."""


@dataclass(frozen=True)
class HeadStart:
    """What people's choices of clips tell a learner before its first audience."""

    leads: tuple[ClipLead, ...] = ()
    effect_probability: float = 0.0
    """The chance, by those choices, that gestures matter at all."""


@dataclass(frozen=True)
class Preference:
    """How much more a fresh audience likes a pair than its label's average, in rating units."""

    pair: Pair
    mean: float
    low: float
    """With `high`, a 90% interval. It has no width for a learner that keeps no uncertainty."""
    high: float
    best_probability: float
    """The chance that no motion of this label is liked more."""
    viewings: int
    """How often it has been played, to any audience."""
