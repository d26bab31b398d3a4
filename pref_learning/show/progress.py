"""Keeps track of where a show is in its story, and of who is watching.

Each change of state is written to the log as a `position` event before it takes effect, which is
write-ahead logging. A director that is restarted carries on from the last such event.
"""

import uuid
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from typing import Any

from pref_learning.history.records import (
    Audience,
    Event,
    PairedAnswer,
    Performance,
    PlayedPair,
    RunOff,
    utc_now,
)
from pref_learning.history.study import BASELINES, next_condition, parse_conditions, study_changes
from pref_learning.history.tags import TagFilter
from pref_learning.settings import Settings
from pref_learning.show.bringup import NODE_SETTINGS
from pref_learning.show.log_writer import LogWriter, event
from pref_learning.show.state import (
    PAUSED,
    STOPPED,
    Arrival,
    Pause,
    PauseReason,
    Phase,
    Programme,
    ShowState,
    StateMachine,
)
from pref_learning.show.status import ShownPhase, StatusBoard
from pref_learning.version import VERSION

_SHOWN_PHASES: dict[Phase, ShownPhase] = {
    Phase.STUDY: "run_offs",
    Phase.TELLING: "telling",
    Phase.RUN_OFFS: "run_offs",
    Phase.RESTING: "between_tellings",
    Phase.WAITING: "between_tellings",
    Phase.ENDED: "ended",
}
_conditions = cache(parse_conditions)
"""Cached, because checking a learner's name reads every installed package's entry points."""


class Progress(StateMachine):
    """The director's state machine, which writes each change of state to the store."""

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
    def keeps_tellings_whole(self) -> bool:
        """Whether each telling belongs to one audience, as in any kind of study."""
        settings = self._settings
        return settings.exhibition or bool(settings.conditions or settings.study)

    @property
    def programme(self) -> Programme:
        """What the present audience gets. A study's controls learn nothing, so get no run-offs."""
        settings, condition = self._settings, self.audience.condition if self.audience else ""
        is_control = condition and learner_for(settings, condition) in (*BASELINES, "random")
        rounds = 0 if is_control else settings.rounds
        return Programme(self._passages, rounds, settings.exhibition)

    def fit_to_story(self, story: str, passages: int, repertoire: tuple[PlayedPair, ...]) -> None:
        """Fit the state to the story as it now is. The first time, resume this run from the log."""
        self._passages, self._repertoire = passages, repertoire
        state = self.state
        if self._subject is None:
            self._subject, state = self._resumed(story)
            audiences = self._log_writer.audiences
            self.audience = next((each for each in audiences if each.id == state.audience), None)
        if state.phase is Phase.STUDY and not self._settings.study:
            state = state.game_ended(self.programme)
        self.commit(state.story_read(passages))

    def commit(
        self,
        state: ShowState,
        record: Performance | RunOff | PairedAnswer | None = None,
        *events: Event,
    ) -> None:
        """Write this state to the store, and then make it the present one.

        A `record` and its `events` go in the same transaction, so that a crash can neither lose
        a result nor have its passage played again.
        """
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
        crowd, before = self._with_defaults(crowd), self.state.arriving
        self.commit(self.state.announced(crowd))
        whole = self.keeps_tellings_whole or self.state.phase is not Phase.TELLING
        when = "for the next telling" if whole else "from the next passage on"
        instead = f", in place of {before}" if before and before != crowd else ""
        return f"a new audience {when}: {crowd}{instead}"

    def admit(self, crowd: Arrival) -> Audience:
        """Log a new audience. Whatever `crowd` leaves out is as it was announced."""
        crowd = self._with_defaults(crowd.filled_from(self.state.arriving or crowd))
        audience = _log_audience(self._settings, self._log_writer, crowd, self._repertoire)
        self.commit(self.state.admitted(audience.id, to_study=bool(self._settings.study)))
        self.audience = audience
        self._show_phase()
        return audience

    def present_audience(self) -> Audience:
        """Who sees the next passage or round. An announced audience enters as soon as it may."""
        state = self.state
        must_wait = self.keeps_tellings_whole and (self._settings.exhibition or state.passage > 0)
        may_enter = state.arriving and state.phase is Phase.TELLING and not must_wait
        if may_enter or not self.audience:
            return self.admit(Arrival())
        return self.audience

    def _resumed(self, story: str) -> tuple[str, ShowState]:
        """The title to log positions under, and the state to start from.

        If the log has an unfinished position of this same run, that is resumed, even if the story
        has since been given another title. A pause or a crowd that came meanwhile is kept.
        """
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

    def _with_defaults(self, crowd: Arrival) -> Arrival:
        """The crowd, with the settings' headcount and tag where it has none."""
        return crowd.filled_from(Arrival(self._settings.headcount, self._settings.tag))


