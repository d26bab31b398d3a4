"""Runs a show: sets its nodes up, and takes each step that its state calls for.

`state.py` has the states. `storyteller.py` tells a passage, `run_offs/game.py` plays a round,
and `learner_client.py` learns from what they commit.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pref_learning.common import shipped
from pref_learning.common.rating import Rating
from pref_learning.common.waiting import InterruptionError, sleep, until, while_also
from pref_learning.common.worker import Worker
from pref_learning.errors import InputError, UserError
from pref_learning.history.records import Audience
from pref_learning.history.study import parse_conditions
from pref_learning.labels.script import Script, refuse_long_passages
from pref_learning.learning import Pair
from pref_learning.motion.library import Library
from pref_learning.planning.requests import AMPLE_TIME, Candidates, idles
from pref_learning.registry import DRIVERS
from pref_learning.rehearsal.choices import Choices
from pref_learning.settings import Settings
from pref_learning.show.context import ShowContext
from pref_learning.show.favourites import FavouritesUpdater, closing_favourites
from pref_learning.show.learner_client import LearnerClient
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.loop import POLL_PERIOD, RefusalError, ShowLoop
from pref_learning.show.ports import Ports
from pref_learning.show.progress import Progress, introduction, study_cautions, upcoming_condition
from pref_learning.show.repertoire import Repertoire, labels_of, require_labels
from pref_learning.show.run_offs.game import Game
from pref_learning.show.run_offs.host import load_lines, words_of
from pref_learning.show.run_offs.scoreboard import Scoreboard
from pref_learning.show.state import Arrival, Pause, Phase
from pref_learning.show.status import StatusBoard
from pref_learning.show.storyteller import STOPPED_RATING, Storyteller

USUAL_TELLINGS = 3
"""How often the story is told unless the user says: enough to see that the robot learns."""
MANUAL_SCALE = "from 0 to 10 or on any scale that you keep to"
APPLAUSE_SCALE = "on the microphone's scale, where big applause is 100"
_EXAMPLE_LABELS = 8
"""How many of the library's labels an error message lists."""


