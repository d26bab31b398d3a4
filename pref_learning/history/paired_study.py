"""Works out a paired study's result: the share who prefer the learned way, with its interval.

People in one crowd sway each other and see the same trial, and one person's answers resemble each
other. So the sample is of clusters, each of which is one crowd or one person, and counts once. The
interval is Clopper and Pearson's, at an effective sample size that is estimated from the spread
between clusters (Korn and Graubard, 1998). With one answer from each, it is the exact sign test's.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.history.decisions import Decisions
from pref_learning.history.log import Log
from pref_learning.history.records import LEARNED, PairedAnswer
from pref_learning.history.tags import TagFilter

CONFIDENCE = 0.95
FEWEST_CLUSTERS = 6
"""Fewer cannot show a preference: five that each toss one coin all agree one time in sixteen."""
_PRIOR_CLUSTERS, _WIDEST_SPREAD = 0.5, 0.25
"""A few clusters may agree by luck. So their spread is pooled with that of half an imagined
cluster, whose variance is the greatest that a share can have. This stands in for Student's t."""

Source = Literal["live", "survey"]


@dataclass(frozen=True)
class PairedResult:
    """How the learned way fared against one baseline, with live crowds or in the survey."""

    baseline: str
    source: Source
    share: float | None
    """Of the answers that had a preference, those for the learned way, averaged over clusters."""
    low: float
    high: float
    clusters: int
    """The crowds, or the survey's people, that gave at least one preference."""
    for_learned: int
    for_baseline: int
    ties: int
    """With the two before it, counts of answers. A crowd that only clapped gave one."""
    for_second: int
    """How many answers chose whichever way came second, which shows how much the order matters."""
    left_out: int
    """Trials that were discarded, or that nobody answered."""

    @property
    def is_evidence(self) -> bool:
        """Whether the interval leaves out one half, which would mean no preference."""
        return not self.low <= 0.5 <= self.high


def paired_results(log: Log, tags: TagFilter) -> list[PairedResult]:
    """A result for each baseline and source. Clips are not the robot, so those are never pooled."""
    decisions = Decisions.from_events(log.events)
    counted = {each.id for each in log.audiences if not tags.excludes(each.tag)}
    counted |= {each.id for each in log.raters if not tags.excludes(each.tag)}
    studies: dict[tuple[str, Source], list[PairedAnswer]] = defaultdict(list)
    for answer in log.paired_answers:
        if (answer.audience or answer.rater) in counted:
            studies[answer.baseline, "live" if answer.audience else "survey"].append(answer)
    return [_result(*key, studies[key], decisions) for key in sorted(studies)]


def share_interval(clusters: ArrayLike) -> tuple[float, float, float]:
    """The mean of the clusters' shares, and the two ends of its interval at CONFIDENCE.

    Args:
        clusters: A row for each, with its answers for the learned way and against it. Each must
            have given at least one.
    """
    from scipy.special import betaincinv

    wins, losses = np.array(clusters, dtype=float).T
    answers, count = wins + losses, len(wins)
    shares = wins / answers
    share, tail = float(shares.mean()), (1 - CONFIDENCE) / 2
    squares = ((shares - share) ** 2).sum() + _PRIOR_CLUSTERS * _WIDEST_SPREAD
    variance = squares / (count - 1 + _PRIOR_CLUSTERS) / count
    # The effective size lies between two extremes: each cluster answers as one, or all answers
    # are independent. Too few clusters cannot tell which, and are taken to answer as one.
    independent = count**2 / (1 / answers).sum() if count >= FEWEST_CLUSTERS else count
    size = np.clip(share * (1 - share) / variance, count, independent)
    won, lost = size * share, size * (1 - share)
    low = float(betaincinv(won, lost + 1, tail)) if won else 0.0
    high = float(betaincinv(won + 1, lost, 1 - tail)) if lost else 1.0
    return share, low, high


def _result(
    baseline: str, source: Source, answers: Iterable[PairedAnswer], decisions: Decisions
) -> PairedResult:
    wins: Counter[str | None] = Counter()
    losses: Counter[str | None] = Counter()
    ties = for_second = left_out = 0
    for answer in answers:
        first, second, undecided = _counts(answer, decisions)
        won, lost = (first, second) if answer.first == LEARNED else (second, first)
        wins[answer.audience or answer.rater] += won
        losses[answer.audience or answer.rater] += lost
        ties, for_second = ties + undecided, for_second + second
        left_out += not first + second + undecided
    clusters = [(wins[each], losses[each]) for each in wins if wins[each] + losses[each]]
    share, low, high = share_interval(clusters) if clusters else (None, 0.0, 1.0)
    return PairedResult(
        baseline=baseline,
        source=source,
        share=share,
        low=low,
        high=high,
        clusters=len(clusters),
        for_learned=wins.total(),
        for_baseline=losses.total(),
        ties=ties,
        for_second=for_second,
        left_out=left_out,
    )


def _counts(answer: PairedAnswer, decisions: Decisions) -> tuple[int, int, int]:
    """How many answers were for the first way, for the second, and for neither.

    A show of hands takes the place of the phones. Applause is one answer, and only where
    nobody voted.
    """
    if answer.id in decisions.discarded:
        return 0, 0, 0
    if votes := decisions.votes(answer):
        return votes[0], votes[1], answer.ties
    if answer.applause:
        side = decisions.winning_side(answer)
        return int(side == 0), int(side == 1), int(side is None)
    return 0, 0, answer.ties
