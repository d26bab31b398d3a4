"""What a line typed in a show's terminal asks for."""

import re
from collections.abc import Callable

from pref_learning.common.rating import Rating
from pref_learning.show.controls import Controls
from pref_learning.show.director import Director
from pref_learning.show.loop import RefusalError

KEYS = (
    "Type s to stop, p to pause, e to end the telling, d to discard a rating "
    "or n for a new audience, then Enter"
)
GAME_KEYS = (
    "In the run-offs, k skips a round, g ends the game, x discards the last result, "
    "and two numbers are a show of hands"
)
_HEADCOUNT_DIGITS = 5
_HANDS = re.compile(r"([0-9]{1,6})(?:\s*[:/]\s*|,?\s+)([0-9]{1,6})")


class TypedControls:
    def __init__(self, director: Director, controls: Controls, stop: Callable[[], str]) -> None:
        self._director, self._controls = director, controls
        self._heard_at_last_number: Rating | None = None
        self._commands: dict[str, Callable[[], str]] = {
            "": director.start,
            "s": stop,
            "p": director.pause,
            "e": director.end_telling,
            "d": controls.discard_last_rating,
            "n": director.announce_audience,
            "k": controls.skip_round,
            "g": controls.end_game,
            "x": controls.discard_last_run_off,
        }

    def obey(self, line: str) -> str:
        """Carry out a key, a show of hands, a score or a headcount, and return the answer."""
        if line in self._commands:
            return self._commands[line]()
        if hands := _HANDS.fullmatch(line):
            return self._controls.enter_votes(int(hands[1]), int(hands[2]))
        if self._director.board.round.id:
            raise RefusalError(f"{line!r} is not a show of hands, such as 12 7. {GAME_KEYS}")
        try:
            number = float(line)
        except ValueError:
            raise RefusalError(f"{line!r} is not a score, such as 7 or 7.5. {KEYS}") from None
        is_late = self._may_be_late()
        if self._director.board.status.state != "waiting":
            return self._controls.enter_score(number, source="manual")
        if is_late:
            raise RefusalError(
                f"{line} came too late to be a score; if it is the headcount, type it again"
            )
        if not (line.isdecimal() and len(line) <= _HEADCOUNT_DIGITS):
            raise RefusalError(f"{line} is not a headcount, and no score is awaited")
        return self._director.start(int(line))

    def is_awaited(self, line: str) -> bool:
        """Whether a piped line is due. A score waits for its passage, and not only for a turn."""
        board = self._director.board
        if board.status.state == "waiting" or board.operator.score_deadline:
            return True
        is_for_game = bool(_HANDS.fullmatch(line)) or (line != "" and line in self._commands)
        return board.operator.scores_are_manual and board.round.phase == "voting" and is_for_game

    def _may_be_late(self) -> bool:
        """Whether this is the first number since the wait for a manual score ran out."""
        director, before = self._director, self._heard_at_last_number
        heard = director.storyteller.last_heard if director.is_set_up else None
        self._heard_at_last_number = heard
        if heard is None or heard is before:
            return False
        return heard.value is None and heard.source == "manual"
