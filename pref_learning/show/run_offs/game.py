"""Playing one round: choose two rivals, show each, take applause and votes, commit, react."""

import uuid
from contextlib import suppress
from dataclasses import replace

from pref_learning.common.rating import Rating
from pref_learning.common.waiting import Deadline, until
from pref_learning.history.evidence import is_ignored
from pref_learning.history.records import Audience, Event, PlayedPair, RunOff, utc_now
from pref_learning.learning import Pair
from pref_learning.learning.requests import Slot
from pref_learning.show.audiences import learner_for
from pref_learning.show.log_writer import event
from pref_learning.show.ports import Window
from pref_learning.show.production import Production
from pref_learning.show.run_offs.host import Host, RoundOverError, excerpt_for, word_for
from pref_learning.show.run_offs.lines import HostLines
from pref_learning.show.run_offs.round import Round, RunOffResult, Votes, result_of
from pref_learning.show.state import Phase

APPLAUSE_WAIT, APPLAUSE_LIMIT = 2.0, 5.0
"""Seconds for applause to start, and the longest that it is followed. Short, to keep the pace."""
LAST_CALL, VOTING_TIME = 2.0, 5.0
"""Seconds that phones get after the robot has asked: with applause as well, and without."""
_FINAL_COUNT = 1.5
"""Seconds to wait for it. After that the last running count stands."""


