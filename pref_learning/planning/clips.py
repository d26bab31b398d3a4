"""Makes a motion ready for one robot, as a clip that can be played at a range of rates.

A clip is a uniform quadratic B-spline through evenly spaced poses. Such a spline's speed and
acceleration never exceed the first and second differences of its poses. So one look at those
differences tells how fast the clip may be played, wherever it is later sampled.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.planning.plan import Gesture
from pref_learning.planning.retargeting import Retargeting, moving_steps
from pref_learning.planning.travel import HEADROOM
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP

HURRY = 1.4
"""The most that a gesture is sped up. Much more, and it reads as a twitch."""
UNHURRIED, HURRIED = 0.0, 1.0
"""The two ends of the scale of hurry. See `Clip.rate_at`."""

_SMOOTHING_KERNEL = np.array([1, 2, 3, 4, 3, 2, 1]) / 16
"""Rounds the corners that imported motions have. At 100 Hz it takes 2% off a 2 Hz wave."""
_SEEN = 0.3
"""Seconds after its stroke for which a gesture is never left, so that it can be seen."""
_EASING = 0.2
"""Seconds in which a clip is brought to a stop, or set going, where its motion does not stop."""
BEAT_WITHOUT_MUSIC = 0.6
"""Seconds in a beat of a dance move that serves a spoken cue."""
_ROUNDING = 1e-6
"""Of a step. It keeps a whole number of steps from being rounded up to the next."""


@dataclass(frozen=True, eq=False)
class Clip:
    """A smooth path in a robot's joints, which is still at both ends.

    Its times are seconds at a rate of 1. A rate of 2 plays it in half the time.
    """

    controls: Floats
    """The spline's control poses, a row each. One lies beyond each end."""
    duration: float
    speed_load: float
    """Its peak speed at a rate of 1, as a share of what may be planned with."""
    acceleration_load: float
    """The same for its acceleration."""
    first: Floats
    """The pose in which it starts."""
    last: Floats
    """The pose in which it ends."""
    stroke: float = 0.0
    """When the moment that should land on the cue comes."""
    rate: float = 1.0
    """The rate when nothing presses."""
    top_rate: float = 1.0
    """The rate when time is shortest."""
    linger: float = 0.0
    """How long its last pose was written to be kept."""
    hold: float = 0.0
    """Seconds, at any rate, for which it stands at its stroke. It must be still there."""
    stretch: int = 1
    """For a dance move, the beats of music that one of its own takes."""
    swing: float = 1.0
    """The share of its size, or of a dance move's swing, that the robot has time for."""
    pulse: float = 0.0
    """For a dance move, the seconds between its accents. For any other clip, 0."""

    @classmethod
    def through(cls, poses: Floats, duration: float, robot: Robot) -> "Clip":
        """Smooth two or more evenly spaced poses, about 10 ms apart, that span `duration`."""
        # A path that is mirrored at its ends has no velocity there once it is smoothed.
        period, reach = 2 * (len(poses) - 1), len(_SMOOTHING_KERNEL) // 2 + 1
        rows = np.arange(-reach, len(poses) + reach) % period
        mirrored = poses[np.minimum(rows, period - rows)] - poses[0]
        count = len(poses) + 2
        controls = poses[0] + sum(
            weight * mirrored[shift : shift + count]
            for shift, weight in enumerate(_SMOOTHING_KERNEL)
        )
        return cls.with_controls(controls, duration, robot)

    @classmethod
    def with_controls(cls, controls: Floats, duration: float, robot: Robot) -> "Clip":
        """The spline of these control poses, with the loads that it puts on the robot."""
        first, last = spline(controls, np.array([0.0, 1.0]))
        step, strides = duration / (len(controls) - 3), np.diff(controls, axis=0)
        speed = float(np.max(np.abs(strides) / robot.max_speed)) / step
        bends = np.abs(np.diff(strides, axis=0))
        acceleration = float(np.max(bends / robot.max_acceleration)) / step**2
        return cls(controls, duration, speed / HEADROOM, acceleration / HEADROOM, first, last)

    def at(self, shares: Floats) -> Floats:
        """The poses at these shares, from 0 to 1, of the way through."""
        return spline(self.controls, shares)

    def held(self, seconds: float, robot: Robot) -> "Clip":
        """The same path, which slows to a stop at its stroke and stands there for `seconds`."""
        before = _eased_times(0.0, self.stroke, eases_in=False, eases_out=True)
        standing = np.full(len(_SMOOTHING_KERNEL) + 1, self.stroke)
        after = _eased_times(self.stroke, self.duration, eases_in=True, eases_out=False)
        clip = self._at_times(np.concatenate([before, standing, standing, after]), robot)
        stroke = STEP * (len(before) + len(standing))
        return replace(clip, stroke=stroke, linger=self.linger, hold=seconds)

    def part(self, start: float, end: float, robot: Robot) -> "Clip":
        """Only the path between these times, which have the stroke between them."""
        times = _eased_times(start, end, eases_in=start > 0, eases_out=end < self.duration)
        stroke = float(np.interp(self.stroke, times, STEP * np.arange(len(times))))
        return replace(self._at_times(times, robot), stroke=stroke)

    def _at_times(self, times: Floats, robot: Robot) -> "Clip":
        """A clip that passes through this one's poses at these times, one each STEP."""
        return Clip.through(self.at(times / self.duration), STEP * (len(times) - 1), robot)

    def rate_limit(self, swing: float = 1.0) -> float:
        """The highest rate at which the robot could play it, at this share of its swing."""
        load = max(swing * self.speed_load, math.sqrt(swing * self.acceleration_load))
        return 1 / load if load else math.inf

    def swing_limit(self) -> float:
        """The share of its swing, up to 1, that the robot can manage at a rate of 1."""
        load = max(self.speed_load, self.acceleration_load)
        return 1.0 if load <= 1 else HEADROOM / load

    def at_tempo(self, tempo: float, *, may_hurry: bool = True) -> "Clip":
        """With `tempo` as its unhurried rate, as far as the robot's limits allow."""
        limit, quickest = self.rate_limit(), tempo * HURRY if may_hurry else tempo
        return replace(self, rate=min(tempo, limit), top_rate=min(quickest, limit))

    def rate_at(self, hurry: float) -> float:
        """The rate at a `hurry` from 0 (none) to 1 (the most). Its time shrinks in proportion."""
        return 1 / ((1 - hurry) / self.rate + hurry / self.top_rate)

    def before_stroke(self, hurry: float) -> float:
        """Seconds from its start to its stroke, at this hurry."""
        return self.stroke / self.rate_at(hurry)

    def after_stroke(self, hurry: float) -> float:
        """Seconds from its stroke to its end, at this hurry."""
        return self.hold + (self.duration - self.stroke) / self.rate_at(hurry)


