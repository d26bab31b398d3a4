"""What the executor is asked to plan, and what it reports."""

from dataclasses import dataclass

from pref_learning.settings import Settings

LISTEN = "listen"
"""The ending of a passage after which the robot waits for applause, in its listening pose."""
RUN_ON = "run_on"
"""The ending that keeps the hands up, for speech that follows."""
REST = ""
"""The ending that returns to the rest pose, if there is time before the last word."""

PLANNING = "planning the passage"
"""What the executor is waiting for while it composes a long one."""


@dataclass(frozen=True)
class Clause:
    """Words that are said in one breath. Times are seconds from the passage's start."""

    start: float
    end: float
    stresses: tuple[float, ...] = ()
    """When each stressed word is heard."""
    mark: str = "."
    """What ends it: a comma for any break within a sentence, or one of `.?!`."""
    speaker: int = 0
    """0 for the narrator. In quoted speech, 1 and 2 take turns."""


@dataclass(frozen=True)
class Timing:
    """A passage as it will really sound. Times are seconds from its start."""

    duration: float
    cue_times: tuple[float, ...] = ()
    pausable: bool = True
    lead_time: float = 0.0
    notice: str = ""
    clauses: tuple[Clause, ...] = ()
    """The speech that talking movement follows. Wherever there is none, the robot idles."""
    key: str = ""
    """The passage's, which with the seed picks its talking movement. Without one, it varies."""
    ending: str = REST
    """LISTEN, RUN_ON or REST."""


IDLE = Timing(20.0)
"""Planned with no cues, this is a spell of idle movement that ends at rest."""


def idles(settings: Settings) -> bool:
    """Whether the robot moves between tellings. A real one must be asked to."""
    is_allowed = settings.robot_is_simulated or settings.idle
    return is_allowed and settings.liveliness > 0 and not settings.fast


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
