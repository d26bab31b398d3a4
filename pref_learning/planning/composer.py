"""Composing a passage's gestures into one trajectory that a robot can follow.

Each gesture is prepared for the robot (`entries`), clashes are settled (`selection`), the
spare time is shared out (`pacing`), and the pieces are joined and sampled (`timeline`).
Talking and idle movement (`filler`) is then blended in, and changes none of that timing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Motion
from pref_learning.planning.filler.blending import Blender, safe_sum
from pref_learning.planning.filler.filler import Filler
from pref_learning.planning.plan import Gesture, Pause, Plan, Stroke
from pref_learning.planning.requests import LISTEN, RUN_ON, Timing
from pref_learning.planning.retargeting import is_costly
from pref_learning.planning.scheduling import (
    Entries,
    Entry,
    lead_in,
    overhang,
    patience,
    rates,
    select,
)
from pref_learning.planning.timeline import ONSET, Timeline, to_rest
from pref_learning.planning.travel import Travel
from pref_learning.robot.collision.avoidance import SelfCollisionError
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import Trajectory

__all__ = ["Composer", "Gesture", "Pause", "Plan", "Stroke"]

LONGEST_WAIT = 3.0
"""Seconds of lead-in and overhang that a motion may need, and still fit its passage."""

_WORTH_RESTING = 1.0
"""Seconds. A passage that runs on goes to rest only if it can stay there this long."""


class Composer:
    """Plans for one robot. Poses run along `robot.joints`. The same request gives the same plan."""

    def __init__(self, robot: Robot, filler: Filler | None = None) -> None:
        self.robot, self.filler = robot, filler
        self._entries = Entries(robot)

    @classmethod
    def with_filler(
        cls, robot: Robot, library: Library, liveliness: float, seed: int | None
    ) -> "Composer":
        """One that also moves between its gestures, unless `liveliness` is 0.

        With no seed, a passage still gets the same filler each time, so that a learner can count
        it as part of the passage's own appeal.
        """
        if not 0 <= liveliness <= 1:
            raise InputError(f"liveliness is {liveliness}; use a number from 0 to 1")
        known_seed = max(seed or 0, 0)
        return cls(robot, Filler(robot, library, liveliness, known_seed) if liveliness else None)

    def can_play(self, motion: Motion, size: float = 1.0) -> bool:
        """Whether the robot has joints for it, and can play it without hitting itself."""
        return self._entries.entry(0, Gesture("", motion, 0.0, size=size), False) is not None

    def fitting(
        self, slots: Sequence[Sequence[Gesture]], duration: float, pausable: bool
    ) -> list[list[int]]:
        """For each slot, the candidates that the robot can play within the passage.

        A narration that can wait also takes longer ones, where a slot has nothing shorter.
        """
        if is_costly(self.robot):
            # Only this size is prepared before a show, and the answer is needed at once.
            slots = [[replace(gesture, size=1.0) for gesture in slot] for slot in slots]
        fits = []
        for slot in slots:
            entries = (
                self._entries.entry(index, gesture, pausable) for index, gesture in enumerate(slot)
            )
            playable = [entry for entry in entries if entry]
            short = [entry for entry in playable if self._is_short(entry, duration)]
            fits.append([entry.index for entry in short or (playable if pausable else [])])
        return fits

    def compose(
        self, start_pose: ArrayLike, gestures: Sequence[Gesture], duration: float, pausable: bool
    ) -> Plan:
        """`accompany`, for a narration of which only the length is known."""
        return self.accompany(start_pose, gestures, Timing(duration, pausable=pausable))

    def accompany(self, start_pose: ArrayLike, gestures: Sequence[Gesture], timing: Timing) -> Plan:
        """Land each stroke on its cue, hurrying, pausing or dropping where cues crowd together.

        A gesture is also dropped if the robot would hit itself on its way there or back. If it
        would as it leaves the start pose, it first goes to rest while the narration waits.
        """
        pose, wanted = self._pose(start_pose), dict(enumerate(gestures))
        while True:
            timeline, end, strokes, pauses = self._arrange(pose, wanted, timing)
            try:
                trajectory = self._trajectory(timeline, end, timing, pauses)
            except SelfCollisionError as error:
                played = timeline.played
                if timing.ending == LISTEN and (not played or error.time > played[-1].end):
                    timing = replace(timing, ending="")
                elif not self._is_at_rest(pose) and (not played or error.time < played[0].start):
                    homing = to_rest(pose, self.robot)
                    return self.accompany(homing.positions[-1], gestures, timing).after(homing)
                elif played:
                    del wanted[strokes[timeline.nearest(error.time)].index]
                else:
                    raise
            else:
                dropped = set(range(len(gestures))) - {stroke.index for stroke in strokes}
                return Plan(trajectory, strokes, tuple(sorted(dropped)), pauses)

    def perform(self, start_pose: ArrayLike, gesture: Gesture) -> Plan:
        """One gesture with no narration to keep up with: unhurried, and ending at rest."""
        pose = self._pose(start_pose)
        timeline = Timeline(pose, self.robot)
        entry = self._entries.entry(0, replace(gesture, beats=()), pausable=False)
        if entry is None:
            return Plan(timeline.trajectory(), (), (0,), ())
        act = entry.act
        approach = Travel.between(timeline.pose, act.clip.first, self.robot)
        time = ONSET + approach.easy + act.before(0.0)
        timeline.play(act, time, act.rate)
        timeline.rest()
        try:
            trajectory = timeline.trajectory()
        except SelfCollisionError:
            homing = to_rest(pose, self.robot)
            if self._is_at_rest(pose):
                return Plan(homing, (), (0,), ())
            return replace(self.perform(homing.positions[-1], gesture).after(homing), pauses=())
        return Plan(trajectory, (_stroke(entry, gesture, time, act.rate),), (), ())

    def move_to_rest(self, start_pose: ArrayLike) -> Trajectory:
        return to_rest(self._pose(start_pose), self.robot)

    def _arrange(
        self, pose: Floats, gestures: Mapping[int, Gesture], timing: Timing
    ) -> tuple[Timeline, float, tuple[Stroke, ...], tuple[Pause, ...]]:
        """The gestures on a timeline, when the narration ends, their strokes, and its pauses."""
        timeline, entries = (
            Timeline(pose, self.robot),
            self._entries.in_order(gestures, timing.pausable),
        )
        chosen = select(entries, timeline.pose, timing.duration, self.robot)
        entries, waits = [entry for entry, _ in chosen], [wait for _, wait in chosen]
        times = [e.time + delay for e, delay in zip(entries, accumulate(waits), strict=True)]
        end = timing.duration + sum(waits)
        played = rates([entry.act for entry in entries], times, timeline.pose, end, self.robot)
        strokes = []
        for entry, time, rate in zip(entries, times, played, strict=True):
            timeline.play(entry.act, time, rate)
            strokes.append(_stroke(entry, gestures[entry.index], time, rate))
        if timing.ending == LISTEN and self.filler:
            # Nothing may move while the robot listens, so this travel cannot be left for later.
            # But the gesture that invites applause is a fine pose to hear it in.
            invites = bool(entries) and entries[-1].essential
            if not timeline.rest(end, self.filler.attentive) and not invites:
                timeline.rest(pose=self.filler.attentive, linger=False)
        else:
            timeline.rest(by=end - _WORTH_RESTING * (timing.ending == RUN_ON))
        pauses = [
            Pause(entry.time if place else 0.0, wait)
            for place, (entry, wait) in enumerate(chosen)
            if wait
        ]
        return timeline, end, tuple(strokes), tuple(pauses)

    def _trajectory(
        self, timeline: Timeline, end: float, timing: Timing, pauses: Sequence[Pause]
    ) -> Trajectory:
        if not self.filler:
            return timeline.trajectory(end)
        times, plain = timeline.samples(end)
        blender = Blender(plain, times, self.filler, self.robot)
        path = self.filler.path(timing, pauses, times)
        offsets = blender.offsets(path, timeline.played, timing.ending == RUN_ON)
        strokes = [played.stroke for played in timeline.played]
        return safe_sum(plain, offsets, times, strokes, self.robot) or timeline.trajectory(end)

    def _pose(self, positions: ArrayLike) -> Floats:
        pose = np.array(positions, dtype=np.float64)
        if pose.shape != self.robot.rest.shape or not np.isfinite(pose).all():
            raise InputError(
                f"a start pose needs a number for each of {', '.join(self.robot.joints)}"
            )
        return pose

    def _is_at_rest(self, pose: Floats) -> bool:
        return bool((np.isclose(pose, self.robot.rest) | self.robot.held).all())

    def _is_short(self, entry: Entry, duration: float) -> bool:
        wait = lead_in(entry, self.robot.rest, self.robot) + overhang(entry, duration)
        return wait <= LONGEST_WAIT * patience(self.robot)


def _stroke(entry: Entry, gesture: Gesture, time: float, rate: float) -> Stroke:
    size, tempo = gesture.size * entry.act.swing, rate / entry.act.stretch
    return Stroke(entry.index, gesture.label, gesture.motion.name, time, time, size, tempo)
