"""What one robot would make of one motion."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from pref_learning.motion.motion import Motion
from pref_learning.planning.composer import Composer, Gesture
from pref_learning.planning.composition.dance import SMALLEST_SWING, Loop
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.collision import Collision
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

CLIP_TOLERANCE = 0.05
"""Clipping is not reported up to this many radians, or this share of a joint's range if less."""

_NARROWEST = 0.02


@dataclass(frozen=True)
class Assessment:
    name: str
    playable: bool
    unknown_joints: tuple[str, ...]
    """Neither the robot's nor ours: a misspelling, or a motion made for another robot."""
    left_out: tuple[str, ...]
    """Known joints that this robot lacks or may not move."""
    clipped: Mapping[str, float]
    """How far each joint would have passed a limit, if by more than the tolerance. Worst first."""
    tempo: float | None = None
    """The share of its written tempo at which a gesture is played."""
    top_beats_per_minute: float | None = None
    """Above this a dance move goes to half time."""
    collisions: tuple[Collision, ...] = ()
    """What no bending clears. The motion is then not playable."""
    bent: float = 0.0
    """The furthest that a joint is moved to keep clear of self-collision, in radians."""


def assess(motion: Motion, composer: Composer) -> Assessment:
    robot = composer.robot
    retargeting = Retargeting(motion, robot)
    unknown = retargeting.unknown
    left_out = tuple(joint for joint in retargeting.left_out if joint not in unknown)
    if not retargeting.playable:
        return Assessment(motion.name, False, unknown, left_out, {})
    clipped = _clipped(motion, retargeting, robot)
    if obstacle := retargeting.obstacle():
        return Assessment(motion.name, False, unknown, left_out, clipped, collisions=(obstacle,))
    plan = composer.perform(robot.rest, Gesture("", motion, 0.0))
    return Assessment(
        motion.name,
        True,
        unknown,
        left_out,
        clipped,
        None if motion.beats else plan.strokes[0].tempo,
        _top_beats_per_minute(motion, robot) if motion.beats else None,
        bent=retargeting.bent_by(),
    )


def _clipped(motion: Motion, retargeting: Retargeting, robot: Robot) -> dict[str, float]:
    poses = retargeting.wanted(np.arange(motion.start, motion.end + STEP, STEP))
    excesses = np.maximum(robot.lower - poses, poses - robot.upper).max(axis=0)
    # The share keeps the tolerance small for a sliding joint, whose range is in metres.
    tolerances = CLIP_TOLERANCE * np.clip(robot.upper - robot.lower, _NARROWEST, 1.0)
    return {
        robot.joints[index]: float(excesses[index])
        for index in np.argsort(-excesses, kind="stable")
        if excesses[index] > tolerances[index]
    }


def _top_beats_per_minute(motion: Motion, robot: Robot) -> float | None:
    loop = Loop.of(motion, 1.0, robot)
    if loop is None:
        return None
    # Measured at 120 a minute, over two rounds so that the join between them counts.
    clip = loop.clip([beat / 2 for beat in range(math.ceil(2 * loop.beats) + 1)], robot)
    rate = clip.top_rate(SMALLEST_SWING)
    return 120 * rate if math.isfinite(rate) else None
