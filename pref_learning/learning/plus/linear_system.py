"""The whole log as one sparse linear system, and its reduction to a regression of bounded size.

The latest rows are solved one by one. Older rows are summarised into at most one row for each
unknown, as in a square-root information filter, so a year of shows costs little more than a week.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import solve_triangular
from scipy.linalg.lapack import dpstrf
from scipy.sparse import csr_array

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.model import Equations
from pref_learning.learning.plus.prior import CROWD_TERMS, Prior
from pref_learning.learning.plus.regression import Regression, inverse_root


@dataclass(frozen=True)
class CrowdEffects:
    """Random effects that each reach only one crowd's rows, and can be solved crowd by crowd."""

    design: Floats
    """A column for each kind of effect, scaled so that an effect has a prior variance of 1."""
    crowds: Integers
    """The number of each row's crowd, from 0."""
    weights: Floats
    """The inverse of each row's noise variance."""

    @cached_property
    def covariances(self) -> Floats:
        """The posterior covariance matrix of each crowd's effects."""
        weighted = self.design * self.weights[:, None]
        information = np.stack([self._sums(weighted * each[:, None]) for each in self.design.T], 1)
        identity = np.eye(self.design.shape[1])
        return np.asarray(np.linalg.inv(information * (1 + 1e-12 * identity) + identity))

    def solve(self, residuals: Floats) -> Floats:
        """For each row, the posterior means of its crowd's effects."""
        scores = self._sums(self.design * (self.weights * residuals)[:, None])
        return np.asarray(np.einsum("cij,cj->ci", self.covariances, scores)[self.crowds])

    def remove_from(self, residuals: Floats) -> Floats:
        """What is left of the residuals once each crowd's effects are fitted to them."""
        return np.asarray(residuals - np.sum(self.design * self.solve(residuals), axis=1))

    def of_rows(self, rows: Booleans) -> "CrowdEffects":
        crowds = np.unique(self.crowds[rows], return_inverse=True)[1]
        return CrowdEffects(self.design[rows], crowds, self.weights[rows])

    def as_matrix(self) -> csr_array:
        """The design with separate columns for every crowd."""
        rows, kinds = self.design.shape
        columns = self.crowds[:, None] * kinds + np.arange(kinds)
        starts = np.arange(0, rows * kinds + 1, kinds)
        return csr_array((self.design.ravel(), columns.ravel(), starts))

    def _sums(self, by_row: Floats) -> Floats:
        return np.array([np.bincount(self.crowds, column) for column in by_row.T]).T


@dataclass(frozen=True)
class SummaryRows:
    """Rows with a noise variance of 1, which say as much about the unknowns as many rows did."""

    design: Floats
    residuals: Floats

    def followed_by(self, other: "SummaryRows") -> "SummaryRows":
        design = np.vstack([self.design, other.design])
        return SummaryRows(design, np.append(self.residuals, other.residuals))


