"""Bayesian linear regression of the recent ratings, solved in the space of ratings."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg.lapack import dpotrf, dtrtri

from pref_learning.common.arrays import Floats
from pref_learning.learning.plus.belief import Belief, Prior, Term


@dataclass(frozen=True)
class Terms:
    """Independent unknowns of one kind, with a column of `design` for each key."""

    keys: Sequence[Hashable]
    design: Floats
    means: Floats
    variances: Floats

    @classmethod
    def alike(
        cls, keys: Sequence[Hashable], design: Floats, variance: float, mean: float = 0.0
    ) -> "Terms":
        return cls(keys, design, np.full(len(keys), mean), np.full(len(keys), variance))

    def padded(self, above: int, below: int) -> "Terms":
        """The same unknowns, among further rows that hold none of them."""
        if not above and not below:
            return self
        design = np.zeros((above + len(self.design) + below, len(self.keys)))
        design[above : len(design) - below] = self.design
        return Terms(self.keys, design, self.means, self.variances)

    @cached_property
    def covariance(self) -> Floats:
        """What these unknowns add to the ratings' covariance."""
        return (self.design * self.variances) @ self.design.T


class Regression:
    """ratings = design @ lasting unknowns + terms + noise."""

    def __init__(
        self,
        ratings: Floats,
        design: Floats,
        prior: Prior,
        covariance: Floats,
        terms: Mapping[str, Terms],
        noise: Floats,
    ) -> None:
        """`covariance` is design @ the prior's covariance @ design', and is overwritten."""
        self.ratings, self.terms = ratings, terms
        self._design, self._prior = design, prior
        self._residuals = ratings - design @ prior.mean
        for group in terms.values():
            self._residuals -= group.design @ group.means
            covariance += group.covariance
        self._noise = noise + 1e-12 * covariance.diagonal().max()
        self._whitening = _inverse_root(covariance, self._noise)

    @cached_property
    def precision(self) -> Floats:
        return self._whitening.T @ self._whitening

    @cached_property
    def weights(self) -> Floats:
        return self._whitening.T @ (self._whitening @ self._residuals)

    def left_out(self) -> tuple[Floats, Floats]:
        """How far the other ratings' prediction of each one misses, and its variance less noise."""
        variances = 1 / self.precision.diagonal()
        return self.weights * variances, np.maximum(variances - self._noise, 0)

    def lasting_mean(self) -> Floats:
        return np.asarray(
            self._prior.mean + self._prior.times(self.weights[None] @ self._design)[0]
        )

    def fitted(self, without: Sequence[str]) -> Floats:
        """The ratings with their noise, and these kinds of term, taken out."""
        fitted = self.ratings - self._noise * self.weights
        for kind in self.terms.keys() & without:
            group = self.terms[kind]
            fitted -= group.design @ self._term_means(group)
        return np.asarray(fitted)

    def posterior(self, kind: str) -> tuple[Floats, Floats]:
        """The means and variances of one kind of term."""
        group = self.terms[kind]
        known = group.variances * np.sum((self._whitening @ group.design) ** 2, axis=0)
        return self._term_means(group), group.variances * np.maximum(1 - known, 1e-12)

    def belief(self, columns: Mapping[Term, int], spare_rows: int, spare_columns: int) -> Belief:
        """The posterior over every unknown. `columns` places the terms that are in the prior."""
        groups = self.terms.values()
        names = [(kind, key) for kind, group in self.terms.items() for key in group.keys]
        first = self._design.shape[1]
        belief = Belief(
            self._prior,
            {**columns, **{name: first + place for place, name in enumerate(names)}},
            np.concatenate([np.zeros(0), *(group.means for group in groups)]),
            np.concatenate([np.zeros(0), *(group.variances for group in groups)]),
            spare_rows,
            spare_columns,
        )
        design = np.concatenate([self._design, *(group.design for group in groups)], axis=1)
        belief.condition(design, self._whitening, self._residuals)
        return belief

    def _term_means(self, group: Terms) -> Floats:
        return np.asarray(group.means + group.variances * (self.weights @ group.design))


def _inverse_root(covariance: Floats, noise: Floats) -> Floats:
    """The inverse of the lower Cholesky factor of covariance + diag(noise)."""
    diagonal = covariance.diagonal() + noise
    for jitter in (0.0, 1e-9, 1e-6, 1e-3, 1.0):  # Rounding can leave a settled prior indefinite.
        np.fill_diagonal(covariance, diagonal + jitter * np.abs(diagonal).max())
        root, failed = dpotrf(covariance.T, lower=True)
        if not failed:
            return np.asarray(dtrtri(root, lower=True, overwrite_c=True)[0])
    raise np.linalg.LinAlgError("the ratings' covariance is not positive definite")
