"""`pref-learning motions record`: a motion from joint states, while someone poses the robot."""

import argparse
import os
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING

from pref_learning.cli.keyboard import enter_was_pressed
from pref_learning.cli.options import (
    add_json,
    add_numbers,
    add_settings,
    numbers_from,
    settings_from,
)
from pref_learning.cli.output import print_json, warn
from pref_learning.cli.ros import add_domain, exit_status, ros
from pref_learning.common.printable import printable
from pref_learning.errors import InputError, ShowError
from pref_learning.settings import Declaration

if TYPE_CHECKING:
    from pref_learning.motion.motion import Motion
    from pref_learning.motion.recording import JointRecording
    from pref_learning.ros.process import Process

_SECONDS = Declaration("seconds", 600.0, "Stop after so long, if not before.", bounds=(0.1, 3000))
_NOTICEABLE_GAP = 0.5
"""Seconds."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="The new motion's name.")
    parser.add_argument(
        "-o", "--output", metavar="FILE", help="A new .yaml file. Default: NAME.yaml."
    )
    parser.add_argument(
        "--label", action="append", default=[], help="Give the motion this label. Repeatable."
    )
    add_numbers(parser, [_SECONDS])
    parser.add_argument(
        "--topic", default="/joint_states", help="Where joint states are. Default: /joint_states."
    )
    add_settings(parser, "robot", "patience")
    parser.set_defaults(ros_interfaces=["all"])  # It only listens, to a robot on any network.
    add_domain(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.motion.formats.native import read_labels
    from pref_learning.motion.recording import JointRecording
    from pref_learning.robot.profile import load_profile

    # Everything that can be refused is refused before anyone has posed a robot.
    settings, (seconds,) = settings_from(arguments), numbers_from(arguments, [_SECONDS])
    name = arguments.name.strip()
    if not name or not name.isprintable():
        raise InputError(f"the motion's name is {arguments.name!r}; use one line of text")
    output = _checked_output(arguments.output or f"{name}.yaml")
    labels = read_labels(",".join(arguments.label)) if arguments.label else ()
    take = JointRecording(tuple(load_profile(settings.robot).joints))
    with ros(settings, arguments.domain, alone=False) as process:
        from pref_learning.ros.probe import ProbeNode

        node = process.add(ProbeNode(settings))
        node.follow_joints(arguments.topic, take.add)
        warn(f"Waiting for joint states on {arguments.topic}.")
        end = time.monotonic() + settings.patience
        process.spin(lambda: take.joints or time.monotonic() > end)
        if not take.joints:
            if process.signal:
                return exit_status(process)
            raise ShowError(_silence(take, arguments.topic, settings.robot))
        _record(process, seconds)
        _warn_of_holes(take, node.now())
        # Still within ROS, where a second Ctrl-C only sets a flag and cannot cut the saving short.
        motion = take.motion(name, labels)
        _save(output, motion)
    _report(output, motion, as_json=arguments.json)
    return 0


def _checked_output(name: str) -> Path:
    from pref_learning.motion.formats.writing import check_new_file

    path = Path(name).expanduser()
    check_new_file(path)
    if not os.access(path.parent, os.W_OK | os.X_OK):
        raise InputError(f"{path}: its folder cannot be written")
    return path


def _silence(take: "JointRecording", topic: str, robot: str) -> str:
    if take.others:
        examples = ", ".join(sorted(take.others)[:3])
        return f"{topic} has joints such as {examples}, but none of {robot}'s; check --robot"
    return f"no joint states came on {topic}; start the robot, and check --topic and ROS_DOMAIN_ID"


def _record(process: "Process", seconds: float) -> None:
    warn(f"Recording for up to {seconds:g} s. Pose the robot, then press Enter or Ctrl-C.")
    end = time.monotonic() + seconds
    process.spin(lambda: time.monotonic() > end or enter_was_pressed())


def _warn_of_holes(take: "JointRecording", now: float) -> None:
    if take.missing:
        warn(f"Joint states lacked {', '.join(take.missing)}; left out.")
    if (gap := take.longest_gap(now)) > _NOTICEABLE_GAP:
        warn(f"Joint states stopped for {gap:.1f} s, and what moved meanwhile was missed.")


def _save(output: Path, motion: "Motion") -> None:
    """A performance cannot be had again, so it goes somewhere even if its file is now taken."""
    from pref_learning.motion.formats.writing import write_motions

    try:
        write_motions(output, [motion])
    except InputError as error:
        spare = Path(tempfile.mkdtemp(prefix="pref_learning-"), output.name)
        write_motions(spare, [motion])
        raise InputError(f"{error}. The recording is in {spare}") from None


def _report(output: Path, motion: "Motion", *, as_json: bool) -> None:
    if as_json:
        details = {"labels": motion.labels, "joints": motion.joints, "duration": motion.duration}
        print_json({"output": str(output), "name": motion.name, **details})
        return
    print(printable(f"Wrote {motion.name}, {motion.duration:.1f} s long, to {output}."))
    if not motion.labels:
        print("It has no label yet, so no story will call for it; add one in the file.")
