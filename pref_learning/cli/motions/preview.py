"""`pref-learning motions preview`: a contact sheet and an animation of motions, or of a story."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pref_learning.cli.offline import (
    STORY_SETTINGS,
    VIEW,
    add_names_or_story,
    add_store,
    choices_from,
    settings_with_store,
)
from pref_learning.cli.options import add_json, add_numbers, add_settings, numbers_from
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError
from pref_learning.history.saving import save_numbered
from pref_learning.settings import Declaration, Settings

if TYPE_CHECKING:
    from pref_learning.rehearsal.choices import Choices
    from pref_learning.rehearsal.preview import Preview
    from pref_learning.robot.robot import Robot

_OPTIONS = (
    Declaration("start", 0.0, "The second at which the animation starts.", bounds=(0, 100_000)),
    Declaration("seconds", 30.0, "The longest that the animation runs.", bounds=(0.1, 300)),
    VIEW,
    Declaration("pixels", 360, "The animation's width; stills are half.", bounds=(64, 1024)),
)
_ROWS_ON_A_SHEET = 24
"""Gestures. A taller picture is slow to open, and hard to find anything in."""
_LONGEST_STEM = 60
"""Characters of a file's name, which leaves room for a number and a suffix."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_names_or_story(parser)
    parser.add_argument(
        "-o",
        "--output",
        default=".",
        metavar="FOLDER",
        help="Where the pictures go. Files already there are kept. Default: here.",
    )
    add_numbers(parser, _OPTIONS)
    add_store(parser)
    add_settings(parser, *STORY_SETTINGS)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.motion.library import load_library
    from pref_learning.pictures.rendering import Renderer
    from pref_learning.pictures.stills import FRAME_INTERVAL, animation, contact_sheet
    from pref_learning.planning.composer import Composer
    from pref_learning.rehearsal.preview import excerpt, previews_named
    from pref_learning.robot.robot import load_robot

    settings = settings_with_store(arguments)
    start, seconds, view, pixels = numbers_from(arguments, _OPTIONS)
    robot = load_robot(settings.robot, settings.urdf, settings.speed)
    library = load_library(settings.library)
    warn(*library.problems, *robot.notices)
    choices = choices_from(settings, library)
    if arguments.story is None:
        named, unplayable = previews_named(arguments.names, choices, Composer(robot))
        warn(unplayable)
        previews = list(named.values())
        stem = "-".join(arguments.names) or "motions"
    elif arguments.names:
        raise InputError("give the names of motions or --story, not both")
    else:
        previews = list(excerpt(_story_previews(settings, choices, robot), start, seconds))
        stem = Path(settings.story).stem or "story"
    shown = excerpt(previews, start, seconds) if arguments.story is None else previews
    frames = [frame for preview in shown for frame in preview.frames(FRAME_INTERVAL)]
    if not frames:
        raise InputError(f"start is {start:g} s, which is after the end")
    strips = [strip for preview in previews for strip in preview.strips()]

    folder = Path(arguments.output).expanduser()
    with Renderer.of(robot, pixels // 2, view) as renderer:
        sheets = [
            _save(
                contact_sheet(renderer, strips[row : row + _ROWS_ON_A_SHEET]), folder, stem, "png"
            )
            for row in range(0, len(strips), _ROWS_ON_A_SHEET)
        ]
    with Renderer.of(robot, pixels, view) as renderer:
        warn(*renderer.problems)
        film = _save(animation(renderer, frames), folder, stem, "gif")
    length = len(frames) * FRAME_INTERVAL
    if length >= seconds:
        warn(f"The animation stops after {seconds:g} s; --start and --seconds choose another part.")
    if arguments.json:
        print_json({"sheets": sheets, "animation": film, "gestures": len(strips)})
    else:
        print(printable("\n".join([*sheets, film])))
    return 0


def _story_previews(settings: Settings, choices: "Choices", robot: "Robot") -> Iterator["Preview"]:
    """Each passage of the story, as `plan` gives it. They are planned only when asked for."""
    from pref_learning.common import shipped
    from pref_learning.labels.source import read_script
    from pref_learning.planning.planner import Planner
    from pref_learning.rehearsal.preview import Preview
    from pref_learning.rehearsal.telling import plan_telling

    story, library = Path(settings.story or shipped.STORY), choices.library
    script = read_script(settings, library)
    if not any(passage.cues for passage in script.passages):
        raise InputError(f"{story}: nothing in it has a motion in this library")
    warn(*script.notes)
    for each in plan_telling(script, Planner(robot, library, settings), choices):
        yield Preview(each.plan, each.gestures)


def _save(picture: bytes, folder: Path, stem: str, extension: str) -> str:
    """Write a picture without replacing any, and give its path."""
    # A motion's name comes from someone's file, and must not lead out of the folder.
    stem = re.sub(r"[^\w-]+", "_", stem)[:_LONGEST_STEM]
    return str(save_numbered(folder / f"{stem}.{extension}", picture))