def upcoming_condition(settings: Settings, log_writer: LogWriter) -> str:
    """The next audience's study condition; nothing outside a study."""
    conditions = _conditions(settings.conditions)
    if not conditions:
        return ""
    seed, tags = log_writer.store.seed, TagFilter.for_show(settings)
    return next_condition(conditions, log_writer.audiences, seed, tags).name


def learner_for(settings: Settings, condition: str) -> str:
    """What chooses a condition's gestures: a learner's name, or a baseline's."""
    learners = {each.name: each.learner for each in _conditions(settings.conditions)}
    return learners.get(condition, settings.learner)


def study_cautions(settings: Settings, log_writer: LogWriter) -> list[str]:
    """What may make this show a different study from the one that was meant."""
    cautions = [f"Note: {change}." for change in study_changes(settings, log_writer.audiences)]
    if settings.conditions and not settings.exhibition:
        cautions.append(
            "Note: a condition is drawn for each audience, and without --exhibition this show has "
            "one audience, so only one of the conditions will run."
        )
    if settings.study and not settings.exhibition:
        cautions.append(
            "Note: each audience is asked once, and a study needs many. Use --exhibition, or "
            "run more shows with this --store."
        )
    return cautions


def introduction(settings: Settings, audience: Audience) -> str:
    """A line that tells the operator who is now watching."""
    parts = (
        str(Arrival(audience.headcount or 0, audience.tag)),
        audience.condition and f"condition {audience.condition}",
        "left out of learning" if TagFilter.for_show(settings).excludes(audience.tag) else "",
    )
    return f"Audience: {', '.join(filter(None, parts))}."


def _log_audience(
    settings: Settings, log_writer: LogWriter, crowd: Arrival, repertoire: tuple[PlayedPair, ...]
) -> Audience:
    """Enter a crowd in the store, with its study condition and the settings that it meets."""
    recorded = {name: getattr(settings, name) for name in NODE_SETTINGS["director"]}
    audience = Audience(
        id=str(uuid.uuid4()),
        started=utc_now(),
        headcount=crowd.headcount or None,
        tag=crowd.tag,
        condition=upcoming_condition(settings, log_writer),
        settings=recorded
        | {"run_offs": settings.rounds, "ignore_tags": TagFilter.for_show(settings).ignored},
        seed=settings.seed if settings.seed >= 0 else log_writer.store.seed,
        version=VERSION,
        repertoire=repertoire,
    )
    log_writer.store.add_audience(audience)
    log_writer.audiences.append(audience)
    return audience


def position_event(state: ShowState, run: str, story: str) -> Event:
    """The event that logs this state of this run."""
    return event(
        "position",
        story,
        run=run,
        phase=state.phase.value,
        pause=state.pause.reason.value if state.pause else "",
        paused=state.pause.message if state.pause else "",
        telling=state.telling,
        passage=state.passage,
        round=state.round,
        audience=state.audience,
        arriving=asdict(state.arriving) if state.arriving else None,
    )


def state_from(details: Mapping[str, Any]) -> ShowState:
    """The state in a position event's details, of either store format."""
    arriving = details.get("arriving")
    state = ShowState(
        phase=_phase(details),
        pause=_pause(details),
        telling=details.get("telling", 0),
        passage=details.get("passage", 0),
        round=details.get("round", 0),
        audience=details.get("audience", ""),
        arriving=Arrival(**arriving) if arriving else None,
    )
    if details.get("abandoned") and state.phase is Phase.TELLING:
        return state.telling_ended().paused(state.pause)
    return state


def _phase(details: Mapping[str, Any]) -> Phase:
    """A position's phase. Store format 1 has only the flags `ended` and `waiting`."""
    if "phase" in details:
        return Phase(details["phase"])
    if details.get("ended"):
        return Phase.ENDED
    return Phase.RESTING if details.get("waiting") else Phase.TELLING


def _pause(details: Mapping[str, Any]) -> Pause | None:
    """A position's pause. Store format 1 has only its message, from which the reason follows."""
    if not (message := details.get("paused", "")):
        return None
    reason = {
        "paused by the operator": PAUSED.reason,
        "stopped by the operator": STOPPED.reason,
    }.get(message, PauseReason.FAULT)
    return Pause(PauseReason(details.get("pause", reason)), message)
