"""`pref-learning reproduce mak`: the paper's two figures and its table."""

from pathlib import Path

from pref_learning.cli.output import print_json, terminal
from pref_learning.common.printable import printable
from pref_learning.experiments.mak import TRIALS, run_experiments
from pref_learning.experiments.mak_figures import draw_figures
from pref_learning.experiments.mak_table import HEADINGS, Row, tabulate, write_tables


def reproduce(trials: int | None, seed: int, output: Path, *, as_json: bool) -> list[Path]:
    trials = trials or TRIALS
    outcomes = run_experiments(trials, seed)
    rows = tabulate(outcomes)
    files = [*write_tables(outcomes, rows, output), *draw_figures(outcomes, output)]
    if as_json:
        table = [row.record() for row in rows]
        print_json({"trials": trials, "seed": seed, "table": table, "files": [*map(str, files)]})
    else:
        _print_table(rows, trials)
        print(printable(f"Wrote {', '.join(file.name for file in files)} to {output}"))
    return files


def _print_table(rows: list[Row], trials: int) -> None:
    from rich.table import Table

    title = f"Table I: mean ± deviation over {trials} simulated trials"
    table = Table(*HEADINGS, title=title, box=None, padding=(0, 1, 0, 0), pad_edge=False)
    for row in rows:
        table.add_row(*row.cells(), style="dim" if row.source == "published" else "")
    terminal().print(table)
