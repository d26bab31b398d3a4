"""Puts a telling's passages on one clock, with their sound and captions, for films and exports.

A film can set several tellings with different motions side by side, to one voice. Where one needs
a longer pause before a word, the others are slowed so that they reach their stroke that much later.
A single telling is left exactly as it was planned.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.audio.file_kind import is_audio
from pref_learning.common.arrays import Floats, Samples
from pref_learning.labels.script import Passage, Script, refuse_long_passages
from pref_learning.labels.source import read_script
from pref_learning.motion.library import Library
from pref_learning.narration.narration import Caption, Narration, captions
from pref_learning.narration.voices import Captions, Voice, can_wait
from pref_learning.planning.plan import Plan
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.telling import PlannedPassage, plan_telling
from pref_learning.robot.robot import Robot
from pref_learning.settings import Settings

SoundBlock = tuple[float, Samples, int]
"""When it starts on the telling's clock, its samples, and their rate."""


@dataclass(frozen=True, eq=False)
class RetimedPlan:
    """One telling's movement in a scene, with its time warped linearly to fit the shared voice.

    The two arrays hold the same moments, in seconds on the scene's clock and on the plan's.
    """

    planned: PlannedPassage
    scene_times: Floats
    plan_times: Floats

    def plan_time(self, time: ArrayLike) -> Floats:
        return np.asarray(np.interp(np.asarray(time, float), self.scene_times, self.plan_times))

    def scene_time(self, time: float) -> float:
        return float(np.interp(time, self.plan_times, self.scene_times))

    def poses(self, time: ArrayLike) -> Floats:
        """At one time of the scene or many. Before and after its movement, the robot is still."""
        return self.planned.plan.trajectory.state_at(self.plan_time(time))[0]


@dataclass(frozen=True, eq=False)
class Scene:
    """A passage. `start` and `end` are on the telling's clock; other times count from `start`."""

    start: float
    end: float
    parts: tuple[RetimedPlan, ...]
    """One for each telling."""
    captions: tuple[Caption, ...]
    sound: Iterable[SoundBlock]
    """In order. It can be read once."""
    passage: Passage

    def ticks(self, rate: int) -> range:
        """Which of the telling's frames or samples, at `rate` a second, fall in this scene."""
        # Rounding keeps a time that lies on a tick from slipping past it.
        first, last = (math.ceil(round(time * rate, 6)) for time in (self.start, self.end))
        return range(first, last)


def read_script_for_scenes(settings: Settings, library: Library) -> Script:
    """The script for `compose_scenes`.

    A lead-in before each sentence would tear gaps into a recording, or push subtitles off their
    times. So such a fixed timeline is one passage, unless `rate_every` asks for more.
    """
    is_spoken = settings.voice != "none" and not _is_recorded(settings)
    if not (settings.rate_every or is_spoken or can_wait(settings)):
        settings = replace(settings, rate_every="story")
    script = read_script(settings, library)
    refuse_long_passages(script.passages)
    return script


def compose_scenes(
    script: Script, tellings: Sequence[Choices], robot: Robot, voice: Voice, settings: Settings
) -> Iterator[Scene]:
    """A scene for each passage, planned on demand.

    Args:
        script: As `read_script_for_scenes` gives it.
        tellings: How each of the robots that stand side by side chooses its motions.
        robot: Which they all are.
        voice: What speaks, unless the story is a recording.
        settings: Their seed, liveliness, story and `rate_every` count.
    """
    is_recorded = _is_recorded(settings)
    shared = _SameNarration(Captions(pausable=False) if is_recorded else voice)
    planned = [
        plan_telling(script, Planner(robot, choices.library, settings), choices, shared)
        for choices in tellings
    ]
    start = 0.0
    for passage, *versions in zip(script.passages, *planned, strict=True):
        pauses = _longest_pauses(version.plan for version in versions)
        narration = shared.narrate(passage).with_words(passage).with_pauses(list(pauses.items()))
        lead_in = pauses.get(0.0, 0.0)
        parts = tuple(_retimed(version, narration, lead_in) for version in versions)
        sound: Iterable[SoundBlock] = ()
        if is_recorded and settings.voice != "none":
            sound = _recording(settings.story, passage, start + lead_in)
        elif narration.samples is not None:
            sound = [(start, narration.samples, narration.rate)]
        end = start + max(float(part.scene_times[-1]) for part in parts)
        yield Scene(start, end, parts, tuple(captions(passage, narration)), sound, passage)
        start = end


def _is_recorded(settings: Settings) -> bool:
    return bool(settings.story) and is_audio(settings.story)


class _SameNarration:
    """A voice that repeats its last passage exactly, which a synthesiser itself would not do."""

    def __init__(self, voice: Voice) -> None:
        self.notice, self._narrate = voice.notice, lru_cache(maxsize=1)(voice.narrate)

    def narrate(self, passage: Passage) -> Narration:
        return self._narrate(passage)


def _longest_pauses(plans: Iterable[Plan]) -> dict[float, float]:
    """For each time in the narration at which any plan pauses, the longest such pause."""
    longest: dict[float, float] = {}
    for plan in plans:
        own: dict[float, float] = {}
        for pause in plan.pauses:
            own[pause.at] = own.get(pause.at, 0.0) + pause.duration
        longest |= {at: max(duration, longest.get(at, 0.0)) for at, duration in own.items()}
    return longest


def _retimed(version: PlannedPassage, shared: Narration, lead_in: float) -> RetimedPlan:
    """Match each cue's moment in the plan's own narration with that in the shared one.

    `shared` includes its pauses, of which the first is the `lead_in`, in seconds.
    """
    plan = version.plan
    own = version.narration.with_pauses(plan.pauses)
    wait = lead_in - plan.lead_in
    length = plan.trajectory.duration
    plan_times = np.sort([0.0, *own.cue_times, length])
    scene_times = np.sort([wait, *shared.cue_times, length + shared.duration - own.duration])
    return RetimedPlan(version, scene_times, plan_times)


def _recording(path: str, passage: Passage, start: float) -> Iterator[SoundBlock]:
    """The passage's sound from `start`, a few seconds at a time, so that memory stays small."""
    from pref_learning.audio.audio_file import read_blocks

    count = 0
    for samples, rate in read_blocks(path, passage.start, passage.end, mono=False):
        yield start + count / rate, samples, rate
        count += len(samples)
