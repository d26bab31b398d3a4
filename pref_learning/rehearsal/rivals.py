"""Derives rivals from one motion, so that its label gives the learner something to choose among.

The candidates differ in side, in the number of hands, in size and in tempo. Each is tried on the
robot, and is kept only if it plays cleanly and an audience could tell it from those before it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.formats.checks import MAX_SECONDS
from pref_learning.motion.motion import Curve, Motion
from pref_learning.motion.variants import mirrored, resized, retimed
from pref_learning.planning.composer import Composer
from pref_learning.planning.retargeting import Retargeting
from pref_learning.rehearsal.assessment import assess
from pref_learning.robot.layout import HANDS, MIRROR, REST
from pref_learning.robot.retargeting.reaching import ARM_JOINTS, NECK, SKULL, palm_positions

_LARGER, _SMALLER = 1.35, 0.75
_QUICKER, _SLOWER = 1.5, 0.65
_HALF_TIME = 0.5
"""A dance move's only other tempo, as it must last a whole number of beats."""

_POSES_COMPARED = 48
_VISIBLE_ANGLE = 0.3
"""Radians by which some joint must differ, at the same share of the way through two motions."""
_VISIBLE_SHARE = 0.25
"""Of a small motion's reach, such as a nod's. That much is enough, if it is the smaller angle."""
_VISIBLE_DURATION = 1.25
"""The ratio of two durations that is enough by itself."""
_MAX_EXTRA_BEND = 0.2
"""Radians. A rival that must be bent this much more than its original has lost its shape."""
_IDLE_ARM = 0.35
"""An arm whose palm moves by less than this share of the other's takes no part in the gesture."""
_LEAST_TRAVEL = 0.05
"""Metres from rest. If neither palm goes further, the gesture is not one of the hands."""
_AT_THE_FACE = 0.21
"""Metres from the head's centre. A hand that is nearer at the stroke would miss if resized."""
_NAMES_A_SIDE = re.compile(r"(?<![a-z])(left|right)(?![a-z])")


@dataclass(frozen=True, eq=False)
class _Look:
    """What an audience sees of a motion on the robot."""

    offsets: Floats
    """Radians from rest, with a row for each of `_POSES_COMPARED`."""
    duration: float

    def is_like(self, other: "_Look") -> bool:
        shorter, longer = sorted((self.duration, other.duration))
        visible = min(_VISIBLE_ANGLE, _VISIBLE_SHARE * np.abs(other.offsets).max())
        is_same_path = np.abs(self.offsets - other.offsets).max() <= visible
        return bool(is_same_path and longer <= _VISIBLE_DURATION * shorter)


def make_rivals(original: Motion, composer: Composer) -> list[Motion]:
    """The rivals that the composer's robot can play, named `ORIGINAL_mirrored` and so on."""
    robot, as_written = composer.robot, assess(original, composer)
    if not as_written.playable:
        return []
    # The turn of a wrist or of a finger is not seen from across a room.
    minor = [row for row, joint in enumerate(REST) if joint in HANDS or "Wrist" in joint]
    major = np.delete(robot.gains, minor, axis=0)
    is_seen = major.any(axis=0) | ~robot.gains.any(axis=0)

    def look(motion: Motion, tempo: float | None) -> _Look:
        times = np.linspace(motion.start, motion.end, _POSES_COMPARED)
        offsets = Retargeting(motion, robot).poses(times) - robot.rest
        return _Look(offsets * is_seen, motion.duration / (tempo or 1.0))

    rivals, looks = [], [look(original, as_written.tempo)]
    for change, motion in _candidates(original, as_written.tempo or 1.0):
        found = assess(motion, composer)
        if not found.playable or found.bent > as_written.bent + _MAX_EXTRA_BEND:
            continue
        if not any(map((own := look(motion, found.tempo)).is_like, looks)):
            looks.append(own)
            description = f"{original.name}, {change.replace('_', ' ')}."
            rivals.append(
                replace(motion, name=f"{original.name}_{change}", description=description)
            )
    return rivals


def _candidates(motion: Motion, tempo: float) -> Iterator[tuple[str, Motion]]:
    """Each change that keeps the motion's meaning, with the changed motion.

    `tempo` is the share of its written tempo at which the robot plays the motion.
    """
    is_ours = MIRROR.keys() >= set(motion.joints)
    if is_ours and not any(map(_NAMES_A_SIDE.search, motion.labels)):
        yield "mirrored", mirrored(motion)
        yield from _with_other_hands(motion)
    if not (is_ours and _touches_face(motion)):
        yield "larger", resized(motion, _LARGER)
        yield "smaller", resized(motion, _SMALLER)
    if not motion.beats:
        yield "quicker", retimed(motion, _QUICKER)
    slower = retimed(motion, _HALF_TIME if motion.beats else _SLOWER * tempo)
    if slower.end <= MAX_SECONDS:
        yield "slower", slower


def _with_other_hands(motion: Motion) -> Iterator[tuple[str, Motion]]:
    """A one-handed gesture with both hands, or a two-handed one with its busier hand alone."""
    times = np.linspace(motion.start, motion.end, _POSES_COMPARED)
    at_rest = palm_positions(np.array([[REST[joint] for joint in ARM_JOINTS]]))
    travel = {
        side: float(np.linalg.norm(_left_palm(each, times) - at_rest, axis=1).max())
        for side, each in (("L", motion), ("R", mirrored(motion)))
    }
    idle, busy = sorted(travel, key=lambda side: travel[side])
    if travel[busy] < _LEAST_TRAVEL:
        return
    kept = tuple(curve for curve in motion.curves if not _is_in_arm(curve, idle))
    if travel[idle] < _IDLE_ARM * travel[busy]:
        copied = tuple(curve for curve in mirrored(motion).curves if _is_in_arm(curve, idle))
        yield "both_hands", replace(motion, curves=kept + copied)
    else:
        one = replace(motion, curves=kept)
        # The other arm's keys may have been the first or the last.
        if (one.start, one.end) == (motion.start, motion.end) or not motion.beats:
            yield "one_hand", replace(one, stroke=min(max(motion.stroke, one.start), one.end))


def _is_in_arm(curve: Curve, side: str) -> bool:
    return curve.joint in REST and curve.joint.startswith(side)


def _touches_face(motion: Motion) -> bool:
    palms = [_left_palm(each, np.array([motion.stroke])) for each in (motion, mirrored(motion))]
    return bool(np.linalg.norm(np.vstack(palms) - NECK - SKULL, axis=1).min() < _AT_THE_FACE)


def _left_palm(motion: Motion, times: Floats) -> Floats:
    """Where our humanoid's left palm is at these times, in metres from between its shoulders."""
    paths = {joint: np.full(len(times), REST[joint]) for joint in ARM_JOINTS}
    paths |= {curve.joint: curve.sample(times) for curve in motion.curves if curve.joint in paths}
    return palm_positions(np.column_stack(list(paths.values())))