@dataclass(frozen=True, eq=False)
class ScheduledGesture:
    """A gesture with its clip, and with the time in seconds at which its stroke comes.

    That time starts out on the narration's own axis. `Scheduler.schedule` adds the pauses.
    """

    index: int
    """Its place among the gestures that were asked for."""
    gesture: Gesture
    clip: Clip
    time: float
    rate: float
    """At which the clip is played."""
    may_pause: bool
    """Whether the narration can wait before this gesture's word."""
    loss: float = 0.0
    """For a shorter form of the gesture, the share of its worth that is lost."""
    lateness: float = 0.0
    """Seconds by which it follows its word, since it must be played and speech cannot wait."""

    @property
    def latest_start(self) -> float:
        """When it must start, if it is hurried all it can be."""
        return self.time - self.clip.before_stroke(HURRIED)

    @property
    def earliest_end(self) -> float:
        """When it ends, if it is hurried all it can be."""
        return self.time + self.clip.after_stroke(HURRIED)

    @property
    def start(self) -> float:
        return self.time - self.clip.stroke / self.rate

    @property
    def end(self) -> float:
        return self.start + self.clip.duration / self.rate + self.clip.hold

    @property
    def linger(self) -> float:
        """Seconds for which it would keep its last pose, given the time."""
        return self.clip.linger / self.rate


def clip_of(motion: Motion, size: float, robot: Robot) -> Clip | None:
    """The motion less the stillness at its ends, or None if the robot cannot play it."""
    retargeting = Retargeting(motion, robot)
    if not retargeting.playable_at(size):
        return None
    seconds_per_unit = BEAT_WITHOUT_MUSIC if motion.beats else 1.0
    stroke = (min(max(motion.stroke, motion.start), motion.end) - motion.start) * seconds_per_unit
    seen_until = math.ceil((stroke + _SEEN) / STEP - _ROUNDING)
    written_until = math.ceil(motion.duration * seconds_per_unit / STEP - _ROUNDING)
    times = STEP * np.arange(max(written_until, seen_until) + 1)
    poses = retargeting.poses(motion.start + times / seconds_per_unit, size)

    first, last = math.floor(stroke / STEP), seen_until
    if len(moves := moving_steps(poses)):
        first, last = min(first, moves[0]), max(last, moves[-1] + 1)
    start, end = float(times[first]), float(times[last])
    clip = Clip.through(poses[first : last + 1], end - start, robot)
    return replace(clip, stroke=stroke - start, linger=float(times[-1]) - end).at_tempo(1.0)


def _eased_times(start: float, end: float, *, eases_in: bool, eases_out: bool) -> Floats:
    """Times from `start` to `end` that lie about a STEP apart, but closer near an eased end.

    A path that is sampled at them, one each STEP, starts or stops smoothly there.
    """
    if end <= start:
        return np.array([start])
    count = math.ceil((end - start + _EASING / 2 * (eases_in + eases_out)) / STEP)
    middles, paces = STEP * (np.arange(count) + 0.5), np.ones(count)
    if eases_in:
        paces *= np.minimum(middles / _EASING, 1.0)
    if eases_out:
        paces *= np.minimum(middles[::-1] / _EASING, 1.0)
    times: Floats = start + (end - start) * np.append(0.0, np.cumsum(paces)) / paces.sum()
    return times


def spline(controls: Floats, shares: Floats) -> Floats:
    """The quadratic B-spline from the second of these poses (share 0) to the last but one (1)."""
    places = shares * (len(controls) - 3)
    nearest = np.rint(places).astype(np.intp)
    offset = (places - nearest)[:, None]
    before, here, after = controls[nearest], controls[nearest + 1], controls[nearest + 2]
    poses: Floats = (
        here + (before - here) * (offset - 0.5) ** 2 / 2 + (after - here) * (offset + 0.5) ** 2 / 2
    )
    return poses
