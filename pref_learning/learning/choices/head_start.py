"""Turns the fit of raters' choices into a learner's head start, which live results can overrule.

A clip is not the robot in the room. So each motion is taken to be liked in the room as on the
screen, but for an error of its own that no number of raters can average away.
"""

import numpy as np

from pref_learning.learning.choices.thurstone import LIKINGS_PER_PROBIT, ChoiceFit
from pref_learning.learning.records import ClipLead, HeadStart

CLIP_ERROR = 0.1
"""The variance of that error, as a share of the variance of tastes. It is assumed, not measured."""
_NEGLIGIBLE = 1e-3
"""A lead with less than this share of its label's most precise one's precision is left out."""


def head_start(fit: ChoiceFit) -> HeadStart:
    """Independent measurements of leads, which together say just what the choices say.

    The information matrix of differences is a graph Laplacian, and it stays one when each motion's
    error is integrated out (a Kron reduction). So each of its edges is one measurement: the edge's
    weight is its precision, and its lead is that of the maximum likelihood values.
    """
    in_room = fit.likelihood.loosened(CLIP_ERROR * fit.taste_variance)
    inverses = np.linalg.pinv(in_room.information, 1e-9, hermitian=True)
    values = LIKINGS_PER_PROBIT * np.einsum("lij,lj->li", inverses, in_room.scores)
    precisions = np.triu(-in_room.information, 1) / LIKINGS_PER_PROBIT**2
    edges = np.argwhere(precisions > _NEGLIGIBLE * precisions.max(axis=(1, 2), keepdims=True))
    leads = tuple(
        ClipLead(
            fit.grid.rows[label][first],
            fit.grid.rows[label][second],
            lead=float(values[label, first] - values[label, second]),
            variance=float(1 / precisions[label, first, second]),
        )
        for label, first, second in edges
    )
    return HeadStart(leads, fit.effect_probability)
