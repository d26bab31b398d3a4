"""Notices when tastes have changed (change-point detection).

A cheap score test proposes the likeliest moment, and an exact Bayes factor decides. From then on,
rows from before that moment measure each pair's value plus an unknown change. So they stay as a
weak hint, and a label that has not been played since keeps its order. Steady tastes cost nothing
this way, as they would if old shows were always fading.
"""

import numpy as np
from scipy.sparse import csr_array

from pref_learning.common.arrays import Floats
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.linear_system import LinearSystem
from pref_learning.learning.plus.regression import Regression

CHANGE_VARIANCE = 2.0
"""The size of change that is looked for, in variances of taste. 2 is wholly new tastes."""
CHANGE_EVIDENCE = 6.0
"""The logarithm of the Bayes factor at which a change is believed. Less gives false alarms."""
_ROWS_IN_A_SPAN = 12
"""A change is looked for between spans of about this many rows, with two or more on each side."""
_MOST_SPANS = 256


def find_change(system: LinearSystem, belief: Belief, start: int) -> int | None:
    """The row at which tastes changed, if they have since the row `start`."""
    row = _likeliest_change(system, belief, start)
    if row is None:
        return None
    places = np.arange(len(system.residuals))
    before = system.summarise((places >= start) & (places < row))
    after = system.summarise(places >= row)
    rows = after.followed_by(before)
    designs = system.prior.effect_designs(rows.design, former_rows=len(before.residuals))

    def log_evidence(change_variance: float) -> float:
        variances = {**system.prior.variances, "change": change_variance}
        noise = np.ones(len(rows.residuals))
        return Regression(rows.residuals, designs, variances, noise).log_evidence()

    log_bayes_factor = log_evidence(_change_variance(system)) - log_evidence(0.0)
    return row if log_bayes_factor > CHANGE_EVIDENCE else None


def _change_variance(system: LinearSystem) -> float:
    return CHANGE_VARIANCE * system.prior.taste_spread**2


def _likeliest_change(system: LinearSystem, belief: Belief, start: int) -> int | None:
    """The row after which each pair's misses lean furthest one way (a CUSUM score test).

    This treats the pairs as independent, so it only proposes a row for the exact test.
    """
    end = len(system.residuals)
    spans = min((end - start) // _ROWS_IN_A_SPAN, _MOST_SPANS)
    if spans < 4:
        return None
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
    variance = _change_variance(system)
    widening = 1 + variance * information * (1 - shares_after)
    log_odds = np.sum(variance * scores**2 / widening - np.log(widening), axis=1)[2:-1] / 2
    return int(edges[2 + log_odds.argmax()]) if log_odds.max() > 0 else None
