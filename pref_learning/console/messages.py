"""What passes between a node and its web server: news one way, requests the other.

The show's own records, such as `Status` and `Round`, are news too.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class RobotDescription:
    """`source` is the URDF's file, near which meshes are looked for. `frame` is the profile's."""

    urdf: str
    source: str = "robot_description"
    frame: tuple[float, ...] = (1, 0, 0, 0, 1, 0, 0, 0, 1)


@dataclass(frozen=True)
class Pose:
    """Measured joint positions, in radians or metres."""

    positions: Mapping[str, float]


@dataclass(frozen=True)
class ShowClock:
    """The time by which the director or the coach judges a request's age. It also shows life."""

    seconds: float


@dataclass(frozen=True)
class StopInForce:
    """The id of the executor's stop, or empty."""

    id: str = ""


@dataclass(frozen=True)
class Meter:
    """As in Meter.msg."""

    level: float
    applause: float


@dataclass(frozen=True)
class Health:
    """What is wrong with each node that reports a problem."""

    problems: Mapping[str, str] = field(default_factory=dict)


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
    """A call to one of the operator's services. Operate.srv explains the fields."""

    id: str
    service: str
    fields: Mapping[str, object] = field(default_factory=dict)
    stamp: float = 0.0
    subject: str = ""


@dataclass(frozen=True)
class Answer:
    """`success` is None if the show gave no answer, so that nobody knows."""

    id: str
    success: bool | None
    message: str
