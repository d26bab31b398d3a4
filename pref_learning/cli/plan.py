"""`pref-learning plan`: each passage's trajectory, for random or favourite motions."""

import argparse
import textwrap
from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError

if TYPE_CHECKING:
    from pref_learning.rehearsal.telling import PlannedPassage

_DECIMALS = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "story", nargs="?", metavar="FILE", help="A story or music. Default: the shipped story."
    )
    add_settings(parser, "seed", "library", "robot", "urdf", "speed", "liveliness", "style")
    add_settings(parser, "subtitles", "moods", "language", "words_per_minute", "rate_every")
    add_settings(parser, "keep")
    parser.add_argument(
        "--store", metavar="PATH", help="Play this store's favourites. Default: random motions."
    )
    parser.add_argument(
        "--condition", metavar="NAME", help="With --store, only this study condition's favourites."
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.labels.source import read_script
    from pref_learning.motion.library import load_library
    from pref_learning.narration.voices import can_wait
    from pref_learning.planning.composer import Composer
    from pref_learning.rehearsal.assessment import called_for, joint_warnings, label_warnings
    from pref_learning.rehearsal.choices import Choices
    from pref_learning.rehearsal.telling import plan_script
    from pref_learning.robot.robot import load_robot

    settings = settings_from(arguments)
    if arguments.condition is not None and not settings.store:
        raise InputError("--condition names a study condition in a store; give that with --store")
    robot = load_robot(settings.robot, settings.urdf, settings.speed)
    library = load_library(settings.library)
    script = read_script(settings, library)
    choices = Choices(library)
    if settings.store:
        choices = Choices.from_store(library, settings.store, arguments.condition)
        if not choices.rankings:
            warn(f"{settings.store} has no ratings of these motions, so the choice is random.")
    warnings = (
        *label_warnings(script, library),
        *joint_warnings([*called_for(script, library), *library.filler], robot),
    )
    for notice in (*library.problems, *robot.notices, *script.notes, *warnings):
        warn(notice)
    seed = None if settings.seed < 0 else settings.seed
    composer = Composer.with_filler(robot, library, settings.liveliness, seed)
    passages = plan_script(script, library, composer, can_wait(settings), seed, choices=choices)
    if arguments.json:
        _print_document(passages)
    else:
        _print_report(passages)
    return 0


def _print_document(passages: Iterable["PlannedPassage"]) -> None:
    # A book's trajectories are large, so they are written one at a time.
    print('{"passages": [')
    for number, planned in enumerate(passages):
        print("," if number else "", end="")
        print_json(_entry(planned))
    print("]}")


def _entry(planned: "PlannedPassage") -> dict[str, Any]:
    trajectory = planned.plan.trajectory
    return {
        "text": planned.passage.text,
        "joints": trajectory.joints,
        "times": trajectory.times.tolist(),
        "positions": trajectory.positions.round(_DECIMALS).tolist(),
        "velocities": trajectory.velocities.round(_DECIMALS).tolist(),
        "strokes": [asdict(stroke) for stroke in planned.plan.strokes],
        "dropped": planned.dropped,
        "pauses": [asdict(pause) for pause in planned.plan.pauses],
    }


def _print_report(passages: Iterable["PlannedPassage"]) -> None:
    from pref_learning.rehearsal.telling import Totals

    totals = Totals()
    for number, planned in enumerate(passages, start=1):
        totals = totals.plus(planned)
        print(printable(f"{number}. {textwrap.shorten(planned.passage.text, 90)}"))
        for stroke in planned.plan.strokes:
            tempo = "" if abs(stroke.tempo - 1) < 0.005 else f" at tempo {stroke.tempo:.2f}"
            size = "" if abs(stroke.size - 1) < 0.005 else f" in size {stroke.size:.2f}"
            line = f"  {stroke.time:7.2f} s  {stroke.label}: {stroke.motion}{size}{tempo}"
            print(printable(line))
        for label, reason in zip(planned.dropped, planned.reasons, strict=True):
            print(printable(f"    dropped  {label}: {reason}"))
    print(f"\n{totals.performed} of {totals.cues} cues are performed in {totals.length:.1f} s.")
    print(
        f"The input lasts {totals.narration:.1f} s; lead-ins add {totals.lead_ins:.1f} s, "
        f"pauses {totals.pauses:.1f} s and gestures that outlast it {totals.overhang:.1f} s."
    )
