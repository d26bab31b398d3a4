"""Plays the rounds of the run-off game, and a study's round.

A round is one paired comparison: the robot shows the two sides of a contest, the audience claps
or votes, the answers are stored, and the robot reacts. `contests.py` has what is compared.
"""

import time
import uuid
from contextlib import suppress
from dataclasses import replace

from pref_learning.common.rating import Rating
from pref_learning.common.waiting import Deadline, until
from pref_learning.history.records import Audience, RunOff
from pref_learning.history.tags import TagFilter
from pref_learning.learning import Pair
from pref_learning.learning.requests import Slot
from pref_learning.planning.requests import PlayedGesture
from pref_learning.rehearsal.choices import Choices
from pref_learning.show.context import ShowContext
from pref_learning.show.log_writer import event
from pref_learning.show.ports import ListeningWindow
from pref_learning.show.run_offs.contests import Contest, Heard, RivalMotions, TwoWays
from pref_learning.show.run_offs.host import Host, HostLines, RoundOverError, UnplayableError
from pref_learning.show.run_offs.round import VOTES_REFUSED, Round, RoundResult, Votes
from pref_learning.show.run_offs.scoreboard import Scoreboard
from pref_learning.show.state import Phase, ShowState

APPLAUSE_WAIT, APPLAUSE_LIMIT = 2.0, 5.0
"""Seconds for applause to start, and the longest that it is followed. Short, to keep the pace."""
LAST_CALL, VOTING_TIME = 2.0, 5.0
"""Seconds that phones get after the robot has asked: with applause as well, and without."""
STUDY_VOTING_TIME = 10.0
"""The same in a study's round, where nobody can vote before the robot has asked."""
RESULT_TIME = 6.0
"""Seconds for which a result stays on the audience's screen, so that it can be read."""
NOTHING_TO_STUDY = (
    "This audience gets no study round, as no favourite in this story has been learned yet."
)

_FINAL_COUNT_WAIT = 1.5
"""Seconds to wait for the phones' final count. After that the last running count stands."""
_SILENCE = Rating(None, reason="nobody clapped for either")
_SIDES = ("first", "second")
_REACTIONS = {"first": "first_wins", "second": "second_wins", "draw": "draw"}
"""The kind of line that the host says for each verdict that counts."""


