"""Composes a passage's gestures into one trajectory that a robot can follow.

Each motion becomes a clip for the robot (`clips`, `dance`). Clashes between gestures are settled
and the spare time is shared out (`scheduling`). The pieces are joined and sampled (`timeline`).
Talking and idle movement (`filler`) is blended in last, and changes none of that timing.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Motion
from pref_learning.planning.clips import ScheduledGesture
from pref_learning.planning.filler.blending import Blender, safe_sum
from pref_learning.planning.filler.filler import Filler
from pref_learning.planning.plan import Gesture, Plan
from pref_learning.planning.requests import (
    LISTEN,
    REST,
    RUN_ON,
    NarrationPause,
    PlayedGesture,
    Timing,
)
from pref_learning.planning.retargeting import is_costly
from pref_learning.planning.scheduling import Scheduler
from pref_learning.planning.timeline import ONSET, Timeline, to_rest
from pref_learning.planning.travel import Travel
from pref_learning.robot.collision.avoidance import SelfCollisionError
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

_WORTH_RESTING = 1.0
"""Seconds. A passage that runs on goes to rest only if it can stay there this long."""


class Composer:
    """Plans for one robot. Poses run along `robot.joints`. The same request gives the same plan."""

    def __init__(self, robot: Robot, filler: Filler | None = None) -> None:
        self.robot, self.filler = robot, filler
        self._scheduler = Scheduler(robot)

    @classmethod
    def with_filler(
        cls, robot: Robot, library: Library, liveliness: float, seed: int | None
    ) -> "Composer":
        """A composer that also moves between its gestures, unless `liveliness` is 0.

        With no seed, or a negative one, a passage still gets the same filler each time. A learner
        can then count the filler as part of the passage's own appeal.
        """
        if not 0 <= liveliness <= 1:
            raise InputError(f"liveliness is {liveliness}; use a number from 0 to 1")
        known_seed = max(seed or 0, 0)
        return cls(robot, Filler(robot, library, liveliness, known_seed) if liveliness else None)

    def can_play(self, motion: Motion, size: float = 1.0) -> bool:
        """Whether the robot can show the motion, and can do so without hitting itself."""
        gesture = Gesture("", motion, 0.0, size=size)
        return self._scheduler.alone(0, gesture, pausable=False) is not None

    def tempo_of(self, motion: Motion) -> float | None:
        """The share of its written tempo at which a gesture is played when nothing presses."""
        scheduled = self._scheduler.alone(0, Gesture("", motion, 0.0), pausable=False)
        return _played(scheduled).tempo if scheduled else None

    def fitting(
        self, slots: Sequence[Sequence[Gesture]], duration: float, pausable: bool
    ) -> list[list[int]]:
        """For each slot, the indices of the gestures that the robot can play within the passage.

        Args:
            slots: For each cue, the gestures that might serve it.
            duration: The narration's length, in seconds.
            pausable: Whether the narration can wait. If so, a slot that has nothing short enough
                keeps its longer gestures, which may yet fit from where the passage starts.
        """
        if is_costly(self.robot):
            # Only this size is prepared before a show, and the answer is needed at once.
            slots = [[replace(gesture, size=1.0) for gesture in slot] for slot in slots]
        scheduler, fitting = self._scheduler, []
        for slot in slots:
            tried = (scheduler.alone(index, each, pausable) for index, each in enumerate(slot))
            playable = [each for each in tried if each]
            short = [each for each in playable if scheduler.fits(each, duration)]
            fitting.append([each.index for each in short or (playable if pausable else [])])
        return fitting

    def compose(
        self, start_pose: ArrayLike, gestures: Sequence[Gesture], duration: float, pausable: bool
    ) -> Plan:
        """`accompany`, for a narration of which only the length in seconds is known."""
        return self.accompany(start_pose, gestures, Timing(duration, pausable=pausable))

    def accompany(self, start_pose: ArrayLike, gestures: Sequence[Gesture], timing: Timing) -> Plan:
        """Land each stroke on its cue, hurrying, shortening, pausing or dropping where cues crowd.

        Where no bending keeps the robot clear of itself, the passage is planned again without the
        cause. That is the listening pose, or the start pose, which the robot then first leaves for
        the rest pose while the narration waits, or else the nearest gesture.
        """
        pose, wanted = self._checked_pose(start_pose), dict(enumerate(gestures))
        while True:
            timeline = Timeline(pose, self.robot)
            chosen, pauses = self._scheduler.schedule(wanted, timeline.pose, timing)
            for gesture in chosen:
                timeline.play(gesture)
            end = timing.duration + sum(pause.duration for pause in pauses)
            self._add_ending(timeline, timing.ending, end)
            try:
                trajectory = self._trajectory(timeline, end, timing, pauses)
            except SelfCollisionError as error:
                is_after_all = not chosen or error.time > chosen[-1].end
                is_before_all = not chosen or error.time < chosen[0].start
                # Speech would wait for the way home, which only a marked gesture is worth.
                may_wait = not chosen or chosen[0].gesture.essential or self.robot.speed < 1
                if is_after_all and timing.ending == LISTEN:
                    timing = replace(timing, ending=REST)
                elif is_before_all and may_wait and not self._is_at_rest(pose):
                    homing = to_rest(pose, self.robot)
                    return self.accompany(homing.positions[-1], gestures, timing).after(homing)
                elif chosen:
                    _give_way(wanted, chosen, timeline.nearest(error.time), error.time)
                else:
                    raise
            else:
                served = tuple(gesture.index for gesture in chosen)
                dropped = tuple(sorted(set(range(len(gestures))) - set(served)))
                return Plan(trajectory, tuple(map(_played, chosen)), served, dropped, tuple(pauses))

    def perform(self, start_pose: ArrayLike, gesture: Gesture) -> Plan:
        """One gesture with no narration to keep up with: unhurried, and ending at rest."""
        pose = self._checked_pose(start_pose)
        timeline = Timeline(pose, self.robot)
        scheduled = self._scheduler.alone(0, replace(gesture, beats=()), pausable=False)
        if scheduled is None:
            return Plan(timeline.trajectory(), dropped=(0,))
        approach = Travel.between(timeline.pose, scheduled.clip.first, self.robot)
        stroke_time = ONSET + approach.easy + scheduled.clip.before_stroke(hurry=0.0)
        scheduled = replace(scheduled, time=stroke_time)
        timeline.play(scheduled)
        timeline.go_to(self.robot.rest)
        try:
            trajectory = timeline.trajectory()
        except SelfCollisionError:
            homing = to_rest(pose, self.robot)
            if self._is_at_rest(pose):
                return Plan(homing, dropped=(0,))
            return replace(self.perform(homing.positions[-1], gesture).after(homing), pauses=())
        return Plan(trajectory, (_played(scheduled),), served=(0,))

    def move_to_rest(self, start_pose: ArrayLike) -> Trajectory:
        return to_rest(self._checked_pose(start_pose), self.robot)

    def _add_ending(self, timeline: Timeline, ending: str, end: float) -> None:
        """Add the travel after the last gesture, for a narration that ends at `end` seconds."""
        if ending == LISTEN and self.filler:
            # Nothing may move while the robot listens, so this travel cannot be left for later.
            # But the gesture that invites applause is a fine pose to hear it in.
            invites = bool(timeline.gestures) and not timeline.gestures[-1].gesture.learned
            if not timeline.go_to(self.filler.attentive, by=end) and not invites:
                timeline.go_to(self.filler.attentive, linger=False)
        elif ending == RUN_ON:
            timeline.go_to(self.robot.rest, by=end - _WORTH_RESTING)
        else:
            timeline.go_to(self.robot.rest, by=end)

    def _trajectory(
        self, timeline: Timeline, end: float, timing: Timing, pauses: Sequence[NarrationPause]
    ) -> Trajectory:
        """The timeline's trajectory, with as much filler as can safely be added to it."""
        samples = self._with_filler(timeline, end, timing, pauses)
        if samples is None:
            return timeline.trajectory(end)
        return Trajectory.along(self.robot.joints, samples, STEP)

    def _with_filler(
        self, timeline: Timeline, end: float, timing: Timing, pauses: Sequence[NarrationPause]
    ) -> Floats | None:
        """Its samples, or None without filler. A long song's other arrays are freed on return."""
        if not self.filler:
            return None
        times, plain = timeline.samples(end)
        blender = Blender(plain, times, self.filler, self.robot)
        path = self.filler.path(timing, pauses, times)
        offsets = blender.offsets(path, timeline.gestures, runs_on=timing.ending == RUN_ON)
        strokes = [gesture.time for gesture in timeline.gestures]
        return safe_sum(plain, offsets, times, strokes, self.robot)

    def _checked_pose(self, positions: ArrayLike) -> Floats:
        pose = np.array(positions, dtype=np.float64)
        if pose.shape != self.robot.rest.shape or not np.isfinite(pose).all():
            raise InputError(
                f"a start pose needs a number for each of {', '.join(self.robot.joints)}"
            )
        return pose

    def _is_at_rest(self, pose: Floats) -> bool:
        return bool((np.isclose(pose, self.robot.rest) | self.robot.held).all())


def _give_way(
    wanted: dict[int, Gesture],
    chosen: Sequence[ScheduledGesture],
    nearest: ScheduledGesture,
    time: float,
) -> None:
    """Remove from `wanted` the cause of a collision at `time`, sparing essential gestures.

    In the travel between two gestures either may go. One with a chosen size first gives that up.
    """
    place = chosen.index(nearest)
    other = place + (time > nearest.end) - (time < nearest.start)
    suspects = [nearest, *chosen[max(other, 0) : other + 1]]
    unmarked = [each for each in suspects if not each.gesture.essential]
    resized = [each for each in suspects if each.gesture.size != 1]
    if resized and not unmarked:
        wanted[resized[0].index] = resized[0].gesture.nearer_written_size()
    else:
        del wanted[(unmarked or suspects)[0].index]


def _played(scheduled: ScheduledGesture) -> PlayedGesture:
    """The report of a gesture, with the size and tempo at which it is really played."""
    gesture, clip = scheduled.gesture, scheduled.clip
    return PlayedGesture(
        gesture.label,
        gesture.motion.name,
        cue_time=scheduled.time - scheduled.lateness,
        stroke_time=scheduled.time,
        size=gesture.size * clip.swing,
        tempo=scheduled.rate / clip.stretch,
    )
