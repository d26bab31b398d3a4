"""Plans gestures by themselves, and picks the moments of a plan that are worth a picture.

`motions preview`, `motions play` and `motions export` take the names of motions or labels. This
module says which gestures those names mean, given what a store has learned.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.labels.script import Cue
from pref_learning.planning.composer import Composer
from pref_learning.planning.dance import least_stretch
from pref_learning.planning.plan import Gesture, Plan, joined
from pref_learning.planning.planner import gestures_for
from pref_learning.planning.requests import Candidates, PlayedGesture
from pref_learning.rehearsal.choices import Choices

STILLS = 8
"""Pictures of each gesture on a contact sheet."""

_BEAT = 0.55
"""Seconds in a beat of a dance move that is previewed without music."""
_CAPTION_LEAD = 0.5
"""Seconds before a stroke at which its name appears."""
_ROUNDS = 2
"""Times that a dance move goes round when it is played by itself."""


@dataclass(frozen=True, eq=False)
class Strip:
    """One row of a contact sheet: the poses of one performed gesture."""

    title: str
    times: Floats
    """Seconds from the stroke, which is one of them."""
    poses: Floats


@dataclass(frozen=True, eq=False)
class Preview:
    """A plan, of which the seconds from `start` to `end` are shown."""

    plan: Plan
    gestures: tuple[Gesture, ...]
    start: float = 0.0
    end: float = math.inf

    def strips(self) -> Iterator[Strip]:
        """A row of stills for each gesture whose stroke is shown."""
        for stroke, index in zip(self.plan.strokes, self.plan.served, strict=True):
            if self.start <= stroke.time < self.end:
                gesture = self.gestures[index]
                times = _still_times(gesture, stroke)
                poses, _ = self.plan.trajectory.state_at(stroke.time + times)
                yield Strip(f"{_name(stroke)}. {gesture.motion.description}", times, poses)

    def frames(self, interval: float) -> Iterator[tuple[str, Floats]]:
        """A caption and a pose every `interval` seconds."""
        trajectory, strokes = self.plan.trajectory, self.plan.strokes
        changes = [stroke.time - _CAPTION_LEAD for stroke in strokes[1:]]
        for time in np.arange(self.start, min(self.end, trajectory.duration), interval):
            caption = _name(strokes[int(np.searchsorted(changes, time))]) if strokes else ""
            yield caption, trajectory.state_at(time)[0]


def _preview_of(gesture: Gesture, composer: Composer) -> Preview:
    """A gesture as this robot plays it, from rest to rest. A dance move goes round twice.

    The plan has no stroke if the robot cannot play it.
    """
    robot, motion = composer.robot, gesture.motion
    if not motion.beats:
        return Preview(composer.perform(robot.rest, gesture), (gesture,))
    count = _ROUNDS * math.ceil(motion.beats) * least_stretch((gesture.tempo or 1.0) * robot.speed)
    gesture = replace(gesture, beats=tuple(_BEAT * beat for beat in range(count + 1)))
    plan = composer.compose(robot.rest, [gesture], gesture.beats[-1], pausable=False)
    to_rest = composer.move_to_rest(plan.trajectory.positions[-1])
    plan = replace(plan, trajectory=joined([plan.trajectory, to_rest]))
    return Preview(plan, (gesture,))


def excerpt(previews: Iterable[Preview], start: float, seconds: float) -> Iterator[Preview]:
    """So many seconds from `start`, of the previews in a row. Later ones are never planned."""
    for preview in previews:
        duration = preview.plan.trajectory.duration
        if start < duration:
            yield Preview(preview.plan, preview.gestures, max(start, 0.0), start + seconds)
        start -= duration
        if start + seconds <= 0:
            return


def _still_times(gesture: Gesture, stroke: PlayedGesture) -> Floats:
    """STILLS even times, in seconds from the stroke, over the gesture or one round of a dance."""
    motion = gesture.motion
    if motion.beats:
        beat = float(np.diff(gesture.beats).mean()) if len(gesture.beats) > 1 else _BEAT
        return np.linspace(0.0, motion.beats * beat / stroke.tempo, STILLS, endpoint=False)
    times: Floats = (np.linspace(motion.start, motion.end, STILLS) - motion.stroke) / stroke.tempo
    times[np.abs(times).argmin()] = 0.0
    return times


def _name(stroke: PlayedGesture) -> str:
    return f"{stroke.label}: {stroke.motion}" if stroke.label else stroke.motion


def _favoured_labels(choices: Choices) -> list[str]:
    """The labels that are rated or pinned, and still have a motion that is not banned."""
    labels = sorted({*choices.rankings, *choices.decisions.pinned})
    return [label for label in labels if choices.motions_for(Cue(label, label, 0.0))]


def candidates_named(name: str, choices: Choices) -> Candidates:
    """One motion, or a label's motions best first, at the coached size and tempo.

    A name that is both means the motion, unless the label has a favourite.
    """
    library, decisions = choices.library, choices.decisions
    is_label = bool(library.motions_for(name))
    if not is_label or (name in library.motions and name not in _favoured_labels(choices)):
        labels = library.motion_named(name).labels
        if name in decisions.banned:
            raise InputError(f"{name} is banned in this store; give --no-store to use it")
        coached = next((each for each in labels if each in decisions.coached), "")
        return _coached(Candidates(", ".join(labels), (name,)), decisions.coached.get(coached, {}))
    if not (allowed := choices.motions_for(Cue(name, name, 0.0))):
        raise InputError(f"all the motions for {name} are banned in this store")
    ranked = [motion for motion in choices.rankings.get(name, ()) if motion in allowed]
    motions = tuple(dict.fromkeys([*ranked, *allowed]))
    return _coached(Candidates(name, motions), decisions.coached.get(name, {}))


def previews_named(
    names: Sequence[str], choices: Choices, composer: Composer
) -> tuple[dict[str, Preview], str]:
    """A preview from rest to rest by name, and a sentence on any that the robot cannot play.

    A label with a favourite gives the best that the robot can play, under the label's name. Any
    other gives all its motions, under their own. No names means every favourite or, where there is
    none, every motion.
    """
    library, favoured = choices.library, _favoured_labels(choices)
    allowed = [name for name in library.motions if name not in choices.decisions.banned]
    dances_last = sorted(allowed, key=lambda name: library.motions[name].beats)
    wanted: dict[str, Candidates] = {}
    for name in names or favoured or dances_last:
        cue = candidates_named(name, choices)
        if name in favoured:
            wanted[name] = cue
        else:
            wanted |= {motion: replace(cue, motions=(motion,)) for motion in cue.motions}
    previews = {}
    for name, cue in wanted.items():
        tried = (_preview_of(gesture, composer) for gesture in gestures_for(cue, library))
        if preview := next((preview for preview in tried if preview.plan.strokes), None):
            previews[name] = preview
    unplayable = ", ".join(name for name in wanted if name not in previews)
    problem = f"{composer.robot.name} cannot play {unplayable}; see `motions check`"
    if not previews:
        raise InputError(problem if wanted else "every motion is banned in this store")
    return previews, problem if unplayable else ""


def _coached(cue: Candidates, levels: Mapping[str, float]) -> Candidates:
    """The cue at the size and tempo that a coach has settled on, if any."""
    return replace(cue, size=levels.get("size", 1.0), tempo=levels.get("tempo"))
