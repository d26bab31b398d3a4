"""A lesson on the robot: play a gesture at one level, take the coach's verdict, commit it."""

from pathlib import Path

from pref_learning.coaching.lesson import Lesson
from pref_learning.coaching.simulated import SimulatedCoach
from pref_learning.common.waiting import Deadline, until
from pref_learning.errors import InputError
from pref_learning.execution.requests import Candidates, Timing
from pref_learning.history.snapshot import read_log
from pref_learning.labels.script import Cue, Script
from pref_learning.motion.library import Library
from pref_learning.settings import Settings
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.loop import RefusalError, ShowLoop
from pref_learning.show.ports import Ports
from pref_learning.show.repertoire import Repertoire, labels_of, require_labels
from pref_learning.show.status import StatusBoard

_VERDICTS = {1: "good", -1: "bad", 0: "no feedback"}
_AMPLE_TIME = Timing(60.0)


class Coach(ShowLoop):
    lesson: Lesson
    _repertoire: Repertoire

    def __init__(self, settings: Settings, ports: Ports, board: StatusBoard) -> None:
        super().__init__(settings, ports, board)
        simulated = _is_simulated(settings)
        self.log_writer = LogWriter(settings, simulated=simulated)
        self.is_set_up = False
        self._on_show: float | None = None
        self._verdict: int | None = None
        self._moving_on = False
        self._stand_in = SimulatedCoach(settings.aspect, self.log_writer.store.seed)
        board.update(goal="coach", learner=settings.agent, simulated=settings.coach != "person")
        if not self.log_writer.is_temporary:
            kind = "simulated" if simulated else "live"
            board.notice(
                f"Coached levels are kept for {kind} shows in {self.log_writer.store.path}"
            )

    def close(self) -> None:
        self.log_writer.close()

    def give_feedback(self, value: int) -> str:
        """A verdict counts from the moment that the gesture starts. The last one given holds."""
        if value not in _VERDICTS:
            raise RefusalError(f"feedback is {value}; use 1 (good), -1 (bad) or 0 (none)")
        if self._on_show is None:
            raise RefusalError("no gesture is being shown")
        self._verdict = value
        return _VERDICTS[value]

    def move_on(self) -> str:
        if self._on_show is None:
            raise RefusalError("no gesture is being shown")
        self._moving_on = True
        return "moving on"

    async def _set_up(self) -> None:
        library = await self._ports.library()
        self.board.notice_once(*library.problems)
        require_labels(library)
        labels = self.settings.labels or _labels_in(await self._ports.script())
        _check_labels(labels, library)
        await self._ports.load_library()
        self._repertoire = Repertoire(library, Script("", ()), self.log_writer.decisions)
        if not self.is_set_up:
            events, seed = self.log_writer.store.read().events, self.log_writer.store.seed
            self.lesson = Lesson(labels, self.settings.aspect, self.settings.agent, seed, events)
        self.is_set_up = True

    async def _step(self) -> bool:
        lesson = self.lesson
        if (label := lesson.label) is None:
            return False
        self.board.update(
            title=f"Coaching {lesson.aspect}",
            passage=lesson.labels.index(label) + 1,
            passages=len(lesson.labels),
            coached_label=label,
            coached_level=lesson.best_level,
            confidence=lesson.confidence,
        )
        level = lesson.propose()
        if cue := await self._cue(label, level):
            await self._try(cue, level)
        else:
            self.board.notice(f"{label}: none of its motions can be played on this robot")
            self.log_writer.add_event(*lesson.move_on())
        return True

    async def _cue(self, label: str, level: float) -> Candidates | None:
        """Always the label's first playable motion, so that only the level differs."""
        motions = self._repertoire.motions_for(Cue(label, "", 0.0))
        if motions:
            motions = (await self._ports.fit([Candidates(label, motions)], _AMPLE_TIME))[0].motions
        levels = self.log_writer.decisions.coached.get(label, {}) | {self.settings.aspect: level}
        size, tempo = levels.get("size", 1.0), levels.get("tempo", 1.0)
        return Candidates(label, motions[:1], size=size, tempo=tempo) if motions else None

    async def _try(self, cue: Candidates, level: float) -> None:
        self._on_show, self._verdict, self._moving_on = level, None, False
        try:
            await self._play_alone(cue)
            if self.settings.coach == "simulated":
                self._verdict = self._stand_in.feedback(cue.label, level)
            self.board.update(state="listening", message="good, bad or nothing?")
            await until(
                lambda: self._verdict is not None or self._moving_on or self._paused,
                Deadline(self.settings.feedback_timeout),
            )
        finally:
            self._on_show = None
        if self._verdict is not None or not self._paused:
            self._learn(cue.label, level)

    def _learn(self, label: str, level: float) -> None:
        lesson, status = self.lesson, self.board.status
        events = []
        if self._verdict is not None or not self._moving_on:
            events += lesson.record(level, self._verdict or 0)
        if self._moving_on and lesson.label == label:
            events += lesson.move_on()
        self.log_writer.add_event(*events)
        self.board.update(performances=status.performances + 1)
        if lesson.label == label:
            outlook = f"best guess {lesson.best_level:g}, {lesson.confidence:.0%} sure"
        elif events[-1].kind == "coached":
            details = events[-1].details
            outlook = f"settled on {details['level']:g}, {details['confidence']:.0%} sure"
        else:
            outlook = "left as it was, since nothing was said"
        verdict = _VERDICTS[self._verdict or 0]
        self.board.notice(f"{label} at {lesson.aspect} {level:g}: {verdict}; {outlook}")


def _is_simulated(settings: Settings) -> bool:
    """A person may coach into either kind of store. A new one is for live shows."""
    if settings.coach == "simulated" or not settings.store:
        return settings.coach == "simulated"
    path = Path(settings.store).expanduser()
    return path.is_file() and bool(path.stat().st_size) and read_log(path).simulated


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
