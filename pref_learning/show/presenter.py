"""Keeps the robot ready, and says the texts that it is sent in the order in which they came.

It learns nothing, and stores nothing.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from pref_learning.common.waiting import Deadline, InterruptionError, until
from pref_learning.errors import InputError
from pref_learning.labels.script import LONGEST_PASSAGE, Passage, Script
from pref_learning.labels.text.story import UtteranceReader
from pref_learning.motion.library import Library
from pref_learning.planning.requests import (
    AMPLE_TIME,
    LISTEN,
    RUN_ON,
    Candidates,
    PlanSummary,
    PlayedGesture,
    Timing,
)
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.pacing import Pacing
from pref_learning.rehearsal.telling import first_choices, without_waiting
from pref_learning.settings import Settings
from pref_learning.show.loop import ShowLoop
from pref_learning.show.ports import BadInputError, Ports
from pref_learning.show.state import AT_WAIT_MARK, Pause, PauseReason
from pref_learning.show.status import StatusBoard

READY = "ready for text on /pref_learning/say"

_LINGER = 2.0
"""Seconds for which the hands stay up after the last sentence, in case another is on its way."""
_FIRST_WORD = 0.15
"""Seconds into a sentence. A pause that comes sooner than this delays its first sound."""
LONGEST_TEXT = 10_000
"""Characters, or about eleven minutes of speech."""
MOST_WAITING = 200
"""Texts in the queue, the one that is being said included."""


@dataclass(eq=False)
class Utterance:
    """One request. `report` is called whenever it has got further, and last when it is over."""

    text: str
    report: Callable[["Utterance"], None]
    passages: tuple[Passage, ...] = ()
    ahead: int = 0
    """How many texts come before it."""
    begun: int = 0
    """How many of its passages have begun to be said."""
    seconds: float = 0.0
    """How long the completed ones took."""
    gestures: list[PlayedGesture] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    skipped: Sequence[str] = ()
    """Its marks that are unknown or cannot be read, as they were typed."""
    is_over: bool = False
    failure: str = ""

    @property
    def message(self) -> str:
        """For its sender: why it failed, or else what was left out of it."""
        skipped = f"skipped {', '.join(self.skipped)}" if self.skipped else ""
        dropped = f"no gesture fitted for {', '.join(self.dropped)}" if self.dropped else ""
        return self.failure or "; ".join(filter(None, (skipped, dropped)))


ReadReply = Callable[[str], tuple[Script, list[str]]]
"""Turns a text into a script, and the marks that were skipped."""


class SpeechQueue:
    def __init__(self) -> None:
        self.waiting: deque[Utterance] = deque()
        """The first is the one that is being said."""
        self._read: ReadReply | None = None

    def read_with(self, read: ReadReply) -> None:
        """Set how texts become passages, and read those that came before the library did."""
        self._read = read
        for utterance in list(self.waiting):
            self._check(utterance)

    def add(self, utterance: Utterance) -> None:
        utterance.ahead = len(self.waiting)
        self.waiting.append(utterance)
        self._check(utterance)
        if not utterance.is_over:
            utterance.report(utterance)

    def end(self, utterance: Utterance, failure: str = "") -> None:
        """Take a text out of the queue, as said or else with a `failure`. The others move up."""
        if utterance.is_over:
            return
        utterance.is_over, utterance.failure = True, failure
        utterance.report(utterance)
        if utterance in self.waiting:
            self.waiting.remove(utterance)
        for ahead, other in enumerate(self.waiting):
            if other.ahead != ahead:
                other.ahead = ahead
                other.report(other)

    def end_all(self, failure: str) -> None:
        """End every text, in the order in which they came."""
        ending, self.waiting = self.waiting, deque()
        for utterance in ending:
            self.end(utterance, failure)

    def after(self, utterance: Utterance) -> Passage | None:
        """The passage that follows the one which `utterance` says next."""
        following = list(utterance.passages[utterance.begun + 1 :])
        following += [each.passages[0] for each in self.waiting if each is not utterance]
        return following[0] if following else None

    def _check(self, utterance: Utterance) -> None:
        """Read a text into passages. One that cannot be said is ended, with the reason."""
        try:
            if not utterance.text.strip():
                raise InputError("the text is empty")
            if len(utterance.text) > LONGEST_TEXT:
                raise InputError(f"the text is over {LONGEST_TEXT:,} characters; send it in parts")
            if len(self.waiting) > MOST_WAITING:
                raise InputError(f"{MOST_WAITING} texts are waiting already")
            if self._read and not utterance.passages:
                script, utterance.skipped = self._read(utterance.text)
                utterance.passages = script.passages
            if any(each.end - each.start > LONGEST_PASSAGE for each in utterance.passages):
                raise InputError(
                    f"a sentence with its pauses takes over {LONGEST_PASSAGE / 60:g} minutes to say"
                )
        except InputError as error:
            self.end(utterance, str(error))


class Presenter(ShowLoop):
    """Says the queued texts with the store's favourite gestures, and rests in between."""

    _choices: Choices
    _pacing: Pacing
    """That of the text that is being said. Each text is a telling of its own."""

    def __init__(self, settings: Settings, ports: Ports, board: StatusBoard) -> None:
        if settings.condition and not settings.store:
            raise InputError("condition names a study condition in a store; give the store too")
        # Like an exhibition, it waits for a missing robot for as long as that takes.
        super().__init__(replace(settings, exhibition=True), ports, board)
        self.queue = SpeechQueue()
        self._library: Library | None = None
        self._random = Random(settings.seed if settings.seed >= 0 else None)
        board.update(title="Speech on request", favourites_only=bool(settings.store))

    def say(self, utterance: Utterance) -> None:
        if self.state.pause and self.state.is_stopped:
            self.queue.end(utterance, _refusal(self.state.pause))
        else:
            self.queue.add(utterance)

    def _hold(self, pause: Pause) -> None:
        """What was asked for before a stop is never said after it."""
        super()._hold(pause)
        if pause.reason is not PauseReason.OPERATOR:
            self.queue.end_all(_refusal(pause))

    def _note_trouble(self, interruption: InterruptionError) -> None:
        self.queue.end_all(str(interruption))
        super()._note_trouble(interruption)

    async def _set_up(self) -> None:
        library = await self._ports.library()
        self.board.notice_once(*library.problems)
        if self._library is None or _contents(library) != _contents(self._library):
            store, condition = self.settings.store, self.settings.condition or None
            self._choices = (
                Choices.from_store(library, store, condition, self.settings)
                if store
                else Choices(library)
            )
            if store:
                self.board.notice_once(f"Playing the favourites of {store}.")
            reader = UtteranceReader(library, self.settings)
            self.queue.read_with(reader.read_reply)
            self._library = library
        await self._ports.load_library(lambda text: self.board.update(message=text))
        self.board.notice_once(f"{READY.capitalize()}.")

    async def _step(self) -> bool:
        if self.queue.waiting:
            utterance = self.queue.waiting[0]
            try:
                await self._say_next(utterance)
            except BadInputError as error:  # The fault is in this text, so the others go on.
                self.queue.end(utterance, str(error))
        elif not self.performer.is_at_rest:
            await self.performer.rest(cut=self._is_wanted)
        else:
            self.board.update(state="waiting", message=READY, performance_id="")
            if self.settings.idle and self.settings.liveliness:
                await self.performer.idle(cut=self._is_wanted)
            else:
                await until(self._is_wanted)
        return True

    def _is_wanted(self) -> bool:
        """Whether there is a reason to break off resting or idling."""
        return bool(self.queue.waiting or self.state.pause)

    async def _say_next(self, utterance: Utterance) -> None:
        """Say the text's next sentence, or act its next gesture if it has no words."""
        passage = utterance.passages[utterance.begun]
        if utterance.skipped and not utterance.begun:
            self.board.notice(f"Skipped {', '.join(utterance.skipped)}.")
        if passage.waits_before:
            utterance.passages = (replace(passage, waits_before=False), *utterance.passages[1:])
            self._hold(AT_WAIT_MARK)
            return
        if not utterance.begun:
            self._pacing = Pacing(Script("", utterance.passages))
        if passage.text:
            upcoming = self.queue.after(utterance)
            timing = await self._ports.narrate(passage, upcoming or passage)
            self.board.notice_once(timing.notice)
            ending = LISTEN if passage.waits_after else RUN_ON
            timing = self._pacing.timed(passage, replace(timing, ending=ending))
            planned = await self._plan_speech(passage, timing)
            self._pacing.note(passage, timing, planned.gestures, planned.pauses, planned.duration)
        else:
            timing, cues = AMPLE_TIME, await self._choose(passage, AMPLE_TIME)
            if not cues:
                label = passage.cues[0].label
                self.queue.end(utterance, f"this robot may play no motion for {{{label}}}")
                return
            planned = await self.performer.plan([replace(cues[0], time=0.0)], None)
        if utterance.is_over:
            return
        utterance.begun += 1
        utterance.report(utterance)
        result = await self.performer.perform(
            planned, passage if passage.text else None, timing.lead_time, lambda: utterance.is_over
        )
        self.performer.require_completed(result, was_cut=utterance.is_over)
        if result.outcome == "completed":
            _add_played(utterance, passage, planned)
            self.board.notice(passage.text or " ".join(f"({g.motion})" for g in planned.gestures))
        if passage.waits_after and not utterance.is_over:
            self._hold(AT_WAIT_MARK)
        if utterance.begun == len(utterance.passages):
            self.queue.end(utterance)
        await until(self._is_wanted, Deadline(_LINGER))

    async def _choose(self, passage: Passage, timing: Timing) -> list[Candidates]:
        offered = [cue for cue in self._choices.candidates(passage, timing) if cue.motions]
        first = first_choices(offered, self._choices, self._pacing, self._random)
        if first and await self._ports.fit(first, without_waiting(timing)) == first:
            return first
        fitting = [cue for cue in await self._ports.fit(offered, timing) if cue.motions]
        chosen = self._choices.choose(fitting, self._random)
        turns = self._pacing.take_turns(fitting, chosen, self._choices.rankings)
        return [cue for cue in turns if cue.motions]

    async def _plan_speech(self, passage: Passage, timing: Timing) -> PlanSummary:
        """Plan a sentence so that its first word is not held up by a gesture.

        Somebody is waiting for the answer, so the opening gesture is made late instead. If that
        does not fit, unmarked gestures are left out. If all fails, the speech waits after all.
        """
        cues = await self._choose(passage, timing)
        planned = await self.performer.plan(cues, timing)
        wait = sum(duration for at, duration in planned.pauses if at < _FIRST_WORD)
        if not wait:
            return planned
        later = _first_delayed(cues, wait + _FIRST_WORD)
        for fewer in (later, [cue for cue in later if cue.essential] or later[:1]):
            prompt = await self.performer.plan(fewer, timing)
            if _is_prompt(prompt, fewer, timing):
                return prompt
        return await self.performer.plan(cues, timing)