class Game:
    """Plays one round at a time, and takes the show of hands for it."""

    def __init__(self, show: ShowContext, lines: HostLines, scoreboard: Scoreboard) -> None:
        self._show, self._board, self._settings = show, show.board, show.settings
        self._lines, self._scoreboard = lines, scoreboard
        self._hears_applause = show.settings.audience != "manual"
        self._unstored: tuple[Contest, Heard] | None = None
        """The round under way, from when its second side begins until it is stored."""
        self._hands: tuple[int, int] | None = None
        self._fruitless: set[tuple[int, str]] = set()
        """Tellings and labels whose round taught nothing, so the learner would ask it again."""

    async def play_round(self, audience: Audience) -> None:
        """Play the next round. One that is cut short before anybody answers is played afresh."""
        show, progress = self._show, self._show.progress
        state = progress.state
        rivals = await show.learner.choose_run_off(self._slots(), audience)
        if progress.state.pause or progress.state.place != state.place:
            return
        if not rivals:
            show.board.notice("No more run-offs: the learner has no two gestures to ask about.")
            progress.commit(progress.state.game_ended(progress.programme))
            return
        result = await self._play(RivalMotions(show, audience, rivals))
        is_ignored = TagFilter.for_show(self._settings).excludes(audience.tag)
        if progress.state.place != state.place and (is_ignored or not (result and result.counts)):
            self._fruitless.add((state.telling, rivals[0].label))

    async def play_study(self, audience: Audience, learned: Choices) -> None:
        """Play the study's round for a new audience, or go on to the telling if there is none."""
        show, progress = self._show, self._show.progress
        place = progress.state.place
        contest = await TwoWays.draw(show, audience, learned)
        if progress.state.pause or progress.state.place != place:
            return
        if contest:
            await self._play(contest)
        else:
            show.board.notice(NOTHING_TO_STUDY)
            progress.commit(progress.state.game_ended(progress.programme))

    async def _play(self, contest: Contest) -> RoundResult | None:
        """Play one round. Returns its result as it was announced, if it got that far."""
        show, progress, result = self._show, self._show.progress, None
        state = progress.state
        self._scoreboard.begin_round(contest.audience.id, contest.telling)

        def is_over() -> bool:
            return (
                progress.state.place != state.place or show.is_stopped or not contest.is_offered()
            )

        try:
            await self._compare(Host(show, is_over), contest)
            result = self._commit_round()
            await self._react(result)
        except UnplayableError:
            self.abandon_round()
        except RoundOverError:
            pass
        finally:
            if progress.state.place == state.place:
                self.commit_answers()
            self.abandon_round()
            self._board.show_round(Round())
        return result

    def is_under_way(self, round_id: str) -> bool:
        """Whether this round's second side has begun, and it is not stored yet."""
        return self._unstored is not None and self._unstored[1].id == round_id

    def take_hands(self, first: int, second: int) -> None:
        """Note a show of hands for the round under way."""
        self._hands = first, second

    def commit_answers(self, then: ShowState | None = None) -> bool:
        """Store a round that is being cut short, if people have answered it already.

        Phones count only once both sides have been shown in full. `then` is the state to go
        to, in place of the next round. Returns whether the round was stored.
        """
        phones_have_voted = self._board.round.phase in ("voting", "counting") and self._votes.total
        if self._unstored and (self._hands or phones_have_voted):
            self._commit_round(then)
            return True
        return False

    def abandon_round(self) -> None:
        """Take no more answers for the round under way, and store none of it."""
        if self._unstored:
            self._unstored = None
            self._board.update_operator(hands_for="")

    def _commit_round(self, then: ShowState | None = None) -> RoundResult:
        """Store the round with the step past it, and only then make its result known."""
        show, progress, played = self._show, self._show.progress, self._board.round
        assert self._unstored is not None
        (contest, heard), self._unstored = self._unstored, None
        record, events = contest.record(self._with_votes(heard)), []
        if self._hands:
            events.append(event("hands", record.id, first=self._hands[0], second=self._hands[1]))
        progress.commit(then or progress.state.round_done(progress.programme), record, *events)
        result = self._scoreboard.add(record, played.number, played.word)
        if isinstance(record, RunOff):
            show.learner.queue(record)
            self._board.update_operator(run_offs=self._board.operator.run_offs + 1)
        self._board.update_round(phase="result", listening=False, closes_at=0.0, result=result)
        for view in self._board.views:
            view.run_off(result)
        return result

    def _with_votes(self, heard: Heard) -> Heard:
        """The answers, with the phones' count unless that is too partial to use."""
        votes = self._votes
        if votes.is_partial:
            return heard if self._hands else replace(heard, ratings=(VOTES_REFUSED,) * 2)
        return replace(heard, votes=(votes.first, votes.second) if votes.total else None)

    def _slots(self) -> list[Slot]:
        """One for each cue that has a choice, so that a label that comes often weighs more."""
        repertoire, telling = self._show.repertoire, self._show.progress.state.telling
        slots = [slot for slot in repertoire.slots.elements() if len(slot) > 1]
        return [slot for slot in slots if (telling, slot[0].label) not in self._fruitless] or slots

    async def _compare(self, host: Host, contest: Contest) -> None:
        """Show both sides, and gather the audience's answers in `_unstored`."""
        await self._open_round(host, contest)
        first, first_rating = await self._present(host, contest, 0)
        heard = Heard(self._board.round.id, first, ratings=(first_rating, None))
        self._unstored = contest, heard
        self._board.update_operator(hands_for=heard.id)
        self._board.update_round(phase="second")
        second, second_rating = await self._present(host, contest, 1)
        ratings = first_rating, second_rating
        if all(rating and rating.value == 0 for rating in ratings):
            # Silence for both says that nobody is playing along, not that they are equal.
            ratings = _SILENCE, _SILENCE
        self._unstored = contest, replace(heard, second=second, ratings=ratings)
        await self._take_votes(host)

    async def _open_round(self, host: Host, contest: Contest) -> None:
        """Explain the game if this is its first round, and put the question to the pages."""
        played = replace(
            contest.announcement(),
            id=str(uuid.uuid4()),
            phase="first",
            language=self._lines.language,
        )
        self._hands = None
        if played.number == 1:
            how = "votes" if self._settings.votes else "claps" if self._hears_applause else "hands"
            await self._say(host, f"{contest.opening}_{how}", played)
        question = self._line(f"{contest.prefix}question", played)
        self._board.show_round(replace(played, question=question))

    async def _present(
        self, host: Host, contest: Contest, side: int
    ) -> tuple[tuple[PlayedGesture, ...], Rating | None]:
        """Show side 0 or 1. Returns its gestures as they were played, and its rating."""
        show, rating = self._show, None
        line = self._line(contest.prefix + _SIDES[side], self._board.round)
        planned = await contest.present(host, side, line, rated=self._hears_applause)
        if self._hears_applause:
            pairs = tuple(Pair(each.label, each.motion) for each in planned.gestures)
            await show.show_simulated_audience(
                planned.id, contest.audience, pairs, passage=contest.passage, rival=side + 1
            )
            host.raise_if_over()
            self._board.update_round(listening=True)
            self._board.update(state="listening")
            window = ListeningWindow(contest.applause_from(planned), APPLAUSE_WAIT, APPLAUSE_LIMIT)
            rating = await show.ports.listen(planned.id, window, overruled=host.is_over)
            host.raise_if_over()
            self._board.update_round(listening=False)
        return planned.gestures, rating

    async def _take_votes(self, host: Host) -> None:
        """Give phones and hands their time, and close the round."""
        by_phone = self._settings.votes
        has_phones = by_phone and self._show.ports.votes().phones > 0

        def is_settled() -> bool:
            return bool(self._hands) or host.is_over()

        if not self._hands and (has_phones or not self._hears_applause):
            self._board.update_round(phase="voting")
            await self._say(host, "vote" if by_phone else "hands", self._board.round)
            self._board.update(state="listening")
            if not self._hears_applause:
                closing = self._close_in(self._settings.manual_timeout)
                await until(lambda: is_settled() or self._votes.total, closing)
            if by_phone and not is_settled():
                usual = LAST_CALL if self._hears_applause else VOTING_TIME
                closing = self._close_in(STUDY_VOTING_TIME if self._board.round.is_study else usual)
                await until(is_settled, closing)
        host.raise_if_over()
        self._board.update_round(phase="counting", closes_at=0.0)
        if by_phone:
            await until(lambda: self._votes.final or host.is_over(), Deadline(_FINAL_COUNT_WAIT))
        host.raise_if_over()

    def _close_in(self, seconds: float) -> Deadline:
        """Tell the pages when the vote will close, and return that deadline."""
        self._board.update_round(closes_at=time.time() + seconds)
        return Deadline(seconds)

    async def _react(self, result: RoundResult) -> None:
        """Name the winner and play it once more. The round is stored, so this may be cut short."""
        show, played = self._show, self._board.round
        state = show.progress.state
        host = Host(show, lambda: show.progress.state.place != state.place or show.is_stopped)
        winner = Pair(result.label, result.winner)
        encore = winner if result.winner and show.repertoire.may_play(winner) else None
        kind = "study_closing" if result.is_study else _REACTIONS.get(result.verdict, "no_answer")
        with suppress(RoundOverError):
            reaction_time = 0.0
            if line := self._line(kind, played):
                reaction_time = (await host.say(line, encore)).duration
            if self._settings.votes:
                await self._leave_on_screen(host, result, RESULT_TIME - reaction_time)
            # The closing lines promise to remember, which is true only if some run-off counts.
            has_learned = any(each.counts for each in self._scoreboard.results)
            if state.phase is not Phase.RUN_OFFS and has_learned and not result.is_study:
                await self._say(host, "closing", played)

    async def _leave_on_screen(self, host: Host, shown: RoundResult | None, seconds: float) -> None:
        """Wait while a result is read. If it is corrected, the new one gets the whole time."""
        is_cut = await until(
            lambda: self._board.round.result != shown or host.is_over(), Deadline(seconds)
        )
        host.raise_if_over()
        if is_cut:
            await self._leave_on_screen(host, self._board.round.result, RESULT_TIME)

    async def _say(self, host: Host, kind: str, played: Round) -> None:
        if line := self._line(kind, played):
            await host.say(line)

    def _line(self, kind: str, played: Round) -> str:
        return self._lines.next(kind, word=played.word, number=played.number, rounds=played.rounds)

    @property
    def _votes(self) -> Votes:
        """The phones' count for the round under way."""
        votes = self._show.ports.votes()
        return votes if votes.round_id == self._board.round.id else Votes()
