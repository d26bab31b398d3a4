"""A study's statistical power: how likely it is to find its gestures better than random ones.

It is the power of a two-sample t test between crowds, from the noncentral t distribution.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from scipy.special import nctdtr, ndtri, stdtrit

from pref_learning.audience.simulated.crowd import crowd_variation
from pref_learning.common.printable import counted
from pref_learning.doctor.finding import Finding, ok, warning
from pref_learning.doctor.forecast import Forecast
from pref_learning.history.paired_study import CONFIDENCE
from pref_learning.history.study import FAVOURITES

ENOUGH_POWER = 0.8


@dataclass(frozen=True)
class Power:
    """The power of one planned study."""

    crowds: int
    """In each condition."""
    effect: float
    """How much more applause than with random gestures: 0.1 is a tenth."""
    power: float
    """The chance that the report finds the condition better."""
    is_upper_bound: bool
    """The effect is that of the very best gestures, as fixed favourites are not simulated."""
    fewest_shows: int
    """In all, for enough power if the very best gestures were played from the start."""


def study_power(planned: Forecast, arms: Sequence[str]) -> Power:
    """`planned` is the forecast for one condition, and `arms` has each condition's learner."""
    error_rate = (1 - CONFIDENCE) / (len(arms) - 1)
    variation = crowd_variation(planned.marks)
    is_bound = planned.learner == "random" and FAVOURITES in arms
    share = planned.share_played
    if planned.learner == "random":
        share = 1.0 if is_bound else 0.0
    effect = planned.gap * share
    needed = ndtri(1 - error_rate / 2) + ndtri(ENOUGH_POWER)
    fewest = math.ceil((needed / _standardised(planned.gap, variation)) ** 2)
    power = welch_power(effect, variation, planned.shows, error_rate)
    return Power(planned.shows, effect, power, is_bound, fewest * len(arms))


def welch_power(effect: float, variation: float, crowds: int, error_rate: float) -> float:
    """The chance that the interval between two conditions of so many crowds lies above zero.

    Args:
        effect: How much more applause one condition earns: 0.1 is a tenth.
        variation: The deviation between crowds, as a share of their mean applause.
        crowds: In each condition.
        error_rate: The two-sided significance level.
    """
    if crowds < 2:
        return 0.0
    freedom = 2 * (crowds - 1)
    # SciPy's series fails far out in the tail, where the power is 1 anyway.
    centre = min(_standardised(effect, variation) * math.sqrt(crowds), 8.0)
    return float(1 - nctdtr(freedom, centre, stdtrit(freedom, 1 - error_rate / 2)))


def check_power(found: Power) -> Finding:
    summary = (
        f"the study's power is {'at most' if found.is_upper_bound else 'about'} {found.power:.0%}: "
        f"that is the chance that {counted(found.crowds, 'crowd')} in each condition reveal "
        f"{found.effect:.0%} more applause than random gestures earn"
    )
    if found.power >= ENOUGH_POWER:
        return ok(summary)
    return warning(
        f"{summary}; aim for {ENOUGH_POWER:.0%}",
        "Crowds differ far more than gestures do: even with the best gestures from the start, it "
        f"takes about {round(found.fewest_shows, -1)} shows.\n"
        "Whether gestures matter at all shows far sooner in run-offs, within each crowd.",
    )


def _standardised(effect: float, variation: float) -> float:
    """The effect over the deviation of the difference between two crowds, one of each kind."""
    return effect / (variation * math.hypot(1, 1 + effect))
