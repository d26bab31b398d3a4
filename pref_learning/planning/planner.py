"""The way into planning: from cues with their motions' names to a checked trajectory.

`Planner` serves one request at a time. `Preparation` fills the caches before a show starts. A
motion that it has not prepared is retargeted and checked when it is first fitted or planned.
"""

import contextlib
import threading
import uuid
from collections.abc import Iterable, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Motion
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture, Plan
from pref_learning.planning.requests import Candidates, PlanSummary, Timing
from pref_learning.planning.retargeting import Retargeting, is_costly
from pref_learning.robot.cache import Arrays, cached, digest
from pref_learning.robot.collision.clearance import clearance_of
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import check_trajectory
from pref_learning.robot.trajectory import Trajectory
from pref_learning.settings import Settings

PREPARING = "preparing the motions"
"""How `Preparation.waiting_for` begins."""

_BRIEF = 0.05
"""Seconds for which a caller waits for a preparation, in case there is little to do."""


class Planner:
    """Plans passages for one robot. The executor has one, and so has every preview."""

    def __init__(self, robot: Robot, library: Library, settings: Settings) -> None:
        self.robot, self.library, self.settings = robot, library, settings
        self._composer = Composer.with_filler(robot, library, settings.liveliness, settings.seed)

    def motions_to_prepare(self, needed: Sequence[str] = ()) -> tuple[Motion, ...]:
        """What plans will need retargeted: the filler, and the named motions."""
        filler, motions = self._composer.filler, self.library.motions
        named = (motions[name] for name in needed if name in motions)
        return (*(filler.motions if filler else ()), *self.library.filler, *named)

    def can_play(self, cue: Candidates) -> bool:
        """Whether the robot could play any of the cue's motions, given enough time."""
        motions = (self.library.motions[name] for name in cue.motions)
        return any(self._composer.can_play(motion, cue.size) for motion in motions)

    def fit(self, cues: Sequence[Candidates], timing: Timing) -> list[Candidates]:
        """The cues, each with only those of its motions that the robot can play in the passage."""
        slots = [gestures_for(cue, self.library) for cue in cues]
        fitting = self._composer.fitting(slots, timing.duration, timing.pausable)
        return [
            replace(cue, motions=tuple(cue.motions[index] for index in indices))
            for cue, indices in zip(cues, fitting, strict=True)
        ]

    def gestures(self, cues: Sequence[Candidates]) -> list[Gesture]:
        """The gesture that plays each cue's first motion."""
        if not all(cue.motions for cue in cues):
            raise InputError("the executor was asked to plan a cue that has no motion")
        return [gestures_for(cue, self.library)[0] for cue in cues]

    def compose(self, pose: Floats, gestures: Sequence[Gesture], timing: Timing | None) -> Plan:
        """A plan from `pose`, whose trajectory has passed the safety check.

        With no timing there is no narration: at most one gesture, and then the rest pose.
        """
        if timing:
            plan = self._composer.accompany(pose, gestures, timing)
        elif gestures:
            plan = self._composer.perform(pose, gestures[0])
        else:
            plan = Plan(self._composer.move_to_rest(pose))
        check_trajectory(plan.trajectory, self.robot)
        return plan

    def plan(
        self, pose: Floats, cues: Sequence[Candidates], timing: Timing | None
    ) -> tuple[PlanSummary, Trajectory]:
        """`compose`, in the executor's terms: what it tells the director, and what it plays."""
        plan = self.compose(pose, self.gestures(cues), timing)
        identifier, duration = str(uuid.uuid4()), plan.trajectory.duration
        planned = PlanSummary(identifier, duration, plan.strokes, plan.served, plan.pauses)
        return planned, plan.trajectory


def gestures_for(cue: Candidates, library: Library) -> list[Gesture]:
    """One for each of the cue's motions."""
    if any(name not in library.motions for name in cue.motions):
        raise InputError(f"the executor has not been given the motions for {cue.label!r}")
    motions = (library.motions[name] for name in cue.motions)
    return [
        Gesture(
            cue.label,
            motion,
            cue.time,
            cue.beats,
            size=cue.size,
            tempo=cue.tempo,
            essential=cue.essential,
            hold=cue.hold,
            importance=cue.importance,
            learned=cue.learned,
        )
        for motion in motions
    ]


class Preparation:
    """Retargets each motion in a background thread, so that planning a passage is quick later."""

    def __init__(self, robot: Robot, motions: Iterable[Motion]) -> None:
        self._robot, self._motions = robot, list(motions)
        self._done, self._is_cancelled = 0, False
        self._thread = threading.Thread(target=self._run, name="preparation", daemon=True)
        self._thread.start()
        self._thread.join(_BRIEF)

    @property
    def waiting_for(self) -> str:
        """How far it has got, or nothing once it is done."""
        if not self._thread.is_alive():
            return ""
        return f"{PREPARING} for {self._robot.name}: {self._done} of {len(self._motions)}"

    def cancel(self) -> None:
        self._is_cancelled = True

    def close(self) -> None:
        """Cancel, and wait for the motion in hand. Exiting in mid-call can crash inside MuJoCo."""
        self.cancel()
        self._thread.join()

    def _run(self) -> None:
        robot = self._robot
        if not is_costly(robot):
            return
        clearance, hashes = clearance_of(robot), [each.content_hash for each in self._motions]
        # Once all are on disk, a later start leaves each to be read when it is first played.
        with contextlib.suppress(CancelledError):
            cached(digest(clearance.key if clearance else robot.key, hashes), self._prepare_all)

    def _prepare_all(self) -> Arrays:
        """Fill the caches. The empty result is cached too, as a note that this has been done."""
        for motion in self._motions:
            if self._is_cancelled:
                raise CancelledError
            retargeting = Retargeting(motion, self._robot)
            if retargeting.moves_a_joint:
                retargeting.poses([motion.start])
            self._done += 1
        return {}
