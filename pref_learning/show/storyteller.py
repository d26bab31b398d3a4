"""Tells one passage: it chooses the gestures, performs them, listens, and stores the rating."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pref_learning.common.rating import Rating
from pref_learning.common.waiting import Deadline, until
from pref_learning.history.records import Audience, Performance, utc_now
from pref_learning.history.study import NO_GESTURES
from pref_learning.labels.script import Passage
from pref_learning.learning import Pair
from pref_learning.learning.requests import SelectionRequest
from pref_learning.planning.requests import Candidates, PlanSummary, PlayedGesture, Timing
from pref_learning.rehearsal.pacing import Pacing
from pref_learning.rehearsal.telling import ending_of
from pref_learning.show.commentary import unrated_text
from pref_learning.show.context import ShowContext
from pref_learning.show.ports import ListeningWindow
from pref_learning.show.progress import learner_for
from pref_learning.show.repertoire import slot
from pref_learning.show.state import AT_WAIT_MARK, ShowState

STOPPED_RATING = Rating(None, reason="the show was stopped")

_LONGEST_INVITATION = 6.0
"""Seconds before a passage's end from which applause counts, however long its last sentence."""
_INVITATION_MARGIN = 0.3
"""Seconds by which an invitation is taken to begin early, as its time is an estimate."""


