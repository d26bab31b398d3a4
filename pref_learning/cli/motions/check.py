"""`pref-learning motions check`: what the chosen robot would make of each motion."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from difflib import get_close_matches
from typing import TYPE_CHECKING

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable

if TYPE_CHECKING:
    from pref_learning.rehearsal.assessment import Assessment
    from pref_learning.robot.robot import Robot

_COMMON_BEATS_PER_MINUTE = 120
_SLOWING_TOLERANCE = 0.05


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="Default: every motion.")
    parser.add_argument(
        "--strict",
        action="store_true",
        help="Exit with 1 if the profile is wrong, or a motion is broken, cannot be played, has "
        "unknown joints or collides.",
    )
    add_settings(parser, "library", "robot", "urdf", "speed")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.motion.library import load_library
    from pref_learning.planning.composer import Composer
    from pref_learning.rehearsal.assessment import CLIP_TOLERANCE, assess
    from pref_learning.robot.collision.clearance import CHECKED, coverage_of
    from pref_learning.robot.map_check import map_faults
    from pref_learning.robot.robot import load_robot

    settings = settings_from(arguments)
    robot = load_robot(settings.robot, settings.urdf, settings.speed)
    library = load_library(settings.library)
    motions = [library.motion_named(name) for name in arguments.names] or library.motions.values()
    warn(*library.problems, *robot.notices)
    coverage, wrong = coverage_of(robot), map_faults(robot)
    composer = Composer(robot)
    found = [assess(motion, composer) for motion in motions]
    if arguments.strict and coverage != CHECKED:
        warn(f"Warning: --strict cannot rule out self-collision, which was {coverage}.")
    if arguments.json:
        document = {"robot": robot.name, "self_collision": coverage, "problems": library.problems}
        document |= {"profile_faults": wrong}
        print_json({**document, "clip_tolerance": CLIP_TOLERANCE, "motions": [*map(asdict, found)]})
    else:
        _print_report(found, robot)
        print(
            f"The limits always hold. Not listed: slowing by up to {_SLOWING_TOLERANCE:.0%}, and "
            f"clipping by up to {CLIP_TOLERANCE:g} rad ({CLIP_TOLERANCE:.0%} of a range under 1)."
        )
        print(printable(f"Self-collision: {coverage}."))
        for fault in wrong:
            print(printable(f"Wrong profile: {fault}."))
    faulty = any(not item.playable or item.unknown_joints or item.collisions for item in found)
    return int(arguments.strict and (faulty or bool(library.problems or wrong)))


def _print_report(found: Sequence["Assessment"], robot: "Robot") -> None:
    unchanged = 0
    for item in found:
        findings = list(_findings(item, robot))
        unchanged += not findings
        if findings:
            print(printable("\n  ".join([item.name, *findings])))
    playable = sum(item.playable for item in found)
    summary = f"{robot.name} can play {playable} of {len(found)} motions, {unchanged} as written."
    print(printable(summary))


def _findings(item: "Assessment", robot: "Robot") -> Iterator[str]:
    for collision in item.collisions:
        yield f"not offered: it collides, and no bending clears it: {collision}"
    if item.hardly_shown:
        yield "not offered: the robot lacks the joints that would make it visible"
    if item.moves_no_joint:
        yield "cannot be played: the robot moves none of its joints"
    if item.unknown_joints:
        yield "unknown joints: " + ", ".join(_guess(name, robot) for name in item.unknown_joints)
    if item.left_out:
        yield "left out: " + ", ".join(item.left_out)
    if item.clipped:
        yield "clipped: " + ", ".join(f"{name} by {by:.3f}" for name, by in item.clipped.items())
    if item.tempo is not None and item.tempo < (1 - _SLOWING_TOLERANCE) * robot.speed:
        yield f"slowed to {item.tempo:.0%} of its tempo{_cause(item, 'time')}"
    if item.top_beats_per_minute and item.top_beats_per_minute < _COMMON_BEATS_PER_MINUTE:
        top = item.top_beats_per_minute
        yield f"in half time above {top:.0f} beats a minute{_cause(item, 'beat')}"
    if item.bent:
        yield f"bent by up to {item.bent:.2f} rad to keep clear of itself"


def _cause(item: "Assessment", axis: str) -> str:
    """The end of a sentence that says which joint and which keys slow a motion."""
    if not (cause := item.bottleneck):
        return ""
    times = " and ".join(f"{time:.6g}" for time in cause.keys)
    where = "between the keys" if len(cause.keys) > 1 else "at the key"
    return f": {cause.joint} reaches its {cause.limit} limit {where} at {axis} {times}"


def _guess(joint: str, robot: "Robot") -> str:
    close = get_close_matches(joint, robot.joints, n=1, cutoff=0.85)
    return f"{joint} (did you mean {close[0]}?)" if close else joint
