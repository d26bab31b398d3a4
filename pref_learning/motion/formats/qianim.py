"""Pepper's and NAO's `.qianim` animations: XML, with a Bezier curve for each actuator."""

import math
from pathlib import Path

from pref_learning.common.input_file import read_bytes
from pref_learning.motion.formats.actuator_curves import MAX_BYTES, parse_timelines, scaled
from pref_learning.motion.formats.checks import checked_motion
from pref_learning.motion.formats.contents import Contents

_UNITS = {
    "degree": (math.radians(1), math.radians(1)),
    "radian": (1.0, 1.0),
    "meter": (1.0, 1.0),
    "dimensionless": (1.0, 1.0),
    None: (0.0, 1.0),  # Only a hand may go without.
}


def read_qianim(path: Path) -> Contents:
    contents = Contents(path)
    data = read_bytes(path, MAX_BYTES)
    with contents.skipping("motion", contents.stem):
        animation = parse_timelines(data, "Animation")[0]
        played = animation.played()
        for curve in played:
            curve.keys.sort()
        curves = scaled(played, animation.fps, _UNITS)
        contents.motions.append(checked_motion(contents.stem, curves))
    return contents
