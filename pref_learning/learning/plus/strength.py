"""Doubt about how much gestures matter, which the chance of being best must allow for.

The belief rests on one estimate of the spread of taste. When tastes are weak that estimate is
too high, and noise passes for favourites. So the differences within labels are weighed again
under priors of `ratio` times that variance, down to none, with the noise refitted to each.

In axes where the prior is standard normal and the belief has variances p and means m, a ratio r
gives variances r p / g and means r m / g, where g = p + r (1 - p).
"""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.ranking import DRAWS, normal_draws, winning_shares

MOST_PAIRS = 200
"""The evidence is taken from this many pairs, since it costs their cube."""
CAUTION = 4.5
"""Real likings are not normal: the best few lie close together. That misleads most where prior and
evidence weigh alike, so a variance p is widened by this many times p (1 - p) of itself."""
RATIOS = np.append(0.0, 2 ** np.arange(-6, 4.1, 0.25))
_ODDS = np.minimum(1, 1 / RATIOS[1:] ** 2)
_PRIOR = np.append(1.0, _ODDS / _ODDS.sum())
"""Even odds that gestures make no difference at all."""


@dataclass(frozen=True)
class Strength:
    chances: Floats
    """Of each ratio."""
    noises: Floats
    """The noise that goes with each ratio, as a multiple of the fitted noise."""

    @classmethod
    def of(
        cls, means: Floats, block: Floats, prior_block: Floats, labels: Integers, rows: float
    ) -> "Strength":
        """From some pairs, each label's together, after this many ratings and comparisons."""
        _, firsts, places = np.unique(labels, return_index=True, return_inverse=True)
        contrasts = np.delete(np.eye(len(means)) - np.eye(len(means))[firsts[places]], firsts, 0)
        _, _, variances, centres = _axes(contrasts, prior_block, block, means)
        evidence, misfits = weigh_ratios(variances, centres)
        # The fitted variances leave a misfit of about 1 for each row.
        noises = np.maximum(rows + misfits, 1) / rows
        evidence -= rows / 2 * np.log(noises)
        chances = _PRIOR * np.exp(evidence - evidence.max())
        return cls(chances / chances.sum(), noises)

    @property
    def effect_probability(self) -> float:
        return float(1 - self.chances[0])

    def best_chances(self, means: Floats, blocks: Floats, prior_blocks: Floats) -> Floats:
        """For each row of pairs of one label, each pair's chance to be the best."""
        size = means.shape[1]
        contrasts = np.eye(size)[1:] - np.eye(size)[0]
        roots, axes, variances, centres = _axes(contrasts, prior_blocks, blocks, means)
        totals = self.chances[1:].cumsum()
        drawn = 1 + totals.searchsorted(totals[-1] * (np.arange(DRAWS) + 0.5) / DRAWS)
        ratios, noises = RATIOS[drawn, None], self.noises[drawn, None]
        shrinks = ratios / (variances[:, None] + ratios * (1 - variances[:, None]))
        cautious = variances * (1 + CAUTION * variances * (1 - variances))
        draws = np.sqrt(noises * shrinks * cautious[:, None]) * (normal_draws(size - 1) @ axes)
        leads = (draws + shrinks * centres[:, None]) @ (roots @ axes).swapaxes(1, 2)
        shares = winning_shares(np.pad(leads, ((0, 0), (0, 0), (1, 0))))
        return np.asarray(self.chances[0] / size + self.effect_probability * shares)


def weigh_ratios(variances: Floats, means: Floats) -> tuple[Floats, Floats]:
    """For each ratio, against a ratio of 1: the Occam factor's logarithm, and the added misfit."""
    mixed = variances + RATIOS[:, None] * (1 - variances)
    return -np.log(mixed).sum(axis=1) / 2, (1 - RATIOS) * np.sum(means**2 / mixed, axis=1)


def _axes(
    contrasts: Floats, prior: Floats, covariance: Floats, mean: Floats
) -> tuple[Floats, Floats, Floats, Floats]:
    """The prior's root for these contrasts, the belief's axes under it, and its p and m on them."""
    prior = contrasts @ prior @ contrasts.T
    scale = np.diagonal(prior, axis1=-2, axis2=-1).max(axis=-1, initial=0)[..., None, None]
    roots = np.linalg.cholesky(prior + 1e-9 * scale * np.eye(len(contrasts)))
    whitening = np.linalg.inv(roots) @ contrasts
    variances, axes = np.linalg.eigh(whitening @ covariance @ whitening.swapaxes(-1, -2))
    means = (axes.swapaxes(-1, -2) @ whitening @ mean[..., None])[..., 0]
    return roots, axes, np.clip(variances, 1e-12, 1), means
