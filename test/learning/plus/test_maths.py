"""The linear algebra of `mak-plus`, each part against a slower, textbook method."""

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.stats import multivariate_normal, norm

from pref_learning.learning import Pair
from pref_learning.learning.catalogue import Catalogue
from pref_learning.learning.plus.belief import TASTE_RATIO_WEIGHTS, TASTE_RATIOS, Belief
from pref_learning.learning.plus.linear_system import CrowdEffects, LinearSystem
from pref_learning.learning.plus.prior import TERMS, PairTraits, Prior
from pref_learning.learning.plus.regression import Regression
from pref_learning.learning.plus.regret import Contests, expected_improvement
from pref_learning.learning.plus.run_off_choice import LOOK_AHEAD, RunOffEffects
from pref_learning.learning.plus.scales import Hyperprior
from pref_learning.learning.plus.sequence_choice import Swaps

PAIRS = [Pair(f"l{label}", f"m{label + motion}") for label in range(3) for motion in range(3)]
UNKNOWNS = len(PAIRS) + len(TERMS) + 2


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def prior(rng):
    features = {pair.motion: rng.normal(size=2) for pair in PAIRS}
    names = ["common", "label", "motion", "features", "pair", "passage", *TERMS]
    variances = dict(zip(names, rng.uniform(0.5, 2, len(names)), strict=True))
    return Prior(PairTraits(Catalogue(PAIRS), features), variances, rng.normal(size=UNKNOWNS))


def whole_covariance(prior):
    of, features = prior.variances, prior.traits.features
    covariance = np.diag([0.0] * len(PAIRS) + [of[term] for term in TERMS] + [of["passage"]] * 2)
    for i, one in enumerate(PAIRS):
        for j, other in enumerate(PAIRS):
            covariance[i, j] = of["common"] + of["features"] * features[i] @ features[j]
            covariance[i, j] += of["label"] * (one.label == other.label)
            covariance[i, j] += of["motion"] * (one.motion == other.motion) + of["pair"] * (i == j)
    return covariance


def textbook_posterior(prior, design, residuals, noise_covariance):
    weighted = design.T @ np.linalg.inv(noise_covariance)
    covariance = np.linalg.inv(np.linalg.inv(whole_covariance(prior)) + weighted @ design)
    return prior.mean + covariance @ weighted @ residuals, covariance


def solved(prior, design, residuals, noise):
    regression = Regression(residuals, prior.effect_designs(design), prior.variances, noise)
    whitened = regression.whitening @ design
    return regression, Belief.given(prior, whitened, regression.whitened_residuals)


def test_a_regression_and_then_kalman_steps_give_the_exact_posterior(prior, rng):
    design, residuals = rng.normal(size=(12, UNKNOWNS)), rng.normal(size=12)
    noise = rng.uniform(0.5, 2, 12)
    _, belief = solved(prior, design[:8], residuals[:8], noise[:8])
    for row, residual, variance in zip(design[8:], residuals[8:], noise[8:], strict=True):
        cross = belief.cross_covariance(row)
        belief.update(cross, residual - row @ (belief.mean - prior.mean), row @ cross + variance)

    mean, covariance = textbook_posterior(prior, design, residuals, np.diag(noise))
    assert belief.mean == pytest.approx(mean)
    assert belief.covariances(np.arange(9)) == pytest.approx(covariance[:9, :9])
    difference = belief.difference_variances(np.array([[0], [4]]), np.array([[2.0], [3.0]]))
    assert difference == pytest.approx([2, -3] @ covariance[np.ix_([0, 4], [0, 4])] @ [2, -3])


@pytest.mark.parametrize("summarised", [0, 6, 45])
def test_a_summary_of_old_crowds_loses_nothing(prior, rng, summarised):
    design, residuals = rng.normal(size=(60, UNKNOWNS)), rng.normal(size=60)
    crowds, terms, noise = np.arange(60) // 3, rng.normal(size=(60, 2)), rng.uniform(0.5, 2, 60)
    past = CrowdEffects(terms, crowds, 1 / noise)
    system = LinearSystem(prior, None, csr_array(design), residuals, past)
    older = system.summarise(np.arange(60) < summarised)
    _, belief = system.solve(np.arange(summarised, 60), older)

    shared = (crowds[:, None] == crowds) * (terms @ terms.T)
    mean, covariance = textbook_posterior(prior, design, residuals, np.diag(noise) + shared)
    assert belief.mean == pytest.approx(mean)
    assert belief.covariances(np.arange(9)) == pytest.approx(covariance[:9, :9])


def test_leaving_one_out_agrees_with_solving_without_it(prior, rng):
    design, residuals, noise = rng.normal(size=(9, UNKNOWNS)), rng.normal(size=9), np.ones(9)
    misses, variances = solved(prior, design, residuals, noise)[0].leave_one_out()
    mean, covariance = textbook_posterior(prior, design[1:], residuals[1:], np.eye(8))
    assert misses[0] == pytest.approx(residuals[0] - design[0] @ (mean - prior.mean))
    assert variances[0] == pytest.approx(design[0] @ covariance @ design[0])


