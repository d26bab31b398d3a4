"""A few numbers that describe how a motion looks, so that taste can carry between motions."""

import re

import numpy as np

from pref_learning.motion.motion import Motion
from pref_learning.robot.layout import REST

FEATURE_NAMES = ("reach", "sweep", "speed", "length", "rhythm", "both_arms", "head", "torso")

_SAMPLES = 64
_SECONDS_PER_BEAT = 0.5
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
    parts = np.array([_part(joint) for joint in motion.joints])
    weights = np.where((parts == "hand") | (parts == "leg"), 0.2, 1.0)
    positions = motion.sample(np.linspace(motion.start, motion.end, _SAMPLES))
    rest = [REST.get(curve.joint, curve.values[0]) for curve in motion.curves]
    offsets = (positions - rest) * weights
    seconds = motion.duration * (_SECONDS_PER_BEAT if motion.beats else 1.0)
    sweep = np.linalg.norm(np.ptp(offsets, axis=0))
    path = np.linalg.norm(np.diff(offsets, axis=0), axis=1).sum()
    use = np.abs(offsets).max(axis=0)
    left, right, head, torso = (
        np.linalg.norm(use[parts == part]) for part in ("left", "right", "head", "torso")
    )
    features = (
        _share(np.linalg.norm(offsets, axis=1).max(), 2.0),
        _share(sweep, 1.0),
        _share(path, 2.0 * seconds),
        _share(seconds, 1.2),
        _share(max(path - sweep, 0.0), sweep),
        2 * _share(min(left, right), max(left, right)),
        # A head or torso turns much less than an arm does for the same effect.
        _share(4 * head, left + right),
        _share(6 * torso, left + right),
    )
    return tuple(round(feature, 6) for feature in features)


def _part(joint: str) -> str:
    return next((part for part, pattern in _PARTS.items() if re.search(pattern, joint)), "right")


def _share(amount: float | np.floating, half_at: float | np.floating) -> float:
    return float(amount / (amount + half_at)) if amount > 1e-9 else 0.0
