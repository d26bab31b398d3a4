"""The motion library as a message."""

from collections.abc import Mapping

import numpy as np

from pref_learning import msg
from pref_learning.errors import InputError
from pref_learning.motion.library import Library
from pref_learning.motion.motion import Curve, Motion
from pref_learning.motion.solved import is_solved, solved_motions, with_known_hash
from pref_learning.ros.convert.records import from_message, to_message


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
    shipped = {motion.content_hash: motion for motion in solved_motions()}
    return Library(
        {motion.name: _motion_from(motion, shipped) for motion in message.motions},
        {entry.label: tuple(entry.words) for entry in message.words},
        tuple(message.problems),
        own_words=own_words,
        pantomime=frozenset(message.pantomime),
    )


def _motion_message(motion: Motion) -> msg.Motion:
    curves = [] if is_solved(motion) else [_curve_message(each) for each in motion.curves]
    return to_message(msg.Motion, motion, curves=curves)


def _curve_message(curve: Curve) -> msg.Curve:
    return msg.Curve(
        joint=curve.joint,
        times=curve.times.tolist(),
        values=curve.values.tolist(),
        handles=[] if curve.handles is None else curve.handles.ravel().tolist(),
        rescaled=float(curve.rescaled),
    )


def _motion_from(message: msg.Motion, shipped: Mapping[str, Motion]) -> Motion:
    """A message without curves stands for the `shipped` movement that has its hash."""
    if not message.curves:
        if message.content_hash not in shipped:
            raise InputError(f"this node lacks {message.name!r}; install one version everywhere")
        received = from_message(Motion, message, curves=shipped[message.content_hash].curves)
        return with_known_hash(received, message.content_hash)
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
    return from_message(Motion, message, curves=curves)
