"""Remembers a telling so far, so that its speech keeps its pace and its favourites stay fresh.

The planner sees one passage at a time, and two rules reach across passages. Gestures may lengthen
a telling only by a share of its speech. And no motion is played three times within a minute.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pref_learning.labels.script import FOLLOW_THROUGH, REACH, Passage, Script
from pref_learning.planning.requests import (
    LISTEN,
    Candidates,
    NarrationPause,
    PlayedGesture,
    Timing,
)

MOST_PLAYS, WORN_FOR = 2, 60.5
"""A motion is played at most so many times in so many seconds, which is just over a minute."""

_GROWTH = 0.09
"""The share of its speech by which a telling may grow. With rounding, that stays under a tenth."""
_ADVANCE_SHARE, _LARGEST_ADVANCE = 0.06, 2.0
"""A passage may borrow this share of the speech still to come, and at most so many seconds."""
_OPENING_ALLOWANCE, _SHORT_TEXT = 1.6, 10.0
"""Seconds that may be spent from the start, and the length of a text that may spend them even if
they pass its share. So "Hello!" can have its wave."""
_LOOK_AHEAD = 6.0
"""Seconds of the speech to come, in which a more telling cue has the first claim on any wait."""
_FEWEST_LIKED = 2
"""The better half of a label's motions take turns, and at least so many."""


class Pacing:
    """One telling of a script. Call `timed` and `take_turns` for each passage, and then `note`."""

    def __init__(self, script: Script) -> None:
        self._passages = script.passages
        self._end = script.passages[-1].end if script.passages else 0.0
        self._least = _OPENING_ALLOWANCE
        if self._end >= _SHORT_TEXT:
            self._least = min(self._least, _GROWTH * self._end)
        self._spoken = self._added = self._waited = self._clock = 0.0
        self._strokes: dict[str, list[float]] = {}
        """The times of each motion's last strokes, in seconds from the telling's start."""

    def timed(self, passage: Passage, timing: Timing) -> Timing:
        """The passage's timing, with how long its speech may wait for unmarked gestures."""
        advance = min(_ADVANCE_SHARE * (self._end - passage.end), _LARGEST_ADVANCE)
        earned = max(_GROWTH * (self._spoken + timing.duration) + advance, self._least)
        left = earned - self._added - self._kept_for_later(passage)
        allowance = math.inf if _stands_alone(passage, timing) else left
        return replace(timing, allowance=allowance, waited=self._waited)

    def _kept_for_later(self, passage: Passage) -> float:
        """Seconds that a more telling cue will soon need, as "Boom!" does after a countdown."""
        first, last = (
            bisect_left(self._passages, time, key=lambda each: each.start)
            for time in (passage.end, passage.end + _LOOK_AHEAD)
        )
        most_telling = max((cue.importance for cue in passage.cues), default=0.0)
        needs = (
            max(REACH - (cue.time - later.start), 0.0)
            + max(FOLLOW_THROUGH - (later.end - cue.time), 0.0)
            - _GROWTH * (later.start - passage.end)
            for later in self._passages[first:last]
            for cue in later.cues
            if cue.importance > most_telling and not cue.direction
        )
        return max((0.0, *needs))

    def take_turns(
        self,
        offered: Sequence[Candidates],
        chosen: Sequence[Candidates],
        rankings: Mapping[str, Sequence[str]],
    ) -> list[Candidates]:
        """Replace each motion that has been played too often of late.

        Its place goes to the longest unseen of its label's best-liked motions. If those are all
        worn too, the cue is left with no motion, unless it is marked. Dances are left alone.

        Args:
            offered: A passage's cues in order, each with the motions that may serve it.
            chosen: The same cues, each with the one motion that was chosen.
            rankings: The names of each rated label's motions, best first.
        """
        strokes = defaultdict(list, {name: [*times] for name, times in self._strokes.items()})
        turns = []
        for options, cue in zip(offered, chosen, strict=True):
            # Pauses can only make it later, and so further from the strokes before it.
            time = self._clock + cue.time
            liked = _best_liked(options.motions, rankings.get(cue.label, ()))
            by_turn = [*cue.motions, *sorted(liked, key=lambda name: strokes[name][-1:])]
            fresh = [name for name in by_turn if not _is_worn(strokes[name], time)]
            motions = tuple(fresh[:1])
            if cue.beats or (cue.essential and not fresh):
                motions = cue.motions
            for name in motions:
                strokes[name].append(time)
            turns.append(replace(cue, motions=motions))
        return turns

    def note(
        self,
        passage: Passage,
        timing: Timing,
        gestures: Sequence[PlayedGesture],
        pauses: Sequence[NarrationPause],
        duration: float,
    ) -> None:
        """Take in a passage as it was played, which took `duration` seconds with its pauses."""
        for gesture in gestures:
            times = [*self._strokes.get(gesture.motion, ()), self._clock + gesture.stroke_time]
            self._strokes[gesture.motion] = times[-MOST_PLAYS:]
        self._clock += duration
        added = duration - timing.duration
        if not _stands_alone(passage, timing):
            self._spoken += timing.duration
            self._added += added
        overhang = added - sum(pause.duration for pause in pauses)
        self._waited = 0.0 if timing.ending == LISTEN else overhang


def _stands_alone(passage: Passage, timing: Timing) -> bool:
    """Whether it has no pace to keep: it is a dance, or one sentence that is then rated."""
    is_rated_alone = timing.ending == LISTEN and passage.rated and len(passage.sentences) == 1
    return (is_rated_alone and not passage.waits_after) or any(cue.beats for cue in passage.cues)


def _is_worn(strokes: Sequence[float], time: float) -> bool:
    return len(strokes) >= MOST_PLAYS and time - strokes[-MOST_PLAYS] <= WORN_FOR


def _best_liked(motions: Sequence[str], ranking: Sequence[str]) -> Sequence[str]:
    """The better half of these motions, best first. With no ranking, all of them."""
    if not ranking:
        return motions
    ranked = [name for name in ranking if name in motions]
    unranked = [name for name in motions if name not in ranking]
    return (ranked + unranked)[: max(math.ceil(len(motions) / 2), _FEWEST_LIKED)]
