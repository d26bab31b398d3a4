"""A normal belief, with its full covariance, over the pairs and all else that moves a rating."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from pref_learning.common.arrays import Floats, Integers

Term = tuple[str, Hashable]
"""An unknown other than a pair's value, such as ("passage", key) or ("gain", audience)."""
_FEW = 200
"""Up to this many columns, a dense matrix is faster than any use of its structure."""


class Prior(Protocol):
    """A normal distribution over the first columns of a belief."""

    @property
    def mean(self) -> Floats: ...

    def times(self, design: Floats) -> Floats: ...

    def between(self, first: Integers, second: Integers) -> Floats: ...


@dataclass(frozen=True)
class Settled:
    """All that older ratings taught, as the prior for newer ones. Pairs come before terms."""

    mean: Floats
    covariance: Floats
    columns: Mapping[Term, int]

    def scaled(self, factor: float) -> "Settled":
        """The same belief with the pairs in other units."""
        factors = np.ones(len(self.mean))
        factors[: len(factors) - len(self.columns)] = factor
        covariance = self.covariance * factors
        covariance *= factors[:, None]
        return Settled(self.mean * factors, covariance, self.columns)

    def times(self, design: Floats) -> Floats:
        used = design.any(axis=0)
        if np.count_nonzero(used) <= _FEW:
            return design[:, used] @ self.covariance[used]
        from scipy.sparse import csr_array

        return np.asarray(csr_array(design) @ self.covariance)

    def between(self, first: Integers, second: Integers) -> Floats:
        return self.covariance[first, second]


class Belief:
    """A Kalman filter whose covariance is kept as `prior - A' A`, with a row of A for each rating.

    A step then costs ratings x columns instead of columns squared. Columns past the prior's are
    terms that start out independent.
    """

    def __init__(
        self,
        prior: Prior,
        columns: Mapping[Term, int],
        term_means: Floats,
        term_variances: Floats,
        spare_rows: int,
        spare_columns: int,
    ) -> None:
        self.columns = dict(columns)
        if len(prior.mean) <= _FEW and not isinstance(prior, Settled):
            every = np.arange(len(prior.mean))
            prior = Settled(prior.mean, prior.between(every[:, None], every), {})
        self._prior = prior
        self._first_term = len(prior.mean)
        self._used = self._first_term + len(term_means)
        self._spare_rows = spare_rows
        self.mean = np.concatenate([prior.mean, term_means, np.zeros(spare_columns)])
        self._term_variances = np.concatenate([term_variances, np.zeros(spare_columns)])
        self._storage = np.zeros((spare_rows, len(self.mean)))
        self._explained = self._storage[:0]

    def condition(self, design: Floats, whitening: Floats, residuals: Floats) -> None:
        """Take in the first ratings at once. `whitening` is their covariance's inverse root."""
        rows = len(design)
        self._storage = np.zeros((rows + self._spare_rows, len(self.mean)))
        self._explained = self._storage[:rows]
        self._explained[:, : self._used] = whitening @ self._prior_times(design)
        self.mean += (whitening @ residuals) @ self._explained

    def add_term(self, term: Term, variance: float) -> None:
        self.columns[term] = self._used
        self._term_variances[self._used - self._first_term] = variance
        self._used += 1

    def update(self, cross: Floats, innovation: float, innovation_variance: float) -> None:
        """One Kalman step, where `cross` is the covariance with the rating."""
        self.mean += cross * (innovation / innovation_variance)
        self._explained = self._storage[: len(self._explained) + 1]
        self._explained[-1] = cross / np.sqrt(innovation_variance)

    def cross(self, row: Floats) -> Floats:
        """Every column's covariance with `row @ columns`."""
        explained = (self._explained @ row) @ self._explained
        return np.asarray(self._prior_times(row[None])[0] - explained)

    def blocks(self, table: Integers) -> Floats:
        """The covariance matrix of each row of a table of pairs."""
        explained = self._explained.T[table]
        prior = self._prior.between(table[..., :, None], table[..., None, :])
        return np.asarray(prior - explained @ explained.swapaxes(-1, -2))

    def contrast_variances(self, pairs: Integers, weights: Floats) -> Floats:
        """The variance of weights[0] * pairs[0] - weights[1] * pairs[1], for (2, n) arrays."""
        prior = self._prior.between(pairs[[0, 1, 0]], pairs[[0, 1, 1]])
        first, second = weights
        explained = self._explained[:, pairs[0]] * first - self._explained[:, pairs[1]] * second
        total = first**2 * prior[0] + second**2 * prior[1] - 2 * first * second * prior[2]
        return np.asarray(total - np.einsum("rp,rp->p", explained, explained))

    def settle(self, pairs: int, terms: list[Term]) -> Settled:
        """The marginal over the pairs and these terms. It uses up this belief and its prior."""
        from scipy.linalg.blas import dgemm

        terms = sorted(terms, key=self.columns.__getitem__)
        kept = np.array([*range(pairs), *(self.columns[term] for term in terms)], dtype=np.intp)
        explained = np.ascontiguousarray(self._explained[:, kept]).T
        covariance = self._prior_covariance(kept).T
        covariance = dgemm(-1, explained, explained, 1, covariance, trans_b=True, overwrite_c=True)
        columns = {term: pairs + place for place, term in enumerate(terms)}
        return Settled(self.mean[kept], covariance.T, columns)

    def _prior_covariance(self, kept: Integers) -> Floats:
        old, new = kept[kept < self._first_term], kept[kept >= self._first_term]
        if isinstance(self._prior, Settled) and len(kept) == len(old) == self._first_term:
            return self._prior.covariance
        covariance = np.zeros((len(kept), len(kept)))
        for start in range(0, len(old), 256):  # In strips, to bound the temporaries.
            strip = old[start : start + 256, None]
            covariance[start : start + len(strip), : len(old)] = self._prior.between(strip, old)
        covariance[len(old) :, len(old) :] = np.diag(self._term_variances[new - self._first_term])
        return covariance

    def _prior_times(self, design: Floats) -> Floats:
        lasting, terms = design[:, : self._first_term], design[:, self._first_term :]
        variances = self._term_variances[: terms.shape[1]]
        return np.concatenate([self._prior.times(lasting), terms * variances], axis=1)
