"""The other nodes, as the director sees them.

Every request has a deadline. When that passes, or the node refuses, it raises `InterruptionError`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from pref_learning.common.rating import Rating
from pref_learning.common.waiting import InterruptionError
from pref_learning.control.tracking_monitor import ExecutionResult
from pref_learning.labels.script import Passage, Script
from pref_learning.learning import Observation, Pair, RunOffObservation
from pref_learning.learning.requests import (
    LearnerSetup,
    RunOffRequest,
    SelectionRequest,
    Slot,
    Summary,
)
from pref_learning.motion.library import Library
from pref_learning.planning.requests import Candidates, PlanSummary, Timing
from pref_learning.show.run_offs.round import Votes


class BadInputError(InterruptionError):
    """A node cannot use what it was given, such as a passage that is too long to say."""


@dataclass(frozen=True)
class Viewing:
    """What a simulated audience is shown. Watch.srv explains the fields."""

    performance_id: str
    seed: int
    number: int
    audience: str
    sequence: tuple[Pair, ...]
    most_slots: int
    passage: str = ""
    rival: int = 0
    visitors: int = 0
    headcount: int = 0


@dataclass(frozen=True)
class ListeningWindow:
    """How to listen after a performance. Times are seconds."""

    invited: float | None = None
    """From the performance's start to when applause was asked for. Any after that counts."""
    wait: float = 0.0
    """For applause to start. With `limit`, on its length: 0 leaves it as the settings say."""
    limit: float = 0.0


class Ports(Protocol):
    async def library(self) -> Library: ...

    async def script(self) -> Script:
        """By the words of the library that was last fetched."""

    async def load_library(self, report: Callable[[str], None] = ...) -> str:
        """Give the executor that library, and `report` any long wait. Returns the robot's name."""

    async def rest_if_hot(self) -> str:
        """Have the driver rest its robot if it is hot. Returns why it rests, or nothing."""

    async def narrate(self, passage: Passage, upcoming: Passage) -> Timing: ...

    async def fit(self, cues: Sequence[Candidates], timing: Timing) -> list[Candidates]: ...

    async def plan(
        self, cues: Sequence[Candidates], timing: Timing | None, acknowledged_stop: str
    ) -> PlanSummary:
        """With no timing there is no narration: at most one gesture, and then the rest pose."""

    async def perform(
        self,
        planned: PlanSummary,
        passage: Passage | None,
        lead_time: float,
        cut: Callable[[], bool],
    ) -> ExecutionResult:
        """Move and speak from one start time. A lost node is a result, not an exception.

        Once `cut` says so, the robot brakes and the voice stops.
        """

    def elapsed(self) -> float:
        """Seconds since the start time of the last performance. Negative until that has come."""

    async def listen(
        self, performance_id: str, window: ListeningWindow, overruled: Callable[[], bool]
    ) -> Rating:
        """Rate the last performance. A lost sensor is a reason for no rating, not an exception."""

    def votes(self) -> Votes:
        """The phones' latest count."""

    async def restore(self, belief: str, setup: LearnerSetup) -> None: ...

    async def choose(self, belief: str, request: SelectionRequest) -> tuple[Pair, ...]: ...

    async def choose_run_off(
        self, belief: str, request: RunOffRequest
    ) -> tuple[Pair, Pair] | None: ...

    async def observe(
        self,
        belief: str,
        next_belief: str,
        observation: Observation | RunOffObservation,
        pairs: Mapping[Pair, int],
    ) -> None: ...

    async def summarise(
        self, belief: str, slots: Sequence[Slot], playable: Sequence[Pair]
    ) -> Summary:
        """The preferences. Each label's chances of being best are shared among `playable`."""

    async def show_audience(self, viewing: Viewing) -> None: ...

    async def score(
        self, seed: int, slots: Mapping[Slot, int], favourites: Sequence[Pair]
    ) -> float: ...
