"""What a round of the game compares, and the record that the audience's answer becomes.

A run-off compares two motions of one label, and is learned from. A study's round compares two
ways of telling one excerpt, and is not. `game.py` plays both alike.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from pref_learning.common.rating import Rating
from pref_learning.history.records import LEARNED, Audience, PairedAnswer, RunOff, utc_now
from pref_learning.learning import Pair
from pref_learning.planning.requests import PlanSummary, PlayedGesture
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.trial import Trial, TrialDraw
from pref_learning.show.context import ShowContext
from pref_learning.show.progress import learner_for
from pref_learning.show.run_offs.host import Host, UnplayableError, excerpt_for
from pref_learning.show.run_offs.round import VOTES_REFUSED, Round

_EARLY_APPLAUSE = 0.5
"""Seconds before a gesture's stroke from which applause counts, as people clap on seeing it."""


@dataclass(frozen=True)
class Heard:
    """What has been shown and answered in a round, once its second side has begun."""

    id: str
    first: tuple[PlayedGesture, ...]
    second: tuple[PlayedGesture, ...] | None = None
    """None until it has been shown to its end."""
    ratings: tuple[Rating | None, Rating | None] = (None, None)
    votes: tuple[int, int] | None = None


class Contest(ABC):
    """Two sides for one audience to choose between. A side is 0 for the first, or 1."""

    prefix = ""
    """What the kinds of the host's lines for its question and its two sides begin with."""
    opening = "opening"
    """The kind of line that explains it, without the ending that names the way of answering."""
    passage = ""
    """The key of the words that both sides share, if they are a passage of the story."""
    telling = 0
    """The telling that it follows, from 1. A study's round follows none."""

    def __init__(self, show: ShowContext, audience: Audience) -> None:
        self._show, self.audience = show, audience

    @abstractmethod
    def announcement(self) -> Round:
        """What the pages and the operator may be told of it."""

    @abstractmethod
    def is_offered(self) -> bool:
        """Whether the operator's bans and pins still allow all of its motions."""

    @abstractmethod
    async def present(self, host: Host, side: int, line: str, *, rated: bool) -> PlanSummary:
        """Show one side, with the host's line for it."""

    @abstractmethod
    def applause_from(self, planned: PlanSummary) -> float | None:
        """Seconds into a side from which applause counts. None: from its end."""

    @abstractmethod
    def record(self, heard: Heard) -> RunOff | PairedAnswer:
        """The round as the store keeps it."""


class RivalMotions(Contest):
    """A run-off between two motions of one label."""

    def __init__(self, show: ShowContext, audience: Audience, rivals: tuple[Pair, Pair]) -> None:
        super().__init__(show, audience)
        self._rivals, self.telling = rivals, show.progress.state.telling + 1
        self.prefix = "dance_" if excerpt_for(show.script, rivals[0]) else ""

    def announcement(self) -> Round:
        (first, second), progress = self._rivals, self._show.progress
        return Round(
            number=progress.state.round + 1,
            rounds=progress.programme.rounds,
            label=first.label,
            word=self._show.words[first.label],
            first=first.motion,
            second=second.motion,
        )

    def is_offered(self) -> bool:
        return all(map(self._show.repertoire.may_play, self._rivals))

    async def present(self, host: Host, side: int, line: str, *, rated: bool) -> PlanSummary:
        planned = await host.present(line, self._rivals[side], rated=rated)
        if not planned.gestures:
            self._show.repertoire.unplayable.add(self._rivals[side])
            raise UnplayableError
        return planned

    def applause_from(self, planned: PlanSummary) -> float:
        return max(planned.gestures[0].stroke_time - _EARLY_APPLAUSE, 0.0)

    def record(self, heard: Heard) -> RunOff:
        show, first = self._show, heard.first[0]
        second = heard.second[0] if heard.second else replace(first, motion=self._rivals[1].motion)
        return RunOff(
            id=heard.id,
            time=utc_now(),
            audience=self.audience.id,
            story=show.story,
            robot=show.robot,
            learner=learner_for(show.settings, self.audience.condition),
            outcome="completed",
            first=show.repertoire.record(first),
            second=show.repertoire.record(second),
            ratings=heard.ratings,
            votes=heard.votes,
            telling=self.telling,
        )


class TwoWays(Contest):
    """A study's trial. Only its record says which way is which, so that everyone is blind."""

    prefix, opening = "study_", "study_opening"

    def __init__(self, show: ShowContext, audience: Audience, trial: Trial) -> None:
        super().__init__(show, audience)
        self._trial, self.passage = trial, trial.ways[0].key

    @classmethod
    async def draw(
        cls, show: ShowContext, audience: Audience, learned: Choices
    ) -> "TwoWays | None":
        """The study's next trial, or None if nothing in the story has been learned about."""
        log_writer, baseline = show.log_writer, show.settings.study
        number = sum(each.baseline == baseline for each in log_writer.study_answers)
        draw = TrialDraw(learned, baseline, number, log_writer.store.seed)
        for excerpt in draw.excerpts(show.script):
            timing = await show.ports.narrate(excerpt, excerpt)
            fitting = await show.ports.fit(show.repertoire.candidates(excerpt, timing), timing)
            if trial := draw.trial(excerpt, fitting):
                return cls(show, audience, trial)
        return None

    def announcement(self) -> Round:
        return Round(number=1, rounds=1)

    def is_offered(self) -> bool:
        banned = self._show.log_writer.decisions.banned
        return not any(cue.motion in banned for way in self._trial.ways for cue in way.cues)

    async def present(self, host: Host, side: int, line: str, *, rated: bool) -> PlanSummary:
        if line:
            await host.say(line)
        return await host.tell(replace(self._trial.ways[side], rated=rated))

    def applause_from(self, planned: PlanSummary) -> None:
        return None

    def record(self, heard: Heard) -> PairedAnswer:
        show, trial = self._show, self._trial
        names = (LEARNED, show.settings.study)
        first, second = names if trial.learned_first else names[::-1]
        shown = trial.ways[1].cues if heard.second is None else heard.second
        return PairedAnswer(
            id=heard.id,
            time=utc_now(),
            story=show.story,
            passage=self.passage,
            robot=show.robot,
            first=first,
            second=second,
            votes=heard.votes or (0, 0),
            audience=self.audience.id,
            text=trial.ways[0].text,
            details={
                "first": [[each.label, each.motion] for each in heard.first],
                "second": [[each.label, each.motion] for each in shown],
                "applause": [rating.value if rating else None for rating in heard.ratings],
                "refused": VOTES_REFUSED in heard.ratings,
            },
        )
