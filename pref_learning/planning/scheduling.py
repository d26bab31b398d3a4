"""Gives each of a passage's gestures its form, its time and its rate.

Each stroke must land on its word, and the robot needs time between strokes. Where cues crowd,
`chains` chooses among the gestures and their shorter forms (`shortening`). The gestures that
remain are then hurried no more than their neighbours demand.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.motion.motion import Motion
from pref_learning.planning.chains import best_chain, lead_in, longest_wait
from pref_learning.planning.clips import HURRIED, UNHURRIED, Clip, ScheduledGesture, clip_of
from pref_learning.planning.dance import DanceLoop, cut_short, dance
from pref_learning.planning.plan import Gesture
from pref_learning.planning.requests import NarrationPause, Timing
from pref_learning.planning.retargeting import MOTIONS_CACHED, Retargeting
from pref_learning.planning.shortening import ShortForm, short_forms
from pref_learning.planning.timeline import ONSET
from pref_learning.planning.travel import Travel
from pref_learning.robot.robot import Robot

_LARGEST_FACTOR, _SLOWEST_TEMPO = 10, 0.01
"""The bounds on a gesture's size and tempo, beyond which a value must be a mistake."""
_LONGEST_HOLD = 600.0
"""Seconds, likewise."""


class Scheduler:
    """Schedules gestures for one robot. It keeps each motion's clips, for each size."""

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._clip = lru_cache(MOTIONS_CACHED)(partial(clip_of, robot=robot))
        self._loop = lru_cache(MOTIONS_CACHED)(partial(DanceLoop.of, robot=robot))
        self._short_forms = lru_cache(MOTIONS_CACHED)(self._shortened)

    def alone(self, index: int, gesture: Gesture, pausable: bool) -> ScheduledGesture | None:
        """The whole gesture on its cue, as if it had no neighbour. None if it cannot be played.

        An essential gesture that would collide at its size is played nearer its written size.
        """
        _check(gesture)
        tempo, beats = (gesture.tempo or 1.0) * self._robot.speed, gesture.beats
        if loop := self._dance_loop(gesture):
            clip, time = dance(loop, beats, tempo, self._robot), beats[0]
        elif clip := self._clip(gesture.motion, gesture.size):
            if gesture.hold:
                clip = clip.held(gesture.hold, self._robot)
            clip = clip.at_tempo(tempo, may_hurry=gesture.tempo is None)
            time = _first_beat_in_reach(clip, beats) if beats else gesture.time
        elif gesture.essential and gesture.size != 1:
            return self.alone(index, gesture.nearer_written_size(), pausable)
        if clip is None:
            return None
        return ScheduledGesture(index, gesture, clip, time, clip.rate, pausable and not beats)

    def fits(self, scheduled: ScheduledGesture, duration: float) -> bool:
        """Whether the gesture by itself could be played in a narration of this many seconds."""
        robot = self._robot
        return scheduled.gesture.essential or any(
            max(lead_in(form, robot.rest, robot), form.earliest_end - duration)
            <= longest_wait(robot)
            for form in self._forms(scheduled)
        )

    def schedule(
        self, gestures: Mapping[int, Gesture], start: Floats, timing: Timing
    ) -> tuple[list[ScheduledGesture], list[NarrationPause]]:
        """Choose which of the gestures to perform, and give each its final form, time and rate.

        Args:
            gestures: By the index that each is to be reported under.
            start: The pose in which the passage starts.
            timing: The narration's length, and how long it can wait.

        Returns:
            The chosen gestures in order, at times that include the pauses, and those pauses.
            Every essential gesture that the robot can play is among them.
        """
        forms = [list(self._forms(each)) for each in self._in_order(gestures, timing.pausable)]
        if not forms or not (chain := best_chain(forms, start, timing, self._robot)):
            return [], []
        delayed, pauses, delay = [], [], 0.0
        for place, (each, wait) in enumerate(chain):
            delay += wait
            delayed.append(replace(each, time=each.time + delay))
            if wait:
                pauses.append(NarrationPause(each.time if place else 0.0, wait))
        return _paced(delayed, start, timing.duration + delay, self._robot), pauses

    def _in_order(self, gestures: Mapping[int, Gesture], pausable: bool) -> list[ScheduledGesture]:
        """The playable gestures in order of time, each dance cut short to make way for the next."""
        singly = (self.alone(index, gesture, pausable) for index, gesture in gestures.items())
        ordered = sorted(filter(None, singly), key=lambda each: each.time)
        ordered = sorted(_making_way(ordered, self._robot), key=lambda each: each.time)
        for place in reversed(range(len(ordered) - 1)):
            this, following = ordered[place], ordered[place + 1]
            if loop := self._dance_loop(this.gesture):
                pose, due = following.clip.first, following.latest_start
                clip = cut_short(this.clip, loop, this.gesture.beats, pose, due, self._robot)
                ordered[place] = replace(this, clip=clip)
        return ordered

    def _forms(self, whole: ScheduledGesture) -> Iterator[ScheduledGesture]:
        """The gesture and its shorter forms. One that a person has directed has none."""
        yield whole
        gesture = whole.gesture
        if gesture.essential or gesture.beats or gesture.hold or gesture.tempo:
            return
        for clip, loss in self._short_forms(gesture.motion, gesture.size):
            if clip.swing == 1 or gesture.size == 1:  # A coached size is kept.
                timed = clip.at_tempo(self._robot.speed)
                yield replace(whole, clip=timed, rate=timed.rate, loss=loss)

    def _shortened(self, motion: Motion, size: float) -> list[ShortForm]:
        clip = self._clip(motion, size)
        assert clip
        return short_forms(clip, Retargeting(motion, self._robot).is_scaled, self._robot)

    def _dance_loop(self, gesture: Gesture) -> DanceLoop | None:
        """The gesture's loop, if it is a dance move that has beats of music to fill."""
        is_dance = gesture.motion.beats and len(gesture.beats) > 1
        return self._loop(gesture.motion, gesture.size) if is_dance else None


