"""What a preview shows: composed trajectories, and the moments in them worth a picture."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.planning.composer import Composer, Gesture, Plan, Stroke

STILLS = 8
"""Pictures of each gesture on a contact sheet."""

_BEAT = 0.55
"""Seconds in a beat of a dance move that is previewed without music."""
_CAPTION_LEAD = 0.5
_RETURN_TO_REST = 1.5


@dataclass(frozen=True, eq=False)
class Strip:
    """One row of a contact sheet: the poses of one performed gesture."""

    title: str
    times: Floats
    """Seconds from the stroke, which is one of them."""
    poses: Floats


@dataclass(frozen=True, eq=False)
class Scene:
    """A plan, of which the seconds from `start` to `end` are shown."""

    plan: Plan
    gestures: tuple[Gesture, ...]
    start: float = 0.0
    end: float = math.inf

    def strips(self) -> Iterator[Strip]:
        for stroke in self.plan.strokes:
            if self.start <= stroke.time < self.end:
                gesture = self.gestures[stroke.index]
                times = _still_times(gesture, stroke)
                poses, _ = self.plan.trajectory.state_at(stroke.time + times)
                yield Strip(f"{_name(stroke)}. {gesture.motion.description}", times, poses)

    def frames(self, interval: float) -> Iterator[tuple[str, Floats]]:
        """A caption and a pose every `interval` seconds."""
        trajectory, strokes = self.plan.trajectory, self.plan.strokes
        changes = [stroke.time - _CAPTION_LEAD for stroke in strokes[1:]]
        for time in np.arange(self.start, min(self.end, trajectory.duration), interval):
            caption = _name(strokes[int(np.searchsorted(changes, time))]) if strokes else ""
            yield caption, trajectory.state_at(time)[0]


def gesture_scene(gesture: Gesture, composer: Composer) -> Scene:
    """A gesture as this robot plays it, from rest to rest. A dance move goes round twice.

    The plan has no stroke if the robot cannot play it.
    """
    robot, motion = composer.robot, gesture.motion
    if motion.beats:
        beats = tuple(_BEAT * beat for beat in range(2 * math.ceil(motion.beats) + 1))
        gesture = replace(gesture, beats=beats)
        plan = composer.compose(robot.rest, [gesture], beats[-1] + _RETURN_TO_REST, pausable=False)
    else:
        plan = composer.perform(robot.rest, gesture)
    return Scene(plan, (gesture,))


def excerpt(scenes: Iterable[Scene], start: float, seconds: float) -> Iterator[Scene]:
    """That stretch of the scenes, played one after another. Later ones are never asked for."""
    for scene in scenes:
        duration = scene.plan.trajectory.duration
        if start < duration:
            yield Scene(scene.plan, scene.gestures, max(start, 0.0), start + seconds)
        start -= duration
        if start + seconds <= 0:
            return


def _still_times(gesture: Gesture, stroke: Stroke) -> Floats:
    motion = gesture.motion
    if motion.beats:
        beat = float(np.diff(gesture.beats).mean()) if len(gesture.beats) > 1 else _BEAT
        return np.linspace(0.0, motion.beats * beat / stroke.tempo, STILLS, endpoint=False)
    times: Floats = (np.linspace(motion.start, motion.end, STILLS) - motion.stroke) / stroke.tempo
    times[np.abs(times).argmin()] = 0.0
    return times


def _name(stroke: Stroke) -> str:
    return f"{stroke.label}: {stroke.motion}" if stroke.label else stroke.motion
