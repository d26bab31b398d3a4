"""Planning a whole script without ROS or a learner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from pref_learning.common.arrays import Floats
from pref_learning.labels.passage_length import LONGEST_PASSAGE, refuse_long_passages
from pref_learning.labels.script import Passage, Script
from pref_learning.labels.text.prosody import clauses
from pref_learning.labels.text.word_times import estimated_words
from pref_learning.motion.library import Library
from pref_learning.narration.captions import Caption, captions
from pref_learning.narration.narration import Narration
from pref_learning.narration.prepared import prepare
from pref_learning.narration.voices import Captions, Voice
from pref_learning.planning.composer import Composer, Gesture, Plan
from pref_learning.planning.planner import fit, gestures_for
from pref_learning.planning.requests import RUN_ON, Candidates, Timing
from pref_learning.rehearsal.choices import Choices
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import check_trajectory
from pref_learning.settings import Settings

_LONGEST_SILENT_PASSAGE = 4 * LONGEST_PASSAGE
"""With no sound to hold and no robot to watch, a longer passage is affordable than in a show."""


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
    script: Script,
    library: Library,
    composer: Composer,
    pausable: bool,
    seed: int | None,
    *,
    choices: Choices | None = None,
) -> Iterator[PlannedPassage]:
    """Plan each passage at the script's own times, from where the one before ended.

    Without `choices`, motions are chosen at random.
    """
    refuse_long_passages(script.passages, _LONGEST_SILENT_PASSAGE)
    return _planned(script, composer, pausable, choices or Choices(library), Random(seed))


def _planned(
    script: Script, composer: Composer, pausable: bool, choices: Choices, random: Random
) -> Iterator[PlannedPassage]:
    pose = composer.robot.rest
    for passage in script.passages:
        timing = Timing(
            passage.end - passage.start,
            tuple(cue.time - passage.start for cue in passage.cues),
            pausable,
            clauses=clauses(passage, estimated_words(passage)),
            key=passage.key,
        )
        planned = plan_passage(passage, timing, pose, composer, choices, random)
        pose = planned.plan.trajectory.positions[-1]
        yield planned


def plan_passage(
    passage: Passage,
    timing: Timing,
    pose: Floats,
    composer: Composer,
    choices: Choices,
    random: Random,
) -> PlannedPassage:
    """Choose among the motions that fit, compose from `pose`, and check the trajectory."""
    library, offered = choices.library, choices.candidates(passage, timing)
    fitting = fit(offered, timing, composer, library)
    gestures = [gestures_for(cue, library)[0] for cue in choices.choose(fitting, random)]
    plan = composer.accompany(pose, gestures, timing)
    check_trajectory(plan.trajectory, composer.robot)
    served = [place for place, cue in enumerate(fitting) if cue.motions]
    performed = {served[stroke.index] for stroke in plan.strokes}
    lost = [place for place in range(len(offered)) if place not in performed]
    dropped = tuple(offered[place].label for place in lost)
    reasons = tuple(_reason(offered[at], fitting[at], composer, library) for at in lost)
    return PlannedPassage(passage, tuple(gestures), plan, dropped, reasons)


def _reason(offered: Candidates, fitting: Candidates, composer: Composer, library: Library) -> str:
    if fitting.motions:
        return "too little time around its cue"
    if not offered.motions and library.motions_for(offered.label):
        return "its motions are banned"
    if any(composer.can_play(library.motions[name], offered.size) for name in offered.motions):
        return "its motions are too long for the passage"
    return "the robot can play none of its motions"


@dataclass(frozen=True)
class ComposedPassage:
    """Its trajectory, sound and captions all start at 0, and the trajectory ends last."""

    planned: PlannedPassage
    narration: Narration
    """With the silences that the gestures need."""
    captions: tuple[Caption, ...]


def compose_script(
    script: Script,
    choices: Choices,
    robot: Robot,
    *,
    voice: Voice | None = None,
    liveliness: float = Settings.liveliness,
    seed: int | None = None,
) -> Iterator[ComposedPassage]:
    """Narrate, compose and check each passage in turn. Each runs on into the next.

    Args:
        script: As `read_script` gives it.
        choices: `Choices(library)` for random motions, or `Choices.from_store` for favourites.
        robot: As `load_robot` gives it. The first passage starts from its rest pose.
        voice: What times the words and makes the sound. None: the script's own times, no sound.
        liveliness: From 0, which moves only for cues, to 1.
        seed: Fixes the random choices and the talking movement.
    """
    composer = Composer.with_filler(robot, choices.library, liveliness, seed)
    random, pose = Random(seed), robot.rest
    for passage in script.passages:
        prepared = prepare(voice or Captions(), passage)
        timing = replace(prepared.timing, ending="" if passage is script.passages[-1] else RUN_ON)
        planned = plan_passage(passage, timing, pose, composer, choices, random)
        pose = planned.plan.trajectory.positions[-1]
        pauses = [(pause.at, pause.duration) for pause in planned.plan.pauses]
        narration = prepared.narration.with_pauses(pauses)
        yield ComposedPassage(planned, narration, tuple(captions(passage, narration)))
