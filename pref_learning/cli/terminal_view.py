"""A show in the terminal: each passage with its gestures and rating, over a progress bar."""

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.table import Table
from rich.text import Text

from pref_learning.history.decisions import Decisions
from pref_learning.history.records import Performance
from pref_learning.printable import printable
from pref_learning.show.bulletin import Status, View
from pref_learning.show.commentary import favourites, gestures_text, passage_text, rating_text
from pref_learning.show.stage import Summary

_BAR = 30


class TerminalView(View):
    """`prompt` is shown whenever a rating is awaited. A moving bar would erase what is typed."""

    def __init__(self, console: Console, prompt: str = "") -> None:
        self.welcome = ""
        """Shown once the show has got under way, so that a failure to start stays one line."""
        self._console, self._prompt = console, prompt
        self._status = Status()
        self._summary = Summary()
        self._progress = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            console=console,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            disable=bool(prompt) or not console.is_terminal,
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
        before, self._status = self._status, status
        if self.welcome and status.passages:
            self.notice(self.welcome)
            self.welcome = ""
        if len(status.scores) > len(before.scores):
            self._print(f"Score {status.scores[-1]:.2f}", "bold green")
        if status.telling != before.telling:
            self._console.rule(Text(printable(f"{status.title}: telling {status.telling}")))
        if status.state != before.state:
            self._ask(status)
        total = status.passages * status.tellings
        done = (status.telling - 1) * status.passages if total else 0
        self._progress.update(
            self._task,
            description=status.state.capitalize().ljust(10),
            total=total or status.passages or None,
            completed=max(done + status.passage - 1, 0),
            refresh=True,
        )

    def concluded(self, performance: Performance) -> None:
        self._print(passage_text(performance))
        if performance.pairs:
            gestures, rating = printable(gestures_text(performance)), rating_text(performance)
            line = Text.assemble("    ", (gestures, "cyan"), "  ", (printable(rating), "bold"))
            self._console.print(line, soft_wrap=True)

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        self._summary = summary

    def sum_up(self) -> None:
        if best := favourites(self._summary.preferences):
            table = Table("Label", "Favourite", "Chance it is best", box=None, title_justify="left")
            for each in best:
                names = (Text(printable(name)) for name in (each.pair.label, each.pair.motion))
                table.add_row(*names, f"{each.best_probability:.0%}")
            self._console.rule("What the audience likes")
            self._console.print(table)
        if needed := self._summary.ratings_needed:
            self._print(f"About {needed} more ratings would settle it.")
        if self._status.scores:
            self._console.rule("Score: 0 is random gestures, 1 the simulated audience's best")
            for telling, score in enumerate(self._status.scores, 1):
                self._print(
                    f"Telling {telling:<3} {score:.2f} {'#' * round(score * _BAR)}", "green"
                )

    def _ask(self, status: Status) -> None:
        if status.state == "waiting":
            self._print("Ready. Press Enter to start, or type the headcount first.", "bold")
        elif status.state == "paused":
            self._print(f"Paused: {status.message}. Press Enter to go on.", "bold")
        elif status.state == "listening" and self._prompt:
            self._print(self._prompt, "bold")

    def _print(self, text: str, style: str = "") -> None:
        self._console.print(Text(printable(text), style), soft_wrap=True)
