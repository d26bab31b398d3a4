"""Runs a lesson on the robot: plays a gesture at one level, takes the verdict and stores it.

`coaching.lesson` chooses the levels. This module decides when an answer, or a silence, counts.
"""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pref_learning.coaching.feedback import BAD, GOOD, SILENT
from pref_learning.coaching.lesson import MAX_TRIES, Lesson
from pref_learning.coaching.simulated import SimulatedCoach
from pref_learning.common.waiting import Deadline, sleep, until
from pref_learning.errors import InputError
from pref_learning.history.favourites import chance_text
from pref_learning.history.records import Event
from pref_learning.history.store import is_used, read_log
from pref_learning.history.tags import names_tags
from pref_learning.labels.script import Cue, Script
from pref_learning.motion.library import Library
from pref_learning.planning.requests import AMPLE_TIME, Candidates
from pref_learning.rehearsal.choices import Choices
from pref_learning.settings import Settings
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.loop import RefusalError, ShowLoop
from pref_learning.show.ports import Ports
from pref_learning.show.repertoire import Repertoire, labels_of, require_labels
from pref_learning.show.state import Pause, PauseReason
from pref_learning.show.status import LessonStatus, StatusBoard

_VERDICTS = {GOOD: "good", BAD: "bad", SILENT: "no feedback"}
_BETWEEN_TRIES = 1.0
"""Seconds of stillness after an answer, so that a double tap cannot judge the next try."""
_GRACE = 1.5
"""Seconds of stillness after the time-out, in which a late answer still counts for its try."""
_LAST_WORD = 0.7
"""Seconds to stay up after the end, so that the last reply and status reach the page."""
_PAGE_GONE = Pause(PauseReason.OPERATOR, "paused, as the lesson's page was lost; start to go on")


@dataclass
class _Try:
    """One showing of a label's gesture, and what the coach has said about it so far."""

    label: str
    level: float
    verdict: int | None = None
    moves_on: bool = False

    @property
    def is_answered(self) -> bool:
        return self.verdict is not None or self.moves_on


