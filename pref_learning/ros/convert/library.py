"""The motion library as a message."""

import numpy as np

from pref_learning import msg
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Curve, Motion


def library_message(library: Library) -> msg.Library:
    return msg.Library(
        motions=[_motion_message(motion) for motion in library.motions.values()],
        words=[msg.LabelWords(label=label, words=list(w)) for label, w in library.words.items()],
        own_words=[
            msg.LabelWords(label=label, words=list(entries), language=language)
            for language, words in library.own_words.items()
            for label, entries in words.items()
        ],
        pantomime=sorted(library.pantomime),
        problems=list(library.problems),
    )


def library_from(message: msg.Library) -> Library:
    own_words: dict[str, dict[str, tuple[str, ...]]] = {}
    for entry in message.own_words:
        own_words.setdefault(entry.language, {})[entry.label] = tuple(entry.words)
    return Library(
        {motion.name: _motion_from(motion) for motion in message.motions},
        {entry.label: tuple(entry.words) for entry in message.words},
        tuple(message.problems),
        own_words=own_words,
        pantomime=frozenset(message.pantomime),
    )


def _motion_message(motion: Motion) -> msg.Motion:
    return msg.Motion(
        name=motion.name,
        labels=list(motion.labels),
        curves=[
            msg.Curve(
                joint=curve.joint,
                times=curve.times.tolist(),
                values=curve.values.tolist(),
                handles=[] if curve.handles is None else curve.handles.ravel().tolist(),
                rescaled=float(curve.rescaled),
            )
            for curve in motion.curves
        ],
        stroke=float(motion.stroke),
        beats=float(motion.beats),
        description=motion.description,
    )


def _motion_from(message: msg.Motion) -> Motion:
    curves = tuple(
        Curve(
            c.joint,
            np.array(c.times),
            np.array(c.values),
            np.array(c.handles) if c.handles else None,
            c.rescaled,
        )
        for c in message.curves
    )
    return Motion(
        message.name,
        tuple(message.labels),
        curves,
        message.stroke,
        message.beats,
        message.description,
    )
