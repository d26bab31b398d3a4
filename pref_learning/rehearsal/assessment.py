"""Finds what one robot would make of a motion, a library or a telling, in words for the user.

`motions check`, `doctor` and the commands that plan a story report these findings.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Booleans
from pref_learning.common.printable import listed
from pref_learning.labels.script import Script
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Motion
from pref_learning.planning.clips import Clip
from pref_learning.planning.composer import Composer
from pref_learning.planning.dance import SMALLEST_SWING, DanceLoop
from pref_learning.planning.filler.poses import Poses
from pref_learning.planning.retargeting import Retargeting, grid
from pref_learning.planning.travel import HEADROOM
from pref_learning.robot.collision.distances import Collision
from pref_learning.robot.layout import REST
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

CLIP_TOLERANCE = 0.05
"""Clipping is not reported up to this many radians, or this share of a joint's range if less."""
STILL = 0.02
"""Radians a second that no joint of a still robot passes."""
SPELL, LIVELY = 3.0, 0.15
"""In a lively spell of this many seconds, a joint of the head or an arm moves this many radians."""

_NARROWEST_RANGE = 0.02
"""Radians or metres. A joint with less room has the tolerance of one with this much."""
_TRIAL_BEATS_PER_MINUTE = 120
"""The tempo at which a dance move is tried, to work out how much faster it could go."""
_LOAD_DECIMALS = 6
"""Loads that agree to so many decimals differ only by rounding."""
_SPELLS_APART = 0.1
"""Seconds between the starts of the spells that are examined."""


@dataclass(frozen=True)
class Bottleneck:
    """Where a motion asks most of a robot, and so what decides its highest tempo."""

    joint: str
    """The robot's."""
    limit: str
    """`speed` or `acceleration`."""
    keys: tuple[float, ...]
    """On the motion's own axis: the two keys that are too close, or the one that is too sharp."""


@dataclass(frozen=True)
class Assessment:
    """How one motion comes out on one robot. `motions check --json` prints these fields."""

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
    hardly_shown: bool = False
    """Whether too little of it is left on this robot to be seen. It is then not playable."""
    bottleneck: Bottleneck | None = None

    @property
    def moves_no_joint(self) -> bool:
        """Whether it is not playable because the robot moves none of its joints."""
        return not (self.playable or self.collisions or self.hardly_shown)


def assess(motion: Motion, composer: Composer) -> Assessment:
    robot = composer.robot
    retargeting = Retargeting(motion, robot)
    unknown = retargeting.unknown
    left_out = tuple(joint for joint in retargeting.left_out if joint not in unknown)
    if not retargeting.moves_a_joint:
        return Assessment(motion.name, False, unknown, left_out, {})
    clipped = _clipped(motion, retargeting, robot)
    if retargeting.is_hardly_shown:
        return Assessment(motion.name, False, unknown, left_out, clipped, hardly_shown=True)
    if obstacle := retargeting.obstacle():
        return Assessment(motion.name, False, unknown, left_out, clipped, collisions=(obstacle,))
    return Assessment(
        motion.name,
        True,
        unknown,
        left_out,
        clipped,
        None if motion.beats else composer.tempo_of(motion),
        _top_beats_per_minute(motion, robot) if motion.beats else None,
        bent=retargeting.bent_by(),
        bottleneck=_bottleneck(motion, retargeting, robot),
    )


def _bottleneck(motion: Motion, retargeting: Retargeting, robot: Robot) -> Bottleneck | None:
    """The joint and the keys at which the motion is furthest past a limit, or nearest to one."""
    times = grid(motion)
    if len(times) < 2:
        return None
    duration = (times[-1] - times[0]) * (60 / _TRIAL_BEATS_PER_MINUTE if motion.beats else 1.0)
    step = duration / (len(times) - 1)
    controls = Clip.through(retargeting.poses(times), duration, robot).controls
    # Each load is the factor by which the motion must be slowed, with a row for each of `times`.
    speeds = np.abs(np.diff(controls[1:], axis=0)) / step / robot.max_speed / HEADROOM
    bends = np.abs(np.diff(controls, 2, axis=0)) / step**2 / robot.max_acceleration / HEADROOM
    is_speed = speeds.max() ** 2 >= bends.max()
    # Rounded, so that of two mirrored joints or keys it is always the first that is named.
    loads = (speeds if is_speed else bends).round(_LOAD_DECIMALS)
    row, column = divmod(int(loads.argmax()), len(robot.joints))
    joint, time = robot.joints[column], times[row]
    drivers = [name for name, gains in zip(REST, robot.gains, strict=True) if gains[column]]
    curves = [curve for curve in motion.curves if curve.joint in (joint, *drivers)]
    keys = np.unique(np.concatenate([curve.times for curve in curves or motion.curves]))
    if is_speed and len(keys) > 1:
        later = int(np.clip(np.searchsorted(keys, time, side="right"), 1, len(keys) - 1))
        return Bottleneck(joint, "speed", tuple(keys[later - 1 : later + 1].tolist()))
    nearest = float(keys[np.abs(keys - time).argmin()])
    return Bottleneck(joint, "speed" if is_speed else "acceleration", (nearest,))


