"""`pref-learning motions list`: what the library holds."""

import argparse
from typing import TYPE_CHECKING, Any

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable

if TYPE_CHECKING:
    from pref_learning.motion.motion import Motion

_WIDEST_COLUMN = 48


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--label", help="List only the motions that carry this label.")
    add_settings(parser, "library")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.motion.library import load_library

    library = load_library(settings_from(arguments).library)
    warn(*library.problems)
    motions = list(library.motions.values())
    if arguments.label is not None:
        motions = list(library.motions_for(arguments.label.lower()))
    if arguments.json:
        entries = [_entry(motion) for motion in motions]
        print_json({"motions": entries, "words": library.words, "problems": library.problems})
    else:
        _print_table(motions)
    return 0


def _entry(motion: "Motion") -> dict[str, Any]:
    """A motion as JSON. Its times are seconds, or beats if `beats` is not 0."""
    return {
        "name": motion.name,
        "labels": motion.labels,
        "joints": motion.joints,
        "duration": round(motion.duration, 9),
        "start": motion.start,
        "end": motion.end,
        "stroke": motion.stroke,
        "beats": motion.beats,
        "description": motion.description,
    }


def _print_table(motions: list["Motion"]) -> None:
    rows = [("Motion", "Labels", "Joints", "Length", "Stroke"), *map(_row, motions)]
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            f"{cell:{side}{width}}" for cell, side, width in zip(row, "<<>>>", widths, strict=True)
        )
        print(printable("  ".join(cells).rstrip()))
    labels = {label for motion in motions for label in motion.labels}
    print(f"\nMotions: {len(motions)}. Labels: {len(labels)}.")
    if unlabelled := sum(not motion.labels for motion in motions):
        print(f"Unlabelled: {unlabelled}. A show plays these only once a label file names them.")


def _row(motion: "Motion") -> tuple[str, str, str, str, str]:
    length = f"{motion.beats:g} beats" if motion.beats else f"{motion.duration:.2f} s"
    stroke = "" if motion.beats else f"{motion.stroke:.2f} s"
    return motion.name, ", ".join(motion.labels) or "-", str(len(motion.joints)), length, stroke
