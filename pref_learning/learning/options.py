"""A learner's options, and the checks on the numbers that it is given."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pref_learning.errors import InputError

GOALS = ("perform", "rehearse")
SAMPLINGS = ("pair", "sequence")
LARGEST = 1e100
"""Numbers are squared and summed, and must stay finite."""


@dataclass(frozen=True)
class Options:
    """Every learner accepts all of these, and uses those that apply to it."""

    noise_variance: float | None = None
    """Of a rating. `mak` takes None as the paper's 100; for `mak-plus` it is a first guess."""
    degradation: float | None = 1.0
    """The share of its value that a pair keeps at each viewing. None: `mak-plus` learns it."""
    goal: str = "rehearse"
    features: Mapping[str, Sequence[float]] | None = None
    """Numbers that describe each motion, by its name. Similar motions share what is learned."""
    seed: int | None = 0
    max_ratings: int | None = 1000
    """The paper's kappa: this many ratings count as converged. Later ones are still taken in."""
    epsilon: float = 0.1
    """`mak` and `least-squares` stop when no estimate moves by more than this."""
    sampling: str = "pair"
    """Whether `mak` draws once for each pair, or afresh for every sequence as printed."""

    def __post_init__(self) -> None:
        check_choice("goal", self.goal, GOALS)
        check_choice("sampling", self.sampling, SAMPLINGS)
        check_number("epsilon", self.epsilon, low=0)
        for name in ("noise_variance", "max_ratings", "seed"):
            if getattr(self, name) is not None:
                check_number(name, getattr(self, name), low=0)
        if self.degradation is not None:
            check_number("degradation", self.degradation, low=0, high=1)


def check_choice(name: str, value: str, choices: Sequence[str]) -> str:
    if value not in choices:
        raise InputError(f"{name} is {value!r}; use one of {', '.join(choices)}")
    return value


def check_number(name: str, value: Any, low: float = -LARGEST, high: float = LARGEST) -> float:
    if type(value) in (float, int) and low <= value <= high:
        return float(value)  # A replay checks a year's numbers, so the usual case comes first.
    try:
        number = math.nan if isinstance(value, str | bytes) else float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not low <= number <= high:
        raise InputError(f"{name} is {value!r}; use a finite number from {low:g} to {high:g}")
    return number