def _clipped(motion: Motion, retargeting: Retargeting, robot: Robot) -> dict[str, float]:
    """How far each joint would pass a limit, if by more than the tolerance, the worst first."""
    poses = retargeting.wanted(np.arange(motion.start, motion.end + STEP, STEP))
    excesses = np.maximum(robot.lower - poses, poses - robot.upper).max(axis=0)
    # The share keeps the tolerance small for a sliding joint, whose range is in metres.
    tolerances = CLIP_TOLERANCE * np.clip(robot.upper - robot.lower, _NARROWEST_RANGE, 1.0)
    return {
        robot.joints[index]: float(excesses[index])
        for index in np.argsort(-excesses, kind="stable")
        if excesses[index] > tolerances[index]
    }


def _top_beats_per_minute(motion: Motion, robot: Robot) -> float | None:
    """The quickest music that the robot can dance this move to. None if there is no limit."""
    loop = DanceLoop.of(motion, 1.0, robot)
    if loop is None:
        return None
    # Two rounds are tried, so that the join between them counts.
    beats = np.arange(math.ceil(2 * loop.beats) + 1) * 60 / _TRIAL_BEATS_PER_MINUTE
    clip = loop.clip(beats.tolist(), robot)
    rate = clip.rate_limit(SMALLEST_SWING)
    return _TRIAL_BEATS_PER_MINUTE * rate if math.isfinite(rate) else None


def joint_warnings(motions: Iterable[Motion], robot: Robot) -> Iterator[str]:
    """Sentences about the motions that the robot lacks the joints to play in full."""
    in_part: dict[tuple[str, ...], list[str]] = {}
    for motion in motions:
        retargeting = Retargeting(motion, robot)
        if not retargeting.moves_a_joint:
            yield (
                f"{motion.name} cannot be played: {robot.name} moves none of its joints "
                f"({listed(motion.joints)}). Choose the --robot that it was made for."
            )
        elif retargeting.is_hardly_shown:
            yield f"{motion.name} is not offered: {robot.name} can hardly show it."
        elif retargeting.unknown:
            in_part.setdefault(retargeting.unknown, []).append(motion.name)
    # Hundreds of an imported library's motions may lack the same joint.
    for missing, names in in_part.items():
        verb = "are" if len(names) > 1 else "is"
        yield f"{listed(names)} {verb} played in part: {robot.name} has no {listed(missing)}."


def called_for(script: Script, library: Library) -> list[Motion]:
    """Every motion that could serve one of the script's cues, in order of name."""
    cues = [cue for passage in script.passages for cue in passage.cues]
    names = {cue.motion for cue in cues if cue.motion in library.motions}
    for label in {cue.label for cue in cues if not cue.motion}:
        names.update(motion.name for motion in library.motions_for(label))
    return [library.motions[name] for name in sorted(names)]


@dataclass(frozen=True)
class Stillness:
    """How much a robot stands like a statue."""

    share: float
    """The share of the time for which it is still."""
    longest: float
    """The most seconds for which it is still at a stretch."""
    lively: float
    """The share of all spells that are lively."""


def measure_stillness(trajectories: Iterable[Trajectory], robot: Robot) -> Stillness:
    """The stillness of composed trajectories, played one after another."""
    *watched, _waist = Poses(robot).limbs
    columns = np.any(watched, axis=0) if np.any(watched) else ~robot.held
    still, poses = [], []
    for trajectory in trajectories:
        still.append(np.abs(trajectory.velocities).max(axis=1) <= STILL)
        poses.append(trajectory.positions[:: round(_SPELLS_APART / STEP), columns])
    is_still, path = np.concatenate(still), np.concatenate(poses)
    width = min(round(SPELL / _SPELLS_APART) + 1, len(path))
    spells = np.lib.stride_tricks.sliding_window_view(path, width, axis=0)
    lively = np.ptp(spells, axis=2).max(axis=1) >= LIVELY
    return Stillness(float(is_still.mean()), STEP * _longest_run(is_still), float(lively.mean()))


def _longest_run(flags: Booleans) -> int:
    """The most true values in a row."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return int((edges[1::2] - edges[::2]).max(initial=0))
