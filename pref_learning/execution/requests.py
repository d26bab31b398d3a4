"""What the executor is asked to plan, and what it reports."""

from dataclasses import dataclass, field

from pref_learning.common.rating import Outcome
from pref_learning.execution.tracking_monitor import TrackingError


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
class PlanSummary:
    """What the executor will play. `served` gives each gesture's cue, by its index."""

    id: str
    duration: float
    gestures: tuple[PlayedGesture, ...]
    served: tuple[int, ...]
    pauses: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class ExecutionResult:
    """How a performance ended."""

    outcome: Outcome
    message: str = ""
    needs_operator: bool = False
    error: TrackingError = field(default_factory=TrackingError)
