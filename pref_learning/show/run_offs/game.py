"""Plays the rounds of the run-off game.

A round is one paired comparison: the learner chooses two rival gestures, the robot shows each, the
audience claps or votes, the answers are stored, and the robot reacts to the winner.
"""

import time
import uuid
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from pref_learning.common.rating import Rating
from pref_learning.common.waiting import Deadline, until
from pref_learning.history.records import Audience, RunOff, utc_now
from pref_learning.history.tags import TagFilter
from pref_learning.learning import Pair
from pref_learning.learning.requests import Slot
from pref_learning.planning.requests import PlayedGesture
from pref_learning.show.context import ShowContext
from pref_learning.show.log_writer import LogWriter, event
from pref_learning.show.ports import ListeningWindow
from pref_learning.show.progress import learner_for
from pref_learning.show.run_offs.host import Host, HostLines, RoundOverError, excerpt_for
from pref_learning.show.run_offs.round import VOTES_REFUSED, Round, RoundResult, Votes, result_of
from pref_learning.show.state import Phase, ShowState
from pref_learning.show.status import StatusBoard

APPLAUSE_WAIT, APPLAUSE_LIMIT = 2.0, 5.0
"""Seconds for applause to start, and the longest that it is followed. Short, to keep the pace."""
LAST_CALL, VOTING_TIME = 2.0, 5.0
"""Seconds that phones get after the robot has asked: with applause as well, and without."""
RESULT_TIME = 6.0
"""Seconds for which a result stays on the audience's screen, so that it can be read."""

_FINAL_COUNT_WAIT = 1.5
"""Seconds to wait for the phones' final count. After that the last running count stands."""
_EARLY_APPLAUSE = 0.5
"""Seconds before a gesture's stroke from which applause counts, as people clap on seeing it."""
_SILENCE = Rating(None, reason="nobody clapped for either")
_REACTIONS = {"first": "first_wins", "second": "second_wins", "draw": "draw"}
"""The kind of line that the host says for each verdict that counts."""


class Scoreboard:
    """Keeps the results on the status board in step with the log."""

    def __init__(self, log_writer: LogWriter, board: StatusBoard) -> None:
        self._log_writer, self._board = log_writer, board

    @property
    def results(self) -> tuple[RoundResult, ...]:
        return self._board.operator.results

    def find(self, round_id: str) -> RoundResult | None:
        return next((each for each in self.results if each.id == round_id), None)

    def restore(self, audience: str, words: Mapping[str, str]) -> None:
        """Show this audience's last game again, after the director has restarted.

        The log does not say which rounds were skipped, so the results are numbered in order.
        """
        played = [each for each in self._log_writer.last_game if each.audience == audience]
        for number, run_off in enumerate(played, start=1):
            self.add(run_off, number, words.get(run_off.label, run_off.label))

    def begin_round(self, audience: str, telling: int) -> None:
        """Clear the results if they belong to an earlier game than this telling's."""
        last = self._log_writer.last_run_off
        if last and (last.audience, last.telling) != (audience, telling):
            self._board.update_operator(results=(), hands_for="")

    def add(self, run_off: RunOff, number: int, word: str) -> RoundResult:
        """Show a run-off that is in the log."""
        result = replace(result_of(run_off, self._log_writer.decisions), number=number, word=word)
        self._board.update_operator(results=(*self.results, result), hands_for=result.id)
        return result

    def correct(self, shown: RoundResult, first: int, second: int) -> RoundResult:
        """Log a show of hands, which takes the place of the round's earlier votes."""
        self._log_writer.add_event(event("hands", shown.id, first=first, second=second))
        return self._refresh(replace(shown, corrected=True))

    def discard(self, round_id: str) -> None:
        self._log_writer.add_event(event("discard", round_id))
        if shown := self.find(round_id):
            self._refresh(shown)

    def _refresh(self, shown: RoundResult) -> RoundResult:
        run_off = next(each for each in self._log_writer.last_game if each.id == shown.id)
        result = replace(
            result_of(run_off, self._log_writer.decisions),
            number=shown.number,
            word=shown.word,
            corrected=shown.corrected,
        )
        results = tuple(result if each.id == result.id else each for each in self.results)
        self._board.update_operator(results=results)
        if self._board.round.id == result.id:
            self._board.update_round(result=result)
        return result


