"""A run-off as rows of the regression, in shares of a typical liking so that loudness cancels.

    lead  = 2 (a - b) / (a + b)         = first - second + order bias + noise
    level = log((a + b) / (a0 + b0))    = mean of the two - the same in round 0 + noise
    votes = (first's share - 1/2) / 0.7 = first - second + order bias + noise

Here a and b are the applauses, and a liking is the pair's value plus this crowd's own taste for
it. The level makes each applause count by itself: two loud rivals are both good.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import VOTE_SLOPE, RatedRunOff, TypicalValue
from pref_learning.learning.plus.belief import Term

_TYPICAL_CROWD = 15.0
_FIRST_SQUARE = 0.15
"""The mean square of a lead, before any has been heard."""
_REPEATED = 0.6
"""The share of the votes' noise that comes from who is voting, and so comes back when asked."""
_VOTE_FLOOR = 0.004
"""A share is not quite linear in liking, however many vote."""
_DIFFERENCE = np.array([1.0, -1.0])


@dataclass(frozen=True)
class Comparison:
    """value = signs @ the pairs' values, in typical likings + terms + noise."""

    source: str
    """`clap` or `vote`."""
    value: float
    pairs: Integers
    signs: Floats
    terms: dict[Term, float]
    """How much of each term it holds. A term's kind names its variance."""
    noise: tuple[str, float]
    """The name of a variance, and how much of it."""


class Comparer:
    """Turns run-offs into comparisons, and remembers what a run-off usually brings."""

    def __init__(self) -> None:
        self.count = 0
        self.applause = TypicalValue()
        self.clapped, self.vote_variance = 1.0, math.inf
        """The share of recent run-offs that had applause, and the sampling variance of votes."""
        self._leads, self._squares = 0, 0.0
        self._first: tuple[RatedRunOff, float] | None = None
        """This audience's first round of applause, and its level."""

    @property
    def lead_square(self) -> float:
        """The mean square of the leads, with the first guess counting as one more."""
        if not self._squares:
            return _FIRST_SQUARE
        heard = max(self._squares / self._leads, 1e-24)
        return float(heard * (_FIRST_SQUARE / heard) ** (1 / (1 + self._leads**2)))

    def compare(self, run_off: RatedRunOff, degradation: float) -> list[Comparison]:
        self.count += 1
        self.applause.count(run_off)
        recent = max(1 / self.count, 0.25)
        self.clapped += recent * (bool(run_off.applause) - self.clapped)
        precision = sum(run_off.votes or ()) * 4 * VOTE_SLOPE**2
        precision = recent * precision + (1 - recent) / self.vote_variance
        self.vote_variance = 1 / precision if precision > 1e-9 else math.inf

        fresh = np.maximum(degradation**run_off.viewings, 1e-3)
        boredom = _lead(*fresh)
        rows = list(self._claps(run_off, boredom, fresh.sum()))
        if run_off.votes:
            rows.append(_votes(run_off, run_off.votes, boredom))
        return rows

    def _claps(self, run_off: RatedRunOff, boredom: float, fresh: float) -> Iterator[Comparison]:
        if not run_off.applause:
            return
        lead = _lead(*run_off.applause) - boredom
        self._leads, self._squares = self._leads + 1, self._squares + lead**2
        terms = _tastes(run_off, run_off.pairs, _DIFFERENCE) | {("clap order", None): 1.0}
        yield Comparison("clap", lead, run_off.pairs, _DIFFERENCE, terms, ("clap noise", 1.0))

        if min(run_off.applause) <= 0:  # It may have been missed, and has no logarithm.
            return
        level = math.log(sum(run_off.applause) / fresh)
        if self._first is None or self._first[0].audience != run_off.audience:
            self._first = run_off, level
            return
        pairs = np.concatenate([run_off.pairs, self._first[0].pairs])
        signs = np.repeat(_DIFFERENCE, 2) / 2
        # The first round's noise is in every level of this audience.
        terms = _tastes(run_off, pairs, signs) | {("level noise", run_off.audience): 1.0}
        yield Comparison("clap", level - self._first[1], pairs, signs, terms, ("level noise", 1.0))


def oddity(headcount: float | None, voters: int = 0) -> float:
    """The variance of a crowd's own taste, with 1 for a crowd of typical size."""
    return _TYPICAL_CROWD / max(headcount or _TYPICAL_CROWD, voters, 1)


def _votes(run_off: RatedRunOff, votes: tuple[int, int], boredom: float) -> Comparison:
    lead = (votes[0] / sum(votes) - 0.5) / VOTE_SLOPE - boredom
    variance = 1 / (4 * sum(votes) * VOTE_SLOPE**2)
    terms = _tastes(run_off, run_off.pairs, _DIFFERENCE) | {("vote order", None): 1.0}
    for pair, sign in zip(run_off.pairs.tolist(), _DIFFERENCE, strict=True):
        terms["vote noise", (run_off.audience, pair)] = sign * math.sqrt(_REPEATED * variance / 2)
    noise = "vote noise", (1 - _REPEATED) * variance + _VOTE_FLOOR
    return Comparison("vote", lead, run_off.pairs, _DIFFERENCE, terms, noise)


def _tastes(run_off: RatedRunOff, pairs: Integers, signs: Floats) -> dict[Term, float]:
    deviation = math.sqrt(oddity(run_off.headcount, sum(run_off.votes or ())))
    terms: dict[Term, float] = {}
    for pair, sign in zip(pairs.tolist(), signs.tolist(), strict=True):
        term = "crowd taste", (run_off.audience, pair)
        terms[term] = terms.get(term, 0.0) + sign * deviation
    return terms


def _lead(first: float, second: float) -> float:
    return 2 * (first - second) / (abs(first) + abs(second))
