"""The run-offs' formulas, each checked by a second method."""

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from pref_learning.learning import Observation, Pair, RunOffObservation, create_learner
from pref_learning.learning.plus.duels import Outlook
from pref_learning.learning.plus.strength import CAUTION, RATIOS, Strength, weigh_ratios

SLOT = [Pair("wave", name) for name in "abc"]


def test_the_belief_equals_conditioning_on_each_applause_and_vote_in_a_dense_model():
    """The dense model has a row for each applause, and a free loudness for each crowd."""
    rng, log = np.random.default_rng(0), []
    for number in range(24):
        rivals = rng.permutation(3)[:2]
        applause = 50 * np.exp(0.02 * rivals + rng.normal(0, 0.02, 2))
        votes = (20 + int(rng.integers(3)), 20)
        log.append((rivals, applause, votes, number // 4))
    learner = create_learner("mak-plus", SLOT)
    learner.replay(
        RunOffObservation(*(SLOT[n] for n in rivals), applause, votes, str(crowd), 60)
        for rivals, applause, votes, crowd in log[:-1]
    )
    rivals, applause, votes, _ = log[-1]
    learner.observe_run_off(*(SLOT[n] for n in rivals), applause, votes)  # By Kalman steps.

    model = learner._fit.model
    of, unit = model.variances.of, model.run_offs.units["clap"]
    assert model.run_offs.units["vote"] < unit  # Votes then have a unit of their own.
    # Unknowns: 3 values, 2 order biases, then for 6 crowds: loudness, 3 tastes, 3 voters' leanings.
    prior = np.diag(
        [0.0] * 3
        + [of["clap order"], of["vote order"]]
        + [100.0, *[of["crowd taste"] * 15 / 60] * 3, *[of["vote noise"]] * 3] * 6
    )
    prior[:3, :3] = model.taste().between(np.arange(3)[:, None], np.arange(3))
    rows, values, noises = [], [], []
    for rivals, applause, votes, crowd in log:
        own, row = 5 + 7 * crowd, np.zeros((3, len(prior)))
        for place, (pair, sign) in enumerate(zip(rivals, (1, -1), strict=True)):
            row[place, [pair, 3, own, own + 1 + pair]] = of["clap emphasis"] / unit, sign / 2, 1, 1
            sampling = 0.25 / sum(votes) / 0.7**2
            row[2, pair] = sign * of["vote emphasis"] / model.run_offs.units["vote"]
            row[2, [4, own + 1 + pair, own + 4 + pair]] = 1, sign, sign * (0.3 * sampling) ** 0.5
        shared, apart = of["level noise"], of["clap noise"] / 4
        noise = np.diag([2 * apart, 2 * apart, of["vote noise"] * (0.4 * sampling + 0.004)])
        noise[:2, :2] += shared - apart
        rows += list(row)
        values += [*np.log(applause), (votes[0] / sum(votes) - 0.5) / 0.7]
        noises.append(noise)
    design, covariance = np.array(rows), np.zeros((72, 72))
    for number, noise in enumerate(noises):
        covariance[3 * number : 3 * number + 3, 3 * number : 3 * number + 3] = noise
    gain = np.linalg.solve(design @ prior @ design.T + covariance, design @ prior).T
    centring = np.eye(3) - 1 / 3
    mean = centring @ (gain @ values)[:3]
    deviations = np.sqrt(np.diag(centring @ (prior - gain @ design @ prior)[:3, :3] @ centring))

    found = learner.preferences()
    assert [each.mean for each in found] == pytest.approx(mean, abs=0.03 * np.abs(mean).max())
    assert [(each.high - each.mean) / 1.6449 for each in found] == pytest.approx(deviations, 0.03)


def test_a_run_offs_expected_gain_equals_the_mean_over_simulated_results():
    rng = np.random.default_rng(1)
    means, block = np.array([1.0, 0.4]), np.array([[2.0, 0.5], [0.5, 4.0]])
    measures, noise = np.array([[1, -1], [0.5, 0.5]]), np.array([3.0, 0.8])
    results = rng.multivariate_normal(means, block, 400_000) @ measures.T
    results += np.sqrt(noise) * rng.standard_normal(results.shape)
    gain = block @ measures.T @ np.linalg.inv(measures @ block @ measures.T + np.diag(noise))
    after = means + (results - measures @ means) @ gain.T
    found = Outlook.of(means[None], block[None], noise[:1], noise[1:], repeats=1).gains()
    assert found.item() == pytest.approx(np.maximum(after[:, 1] - after[:, 0], 0).mean(), rel=0.01)


def regression(rng):
    design = rng.standard_normal((9, 3))
    ratings = design @ rng.standard_normal(3) + rng.standard_normal(9)

    def posterior(ratio):
        covariance = np.linalg.inv(np.eye(3) / ratio + design.T @ design)
        return covariance @ design.T @ ratings, covariance

    return design, ratings, posterior


def test_the_evidence_for_each_strength_equals_the_marginal_likelihood():
    design, ratings, posterior = regression(np.random.default_rng(2))
    mean, covariance = posterior(1.0)
    variances, axes = np.linalg.eigh(covariance)
    occam, misfits = weigh_ratios(variances, mean @ axes)
    direct = [
        multivariate_normal(cov=np.eye(9) + ratio * design @ design.T).logpdf(ratings)
        for ratio in [1.0, *RATIOS]
    ]
    assert occam - misfits / 2 == pytest.approx(np.array(direct[1:]) - direct[0])


def test_chances_under_a_weaker_prior_equal_those_of_a_fit_under_it():
    rng = np.random.default_rng(3)
    mean, covariance = rng.standard_normal(3) / 2, np.eye(3) / 2  # One rating of each, noise 1.
    place = int(np.flatnonzero(RATIOS == 0.25)[0])
    chances = 0.2 * np.eye(len(RATIOS))[0] + 0.8 * np.eye(len(RATIOS))[place]
    strength = Strength(chances, np.ones(len(RATIOS)))
    found = strength.best_chances(mean[None], covariance[None], np.eye(3)[None])
    draws = 0.2 * (2 * mean) + (0.2 * (1 + CAUTION / 4)) ** 0.5 * rng.standard_normal((200_000, 3))
    direct = 0.2 / 3 + 0.8 * np.bincount(draws.argmax(axis=1)) / len(draws)
    assert found[0] == pytest.approx(direct, abs=0.025)


def test_the_fitted_emphasis_follows_how_much_more_run_offs_differ_than_ratings():
    def emphasis(power):
        rng, log = np.random.default_rng(4), []
        for number in range(70):
            first, second = rng.permutation(3)[:2]
            applause = 50 * np.exp(0.1 * power * np.array([first, second]) + rng.normal(0, 0.02, 2))
            rating, crowd = 50 * np.exp(0.1 * first + rng.normal(0, 0.02)), str(number // 7)
            log += [
                Observation([SLOT[first]], rating, audience=crowd),
                RunOffObservation(SLOT[first], SLOT[second], applause, audience=crowd),
            ]
        learner = create_learner("mak-plus", SLOT)
        learner.replay(log)
        return learner._fit.model.variances.of["clap emphasis"]

    assert emphasis(0.6) < 0.85 < emphasis(1) < 1.15 < emphasis(1.6)
