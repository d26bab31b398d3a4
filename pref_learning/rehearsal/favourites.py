"""Which gestures a user means by a label or a motion's name, given what a store has learned."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pref_learning.errors import InputError
from pref_learning.labels.script import Cue
from pref_learning.planning.composer import Composer
from pref_learning.planning.planner import gestures_for
from pref_learning.planning.requests import Candidates
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.preview import Scene, gesture_scene


def favoured_labels(choices: Choices) -> list[str]:
    """Those that are rated or pinned, and still have a motion that is not banned."""
    labels = sorted({*choices.rankings, *choices.decisions.pinned})
    return [label for label in labels if choices.motions_for(Cue(label, label, 0.0))]


def candidates_named(name: str, choices: Choices) -> Candidates:
    """One motion, or a label's motions best first, at the coached size and tempo.

    A name that is both means the motion, unless the label has a favourite.
    """
    library, decisions = choices.library, choices.decisions
    is_label = bool(library.motions_for(name))
    if not is_label or (name in library.motions and name not in favoured_labels(choices)):
        labels = library.motion_named(name).labels
        if name in decisions.banned:
            raise InputError(f"{name} is banned in this store; leave out --store to use it")
        coached = next((each for each in labels if each in decisions.coached), "")
        return _coached(Candidates(", ".join(labels), (name,)), decisions.coached.get(coached, {}))
    if not (allowed := choices.motions_for(Cue(name, name, 0.0))):
        raise InputError(f"all the motions for {name} are banned in this store")
    ranked = [motion for motion in choices.rankings.get(name, ()) if motion in allowed]
    motions = tuple(dict.fromkeys([*ranked, *allowed]))
    return _coached(Candidates(name, motions), decisions.coached.get(name, {}))


def scenes_named(
    names: Sequence[str], choices: Choices, composer: Composer
) -> tuple[dict[str, Scene], str]:
    """Each from rest to rest, and a sentence on any that the robot cannot play.

    A label with a favourite gives the best that the robot can play, under the label's name. Any
    other gives all its motions, under their own. No names means every favourite or, where there is
    none, every motion.
    """
    library, favoured = choices.library, favoured_labels(choices)
    allowed = [name for name in library.motions if name not in choices.decisions.banned]
    dances_last = sorted(allowed, key=lambda name: library.motions[name].beats)
    wanted: dict[str, Candidates] = {}
    for name in names or favoured or dances_last:
        cue = candidates_named(name, choices)
        if name in favoured:
            wanted[name] = cue
        else:
            wanted |= {motion: replace(cue, motions=(motion,)) for motion in cue.motions}
    scenes = {}
    for name, cue in wanted.items():
        tried = (gesture_scene(gesture, composer) for gesture in gestures_for(cue, library))
        if scene := next((scene for scene in tried if scene.plan.strokes), None):
            scenes[name] = scene
    unplayable = ", ".join(name for name in wanted if name not in scenes)
    problem = f"{composer.robot.name} cannot play {unplayable}; see `motions check`"
    if not scenes:
        raise InputError(problem if wanted else "every motion is banned in this store")
    return scenes, problem if unplayable else ""


def _coached(cue: Candidates, levels: Mapping[str, float]) -> Candidates:
    return replace(cue, size=levels.get("size", 1.0), tempo=levels.get("tempo", 1.0))
