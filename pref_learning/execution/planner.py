"""The executor's side of planning: from motions' names to a checked trajectory."""

import uuid
from collections.abc import Sequence
from dataclasses import replace

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.execution.composer import Composer, Gesture, Plan
from pref_learning.execution.requests import Candidates, PlanSummary, PlayedGesture, Timing
from pref_learning.motion.library import Library
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import check_trajectory
from pref_learning.robot.trajectory import Trajectory
from pref_learning.settings import Settings


class Planner:
    def __init__(self, robot: Robot, library: Library, settings: Settings) -> None:
        self.motions = library.motions
        self._composer = Composer(robot)

    def fit(self, cues: Sequence[Candidates], timing: Timing) -> list[Candidates]:
        slots = [self._gestures(cue) for cue in cues]
        fitting = self._composer.fitting(slots, timing.duration, timing.pausable)
        return [
            replace(cue, motions=tuple(cue.motions[index] for index in indices))
            for cue, indices in zip(cues, fitting, strict=True)
        ]

    def plan(
        self, pose: Floats, cues: Sequence[Candidates], timing: Timing | None
    ) -> tuple[PlanSummary, Trajectory]:
        """With no timing there is no narration: at most one gesture, and then the rest pose."""
        gestures = [self._gestures(cue)[0] for cue in cues]
        if timing:
            plan = self._composer.compose(pose, gestures, timing.duration, timing.pausable)
        elif gestures:
            plan = self._composer.perform(pose, gestures[0])
        else:
            plan = Plan(self._composer.move_to_rest(pose), (), (), ())
        check_trajectory(plan.trajectory, self._composer.robot)
        planned = PlanSummary(
            id=str(uuid.uuid4()),
            duration=plan.trajectory.duration,
            gestures=tuple(
                PlayedGesture(s.label, s.motion, s.cue_time, s.time, s.size, s.tempo)
                for s in plan.strokes
            ),
            served=tuple(stroke.index for stroke in plan.strokes),
            pauses=tuple((pause.at, pause.duration) for pause in plan.pauses),
        )
        return planned, plan.trajectory

    def _gestures(self, cue: Candidates) -> list[Gesture]:
        if not cue.motions or any(name not in self.motions for name in cue.motions):
            raise InputError(f"the executor has not been given the motions for {cue.label!r}")
        return [
            Gesture(
                cue.label,
                self.motions[name],
                cue.time,
                cue.beats,
                cue.size,
                cue.tempo,
                essential=cue.essential,
            )
            for name in cue.motions
        ]
