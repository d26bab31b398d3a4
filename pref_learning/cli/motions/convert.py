"""`pref-learning motions import`: any motion files, converted to our YAML."""

import argparse
from dataclasses import replace

from pref_learning.cli.options import add_json
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable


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
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.motion.formats.native import read_labels
    from pref_learning.motion.formats.writing import check_new_file, write_motions
    from pref_learning.motion.library import load_library
    from pref_learning.rehearsal.assessment import unlabelled

    check_new_file(arguments.output)
    added = read_labels(",".join(arguments.label)) if arguments.label else ()
    library = load_library(arguments.sources, coming_labels=added)
    motions = [
        replace(motion, labels=tuple(dict.fromkeys(motion.labels + added)))
        for motion in map(library.motion_named, dict.fromkeys(arguments.motion or library.motions))
    ]
    used = {label for motion in motions for label in motion.labels}
    words = {label: entries for label, entries in library.declared_words.items() if label in used}
    write_motions(arguments.output, motions, words)
    for problem in library.problems:
        warn(problem)
    if sentence := unlabelled(motions):
        warn(
            f"{sentence} Add `labels: [...]` to each in {arguments.output}, or import with --label."
        )
    if arguments.json:
        names = [motion.name for motion in motions]
        print_json({"output": arguments.output, "motions": names, "problems": library.problems})
    else:
        count = f"{len(motions)} motion{'s' if len(motions) > 1 else ''}"
        print(printable(f"Wrote {count} to {arguments.output}."))
    return 0
