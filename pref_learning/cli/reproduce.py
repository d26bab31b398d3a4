"""`pref-learning reproduce`: run a paper's experiments, and write its tables and figures."""

import argparse
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from rich.table import Table

from pref_learning.cli.options import add_json, add_numbers, numbers_from
from pref_learning.cli.output import print_json, terminal, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError
from pref_learning.experiments import abluf, mak
from pref_learning.experiments.trials import write_csv
from pref_learning.settings import Declaration

_OPTIONS = (
    Declaration("trials", 0, "Default: as in the paper.", bounds=(1, 100_000)),
    Declaration("seed", 0, "Fixes every random choice.", bounds=(0, 2**63 - 1)),
)
_ABLUF_TRIALS = 100
"""The paper does not say how many it ran."""
_DIGITS = {"rats": 3, "gap": 2, "distance": 1, "sigma": 2}
"""The decimals to print for each of the ABLUF paper's measures."""
_ABLUF_NOTE = (
    "All trainers are simulated. Simulation cannot reproduce the paper's studies with people."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paper", choices=("mak", "abluf"))
    add_numbers(parser, _OPTIONS)
    parser.add_argument("--output", type=Path, metavar="DIR", help="Default: results/PAPER.")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    trials, seed = numbers_from(arguments, _OPTIONS)
    output = arguments.output or Path("results") / arguments.paper
    reproduce = _reproduce_mak if arguments.paper == "mak" else _reproduce_abluf
    try:
        output.mkdir(parents=True, exist_ok=True)
        earlier = set(output.iterdir())
        files = reproduce(trials, seed, output, as_json=arguments.json)
    except OSError as error:
        raise InputError(f"{output}: cannot write the results: {error.strerror}") from error
    if replaced := [file.name for file in files if file in earlier]:
        warn(f"Replaced the earlier {', '.join(replaced)} in {output}; --output keeps runs apart.")
    return 0


def _reproduce_mak(trials: int, seed: int, output: Path, *, as_json: bool) -> list[Path]:
    from pref_learning.experiments.figures import write_mak_figures  # Matplotlib loads slowly.

    trials = trials or mak.TRIALS
    outcomes = mak.run_experiments(trials, seed)
    rows = mak.tabulate(outcomes)
    files = [*mak.write_tables(outcomes, rows, output), *write_mak_figures(outcomes, output)]
    if as_json:
        table = [row.record() for row in rows]
        print_json({"trials": trials, "seed": seed, "table": table, "files": [*map(str, files)]})
    else:
        _print_mak_table(rows, trials)
        print(printable(f"Wrote {', '.join(file.name for file in files)} to {output}"))
    return files


def _print_mak_table(rows: list[mak.MakTableRow], trials: int) -> None:
    title = f"Table I: mean ± deviation over {trials} simulated trials"
    table = Table(*mak.HEADINGS, title=title, box=None, padding=(0, 1, 0, 0), pad_edge=False)
    for row in rows:
        table.add_row(*row.cells(), style="dim" if row.source == "published" else "")
    terminal().print(table)


def _reproduce_abluf(trials: int, seed: int, output: Path, *, as_json: bool) -> list[Path]:
    from pref_learning.experiments.figures import write_abluf_figures  # Matplotlib loads slowly.

    trials = trials or _ABLUF_TRIALS
    results = {
        task.name: abluf.run_task(task, trials, seed)
        for task in (*abluf.PAPER_SIZES, abluf.RANDOM_COACH)
    }
    summary, tests = abluf.summary_rows(results), abluf.significance_rows(results)
    files = [
        write_csv(output / "trials.csv", abluf.trial_rows(results)),
        write_csv(output / "summary.csv", summary),
        write_csv(output / "significance.csv", tests),
        *write_abluf_figures(results, output),
    ]
    if as_json:
        run = {"trials": trials, "seed": seed, "note": _ABLUF_NOTE, "files": list(map(str, files))}
        print_json(run | {"summary": summary, "significance": tests})
        return files
    console = terminal()
    console.print(_summary_table(summary, trials), _verdict_table(tests), _ABLUF_NOTE)
    console.print(printable(f"Wrote {', '.join(file.name for file in files)} in {output}"))
    return files


def _summary_table(summary: Sequence[abluf.Row], trials: int) -> Table:
    title = f"Mean ± standard error of {trials} trials, by states x actions"
    table = Table("Task", "Agent", *map(str.capitalize, _DIGITS), title=title, padding=0)
    for task, rows in groupby(summary, lambda row: row["task"]):
        for row in rows:
            table.add_row(task, row["agent"], *(_cell(row, measure) for measure in _DIGITS))
        table.add_section()
    return table


def _cell(row: abluf.Row, measure: str) -> str:
    if row[measure] is None:
        return ""
    return abluf.with_error(row[measure], row[f"{measure}_se"], _DIGITS[measure])


def _verdict_table(tests: Sequence[abluf.Row]) -> Table:
    title = f"Paired t-tests at p < {abluf.SIGNIFICANCE}"
    table = Table("Task", "Comparison", *map(str.capitalize, abluf.MEASURES), title=title)
    for task, of_task in groupby(tests, lambda row: row["task"]):
        for pair, rows in groupby(of_task, lambda row: f"{row['agent']} against {row['rival']}"):
            table.add_row(task, pair, *(row["verdict"] for row in rows))
        table.add_section()
    return table