class Director(ShowLoop):
    """Tells a story to one audience after another, and learns from them.

    The operator's requests that start or end a telling are here. The others are in `Controls`.
    """

    context: ShowContext
    storyteller: Storyteller
    game: Game

    def __init__(self, settings: Settings, ports: Ports, board: StatusBoard) -> None:
        parse_conditions(settings.conditions)  # Refuses a bad study before the store is opened.
        self._lines = load_lines(settings.language, settings.host_lines)
        self.log_writer = LogWriter(settings, simulated=not settings.is_live)
        self._progress = Progress(settings, self.log_writer, board)
        super().__init__(settings, ports, board, self._progress)
        self.is_set_up = False
        is_endless = settings.exhibition and not settings.fast
        self._tellings = settings.tellings or (0 if is_endless else USUAL_TELLINGS)
        self._scored_tellings = self._heat_checked_after = 0
        decisions = self.log_writer.decisions
        board.update(
            goal=decisions.goals.get(self.run_id, settings.goal),
            favourites_only=decisions.favourites_only.get(self.run_id, settings.favourites_only),
            simulated=not settings.is_live,
            tellings=self._tellings,
        )
        is_manual = settings.audience == "manual"
        board.update_operator(
            scores_are_manual=is_manual, score_scale=MANUAL_SCALE if is_manual else APPLAUSE_SCALE
        )
        self.scoreboard = Scoreboard(self.log_writer, board)
        self._reader = Worker(inline=settings.fast or not settings.study)
        """Reads the favourites for a study. A large store would hold the other nodes up."""
        has_pages = (settings.console or settings.votes) and not settings.fast
        self._favourites = (
            FavouritesUpdater(self.log_writer, board, settings) if has_pages else None
        )

    def poll(self) -> None:
        if self._favourites and self.is_set_up:
            self._favourites.poll(self.context.words)

    def close(self) -> None:
        """Log the end of the show, give the views its favourites, and close the store."""
        with suppress(UserError):  # The store's own failure has been reported already.
            self._give_up_rating()
            self._progress.commit(self.state.closed())
            if self.is_set_up and self.board.status.state == "finished":
                log = self.log_writer.store.read()
                found = closing_favourites(self.settings, log, self.context.words)
                for view in self.board.views:
                    view.closing_favourites(found)
        self.log_writer.close()

    def start(self, headcount: int | None = None, tag: str = "") -> str:
        """Begin a telling if one is awaited. Otherwise go on after a pause, a stop or a fault."""
        state, crowd = self.state, Arrival(headcount or 0, tag)
        if state.phase is Phase.WAITING and not state.is_held_after_fault:
            self._go_on(state.started())
            audience = self._progress.admit(crowd)
            self.board.update(state="performing", message="")
            return f"starting a telling: {Arrival(audience.headcount or 0, audience.tag)}"
        if state.is_between_tellings and not state.pause:
            raise RefusalError("the robot is not at rest yet; start again in a moment")
        answer = super().start()
        if crowd != Arrival():
            answer += f"; {self._progress.announce(crowd)}"
        return answer

    def announce_audience(self, headcount: int | None = None, tag: str = "") -> str:
        """Note that a new audience is coming. It is let in at the next passage or telling."""
        return self._progress.announce(Arrival(headcount or 0, tag))

    def end_telling(self) -> str:
        """Give up the rest of the story, and its run-offs. What has been rated still counts."""
        if not self.is_set_up or self.state.is_between_tellings:
            raise RefusalError("no telling is under way")
        ended = self.state.telling_ended()
        if self.storyteller.unrated:
            self.storyteller.commit_rating(Rating(None, reason="the telling was ended"), ended)
        self.game.commit_answers(ended)
        self._go_on(ended)
        if ended.pause:
            return "the telling is ended; check the robot, then start to bring it to rest"
        return "the telling is ended; the robot is going to rest"

    async def _set_up(self) -> None:
        """Fetch the library and the story, prepare the robot, and rebuild what depends on them."""
        self._give_up_rating()
        library = await self._ports.library()
        self.board.notice_once(*library.problems)
        try:
            script, repertoire = await self._read_story(library)
        except InputError as error:
            if self.is_set_up:  # The file may be half saved, so hold and read it again.
                raise InterruptionError(str(error)) from None
            raise
        settings, board, log_writer = self.settings, self.board, self.log_writer
        learner = LearnerClient(settings, self._ports, log_writer, repertoire, board)
        # The executor and the learner each have slow work to do, so both are asked at once.
        robot = await while_also(self._prepare_robot(repertoire), learner.fit_to(self._condition()))
        story = script.title or Path(settings.story).name
        self._progress.fit_to_story(story, len(script.passages), repertoire.offered)
        self.context = ShowContext(
            settings=settings,
            ports=self._ports,
            board=board,
            log_writer=log_writer,
            progress=self._progress,
            performer=self.performer,
            script=script,
            repertoire=repertoire,
            learner=learner,
            story=story,
            robot=robot,
            words=words_of(script, library.words_for(self._lines.language)),
        )
        self.storyteller = Storyteller(self.context)
        self.game = Game(self.context, self._lines, self.scoreboard)
        board.update(message="", title=story, passages=len(script.passages))
        board.update_operator(length=script.passages[-1].end)
        board.set_warnings("bans", *repertoire.warnings, quietly=self.is_set_up)
        if not self.is_set_up:
            self._finish_first_set_up()

    async def _prepare_robot(self, repertoire: Repertoire) -> str:
        """Have the executor load the library, and note what it cannot play. Returns its robot."""
        needed = sorted({pair.motion for pair in repertoire.pairs})
        robot = await self._ports.load_library(lambda text: self.board.update(message=text), needed)
        repertoire.unplayable = await self._unplayable(repertoire)
        return robot

    async def _read_story(self, library: Library) -> tuple[Script, Repertoire]:
        """The story and what can be played for it. Raises `InputError` if nothing can."""
        require_labels(library, self.settings.library)
        script = await self._ports.script()
        self.board.notice_once(*script.notes)
        refuse_long_passages(script.passages)
        repertoire = Repertoire(library, script, self.log_writer.decisions)
        if not repertoire.pairs:
            known = ", ".join(labels_of(library)[:_EXAMPLE_LABELS])
            raise InputError(
                f"{self.settings.story or shipped.STORY}: nothing in it matches a label of the "
                f"library (such as {known}); `pref-learning labels` shows the commonest words"
            )
        return script, repertoire

    async def _unplayable(self, repertoire: Repertoire) -> set[Pair]:
        """The pairs that this robot cannot play, however much time it is given."""
        pairs = repertoire.pairs
        cues = [Candidates(label, (motion,), AMPLE_TIME.cue_times[0]) for label, motion in pairs]
        fitted = await self._ports.fit(cues, AMPLE_TIME)
        return {pair for pair, cue in zip(pairs, fitted, strict=True) if not cue.motions}

    def _finish_first_set_up(self) -> None:
        """Tell the operator where learning is kept, and show what the store already holds."""
        self.is_set_up = True
        self._scored_tellings = self._heat_checked_after = self.state.telling
        store, notes = self.log_writer.store, self._lines.notes if self.settings.has_games else ()
        if not self.log_writer.is_temporary:
            self.board.notice(f"Learning is kept in {store.path}")
        elif self.settings.store:
            self.board.notice(
                f"This simulated show starts from the raters' choices in {self.settings.store}, "
                "and adds nothing to them."
            )
        if self.settings.seed not in (-1, store.seed) and not self.settings.is_live:
            self.board.notice(f"The store's audience keeps its seed, {store.seed}.")
        self.board.notice_once(*study_cautions(self.settings, self.log_writer), *notes)
        for view in self.board.views:
            view.tally(self.log_writer.tally_keeper.tally)
        self.scoreboard.restore(self.state.audience, self.context.words)

    def _give_up_rating(self) -> None:
        """Store a performance that a stop has left without a rating, as none can come now."""
        if self.is_set_up and self.storyteller.unrated:
            self.storyteller.commit_rating(STOPPED_RATING)

    async def _step(self) -> bool:
        """Do the first thing that is due. Returns False once the last telling is over."""
        state = self.state
        if self.storyteller.unrated:
            await self.storyteller.resume_rating()
        elif not self.settings.is_live and state.telling > self._scored_tellings:
            await self._score_telling()
        elif self._tellings and state.telling >= self._tellings:
            await self._learn()
            await self.performer.rest()
            return False
        elif DRIVERS[self.settings.driver].can_rest and state.telling > self._heat_checked_after:
            await self._rest_if_hot()
        elif state.phase is Phase.RESTING:
            await self.performer.rest()
            self._progress.commit(self.state.rested())
        elif state.phase is Phase.WAITING:
            await self._await_audience()
        else:
            await self._perform_next(self._progress.present_audience())
        return True

    async def _score_telling(self) -> None:
        """Show how good the favourites now are, by the simulated audience's hidden tastes."""
        telling = self.state.telling
        await self._learn()
        score = await self.context.learner.score()
        self.board.update(scores=(*self.board.status.scores, score))
        self._scored_tellings = telling

    async def _rest_if_hot(self) -> None:
        """Between tellings, let a hot robot switch its motors off until a person starts it."""
        await self.performer.rest()
        if not self.state.pause:
            self._heat_checked_after = self.state.telling
            if reason := await self._ports.rest_if_hot():
                self._hold(Pause.for_fault(reason))

    async def _perform_next(self, audience: Audience) -> None:
        """Tell the next passage, or play the next round."""
        place = self.state.place
        is_beginning = self.state.phase is not Phase.RUN_OFFS and self.state.passage == 0
        await self.context.learner.learn(self._condition(), is_mid_show=not is_beginning)
        if self.state.pause or self.state.place != place:
            return
        state, before = self.state, self.board.status
        passages = {Phase.STUDY: 0, Phase.TELLING: state.passage + 1}
        self.board.update(
            audience=audience.id,
            telling=state.telling + 1,
            passage=passages.get(state.phase, before.passages),
        )
        if before.audience != audience.id and (
            self._progress.keeps_tellings_whole or before.audience
        ):
            self.board.notice(introduction(self.settings, audience))
        if is_beginning and self.storyteller.waits_to_begin():
            return
        if state.phase is Phase.TELLING:
            await self.storyteller.tell_passage(audience)
        elif state.phase is Phase.STUDY:
            await self._hold_study(audience)
        else:
            await self.game.play_round(audience)

    async def _hold_study(self, audience: Audience) -> None:
        """Play a study's round with the store's favourites, which are those of the report."""
        library, path = self.context.repertoire.library, self.log_writer.store.path
        place = self.state.place
        job = self._reader.submit(partial(Choices.from_store, library, path, None, self.settings))
        await until(job.done)
        try:
            learned = job.result()
        except UserError as error:  # Such as a tag that no audience has had yet.
            self.board.notice(f"The favourites cannot be read: {error}.")
            learned = Choices(library)
        if self.state.place == place:
            await self.game.play_study(audience, learned)

    async def _await_audience(self) -> None:
        """Wait briefly for the operator's start, idling if allowed. A fast show starts itself."""
        await self.performer.rest()  # A restarted director cannot know that it is there.
        state = self.state
        if state.pause or state.phase is not Phase.WAITING:
            return
        if self.settings.fast:
            self._progress.admit(Arrival())
            return
        message = "ready for the next audience" + (f": {state.arriving}" if state.arriving else "")
        self.board.update(state="waiting", message=message, performance_id="", passage=0)
        await self._learn()
        if idles(self.settings) and self.state == state:
            learner = self.context.learner
            await self.performer.idle(cut=lambda: self.state != state or learner.is_behind)
        await sleep(POLL_PERIOD)

    async def _while_paused(self) -> None:
        await self._learn()

    async def _learn(self) -> None:
        await self.context.learner.learn(self._condition())

    def _condition(self) -> str:
        """The study condition of the present audience, or else of the next one."""
        audience = self._progress.audience
        return (
            audience.condition if audience else upcoming_condition(self.settings, self.log_writer)
        )
