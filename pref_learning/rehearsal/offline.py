"""A whole telling, composed without ROS, for films, exports and programs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from pref_learning.labels.script import Script
from pref_learning.narration.captions import Caption, captions
from pref_learning.narration.narration import Narration
from pref_learning.narration.prepared import prepare
from pref_learning.narration.voices import Captions, Voice
from pref_learning.planning.composer import Composer
from pref_learning.planning.requests import RUN_ON
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.dry_run import PlannedPassage, plan_passage
from pref_learning.robot.robot import Robot
from pref_learning.settings import Settings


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
