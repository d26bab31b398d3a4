"""Motions are written for the joint layout that our humanoid shares with NAO and Pepper.

This module gives that layout's rest pose, its hands and its mirror symmetry.
"""

import math

HANDS = frozenset({"LHand", "RHand"})
"""The hand joints. They run from 0 (closed) to 1 (open), whatever a file's unit."""

_LEFT_ARM_AT_REST = {
    "ShoulderPitch": math.radians(85),
    "ShoulderRoll": math.radians(10),
    "ElbowYaw": math.radians(-70),
    "ElbowRoll": math.radians(-25),
    "WristYaw": 0.0,
    "Hand": 0.5,
}
_LEG = ("HipYawPitch", "HipRoll", "HipPitch", "KneePitch", "AnklePitch", "AnkleRoll")
_CENTRE = ("HeadYaw", "HeadPitch", "HipRoll", "HipPitch")


def _mirror_sign(joint: str) -> float:
    return -1.0 if joint.endswith(("Yaw", "Roll")) else 1.0


REST = {
    **dict.fromkeys(_CENTRE, 0.0),
    **{"L" + part: value for part, value in _LEFT_ARM_AT_REST.items()},
    **{"R" + part: value * _mirror_sign(part) for part, value in _LEFT_ARM_AT_REST.items()},
}
"""The upper body's rest pose, in radians."""

MIRROR = {
    **{joint: (joint, _mirror_sign(joint)) for joint in (*_CENTRE, "KneePitch")},
    **{
        side + part: (other + part, _mirror_sign(part))
        for part in (*_LEFT_ARM_AT_REST, *_LEG)
        for side, other in ("LR", "RL")
    },
}
"""Every joint of the layout, with its counterpart in a mirror and that one's sign."""
