"""`pref-learning motions import`: any motion files, converted to our YAML."""

import argparse
import math
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pref_learning.cli.options import add_json
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import counted, printable
from pref_learning.errors import InputError

if TYPE_CHECKING:
    from pref_learning.motion.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="+", metavar="PATH", help="Motion files, label files or folders of them."
    )
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="A new .yaml file.")
    parser.add_argument(
        "--motion", action="append", metavar="NAME", help="Convert only this motion. Repeatable."
    )
    parser.add_argument(
        "--label", action="append", default=[], help="Give every motion this label. Repeatable."
    )
    parser.add_argument(
        "--start", type=float, metavar="N", help="Cut a BVH take from this second. Default: 0."
    )
    parser.add_argument(
        "--end", type=float, metavar="N", help="Cut it up to this second. Default: its end."
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.labels.gaps import unlabelled
    from pref_learning.motion.formats.native import read_labels
    from pref_learning.motion.formats.writing import check_new_file, write_motions
    from pref_learning.motion.library import load_library

    check_new_file(arguments.output)
    added = read_labels(",".join(arguments.label)) if arguments.label else ()
    if arguments.start is None and arguments.end is None:
        library = load_library(arguments.sources, coming_labels=added)
    else:
        end = math.inf if arguments.end is None else arguments.end
        library = _stretch(arguments.sources, arguments.start or 0.0, end)
    motions = [
        replace(motion, labels=tuple(dict.fromkeys(motion.labels + added)))
        for motion in map(library.motion_named, dict.fromkeys(arguments.motion or library.motions))
    ]
    used = {label for motion in motions for label in motion.labels}
    words = {label: entries for label, entries in library.declared_words.items() if label in used}
    write_motions(arguments.output, motions, words)
    warn(*library.problems)
    if sentence := unlabelled(motions):
        warn(
            f"{sentence} Add `labels: [...]` to each in {arguments.output}, or import with --label."
        )
    if arguments.json:
        names = [motion.name for motion in motions]
        print_json({"output": arguments.output, "motions": names, "problems": library.problems})
    else:
        count = counted(len(motions), "motion")
        print(printable(f"Wrote {count} to {arguments.output}."))
    return 0


def _stretch(sources: list[str], start: float, end: float) -> "Library":
    """A library of one motion: what a BVH take holds between these two times, in seconds."""
    from pref_learning.motion.formats.bvh import read_bvh
    from pref_learning.motion.formats.checks import MAX_SECONDS
    from pref_learning.motion.library import Library

    if len(sources) > 1 or not sources[0].lower().endswith(".bvh"):
        raise InputError("--start and --end cut one .bvh file; give only that")
    if not 0 <= start < min(end, MAX_SECONDS) or math.isnan(end):
        raise InputError(f"--start must be from 0 to {MAX_SECONDS:g} s, and --end must be later")
    contents = read_bvh(Path(sources[0]), start, end)
    return Library({each.name: each for each in contents.motions}, {}, tuple(contents.problems))
