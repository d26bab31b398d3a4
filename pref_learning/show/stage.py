"""The other nodes, as the director sees them.

Every request has a deadline. When that passes, or the node refuses, it raises `InterruptionError`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from pref_learning.history.records import Outcome, Rating
from pref_learning.labels.script import Passage, Script
from pref_learning.learning import Observation, Pair, Preference
from pref_learning.motion.library import Library
from pref_learning.show.tracking import TrackingError

Slot = tuple[Pair, ...]


@dataclass(frozen=True)
class Timing:
    """A passage as it will really sound. Times are seconds from its start."""

    duration: float
    cue_times: tuple[float, ...] = ()
    pausable: bool = True
    lead_time: float = 0.0
    notice: str = ""


@dataclass(frozen=True)
class Candidates:
    """A cue in the narration's own time, and the motions that might serve it."""

    label: str
    motions: tuple[str, ...]
    time: float = 0.0
    beats: tuple[float, ...] = ()
    size: float = 1.0
    tempo: float = 1.0
    essential: bool = False


@dataclass(frozen=True)
class PlayedGesture:
    label: str
    motion: str
    cue_time: float
    stroke_time: float
    size: float
    tempo: float


@dataclass(frozen=True)
class Planned:
    """What the executor will play. `served` gives each gesture's cue, by its index."""

    id: str
    duration: float
    gestures: tuple[PlayedGesture, ...]
    served: tuple[int, ...]
    pauses: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Ending:
    """How a performance ended."""

    outcome: Outcome
    message: str = ""
    needs_operator: bool = False
    error: TrackingError = field(default_factory=TrackingError)


@dataclass(frozen=True)
class Grounds:
    """All that a learner needs to start afresh and catch up."""

    learner: str
    degradation: float
    seed: int
    pairs: tuple[Pair, ...]
    features: Mapping[str, tuple[float, ...]]
    observations: tuple[Observation, ...]


@dataclass(frozen=True)
class Question:
    """Which pairs should this audience see?"""

    slots: tuple[Slot, ...]
    audience: str
    headcount: int | None
    goal: str
    favourites_only: bool
    varied: bool


@dataclass(frozen=True)
class Summary:
    preferences: tuple[Preference, ...] = ()
    converged: bool = False
    ratings_needed: int | None = None


@dataclass(frozen=True)
class Viewing:
    """What a simulated audience is shown."""

    performance_id: str
    seed: int
    number: int
    audience: str
    sequence: tuple[Pair, ...]
    most_slots: int


class Stage(Protocol):
    async def library(self) -> Library: ...

    async def script(self) -> Script:
        """By the words of the library that was last fetched."""

    async def equip(self) -> str:
        """Give the executor that library. Returns the robot's name."""

    async def narrate(self, passage: Passage, upcoming: Passage) -> Timing: ...

    async def fit(self, cues: Sequence[Candidates], timing: Timing) -> list[Candidates]: ...

    async def plan(
        self, cues: Sequence[Candidates], timing: Timing | None, acknowledged_stop: str
    ) -> Planned:
        """With no timing there is no narration: at most one gesture, and then the rest pose."""

    async def perform(
        self, planned: Planned, passage: Passage | None, lead_time: float, cut: Callable[[], bool]
    ) -> Ending:
        """Move and speak from one start time. A lost node is an ending, not an exception.

        Once `cut` says so, the robot brakes and the voice stops.
        """

    async def listen(self, performance_id: str, overruled: Callable[[], bool]) -> Rating:
        """A lost sensor is a reason for no rating, not an exception."""

    async def restore(self, belief: str, grounds: Grounds) -> None: ...

    async def choose(self, belief: str, question: Question) -> tuple[Pair, ...]: ...

    async def observe(
        self, belief: str, next_belief: str, observation: Observation, pairs: Mapping[Pair, int]
    ) -> None: ...

    async def summarise(self, belief: str, slots: Sequence[Slot]) -> Summary: ...

    async def show_audience(self, viewing: Viewing) -> None: ...

    async def score(
        self, seed: int, slots: Mapping[Slot, int], favourites: Sequence[Pair]
    ) -> float: ...
