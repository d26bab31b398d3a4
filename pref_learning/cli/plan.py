"""`pref-learning plan`: each passage's trajectory, for random or favourite motions."""

import argparse
import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from pref_learning.cli.offline import (
    STORY_SETTINGS,
    add_store,
    add_voice,
    choices_from,
    settings_with_store,
    voice_from,
    warn_of_gaps,
)
from pref_learning.cli.options import add_json, add_settings, add_story
from pref_learning.cli.output import print_json
from pref_learning.common.printable import printable

if TYPE_CHECKING:
    from pref_learning.rehearsal.telling import PlannedPassage

_DECIMALS = 8
"""Of positions and velocities in the JSON. Fewer would add noise to their differences."""
_AS_WRITTEN = 0.005
"""A size or tempo this near to 1 would be printed as 1.00, and so is left out."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    add_store(parser)
    add_voice(parser, default="none")
    add_settings(parser, *STORY_SETTINGS)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.labels.source import read_script
    from pref_learning.motion.library import load_library
    from pref_learning.planning.planner import Planner
    from pref_learning.rehearsal.telling import plan_telling
    from pref_learning.robot.robot import load_robot

    settings = settings_with_store(arguments)
    robot = load_robot(settings.robot, settings.urdf, settings.speed)
    library = load_library(settings.library)
    script = read_script(settings, library)
    choices, voice = choices_from(settings, library), voice_from(settings)
    passages = plan_telling(script, Planner(robot, library, settings), choices, voice)
    warn_of_gaps(script, library, robot)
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
        "strokes": [
            {
                "index": index,
                "label": stroke.label,
                "motion": stroke.motion,
                "cue_time": stroke.cue_time,
                "time": stroke.stroke_time,
                "size": stroke.size,
                "tempo": stroke.tempo,
            }
            for stroke, index in zip(planned.plan.strokes, planned.plan.served, strict=True)
        ],
        "dropped": planned.dropped,
        "pauses": [pause._asdict() for pause in planned.plan.pauses],
    }


def _print_report(passages: Iterable["PlannedPassage"]) -> None:
    from pref_learning.rehearsal.telling import TellingTotals

    totals = TellingTotals()
    for number, planned in enumerate(passages, start=1):
        totals = totals.plus(planned)
        print(printable(f"{number}. {textwrap.shorten(planned.passage.text, 90)}"))
        for stroke in planned.plan.strokes:
            tempo = "" if abs(stroke.tempo - 1) < _AS_WRITTEN else f" at tempo {stroke.tempo:.2f}"
            size = "" if abs(stroke.size - 1) < _AS_WRITTEN else f" in size {stroke.size:.2f}"
            line = f"  {stroke.time:7.2f} s  {stroke.label}: {stroke.motion}{size}{tempo}"
            print(printable(line))
        for label, reason in zip(planned.dropped, planned.reasons, strict=True):
            print(printable(f"    dropped  {label}: {reason}"))
        if planned.passage.waits_after:
            print("    waits for the operator")
    print(f"\n{totals.performed} of {totals.cues} cues are performed in {totals.length:.1f} s.")
    print(
        f"The input lasts {totals.narration:.1f} s; lead-ins add {totals.lead_ins:.1f} s, "
        f"pauses {totals.pauses:.1f} s and gestures that outlast it {totals.overhang:.1f} s."
    )
