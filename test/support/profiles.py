"""Profiles that are written from public robots' URDFs, for tests."""

from functools import cache
from pathlib import Path

from support.meshes import EXAMPLES, example_robot

from pref_learning.robot.profile import parse_profile
from pref_learning.robot.profile_writer.draft import draft_profile
from pref_learning.robot.robot import build_robot
from pref_learning.robot.urdf_file import read_urdf_text


@cache
def profiled(name):
    """One of `EXAMPLES`, or any URDF by its path."""
    urdf = str(example_robot(EXAMPLES[name]) if name in EXAMPLES else name)
    text = read_urdf_text(urdf)
    profile = parse_profile(draft_profile(text, urdf, {}).fields, Path("robot.yaml"))
    return build_robot(profile, text, source=urdf)
