"""Compares each study condition's ratings with the control's, by Welch's t interval."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean, variance

from scipy.special import stdtrit

from pref_learning.history.decisions import Decisions
from pref_learning.history.evidence import counted_rating
from pref_learning.history.log import Log
from pref_learning.history.paired_study import CONFIDENCE
from pref_learning.history.study import FAVOURITES, NO_GESTURES
from pref_learning.history.tags import EVERY_TAG, TagFilter

CONTROLS = ("random", NO_GESTURES, FAVOURITES)
"""What the other conditions are compared with: the first of these that a study has."""


@dataclass(frozen=True)
class StudyArm:
    """One condition's samples. People in a crowd clap together, so each crowd is just one."""

    condition: str
    learners: tuple[str, ...]
    crowd_means: tuple[float, ...]

    @property
    def is_control(self) -> bool:
        return len(self.learners) == 1 and self.learners[0] in CONTROLS

    @property
    def mean(self) -> float | None:
        return fmean(self.crowd_means) if self.crowd_means else None


@dataclass(frozen=True)
class Effect:
    """A condition's mean less the control's, in rating units."""

    arm: StudyArm
    control: StudyArm
    difference: float | None
    """None until both have a rated crowd."""
    interval: tuple[float, float] | None
    """None until both have two rated crowds, and some crowds differ within a condition."""

    @property
    def is_evidence(self) -> bool:
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


def study_arms(
    log: Log, tags: TagFilter = EVERY_TAG, stuck: Collection[str] = ()
) -> tuple[StudyArm, ...]:
    """The conditions by name, after those of CONTROLS. `stuck` are ids of ratings to leave out."""
    discarded = Decisions.from_events(log.events).discarded.union(stuck)
    ratings, learners = defaultdict(list), defaultdict(set)
    for performance in log.performances:
        learners[performance.audience].add(performance.learner)
        if (value := counted_rating(performance, discarded)) is not None:
            ratings[performance.audience].append(value)
    crowds = defaultdict(list)
    for audience in log.audiences:
        if audience.condition and not tags.excludes(audience.tag):
            crowds[audience.condition].append(audience.id)
    arms = (
        StudyArm(
            condition,
            tuple(sorted({learner for crowd in members for learner in learners[crowd]})),
            tuple(fmean(ratings[crowd]) for crowd in members if ratings[crowd]),
        )
        for condition, members in crowds.items()
    )

    def place(arm: StudyArm) -> tuple[int, str]:
        return CONTROLS.index(arm.learners[0]) if arm.is_control else len(CONTROLS), arm.condition

    return tuple(sorted(arms, key=place))


def study_effects(arms: Sequence[StudyArm]) -> tuple[Effect, ...]:
    """Each arm against the first. The intervals hold jointly at CONFIDENCE, by Bonferroni."""
    return tuple(_effect(arm, arms[0], (1 - CONFIDENCE) / (len(arms) - 1)) for arm in arms[1:])


def _effect(arm: StudyArm, control: StudyArm, error_rate: float) -> Effect:
    if arm.mean is None or control.mean is None:
        return Effect(arm, control, None, None)
    difference = arm.mean - control.mean
    half_width = _welch_half_width((arm.crowd_means, control.crowd_means), error_rate)
    interval = None if half_width is None else (difference - half_width, difference + half_width)
    return Effect(arm, control, difference, interval)


def _welch_half_width(groups: Sequence[Sequence[float]], error_rate: float) -> float | None:
    """Half the width of Welch's interval, which lets the two groups' spreads differ.

    With e = s^2 / n for each group it is t sqrt(sum e), where Student's t has
    (sum e)^2 / sum(e^2 / (n - 1)) degrees of freedom (Welch-Satterthwaite).

    Args:
        groups: Each group's samples, in rating units.
        error_rate: The chance, from 0 to 1, that the interval misses the true difference.

    Returns:
        Rating units. None if a group has fewer than two samples, or no group has any spread.
    """
    if min(map(len, groups)) < 2:
        return None
    errors = [(variance(group) / len(group), len(group)) for group in groups]
    total = sum(error for error, _ in errors)
    if total == 0:
        return None
    freedom = 1 / sum((error / total) ** 2 / (count - 1) for error, count in errors)
    return float(stdtrit(freedom, 1 - error_rate / 2)) * math.sqrt(total)
