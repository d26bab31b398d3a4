"""Telling a story, passage by passage: choose, perform, listen, commit, learn."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pref_learning import shipped
from pref_learning.errors import InputError, UserError
from pref_learning.history.records import Audience, Performance, Rating, utc_now
from pref_learning.history.study import parse_conditions
from pref_learning.labels.script import Passage, Script
from pref_learning.learning import Pair
from pref_learning.settings import Settings
from pref_learning.show.audiences import admit, upcoming_condition
from pref_learning.show.belief import Belief
from pref_learning.show.bulletin import Bulletin
from pref_learning.show.conductor import Conductor, RefusalError
from pref_learning.show.journal import Journal
from pref_learning.show.progress import Position
from pref_learning.show.repertoire import Repertoire, slot
from pref_learning.show.stage import Candidates, Planned, Question, Stage, Timing, Viewing
from pref_learning.show.waiting import sleep

USUAL_TELLINGS = 3


class Director(Conductor):
    """`Controls` carries the operator's requests to the public attributes and methods here."""

    script: Script
    repertoire: Repertoire
    belief: Belief

    def __init__(self, settings: Settings, stage: Stage, bulletin: Bulletin) -> None:
        super().__init__(settings, stage, bulletin)
        parse_conditions(settings.conditions)
        self.journal = Journal(settings, simulated=not settings.is_live)
        self.is_set_up = False
        self.summary_is_due = True
        self._tellings = settings.tellings or (0 if settings.exhibition else USUAL_TELLINGS)
        self._robot = self._story = ""
        self._position = Position(settings.run)
        self._audience: Audience | None = None
        self._arriving: tuple[int | None, str] | None = None
        self._unrated: Performance | None = None
        self._unlearned: Performance | None = None
        self._telling_has_begun = self._score_is_due = self._is_at_rest = False
        bulletin.update(goal=settings.goal, simulated=not settings.is_live, tellings=self._tellings)

    def close(self) -> None:
        with suppress(UserError):  # The store's own failure has been reported already.
            self._mark(ended=True)
        self.journal.close()

    def pause(self, reason: str = "paused by the operator") -> str:
        answer = super().pause(reason)
        self._mark(paused=reason)
        return answer

    def start(self, headcount: int | None = None, tag: str = "") -> str:
        if self.bulletin.status.state == "waiting":
            self.welcome(headcount, tag)
            self._telling_has_begun = True
            self.bulletin.update(state="performing", message="")
            return "starting a telling for a new audience"
        answer = self.resume()
        self._mark(paused="")
        return answer

    def welcome(self, headcount: int | None, tag: str) -> str:
        self._arriving = (headcount or self.settings.headcount, tag or self.settings.tag)
        return "a new audience from the next passage on"

    def conclude(self, rating: Rating | None) -> None:
        """Commit the performance that awaits its rating, and only then make the rating known."""
        if not self._unrated:
            raise RefusalError("no performance is waiting for a rating")
        performance = replace(self._unrated, rating=rating)
        position = self._position.advanced(len(self.script.passages))
        if performance.pairs:
            self.journal.add_performance(performance, position.event(self._story))
        else:
            self.journal.add_event(position.event(self._story))
        self._position, self._unrated, self._unlearned = position, None, performance
        if position.passage == 0:
            self._telling_has_begun, self._score_is_due = False, not self.settings.is_live
        status = self.bulletin.status
        self.bulletin.update(
            state="performing",
            performance_id="",
            performances=status.performances + bool(performance.pairs),
            ratings=status.ratings + bool(rating and rating.value is not None),
        )
        for view in self.bulletin.views:
            view.concluded(performance)

    async def _set_up(self) -> None:
        library = await self._stage.library()
        self.bulletin.notice_once(*library.problems)
        self.script = await self._stage.script()
        self.repertoire = Repertoire(library, self.script, self.journal.decisions)
        self._check_script()
        self._robot = await self._stage.equip()
        self.belief = Belief(self.settings, self._stage, self.journal, self.repertoire)
        if not self.is_set_up:
            self._find_place()
        self.is_set_up = True

    def _check_script(self) -> None:
        self.bulletin.notice_once(*self.script.notes)
        if not self.repertoire.pairs:
            known = ", ".join(list(self.repertoire.library.words)[:8]) or "none"
            raise InputError(
                f"{self.settings.story or shipped.STORY}: nothing in it matches a label of the "
                f"library (such as {known}); `pref-learning labels` shows the commonest words"
            )

    def _find_place(self) -> None:
        self._story = self.script.title or Path(self.settings.story).name
        stored = self.journal.decisions.positions.get(self._story)
        self._position = Position.resumed(self.settings.run, stored, len(self.script.passages))
        self._paused = self._paused or self._position.paused
        self._telling_has_begun = self._position.passage > 0
        known = {audience.id: audience for audience in self.journal.audiences}
        self._audience = known.get(self._position.audience)
        self.bulletin.update(title=self._story, passages=len(self.script.passages))
        if not self.journal.is_temporary:
            self.bulletin.notice(f"Learning is kept in {self.journal.store.path}")
        if self.settings.seed not in (-1, self.journal.store.seed) and not self.settings.is_live:
            self.bulletin.notice(f"The store's audience keeps its seed, {self.journal.store.seed}.")

    async def _step(self) -> bool:
        if self._score_is_due:
            await self._while_idle()
            self.bulletin.update(scores=(*self.bulletin.status.scores, await self.belief.score()))
            self._score_is_due = False
        elif self._tellings and self._position.telling >= self._tellings:
            await self._while_idle()
            await self._rest()
            return False
        elif self.settings.exhibition and not self._telling_has_begun:
            await self._rest()
            self.bulletin.update(
                state="waiting", message="ready for the next audience", performance_id=""
            )
            await self._while_idle()
            await sleep(0.02)
        else:
            await self._tell(self._admit())
        return True

    async def _while_idle(self) -> None:
        """Bring the learner, and what is shown of it, up to date with the log."""
        audience = self._audience
        in_study = audience.condition if audience else None
        condition = (
            upcoming_condition(self.settings, self.journal) if in_study is None else in_study
        )
        if not self.belief.is_for(condition):
            self._unlearned, self.summary_is_due = None, True
            await self.belief.refit(condition)
            self.bulletin.update(learner=self.belief.learner_for(condition), condition=condition)
        if audience and self._unlearned:
            performance, self._unlearned, self.summary_is_due = self._unlearned, None, True
            await self.belief.observe(performance, audience)
        if self.summary_is_due:
            self.summary_is_due = False
            summary = await self.belief.summarise()
            for view in self.bulletin.views:
                view.belief(summary, self.journal.decisions)

    async def _rest(self) -> None:
        if not self._is_at_rest:
            await self._play_alone()
            self._is_at_rest = True

    def _admit(self) -> Audience:
        if self._arriving or not self._audience:
            headcount, tag = self._arriving or (self.settings.headcount, self.settings.tag)
            self._audience = admit(self.settings, self.journal, headcount, tag)
            self._arriving = None
            self._mark(audience=self._audience.id)
        return self._audience

    async def _tell(self, audience: Audience) -> None:
        await self._while_idle()
        position, passages = self._position, self.script.passages
        passage = passages[position.passage]
        self.bulletin.update(
            audience=audience.id, telling=position.telling + 1, passage=position.passage + 1
        )
        upcoming = passages[position.advanced(len(passages)).passage]
        timing = await self._stage.narrate(passage, upcoming)
        self.bulletin.notice_once(timing.notice)
        cues = await self._choose(passage, timing, audience)
        planned = await self._plan(cues, timing)
        if self._paused:
            return
        performance = self._record(planned, cues, passage, audience)
        await self._act(performance, planned, passage, timing)
        await self._hear(passage.rated)
        await self._while_idle()

    async def _choose(
        self, passage: Passage, timing: Timing, audience: Audience
    ) -> list[Candidates]:
        """The cues that can be served, each with its one motion."""
        offered = [cue for cue in self.repertoire.candidates(passage, timing) if cue.motions]
        cues = [cue for cue in await self._stage.fit(offered, timing) if cue.motions]
        status = self.bulletin.status
        question = Question(
            tuple(slot(cue.label, cue.motions) for cue in cues if not cue.essential),
            audience.id,
            audience.headcount,
            status.goal,
            status.favourites_only,
            varied=any(cue.beats for cue in cues),
        )
        chosen = iter(await self.belief.choose(question))
        return [
            cue if cue.essential else replace(cue, motions=(next(chosen).motion,)) for cue in cues
        ]

    def _record(
        self, planned: Planned, cues: list[Candidates], passage: Passage, audience: Audience
    ) -> Performance:
        played = zip(planned.gestures, planned.served, strict=True)
        return Performance(
            id=planned.id,
            time=utc_now(),
            audience=audience.id,
            story=self._story,
            passage=passage.key,
            robot=self._robot,
            learner=self.belief.learner_for(audience.condition),
            outcome="stopped",
            pairs=tuple(self.repertoire.record(g) for g, cue in played if not cues[cue].essential),
            text=passage.text,
            telling=self._position.telling + 1,
        )

    async def _act(
        self, performance: Performance, planned: Planned, passage: Passage, timing: Timing
    ) -> None:
        """Perform. Whatever cuts that short, even Ctrl-C, is logged and never learned from."""
        self._is_at_rest = False
        try:
            ending = await self._perform(planned, passage, timing.lead_time)
            performance = replace(performance, outcome=ending.outcome)
        finally:
            dropped = [cue.label for cue in passage.cues]
            for gesture in planned.gestures:
                dropped.remove(gesture.label)
            if performance.outcome != "completed" and performance.pairs:
                self.journal.add_performance(performance)
            for view in self.bulletin.views:
                view.performed(performance, planned.gestures, dropped)
        self._require_completed(ending)
        self._unrated = performance

    async def _hear(self, rated: bool) -> None:
        performance = self._unrated
        if not (performance and performance.pairs and rated):
            self.conclude(None)
            return
        rating = Rating(None, reason="the show was interrupted")
        try:
            if not self.settings.is_live:
                await self._stage.show_audience(self._viewing(performance))
            self.bulletin.update(state="listening")
            rating = await self._stage.listen(performance.id, overruled=lambda: not self._unrated)
        finally:
            if self._unrated:
                self.conclude(rating)

    def _viewing(self, performance: Performance) -> Viewing:
        return Viewing(
            performance.id,
            self.journal.store.seed,
            self.journal.performances,
            performance.audience,
            tuple(Pair(pair.label, pair.motion) for pair in performance.pairs),
            self.repertoire.most_slots,
        )

    def _mark(self, **changes: object) -> None:
        if self.is_set_up:
            self._position = replace(self._position, **changes)  # type: ignore[arg-type]
            self.journal.add_event(self._position.event(self._story))
