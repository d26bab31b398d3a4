"""`pref-learning motions rivals`: visibly different forms of a label's only motion."""

import argparse
from collections import Counter
from typing import TYPE_CHECKING

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError

if TYPE_CHECKING:
    from pref_learning.motion.library import Library
    from pref_learning.motion.motion import Motion


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="Labels or motions. Default: every label that has only one motion.",
    )
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="A new .yaml file.")
    add_settings(parser, "library", "robot", "urdf")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.labels.gaps import LABEL_REMEDY, unlabelled
    from pref_learning.motion.formats.writing import check_new_file, write_motions
    from pref_learning.motion.library import load_library
    from pref_learning.planning.composer import Composer
    from pref_learning.rehearsal.rivals import make_rivals
    from pref_learning.robot.robot import load_robot

    check_new_file(arguments.output)
    settings = settings_from(arguments)
    library = load_library(settings.library)
    originals = _originals(arguments.names, library)
    composer = Composer(load_robot(settings.robot, settings.urdf))
    # A rival must not replace a motion, nor repeat one, as it would on a second run.
    taken = {*library.motions, *(motion.content_hash for motion in library.motions.values())}
    rivals, without = [], []
    for original in originals:
        made = make_rivals(original, composer)
        new = [rival for rival in made if taken.isdisjoint((rival.name, rival.content_hash))]
        rivals += new
        if not new:
            without.append(original.name)
    failure = f"no new rival that {composer.robot.name} can play differs visibly from "
    if not rivals:
        raise InputError(f"{failure}{', '.join(without)}; `motions check` tells if it plays at all")
    write_motions(arguments.output, rivals)
    warn(*library.problems)
    if without:
        warn(f"Warning: {failure}{', '.join(without)}.")
    if sentence := unlabelled(rivals):
        warn(f"{sentence} {LABEL_REMEDY}")
    names = [rival.name for rival in rivals]
    if arguments.json:
        print_json({"output": arguments.output, "motions": names})
    else:
        print(printable(f"Wrote {', '.join(names)} to {arguments.output}."))
        given = (*(settings.library or ["builtin"]), arguments.output)
        print(printable("Use them with " + " ".join(f"--library {path}" for path in given)))
    return 0


def _originals(names: list[str], library: "Library") -> list["Motion"]:
    """The motions that these names or labels stand for, each once."""
    from pref_learning.motion.formats.contents import IDLING, LISTENING, TALKING

    counts = Counter(label for motion in library.motions.values() for label in motion.labels)
    lonely = [
        label
        for label in counts
        if counts[label] == 1 and label not in (TALKING, IDLING, LISTENING)
    ]
    if not (names or lonely):
        raise InputError("no label has only one motion; name the motion to make rivals of")
    originals = {}
    for name in names or lonely:
        labelled = library.motions_for(name.lower())
        if names and (name in library.motions or not labelled):
            labelled = (library.motion_named(name),)
        if len(labelled) > 1:
            choices = ", ".join(motion.name for motion in labelled)
            raise InputError(f"the label {name!r} has rivals already; name one of {choices}")
        originals[labelled[0].name] = labelled[0]
    return list(originals.values())
