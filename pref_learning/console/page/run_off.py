"""The run-off that is being played, or else the last one, with the operator's controls."""

from pref_learning.console.page.parts import box, button, card, field, mark, text
from pref_learning.console.state import ShowState
from pref_learning.show.run_offs.round import Round, RoundResult, Votes

_SIDES = ("first", "second")
_PHASES = {
    "first": "showing the first",
    "second": "showing the second",
    "voting": "last call for votes",
    "counting": "counting",
    "result": "result",
}


class RunOffCard:
    def __init__(self) -> None:
        with card("Run-off", "run-off for-show") as self._card:
            self._heading = text("round")
            with box("line rivals"):
                self._rivals = [_Rival() for _ in _SIDES]
            with box("line") as self._hands:
                for side in _SIDES:
                    field(f"Hands for {side}", side, "numeric", enters="enter_votes")
                self._enter = button("Enter hands", None, "enter_votes", reads=" ".join(_SIDES))
            with box("line"):
                self._in_game = (
                    button("Skip round", None, "skip_round"),
                    button("End game", None, "end_game"),
                )
                self._discard = button("Discard result", None, "discard_last_run_off")

    def refresh(self, state: ShowState) -> None:
        playing, operator = state.round, state.operator
        shown = playing if playing.id else next(reversed(operator.results), None)
        self._card.visible = shown is not None
        self._discard.visible = shown is not None and not state.round_is_open
        for part in (self._hands, *self._in_game):
            part.visible = bool(playing.id)
        # Until both have been seen, the show would take the hands for the round before.
        mark(self._enter, "disable", playing.phase == "first")
        if shown is None:
            return
        self._heading.text = _heading(shown)
        result = shown if isinstance(shown, RoundResult) else shown.result
        result = result or RoundResult("", "", "", "", "")
        votes, live = result.votes, state.latest(Votes)
        if state.round_is_open and live and live.round_id == playing.id:
            votes = (live.first, live.second)
        for index, (side, rival) in enumerate(zip(_SIDES, self._rivals, strict=True)):
            motion = getattr(shown, side)
            figures = [f"applause {each:.0f}" for each in result.applause[index : index + 1]]
            figures += [f"votes {each}" for each in votes[index : index + 1]]
            rival.show(motion, figures, is_lit=playing.phase == side or result.winner == motion)


class _Rival:
    def __init__(self) -> None:
        with box("rival") as self._box:
            self._motion, self._figures = text("rival-name"), text("note")

    def show(self, motion: str, figures: list[str], *, is_lit: bool) -> None:
        self._motion.text, self._figures.text = motion, " · ".join(figures)
        mark(self._box, "data-lit", "yes" if is_lit else "no")


def _heading(shown: Round | RoundResult) -> str:
    if isinstance(shown, Round):
        phase = "listening" if shown.listening else _PHASES[shown.phase]
        return f"Round {shown.number} of {shown.rounds}, {shown.label}: {phase}"
    outcome = f"{shown.winner} won" if shown.winner else "a draw"
    return f"Last, {shown.label}: {'discarded' if shown.verdict == 'discarded' else outcome}"
