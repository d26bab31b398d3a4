"""`pref-learning motions export`: favourites or a story, for a robot that does not run us."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from pref_learning.cli.offline import (
    STORY_SETTINGS,
    add_names_or_story,
    add_store,
    add_voice,
    choices_from,
    settings_with_store,
    voice_from,
    warn_of_gaps,
    warning_of_drops,
)
from pref_learning.cli.options import add_json, add_settings
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError
from pref_learning.settings import CAUTIOUS_SPEED, Settings

if TYPE_CHECKING:
    from pref_learning.exports.animation import Animation
    from pref_learning.exports.target import ExportTarget
    from pref_learning.rehearsal.choices import Choices
    from pref_learning.robot.robot import Robot

_FORMATS = {".yaml": "play_motion2", ".yml": "play_motion2", ".qianim": "qianim"}
"""The format that each suffix of the output's name stands for."""
_LONGEST_STORY = 3600.0
"""Seconds. The whole trajectory is held in memory, here and by most players."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_names_or_story(parser)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="PATH",
        help="A .yaml or .qianim file, or a folder for several .qianim files or for a bag.",
    )
    parser.add_argument(
        "--format",
        choices=("play_motion2", "qianim", "rosbag"),
        help="Default: by the output's name.",
    )
    parser.add_argument("--force", action="store_true", help="Replace files, but never a bag.")
    add_store(parser)
    add_voice(parser)
    add_settings(parser, *STORY_SETTINGS, "robot_namespace", "allow_unchecked")
    # Whatever plays the file may be a real robot.
    parser.set_defaults(speed=CAUTIOUS_SPEED)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.control.precautions import check_real_robot
    from pref_learning.exports.target import ExportTarget
    from pref_learning.motion.library import load_library
    from pref_learning.robot.robot import load_robot

    settings, output = settings_with_store(arguments), arguments.output.expanduser()
    kind = _format(arguments)
    robot = load_robot(settings.robot, settings.urdf, settings.speed)
    target = ExportTarget(kind, output, arguments.force, robot, settings.robot_namespace)
    precautions = check_real_robot(robot, allow_unchecked=settings.allow_unchecked)
    choices = choices_from(settings, load_library(settings.library))
    if arguments.story is None:
        animations = _gestures(arguments.names, choices, robot)
        files = target.write(animations)
    else:
        animations, files = _story(settings, choices, target)
    warn(*precautions)
    if kind != "qianim" and robot.held.any():
        warn("Joints that the profile holds are left out; allow_partial_joints_goal must be on.")
    if arguments.json:
        motions = [
            {
                "name": each.name,
                "description": each.description,
                "duration": each.trajectory.duration,
            }
            for each in animations
        ]
        print_json({"format": kind, "files": list(map(str, files)), "motions": motions})
    else:
        print(printable("\n".join(map(str, files))))
    return 0


def _format(arguments: argparse.Namespace) -> str:
    """The format that the flags ask for, once they are known to agree."""
    named = _FORMATS.get(arguments.output.suffix.lower())
    if not (kind := arguments.format or named):
        raise InputError(f"{arguments.output}: end the name in .yaml or .qianim, or give --format")
    if named not in (None, kind):
        raise InputError(f"{arguments.output}: that is a name for {named}, not for {kind}")
    if arguments.names and arguments.story is not None:
        raise InputError("give the names of motions or --story, not both")
    if kind == "rosbag" and arguments.story is None:
        raise InputError("a bag holds a whole story or dance; give --story")
    return str(kind)


def _gestures(names: list[str], choices: "Choices", robot: "Robot") -> list["Animation"]:
    """An animation from rest to rest for each motion or label, as `previews_named` finds them."""
    from pref_learning.exports.animation import Animation
    from pref_learning.planning.composer import Composer
    from pref_learning.rehearsal.preview import previews_named

    previews, unplayable = previews_named(names, choices, Composer(robot))
    warn(*choices.library.problems, *robot.notices, unplayable)
    animations = []
    for name, preview in previews.items():
        motion = preview.gestures[0].motion
        description = f"{motion.name}. {motion.description}".strip()
        animations.append(Animation(name, description, preview.plan.trajectory))
    return animations


def _story(
    settings: Settings, choices: "Choices", target: "ExportTarget"
) -> tuple[list["Animation"], list[Path]]:
    """Compose and write a whole telling. Returns its one animation, and the files written."""
    from pref_learning.exports.animation import record_telling
    from pref_learning.history.saving import draft_of
    from pref_learning.rehearsal.scenes import compose_scenes, read_script_for_scenes

    script, robot = read_script_for_scenes(settings, choices.library), target.robot
    if (minutes := script.passages[-1].end / 60) > _LONGEST_STORY / 60:
        raise InputError(f"this takes {minutes:.0f} minutes; export up to an hour at a time")
    sound = target.sound_path(script.title)
    if settings.story and Path(settings.story).resolve() == sound.resolve():
        raise InputError(f"{sound}: the sound would replace its own source; choose another name")
    scenes = compose_scenes(script, [choices], robot, voice_from(settings), settings)
    warn_of_gaps(script, choices.library, robot)
    with draft_of(sound) as draft:
        told = warning_of_drops(scenes)
        animations = [record_telling(script.title, told, robot, draft, target.approach)]
        return animations, [*target.write(animations), sound]
