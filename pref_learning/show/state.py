"""A show's state, and every transition between states.

    RESTING --rested--> WAITING --admitted--> TELLING --passage_done--> RUN_OFFS
       ^                                         |                         |
       +------- telling_ended, or the end of a telling in an exhibition ---+

In a paired study, an audience that is admitted at the start of a telling goes to STUDY first, and
from there to TELLING.

A pause can lie over any phase. What `Status` shows, such as listening, follows from this state
and decides nothing.
"""

from dataclasses import dataclass, replace
from enum import Enum

from pref_learning.show.status import StatusBoard


class Phase(Enum):
    STUDY = "study"
    """A new audience chooses between two ways of telling an excerpt, before it sees any other."""
    TELLING = "telling"
    RUN_OFFS = "run_offs"
    RESTING = "resting"
    """A telling is over, and the robot has yet to reach its rest pose."""
    WAITING = "waiting"
    """The next telling begins when the operator starts it."""
    ENDED = "ended"
    """The show is over, and is never resumed."""


class PauseReason(Enum):
    """Why a show is paused, from the least serious reason to the most."""

    OPERATOR = "operator"
    STOP = "stop"
    FAULT = "fault"
    """The robot did not follow. It must be checked before it moves again, even to rest."""


@dataclass(frozen=True)
class Pause:
    """A reason to hold the show. `message` is for the operator, and decides nothing."""

    reason: PauseReason
    message: str

    @classmethod
    def for_fault(cls, cause: str) -> "Pause":
        return cls(PauseReason.FAULT, f"{cause}; check the robot, then start again")


PAUSED = Pause(PauseReason.OPERATOR, "paused by the operator")
AT_WAIT_MARK = Pause(PauseReason.OPERATOR, "waiting at a {wait} mark until the operator starts")
STOPPED = Pause(PauseReason.STOP, "stopped by the operator")


@dataclass(frozen=True)
class Arrival:
    """A crowd that has been announced. A headcount of 0 is not known."""

    headcount: int = 0
    tag: str = ""

    def filled_from(self, other: "Arrival") -> "Arrival":
        """This crowd, with the other's headcount or tag where it has none of its own."""
        return Arrival(self.headcount or other.headcount, self.tag or other.tag)

    def __str__(self) -> str:
        people = {0: "no headcount", 1: "1 person"}.get(self.headcount, f"{self.headcount} people")
        return f"{people}, {f'tagged {self.tag}' if self.tag else 'no tag'}"


@dataclass(frozen=True)
class Programme:
    """What one audience's telling consists of."""

    passages: int
    rounds: int = 0
    exhibition: bool = False


@dataclass(frozen=True)
class ShowState:
    """Where a show is. Each method that returns a state is one transition of the state machine.

    `telling`, `passage` and `round` are the ones to perform next, counted from 0.
    """

    phase: Phase = Phase.TELLING
    pause: Pause | None = None
    telling: int = 0
    passage: int = 0
    round: int = 0
    audience: str = ""
    arriving: Arrival | None = None

    @property
    def is_between_tellings(self) -> bool:
        return self.phase in (Phase.RESTING, Phase.WAITING)

    @property
    def is_stopped(self) -> bool:
        """A stop or a fault ends things at once, whereas a mere pause waits for the rating."""
        return self.pause is not None and self.pause.reason is not PauseReason.OPERATOR

    @property
    def is_held_after_fault(self) -> bool:
        return self.pause is not None and self.pause.reason is PauseReason.FAULT

    @property
    def is_in_game(self) -> bool:
        return self.phase in (Phase.STUDY, Phase.RUN_OFFS)

    @property
    def place(self) -> tuple[Phase, int, int, int]:
        """The position in the show. If it changes during a passage or round, that is given up."""
        return self.phase, self.telling, self.passage, self.round

    def paused(self, pause: Pause | None) -> "ShowState":
        """Add a pause. Of two reasons the more serious applies, so nothing can hide a fault."""
        seriousness = list(PauseReason).index
        if pause is None or (
            self.pause and seriousness(self.pause.reason) > seriousness(pause.reason)
        ):
            return self
        return replace(self, pause=pause)

    def started(self) -> "ShowState":
        """Lift any pause. This is the only transition that lifts a fault's."""
        return replace(self, pause=None)

    def announced(self, crowd: Arrival) -> "ShowState":
        return replace(self, arriving=crowd)

    def admitted(self, audience: str, *, to_study: bool = False) -> "ShowState":
        self._require(Phase.WAITING, Phase.TELLING)
        phase = Phase.STUDY if to_study and self.passage == 0 else Phase.TELLING
        return replace(self, phase=phase, audience=audience, arriving=None)

    def passage_done(self, programme: Programme) -> "ShowState":
        self._require(Phase.TELLING)
        if self.passage + 1 < programme.passages:
            return replace(self, passage=self.passage + 1)
        if programme.rounds:
            return replace(self, phase=Phase.RUN_OFFS, passage=0)
        return self._at_next_telling(rests=programme.exhibition)

    def round_done(self, programme: Programme) -> "ShowState":
        """Move past a round, whether it was played or skipped."""
        if self.phase is Phase.RUN_OFFS and self.round + 1 < programme.rounds:
            return replace(self, round=self.round + 1)
        return self.game_ended(programme)

    def game_ended(self, programme: Programme) -> "ShowState":
        self._require(Phase.STUDY, Phase.RUN_OFFS)
        if self.phase is Phase.STUDY:
            return replace(self, phase=Phase.TELLING)
        return self._at_next_telling(rests=programme.exhibition)

    def telling_ended(self) -> "ShowState":
        """The operator gives up the telling. That lifts a pause or a stop, but never a fault."""
        self._require(Phase.STUDY, Phase.TELLING, Phase.RUN_OFFS)
        ended = self._at_next_telling(rests=True)
        return ended if self.is_held_after_fault else replace(ended, pause=None)

    def rested(self) -> "ShowState":
        self._require(Phase.RESTING)
        return replace(self, phase=Phase.WAITING)

    def story_read(self, passages: int) -> "ShowState":
        """Allow for a story of this many passages. If it has become too short, start it again."""
        return self if self.passage < passages else replace(self, passage=0)

    def closed(self) -> "ShowState":
        return replace(self, phase=Phase.ENDED)

    def _at_next_telling(self, *, rests: bool) -> "ShowState":
        phase = Phase.RESTING if rests else Phase.TELLING
        return replace(self, phase=phase, telling=self.telling + 1, passage=0, round=0)

    def _require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise RuntimeError(f"no such transition from the phase {self.phase.value}")


class StateMachine:
    """Holds the present state, and shows the operator each change."""

    def __init__(self, board: StatusBoard) -> None:
        self.state = ShowState()
        self._board = board

    def commit(self, state: ShowState) -> None:
        """Make this the present state."""
        self.state = state
        pause, crowd = state.pause, state.arriving or Arrival()
        self._board.update_operator(
            pause=pause.reason.value if pause else "",
            pause_is_pending=pause == PAUSED and self._board.status.state != "paused",
            has_arrival=state.arriving is not None,
            arriving_headcount=crowd.headcount,
            arriving_tag=crowd.tag,
        )
