"""What some data say about each label's motions, as a normal likelihood in information form.

Motions are only ever compared within a label. So the likelihood is block diagonal, and all its
small blocks are solved together, as a stack of matrices.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.records import Pair


class LabelGrid:
    """Lays pairs out with a row for each label, padded to the label with the most motions."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        rows: dict[str, list[Pair]] = {}
        for pair in dict.fromkeys(pairs):
            rows.setdefault(pair.label, []).append(pair)
        self.rows = list(rows.values())
        self.cells = {
            pair: (row, column)
            for row, rivals in enumerate(self.rows)
            for column, pair in enumerate(rivals)
        }
        self.shape = len(self.rows), max(map(len, self.rows), default=1)


@dataclass(frozen=True)
class Likelihood:
    """For each label's values x, the likelihood exp(scores @ x - x @ information @ x / 2)."""

    information: Floats
    """Of shape (labels, motions, motions)."""
    scores: Floats
    """Of shape (labels, motions)."""

    @classmethod
    def of_differences(
        cls, shape: tuple[int, int], cells: Integers, leads: Floats, precisions: Floats
    ) -> "Likelihood":
        """The likelihood of independent measurements of how far one motion leads another.

        Args:
            shape: The numbers of labels and of motions for each.
            cells: Three rows: each measurement's label, its first motion and its second.
            leads: The measured value of the first, less that of the second.
            precisions: The inverse of each lead's variance.
        """
        (labels, size), (label, first, second) = shape, cells
        places = (label * size + first) * size + second

        def by_duel(amounts: Floats) -> Floats:
            totals = np.bincount(places, amounts, labels * size * size)
            return totals.astype(float).reshape(labels, size, size)

        between, pulls = by_duel(precisions), by_duel(precisions * leads)
        between += between.swapaxes(1, 2)
        information = between.sum(axis=2)[:, :, None] * np.eye(size) - between
        return cls(information, pulls.sum(axis=2) - pulls.sum(axis=1))

    def __add__(self, other: "Likelihood") -> "Likelihood":
        return Likelihood(self.information + other.information, self.scores + other.scores)

    def log_at(self, values: Floats) -> Floats:
        """For each label, the logarithm of the likelihood of these values."""
        curve = np.einsum("li,lij,lj->l", values, self.information, values)
        return np.asarray(np.sum(self.scores * values, axis=1) - curve / 2)

    def posterior(self, variance: float) -> tuple[Floats, Floats]:
        """Each label's means and covariances, if values had this variance about 0 beforehand."""
        covariances = np.linalg.inv(self.information + np.eye(self.scores.shape[1]) / variance)
        return np.einsum("lij,lj->li", covariances, self.scores), covariances

    def loosened(self, variance: float) -> "Likelihood":
        """The likelihood of values that each differ from the measured ones with this variance."""
        shrinking = np.linalg.inv(np.eye(self.scores.shape[1]) + variance * self.information)
        scores = np.einsum("lij,lj->li", shrinking, self.scores)
        return Likelihood(shrinking @ self.information, scores)

    def log_evidence(self, variances: Floats) -> Floats:
        """The log marginal likelihood, with a row for each label and a column for each variance.

        It is measured from that of values which are all 0.
        """
        precisions, axes = np.linalg.eigh(self.information)
        scores = np.einsum("lij,li->lj", axes, self.scores)[:, :, None]
        widening = 1 + np.maximum(precisions, 0)[:, :, None] * variances
        return np.asarray(np.sum(variances * scores**2 / widening - np.log(widening), axis=1) / 2)
