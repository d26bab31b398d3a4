"""The posterior: a normal belief over every unknown, with its full covariance."""

import numpy as np
from scipy.linalg import eigh

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.plus.prior import CROWD_TERMS, Prior

TASTE_RATIOS = 2 ** np.arange(-4, 5.1, 0.25)
"""The strengths of taste that are weighed against none, as multiples of the fitted variance."""
TASTE_RATIO_WEIGHTS = np.minimum(1, (2 / TASTE_RATIOS) ** 2)
"""Up to twice the fitted variance they are all as plausible, and beyond that ever less so."""


class Belief:
    """A Kalman filter whose covariance is kept as the prior's less `explained.T @ explained`.

    `explained` has a row for each measurement taken in. So a step costs rows times unknowns, and
    not the square of the unknowns, which matters in a library of thousands of pairs.
    """

    def __init__(self, prior: Prior, explained: Floats, mean: Floats) -> None:
        self.prior, self._explained, self.mean = prior, explained, mean

    @classmethod
    def given(cls, prior: Prior, design: Floats, residuals: Floats) -> "Belief":
        """The posterior after some rows, which have been whitened by their whole covariance."""
        explained = prior.cross_covariance(design)
        return cls(prior, explained, prior.mean + residuals @ explained)

    @property
    def values(self) -> Floats:
        return self.mean[: len(self.prior.traits)]

    def update(self, cross: Floats, innovation: float, innovation_variance: float) -> None:
        """One Kalman step, where `cross` is each unknown's covariance with the measurement."""
        self.mean = self.mean + cross * (innovation / innovation_variance)
        self._explained = np.vstack([self._explained, cross / np.sqrt(innovation_variance)])

    def forget_crowd(self) -> None:
        """Put the present crowd's terms back to their prior, for the next crowd to use."""
        columns = [self.prior.traits.column(term) for term in CROWD_TERMS]
        self.mean[columns] = self._explained[:, columns] = 0

    def cross_covariance(self, row: Floats) -> Floats:
        """Each unknown's covariance with `row @ unknowns`."""
        explained = (self._explained @ row) @ self._explained
        return np.asarray(self.prior.cross_covariance(row[None])[0] - explained)

    def covariances(self, table: Integers) -> Floats:
        """The covariance matrix of each row of a table of pairs."""
        explained = self._explained.T[table]
        prior = self.prior.between(table[..., :, None], table[..., None, :])
        return np.asarray(prior - explained @ explained.swapaxes(-1, -2))

    def difference_variances(self, pairs: Integers, weights: Floats) -> Floats:
        """The variance of weights[0] * pairs[0] - weights[1] * pairs[1], for (2, n) arrays."""
        own_first, own_second, shared = self.prior.between(pairs[[0, 1, 0]], pairs[[0, 1, 1]])
        first, second = weights
        prior = first**2 * own_first + second**2 * own_second - 2 * first * second * shared
        explained = self._explained[:, pairs[0]] * first - self._explained[:, pairs[1]] * second
        return np.asarray(prior - np.einsum("rp,rp->p", explained, explained))

    def effect_probability(self, pairs: Integers, measurements: float) -> float:
        """The chance, from even odds, that the motions of a label are not all liked the same.

        This is a Bayes factor between a taste variance of zero and each of the `TASTE_RATIOS`,
        with the noise fitted again to each. It needs no new regression. Along axes where the
        prior is standard normal and this belief has variance v and mean m, a ratio r changes the
        log determinant by log(g) and the misfit by (1 - r) m^2 / g, where g = v + r (1 - v).

        Args:
            pairs: The pairs whose differences within labels are the evidence.
            measurements: How many measurements the noise was estimated from.
        """
        labels = self.prior.traits.labels[pairs]
        _, firsts, label_of = np.unique(labels, return_index=True, return_inverse=True)
        identity = np.eye(len(pairs))
        contrasts = np.delete(identity - identity[firsts[label_of]], firsts, axis=0)
        if not len(contrasts):
            return 0.5
        prior = contrasts @ self.prior.tastes_only().between(pairs[:, None], pairs) @ contrasts.T
        prior += 1e-9 * np.diag(prior.diagonal())
        variances, axes = eigh(contrasts @ self.covariances(pairs) @ contrasts.T, prior)
        variances, means = np.clip(variances, 1e-12, 1), axes.T @ contrasts @ self.mean[pairs]

        ratios = np.append(0.0, TASTE_RATIOS)
        mixed = variances + ratios[:, None] * (1 - variances)
        # The fitted variances leave a misfit of about 1 for each measurement.
        misfits = np.maximum(measurements + (1 - ratios) * np.sum(means**2 / mixed, axis=1), 1)
        log_evidence = -np.log(mixed).sum(axis=1) / 2 - measurements / 2 * np.log(misfits)
        evidence = np.exp(log_evidence - log_evidence.max())
        with_effect = np.average(evidence[1:], weights=TASTE_RATIO_WEIGHTS)
        return float(with_effect / (with_effect + evidence[0]))