@dataclass(frozen=True)
class LinearSystem:
    """residuals = design @ (unknowns - their prior means) + past crowds' terms + noise."""

    prior: Prior
    equations: Equations
    design: csr_array
    residuals: Floats
    past_crowds: CrowdEffects
    """The terms of every crowd but the present one. Its weights allow for distrust."""

    @classmethod
    def of(
        cls, prior: Prior, equations: Equations, crowds: Integers, trust: Floats
    ) -> "LinearSystem":
        """`crowds` numbers each row's crowd from 0, and `trust` is each row's chance of honesty."""
        present = crowds == crowds[-1]
        design = equations.sparse_design(prior, present)
        deviations = np.sqrt([prior.variances[term] for term in CROWD_TERMS])
        past_terms = equations.crowd_terms * deviations * ~present[:, None]
        past_crowds = CrowdEffects(past_terms, crowds, trust / equations.noise(prior))
        return cls(prior, equations, design, equations.targets - design @ prior.mean, past_crowds)

    def misses(self, belief: Belief) -> Floats:
        """How far each row lies from what this belief, and its own crowd's terms, predict."""
        explained = self.design @ (belief.mean - self.prior.mean)
        return self.past_crowds.remove_from(self.residuals - explained)

    def solve(self, rows: Integers, summary: SummaryRows) -> tuple[Regression, Belief]:
        """The regression of these rows followed by a summary of others, and its posterior."""
        prior, past = self.prior, self.past_crowds
        chosen = self.design if len(rows) == len(self.residuals) else self.design[rows]
        design = np.vstack([chosen.toarray(), summary.design])
        residuals = np.append(self.residuals[rows], summary.residuals)
        noise = np.append(1 / past.weights[rows], np.ones(len(summary.residuals)))

        designs = prior.effect_designs(design)
        crowds = np.unique(past.crowds[rows], return_inverse=True)[1]
        for term, scaled_amounts in zip(CROWD_TERMS, past.design[rows].T, strict=True):
            if scaled_amounts.any():
                by_crowd = np.zeros((len(design), crowds.max() + 1))
                amounts = scaled_amounts / np.sqrt(prior.variances[term])
                by_crowd[np.arange(len(rows)), crowds] = amounts
                designs[term] = np.hstack([designs[term], by_crowd])
        regression = Regression(residuals, designs, prior.variances, noise)
        belief = Belief.given(prior, regression.whitening @ design, regression.whitened_residuals)
        return regression, belief

    def summarise(self, rows: Booleans) -> SummaryRows:
        """Replace the marked rows with at most one for each unknown that they involve.

        Either way the past crowds' terms are integrated out, so only the unknowns are left.
        """
        if not rows.any():
            return SummaryRows(np.zeros((0, len(self.prior.mean))), np.zeros(0))
        past, residuals = self.past_crowds.of_rows(rows), self.residuals[rows]
        design = self.design[np.flatnonzero(rows)]
        involved = np.flatnonzero(np.bincount(design.indices))
        if len(residuals) <= len(involved):
            same_crowd = past.crowds[:, None] == past.crowds
            whitening = inverse_root(same_crowd * (past.design @ past.design.T), 1 / past.weights)
            return SummaryRows(whitening @ design, whitening @ residuals)
        summary = _factor_information(design[:, involved], residuals, past)
        whole_design = np.zeros((len(summary.residuals), len(self.prior.mean)))
        whole_design[:, involved] = summary.design
        return SummaryRows(whole_design, summary.residuals)


def _factor_information(design: csr_array, residuals: Floats, past: CrowdEffects) -> SummaryRows:
    """Summarise more rows than there are columns.

    The crowds' terms leave the information matrix by a Schur complement. What is left is factored
    by Cholesky's method with pivoting, and that factor is the new design.
    """
    weighted = csr_array(design.multiply(past.weights[:, None]))
    whole = (design.T @ weighted).toarray()
    shared = (past.as_matrix().T @ weighted).toarray()
    solved = past.covariances @ shared.reshape(len(past.covariances), len(CROWD_TERMS), -1)
    information = whole - shared.T @ solved.reshape(shared.shape)
    scores = weighted.T @ past.remove_from(residuals)

    # Columns are brought to one size, so that the test of rank does not depend on their units.
    sizes = np.sqrt(np.where(whole.diagonal() > 0, whole.diagonal(), 1))
    factor, pivots, rank, _ = dpstrf(information / np.outer(sizes, sizes), tol=1e-10)
    factor, order = np.triu(factor[:rank]), pivots - 1
    summary = np.zeros(factor.shape)
    if not rank:
        return SummaryRows(summary, np.zeros(0))
    summary[:, order] = factor * sizes[order]
    leading_scores = (scores / sizes)[order[:rank]]
    return SummaryRows(summary, solve_triangular(factor[:, :rank], leading_scores, trans="T"))
