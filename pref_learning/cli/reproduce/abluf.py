"""`pref-learning reproduce abluf`: the simulations of the paper on uncertain feedback."""

import csv
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from rich.table import Table

from pref_learning.cli.output import print_json, terminal
from pref_learning.common.printable import printable
from pref_learning.experiments import abluf_statistics as statistics
from pref_learning.experiments.abluf import PAPER_SIZES, RANDOM_COACH, run_task
from pref_learning.experiments.abluf_figures import write_figures
from pref_learning.experiments.abluf_statistics import MEASURES, SIGNIFICANCE, Row

DEFAULT_TRIALS = 100
"""The paper does not say how many it ran."""
_DIGITS = {"rats": 3, "gap": 2, "distance": 1, "sigma": 2}
_NOTE = "All trainers are simulated. Simulation cannot reproduce the paper's studies with people."


def reproduce(trials: int | None, seed: int, output: Path, *, as_json: bool) -> list[Path]:
    trials = trials or DEFAULT_TRIALS
    results = {task.name: run_task(task, trials, seed) for task in (*PAPER_SIZES, RANDOM_COACH)}
    summary, tests = statistics.summary_rows(results), statistics.significance_rows(results)
    files = [
        _write_csv(output / "trials.csv", statistics.trial_rows(results)),
        _write_csv(output / "summary.csv", summary),
        _write_csv(output / "significance.csv", tests),
        *write_figures(results, output),
    ]
    if as_json:
        run = {"trials": trials, "seed": seed, "note": _NOTE, "files": list(map(str, files))}
        print_json(run | {"summary": summary, "significance": tests})
        return files
    console = terminal()
    console.print(_summary_table(summary, trials), _verdict_table(tests), _NOTE)
    console.print(printable(f"Wrote {', '.join(file.name for file in files)} in {output}"))
    return files


def _write_csv(path: Path, rows: Sequence[Row]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def _summary_table(summary: Sequence[Row], trials: int) -> Table:
    title = f"Mean ± standard error of {trials} trials, by states x actions"
    table = Table("Task", "Agent", *map(str.capitalize, _DIGITS), title=title, padding=0)
    for task, rows in groupby(summary, lambda row: row["task"]):
        for row in rows:
            table.add_row(task, row["agent"], *(_cell(row, measure) for measure in _DIGITS))
        table.add_section()
    return table


def _cell(row: Row, measure: str) -> str:
    if row[measure] is None:
        return ""
    return statistics.with_error(row[measure], row[f"{measure}_se"], _DIGITS[measure])


def _verdict_table(tests: Sequence[Row]) -> Table:
    title = f"Paired t-tests at p < {SIGNIFICANCE}"
    table = Table("Task", "Comparison", *map(str.capitalize, MEASURES), title=title)
    for task, of_task in groupby(tests, lambda row: row["task"]):
        for pair, rows in groupby(of_task, lambda row: f"{row['agent']} against {row['rival']}"):
            table.add_row(task, pair, *(row["verdict"] for row in rows))
        table.add_section()
    return table
