"""Warns of motions that no label can call for, and of a script that calls for no label."""

from collections.abc import Iterable, Iterator

from pref_learning.common.printable import listed
from pref_learning.labels.script import Script
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Motion

LABEL_REMEDY = "Give labels under `attach:` in a label file, or with `motions import --label`."


def unlabelled(motions: Iterable[Motion]) -> str:
    """A sentence about the motions that have no label, or nothing if all have one."""
    names = [motion.name for motion in motions if not motion.labels]
    return f"No show plays a motion without a label: {listed(names)}." if names else ""


def label_warnings(script: Script, library: Library) -> Iterator[str]:
    """A sentence each, if some motions have no label, and if the script has no cue."""
    if sentence := unlabelled(library.motions.values()):
        yield f"{sentence} {LABEL_REMEDY}"
    if not any(cue.learned for passage in script.passages for cue in passage.cues):
        labels = f" ({listed(sorted(library.words))})" if library.words else ""
        yield f"There are no cues: no word calls for a label of the library{labels}."
