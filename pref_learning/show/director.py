"""Telling a story, passage by passage: choose, perform, listen, commit, learn."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pref_learning.common import shipped
from pref_learning.common.rating import Rating
from pref_learning.common.waiting import sleep
from pref_learning.errors import InputError, UserError
from pref_learning.execution.requests import Candidates, PlanSummary, Timing
from pref_learning.history.records import Audience, Performance, utc_now
from pref_learning.history.study import parse_conditions
from pref_learning.labels.script import Passage, Script
from pref_learning.learning import Pair
from pref_learning.learning.requests import SelectionRequest
from pref_learning.settings import Settings
from pref_learning.show.audiences import introduction, study_cautions, upcoming_condition
from pref_learning.show.learner_client import LearnerClient
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.loop import PAUSED, STOPPED, RefusalError, ShowLoop
from pref_learning.show.ports import Ports, Viewing
from pref_learning.show.position import Arrival, Position
from pref_learning.show.progress import Progress
from pref_learning.show.repertoire import Repertoire, labels_of, require_labels, slot
from pref_learning.show.status import StatusBoard

USUAL_TELLINGS = 3


class Director(ShowLoop):
    """`Controls` carries the operator's requests to the public attributes and methods here."""

    script: Script
    repertoire: Repertoire
    learner: LearnerClient

    def __init__(self, settings: Settings, ports: Ports, board: StatusBoard) -> None:
        super().__init__(settings, ports, board)
        parse_conditions(settings.conditions)
        self.log_writer = LogWriter(settings, simulated=not settings.is_live)
        self.is_set_up = False
        self.summary_is_due = True
        self.last_heard: Rating | None = None
        is_endless = settings.exhibition and not settings.fast
        self._tellings = settings.tellings or (0 if is_endless else USUAL_TELLINGS)
        self._robot = ""
        self._progress = Progress(settings, self.log_writer)
        self._unrated: Performance | None = None
        self._unlearned: Performance | None = None
        self._score_is_due = self._is_at_rest = False
        self._introduced = ""
        decisions = self.log_writer.decisions
        board.update(
            goal=decisions.goals.get(self.run_id, settings.goal),
            favourites_only=decisions.favourites_only.get(self.run_id, False),
            simulated=not settings.is_live,
            tellings=self._tellings,
        )

    def close(self) -> None:
        with suppress(UserError):  # The store's own failure has been reported already.
            self._progress.mark(ended=True)
        self.log_writer.close()

    def pause(self, reason: str = PAUSED) -> str:
        answer = super().pause(reason)
        self._progress.mark(paused=reason)
        return answer

    def start(self, headcount: int | None = None, tag: str = "") -> str:
        crowd = Arrival(headcount or 0, tag)
        if self.board.status.state == "waiting":
            audience = self._progress.admit(crowd)
            self.board.update(state="performing", message="")
            return f"starting a telling: {Arrival(audience.headcount or 0, audience.tag)}"
        is_named = crowd != Arrival()
        if is_named and self.settings.exhibition and not self._is_between_tellings:
            raise RefusalError(
                "a telling is under way; end it first, or go on with no headcount or tag"
            )
        if self._is_between_tellings and not self._paused:
            raise RefusalError("the robot is not at rest yet; start again in a moment")
        answer = self.resume()
        self._progress.mark(paused="")
        return f"{answer}; {self.welcome(headcount, tag)}" if is_named else answer

    def welcome(self, headcount: int | None = None, tag: str = "") -> str:
        return self._progress.announce(Arrival(headcount or 0, tag))

    def end_telling(self) -> str:
        """Give up the rest of the story. What has been rated still counts."""
        if not self.is_set_up or self._is_between_tellings:
            raise RefusalError("no telling is under way")
        # A robot that is held after a fault must be checked before it moves, even to rest.
        held = "" if self._paused in (PAUSED, STOPPED) else self._paused
        self._progress.mark(abandoned=True, paused=held)
        if self._unrated:
            self.conclude(Rating(None, reason="the telling was ended"))
        if held:
            return "the telling is ended; check the robot, then start to bring it to rest"
        if self._paused:
            self.resume()
        return "the telling is ended; the robot is going to rest"

    def conclude(self, rating: Rating | None) -> None:
        """Commit the performance that awaits its rating, and only then make the rating known."""
        if not self._unrated:
            raise RefusalError("no performance is waiting for a rating")
        performance = replace(self._unrated, rating=rating)
        self._progress.advance(performance)
        self._unrated, self._unlearned = None, performance
        self._score_is_due = self._position.passage == 0 and not self.settings.is_live
        self.last_heard = rating or self.last_heard
        status = self.board.status
        self.board.update(
            state="performing",
            performance_id="",
            performances=status.performances + bool(performance.pairs),
            ratings=status.ratings + bool(rating and rating.value is not None),
        )
        for view in self.board.views:
            view.concluded(performance)
        self.show_tally()

    def show_tally(self) -> None:
        tally = self.log_writer.tallier.tally
        for view in self.board.views:
            view.tally(tally)

    @property
    def _is_between_tellings(self) -> bool:
        return self._progress.is_between_tellings

    @property
    def _position(self) -> Position:
        return self._progress.position

    async def _set_up(self) -> None:
        library = await self._ports.library()
        self.board.notice_once(*library.problems)
        require_labels(library, self.settings.library)
        self.script = await self._ports.script()
        self.repertoire = Repertoire(library, self.script, self.log_writer.decisions)
        self._check_script()
        self._robot = await self._ports.load_library()
        self.learner = LearnerClient(self.settings, self._ports, self.log_writer, self.repertoire)
        if not self.is_set_up:
            self._find_place()
        self.is_set_up = True

    def _check_script(self) -> None:
        self.board.notice_once(*self.script.notes)
        if not self.repertoire.pairs:
            known = ", ".join(labels_of(self.repertoire.library)[:8])
            raise InputError(
                f"{self.settings.story or shipped.STORY}: nothing in it matches a label of the "
                f"library (such as {known}); `pref-learning labels` shows the commonest words"
            )

    def _find_place(self) -> None:
        story = self.script.title or Path(self.settings.story).name
        self._progress.find(story, len(self.script.passages))
        self._paused = self._paused or self._position.paused
        self.board.update(title=story, passages=len(self.script.passages))
        if not self.log_writer.is_temporary:
            self.board.notice(f"Learning is kept in {self.log_writer.store.path}")
        if self.settings.seed not in (-1, self.log_writer.store.seed) and not self.settings.is_live:
            self.board.notice(f"The store's audience keeps its seed, {self.log_writer.store.seed}.")
        self.board.notice_once(*study_cautions(self.settings, self.log_writer))
        self.show_tally()

    async def _step(self) -> bool:
        if self._score_is_due:
            await self._while_idle()
            self.board.update(scores=(*self.board.status.scores, await self.learner.score()))
            self._score_is_due = False
        elif self._position.abandoned:
            self._progress.move_to(self._position.at_next_telling(waiting=True))
            self._score_is_due = not self.settings.is_live
        elif self._tellings and self._position.telling >= self._tellings:
            await self._while_idle()
            await self._rest()
            return False
        elif self._position.waiting:
            await self._rest()
            await self._await_audience()
        else:
            await self._tell(self._progress.seated())
        return True

    async def _await_audience(self) -> None:
        if self.settings.fast:
            self._progress.admit(Arrival())
            return
        crowd = self._position.arriving
        message = "ready for the next audience" + (f": {crowd}" if crowd else "")
        self.board.update(state="waiting", message=message, performance_id="")
        await self._while_idle()
        await sleep(0.02)

    async def _while_idle(self) -> None:
        """Bring the learner, and what is shown of it, up to date with the log."""
        audience = self._progress.audience
        in_study = audience.condition if audience else None
        condition = (
            upcoming_condition(self.settings, self.log_writer) if in_study is None else in_study
        )
        if not self.learner.is_for(condition):
            self._unlearned, self.summary_is_due = None, True
            await self.learner.refit(condition)
            self.board.update(learner=self.learner.learner_for(condition), condition=condition)
        if audience and self._unlearned:
            performance, self._unlearned, self.summary_is_due = self._unlearned, None, True
            await self.learner.observe(performance, audience)
        if self.summary_is_due:
            self.summary_is_due = False
            summary = await self.learner.summarise()
            for view in self.board.views:
                view.belief(summary, self.log_writer.decisions)

    async def _rest(self) -> None:
        if not self._is_at_rest:
            await self._play_alone()
            self._is_at_rest = True

    async def _tell(self, audience: Audience) -> None:
        await self._while_idle()
        position, passages = self._position, self.script.passages
        passage = passages[position.passage]
        self.board.update(
            audience=audience.id, telling=position.telling + 1, passage=position.passage + 1
        )
        if self._introduced != audience.id and (self._progress.tells_whole or self._introduced):
            self.board.notice(introduction(self.settings, audience))
        self._introduced = audience.id
        upcoming = passages[(position.passage + 1) % len(passages)]
        timing = await self._ports.narrate(passage, upcoming)
        self.board.notice_once(timing.notice)
        cues = await self._choose(passage, timing, audience)
        planned = await self._plan(cues, timing)
        if self._paused or self._position.abandoned:
            return
        performance = self._record(planned, cues, passage, audience)
        await self._act(performance, planned, passage, timing)
        if self._unrated:
            await self._hear(self._unrated, passage.rated and not self._position.abandoned)
        await self._while_idle()

    async def _choose(
        self, passage: Passage, timing: Timing, audience: Audience
    ) -> list[Candidates]:
        """The cues that can be served, each with its one motion."""
        offered = [cue for cue in self.repertoire.candidates(passage, timing) if cue.motions]
        cues = [cue for cue in await self._ports.fit(offered, timing) if cue.motions]
        status = self.board.status
        request = SelectionRequest(
            tuple(slot(cue.label, cue.motions) for cue in cues if not cue.essential),
            audience.id,
            audience.headcount,
            status.goal,
            status.favourites_only,
            varied=any(cue.beats for cue in cues),
        )
        chosen = iter(await self.learner.choose(request))
        return [
            cue if cue.essential else replace(cue, motions=(next(chosen).motion,)) for cue in cues
        ]

    def _record(
        self, planned: PlanSummary, cues: list[Candidates], passage: Passage, audience: Audience
    ) -> Performance:
        played = zip(planned.gestures, planned.served, strict=True)
        return Performance(
            id=planned.id,
            time=utc_now(),
            audience=audience.id,
            story=self._progress.story,
            passage=passage.key,
            robot=self._robot,
            learner=self.learner.learner_for(audience.condition),
            outcome="stopped",
            pairs=tuple(self.repertoire.record(g) for g, cue in played if not cues[cue].essential),
            text=passage.text,
            telling=self._position.telling + 1,
        )

    async def _act(
        self, performance: Performance, planned: PlanSummary, passage: Passage, timing: Timing
    ) -> None:
        """Perform. Whatever cuts that short, even Ctrl-C, is logged and never learned from."""
        self._is_at_rest = False
        try:
            result = await self._perform(
                planned, passage, timing.lead_time, cut=lambda: self._position.abandoned
            )
            performance = replace(performance, outcome=result.outcome)
        finally:
            dropped = [cue.label for cue in passage.cues]
            for gesture in planned.gestures:
                dropped.remove(gesture.label)
            if performance.outcome != "completed" and performance.pairs:
                self.log_writer.add_performance(performance)
            for view in self.board.views:
                view.performed(performance, planned.gestures, dropped)
        if self._position.abandoned and result.outcome == "stopped":
            return
        self._require_completed(result)
        self._unrated = performance

    async def _hear(self, performance: Performance, rated: bool) -> None:
        if not (performance.pairs and rated):
            self.conclude(None)
            return
        rating = Rating(None, reason="the show was interrupted")
        try:
            if not self.settings.is_live:
                await self._ports.show_audience(self._viewing(performance))
            self.board.update(state="listening")
            rating = await self._ports.listen(performance.id, overruled=lambda: not self._unrated)
        finally:
            if self._unrated:
                self.conclude(rating)

    def _viewing(self, performance: Performance) -> Viewing:
        return Viewing(
            performance.id,
            self.log_writer.store.seed,
            self.log_writer.performances,
            performance.audience,
            tuple(Pair(pair.label, pair.motion) for pair in performance.pairs),
            self.repertoire.most_slots,
        )
