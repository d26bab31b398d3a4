"""Features are a few numbers that describe how a motion looks.

The learner uses them to carry what an audience likes in one motion over to similar motions.
"""

import re

import numpy as np

from pref_learning.motion.motion import Motion
from pref_learning.robot.layout import REST

FEATURE_NAMES = ("reach", "sweep", "speed", "length", "rhythm", "both_arms", "head", "torso")

_SAMPLES = 64
"""The number of evenly spaced poses from which a motion is measured."""
_SECONDS_PER_BEAT = 0.5
"""Dance moves are measured at 120 beats a minute."""
_MINOR_JOINT_WEIGHT = 0.2
"""Hands and legs add little to how a gesture looks, so their movement counts for less."""

# The amounts at which a feature is 0.5. They are those of an ordinary gesture.
_TYPICAL_REACH = 2.0  # radians from the rest pose
_TYPICAL_SWEEP = 1.0  # radians
_TYPICAL_SPEED = 2.0  # radians a second
_TYPICAL_SECONDS = 1.2

# A head or a torso turns much less than an arm does for the same effect.
_HEAD_GAIN = 4
_TORSO_GAIN = 6

# A joint belongs to the first part whose pattern its name matches, or else to the right arm.
_PARTS = {
    "hand": r"(?i)hand|grip|finger|thumb",
    "head": r"(?i)head|neck",
    "torso": r"^(Hip|Knee)|(?i:torso|waist|spine|trunk|chest)",
    "leg": r"(?i)leg|hip|knee|ankle|foot|wheel",
    "left": r"^L[A-Z]|(?i:left|(^|_)l(_|$))",
}


def motion_features(motion: Motion) -> tuple[float, ...]:
    """One value from 0 to 1 for each of `FEATURE_NAMES`. A mirror image has the same ones.

    They are: how far from rest it gets, how far it sweeps, its mean speed, its duration, how
    often it goes to and fro, how evenly it uses the arms, and the head's and torso's share.
    """
    parts = np.array([_body_part(joint) for joint in motion.joints])
    weights = np.where((parts == "hand") | (parts == "leg"), _MINOR_JOINT_WEIGHT, 1.0)
    positions = motion.sample(np.linspace(motion.start, motion.end, _SAMPLES))
    rest = [REST.get(curve.joint, curve.values[0]) for curve in motion.curves]
    offsets = (positions - rest) * weights
    seconds = motion.duration * (_SECONDS_PER_BEAT if motion.beats else 1.0)
    sweep = np.linalg.norm(np.ptp(offsets, axis=0))
    path_length = np.linalg.norm(np.diff(offsets, axis=0), axis=1).sum()
    excursions = np.abs(offsets).max(axis=0)
    left, right, head, torso = (
        np.linalg.norm(excursions[parts == part]) for part in ("left", "right", "head", "torso")
    )
    features = (
        _saturating(np.linalg.norm(offsets, axis=1).max(), _TYPICAL_REACH),
        _saturating(sweep, _TYPICAL_SWEEP),
        _saturating(path_length, _TYPICAL_SPEED * seconds),
        _saturating(seconds, _TYPICAL_SECONDS),
        _saturating(max(path_length - sweep, 0.0), sweep),
        2 * _saturating(min(left, right), max(left, right)),
        _saturating(_HEAD_GAIN * head, left + right),
        _saturating(_TORSO_GAIN * torso, left + right),
    )
    return tuple(round(feature, 6) for feature in features)


def _body_part(joint: str) -> str:
    return next((part for part, pattern in _PARTS.items() if re.search(pattern, joint)), "right")


def _saturating(amount: float | np.floating, half_at: float | np.floating) -> float:
    """Map an amount from 0 upward onto 0 to 1, so that the amount `half_at` gives 0.5."""
    return float(amount / (amount + half_at)) if amount > 1e-9 else 0.0
