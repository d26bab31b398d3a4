"""Reads a study's conditions, and assigns audiences to them by block randomisation."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pref_learning.errors import InputError
from pref_learning.history.records import Audience
from pref_learning.history.tags import EVERY_TAG, TagFilter
from pref_learning.learning import learner_names
from pref_learning.settings import Settings

NO_GESTURES = "no-gestures"
FAVOURITES = "favourites"
BASELINES = (NO_GESTURES, FAVOURITES)
"""What a condition can have in place of a learner."""


@dataclass(frozen=True)
class Condition:
    """One way of choosing gestures in a study. It learns from its own audiences only."""

    name: str
    learner: str
    """A learner's name, or one of BASELINES."""

    @property
    def is_baseline(self) -> bool:
        return self.learner in BASELINES


def parse_conditions(names: Iterable[str]) -> tuple[Condition, ...]:
    """Read conditions written as `LEARNER` or `NAME=LEARNER`. An empty list means no study."""
    conditions = tuple(map(_parse, names))
    taken = [condition.name for condition in conditions]
    for name in taken:
        if taken.count(name) > 1:
            raise InputError(f"conditions names {name!r} twice; tell them apart with NAME=LEARNER")
    if len(conditions) == 1:
        raise InputError("conditions has only one; a study needs two or more, as mak-plus,random")
    return conditions


def assign_condition(conditions: Sequence[Condition], audience_index: int, seed: int) -> Condition:
    """The condition of the study's audience with this index, counting from 0.

    Each block of as many audiences as there are conditions gets each condition once. A hash
    shuffles the block, so the order is the same under any release of Python or NumPy.
    """
    block, place = divmod(audience_index, len(conditions))

    def shuffle_key(condition: Condition) -> bytes:
        return hashlib.sha256(f"{seed}/{block}/{condition.name}".encode(errors="replace")).digest()

    return sorted(conditions, key=shuffle_key)[place]


def next_condition(
    conditions: Sequence[Condition],
    earlier: Iterable[Audience],
    seed: int,
    tags: TagFilter = EVERY_TAG,
) -> Condition:
    """The next audience's condition. Those outside the study use up no place in a block."""
    names = {condition.name for condition in conditions}
    index = sum(
        audience.condition in names and not tags.excludes(audience.tag) for audience in earlier
    )
    return assign_condition(conditions, index, seed)


def study_changes(settings: Settings, earlier: Sequence[Audience]) -> list[str]:
    """A line for each setting of a study that differs from what the last audience had."""
    changes = []
    ignored = TagFilter.for_show(settings).ignored
    for name, now, fold in (
        ("conditions", settings.conditions, str),
        ("ignore_tags", ignored, str.casefold),
    ):
        then = earlier[-1].settings.get(name, now) if earlier else now
        if {fold(each) for each in now} != {fold(each) for each in then}:
            changes.append(
                f"--{name.replace('_', '-')} is {','.join(now) or 'not given'}, but was "
                f"{','.join(then) or 'not given'} for the store's last audience"
            )
    return changes


def _parse(text: str) -> Condition:
    name, equals, learner = (part.strip() for part in text.rpartition("="))
    known = (*learner_names(), *BASELINES)
    if learner not in known or (equals and not name):
        raise InputError(
            f"conditions has {text!r}; use LEARNER or NAME=LEARNER, where the learner is one of "
            + ", ".join(known)
        )
    return Condition(name or learner, learner)
