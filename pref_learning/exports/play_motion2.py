"""Writing PAL's play_motion2 parameters, with a row of positions on each line as PAL does."""

import math
from collections.abc import Iterator, Sequence

import yaml

from pref_learning.exports.animation import APPROACHES, Animation, plain_names

# Any node's name will do, since a robot's launch file chooses it.
_HEADER = ("/**:", "  ros__parameters:", "    motions:")


def play_motion2_yaml(animations: Sequence[Animation]) -> bytes:
    lines = list(_HEADER)
    for key, each in zip(plain_names(each.name for each in animations), animations, strict=True):
        lines += [f"      {_quoted(key)}:", *(f"        {line}" for line in _motion(each))]
    return "\n".join([*lines, ""]).encode()


def _motion(animation: Animation) -> Iterator[str]:
    """Every number has a decimal point: play_motion2 skips a motion whose lists hold integers."""
    trajectory = animation.trajectory
    yield "meta:"
    yield f"  name: {_quoted(animation.name)}"
    yield '  usage: "demo"'
    yield f"  description: {_quoted(animation.description)}"
    yield f"joints: [{', '.join(map(_quoted, trajectory.joints))}]"
    times = trajectory.times + APPROACHES["play_motion2"]
    yield f"times_from_start: [{', '.join(f'{time:.2f}' for time in times)}]"
    yield "positions: ["
    for row in trajectory.positions:
        yield f"  {', '.join(f'{value:.6f}' for value in row.tolist())},"
    yield "  ]"


def _quoted(text: str) -> str:
    """ROS reads a bare `yes` or `12` as a boolean or a number, and the motion would not load."""
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()
