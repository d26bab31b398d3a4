"""Decides which gestures are performed, how long the narration waits, and how fast each one goes.

Each stroke must land on its word, and the robot needs time between strokes. Choosing among cues
that crowd together is weighted interval scheduling, and is solved by dynamic programming: each
gesture is worth so many seconds, and each second for which the narration waits counts against it.
The gestures that remain are then hurried no more than their neighbours demand.
"""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate, pairwise

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.planning.clips import Clip, ScheduledGesture, clip_of
from pref_learning.planning.dance import DanceLoop, cut_short, dance
from pref_learning.planning.plan import Gesture
from pref_learning.planning.requests import NarrationPause, Timing
from pref_learning.planning.retargeting import MOTIONS_CACHED
from pref_learning.planning.timeline import ONSET
from pref_learning.planning.travel import Travel
from pref_learning.robot.robot import Robot

WORTH = 1.2
"""Seconds of waiting that a gesture is worth. Higher drops fewer cues and lengthens the story."""
LONGEST_PAUSE = 1.5
"""Seconds of silence that may go in before a word."""
LONGEST_WAIT = 3.0
"""Seconds of lead-in and overhang that a motion may need, and still fit its passage."""

_ESSENTIAL_WORTH = 1000.0
"""Seconds that an essential gesture is worth, which is more than all its neighbours together."""
_INTERRUPTION = 0.05
"""Seconds that a pause costs beyond its length, so that one long pause beats two short ones."""
_KEEPS_UP_SPEED, _KEEPS_UP_ACCELERATION = 5.0, 30.0
"""The limits, in rad/s and rad/s², down to which a robot keeps up with ordinary speech."""
_SLOW_JOINTS = 0.25
"""The quantile of its joints' limits that a robot is judged by, since every waist is slow."""
_NEAREST_TRIED = 12
"""How many of the gestures just before one are each tried as its predecessor."""
_EARLIER_TRIED = (0.0, 1.0, 4.0, 16.0)
"""Seconds. The best chain that ended at least so long before a gesture is tried too."""
_LARGEST_FACTOR, _SLOWEST_TEMPO = 10, 0.01
"""The bounds on a gesture's size and tempo, beyond which a value must be a mistake."""
_ROUNDING = 1e-9
"""Seconds. A shortage of time below this is none."""
_UNHURRIED, _HURRIED = 0.0, 1.0
"""The two ends of the scale of hurry. See `Clip.rate_at`."""


class Scheduler:
    """Schedules gestures for one robot. It keeps each motion's clip, for each size."""

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._clip = lru_cache(MOTIONS_CACHED)(partial(clip_of, robot=robot))
        self._loop = lru_cache(MOTIONS_CACHED)(partial(DanceLoop.of, robot=robot))

    def alone(self, index: int, gesture: Gesture, pausable: bool) -> ScheduledGesture | None:
        """The gesture on its cue, as if it had no neighbour. None if the robot cannot play it."""
        _check(gesture)
        tempo, beats = (gesture.tempo or 1.0) * self._robot.speed, gesture.beats
        if loop := self._dance_loop(gesture):
            clip, time = dance(loop, beats, tempo, self._robot), beats[0]
        elif clip := self._clip(gesture.motion, gesture.size):
            if gesture.hold:
                clip = clip.held(gesture.hold, self._robot)
            clip = clip.at_tempo(tempo, may_hurry=gesture.tempo is None)
            time = _first_beat_in_reach(clip, beats) if beats else gesture.time
        if clip is None:
            return None
        return ScheduledGesture(index, gesture, clip, time, clip.rate, pausable and not beats)

    def fits(self, scheduled: ScheduledGesture, duration: float) -> bool:
        """Whether the gesture by itself would add little to a narration of this many seconds."""
        robot = self._robot
        wait = _lead_in(scheduled, robot.rest, robot) + _overhang(scheduled, duration)
        return wait <= LONGEST_WAIT * patience(robot)

    def schedule(
        self, gestures: Mapping[int, Gesture], start: Floats, timing: Timing
    ) -> tuple[list[ScheduledGesture], list[NarrationPause]]:
        """Choose which of the gestures to perform, and give each its final time and rate.

        Args:
            gestures: By the index that each is to be reported under.
            start: The pose in which the passage starts.
            timing: The narration's length, and whether it can pause.

        Returns:
            The chosen gestures in order, at times that include the pauses, and those pauses. If
            the robot can play any of the gestures, at least one is chosen.
        """
        playable = self._in_order(gestures, timing.pausable)
        if not playable:
            return [], []
        chain = _Chains(playable, start, self._robot).best(timing.duration)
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
        for place in reversed(range(len(ordered) - 1)):
            this, following = ordered[place], ordered[place + 1]
            if loop := self._dance_loop(this.gesture):
                pose, due = following.clip.first, _latest_start(following)
                clip = cut_short(this.clip, loop, this.gesture.beats, pose, due, self._robot)
                ordered[place] = replace(this, clip=clip)
        return ordered

    def _dance_loop(self, gesture: Gesture) -> DanceLoop | None:
        """The gesture's loop, if it is a dance move that has beats of music to fill."""
        is_dance = gesture.motion.beats and len(gesture.beats) > 1
        return self._loop(gesture.motion, gesture.size) if is_dance else None


