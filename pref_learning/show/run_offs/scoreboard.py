"""Keeps the results of the present game on the status board in step with the log."""

from collections.abc import Mapping
from dataclasses import replace

from pref_learning.history.records import PairedAnswer, RunOff
from pref_learning.show.log_writer import LogWriter, event, game_of
from pref_learning.show.run_offs.round import RoundResult, result_of
from pref_learning.show.status import StatusBoard


class Scoreboard:
    """A game is the run-offs after one telling, or else an audience's one round of a study."""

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
        for number, record in enumerate(played, start=1):
            label = record.label if isinstance(record, RunOff) else ""
            self.add(record, number, words.get(label, label))

    def begin_round(self, audience: str, telling: int) -> None:
        """Clear the results if they belong to an earlier game than this one."""
        last = self._log_writer.last_round
        if last and game_of(last) != (audience, telling):
            self._board.update_operator(results=(), hands_for="")

    def add(self, record: RunOff | PairedAnswer, number: int, word: str) -> RoundResult:
        """Show a round that is in the log."""
        result = replace(result_of(record, self._log_writer.decisions), number=number, word=word)
        self._board.update_operator(results=(*self.results, result), hands_for=result.id)
        return result

    def correct(self, shown: RoundResult, first: int, second: int) -> None:
        """Log a show of hands, which takes the place of the round's earlier votes."""
        self._log_writer.add_event(event("hands", shown.id, first=first, second=second))
        self._refresh(replace(shown, corrected=True))

    def discard(self, round_id: str) -> None:
        self._log_writer.add_event(event("discard", round_id))
        if shown := self.find(round_id):
            self._refresh(shown)

    def _refresh(self, shown: RoundResult) -> None:
        record = next(each for each in self._log_writer.last_game if each.id == shown.id)
        result = replace(
            result_of(record, self._log_writer.decisions),
            number=shown.number,
            word=shown.word,
            corrected=shown.corrected,
        )
        results = tuple(result if each.id == result.id else each for each in self.results)
        self._board.update_operator(results=results)
        if self._board.round.id == result.id:
            self._board.update_round(result=result)