def _making_way(gestures: Sequence[ScheduledGesture], robot: Robot) -> Iterator[ScheduledGesture]:
    """Where speech cannot wait, put each essential gesture off until the one before it is over."""
    earlier = None
    for gesture in gestures:
        if not gesture.gesture.essential or gesture.gesture.beats:
            yield gesture
            continue
        lateness = 0.0
        if earlier and not gesture.may_pause:
            travel = Travel.between(earlier.clip.last, gesture.clip.first, robot)
            lateness = max(earlier.earliest_end + travel.quickest - gesture.latest_start, 0.0)
        earlier = replace(gesture, time=gesture.time + lateness, lateness=lateness)
        yield earlier


def _paced(
    gestures: Sequence[ScheduledGesture], start: Floats, end: float, robot: Robot
) -> list[ScheduledGesture]:
    """The gestures, each at the slowest rate that leaves time for the gaps on both its sides.

    A shortage of time between two strokes is shared between the first gesture, the travel and the
    second gesture, in proportion to what each could give up.

    Args:
        gestures: One or more, in order, at times that include the narration's pauses.
        start: The pose at time 0.
        end: When the narration ends, in seconds.
        robot: Whose limits decide how long travel takes.
    """
    first, last = gestures[0], gestures[-1]
    approach = Travel.between(start, first.clip.first, robot)
    hurries = [_hurry_between(None, approach, first.clip, first.time - ONSET)]
    for left, right in pairwise(gestures):
        travel = Travel.between(left.clip.last, right.clip.first, robot)
        hurries.append(_hurry_between(left.clip, travel, right.clip, right.time - left.time))
    easy, quickest = last.clip.after_stroke(UNHURRIED), last.clip.after_stroke(HURRIED)
    hurries.append(_hurry(easy, quickest, end - last.time))
    return [
        replace(each, rate=each.clip.rate_at(max(before, after)))
        for each, (before, after) in zip(gestures, pairwise(hurries), strict=True)
    ]


def _hurry_between(left: Clip | None, travel: Travel, right: Clip, gap: float) -> float:
    """The hurry that gets from one clip's stroke, or the start, to the next's in `gap` seconds."""

    def in_clips(hurry: float) -> float:
        return (left.after_stroke(hurry) if left else 0.0) + right.before_stroke(hurry)

    return _hurry(in_clips(UNHURRIED) + travel.easy, in_clips(HURRIED) + travel.quickest, gap)


def _hurry(easy: float, quickest: float, available: float) -> float:
    """Where the `available` seconds lie, from 0 at `easy` or more to 1 at `quickest` or less."""
    if available >= easy:
        return UNHURRIED
    return HURRIED if available <= quickest else (easy - available) / (easy - quickest)


def _first_beat_in_reach(clip: Clip, beats: Sequence[float]) -> float:
    """The beat on which the stroke lands, when a motion that is written in seconds is danced."""
    earliest = beats[0] + clip.before_stroke(UNHURRIED)
    return next((beat for beat in beats if beat >= earliest), beats[0])


def _check(gesture: Gesture) -> None:
    """Raise an InputError if the gesture's times or factors make no sense."""
    are_times = all(-ONSET < moment < math.inf for moment in (gesture.time, *gesture.beats))
    if not are_times or any(later <= earlier for earlier, later in pairwise(gesture.beats)):
        raise InputError(f"{gesture.label}: a cue's times must be from 0, and its beats in order")
    tempo = 1.0 if gesture.tempo is None else gesture.tempo
    if not (0 <= gesture.size <= _LARGEST_FACTOR and _SLOWEST_TEMPO <= tempo <= _LARGEST_FACTOR):
        raise InputError(
            f"{gesture.label}: size and tempo must be positive, and at most {_LARGEST_FACTOR}"
        )
    if not 0 <= gesture.hold <= _LONGEST_HOLD:
        raise InputError(f"{gesture.label}: a hold must last from 0 to {_LONGEST_HOLD:g} seconds")
