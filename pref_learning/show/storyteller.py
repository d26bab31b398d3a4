"""Telling one passage: choose its gestures, perform it, listen, and commit the rating."""

from collections import Counter
from dataclasses import replace

from pref_learning.common.rating import Rating
from pref_learning.history.records import Audience, Performance, utc_now
from pref_learning.history.study import NO_GESTURES
from pref_learning.labels.script import Passage
from pref_learning.learning import Pair
from pref_learning.learning.requests import SelectionRequest
from pref_learning.planning.requests import Candidates, PlanSummary, Timing
from pref_learning.rehearsal.telling import ending_of
from pref_learning.show.audiences import learner_for
from pref_learning.show.ports import Window
from pref_learning.show.production import Production
from pref_learning.show.repertoire import slot
from pref_learning.show.state import ShowState

_LONGEST_INVITATION = 6.0
_INVITATION_MARGIN = 0.3
"""Seconds by which an invitation is taken to begin early, as its time is an estimate."""


class Storyteller:
    """`unrated` is the performance that awaits its rating, and `last_heard` the last rating."""

    def __init__(self, production: Production) -> None:
        self.unrated: Performance | None = None
        self.last_heard: Rating | None = None
        self._show = production
        self._is_kept = False
        """Whether `unrated` goes in the store. One that had no gesture to play says nothing."""

    async def tell_passage(self, audience: Audience) -> None:
        show, progress = self._show, self._show.progress
        state, passages = progress.state, show.script.passages
        passage = passages[state.passage]
        timing = await show.ports.narrate(passage, passages[(state.passage + 1) % len(passages)])
        is_last = state.passage == len(passages) - 1
        timing = replace(timing, ending=ending_of(passage, show.settings, is_last=is_last))
        show.board.warn_of("voice", timing.notice)
        cues = await self._choose(passage, timing, audience)
        planned = await show.performer.plan(cues, timing)
        if progress.state.pause or progress.state.place != state.place:
            return
        performance = self._record(planned, cues, passage, audience)
        has_cues = any(cue.learned for cue in passage.cues)
        self._is_kept = bool(performance.pairs) or (has_cues and performance.learner == NO_GESTURES)
        await self._perform(performance, planned, passage, timing)
        if not self.unrated:
            return
        if passage.rated and has_cues and not self._is_kept:
            show.board.notice("Not rated: its gestures are all banned, or could not be played.")
        # The robot that has asked for applause waits for it, whether or not it can learn from it.
        if passage.rated and (self._is_kept or self._ends_at_mark(passage)):
            invited = _invitation_time(passage, timing, planned)
            window = Window(invited if self._ends_at_mark(passage) else None)
            await self._listen(self.unrated, audience, window)
        else:
            self.commit_rating(None)

    def commit_rating(self, rating: Rating | None, then: ShowState | None = None) -> bool:
        """Store the waiting performance with its rating, and only then make the rating known.

        `then` is the state to go to, in place of the next passage. Returns whether it was stored.
        `LearnerClient.learn` takes it in before the next choice.
        """
        show, progress = self._show, self._show.progress
        if not self.unrated:
            raise RuntimeError("no performance is waiting for a rating")
        performance = replace(self.unrated, rating=rating if self._is_kept else None)
        then = then or progress.state.passage_done(progress.programme)
        progress.move_to(then, performance if self._is_kept else None)
        self.unrated, self.last_heard = None, rating or self.last_heard
        show.learner.queue(performance)
        status, stored = show.board.status, performance.rating
        show.board.update(
            state="paused" if then.pause and show.is_stopped else "performing",
            message=then.pause.message if then.pause and show.is_stopped else "",
            performance_id="",
            performances=status.performances + self._is_kept,
            ratings=status.ratings + bool(stored and stored.value is not None),
        )
        for view in show.board.views:
            view.concluded(performance)
            view.tally(show.log_writer.tallier.tally)
        return self._is_kept

    async def _choose(
        self, passage: Passage, timing: Timing, audience: Audience
    ) -> list[Candidates]:
        """The cues that can be served, each with its one motion."""
        show, status = self._show, self._show.board.status
        is_still = learner_for(show.settings, audience.condition) == NO_GESTURES
        offered = [
            cue
            for cue in show.repertoire.candidates(passage, timing)
            if cue.motions and (cue.essential or not is_still)
        ]
        cues = [cue for cue in await show.ports.fit(offered, timing) if cue.motions]
        request = SelectionRequest(
            tuple(slot(cue.label, cue.motions) for cue in cues if not cue.essential),
            audience.id,
            audience.headcount,
            status.goal,
            status.favourites_only,
            varied=any(cue.beats for cue in cues),
        )
        chosen = iter(await show.learner.choose(request))
        return [
            cue if cue.essential else replace(cue, motions=(next(chosen).motion,)) for cue in cues
        ]

    def _record(
        self, planned: PlanSummary, cues: list[Candidates], passage: Passage, audience: Audience
    ) -> Performance:
        show, played = self._show, zip(planned.gestures, planned.served, strict=True)
        return Performance(
            id=planned.id,
            time=utc_now(),
            audience=audience.id,
            story=show.story,
            passage=passage.key,
            robot=show.robot,
            learner=learner_for(show.settings, audience.condition),
            outcome="stopped",
            pairs=tuple(show.repertoire.record(g) for g, cue in played if not cues[cue].essential),
            text=passage.text,
            telling=show.progress.state.telling + 1,
        )

    async def _perform(
        self, performance: Performance, planned: PlanSummary, passage: Passage, timing: Timing
    ) -> None:
        """Whatever cuts the performance short, even Ctrl-C, is logged and never learned from."""
        show, place = self._show, self._show.progress.state.place

        def is_given_up() -> bool:
            return show.progress.state.place != place

        try:
            result = await show.performer.perform(planned, passage, timing.lead_time, is_given_up)
            if result.outcome == "failed" or not is_given_up():
                performance = replace(performance, outcome=result.outcome)
        finally:
            if performance.outcome != "completed" and self._is_kept:
                show.log_writer.add_record(performance)
            dropped = Counter(cue.label for cue in passage.cues)
            dropped.subtract(gesture.label for gesture in planned.gestures)
            for view in show.board.views:
                view.performed(performance, planned.gestures, list(dropped.elements()))
        show.performer.require_completed(result, was_cut=is_given_up())
        if performance.outcome == "completed":
            self.unrated = performance

    async def _listen(self, performance: Performance, audience: Audience, window: Window) -> None:
        show = self._show
        rating = Rating(None, reason="the show was interrupted")
        try:
            sequence = tuple(Pair(pair.label, pair.motion) for pair in performance.pairs)
            await show.show_simulated_audience(
                performance.id, audience, sequence, passage=performance.passage
            )
            if self.unrated and not show.is_stopped:
                show.board.update(state="listening")
                rating = await show.ports.listen(
                    performance.id, window, overruled=lambda: not self.unrated or show.is_stopped
                )
        finally:
            if self.unrated:
                # Whatever made the operator stop will have changed the applause too.
                stopped = Rating(None, reason="the show was stopped")
                self.commit_rating(stopped if show.is_stopped else rating)

    def _ends_at_mark(self, passage: Passage) -> bool:
        settings = self._show.settings
        at_marks = settings.rate_every == "mark" or (settings.is_live and not settings.rate_every)
        return at_marks and bool(passage.sentences) and not any(c.beats for c in passage.cues)


def _invitation_time(passage: Passage, timing: Timing, planned: PlanSummary) -> float:
    """When the passage's last sentence begins, in seconds from the performance's start."""
    share = (passage.end - passage.sentences[-1].start) / max(passage.end - passage.start, 1e-9)
    begins = timing.duration - min(
        share * timing.duration + _INVITATION_MARGIN, _LONGEST_INVITATION
    )
    return max(begins, 0.0) + sum(length for at, length in planned.pauses if at <= max(begins, 0.0))
