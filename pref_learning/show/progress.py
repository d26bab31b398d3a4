"""The director's state machine: each transition is logged before it counts."""

from pref_learning.history.records import Audience, Event, Performance, PlayedPair, RunOff
from pref_learning.history.study import BASELINES
from pref_learning.settings import Settings
from pref_learning.show.audiences import admit, learner_for
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.position import position_event, state_from
from pref_learning.show.state import Arrival, Phase, Programme, ShowState, StateMachine
from pref_learning.show.status import ShownPhase, StatusBoard

_SHOWN_PHASES: dict[Phase, ShownPhase] = {
    Phase.TELLING: "telling",
    Phase.RUN_OFFS: "run_offs",
    Phase.RESTING: "between_tellings",
    Phase.WAITING: "between_tellings",
    Phase.ENDED: "ended",
}


class Progress(StateMachine):
    """Knows where the show is in its story, and who is listening."""

    def __init__(self, settings: Settings, log_writer: LogWriter, board: StatusBoard) -> None:
        super().__init__(board)
        self.state = ShowState(Phase.RESTING if settings.exhibition else Phase.TELLING)
        self.audience: Audience | None = None
        self._settings, self._log_writer = settings, log_writer
        self._subject: str | None = None
        """The story that positions are logged under. There is nothing to log until it is read."""
        self._passages = 0
        self._repertoire: tuple[PlayedPair, ...] = ()

    @property
    def tells_whole(self) -> bool:
        """Whether each telling belongs to one audience, and so to one condition."""
        return self._settings.exhibition or bool(self._settings.conditions)

    @property
    def programme(self) -> Programme:
        """A study's controls get no run-offs, as they would use none of the answers."""
        settings, condition = self._settings, self.audience.condition if self.audience else ""
        is_control = condition and learner_for(settings, condition) in (*BASELINES, "random")
        rounds = 0 if is_control else settings.rounds
        return Programme(self._passages, rounds, settings.exhibition)

    def take_story(self, story: str, passages: int, repertoire: tuple[PlayedPair, ...]) -> None:
        """Fit the state to the story as it now is. The first time, resume this run from the log."""
        self._passages, self._repertoire = passages, repertoire
        state = self.state
        if self._subject is None:
            self._subject, state = self._resumed(story)
            audiences = self._log_writer.audiences
            self.audience = next((each for each in audiences if each.id == state.audience), None)
        self.commit(state.story_read(passages))

    def commit(
        self, state: ShowState, record: Performance | RunOff | None = None, *events: Event
    ) -> None:
        """A record is committed together with the step past it, so that neither can be lost."""
        if self._subject is not None:
            position = position_event(state, self._settings.run, self._subject)
            if record:
                self._log_writer.add_record(record, *events, position)
            elif position.details != self._log_writer.decisions.positions.get(self._subject):
                self._log_writer.add_event(position)
        super().commit(state)
        self._show_phase()

    def announce(self, crowd: Arrival) -> str:
        """Expect a new audience, and say when it will be let in."""
        crowd, before = self._completed(crowd), self.state.arriving
        self.commit(self.state.announced(crowd))
        whole = self.tells_whole or self.state.phase is not Phase.TELLING
        when = "for the next telling" if whole else "from the next passage on"
        instead = f", in place of {before}" if before and before != crowd else ""
        return f"a new audience {when}: {crowd}{instead}"

    def admit(self, crowd: Arrival) -> Audience:
        """Log a new audience. Whatever `crowd` leaves out is as it was announced."""
        crowd = self._completed(crowd.otherwise(self.state.arriving or crowd))
        audience = admit(self._settings, self._log_writer, crowd, self._repertoire)
        self.commit(self.state.admitted(audience.id))
        self.audience = audience
        self._show_phase()
        return audience

    def present_audience(self) -> Audience:
        """Who sees the next passage or round. An announced audience enters as soon as it may."""
        state = self.state
        is_whole = self.tells_whole and (self._settings.exhibition or state.passage)
        if not self.audience or (state.arriving and state.phase is Phase.TELLING and not is_whole):
            return self.admit(Arrival())
        return self.audience

    def _resumed(self, story: str) -> tuple[str, ShowState]:
        """Only the same run resumes, even if its story has since been given another title."""
        run = self._settings.run
        for subject, details in self._log_writer.decisions.positions.items():
            is_ours = details.get("run") == run and (run or subject == story)
            if is_ours and (found := state_from(details)).phase is not Phase.ENDED:
                arriving = self.state.arriving
                found = found.announced(arriving) if arriving else found
                return subject, found.paused(self.state.pause)
        return story, self.state

    def _show_phase(self) -> None:
        """Between tellings the last crowd has left, so none is shown as present."""
        present = None if self.state.is_between_tellings else self.audience
        self._board.update_operator(
            phase=_SHOWN_PHASES[self.state.phase],
            headcount=(present.headcount or 0) if present else 0,
            tag=present.tag if present else "",
        )

    def _completed(self, crowd: Arrival) -> Arrival:
        return crowd.otherwise(Arrival(self._settings.headcount, self._settings.tag))