class Coach(ShowLoop):
    """Each try is played, is open to an answer, is committed, and is followed by a short rest."""

    lesson: Lesson
    _repertoire: Repertoire

    def __init__(self, settings: Settings, ports: Ports, board: StatusBoard) -> None:
        super().__init__(settings, ports, board)
        simulated = _is_simulated(settings)
        self.log_writer = LogWriter(settings, simulated=simulated)
        self.is_set_up = False
        self._is_person = settings.coach == "person"
        # Whoever coaches from the console needs time to open it.
        self.status = LessonStatus(
            settings.aspect,
            most_tries=MAX_TRIES,
            can_move_on=True,
            awaits_coach=self._is_person and settings.console,
        )
        self._open: _Try | None = None
        self._just_answered: _Try | None = None
        self._open_pages = 0
        self._rankings: Mapping[str, Sequence[str]] = {}
        """Each label's motions, as the group that was named by its tags likes them."""
        self._rest = Deadline(_BETWEEN_TRIES)
        self._simulated_coach = SimulatedCoach(settings.aspect, self.log_writer.store.seed)
        board.update(goal="coach", learner=settings.agent, simulated=not self._is_person)
        if not self.log_writer.is_temporary:
            kind = "simulated" if simulated else "live"
            board.notice(
                f"Coached levels are kept for {kind} shows in {self.log_writer.store.path}"
            )

    async def run(self) -> None:
        await super().run()
        if self._is_person:
            await sleep(_LAST_WORD)

    def close(self) -> None:
        self.log_writer.close()

    def start(self, headcount: int | None = None, tag: str = "") -> str:
        is_first = self.status.awaits_coach and not (self.state.pause or headcount or tag)
        answer = "starting the lesson" if is_first else super().start(headcount, tag)
        self._note_coach()
        return answer

    def give_feedback(self, value: int) -> str:
        """A verdict counts from the moment that the gesture starts. The last one given holds."""
        if value not in _VERDICTS:
            raise RefusalError(f"feedback is {value}; use 1 (good), -1 (bad) or 0 (none)")
        self._answerable().verdict = value
        self._note_label_seen()
        return _VERDICTS[value]

    def move_on(self) -> str:
        """End the present label. A second press is refused until the next one has been seen."""
        last = self._just_answered
        if last and last.label == self.lesson.label:
            self._rest.renew()
            self._commit(last.label, self.lesson.move_on(), last.label)
            return "moving on"
        attempt = self._answerable()
        if not self.status.can_move_on:
            raise RefusalError(f"already moved on to {attempt.label}; watch it once first")
        attempt.moves_on = True
        return "moving on"

    def note_open_pages(self, count: int) -> None:
        """Pause when the last page is lost, since its silence would be taken for an answer."""
        is_lost, self._open_pages = self._open_pages > 0 and count == 0, count
        if is_lost and self._is_person and not (self.state.pause or self.status.awaits_coach):
            self._hold(_PAGE_GONE)

    def _answerable(self) -> _Try:
        if self.is_set_up and self.lesson.label is None:
            raise RefusalError("the lesson is finished")
        if self._just_answered:
            raise RefusalError("that gesture has its answer; wait for the next")
        if self._open is None:
            raise RefusalError("no gesture is being shown")
        self._note_coach()
        return self._open

    def _note_label_seen(self) -> None:
        self.status = replace(self.status, can_move_on=True)

    def _note_coach(self) -> None:
        self.status = replace(self.status, awaits_coach=False)

    async def _set_up(self) -> None:
        library = await self._ports.library()
        self.board.notice_once(*library.problems)
        require_labels(library)
        labels = self.settings.labels or _labels_in(await self._ports.script())
        _check_labels(labels, library)
        needed = [motion.name for label in labels for motion in library.motions_for(label)]
        await self._ports.load_library(needed=needed)
        self._repertoire = Repertoire(library, Script("", ()), self.log_writer.decisions)
        if not self.is_set_up:
            if names_tags(self.settings):
                path = self.log_writer.store.path
                self._rankings = Choices.from_store(library, path, None, self.settings).rankings
            events, seed = self.log_writer.store.read().events, self.log_writer.store.seed
            aspect, agent, coach = self.settings.aspect, self.settings.agent, self.settings.coach
            self.lesson = Lesson(labels, aspect, agent, seed, events, coach)
        self.is_set_up = True

    async def _step(self) -> bool:
        lesson = self.lesson
        if (label := lesson.label) is None:
            return False
        self.board.update(
            title=f"Coaching {lesson.aspect}",
            passage=lesson.labels.index(label) + 1,
            passages=len(lesson.labels),
        )
        self._show_guess(label)
        level = lesson.propose()
        if cue := await self._cue(label, level):
            await self._try(cue, _Try(label, level))
        else:
            self.board.notice(f"{label}: none of its motions can be played on this robot")
            self.log_writer.add_event(*lesson.move_on())
        return True

    async def _cue(self, label: str, level: float) -> Candidates | None:
        """Always the label's first playable motion, so that only the level differs.

        If tags were named, it is that group's favourite instead.
        """
        motions = self._repertoire.motions_for(Cue(label, "", 0.0))
        if motions:
            motions = (await self._ports.fit([Candidates(label, motions)], AMPLE_TIME))[0].motions
        motions = (*(name for name in self._rankings.get(label, ()) if name in motions), *motions)
        levels = self.log_writer.decisions.coached.get(label, {}) | {self.settings.aspect: level}
        size, tempo = levels.get("size", 1.0), levels.get("tempo", 1.0)
        return Candidates(label, motions[:1], size=size, tempo=tempo) if motions else None

    async def _try(self, cue: Candidates, attempt: _Try) -> None:
        """An answer is kept whatever follows it. Silence counts only once it has been heard out."""
        planned = await self.performer.plan([cue], None)
        self._open, is_heard_out = attempt, False
        self.status = replace(
            self.status, try_id=planned.id, level=attempt.level, tries=self.lesson.tries + 1
        )
        try:
            self.performer.require_completed(await self.performer.perform(planned))
            self._note_label_seen()
            is_heard_out = await self._listen(attempt)
        finally:
            self._open = None
            self.status = replace(
                self.status, try_id="", seconds_to_answer=0.0, answer_deadline=0.0
            )
            if attempt.is_answered or is_heard_out:
                self._learn(attempt)
        if attempt.is_answered and self._is_person and self.lesson.label:
            await self._rest_after(attempt)

    async def _listen(self, attempt: _Try) -> bool:
        """Wait for an answer. True if the coach has had all the time that is allowed."""
        if not self._is_person:
            attempt.verdict = self._simulated_coach.feedback(attempt.label, attempt.level)
        if self.status.awaits_coach:
            message = "waiting for the coach: answer, or start to see it again"
            self.board.update(state="listening", message=message)
            await until(lambda: not self.status.awaits_coach or self.state.pause)
            return False

        def is_over() -> bool:
            return attempt.is_answered or bool(self.state.pause)

        self.board.update(state="listening", message="good, bad or nothing?")
        timeout = self.settings.feedback_timeout
        self.status = replace(
            self.status, seconds_to_answer=timeout, answer_deadline=time.time() + timeout
        )
        return not await until(is_over, Deadline(timeout + _GRACE))

    async def _rest_after(self, attempt: _Try) -> None:
        self.board.update(state="performing", message="", performance_id="")
        self._just_answered = attempt
        self._rest.renew()
        await until(lambda: self.state.pause, self._rest)
        self._just_answered = None

    def _learn(self, attempt: _Try) -> None:
        """Record a try's verdict. Moving on without one is not counted as a silence."""
        events, verdict = [], attempt.verdict or SILENT
        if attempt.verdict is not None or not attempt.moves_on:
            events += self.lesson.record(attempt.level, verdict)
        if attempt.moves_on and self.lesson.label == attempt.label:
            events += self.lesson.move_on()
        tried = f"{attempt.label} at {self.lesson.aspect} {attempt.level:g}"
        heading = f"{tried}: {_VERDICTS[verdict]} (try {self.status.tries})"
        self._commit(attempt.label, events, heading)
        self.board.update(performances=self.board.status.performances + 1)

    def _commit(self, label: str, events: list[Event], heading: str) -> None:
        """Store a label's events, and say after `heading` where the label now stands."""
        self.log_writer.add_event(*events)
        is_settled, has_ended = events[-1].kind == "coached", self.lesson.label != label
        self._show_guess(label, events[-1].details["confidence"] if is_settled else 0.0)
        if has_ended:
            self.status = replace(self.status, can_move_on=False)
        status = self.board.status
        guess = f"{status.coached_level:g}, {chance_text(status.confidence)} sure"
        if is_settled:
            outlook = f"settled on {guess}"
        elif has_ended:
            outlook = f"left at {status.coached_level:g}, as no other level was clearly better"
        else:
            outlook = f"best guess {guess}" if self.status.has_guess else "no guess yet"
        self.board.notice(f"{heading}; {outlook}")

    def _show_guess(self, label: str, confidence: float = 0.0) -> None:
        """Show the best guess while there is one. Before and after, show the level in force."""
        lesson = self.lesson
        is_current = lesson.label == label
        level, has_guess = lesson.levels.get(label, 1.0), is_current and lesson.has_guess
        if has_guess:
            level, confidence = lesson.best_level, lesson.confidence
        self.board.update(coached_label=label, coached_level=level, confidence=confidence)
        self.status = replace(
            self.status,
            has_guess=has_guess,
            tries=lesson.tries if is_current else self.status.tries,
            move_on_saves=(lesson.level_to_save or 0.0) if is_current else 0.0,
            saved=tuple(lesson.levels.items()),
        )


def _is_simulated(settings: Settings) -> bool:
    """A person may coach into either kind of store. A new one is for live shows."""
    if settings.coach == "simulated" or not settings.store:
        return settings.coach == "simulated"
    path = Path(settings.store).expanduser()
    return is_used(path) and read_log(path, envelopes=False).simulated


def _labels_in(script: Script) -> tuple[str, ...]:
    cues = (cue for passage in script.passages for cue in passage.cues)
    return tuple(dict.fromkeys(cue.label for cue in cues if cue.learned))


def _check_labels(labels: tuple[str, ...], library: Library) -> None:
    if not labels:
        raise InputError("the story has no label to coach; name some with --labels")
    for label in labels:
        if not library.motions_for(label):
            known = sorted(labels_of(library))
            raise InputError(f"the library has no label {label!r}; it has {', '.join(known)}")
