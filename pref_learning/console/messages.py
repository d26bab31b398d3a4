"""What passes between a node and its web server: news one way, requests the other."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pref_learning.execution.requests import PlayedGesture
from pref_learning.narration.captions import Caption
from pref_learning.show.lesson_status import LessonStatus
from pref_learning.show.status import Status
from pref_learning.show.tally import Tally


@dataclass(frozen=True)
class RobotDescription:
    """`source` is the URDF's file, if it has one. Meshes are looked for near it."""

    urdf: str
    source: str = "robot_description"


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
class RunOffResult:
    """As in RunOff.msg."""

    id: str
    label: str
    first: str
    second: str
    applause: tuple[float, ...] = ()
    votes: tuple[int, ...] = ()
    winner: str = ""


@dataclass(frozen=True)
class Round:
    """As in Round.msg."""

    id: str = ""
    phase: str = "none"
    listening: bool = False
    number: int = 0
    rounds: int = 0
    label: str = ""
    word: str = ""
    first: str = ""
    second: str = ""
    question: str = ""
    closes_in: float = 0.0
    applause: tuple[float, ...] = ()
    votes: tuple[int, ...] = ()
    winner: str = ""

    @property
    def is_open(self) -> bool:
        """Whether votes count."""
        return self.phase in ("first", "second", "voting")


@dataclass(frozen=True)
class Votes:
    """As in Votes.msg."""

    round_id: str = ""
    first: int = 0
    second: int = 0
    phones: int = 0
    final: bool = False


@dataclass(frozen=True)
class OperatorState:
    """As in OperatorState.msg."""

    pause: str = ""
    pause_is_pending: bool = False
    headcount: int = 0
    tag: str = ""
    has_arrival: bool = False
    arriving_headcount: int = 0
    arriving_tag: str = ""
    score_timeout: float = 0.0
    warnings: tuple[str, ...] = ()
    gestures: tuple[PlayedGesture, ...] = ()
    length: float = 0.0
    last_run_off: RunOffResult | None = None
    last_run_off_is_discarded: bool = False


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


Snapshot = (
    Status
    | OperatorState
    | LessonStatus
    | Round
    | Votes
    | Caption
    | RobotDescription
    | Pose
    | ShowClock
    | StopInForce
    | Meter
    | Health
    | Likings
    | Performed
    | Rated
    | Tally
)
"""News that makes the last of its kind obsolete."""
News = Snapshot | Answer
