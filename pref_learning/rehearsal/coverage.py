"""Why a library's motions would not be played, in words for the user."""

from collections.abc import Iterable, Iterator, Sequence

from pref_learning.labels.script import Script
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Motion
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.robot import Robot

LABEL_REMEDY = "Give labels under `attach:` in a label file, or with `motions import --label`."

_LISTED = 4


def unlabelled(motions: Iterable[Motion]) -> str:
    """A sentence about the motions that have no label, or nothing if all have one."""
    names = [motion.name for motion in motions if not motion.labels]
    return f"No show plays a motion without a label: {_listed(names)}." if names else ""


def label_warnings(script: Script, library: Library) -> Iterator[str]:
    if sentence := unlabelled(library.motions.values()):
        yield f"{sentence} {LABEL_REMEDY}"
    if not any(cue.learned for passage in script.passages for cue in passage.cues):
        labels = f" ({_listed(sorted(library.words))})" if library.words else ""
        yield f"There are no cues: no word calls for a label of the library{labels}."


def joint_warnings(motions: Iterable[Motion], robot: Robot) -> Iterator[str]:
    for motion in motions:
        retargeting = Retargeting(motion, robot)
        if not retargeting.playable:
            yield (
                f"{motion.name} cannot be played: {robot.name} moves none of its joints "
                f"({_listed(motion.joints)}). Choose the --robot that it was made for."
            )
        elif retargeting.unknown:
            missing = _listed(retargeting.unknown)
            yield f"{motion.name} is played in part: {robot.name} has no {missing}."


def called_for(script: Script, library: Library) -> list[Motion]:
    """Every motion that could serve one of the script's cues, in order of name."""
    cues = [cue for passage in script.passages for cue in passage.cues]
    names = {cue.motion for cue in cues if cue.motion in library.motions}
    for label in {cue.label for cue in cues if not cue.motion}:
        names.update(motion.name for motion in library.motions_for(label))
    return [library.motions[name] for name in sorted(names)]


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
    return ", ".join(names[:_LISTED]) + more