class Storyteller:
    """`unrated` is the performance that awaits its rating, and `last_heard` the last rating."""

    def __init__(self, context: ShowContext) -> None:
        self.unrated: Performance | None = None
        self.last_heard: Rating | None = None
        self._show = context
        self._is_kept = False
        """Whether `unrated` goes in the store. One that had no gesture to play says nothing."""
        self._pacing = Pacing(context.script)
        self._waited_before: int | None = None
        """The last telling that has waited at a wait mark before its first word."""

    def waits_to_begin(self) -> bool:
        """Pause the show if the story opens with a wait mark that this telling has yet to heed."""
        state = self._show.progress.state
        if not self._show.script.passages[0].waits_before or self._waited_before == state.telling:
            return False
        self._waited_before = state.telling
        self._show.progress.commit(self._waiting(state))
        return True

    async def tell_passage(self, audience: Audience) -> None:
        """Tell the next passage. It returns early if the show is paused or moved on meanwhile."""
        show, progress = self._show, self._show.progress
        state, passages = progress.state, show.script.passages
        passage = passages[state.passage]
        if state.passage == 0:
            self._pacing = Pacing(show.script)
        timing = await show.ports.narrate(passage, passages[(state.passage + 1) % len(passages)])
        is_last = state.passage == len(passages) - 1
        timing = replace(timing, ending=ending_of(passage, show.settings, is_last=is_last))
        timing = self._pacing.timed(passage, timing)
        show.board.set_warnings("voice", timing.notice)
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
        self._pacing.note(passage, timing, planned.gestures, planned.pauses, planned.duration)
        if passage.rated and has_cues and not self._is_kept:
            show.board.notice("Not rated: its gestures are all banned, or could not be played.")
        # The robot that has asked for applause waits for it, whether or not it can learn from it.
        if passage.rated and (self._is_kept or self._ends_at_mark(passage)):
            invited = _invitation_time(passage, timing, planned)
            window = ListeningWindow(invited if self._ends_at_mark(passage) else None)
            await self._await_rating(self.unrated, audience, window)
        else:
            self.commit_rating(None)

    async def resume_rating(self) -> None:
        """Go on after a stop that came before the rating.

        A person is asked for the score again. Applause is not measured again, as whatever made
        the operator stop will have changed it.
        """
        audience = self._show.progress.audience
        if self.unrated and audience and self._is_kept and self._is_manual:
            await self._await_rating(self.unrated, audience, ListeningWindow())
        else:
            self.commit_rating(STOPPED_RATING)

    def commit_rating(self, rating: Rating | None, then: ShowState | None = None) -> bool:
        """Store the waiting performance with its rating, and only then make the rating known.

        `then` is the state to go to, in place of the next passage. Returns whether it was stored.
        `LearnerClient.learn` takes it in before the next choice.
        """
        show, progress = self._show, self._show.progress
        if not self.unrated:
            raise RuntimeError("no performance is waiting for a rating")
        performance = replace(self.unrated, rating=rating if self._is_kept else None)
        if not then:
            then = progress.state.passage_done(progress.programme)
            if show.script.passages[progress.state.passage].waits_after:
                then = self._waiting(then)
        progress.commit(then, performance if self._is_kept else None)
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
        show.board.update_operator(
            score_for="", score_deadline=0.0, last_passage=_why_unrated(performance)
        )
        for view in show.board.views:
            view.concluded(performance)
            view.tally(show.log_writer.tally_keeper.tally)
        return self._is_kept

    def _waiting(self, state: ShowState) -> ShowState:
        """The state, held at a wait mark. A fast show has no operator, and so goes on."""
        return state if self._show.settings.fast else state.paused(AT_WAIT_MARK)

    async def _choose(
        self, passage: Passage, timing: Timing, audience: Audience
    ) -> list[Candidates]:
        """The cues that can be served, each with its one motion."""
        show, status = self._show, self._show.board.status
        is_still = learner_for(show.settings, audience.condition) == NO_GESTURES
        offered = [
            cue
            for cue in show.repertoire.candidates(passage, timing)
            if cue.motions and not (cue.learned and is_still)
        ]
        cues = [cue for cue in await show.ports.fit(offered, timing) if cue.motions]
        request = SelectionRequest(
            tuple(slot(cue.label, cue.motions) for cue in cues if cue.learned),
            audience.id,
            audience.headcount,
            status.goal,
            status.favourites_only,
            varied=any(cue.beats for cue in cues),
        )
        pairs = iter(await show.learner.choose(request))
        chosen = [
            replace(cue, motions=(next(pairs).motion,)) if cue.learned else cue for cue in cues
        ]
        turns = self._pacing.take_turns(cues, chosen, show.learner.rankings)
        return [cue for cue in turns if cue.motions]

    def _record(
        self, planned: PlanSummary, cues: list[Candidates], passage: Passage, audience: Audience
    ) -> Performance:
        """The record of a plan, without the fixed gestures. It counts as stopped until it ends."""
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
            pairs=tuple(show.repertoire.record(g) for g, cue in played if cues[cue].learned),
            text=passage.text,
            telling=show.progress.state.telling + 1,
        )

    async def _perform(
        self, performance: Performance, planned: PlanSummary, passage: Passage, timing: Timing
    ) -> None:
        """Play the passage. If it completes it becomes `unrated`; if not, it is only logged."""
        show, place = self._show, self._show.progress.state.place

        def is_given_up() -> bool:
            return show.progress.state.place != place

        try:
            result = await show.performer.perform(planned, passage, timing.lead_time, is_given_up)
            if result.outcome == "failed" or not is_given_up():
                performance = replace(performance, outcome=result.outcome)
        finally:
            self._report(performance, planned.gestures[: show.performer.reached], passage)
        show.performer.require_completed(result, was_cut=is_given_up())
        if performance.outcome == "completed":
            self.unrated = performance

    def _report(
        self, performance: Performance, reached: Sequence[PlayedGesture], passage: Passage
    ) -> None:
        """Say what was played. A passage that was cut short is stored now, as far as it got."""
        show = self._show
        if performance.outcome != "completed":
            played = Counter((gesture.label, gesture.motion) for gesture in reached)
            pairs = []
            for pair in performance.pairs:
                if played[pair.label, pair.motion]:
                    played[pair.label, pair.motion] -= 1
                    pairs.append(pair)
            performance = replace(performance, pairs=tuple(pairs))
            if self._is_kept:
                show.log_writer.add_record(performance)
            show.board.update_operator(last_passage=unrated_text(performance, "Cut short"))
        dropped = Counter(cue.label for cue in passage.cues)
        dropped.subtract(gesture.label for gesture in reached)
        for view in show.board.views:
            view.performed(performance, reached, list(dropped.elements()))

    async def _await_rating(
        self, performance: Performance, audience: Audience, window: ListeningWindow
    ) -> None:
        """Listen, and commit the rating. After a stop, a person can still give a score."""
        show = self._show
        rating = Rating(None, reason="the show was interrupted")
        if self._is_kept and show.settings.is_live:
            being_rated = unrated_text(performance, "Being rated")
            show.board.update_operator(score_for=performance.id, last_passage=being_rated)
        try:
            sequence = tuple(Pair(pair.label, pair.motion) for pair in performance.pairs)
            await show.show_simulated_audience(
                performance.id, audience, sequence, passage=performance.passage
            )
            if self.unrated and not show.is_stopped:
                rating = await self._listen(performance, window)
        finally:
            show.board.update_operator(score_deadline=0.0)
            if self.unrated and not show.is_stopped:
                self.commit_rating(rating)
            elif self.unrated and not show.board.operator.score_for:
                self.commit_rating(STOPPED_RATING)

    async def _listen(self, performance: Performance, window: ListeningWindow) -> Rating:
        """Wait for the sensor's rating, unless the operator gives a score or stops the show."""
        show = self._show

        def is_overruled() -> bool:
            return not self.unrated or show.is_stopped

        show.board.update(state="listening", message="", performance_id=performance.id)
        if self._is_manual and not self._is_kept:
            # There is no gesture to score, so the robot only leaves time for the applause.
            await until(is_overruled, Deadline(show.settings.applause_wait))
            return Rating(None, reason="there was nothing to score")
        if self._is_manual:
            show.board.update_operator(score_deadline=time.time() + show.settings.manual_timeout)
        return await show.ports.listen(performance.id, window, overruled=is_overruled)

    @property
    def _is_manual(self) -> bool:
        return self._show.settings.audience == "manual"

    def _ends_at_mark(self, passage: Passage) -> bool:
        """Whether the passage ends with the robot asking for applause, as at an applause mark."""
        settings = self._show.settings
        at_marks = settings.rate_every == "mark" or (settings.is_live and not settings.rate_every)
        return at_marks and bool(passage.sentences) and not any(c.beats for c in passage.cues)


def _why_unrated(performance: Performance) -> str:
    """A line for the operator on a passage that is over. Empty if it has a rating."""
    rating = performance.rating
    if rating and rating.value is not None:
        return ""
    return unrated_text(performance, f"Not rated ({rating.reason})" if rating else "Not rated")


def _invitation_time(passage: Passage, timing: Timing, planned: PlanSummary) -> float:
    """When the passage's last sentence begins, in seconds from the performance's start."""
    length = passage.end - passage.start
    share = (passage.end - passage.sentences[-1].start) / length if length > 0 else 0.0
    before_end = min(share * timing.duration + _INVITATION_MARGIN, _LONGEST_INVITATION)
    begins = max(timing.duration - before_end, 0.0)
    return begins + sum(duration for at, duration in planned.pauses if at <= begins)
