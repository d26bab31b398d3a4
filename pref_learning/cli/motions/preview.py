"""`pref-learning motions preview`: a contact sheet and an animation of motions, or of a story."""

import argparse
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, printable, warn
from pref_learning.errors import InputError
from pref_learning.settings import Declaration, Settings

if TYPE_CHECKING:
    from pref_learning.execution.composer import Composer
    from pref_learning.motion.library import Library
    from pref_learning.motion.motion import Motion
    from pref_learning.preview.preview import Scene

_OPTIONS = (
    Declaration("start", 0.0, "The second at which the animation starts.", bounds=(0, 100_000)),
    Declaration("seconds", 30.0, "The longest that the animation runs.", bounds=(0.1, 300)),
    Declaration("view", -15.0, "Degrees from the front, to the robot's left.", bounds=(-180, 180)),
    Declaration("pixels", 360, "The animation's width; stills are half.", bounds=(64, 1024)),
)
_ROWS_ON_A_SHEET = 24
_LONGEST_STEM = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="Motions or labels. Default: all.")
    parser.add_argument(
        "--story",
        nargs="?",
        const="",
        metavar="FILE",
        help="Draw a story or a piece of music instead, as `plan` composes it. "
        "Without a file: the shipped story.",
    )
    parser.add_argument(
        "-o",
        "--output",
        default=".",
        metavar="FOLDER",
        help="Where the pictures go. Files already there are kept. Default: here.",
    )
    for option in _OPTIONS:
        text = f"{option.description} Default: {option.default:g}."
        parser.add_argument(f"--{option.name}", default=option.default, metavar="N", help=text)
    add_settings(parser, "library", "robot", "urdf", "speed")
    add_settings(parser, "seed", "subtitles", "moods", "language", "words_per_minute")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.execution.composer import Composer
    from pref_learning.motion.library import load_library
    from pref_learning.preview.pictures import FRAME_INTERVAL, animation, contact_sheet
    from pref_learning.preview.preview import excerpt
    from pref_learning.preview.rendering import Renderer
    from pref_learning.robot.profile import load_profile
    from pref_learning.robot.robot import load_robot
    from pref_learning.robot.urdf import read_urdf_text

    settings = settings_from(arguments)
    start, seconds, view, pixels = (item.convert(vars(arguments)[item.name]) for item in _OPTIONS)
    robot = load_robot(settings.robot, settings.urdf, settings.speed)
    library = load_library(settings.library)
    for notice in (*library.problems, *robot.notices):
        warn(notice)
    if arguments.story is None:
        takes = _motion_takes(arguments.names, library, Composer(robot))
        stem = "-".join(arguments.names) or "motions"
    elif arguments.names:
        raise InputError("give the names of motions or --story, not both")
    else:
        takes = list(excerpt(_story_takes(settings, library, Composer(robot)), start, seconds))
        stem = Path(settings.story).stem or "story"
    shown = excerpt(takes, start, seconds) if arguments.story is None else takes
    frames = [frame for take in shown for frame in take.frames(FRAME_INTERVAL)]
    if not frames:
        raise InputError(f"start is {start:g} s, which is after the end")
    strips = [strip for take in takes for strip in take.strips()]

    urdf = str(settings.urdf or load_profile(settings.robot).urdf)
    urdf_text, folder = read_urdf_text(urdf), Path(arguments.output).expanduser()
    with Renderer(urdf_text, robot.joints, pixels // 2, view, urdf) as renderer:
        sheets = [
            _save(
                contact_sheet(renderer, strips[row : row + _ROWS_ON_A_SHEET]), folder, stem, "png"
            )
            for row in range(0, len(strips), _ROWS_ON_A_SHEET)
        ]
    with Renderer(urdf_text, robot.joints, pixels, view, urdf) as renderer:
        film = _save(animation(renderer, frames), folder, stem, "gif")
    length = len(frames) * FRAME_INTERVAL
    if length >= seconds:
        warn(f"The animation stops after {seconds:g} s; --start and --seconds choose another part.")
    if arguments.json:
        print_json({"sheets": sheets, "animation": film, "gestures": len(strips)})
    else:
        print(printable("\n".join([*sheets, film])))
    return 0


def _motion_takes(names: Sequence[str], library: "Library", composer: "Composer") -> list["Scene"]:
    from pref_learning.preview.preview import motion_take

    motions: dict[str, Motion] = {}
    dances_last = sorted(library.motions, key=lambda name: library.motions[name].beats)
    for name in names or dances_last:
        named = [library.motions[name]] if name in library.motions else library.motions_for(name)
        motions |= {motion.name: motion for motion in named or [library.motion_named(name)]}
    takes = {name: motion_take(motion, composer) for name, motion in motions.items()}
    unplayable = ", ".join(name for name, take in takes.items() if not take.plan.strokes)
    playable = [take for take in takes.values() if take.plan.strokes]
    if unplayable:
        problem = f"{composer.robot.name} cannot play {unplayable}; see `motions check`"
        if not playable:
            raise InputError(problem)
        warn(problem)
    return playable


def _story_takes(settings: Settings, library: "Library", composer: "Composer") -> Iterator["Scene"]:
    from pref_learning.common import shipped
    from pref_learning.labels.source import read_script
    from pref_learning.narration.voices import can_wait
    from pref_learning.preview.dry_run import plan_script
    from pref_learning.preview.preview import Scene

    story = Path(settings.story or shipped.STORY)
    script = read_script(settings, library)
    if not any(passage.cues for passage in script.passages):
        raise InputError(f"{story}: nothing in it has a motion in this library")
    for note in script.notes:
        warn(note)
    seed = None if settings.seed < 0 else settings.seed
    for planned in plan_script(script, library, composer, can_wait(settings), seed):
        yield Scene(planned.plan, planned.gestures)


def _save(picture: bytes, folder: Path, stem: str, extension: str) -> str:
    """Write under the first free name of `stem`, `stem-2`, `stem-3` and so on."""
    # A motion's name comes from someone's file, and must not lead out of the folder.
    stem = re.sub(r"[^\w-]+", "_", stem)[:_LONGEST_STEM]
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.{extension}" for n in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not path.exists())
        with path.open("xb") as file:
            file.write(picture)
    except OSError as error:
        raise InputError(f"{error.filename or folder}: {error.strerror}") from None
    return str(path)
