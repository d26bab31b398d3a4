"""Composing a passage's gestures into one trajectory that a robot can follow.

Each gesture is prepared for the robot (`acts`, `dance`), clashes are settled (`selection`), the
spare time is shared out (`pacing`), and the pieces are joined and sampled (`timeline`).
Talking and idle movement (`filler`) is then blended in, and changes none of that timing.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.execution.composition.acts import Act, prepare
from pref_learning.execution.composition.dance import Loop, dance, leave_for
from pref_learning.execution.composition.pacing import rates
from pref_learning.execution.composition.plan import Gesture, Pause, Plan, Stroke
from pref_learning.execution.composition.selection import Entry, lead_in, overhang, select
from pref_learning.execution.composition.timeline import ONSET, Timeline
from pref_learning.execution.composition.travel import Travel
from pref_learning.execution.filler.blending import Blender
from pref_learning.execution.filler.filler import Filler
from pref_learning.execution.filler.limiting import limited_sum
from pref_learning.execution.requests import LISTEN, RUN_ON, Timing
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Motion
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP, Trajectory

__all__ = ["Composer", "Gesture", "Pause", "Plan", "Stroke"]

LONGEST_WAIT = 3.0
"""Seconds of lead-in and overhang that a motion may need, and still fit its passage."""

_WORTH_RESTING = 1.0
"""Seconds. A passage that runs on goes to rest only if it can stay there this long."""
_REMEMBERED_MOTIONS = 2048


class Composer:
    """Plans for one robot. Poses run along `robot.joints`. The same request gives the same plan."""

    def __init__(self, robot: Robot, filler: Filler | None = None) -> None:
        self.robot, self.filler = robot, filler
        self._prepare = lru_cache(_REMEMBERED_MOTIONS)(partial(prepare, robot=robot))
        self._loop = lru_cache(_REMEMBERED_MOTIONS)(partial(Loop.of, robot=robot))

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
        return self._prepare(motion, size) is not None

    def fitting(
        self, slots: Sequence[Sequence[Gesture]], duration: float, pausable: bool
    ) -> list[list[int]]:
        """For each slot, the candidates that the robot can play within the passage.

        A narration that can wait also takes longer ones, where a slot has nothing shorter.
        """
        fits = []
        for slot in slots:
            entries = (self._entry(index, gesture, pausable) for index, gesture in enumerate(slot))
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
        """Land each stroke on its cue, hurrying, pausing or dropping where cues crowd together."""
        timeline, duration = Timeline(self._pose(start_pose), self.robot), timing.duration
        entries = self._entries(gestures, timing.pausable)
        chosen = select(entries, timeline.pose, duration, self.robot)
        entries, waits = [entry for entry, _ in chosen], [wait for _, wait in chosen]
        delays = list(accumulate(waits))
        times = [entry.time + delay for entry, delay in zip(entries, delays, strict=True)]
        end = duration + sum(waits)
        played = rates([entry.act for entry in entries], times, timeline.pose, end, self.robot)
        strokes = []
        for entry, time, rate in zip(entries, times, played, strict=True):
            timeline.play(entry.act, time, rate)
            strokes.append(_stroke(entry, gestures[entry.index], time, rate))
        self._finish(timeline, end, timing.ending, bool(entries) and entries[-1].essential)
        pauses = [
            Pause(entry.time if place else 0.0, wait)
            for place, (entry, wait) in enumerate(chosen)
            if wait
        ]
        dropped = sorted(set(range(len(gestures))) - {entry.index for entry in entries})
        trajectory = self._filled(timeline, end, timing, pauses)
        return Plan(trajectory, tuple(strokes), tuple(dropped), tuple(pauses))

    def perform(self, start_pose: ArrayLike, gesture: Gesture) -> Plan:
        """One gesture with no narration to keep up with: unhurried, and ending at rest."""
        timeline = Timeline(self._pose(start_pose), self.robot)
        entry = self._entry(0, replace(gesture, beats=()), pausable=False)
        if entry is None:
            return Plan(timeline.trajectory(), (), (0,), ())
        act = entry.act
        approach = Travel.between(timeline.pose, act.clip.first, self.robot)
        time = ONSET + approach.easy + act.before(0.0)
        timeline.play(act, time, act.rate)
        timeline.rest()
        return Plan(timeline.trajectory(), (_stroke(entry, gesture, time, act.rate),), (), ())

    def move_to_rest(self, start_pose: ArrayLike) -> Trajectory:
        timeline = Timeline(self._pose(start_pose), self.robot)
        timeline.rest()
        return timeline.trajectory()

    def _finish(self, timeline: Timeline, end: float, ending: str, invites: bool) -> None:
        """Come to the passage's last pose, if there is time."""
        if ending == LISTEN and self.filler:
            # Nothing may move while the robot listens, so this travel cannot be left for later.
            # But the gesture that invites applause is a fine pose to hear it in.
            pose = self.filler.attentive
            if not timeline.rest(end, pose) and not invites:
                timeline.rest(pose=pose, linger=False)
        else:
            timeline.rest(by=end - _WORTH_RESTING * (ending == RUN_ON))

    def _filled(
        self, timeline: Timeline, end: float, timing: Timing, pauses: Sequence[Pause]
    ) -> Trajectory:
        times, poses = timeline.samples(end)
        if self.filler:
            blender = Blender(poses, times, self.filler.poses.limbs, self.robot)
            path = self.filler.path(timing, pauses, times)
            offsets = blender.offsets(path, timeline.played, timing.ending == RUN_ON)
            poses = limited_sum(poses, offsets, times, self.robot)
        return Trajectory.along(self.robot.joints, poses, STEP)

    def _pose(self, positions: ArrayLike) -> Floats:
        pose = np.array(positions, dtype=np.float64)
        if pose.shape != self.robot.rest.shape or not np.isfinite(pose).all():
            raise InputError(
                f"a start pose needs a number for each of {', '.join(self.robot.joints)}"
            )
        return pose

    def _is_short(self, entry: Entry, duration: float) -> bool:
        wait = lead_in(entry, self.robot.rest, self.robot) + overhang(entry, duration)
        return wait <= LONGEST_WAIT / self.robot.speed

    def _entries(self, gestures: Sequence[Gesture], pausable: bool) -> list[Entry]:
        """The playable gestures in order of time, each dance cut short to make way for the next."""
        made = (self._entry(index, gesture, pausable) for index, gesture in enumerate(gestures))
        in_order = sorted(filter(None, made), key=lambda entry: entry.time)
        kept: list[Entry] = []
        for entry in reversed(in_order):
            gesture = gestures[entry.index]
            if kept and (loop := self._dance_loop(gesture)):
                following = kept[-1]
                due, pose = following.time - following.act.before(), following.act.clip.first
                act = leave_for(pose, due, loop, entry.act, gesture.beats, self.robot)
                entry = replace(entry, act=act or entry.act)
            kept.append(entry)
        return kept[::-1]

    def _entry(self, index: int, gesture: Gesture, pausable: bool) -> Entry | None:
        _check(gesture)
        tempo, beats = gesture.tempo * self.robot.speed, gesture.beats
        if loop := self._dance_loop(gesture):
            act, time = dance(loop, beats, tempo, self.robot), beats[0]
        elif act := self._prepare(gesture.motion, gesture.size):
            act = act.at_tempo(tempo)
            time = _first_beat_in_reach(act, beats) if beats else gesture.time
        if act is None:
            return None
        return Entry(index, act, time, pausable and not beats, gesture.essential)

    def _dance_loop(self, gesture: Gesture) -> Loop | None:
        is_dance = gesture.motion.beats and len(gesture.beats) > 1
        return self._loop(gesture.motion, gesture.size) if is_dance else None


def _check(gesture: Gesture) -> None:
    moments = (gesture.time, *gesture.beats)
    if not all(-ONSET < moment < math.inf for moment in moments) or any(
        later <= earlier for earlier, later in pairwise(gesture.beats)
    ):
        raise InputError(f"{gesture.label}: a cue's times must be from 0, and its beats in order")
    if not (0 <= gesture.size <= 10 and 0.01 <= gesture.tempo <= 10):
        raise InputError(f"{gesture.label}: size and tempo must be positive, and at most 10")


def _first_beat_in_reach(act: Act, beats: Sequence[float]) -> float:
    """Where the stroke goes when a motion that is written in seconds is danced."""
    return next((beat for beat in beats if beat >= beats[0] + act.before(0.0)), beats[0])


def _stroke(entry: Entry, gesture: Gesture, time: float, rate: float) -> Stroke:
    size, tempo = gesture.size * entry.act.swing, rate / entry.act.stretch
    return Stroke(entry.index, gesture.label, gesture.motion.name, time, time, size, tempo)
