"""The plain records that pass between the director, the narrator and the executor.

Each has a ROS message with the same fields. They hold names and numbers only, so a node can use
them without loading a robot or a library.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pref_learning.settings import Settings

LISTEN = "listen"
"""The ending of a passage after which the robot waits for applause, in its listening pose."""
RUN_ON = "run_on"
"""The ending that keeps the hands up, for speech that follows."""
REST = ""
"""The ending that returns to the rest pose, if there is time before the last word."""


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
    mood: str = ""
    """Empty for neutral."""


@dataclass(frozen=True)
class Timing:
    """A passage as it will really sound. Times are seconds from its start."""

    duration: float
    cue_times: tuple[float, ...] = ()
    """When each cue's word starts."""
    pausable: bool = True
    """Whether silence may go in before a cue's word. A wait before the first word always may."""
    lead_time: float = 0.0
    """How long the loudspeaker needs to get a sound started."""
    notice: str = ""
    """What to tell the user once about the voice."""
    clauses: tuple[Clause, ...] = ()
    """The speech that talking movement follows. Wherever there is none, the robot idles."""
    key: str = ""
    """The passage's key, which with the seed picks its talking movement. Without one, it varies."""
    ending: str = REST
    """LISTEN, RUN_ON or REST."""
    allowance: float = math.inf
    """The seconds that unmarked gestures may add to the passage, in all."""
    waited: float = 0.0
    """For how long the narration has already waited, since the last passage's words ended."""


AMPLE_TIME = Timing(120.0, (60.0,))
"""A passage with one cue, so long that any motion fits unless the robot cannot play it at all."""
IDLE = Timing(20.0)
"""Planned with no cues, this is a spell of idle movement that ends at rest."""


def idles(settings: Settings) -> bool:
    """Whether the robot moves between tellings. A real robot does so only with `--idle`."""
    is_allowed = settings.robot_is_simulated or settings.idle
    return is_allowed and settings.liveliness > 0 and not settings.fast


@dataclass(frozen=True)
class Candidates:
    """A cue with the names of the motions that might serve it. The rest is as in `Gesture`."""

    label: str
    motions: tuple[str, ...]
    time: float = 0.0
    beats: tuple[float, ...] = ()
    size: float = 1.0
    tempo: float | None = None
    essential: bool = False
    hold: float = 0.0
    importance: float = 1.0
    learned: bool = True


@dataclass(frozen=True)
class PlayedGesture:
    """A gesture as the robot performs it. Times are seconds along the trajectory, with pauses."""

    label: str
    motion: str
    cue_time: float
    """When its word is heard."""
    stroke_time: float
    """When its stroke, the moment that carries its meaning, is seen."""
    size: float
    """A factor on the motion as it was written."""
    tempo: float
    """A factor too: 0.5 for a dance move in half time."""

    @property
    def time(self) -> float:
        """The stroke's time, under its name in the Python API and in `plan --json`."""
        return self.stroke_time


class NarrationPause(NamedTuple):
    """Silence that goes in just before `at`, in seconds of the narration without its pauses.

    One at 0 is called a lead-in.
    """

    at: float
    duration: float


@dataclass(frozen=True)
class PlanSummary:
    """What the executor tells the director about a plan: all but its trajectory."""

    id: str
    duration: float
    gestures: tuple[PlayedGesture, ...]
    served: tuple[int, ...]
    """For each gesture, the index of its cue in the request."""
    pauses: tuple[NarrationPause, ...]