@lru_cache(maxsize=8)
def patience(robot: Robot) -> float:
    """How many times longer than usual the narration waits for this robot.

    It waits longer for a robot that `speed` slows, and for one whose own limits are low.
    """
    limits = np.array([robot.max_speed, robot.max_acceleration])[:, ~robot.held] / robot.speed
    speed, acceleration = np.quantile(limits, _SLOW_JOINTS, axis=1, method="higher")
    slowness = max(_KEEPS_UP_SPEED / speed, math.sqrt(_KEEPS_UP_ACCELERATION / acceleration), 1.0)
    # Its waits grow faster than its slowness, since the speech gives it no more time than before.
    return float(slowness) ** 2 / robot.speed


class _Chains:
    """The dynamic programme: for each gesture, the best chain of gestures that ends with it.

    A chain's gain, in seconds, is the worth of its gestures less its lead-in and its pauses.

    Args:
        gestures: One or more, in order of time.
        start: The pose in which the passage starts.
        robot: Whose limits decide how long travel takes.
    """

    def __init__(self, gestures: Sequence[ScheduledGesture], start: Floats, robot: Robot) -> None:
        self._gestures, self._robot, self._patience = gestures, robot, patience(robot)
        # For each gesture: when it and all before it can have ended.
        self._all_ended = list(accumulate(map(_earliest_end, gestures), max))
        # For each gesture: its best chain's gain, its predecessor there, and the wait before it.
        self._gains: list[float] = []
        self._links: list[tuple[int | None, float]] = []
        # For each gesture: which gesture, up to and including it, ends the best chain.
        self._best_so_far: list[int] = []
        for gesture in gestures:
            self._extend(gesture, _lead_in(gesture, start, robot))

    def best(self, duration: float) -> list[tuple[ScheduledGesture, float]]:
        """The best chain for a narration of this many seconds, with the wait before each gesture.

        The time by which its last gesture outlasts the narration counts against it too.
        """
        last: int | None = max(
            range(len(self._gestures)),
            key=lambda place: self._gains[place] - _overhang(self._gestures[place], duration),
        )
        chain = []
        while last is not None:
            earlier, wait = self._links[last]
            chain.append((self._gestures[last], wait))
            last = earlier
        return chain[::-1]

    def _extend(self, later: ScheduledGesture, lead_in: float) -> None:
        """Find the next gesture's best chain. It comes first, after `lead_in`, or follows one."""
        gain = -lead_in
        link: tuple[int | None, float] = (None, lead_in)
        for earlier in self._predecessors(later):
            if self._gains[earlier] <= gain:
                continue
            pause = self._pause(self._gestures[earlier], later)
            candidate = self._gains[earlier] - pause - (_INTERRUPTION if pause else 0.0)
            if candidate > gain:
                gain, link = candidate, (earlier, pause)
        gain += (_ESSENTIAL_WORTH if later.gesture.essential else WORTH) * self._patience
        is_best = not self._gains or gain > self._gains[self._best_so_far[-1]]
        self._best_so_far.append(len(self._gains) if is_best else self._best_so_far[-1])
        self._gains.append(gain)
        self._links.append(link)

    def _predecessors(self, later: ScheduledGesture) -> list[int]:
        """The places of the gestures that are worth trying just before this one.

        Trying a bounded number keeps the cost linear, however many cues there are.
        """
        count = len(self._gains)
        found = list(reversed(range(max(count - _NEAREST_TRIED, 0), count)))
        for spare in _EARLIER_TRIED:
            due = _latest_start(later) - spare * self._patience
            if ended := bisect_right(self._all_ended, due, hi=count):
                found.append(self._best_so_far[ended - 1])
        return found

    def _pause(self, earlier: ScheduledGesture, later: ScheduledGesture) -> float:
        """Seconds that the narration must wait between the two. Infinite if it cannot."""
        travel = Travel.between(earlier.clip.last, later.clip.first, self._robot)
        needed = (
            earlier.clip.after_stroke(_HURRIED)
            + travel.quickest
            + later.clip.before_stroke(_HURRIED)
        )
        gap = later.time - earlier.time
        if (shortage := needed - gap) <= _ROUNDING:
            return 0.0
        is_bearable = later.gesture.essential or shortage <= LONGEST_PAUSE * self._patience
        return shortage if later.may_pause and gap > 0 and is_bearable else math.inf


