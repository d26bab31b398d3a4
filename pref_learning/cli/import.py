"""`pref-learning import`: add choices from another tool, or from another store, to a store."""
# ruff: noqa: N999 (each command is found by the name of its module)

import argparse
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, warn

if TYPE_CHECKING:
    from pref_learning.history.importing import ImportCounts
    from pref_learning.history.records import PlayedPair
    from pref_learning.history.vote_file import VoteFile
    from pref_learning.motion.library import Library
    from pref_learning.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="A CSV file with the columns rater, label, first, second and winner, and perhaps tag. "
        "The winner is a motion's name, or empty for a tie. "
        "Or another store, whose raters and choices then join this one.",
    )
    parser.add_argument(
        "--store", required=True, metavar="PATH", help="The store. It is made if there is none."
    )
    add_settings(parser, "library", "robot", "language", "only_tags", "ignore_tags")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments)
    store = Path(settings.store).expanduser()
    if _is_store(arguments.file):
        counts = _join(arguments.file, store, settings)
    else:
        counts = _import(arguments, store, settings)
    if arguments.json:
        print_json(asdict(counts))
    else:
        warn(_summary(counts, store))
    return 0


def _is_store(path: Path) -> bool:
    """A pipe is left unread, and the CSV reader reports a file that cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(16) == b"SQLite format 3\0"
    return False


def _join(source: Path, store: Path, settings: "Settings") -> "ImportCounts":
    from pref_learning.errors import InputError
    from pref_learning.history.ballot_box import BallotBox
    from pref_learning.history.importing import join_store
    from pref_learning.history.store import read_log
    from pref_learning.history.tags import TagFilter

    log = read_log(source, envelopes=False)
    if not log.choices:
        raise InputError(f"{source} is a store with no rater's choices")
    tags = TagFilter.for_file(settings, [each.tag for each in log.raters if each.tag])
    with BallotBox(source) as other, BallotBox(store) as box:
        return join_store(box, other, tags)


def _import(arguments: argparse.Namespace, store: Path, settings: "Settings") -> "ImportCounts":
    from pref_learning.common.language import Language
    from pref_learning.history.ballot_box import BallotBox
    from pref_learning.history.importing import import_votes
    from pref_learning.history.relabelling import relabelled
    from pref_learning.history.store import is_used, read_log
    from pref_learning.history.tags import TagFilter
    from pref_learning.history.vote_file import read_votes
    from pref_learning.motion.library import load_library
    from pref_learning.robot.profile import load_profile

    library = load_library(settings.library)
    robot = load_profile(settings.robot).name if arguments.robot else ""
    offered = relabelled(read_log(store, envelopes=False)).repertoire() if is_used(store) else []
    # Unless a library is named, the motions that the store's shows had need no naming again.
    kept = [] if settings.library else offered
    code_page = Language.parse(settings.language).code_page
    file = read_votes(arguments.file, _names(library, kept), code_page)
    tags = TagFilter.for_file(settings, file.tags.values())
    # The store is opened last, so that a bad file leaves no empty one behind.
    with BallotBox(store) as box:
        return import_votes(box, file, _repertoire(file, library, offered, kept), robot, tags)


def _names(library: "Library", kept: list["PlayedPair"]) -> dict[str, list[str]]:
    """The names of each label's motions."""
    pairs = [(label, each.name) for each in library.motions.values() for label in each.labels]
    names = defaultdict(list)
    for label, motion in dict.fromkeys([*pairs, *((each.label, each.motion) for each in kept)]):
        names[label].append(motion)
    return dict(names)


def _repertoire(
    file: "VoteFile", library: "Library", offered: list["PlayedPair"], kept: list["PlayedPair"]
) -> tuple["PlayedPair", ...]:
    """The gestures of the file's labels.

    Where the store says which motions were `offered`, only those that the file names join them,
    since the others may be beyond this robot. Those `kept` are used as the store describes them.
    """
    from pref_learning.history.records import PlayedPair
    from pref_learning.motion.features import motion_features

    named = {(row.label, motion) for row in file.rows for motion in (row.first, row.second)}
    labels, listed = {label for label, _ in named}, {each.label for each in offered}
    wanted = named | {(each.label, each.motion) for each in offered}
    gestures = {
        (label, motion.name): PlayedPair(
            label, motion.name, motion.content_hash, motion_features(motion)
        )
        for label in sorted(labels)
        for motion in library.motions_for(label)
        if label not in listed or (label, motion.name) in wanted
    }
    gestures |= {(each.label, each.motion): each for each in kept if each.label in labels}
    return tuple(gestures.values())


def _summary(counts: "ImportCounts", store: Path) -> str:
    others = {
        "Already there": counts.already_there,
        "Left out, as their raters have withdrawn": counts.withdrawn,
        "Left out by their tags": counts.other_tags,
    }
    return " ".join(
        [
            f"Choices added to {store}: {counts.added:,}. Raters: {counts.raters:,}.",
            *(f"{name}: {count:,}." for name, count in others.items() if count),
        ]
    )
