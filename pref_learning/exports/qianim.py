"""Writes an animation as a `.qianim` file, for NAO and Pepper.

The format joins each joint's keys by cubic Bezier curves, so it can hold our own curve exactly.
"""

import math
from collections.abc import Iterator
from xml.sax.saxutils import quoteattr

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.exports.animation import (
    APPROACHES,
    KEY_RATE,
    Animation,
    check_curve,
    free_joints,
    smoothed,
)
from pref_learning.robot.layout import HANDS
from pref_learning.robot.robot import Robot

_TELLTALE_JOINTS = {"LHipYawPitch", "KneePitch"}
"""NAO's URDF has the first, and Pepper's the second, whatever a user's own profile is called."""
_DECIMALS = 6


def require_nao_or_pepper(robot: Robot) -> None:
    """Refuse any other robot, whose movement would pass the limits of the two that play these."""
    is_theirs = not _TELLTALE_JOINTS.isdisjoint(robot.model.joints) and robot.name != "humanoid"
    if not (is_theirs or robot.name in ("nao", "pepper")):
        raise InputError(
            f"a .qianim is for NAO or Pepper, and this one would be made for {robot.name}; "
            "give --robot nao or --robot pepper, with its --urdf"
        )


def qianim_xml(animation: Animation, robot: Robot) -> bytes:
    curve = smoothed(animation.trajectory)
    check_curve(curve, robot)
    trajectory = curve.only(free_joints(robot))
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        '<Animation typeVersion="2.0" xmlns:editor="http://www.aldebaran.com/animation/editor">',
    ]
    for column, joint in enumerate(trajectory.joints):
        unit, scale = _unit(joint, robot)
        values, slopes = trajectory.positions[:, column], trajectory.velocities[:, column]
        name = quoteattr(joint)
        lines += [
            f'  <ActuatorCurve actuator={name} mute="0" unit="{unit}" fps="{KEY_RATE}">',
            "\n".join(_keys(scale * values, scale * slopes / KEY_RATE)),
            "  </ActuatorCurve>",
        ]
    return "\n".join([*lines, "</Animation>", ""]).encode()


def _unit(joint: str, robot: Robot) -> tuple[str, float]:
    """The name of the joint's unit in the file, and how many of those make one of ours."""
    if joint in HANDS:
        return "dimensionless", 1.0
    is_sliding = robot.model.joints[joint].kind == "prismatic"
    return ("meter", 1.0) if is_sliding else ("degree", math.degrees(1))


def _keys(values: Floats, slopes: Floats) -> Iterator[str]:
    """The lines of one joint's keys, given its value and its change per frame at each frame.

    Tangents that reach a third of the way to each neighbour give the trajectory's own cubics.
    """
    # Adding zero turns -0.0 into 0.0.
    values, slopes = values.round(_DECIMALS) + 0.0, slopes.round(_DECIMALS)
    is_flat = (np.diff(values) == 0) & (slopes[:-1] == 0) & (slopes[1:] == 0)
    # While a joint holds still, only the two ends need keys.
    frames = np.flatnonzero(~np.r_[False, is_flat[:-1] & is_flat[1:], False]).tolist()
    first = round(APPROACHES["qianim"] * KEY_RATE) - 1  # A smoothed curve begins one key early.
    for place, frame in enumerate(frames):
        yield f'    <Key frame="{first + frame}" value="{values[frame]:.6f}">'
        for side, neighbour in (("left", place - 1), ("right", place + 1)):
            if 0 <= neighbour < len(frames):
                reach = (frames[neighbour] - frame) / 3
                rise = reach * slopes[frame] + 0.0
                yield (
                    f'      <Tangent side="{side}" abscissaParam="{reach:.6f}" '
                    f'ordinateParam="{rise:.6f}" editor:interpType="bezier"/>'
                )
        yield "    </Key>"