class Game:
    """Plays one round at a time, and takes the show of hands for it."""

    def __init__(self, show: ShowContext, lines: HostLines, scoreboard: Scoreboard) -> None:
        self._show, self._board, self._settings = show, show.board, show.settings
        self._lines, self._scoreboard = lines, scoreboard
        self._hears_applause = show.settings.audience != "manual"
        self._unstored: RunOff | None = None
        """The round under way, from when its second gesture begins until it is stored."""
        self._hands: tuple[int, int] | None = None
        self._fruitless: set[tuple[int, str]] = set()
        """Tellings and labels whose round taught nothing, so the learner would ask it again."""

    async def play_round(self, audience: Audience) -> None:
        """Play the next round. One that is cut short before anybody answers is played afresh."""
        show, progress = self._show, self._show.progress
        state = progress.state
        self._scoreboard.begin_round(audience.id, state.telling + 1)
        rivals = await show.learner.choose_run_off(self._slots(), audience)
        if progress.state.pause or progress.state.place != state.place:
            return
        if not rivals:
            show.board.notice("No more run-offs: the learner has no two gestures to ask about.")
            progress.commit(progress.state.game_ended(progress.programme))
            return

        def is_over() -> bool:
            is_offered = show.repertoire.may_play(rivals[0]) and show.repertoire.may_play(rivals[1])
            return progress.state.place != state.place or show.is_stopped or not is_offered

        try:
            await self._compare(Host(show, is_over), rivals, audience)
            await self._react(self._commit_round(), rivals)
        except RoundOverError:
            if progress.state.place != state.place:
                self._fruitless.add((state.telling, rivals[0].label))
        finally:
            if progress.state.place == state.place:
                self.commit_answers()
            self.abandon_round()
            self._board.show_round(Round())

    def is_under_way(self, round_id: str) -> bool:
        """Whether this round's second gesture has begun, and it is not stored yet."""
        return self._unstored is not None and self._unstored.id == round_id

    def take_hands(self, first: int, second: int) -> None:
        """Note a show of hands for the round under way."""
        self._hands = first, second

    def commit_answers(self, then: ShowState | None = None) -> bool:
        """Store a round that is being cut short, if people have answered it already.

        Phones count only once both gestures have been shown in full. `then` is the state to go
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
        run_off, self._unstored = self._with_votes(), None
        events = []
        if self._hands:
            events.append(event("hands", run_off.id, first=self._hands[0], second=self._hands[1]))
        telling, tag = progress.state.telling, progress.audience.tag if progress.audience else ""
        progress.commit(then or progress.state.round_done(progress.programme), run_off, *events)
        show.learner.queue(run_off)
        result = self._scoreboard.add(run_off, played.number, played.word)
        if not result.counts or TagFilter.for_show(self._settings).excludes(tag):
            self._fruitless.add((telling, run_off.label))
        self._board.update_operator(run_offs=self._board.operator.run_offs + 1)
        self._board.update_round(phase="result", listening=False, closes_at=0.0, result=result)
        for view in self._board.views:
            view.run_off(result)
        return result

    def _with_votes(self) -> RunOff:
        """The round under way, with the phones' count unless that is too partial to use."""
        run_off, votes = self._unstored, self._votes
        assert run_off is not None
        if votes.is_partial:
            return run_off if self._hands else replace(run_off, ratings=(VOTES_REFUSED,) * 2)
        return replace(run_off, votes=(votes.first, votes.second) if votes.total else None)

    def _slots(self) -> list[Slot]:
        """One for each cue that has a choice, so that a label that comes often weighs more."""
        repertoire, telling = self._show.repertoire, self._show.progress.state.telling
        slots = [slot for slot in repertoire.slots.elements() if len(slot) > 1]
        return [slot for slot in slots if (telling, slot[0].label) not in self._fruitless] or slots

    async def _compare(self, host: Host, rivals: tuple[Pair, Pair], audience: Audience) -> None:
        """Show both rivals, and gather the audience's answers in `_unstored`."""
        show, state = self._show, self._show.progress.state
        prefix = "dance_" if excerpt_for(show.script, rivals[0]) else ""
        await self._open_round(host, rivals, prefix)
        first, first_rating = await self._present(host, f"{prefix}first", rivals[0], audience, 1)
        self._unstored = run_off = RunOff(
            id=self._board.round.id,
            time=utc_now(),
            audience=audience.id,
            story=show.story,
            robot=show.robot,
            learner=learner_for(self._settings, audience.condition),
            outcome="completed",
            first=show.repertoire.record(first),
            second=show.repertoire.record(replace(first, motion=rivals[1].motion)),
            ratings=(first_rating, None),
            telling=state.telling + 1,
        )
        self._board.update_operator(hands_for=run_off.id)
        self._board.update_round(phase="second")
        second, second_rating = await self._present(host, f"{prefix}second", rivals[1], audience, 2)
        ratings = first_rating, second_rating
        if all(rating and rating.value == 0 for rating in ratings):
            # Silence for both says that nobody is playing along, not that they are equal.
            ratings = _SILENCE, _SILENCE
        self._unstored = replace(run_off, second=show.repertoire.record(second), ratings=ratings)
        await self._take_votes(host)

    async def _open_round(self, host: Host, rivals: tuple[Pair, Pair], prefix: str) -> None:
        """Explain the game if this is its first round, and put the question to the pages."""
        progress, label = self._show.progress, rivals[0].label
        played = Round(
            id=str(uuid.uuid4()),
            phase="first",
            number=progress.state.round + 1,
            rounds=progress.programme.rounds,
            label=label,
            word=self._show.words[label],
            first=rivals[0].motion,
            second=rivals[1].motion,
            language=self._lines.language,
        )
        self._hands = None
        if played.number == 1:
            how = "votes" if self._settings.votes else "claps" if self._hears_applause else "hands"
            await self._say(host, f"opening_{how}", played)
        self._board.show_round(replace(played, question=self._line(f"{prefix}question", played)))

    async def _present(
        self, host: Host, kind: str, pair: Pair, audience: Audience, rival: int
    ) -> tuple[PlayedGesture, Rating | None]:
        """Show rival 1 or 2 with a line of this kind. Returns how it was played, and its rating."""
        show, line = self._show, self._line(kind, self._board.round)
        planned = await host.present(line, pair, rated=self._hears_applause)
        if not planned.gestures:
            show.repertoire.unplayable.add(pair)
            self.abandon_round()
            raise RoundOverError
        gesture, rating = planned.gestures[0], None
        if self._hears_applause:
            await show.show_simulated_audience(planned.id, audience, (pair,), rival=rival)
            host.raise_if_over()
            self._board.update_round(listening=True)
            self._board.update(state="listening")
            invited = max(gesture.stroke_time - _EARLY_APPLAUSE, 0.0)
            window = ListeningWindow(invited, APPLAUSE_WAIT, APPLAUSE_LIMIT)
            rating = await show.ports.listen(planned.id, window, overruled=host.is_over)
            host.raise_if_over()
            self._board.update_round(listening=False)
        return gesture, rating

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
                closing = self._close_in(LAST_CALL if self._hears_applause else VOTING_TIME)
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

    async def _react(self, result: RoundResult, rivals: tuple[Pair, Pair]) -> None:
        """Name the winner and play it once more. The round is stored, so this may be cut short."""
        show, played = self._show, self._board.round
        state = show.progress.state
        host = Host(show, lambda: show.progress.state.place != state.place or show.is_stopped)
        winner = next((pair for pair in rivals if pair.motion == result.winner), None)
        if winner and not show.repertoire.may_play(winner):
            winner = None
        with suppress(RoundOverError):
            reaction_time = 0.0
            if line := self._line(_REACTIONS.get(result.verdict, "no_answer"), played):
                reaction_time = (await host.say(line, winner)).duration
            if self._settings.votes:
                await self._leave_on_screen(host, result, RESULT_TIME - reaction_time)
            # The closing lines promise to remember, which is true only if some answer counts.
            has_learned = any(each.counts for each in self._scoreboard.results)
            if state.phase is not Phase.RUN_OFFS and has_learned:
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
