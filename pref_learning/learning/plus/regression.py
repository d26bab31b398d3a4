"""Bayesian linear regression with independent random effects, and the learning of their variances.

The regression is solved in the space of its rows, as a Gaussian process, so its cost is the cube of
the number of rows, however many effects there are.
"""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from scipy.linalg.lapack import dpotrf, dtrtri

from pref_learning.common.arrays import Floats
from pref_learning.learning.plus.scales import Hyperprior

_LONGEST_STEP = 1.5
"""How far the logarithm of a variance may move in one step. Newton's method can overshoot."""
_FURTHEST_FROM_GUESS = 12.0
"""How far it may stray from its guess, which keeps the algebra well conditioned."""


class Regression:
    """residuals = the sum over kinds of `designs[kind] @ effects` + noise, all normal about zero.

    Args:
        residuals: The measurements, less what the prior expects of them.
        designs: For each kind of effect, a row for each measurement and a column for each effect.
        variances: The prior variance of one effect of each kind.
        noise: The variance of each measurement's noise.
    """

    def __init__(
        self,
        residuals: Floats,
        designs: Mapping[str, Floats],
        variances: Mapping[str, float],
        noise: Floats,
    ) -> None:
        self._names = np.array(list(designs), dtype=object)
        self._kinds = np.repeat(np.arange(len(designs)), [z.shape[1] for z in designs.values()])
        deviations = np.sqrt([variances[name] for name in designs])
        self._factors = np.hstack(list(designs.values())) * deviations[self._kinds]
        covariance = self._factors @ self._factors.T
        self._noise = noise + 1e-12 * covariance.diagonal()  # Feedback may have no noise at all.
        self.whitening = inverse_root(covariance, self._noise)
        """The matrix that makes the residuals independent, each with a variance of 1."""
        self.whitened_residuals = self.whitening @ residuals

    @cached_property
    def _weights(self) -> Floats:
        """The inverse of the covariance, times the residuals."""
        return np.asarray(self.whitening.T @ self.whitened_residuals)

    @cached_property
    def _precisions(self) -> Floats:
        """The diagonal of the inverse of the covariance."""
        return np.asarray(np.einsum("ij,ij->j", self.whitening, self.whitening))

    def log_evidence(self) -> float:
        """The logarithm of the marginal likelihood, up to a constant."""
        misfit = self.whitened_residuals @ self.whitened_residuals
        return float(np.log(self.whitening.diagonal()).sum() - misfit / 2)

    def leave_one_out(self) -> tuple[Floats, Floats]:
        """How far the other rows' prediction of each row misses, and that prediction's variance."""
        variances = 1 / self._precisions
        return self._weights * variances, np.maximum(variances - self._noise, 0)

    def improve_variances(
        self, hyperprior: Hyperprior, logs: Floats, noise_parts: Mapping[str, Floats]
    ) -> tuple[Floats, float]:
        """One Newton step toward the most probable variances (empirical Bayes).

        The curvature is the "average information" of Gilmour, Thompson and Cullis (1995).

        Args:
            hyperprior: The prior over the variances' logarithms.
            logs: The logarithms with which this regression was solved.
            noise_parts: For each variance that is part of the noise, its part in each row.

        Returns:
            The new logarithms, and the length of the step in deviations.
        """
        # Each variance adds a part C to the covariance. Its gradient needs C @ weights, and the
        # trace of C times the inverse of the covariance.
        is_of_kind = np.equal.outer(self._names, hyperprior.names)[self._kinds].astype(float)
        whitened = self.whitening @ self._factors
        traces = np.einsum("ij,ij->j", whitened, whitened) @ is_of_kind
        pulls = self._factors @ ((self._weights @ self._factors)[:, None] * is_of_kind)
        for name, part in noise_parts.items():
            traces[hyperprior.names.index(name)] += part @ self._precisions
            pulls[:, hyperprior.names.index(name)] += part * self._weights
        data_slope = (self._weights @ pulls - traces) / 2
        whitened_pulls = self.whitening @ pulls
        slope, curvature = hyperprior.slope_and_curvature(logs)
        curvature += whitened_pulls.T @ whitened_pulls / 2 + np.diag(np.maximum(-data_slope, 0))

        step = np.clip(
            np.linalg.solve(curvature, slope + data_slope), -_LONGEST_STEP, _LONGEST_STEP
        )
        from_guess = np.clip(
            logs + step - hyperprior.mean, -_FURTHEST_FROM_GUESS, _FURTHEST_FROM_GUESS
        )
        step = hyperprior.mean + from_guess - logs
        return logs + step, float(np.sqrt(step @ curvature @ step))


def inverse_root(covariance: Floats, noise: Floats) -> Floats:
    """The inverse of the lower Cholesky factor of `covariance + diag(noise)`.

    `covariance` is overwritten.
    """
    diagonal = covariance.diagonal() + noise
    for jitter in (0.0, 1e-9, 1e-6, 1e-3):  # Rounding can leave the matrix slightly indefinite.
        np.fill_diagonal(covariance, diagonal * (1 + jitter))
        root, failed = dpotrf(covariance.T, lower=True)
        if not failed:
            return np.asarray(dtrtri(root, lower=True, overwrite_c=True)[0])
    raise np.linalg.LinAlgError("the measurements' covariance is not positive definite")