class Game:
    """`last_stored` is the id of the last round, for as long as a show of hands may be for it."""

    def __init__(self, production: Production, lines: HostLines) -> None:
        self.last_stored = ""
        self._show, self._board, self._lines = production, production.board, lines
        self._settings = production.settings
        self._hears_applause = self._settings.audience != "manual"
        self._hands: tuple[int, int] | None = None
        self._set_aside: set[tuple[int, str]] = set()
        """Tellings and labels whose round taught nothing, so the learner would ask it again."""

    async def play_round(self, audience: Audience) -> None:
        """A round that is stopped or interrupted leaves no record, and is played afresh."""
        show, progress = self._show, self._show.progress
        state = progress.state
        rivals = await show.learner.choose_run_off(self._slots(), audience)
        if progress.state.pause or progress.state.place != state.place:
            return
        if not rivals:
            show.board.notice("No more run-offs: there are no two gestures left to ask about.")
            progress.move_to(progress.state.game_ended(progress.programme))
            return

        def is_over() -> bool:
            is_offered = show.repertoire.may_play(rivals[0]) and show.repertoire.may_play(rivals[1])
            return progress.state.place != state.place or show.is_stopped or not is_offered

        try:
            run_off = await self._contest(Host(show, is_over), rivals, audience)
            await self._react(self.commit_run_off(run_off), rivals)
        except RoundOverError:
            if progress.state.place != state.place:
                self._set_aside.add((state.telling, rivals[0].label))
        finally:
            self._board.show_round(Round())

    def commit_run_off(self, run_off: RunOff) -> RunOffResult:
        """Store the round with the step past it, and only then make its result known.

        `LearnerClient.learn` takes it in before the next choice.
        """
        show, progress, hands = self._show, self._show.progress, self._hands
        events: list[Event] = []
        if hands:
            events.append(event("hands", run_off.id, first=hands[0], second=hands[1]))
        telling = progress.state.telling
        progress.move_to(progress.state.round_done(progress.programme), run_off, *events)
        show.learner.queue(run_off)
        self.last_stored = run_off.id
        result = result_of(run_off, show.log_writer.decisions)
        tag = progress.audience.tag if progress.audience else ""
        if not (result.applause or result.votes) or is_ignored(tag, self._settings.ignore_tags):
            self._set_aside.add((telling, run_off.label))
        self._board.update_operator(run_offs=self._board.operator.run_offs + 1)
        self.show_last_result()
        self._update(
            phase="result", applause=result.applause, votes=result.votes, winner=result.winner
        )
        for view in self._board.views:
            view.run_off(result)
        return result

    def take_hands(self, first: int, second: int) -> bool:
        """Note a show of hands for the round under way. False if it is not that far, or is over."""
        if is_open := self._board.round.phase in ("second", "voting", "counting"):
            self._hands = first, second
        return is_open

    def show_last_result(self) -> None:
        last, decisions = self._show.log_writer.last_run_off, self._show.log_writer.decisions
        if last:
            self._board.update_operator(
                last_run_off=result_of(last, decisions),
                last_run_off_is_discarded=last.id in decisions.discarded,
            )

    def _slots(self) -> list[Slot]:
        """One for each cue that has a choice, so that a label that comes often weighs more."""
        playable = (
            tuple(pair for pair in slot if pair not in self._show.repertoire.unplayable)
            for slot in self._show.repertoire.slots.elements()
        )
        slots, telling = [s for s in playable if len(s) > 1], self._show.progress.state.telling
        return [s for s in slots if (telling, s[0].label) not in self._set_aside] or slots

    async def _contest(self, host: Host, rivals: tuple[Pair, Pair], audience: Audience) -> RunOff:
        show, state, label = self._show, self._show.progress.state, rivals[0].label
        prefix = "dance_" if excerpt_for(show.script, rivals[0]) else ""
        words = show.repertoire.library.words_for(self._lines.language)
        played = Round(
            id=str(uuid.uuid4()),
            number=state.round + 1,
            rounds=show.progress.programme.rounds,
            label=label,
            word=label if prefix else word_for(show.script, label, words.get(label, ())),
            first=rivals[0].motion,
            second=rivals[1].motion,
            language=self._lines.language,
        )
        self._hands = None
        if state.round == 0:
            how = "votes" if self._takes_votes else "claps" if self._hears_applause else "hands"
            await self._say(host, f"opening_{how}", played)
        question = self._line(f"{prefix}question", played)
        self._board.show_round(replace(played, phase="first", question=question))
        first, first_rating = await self._present(host, f"{prefix}first", rivals[0], audience, 1)
        self.last_stored = ""
        self._update(phase="second")
        second, second_rating = await self._present(host, f"{prefix}second", rivals[1], audience, 2)
        votes = await self._take_votes(host)
        ratings = first_rating, second_rating
        if all(rating and rating.value == 0 for rating in ratings):
            # Silence for both says that nobody is playing along, not that they are equal.
            silence = Rating(None, reason="nobody clapped for either")
            ratings = silence, silence
        return RunOff(
            *(played.id, utc_now(), audience.id, show.story, show.robot),
            learner=learner_for(self._settings, audience.condition),
            outcome="completed",
            first=first,
            second=second,
            ratings=ratings,
            votes=(votes.first, votes.second) if votes.first + votes.second else None,
            telling=state.telling + 1,
        )

    async def _present(
        self, host: Host, kind: str, pair: Pair, audience: Audience, rival: int
    ) -> tuple[PlayedPair, Rating | None]:
        show, line = self._show, self._line(kind, self._board.round)
        planned = await host.present(line, pair, rated=self._hears_applause)
        if not planned.gestures:
            show.repertoire.unplayable.add(pair)
            raise RoundOverError
        gesture, rating = planned.gestures[0], None
        if self._hears_applause:
            await show.show_simulated_audience(planned.id, audience, (pair,), rival=rival)
            host.require_going()
            self._update(listening=True)
            self._board.update(state="listening")
            # People clap as soon as they have seen the gesture, while the arm is still moving.
            window = Window(max(gesture.stroke_time - 0.5, 0.0), APPLAUSE_WAIT, APPLAUSE_LIMIT)
            rating = await show.ports.listen(planned.id, window, overruled=host.is_over)
            host.require_going()
            self._update(listening=False)
        return show.repertoire.record(gesture), rating

    async def _take_votes(self, host: Host) -> Votes:
        """Give phones and hands their time, close the round, and return the phones' count."""
        phones = self._takes_votes and self._show.ports.votes().phones > 0

        def is_settled() -> bool:
            return bool(self._hands) or host.is_over()

        if not self._hands and (phones or not self._hears_applause):
            self._update(phase="voting")
            await self._say(host, "vote" if self._takes_votes else "hands", self._board.round)
            self._board.update(state="listening")
            if not self._hears_applause:
                await until(
                    lambda: is_settled() or self._votes.first + self._votes.second,
                    Deadline(self._settings.manual_timeout),
                )
            if self._takes_votes and not is_settled():
                self._update(closes_in=LAST_CALL if self._hears_applause else VOTING_TIME)
                await until(is_settled, Deadline(self._board.round.closes_in))
        host.require_going()
        self._update(phase="counting", closes_in=0.0)
        if self._takes_votes:
            await until(lambda: self._votes.final or host.is_over(), Deadline(_FINAL_COUNT))
        host.require_going()
        return self._votes

    async def _react(self, result: RunOffResult, rivals: tuple[Pair, Pair]) -> None:
        """Name the winner and play it once more. The round is stored, so this may be cut short."""
        show, played = self._show, self._board.round
        place = show.progress.state.place
        host = Host(show, lambda: show.progress.state.place != place or show.is_stopped)
        winner = next((pair for pair in rivals if pair.motion == result.winner), None)
        kind = "draw" if result.applause or result.votes else "no_answer"
        if winner:
            kind = "first_wins" if winner == rivals[0] else "second_wins"
        with suppress(RoundOverError):
            if line := self._line(kind, played):
                await host.say(
                    line, winner if winner and show.repertoire.may_play(winner) else None
                )
            if place[0] is not Phase.RUN_OFFS:
                await self._say(host, "closing", played)

    async def _say(self, host: Host, kind: str, played: Round) -> None:
        if line := self._line(kind, played):
            await host.say(line)

    def _line(self, kind: str, played: Round) -> str:
        return self._lines.next(kind, word=played.word, number=played.number, rounds=played.rounds)

    def _update(self, **changes: object) -> None:
        self._board.show_round(replace(self._board.round, **changes))  # type: ignore[arg-type]

    @property
    def _takes_votes(self) -> bool:
        return self._settings.votes and not self._settings.fast

    @property
    def _votes(self) -> Votes:
        votes = self._show.ports.votes()
        return votes if votes.round_id == self._board.round.id else Votes()