def test_the_learned_variances_maximise_the_marginal_likelihood(rng):
    design = rng.normal(size=(80, 15))
    residuals = design @ rng.normal(0, 2, 15) + rng.normal(0, 0.5, 80)
    flat = Hyperprior(("pair", "noise"), np.zeros(2), 1e-9 * np.eye(2), np.zeros(2), {}, None)
    logs = np.zeros(2)
    for _ in range(15):
        of = flat.variances(logs)
        noise = np.full(80, of["noise"])
        regression = Regression(residuals, {"pair": design}, of, noise)
        logs, _ = regression.improve_variances(flat, logs, {"noise": noise})

    def likelihood(logs):
        pair, noise = np.exp(logs)
        covariance = pair * design @ design.T + noise * np.eye(80)
        return multivariate_normal.logpdf(residuals, cov=covariance)

    nudges = 0.01 * np.vstack([np.eye(2), -np.eye(2)])
    assert all(likelihood(logs) > likelihood(logs + nudge) for nudge in nudges)
    assert regression.log_evidence() == pytest.approx(likelihood(logs) + 40 * np.log(2 * np.pi))


def test_the_chance_of_an_effect_is_a_ratio_of_marginal_likelihoods(rng):
    """One label of two motions, whose difference is measured once, with noise that is known."""
    names = ["common", "label", "motion", "features", "passage", *TERMS]
    variances = dict.fromkeys(names, 0.0) | {"pair": 1.5}
    prior = Prior(PairTraits(Catalogue(PAIRS[:2]), {}), variances, np.zeros(2 + len(TERMS)))
    design = np.zeros((1, 2 + len(TERMS)))
    design[0, :2] = 1, -1
    _, belief = solved(prior, design, np.array([2.5]), np.ones(1))

    likelihoods = norm.pdf(2.5, scale=np.sqrt(1 + 3 * TASTE_RATIOS))
    effect = np.average(likelihoods, weights=TASTE_RATIO_WEIGHTS)
    expected = effect / (effect + norm.pdf(2.5))
    assert belief.effect_probability(np.arange(2), 1e7) == pytest.approx(expected, abs=1e-4)


def test_expected_improvement_agrees_with_sampling(rng):
    sampled = np.maximum(-rng.normal(1.0, 2.0, 400_000), 0).mean()
    assert expected_improvement(np.array(1.0), np.array(2.0)) == pytest.approx(sampled, abs=0.005)


def test_the_regret_saved_is_the_variance_of_the_shifts_among_the_likely_winners(rng):
    gaps, heats, shifts = np.array([0.2, 0.9, 0.5]), np.array([0, 0, 2]), rng.normal(size=(3, 1))
    pairs, stakes = np.zeros(3, int), np.array([2, 2, 1])
    contests = Contests(pairs, pairs, gaps, np.ones(3), stakes, heats)
    expected = 0.0
    for heat in (heats == 0, heats == 2):
        odds = np.append(1, norm.cdf(-gaps[heat]) / norm.cdf(gaps[heat]))
        expected += stakes[heat][0] * np.cov(np.append(0, shifts[heat]), aweights=odds, ddof=0)
    assert contests.regret_saved(shifts, reach=1.0).item() == pytest.approx(expected)


def test_a_run_offs_worth_is_the_rise_in_the_favourite_that_sampling_shows(rng):
    means, covariance = np.array([0.5, 0.0]), np.array([[1.0, 0.3], [0.3, 2.0]])
    measures, noise = np.array([[1, -1], [0.5, 0.5]]), np.diag([4.0, 1.0]) / LOOK_AHEAD
    results = measures @ covariance @ measures.T + noise
    moves = rng.multivariate_normal([0, 0], results, 400_000)
    after = means + moves @ np.linalg.solve(results, measures @ covariance)
    found = RunOffEffects.of(means[None], covariance[None], np.array([[4.0]]), np.ones((1, 1)))
    assert found.knowledge_gradients().item() == pytest.approx(
        after.max(axis=1).mean() - 0.5, abs=0.005
    )


@pytest.mark.parametrize(("degradation", "copies"), [(1.0, 2), (0.8, 1), (0.0, 1)])
def test_a_swap_is_scored_as_its_whole_sequence_would_be(rng, degradation, copies):
    plays, values, root = np.array([2.0, 0, 3]), rng.normal(size=3), rng.normal(size=(4, 4))
    held, offered = np.array([0, 0, 2, 2]), np.array([0, 1, 0, 1])
    swaps = Swaps(plays, held, offered, np.full(4, copies))
    afters = plays + copies * (np.eye(3)[offered] - np.eye(3)[held])
    totals = [
        sum(values[n] * degradation**k for n in range(3) for k in range(int(after[n])))
        for after in afters
    ]
    assert swaps.totals(values, degradation) == pytest.approx(totals)
    forms = [np.sum((np.append(after, 1) @ root) ** 2) for after in afters]
    assert swaps.quadratic_forms((root @ root.T)[None])[0] == pytest.approx(forms)
