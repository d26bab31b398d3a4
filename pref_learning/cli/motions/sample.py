"""`pref-learning motions sample`: one motion as its file defines it, before any robot's limits."""

import argparse
import csv
import math
import sys

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="A name that `motions list` shows.")
    add_settings(parser, "library")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.motion.library import load_library
    from pref_learning.motion.motion import SAMPLE_RATE

    library = load_library(settings_from(arguments).library)
    motion = library.motion_named(arguments.name)
    warn(*library.problems)
    first = math.floor(round(motion.start * SAMPLE_RATE, 6))
    last = math.ceil(round(motion.end * SAMPLE_RATE, 6))
    times = [step / SAMPLE_RATE for step in range(first, last + 1)]
    positions = motion.sample(times).round(9).tolist()
    if arguments.json:
        print_json({"joints": motion.joints, "times": times, "positions": positions})
    else:
        table = csv.writer(sys.stdout, lineterminator="\n")
        table.writerow(["beat" if motion.beats else "time", *map(_heading, motion.joints)])
        table.writerows([time, *row] for time, row in zip(times, positions, strict=True))
    return 0


def _heading(joint: str) -> str:
    # A spreadsheet would take these for the start of a formula.
    return printable("'" + joint if joint.startswith(("=", "+", "-", "@", "\t")) else joint)
