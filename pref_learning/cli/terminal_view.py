"""A show in the terminal: each passage with its gestures and rating, over a progress bar."""

from collections.abc import Sequence

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.table import Table
from rich.text import Text

from pref_learning.common.printable import printable
from pref_learning.history.favourites import chance_text
from pref_learning.history.records import Performance
from pref_learning.planning.requests import PlayedGesture
from pref_learning.show.commentary import (
    SummaryView,
    gestures_text,
    in_condition,
    passage_text,
    rating_text,
    run_off_text,
)
from pref_learning.show.run_offs.round import Round, RoundResult
from pref_learning.show.status import OperatorState, ShownFavourite, Status

_BAR = 30
"""Characters in the bar for a score of 1."""
_HANDS = "Hands for the first and for the second, as 12 7, then Enter:"


class TerminalView(SummaryView):
    """`has_typing` says that scores are typed. Then there is no bar, as it would erase them."""

    def __init__(self, console: Console, *, has_typing: bool = False) -> None:
        super().__init__()
        self.welcome = ""
        """Shown once the show has got under way, so that a failure to start stays one line."""
        self._console = console
        self._concluded_place = (0, 0)
        self._round, self._operator = Round(), OperatorState()
        self._progress = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            console=console,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            disable=has_typing or not console.is_terminal,
        )
        self._task = self._progress.add_task("Starting", total=None)

    def __enter__(self) -> "TerminalView":
        self._progress.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._progress.disable:
            self._progress.stop()

    def notice(self, text: str) -> None:
        self._print(text, "yellow")

    def status(self, status: Status) -> None:
        before = self._status
        super().status(status)
        if self.welcome and status.passages:
            self.notice(self.welcome)
            self.welcome = ""
        if len(status.scores) > len(before.scores):
            self._print(
                f"Score {status.scores[-1]:.2f}{in_condition(status.condition)}", "bold green"
            )
        if status.telling != before.telling:
            self._console.rule(Text(printable(f"{status.title}: telling {status.telling}")))
        if status.state != before.state:
            self._ask(status)
        self._show_progress()

    def performed(
        self, performance: Performance, gestures: Sequence[PlayedGesture], dropped: Sequence[str]
    ) -> None:
        if performance.outcome == "completed":
            self._print(passage_text(performance))

    def concluded(self, performance: Performance) -> None:
        if performance.pairs:
            gestures, rating = printable(gestures_text(performance)), rating_text(performance)
            line = Text.assemble("    ", (gestures, "cyan"), "  ", (printable(rating), "bold"))
            self._console.print(line, soft_wrap=True)
        self._concluded_place = (self._status.telling, self._status.passage)
        self._show_progress()

    def operator_state(self, state: OperatorState) -> None:
        before, self._operator = self._operator, state
        if state.score_deadline and not before.score_deadline:
            self._print(f"Your score, {state.score_scale}, then Enter:", "bold")

    def round(self, played: Round) -> None:
        before, self._round = self._round, played
        if played.id and played.id != before.id:
            title = "Study" if played.is_study else f"Run-off {played.number} of {played.rounds}"
            self._print(f"{title}: {played.question}")

    def run_off(self, result: RoundResult) -> None:
        self._print(f"    {run_off_text(result)}", "cyan")

    def sum_up(self) -> None:
        """Print the favourites, and a simulated audience's score after each telling."""
        for condition, favourites in self._favourites.items():
            if favourites:
                self._show_favourites(condition, favourites)
        if self._status.scores:
            self._console.rule("Score: 0 is random gestures, 1 the simulated audience's best")
            width = max(map(len, self.scored))
            for index, score in enumerate(self._status.scores):
                condition = f"{self.scored[index]:<{width}} " if width else ""
                bar = "#" * round(score * _BAR)
                self._print(f"Telling {index + 1:<3} {condition}{score:.2f} {bar}", "green")

    def _show_favourites(self, condition: str, favourites: Sequence[ShownFavourite]) -> None:
        table = Table("Label", "Favourite", "Chance it is best", box=None, title_justify="left")
        for each in sorted(favourites, key=lambda each: each.label):
            names = (each.label, f"{each.motion} (pinned)" if each.pinned else each.motion)
            chance = chance_text(each.chance) if each.rivals else ""
            table.add_row(*map(Text, map(printable, names)), chance)
        self._console.rule(Text(printable(f"What the audience likes{in_condition(condition)}")))
        self._console.print(table)
        if needed := self._ratings_needed.get(condition):
            self._print(f"About {needed} more ratings would settle it.")

    def _show_progress(self) -> None:
        """Count the passages that are over: of the whole show, or of an endless one's telling."""
        status = self._status
        total = status.passages * status.tellings
        earlier = (status.telling - 1) * status.passages if total else 0
        is_over = self._concluded_place == (status.telling, status.passage) or (
            status.state == "finished" and not status.message
        )
        if status.passage:
            told = status.passage if is_over else status.passage - 1
        else:  # It is between tellings, or before one.
            told = status.passages if status.telling and self._operator.phase != "run_offs" else 0
        self._progress.update(
            self._task,
            description=status.state.capitalize().ljust(10),
            total=total or status.passages or None,
            completed=max(earlier + told, 0),
            refresh=True,
        )

    def _ask(self, status: Status) -> None:
        """Say what the operator can type in the state that has just begun."""
        if status.state == "waiting":
            ready = status.message[:1].upper() + status.message[1:]
            if status.passages:  # Otherwise there is no story to start, as in `serve`.
                self._print(f"{ready}. Press Enter to start, or type the headcount first.", "bold")
        elif status.state == "paused":
            self._print(f"Paused: {status.message}. Press Enter to go on.", "bold")
        elif status.state == "listening" and self._round.id and self._operator.scores_are_manual:
            self._print(_HANDS, "bold")

    def _print(self, text: str, style: str = "") -> None:
        self._console.print(Text(printable(text), style), soft_wrap=True)
