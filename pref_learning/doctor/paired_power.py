"""A paired study's statistical power: how likely the report is to find the learned way preferred.

Where each person or crowd gives one answer, it is the exact power of the sign test. Where a crowd
gives many, the report's own analysis is run on simulated studies, from a beta-binomial model.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import bdtr, bdtrc

from pref_learning.audience.simulated.crowd import TURNOUT
from pref_learning.common.printable import counted
from pref_learning.doctor.finding import Finding, ok, warning
from pref_learning.doctor.power import ENOUGH_POWER
from pref_learning.history.paired_study import CONFIDENCE, FEWEST_CLUSTERS, share_interval
from pref_learning.settings import Settings

_USUAL_PEOPLE, _USUAL_HEADCOUNT = 60, 20
"""In a survey that fits in a day, and in a crowd, where the user does not say."""
_LIKENESS = 0.1
"""The assumed correlation between two answers in one crowd, which shares a passage and an order."""
_RUNS = 1000
"""Simulated studies. The power's standard error is then at most 1.6 points."""
_MOST_CLUSTERS = 2000
"""More crowds or people are not advised, and more crowds are not simulated."""
_GROWTH = 1.1
"""The factor between the sizes that are tried, in the search for one with enough power."""


@dataclass(frozen=True)
class PairedDesign:
    """A planned study, and the preference that it is meant to find."""

    clusters: int
    """How many crowds, or how many people in a survey."""
    share: float
    """The share that truly prefers the learned way."""
    is_live: bool = False
    headcount: int = 1
    turnout: float = 1.0
    """The chance that each of a crowd's `headcount` people answers."""

    @property
    def power(self) -> float:
        return _exact_power(self) if self.headcount == 1 else _simulated_power(self)


def paired_designs(settings: Settings, shows: int, people: int, share: float) -> list[PairedDesign]:
    """The studies to give the power of: in so many `shows`, and with so many `people` in a survey.

    Either may be 0. If both are, it is a survey of the usual size.
    """
    if not settings.study:
        return []
    live = [_live_design(settings, shows, share)] if shows else []
    survey = [PairedDesign(people or _USUAL_PEOPLE, share)] if people or not shows else []
    return live + survey


def _live_design(settings: Settings, shows: int, share: float) -> PairedDesign:
    """So many shows as they are set up. Some vote by phone, all raise hands, or they only clap."""
    if not (settings.votes or settings.audience == "manual"):
        return PairedDesign(shows, share, is_live=True)
    headcount = settings.headcount or _USUAL_HEADCOUNT
    return PairedDesign(shows, share, True, headcount, TURNOUT if settings.votes else 1.0)


def check_paired_power(design: PairedDesign) -> Finding:
    power = design.power
    prefers = "of crowds clap louder for" if _only_claps(design) else "prefer"
    summary = (
        f"the study's power is about {power:.0%}: that is the chance that {_who(design)} reveal "
        f"a preference, if {design.share:.0%} {prefers} the learned way"
    )
    if power >= ENOUGH_POWER:
        return ok(summary)
    larger = (replace(design, clusters=size) for size in _larger_sizes(design.clusters))
    enough = next((each for each in larger if each.power >= ENOUGH_POWER), None)
    advice = f"It takes about {_who(enough)}." if enough else "No study of a day can find that."
    if _only_claps(design):
        advice += "\nA crowd's applause is one answer. With --votes, each phone gives one."
    return warning(f"{summary}; aim for {ENOUGH_POWER:.0%}", advice)


def _only_claps(design: PairedDesign) -> bool:
    return design.is_live and design.headcount == 1


def _who(design: PairedDesign) -> str:
    if not design.is_live:
        return f"{counted(design.clusters, 'participant')} in the survey"
    size = f" of {design.headcount}" if design.headcount > 1 else ""
    voting = f" ({design.turnout:.0%} voting)" if design.turnout < 1 else ""
    return f"{counted(design.clusters, 'crowd')}{size}{voting}"


def _larger_sizes(clusters: int) -> Iterator[int]:
    """Even numbers, so that both orders come equally often."""
    size = max(clusters, FEWEST_CLUSTERS - 1)
    while (size := 2 * int(size * _GROWTH // 2 + 1)) <= _MOST_CLUSTERS:
        yield size


def _exact_power(design: PairedDesign) -> float:
    """The chance of a count that even odds reach too seldom, in the upper tail."""
    count, tail = design.clusters, (1 - CONFIDENCE) / 2
    # By symmetry, each count of losses that is rare enough is a count of wins that is.
    rare = int((bdtr(np.arange(count + 1), count, 0.5) < tail).sum())
    return float(bdtrc(count - rare, count, design.share))


def _simulated_power(design: PairedDesign) -> float:
    rng, shape = np.random.default_rng(0), (_RUNS, min(design.clusters, _MOST_CLUSTERS))
    concentration = 1 / _LIKENESS - 1
    shares = rng.beta(design.share * concentration, (1 - design.share) * concentration, shape)
    answers = rng.binomial(design.headcount, design.turnout, shape)
    wins = rng.binomial(answers, shares)
    studies = (each[each.any(axis=1)] for each in np.stack([wins, answers - wins], axis=2))
    return sum(share_interval(each)[1] > 0.5 for each in studies if len(each)) / _RUNS
