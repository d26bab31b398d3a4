"""The filter, checked against batch Bayesian regression with plain matrices."""

import numpy as np
import pytest

from pref_learning.learning import Pair
from pref_learning.learning.catalogue import Catalogue
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.prior import Kinship, TastePrior
from pref_learning.learning.plus.regression import Regression, Terms

VARIANCES = {"common": 50.0, "label": 2.0, "motion": 3.0, "features": 4.0, "pair": 5.0}


def taste_prior(rng, labels):
    pairs = [Pair(f"l{i}", f"m{(i + j) % 7}") for i in range(labels) for j in range(3)]
    kinship = Kinship(Catalogue(pairs), {f"m{j}": rng.normal(size=2) for j in range(6)})
    covariance = (
        50
        + 2 * np.array([[a.label == b.label for a in pairs] for b in pairs])
        + 3 * np.array([[a.motion == b.motion for a in pairs] for b in pairs])
        + 4 * kinship.features @ kinship.features.T
        + 5 * np.eye(len(pairs))
    )
    return TastePrior(kinship, VARIANCES, np.full(len(pairs), 1.5)), covariance


def batch(mean, covariance, design, ratings, noise):
    precision = np.linalg.inv(covariance)
    posterior = np.linalg.inv(precision + (design.T / noise) @ design)
    return posterior @ (precision @ mean + design.T @ (ratings / noise)), posterior


@pytest.mark.parametrize("labels", [4, 80])
def test_conditioning_stepping_and_settling_equal_batch_regression(labels):
    rng = np.random.default_rng(labels)
    prior, covariance = taste_prior(rng, labels)
    size, term = len(covariance), ("passage", "p")
    design = rng.poisson(0.4, (30, size + 1)).astype(float)
    ratings, noise = rng.normal(5, 4, 30), rng.uniform(0.5, 3, 30)

    first = design[:10, :size]
    terms = {"passage": Terms.alike(["p"], design[:10, size:], 6.0, mean=-1.0)}
    regression = Regression(
        ratings[:10], first, prior, prior.times(first) @ first.T, terms, noise[:10]
    )
    belief = regression.belief({}, spare_rows=10, spare_columns=0)
    for row, rating, variance in zip(design[10:20], ratings[10:], noise[10:], strict=False):
        cross = belief.cross(row)
        belief.update(cross, rating - row @ belief.mean, row @ cross + variance)
    settled, last = belief.settle(size, [term]), design[20:]
    regression = Regression(
        ratings[20:], last, settled, settled.times(last) @ last.T, {}, noise[20:]
    )
    belief = regression.belief(settled.columns, 0, 0)

    whole = np.pad(covariance, (0, 1))
    whole[-1, -1] = 6
    mean, posterior = batch(np.append(prior.mean, -1), whole, design, ratings, noise)
    assert belief.columns == {term: size}
    np.testing.assert_allclose(belief.mean, mean, atol=1e-5)
    np.testing.assert_allclose(belief.blocks(np.arange(size + 1)), posterior, atol=1e-5)
    contrast = 2 * np.eye(size + 1)[0] - 3 * np.eye(size + 1)[4]
    variances = belief.contrast_variances(np.array([[0], [4]]), np.array([[2.0], [3.0]]))
    assert variances == pytest.approx([contrast @ posterior @ contrast])


def test_left_out_predictions_equal_a_fit_without_that_rating():
    rng = np.random.default_rng(0)
    prior, covariance = taste_prior(rng, 3)
    design, ratings, noise = rng.random((12, 9)), rng.normal(size=12), rng.uniform(1, 2, 12)
    regression = Regression(ratings, design, prior, design @ covariance @ design.T, {}, noise)
    misses, variances = regression.left_out()
    mean, posterior = batch(prior.mean, covariance, design[1:], ratings[1:], noise[1:])
    assert misses[0] == pytest.approx(ratings[0] - design[0] @ mean)
    assert variances[0] == pytest.approx(design[0] @ posterior @ design[0])


def test_the_covariance_stays_symmetric_and_positive_after_100_000_ratings():
    rng = np.random.default_rng(1)
    prior, covariance = taste_prior(rng, 2)
    information = np.linalg.inv(covariance)
    for _ in range(2000):
        design = np.hstack([np.eye(3)[rng.integers(3, size=50)] for _ in range(2)])
        information += design.T @ design
        kernel = prior.times(design) @ design.T
        belief = Regression(np.zeros(50), design, prior, kernel, {}, np.ones(50)).belief({}, 0, 0)
        prior = belief.settle(6, [])
    final = Belief(prior, {}, np.zeros(0), np.zeros(0), 0, 0).blocks(np.arange(6))
    np.testing.assert_allclose(final, final.T, atol=1e-12)
    np.testing.assert_allclose(
        np.linalg.eigvalsh(final), np.sort(1 / np.linalg.eigvalsh(information)), rtol=1e-4
    )
