"""Writing Pepper's and NAO's `.qianim` animations."""

import math
from collections.abc import Iterator
from xml.sax.saxutils import quoteattr

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.exports.animation import APPROACHES, KEY_RATE, Animation
from pref_learning.robot.layout import HANDS
from pref_learning.robot.robot import Robot


def qianim_xml(animation: Animation, robot: Robot) -> bytes:
    trajectory = animation.trajectory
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
    if joint in HANDS:
        return "dimensionless", 1.0
    is_sliding = robot.model.joints[joint].kind == "prismatic"
    return ("meter", 1.0) if is_sliding else ("degree", math.degrees(1))


def _keys(values: Floats, slopes: Floats) -> Iterator[str]:
    """Tangents that reach a third of the way to each neighbour give the trajectory's own cubics."""
    values, slopes = values.round(6) + 0.0, slopes.round(6)
    is_flat = (np.diff(values) == 0) & (slopes[:-1] == 0) & (slopes[1:] == 0)
    # While a joint holds still, only the two ends need keys.
    frames = np.flatnonzero(~np.r_[False, is_flat[:-1] & is_flat[1:], False]).tolist()
    first = round(APPROACHES["qianim"] * KEY_RATE)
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