def _is_prompt(plan: PlanSummary, cues: Sequence[Candidates], timing: Timing) -> bool:
    """Whether a plan keeps every marked gesture, and pauses only before a later cue's word."""
    can_pause = all(at in timing.cue_times and at >= _FIRST_WORD for at, _ in plan.pauses)
    return can_pause and all(at in plan.served for at, cue in enumerate(cues) if cue.essential)


def _first_delayed(cues: Sequence[Candidates], seconds: float) -> list[Candidates]:
    """The cues, with the first one later by `seconds`, and any that it would overtake too."""
    earliest = cues[0].time + seconds if cues else 0.0
    return [replace(cue, time=max(cue.time, earliest)) for cue in cues]


def _add_played(utterance: Utterance, passage: Passage, planned: PlanSummary) -> None:
    """Add a completed sentence's gestures to the text's, with times from the text's start."""
    before, labels = utterance.seconds, [cue.label for cue in passage.cues]
    for gesture in planned.gestures:
        labels.remove(gesture.label)
        utterance.gestures.append(
            replace(
                gesture,
                cue_time=before + gesture.cue_time,
                stroke_time=before + gesture.stroke_time,
            )
        )
    utterance.dropped += labels
    utterance.seconds += planned.duration


def _contents(library: Library) -> dict[str, str]:
    return {name: motion.content_hash for name, motion in library.motions.items()}


def _refusal(pause: Pause) -> str:
    return f"{pause.message}; call /pref_learning/start to go on"
