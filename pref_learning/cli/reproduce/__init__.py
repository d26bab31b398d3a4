"""`pref-learning reproduce`: run a paper's experiments."""

import argparse
import importlib
from pathlib import Path

from pref_learning.cli.options import add_json
from pref_learning.cli.output import warn
from pref_learning.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paper", choices=("mak", "abluf"))
    parser.add_argument("--trials", type=int, metavar="N", help="Default: as in the paper.")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="Default: 0.")
    parser.add_argument("--output", type=Path, metavar="DIR", help="Default: results/PAPER.")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.trials is not None and not 1 <= arguments.trials <= 100_000:
        raise InputError(f"trials is {arguments.trials}; use a whole number from 1 to 100000")
    if arguments.seed < 0:
        raise InputError(f"seed is {arguments.seed}; use a whole number from 0")
    output = arguments.output or Path("results") / arguments.paper
    paper = importlib.import_module(f"{__name__}.{arguments.paper}")
    try:
        output.mkdir(parents=True, exist_ok=True)
        earlier = set(output.iterdir())
        files = paper.reproduce(arguments.trials, arguments.seed, output, as_json=arguments.json)
    except OSError as error:
        raise InputError(f"{output}: cannot write the results: {error.strerror}") from error
    if replaced := [file.name for file in files if file in earlier]:
        warn(f"Replaced the earlier {', '.join(replaced)} in {output}; --output keeps runs apart.")
    return 0
