"""The records that the log keeps. Times are UTC, as ISO 8601 text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any, Literal

from pref_learning.common.rating import Outcome, Rating

EventKind = Literal[
    "discard",
    "restore",
    "tag",
    "ban",
    "unban",
    "pin",
    "unpin",
    "goal",
    "favourites",
    "feedback",
    "coached",
    "position",
    "hands",
]
RunOffOutcome = Outcome | Literal["skipped"]
Answer = Literal["first", "second", "tie"]
LEARNED = "learned"
"""The name of the way that a paired study compares with its baseline."""


def utc_now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="milliseconds")


@dataclass(frozen=True)
class PlayedPair:
    """One gesture as it was really played."""

    label: str
    motion: str
    content_hash: str
    features: tuple[float, ...] = ()
    size: float = 1.0
    tempo: float = 1.0


@dataclass(frozen=True)
class Audience:
    """One crowd."""

    id: str
    started: str
    headcount: int | None = None
    tag: str = ""
    """In a log that was read from a store, this is its latest tag."""
    condition: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    seed: int = 0
    version: str = ""
    repertoire: tuple[PlayedPair, ...] = field(default=(), repr=False)
    """Every gesture that its show could choose from, played or not. Empty: not known."""

    @property
    def is_of_format_1(self) -> bool:
        """Whether its show was too early to record a repertoire, or to know of run-offs."""
        return not self.repertoire and "run_offs" not in self.settings


@dataclass(frozen=True)
class Performance:
    """One sequence, played once. Only completed ones are learned from."""

    id: str
    time: str
    audience: str
    story: str
    passage: str
    robot: str
    learner: str
    outcome: Outcome
    pairs: tuple[PlayedPair, ...]
    rating: Rating | None = None
    text: str = ""
    """The passage's words, so that results can be read without the story's file."""
    telling: int = 0
    """Which telling of its run this was part of, from 1. 0: not known."""


@dataclass(frozen=True)
class RunOff:
    """One round of "this one, or this one?". Only completed ones are learned from."""

    id: str
    time: str
    audience: str
    story: str
    robot: str
    learner: str
    outcome: RunOffOutcome
    first: PlayedPair
    second: PlayedPair
    ratings: tuple[Rating | None, Rating | None] = (None, None)
    """The applause for each. None where nothing listened."""
    votes: tuple[int, int] | None = None
    """How many phones chose each. A show of hands is an event, since it may come later."""
    telling: int = 0
    """The telling that it followed, from 1. 0: not known."""
    after: int = field(default=0, compare=False)
    """How many performances were logged before it. The store fills this in."""

    @property
    def label(self) -> str:
        return self.first.label

    @property
    def pairs(self) -> tuple[PlayedPair, PlayedPair]:
        return self.first, self.second

    @property
    def applause(self) -> tuple[float, float] | None:
        """Both ratings' values, or None if either is missing."""
        first, second = (rating.value if rating else None for rating in self.ratings)
        return None if first is None or second is None else (first, second)


@dataclass(frozen=True)
class Rater:
    """One person who chose between clips, in the survey or in another tool."""

    id: str
    """A salted hash of the participant's id, from `BallotBox.rater_id`."""
    started: str
    tag: str = ""
    consent: str = field(default="", repr=False)
    """The text that they agreed to when they started. Empty: consent was handled elsewhere."""
    robot: str = ""
    repertoire: tuple[PlayedPair, ...] = field(default=(), repr=False)
    """Every gesture that they could have been asked about."""


@dataclass(frozen=True)
class Choice:
    """One rater's choice between clips of two motions of one label."""

    rater: str
    key: str
    """Tells it from the rater's other choices, so that a retry counts once."""
    time: str
    first: PlayedPair
    second: PlayedPair
    """As with `first`, its size and tempo are not kept."""
    answer: Answer
    source: Literal["survey", "import"] = "survey"

    @property
    def label(self) -> str:
        return self.first.label

    @property
    def pairs(self) -> tuple[PlayedPair, PlayedPair]:
        return self.first, self.second


@dataclass(frozen=True)
class PairedAnswer:
    """Which of two ways of telling one passage was preferred. It is never learned from.

    It is either one rater's answer or a live audience's counts.
    """

    id: str
    time: str
    story: str
    passage: str
    robot: str
    first: str
    second: str
    """With `first`, the names of the two ways, in the order shown."""
    votes: tuple[int, int]
    """How many people chose the first, and how many the second."""
    ties: int = 0
    """How many people saw no difference."""
    rater: str | None = None
    audience: str | None = None
    text: str = ""
    """The passage's words."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """`first` and `second` list each way's labels and motions. An audience's answer also has the
    `applause` for each way, and whether too many of its phones were `refused`."""

    @property
    def baseline(self) -> str:
        """The name of the way that is not the learned one."""
        return self.second if self.first == LEARNED else self.first

    @property
    def applause(self) -> tuple[float, float] | None:
        """For the first way and for the second, or None unless both were measured."""
        first, second = self.details.get("applause", (None, None))
        return None if first is None or second is None else (first, second)


@dataclass(frozen=True)
class Event:
    """A later decision or note. The log is never edited, so a change of mind is appended.

    | kind | subject | details |
    |---|---|---|
    | discard | a performance's or a run-off's id | perhaps afterwards: it was not done in a show |
    | restore | the same; it undoes a discard | |
    | tag | an audience's id | tag, was: its new tag and the one before |
    | hands | a run-off's id | first, second: how many hands were raised for each |
    | ban, unban | a motion | |
    | pin, unpin | a label | motion |
    | goal | a run | goal |
    | favourites | a run | only |
    | feedback | a label | lesson, aspect, level, feedback (+1, -1 or 0), perhaps skipped |
    | coached | a label | lesson, aspect (size or tempo), level, confidence |
    | position | a story's key | what comes next, as in `show/progress.py` |
    """

    time: str
    kind: EventKind
    subject: str
    details: Mapping[str, Any] = field(default_factory=dict)
