"""A draft is a motion as the page edits it, in which every key is a whole pose.

In a motion each joint has keys of its own. Whole poses are easier for a newcomer, because changing
one key then never changes another. A draft's JSON has the fields that `draft_of` gives.
"""

from typing import Any

import numpy as np

from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import (
    as_list,
    as_mapping,
    checked_curve,
    checked_motion,
    number,
)
from pref_learning.motion.formats.native import read_labels
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Curve, Motion
from pref_learning.robot.layout import REST
from pref_learning.web.drawing import Json

MOST_KEYS = 2000
LONGEST = 120.0
"""Seconds or beats. A longer motion would take too long to check after every change."""


def draft_of(motion: Motion) -> Json:
    """The draft that starts from this motion. Its poses are in radians."""
    return {
        "original": motion.name,
        "name": motion.name,
        "labels": ", ".join(motion.labels),
        "words": "",
        "description": motion.description,
        "stroke": motion.stroke,
        "beats": motion.beats,
        "keys": _whole_keys(motion),
    }


def motion_of(draft: Any, library: Library) -> Motion:
    """The motion that a draft describes, checked as one from a file is.

    While the keys are still those of its original, it has that motion's very curves, so that a new
    label or stroke does not cost what was learned about it.
    """
    keys = as_list(as_mapping(draft, "the draft").get("keys"), "keys")
    original = library.motions.get(text_of(draft, "original"))
    is_unchanged = original and keys == _whole_keys(original)
    return checked_motion(
        text_of(draft, "name"),
        original.curves if original and is_unchanged else _curves(keys),
        read_labels(listed(draft, "labels")),
        number(draft.get("stroke"), "the stroke"),
        number(draft.get("beats", 0), "beats"),
        text_of(draft, "description"),
    )


def text_of(fields: Any, name: str) -> str:
    """A text field of a request, with its spaces tidied. A missing one is empty."""
    text = as_mapping(fields, "the request").get(name, "")
    if not isinstance(text, str) or not "".join(text.split()).isprintable():
        raise InputError(f"the {name} must be plain text")
    return " ".join(text.split())


def listed(fields: Any, name: str) -> list[str]:
    """The entries of a text field that holds a list with commas."""
    return [entry.strip() for entry in text_of(fields, name).split(",") if entry.strip()]


def read_pose(value: Any) -> dict[str, float]:
    """A pose from a request. Any of our joints that it leaves out is at rest."""
    given = as_mapping(value, "a pose")
    return REST | {joint: number(position, joint) for joint, position in given.items()}


def _whole_keys(motion: Motion) -> list[Json]:
    times = np.unique(np.concatenate([curve.times for curve in motion.curves]))
    # Two joints' keys at the same moment may differ in their last digits.
    times = times[np.unique(times.round(5), return_index=True)[1]]
    _check_size(times.tolist())
    return [
        {"time": time, "pose": REST | dict(zip(motion.joints, row, strict=True))}
        for time, row in zip(times.tolist(), motion.sample(times).tolist(), strict=True)
    ]


def _curves(keys: list[Any]) -> list[Curve]:
    """A curve for each joint that leaves its rest, without the keys in the middle of a hold."""
    times = [number(as_mapping(key, "a key").get("time"), "a key's time") for key in keys]
    _check_size(times)
    poses = [read_pose(key.get("pose")) for key in keys]
    curves = []
    for joint in poses[0]:
        values = np.array([number(pose.get(joint), joint) for pose in poses])
        if joint in REST and np.allclose(values, REST[joint]):
            continue
        changes = np.diff(values, prepend=np.inf, append=np.inf) != 0
        kept = changes[:-1] | changes[1:]
        curves.append(checked_curve(joint, np.array(times)[kept].tolist(), values[kept].tolist()))
    if not curves:
        raise InputError("nothing moves yet, so drag a hand, an elbow, the head or the chest")
    return curves


def _check_size(times: list[float]) -> None:
    if not 0 < len(times) <= MOST_KEYS or max(times) - min(times) > LONGEST:
        raise InputError(f"the studio takes 1 to {MOST_KEYS:,} keys, within {LONGEST:g} seconds")
