"""Plans a whole telling without ROS, for `plan`, films, previews, exports and the Python API.

A show takes the same steps for each passage, with the same `Choices`, `Planner`, `Pacing` and
`ending_of`. Only its choice among the motions that fit differs, because it asks the learner. So a
telling that is planned here is the one that a show with the same settings and motions plays.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from pref_learning.labels.script import LONGEST_PASSAGE, Passage, Script, refuse_long_passages
from pref_learning.narration.narration import Narration
from pref_learning.narration.prepared import prepare
from pref_learning.narration.voices import Captions, Voice, can_wait
from pref_learning.planning.plan import Gesture, Plan
from pref_learning.planning.planner import Planner
from pref_learning.planning.requests import LISTEN, REST, RUN_ON, Candidates, Timing
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.pacing import Pacing
from pref_learning.settings import Settings

_LONGEST_SILENT_PASSAGE = 4 * LONGEST_PASSAGE
"""Seconds. With no sound to hold in memory, a longer passage is affordable than in a show."""
_WORN = "its motions have been played twice in the last minute"


def ending_of(passage: Passage, settings: Settings, *, is_last: bool) -> str:
    """How a passage ends, in a show and in every preview of one: LISTEN, RUN_ON or REST.

    The robot takes its listening pose where it waits for the operator, and where it asks for
    applause. It asks after each rated passage if the audience is live, or if `rate_every` was set.
    Otherwise the hands stay up for the next passage, and come down after the last.
    """
    if passage.waits_after or (passage.rated and (settings.is_live or settings.rate_every)):
        return LISTEN
    return REST if is_last else RUN_ON


def first_choices(
    offered: Sequence[Candidates], choices: Choices, pacing: Pacing, random: Random
) -> list[Candidates]:
    """Each cue with only the motion that it gets if that one fits, or none if any needs more.

    Fitting a motion to a robot with meshes takes tens of milliseconds the first time, and nearly
    all fit. So these are tried first, and their rivals only if one fails. A random choice is still
    even among the motions that fit, as in rejection sampling.
    """
    if not all(cue.motions for cue in offered):
        return []
    chosen = choices.choose(offered, random)
    return chosen if pacing.take_turns(offered, chosen, choices.rankings) == chosen else []


def without_waiting(timing: Timing) -> Timing:
    """The timing under which a motion fits only if it would do so whatever its rivals are."""
    return replace(timing, pausable=False)


@dataclass(frozen=True)
class PlannedPassage:
    """One passage with its checked plan."""

    passage: Passage
    narration: Narration
    """As the voice gave it, without the plan's pauses."""
    gestures: tuple[Gesture, ...]
    """Those that the composer was asked for. The plan's indices refer to them."""
    plan: Plan
    dropped: tuple[str, ...]
    """The labels of the cues that got no gesture."""
    reasons: tuple[str, ...]
    """Why each of those cues got none."""


@dataclass(frozen=True)
class TellingTotals:
    """What became of a script's cues, and where its time went. Times are seconds."""

    cues: int = 0
    performed: int = 0
    narration: float = 0.0
    lead_ins: float = 0.0
    pauses: float = 0.0
    length: float = 0.0

    @property
    def overhang(self) -> float:
        """The time for which the robot went on moving after a passage's last word."""
        return max(self.length - self.narration - self.lead_ins - self.pauses, 0.0)

    def plus(self, planned: PlannedPassage) -> "TellingTotals":
        plan = planned.plan
        return TellingTotals(
            self.cues + len(planned.passage.cues),
            self.performed + len(plan.strokes),
            self.narration + planned.narration.duration,
            self.lead_ins + plan.lead_in,
            self.pauses + sum(pause.duration for pause in plan.pauses if pause.at),
            self.length + plan.trajectory.duration,
        )


def plan_telling(
    script: Script, planner: Planner, choices: Choices | None = None, voice: Voice | None = None
) -> Iterator[PlannedPassage]:
    """Plan each passage in turn. The first starts at rest, and each other where the last ended.

    A passage that is too long is refused at once. The planning itself is done on demand.

    Args:
        script: What to tell.
        planner: Holds the robot, the library, and the settings, whose seed fixes every choice.
        choices: Which motions to prefer. None: choose at random.
        voice: What times the words. None: the script's own times stand.
    """
    voice = voice or Captions(can_wait(planner.settings))
    is_silent = isinstance(voice, Captions)
    refuse_long_passages(script.passages, _LONGEST_SILENT_PASSAGE if is_silent else LONGEST_PASSAGE)
    return _plan_passages(script, planner, choices or Choices(planner.library), voice)


def _plan_passages(
    script: Script, planner: Planner, choices: Choices, voice: Voice
) -> Iterator[PlannedPassage]:
    settings, pose = planner.settings, planner.robot.rest
    random = Random(settings.seed if settings.seed >= 0 else None)
    pacing = Pacing(script)
    for number, passage in enumerate(script.passages, start=1):
        prepared = prepare(voice, passage)
        ending = ending_of(passage, settings, is_last=number == len(script.passages))
        timing = pacing.timed(passage, replace(prepared.timing, ending=ending))
        offered = choices.candidates(passage, timing)
        fitting = first_choices(offered, choices, pacing, random)
        if not fitting or planner.fit(fitting, without_waiting(timing)) != fitting:
            fitting = planner.fit(offered, timing)
        places = [place for place, cue in enumerate(fitting) if cue.motions]
        playable = [fitting[place] for place in places]
        turns = pacing.take_turns(playable, choices.choose(playable, random), choices.rankings)
        gestures = planner.gestures([cue for cue in turns if cue.motions])
        plan = planner.compose(pose, gestures, timing)
        pose = plan.trajectory.positions[-1]
        pacing.note(passage, timing, plan.strokes, plan.pauses, plan.trajectory.duration)

        asked_for = [place for place, cue in zip(places, turns, strict=True) if cue.motions]
        worn = set(places) - set(asked_for)
        performed = {asked_for[index] for index in plan.served}
        lost = [place for place in range(len(offered)) if place not in performed]
        yield PlannedPassage(
            passage,
            prepared.narration,
            tuple(gestures),
            plan,
            dropped=tuple(offered[place].label for place in lost),
            reasons=tuple(
                _WORN if place in worn else _why_dropped(offered[place], fitting[place], planner)
                for place in lost
            ),
        )


def _why_dropped(offered: Candidates, fitting: Candidates, planner: Planner) -> str:
    """The reason why a cue got no gesture, given its motions before and after `Planner.fit`."""
    if fitting.motions:
        return "too little time around its cue"
    if not offered.motions and planner.library.motions_for(offered.label):
        return "its motions are banned"
    if planner.can_play(offered):
        return "its motions are too long for the passage"
    return "the robot can play none of its motions"
