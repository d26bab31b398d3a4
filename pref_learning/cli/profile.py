"""`pref-learning profile`: write a robot's profile from its URDF."""

import argparse
import os
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pref_learning.cli.options import add_json
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.history.saving import save_files, save_numbered

if TYPE_CHECKING:
    from pref_learning.robot.profile_writer.draft import Draft
    from pref_learning.robot.robot import Robot

_LIMBS = ("waist", "head", "left_arm", "right_arm")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("urdf", metavar="URDF", help="The robot's URDF or xacro file.")
    # With "*", Python before 3.12.7 would not accept these after an option.
    parser.add_argument(
        "xacro_arguments",
        nargs="+",
        default=[],
        metavar="NAME:=VALUE",
        help="Optional arguments for a xacro file. The profile remembers them.",
    ).required = False
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help="A new .yaml file. A picture of some poses goes beside it.",
    )
    parser.add_argument(
        "--controllers",
        action="append",
        metavar="FILE",
        help="A ros2_control YAML file with the robot's controllers. Repeatable.",
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="A key of the profile's body, such as forward=-x or head=pan,tilt. Repeatable.",
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.robot.collision.clearance import CHECKED, coverage_of
    from pref_learning.robot.profile_writer.draft import profile_text
    from pref_learning.robot.robot import load_robot

    output, given = Path(arguments.output).expanduser(), dict(map(_key, arguments.set))
    if os.path.lexists(output):
        raise InputError(f"{output}: already exists; choose another name")
    xacro_arguments = dict(map(_xacro_argument, arguments.xacro_arguments))
    draft = _draft(arguments.urdf, xacro_arguments, given, arguments.controllers or ())
    urdf = _path_from(output, Path(arguments.urdf).expanduser())
    text = profile_text(draft, urdf, xacro_arguments)
    save_files({output: text.encode()}, replace=False)
    robot = load_robot(str(output))
    notes = [f"Check {key}: {doubt}." for key, doubt in draft.doubts.items()]
    notes += robot.notices
    if (coverage := coverage_of(robot)) != CHECKED:
        notes.append(f"Self-collision is {coverage}.")
    picture = _draw(robot, output, notes)
    warn(*notes)
    body = draft.fields["body"]
    if arguments.json:
        print_json({"output": str(output), "picture": picture, "body": body, "notes": notes})
        return 0
    moving = set(compress(robot.joints, robot.movable))
    counts = {key: len(moving & set(body.get(key, ()))) for key in _LIMBS}
    followed = [entry.get("follows") for entry in draft.fields["joints"].values()]
    counts |= {"left_hand": followed.count("LHand"), "right_hand": followed.count("RHand")}
    found = ", ".join(
        f"{key.replace('_', ' ')} ({count})" for key, count in counts.items() if count
    )
    print(printable(f"Wrote {output}. It faces {body['forward']}; joints that move: {found}."))
    if picture:
        print(printable(f"Look at {picture}: each pose should be like our humanoid's above it."))
    return 0


def _draft(
    urdf: str, xacro_arguments: dict[str, str], given: dict[str, Any], controllers: Sequence[str]
) -> "Draft":
    """Draft the profile. If that fails for a xacro file, the error names the file's arguments."""
    from pref_learning.robot.profile_writer.draft import draft_profile
    from pref_learning.robot.urdf_file import read_urdf_text, xacro_argument_names

    text = read_urdf_text(urdf, xacro_arguments)
    known = xacro_argument_names(urdf, xacro_arguments)
    for name in xacro_arguments:
        if name not in known:
            takes = ", ".join(known) or "none"
            raise InputError(f"{urdf} has no xacro argument {name!r}; it takes {takes}")
    try:
        return draft_profile(text, urdf, given, controllers)
    except InputError as error:
        if not known or not str(error).startswith(urdf):
            raise
        raise InputError(
            f"{error}. This xacro file also takes arguments, as NAME:=VALUE: {', '.join(known)}"
        ) from None


def _xacro_argument(assignment: str) -> tuple[str, str]:
    name, separator, value = assignment.partition(":=")
    if not (name and separator):
        raise InputError(f"{assignment}: after the URDF, give only xacro arguments, as NAME:=VALUE")
    return name, value


def _key(assignment: str) -> tuple[str, Any]:
    """The key and value of one `--set`. A value with commas, or an empty one, is a list."""
    from pref_learning.robot.profile import KEYS

    key, equals, value = (part.strip() for part in assignment.partition("="))
    if key not in KEYS or not equals:
        raise InputError(f"--set {assignment}: use KEY=VALUE, with one of {', '.join(KEYS)}")
    items = [item.strip() for item in value.strip("[]").split(",") if item.strip()]
    return key, items[0] if len(items) == 1 else items


def _path_from(profile: Path, urdf: Path) -> str:
    """The URDF's path for the profile: relative if the two are near, so they can move together."""
    relative = os.path.relpath(urdf.parent.resolve() / urdf.name, profile.parent.resolve())
    return relative if Path(relative).parts.count("..") <= 2 else str(urdf.absolute())


def _draw(robot: "Robot", profile: Path, notes: list[str]) -> str | None:
    """Draw the robot beside our humanoid, and return the picture's path.

    Whatever keeps it from being drawn is added to the notes.
    """
    from pref_learning.motion.library import load_library
    from pref_learning.pictures.stills import TELLING_POSES, comparison
    from pref_learning.robot.geometry.appearance import appearance
    from pref_learning.robot.robot import load_robot

    motions = load_library([]).motions
    problems = appearance(robot.model, 20).problems
    notes += [f"Drawn with sticks: {each}." for each in problems if each not in " ".join(notes)]
    try:
        picture = comparison([load_robot("humanoid"), robot], [motions[n] for n in TELLING_POSES])
    except MissingDependencyError as error:
        notes.append(f"There is no picture: {error}.")
        return None
    return str(save_numbered(profile.with_suffix(".png"), picture))