def _latest_start(scheduled: ScheduledGesture) -> float:
    """When the gesture must start, if it is hurried all it can be."""
    return scheduled.time - scheduled.clip.before_stroke(_HURRIED)


def _earliest_end(scheduled: ScheduledGesture) -> float:
    """When the gesture ends, if it is hurried all it can be."""
    return scheduled.time + scheduled.clip.after_stroke(_HURRIED)


def _lead_in(scheduled: ScheduledGesture, start: Floats, robot: Robot) -> float:
    """Seconds that the narration must wait if this gesture comes first, from the pose `start`.

    Nobody minds a silence before a sentence, so one that is needed at all allows for easy travel.
    """
    travel = Travel.between(start, scheduled.clip.first, robot)
    available = _latest_start(scheduled) - ONSET
    return 0.0 if travel.quickest <= available else travel.easy - available


def _overhang(scheduled: ScheduledGesture, duration: float) -> float:
    """Seconds by which this gesture outlasts a narration of this length, if it comes last."""
    return max(_earliest_end(scheduled) - duration, 0.0)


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
    easy, quickest = last.clip.after_stroke(_UNHURRIED), last.clip.after_stroke(_HURRIED)
    hurries.append(_hurry(easy, quickest, end - last.time))
    return [
        replace(each, rate=each.clip.rate_at(max(before, after)))
        for each, (before, after) in zip(gestures, pairwise(hurries), strict=True)
    ]


def _hurry_between(left: Clip | None, travel: Travel, right: Clip, gap: float) -> float:
    """The hurry that gets from one clip's stroke, or the start, to the next's in `gap` seconds."""

    def in_clips(hurry: float) -> float:
        return (left.after_stroke(hurry) if left else 0.0) + right.before_stroke(hurry)

    return _hurry(in_clips(_UNHURRIED) + travel.easy, in_clips(_HURRIED) + travel.quickest, gap)


def _hurry(easy: float, quickest: float, available: float) -> float:
    """Where the `available` seconds lie, from 0 at `easy` or more to 1 at `quickest` or less."""
    if available >= easy:
        return _UNHURRIED
    return _HURRIED if available <= quickest else (easy - available) / (easy - quickest)


def _first_beat_in_reach(clip: Clip, beats: Sequence[float]) -> float:
    """The beat on which the stroke lands, when a motion that is written in seconds is danced."""
    earliest = beats[0] + clip.before_stroke(_UNHURRIED)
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
