"""What passes between the console's node and its web server: news one way, requests the other."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pref_learning.narration.captions import Caption
from pref_learning.show.status import Status
from pref_learning.show.tally import Tally


@dataclass(frozen=True)
class RobotDescription:
    urdf: str


@dataclass(frozen=True)
class Pose:
    """Measured joint positions, in radians or metres."""

    positions: Mapping[str, float]


@dataclass(frozen=True)
class Heartbeat:
    """The director or the coach is alive."""


@dataclass(frozen=True)
class Meter:
    """As in Meter.msg."""

    level: float
    applause: float


@dataclass(frozen=True)
class SensorHealth:
    """Why the audience cannot be heard, or nothing."""

    problem: str


@dataclass(frozen=True)
class Liking:
    """As in Preference.msg."""

    label: str
    motion: str
    mean: float = 0.0
    low: float = 0.0
    high: float = 0.0
    best_probability: float = 0.0
    viewings: int = 0
    banned: bool = False
    pinned: bool = False


@dataclass(frozen=True)
class Likings:
    """As in Preferences.msg."""

    pairs: tuple[Liking, ...] = ()
    converged: bool = False
    ratings_needed: int = -1


@dataclass(frozen=True)
class Performed:
    """`gestures` are labels with their motions, in the order played."""

    id: str
    audience: str
    outcome: str
    gestures: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Rated:
    """`reason` says why, if there is no value."""

    performance_id: str
    value: float | None
    reason: str = ""


@dataclass(frozen=True)
class Request:
    """A call to one of the operator's services. `number` pairs it with its answer."""

    number: int
    service: str
    fields: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    number: int
    success: bool
    message: str


@dataclass(frozen=True)
class Visited:
    """Somebody has come for the page. Until then the console costs the show next to nothing."""


Snapshot = (
    Status
    | Caption
    | RobotDescription
    | Pose
    | Heartbeat
    | Meter
    | SensorHealth
    | Likings
    | Performed
    | Rated
    | Tally
)
"""News that makes the last of its kind obsolete."""
News = Snapshot | Answer
