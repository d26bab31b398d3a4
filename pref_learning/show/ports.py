"""The other nodes, as the director sees them.

These are interfaces. `ros/show_client.py` implements them over ROS.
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
    """How long to wait for applause to start. 0: as the settings say."""
    limit: float = 0.0
    """The longest that applause is followed. 0: as the settings say."""


class Ports(Protocol):
    async def library(self) -> Library:
        """The motions and their labels."""

    async def script(self) -> Script:
        """The story's passages, cued by the words of the library that was last fetched."""

    async def load_library(
        self, report: Callable[[str], None] = ..., needed: Sequence[str] = ()
    ) -> str:
        """Give the executor that library, and `report` any long wait. Returns the robot's name.

        The `needed` motions are prepared for the robot now, and any other when it is first used.
        """

    async def rest_if_hot(self) -> str:
        """Have the driver rest its robot if it is hot. Returns why it rests, or nothing."""

    async def narrate(self, passage: Passage, upcoming: Passage) -> Timing:
        """Prepare a passage's sound and time its cues. `upcoming` is then prepared in advance."""

    async def fit(self, cues: Sequence[Candidates], timing: Timing) -> list[Candidates]:
        """The same cues, each with only the motions that fit the time and the robot."""

    async def plan(
        self, cues: Sequence[Candidates], timing: Timing | None, acknowledged_stop: str
    ) -> PlanSummary:
        """Have the executor compose a trajectory from the measured pose, and keep it for `perform`.

        With no `timing` there is no narration: at most one gesture, and then the rest pose.
        The executor refuses while a stop is in force, unless `acknowledged_stop` is its id.
        """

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

    async def restore(self, belief: str, setup: LearnerSetup) -> None:
        """Start the learner afresh. Later requests name its state by `belief`."""

    async def choose(self, belief: str, request: SelectionRequest) -> tuple[Pair, ...]:
        """One pair for each slot."""

    async def choose_run_off(self, belief: str, request: RunOffRequest) -> tuple[Pair, Pair] | None:
        """Two rivals in the order to show them, or None if no two are worth asking about."""

    async def observe(
        self,
        belief: str,
        next_belief: str,
        observation: Observation | RunOffObservation,
        pairs: Mapping[Pair, int],
    ) -> None:
        """Learn one result. `pairs` gives each pair's index in the learner's set-up."""

    async def summarise(
        self, belief: str, slots: Sequence[Slot], playable: Sequence[Pair]
    ) -> Summary:
        """The preferences. Each label's chances of being best are shared among `playable`."""

    async def show_audience(self, viewing: Viewing) -> None:
        """Tell the simulated audience what it has just seen."""

    async def score(
        self, seed: int, slots: Mapping[Slot, int], favourites: Sequence[Pair]
    ) -> float:
        """How the simulated audience likes these favourites: 0 if random, 1 if the best."""
