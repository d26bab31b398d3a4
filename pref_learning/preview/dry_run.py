"""Planning a whole script with motions chosen at random, as a first telling might go."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pref_learning.execution.composer import Composer, Gesture, Plan
from pref_learning.execution.retargeting import Retargeting
from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.motion.library import Library
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import check_trajectory


@dataclass(frozen=True)
class PlannedPassage:
    passage: Passage
    gestures: tuple[Gesture, ...]
    plan: Plan
    dropped: tuple[str, ...]
    """The labels of the cues that nothing fitted or that gave way to a neighbour."""
    reasons: tuple[str, ...]
    """Why each of those was dropped."""


@dataclass(frozen=True)
class Totals:
    """What became of a script's cues, and where its time went, in seconds."""

    cues: int = 0
    performed: int = 0
    narration: float = 0.0
    lead_ins: float = 0.0
    pauses: float = 0.0
    length: float = 0.0

    @property
    def overhang(self) -> float:
        return max(self.length - self.narration - self.lead_ins - self.pauses, 0.0)

    def plus(self, planned: PlannedPassage) -> "Totals":
        passage, plan = planned.passage, planned.plan
        return Totals(
            self.cues + len(passage.cues),
            self.performed + len(plan.strokes),
            self.narration + passage.end - passage.start,
            self.lead_ins + sum(pause.duration for pause in plan.pauses if not pause.at),
            self.pauses + sum(pause.duration for pause in plan.pauses if pause.at),
            self.length + plan.trajectory.duration,
        )


def plan_script(
    script: Script, library: Library, composer: Composer, pausable: bool, seed: int | None
) -> Iterator[PlannedPassage]:
    """Plan and check each passage, from rest and then from where the one before ended."""
    chooser, pose = random.Random(seed), composer.robot.rest
    for passage in script.passages:
        duration = passage.end - passage.start
        slots = [_candidates(cue, passage.start, library) for cue in passage.cues]
        fits = composer.fitting(slots, duration, pausable)
        options = [[slot[index] for index in fit] for slot, fit in zip(slots, fits, strict=True)]
        gestures = _choose(options, chooser)
        plan = composer.compose(pose, gestures, duration, pausable)
        check_trajectory(plan.trajectory, composer.robot)
        pose = plan.trajectory.positions[-1]
        offered = [place for place, fit in enumerate(fits) if fit]
        performed = {offered[stroke.index] for stroke in plan.strokes}
        lost = [place for place in range(len(slots)) if place not in performed]
        dropped = tuple(passage.cues[place].label for place in lost)
        reasons = tuple(_reason(slots[place], fits[place], composer.robot) for place in lost)
        yield PlannedPassage(passage, tuple(gestures), plan, dropped, reasons)


def _reason(slot: Sequence[Gesture], fit: Sequence[int], robot: Robot) -> str:
    if fit:
        return "too little time around its cue"
    if any(Retargeting(gesture.motion, robot).playable for gesture in slot):
        return "its motions are too long for the passage"
    return "the robot can play none of its motions"


def _candidates(cue: Cue, start: float, library: Library) -> list[Gesture]:
    beats = tuple(beat - start for beat in cue.beats)
    pinned = library.motions.get(cue.motion)
    return [
        Gesture(cue.label, motion, cue.time - start, beats, essential=not cue.learned)
        for motion in ((pinned,) if pinned else library.motions_for(cue.label))
    ]


def _choose(options: Sequence[Sequence[Gesture]], chooser: random.Random) -> list[Gesture]:
    """One gesture from each slot that has any. A dance never repeats a move if it can help it."""
    chosen: list[Gesture] = []
    for slot in filter(None, options):
        last = chosen[-1].motion.name if chosen else None
        fresh = [gesture for gesture in slot if not gesture.beats or gesture.motion.name != last]
        chosen.append(chooser.choice(fresh or slot))
    return chosen
