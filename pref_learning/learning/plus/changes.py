"""Notices when tastes have changed, by Bayesian change-point detection, and allows for it.

A cheap score test proposes the likeliest moment, and an exact Bayes factor weighs it. Tastes from
before that moment are then taken to be only correlated with today's: the likelier the change, the
less so. They stay as a hint, so a label that has not been played since keeps its order. Steady
tastes cost next to nothing this way, as they would if old shows were always fading.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from pref_learning.common.arrays import Floats
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.linear_system import LinearSystem, SummaryRows
from pref_learning.learning.plus.prior import Prior
from pref_learning.learning.plus.regression import Regression, inverse_root

CORRELATION_ACROSS_A_CHANGE = 0.2
SUSPECTED, EVEN_ODDS, LIKELY, CERTAIN = 2.5, 5.5, 6.0, 15.0
"""Logarithms of the Bayes factor for a change.

A suspected change is allowed for at once, which also makes the learner test its old favourites
again. A likely one is reported. Until it is certain, each fit may move it or drop it.
"""
CLIPS_MISLEAD = 4.0
"""Is added to that logarithm where a survey's rows end and the room's begin.

That clips mislead is far likelier than that tastes change at any given moment: 1 to 4 beforehand.
"""
_ROWS_TO_DOUBT_CLIPS = 24
"""A survey alone is taken at its word. So those odds come in by degrees, over about one show."""
_ROWS_IN_A_SPAN = 12
"""A change is looked for between spans of about this many rows, with two or more on each side."""
_FEWEST_SPANS, _MOST_SPANS = 5, 256
_SMALL_DIFFERENCE = 0.1
"""In a correlation. It is not worth another fit."""


class Change(NamedTuple):
    row: int
    """The first that shows the new tastes."""
    log_bayes_factor: float
    unheeded: float = 0.0
    """A chance of it up to which no allowance is made."""

    @property
    def correlation(self) -> float:
        """Between the tastes before and after, allowing for the chance that nothing changed."""
        probability = float(expit(self.log_bayes_factor - EVEN_ODDS))
        heeded = max(probability - self.unheeded, 0) / (1 - self.unheeded)
        return 1 - heeded * (1 - CORRELATION_ACROSS_A_CHANGE)


def have_the_same_effect(some: tuple[Change, ...], others: tuple[Change, ...]) -> bool:
    """Whether a fit that assumed one list of changes can stand for a fit that assumed the other."""
    first, second = ({each.row: each.correlation for each in changes} for changes in (some, others))
    differences = (abs(first.get(row, 1) - second.get(row, 1)) for row in first | second)
    return max(differences, default=0) < _SMALL_DIFFERENCE


def summarise_former_tastes(system: LinearSystem, changes: tuple[Change, ...]) -> SummaryRows:
    """What the rows from before the last change say about today's tastes.

    Each stretch is loosened by every change that followed it. Two changes leave so little that
    all before the last but one count as a single stretch.
    """
    places, start = np.arange(len(system.residuals)), 0
    former = system.summarise(places < 0)
    for change in changes[-2:]:
        stretch = system.summarise((places >= start) & (places < change.row))
        former, _ = _loosen(former.followed_by(stretch), system.prior, change.correlation)
        start = change.row
    return former


def review_changes(
    system: LinearSystem, belief: Belief, known: tuple[Change, ...], clips: int
) -> tuple[Change, ...]:
    """The known changes that are certain, and the likeliest one since, if any is suspected.

    The first `clips` rows are a survey's. Tastes cannot change among those, only after them.
    """
    certain = tuple(change for change in known if change.log_bayes_factor > CERTAIN)
    start = certain[-1].row if certain else 0
    rows = _propose_rows(system, belief, start)
    rows |= {change.row for change in known if change.row > start}
    weighed = [
        Change(row, _log_bayes_factor(system, start, row)) for row in sorted(rows) if row > clips
    ]
    if start < clips < len(system.residuals):
        still_trusted = max(1 - (len(system.residuals) - clips) / _ROWS_TO_DOUBT_CLIPS, 0)
        beforehand = still_trusted * float(expit(CLIPS_MISLEAD - EVEN_ODDS))
        log_factor = _log_bayes_factor(system, start, clips) + CLIPS_MISLEAD
        weighed.append(Change(clips, log_factor, unheeded=beforehand))
    suspected = [change for change in weighed if change.log_bayes_factor > SUSPECTED]
    if not suspected:
        return certain
    likeliest = max(suspected, key=lambda change: change.log_bayes_factor)
    if likeliest.log_bayes_factor > CERTAIN and likeliest.row > clips:
        likeliest = _pinpoint(system, start, likeliest)
        likeliest = likeliest._replace(row=max(likeliest.row, clips))
    return (*certain, likeliest)


def _pinpoint(system: LinearSystem, start: int, change: Change) -> Change:
    """Move a change from the edge of a span to the likeliest row near it, in halving steps.

    A certain change is never moved again. If it were left a few rows early, the old tastes in
    those rows would later pass for a second change.
    """
    end = len(system.residuals)
    step = max(_ROWS_IN_A_SPAN, (end - start) // _MOST_SPANS)
    while step > 1:
        step = math.ceil(step / 2)
        rows = [row for row in (change.row - step, change.row + step) if start < row < end]
        nearby = [Change(row, _log_bayes_factor(system, start, row)) for row in rows]
        change = max([change, *nearby], key=lambda each: each.log_bayes_factor)
    return change


def _log_bayes_factor(system: LinearSystem, start: int, row: int) -> float:
    """How much likelier the rows from `start` on are with a change at `row` than with none."""
    places = np.arange(len(system.residuals))
    before = system.summarise((places >= start) & (places < row))
    after = system.summarise(places >= row)
    prior = system.prior
    loosened, log_jacobian = _loosen(before, prior, CORRELATION_ACROSS_A_CHANGE)
    changed = _log_evidence(loosened.followed_by(after), prior) + log_jacobian
    return changed - _log_evidence(before.followed_by(after), prior)


def _loosen(rows: SummaryRows, prior: Prior, correlation: float) -> tuple[SummaryRows, float]:
    """What rows from before a change say about the tastes after it.

    Within a label, old taste = correlation * new taste + an independent part, with the same
    variance in all. That independent part becomes noise, which is whitened away.

    Returns:
        The new rows, and the logarithm of the determinant of the whitening.
    """
    if not len(rows.residuals):
        return rows, 0.0
    tastes = prior.traits.within_labels(rows.design)
    independent = (1 - correlation**2) * prior.tastes_only().cross_covariance(tastes) @ tastes.T
    whitening = inverse_root(independent, np.ones(len(tastes)))
    design = whitening @ (rows.design - (1 - correlation) * tastes)
    log_jacobian = float(np.log(whitening.diagonal()).sum())
    return SummaryRows(design, whitening @ rows.residuals), log_jacobian


def _log_evidence(rows: SummaryRows, prior: Prior) -> float:
    designs, noise = prior.effect_designs(rows.design), np.ones(len(rows.residuals))
    return Regression(rows.residuals, designs, prior.variances, noise).log_evidence()


def _propose_rows(system: LinearSystem, belief: Belief, start: int) -> set[int]:
    """The rows after which the pairs' misses lean furthest one way (a CUSUM score test).

    This treats the pairs as independent, so it is rough. It proposes one row from each half of the
    log since `start`, for the exact test to weigh.
    """
    end = len(system.residuals)
    spans = min((end - start) // _ROWS_IN_A_SPAN, _MOST_SPANS)
    pairs_played = np.count_nonzero(np.bincount(system.design.indices)[: len(belief.values)])
    # With fewer rows than pairs there is hardly a taste known that could be seen to change.
    if spans < _FEWEST_SPANS or end - start < pairs_played:
        return set()
    edges = np.linspace(start, end, spans + 1).astype(int)

    def totals_from_each_edge(row_weights: Floats, design: csr_array) -> Floats:
        cells = row_weights[start:], np.arange(start, end), edges - start
        by_span = (csr_array(cells, shape=(spans, end)) @ design).toarray()
        return np.asarray(np.cumsum(by_span[::-1], axis=0)[::-1])

    gestures, weights = system.design[:, : len(belief.values)], system.past_crowds.weights
    scores = totals_from_each_edge(weights * system.misses(belief), gestures)
    information = totals_from_each_edge(weights, gestures.multiply(gestures))
    # What the later rows share with the earlier ones is taste, and no change of it.
    shares_after = information / np.maximum(information[0], 1e-300)
    scores -= shares_after * scores[0]
    variance = 2 * (1 - CORRELATION_ACROSS_A_CHANGE) * system.prior.taste_spread**2
    widening = 1 + variance * information * (1 - shares_after)
    log_odds = np.sum(variance * scores**2 / widening - np.log(widening), axis=1) / 2
    halves = np.array_split(np.arange(2, spans - 1), 2)
    return {int(edges[half[log_odds[half].argmax()]]) for half in halves}
