"""A yardstick for the real tastes: the plainest Kalman filter that could work.

It filters the logarithm of applause, with a term for each passage and for the present crowd. It
plays by Thompson sampling, and picks run-offs by knowledge gradient. It is told the simulator's
variances, which `mak-plus` must learn, and it has no defence against a wild rating.
"""

from itertools import combinations

import numpy as np
from scipy.special import ndtr

from pref_learning.learning import Learner

TASTE, APPEAL, LOUDNESS, ORDER = 0.135**2, 0.3**2, 0.4**2, 0.1**2
"""Prior variances, in shares of a typical liking squared."""
RATING_NOISE, RUN_OFF_NOISE = 0.045, 0.1
MOST_PASSAGES = 32
_ORDER, _LEVEL, _CROWD = -3, -2, -1


class PlainFilter(Learner):
    def __init__(self, pairs, **options):
        super().__init__(pairs, **options)
        variances = [TASTE] * len(self.pairs) + [APPEAL] * MOST_PASSAGES + [ORDER, 100, LOUDNESS]
        self.mean, self.covariance = np.zeros(len(variances)), np.diag(variances)
        self.passages, self.audience = {}, None

    def values(self):
        return self.mean[: len(self.pairs)]

    def covariances(self, table):
        return self.covariance[table[:, :, None], table[:, None, :]]

    def learn(self, rated):
        if rated.audience != self.audience:
            self.audience = rated.audience
            self.mean[_CROWD] = self.covariance[_CROWD] = self.covariance[:, _CROWD] = 0
            self.covariance[_CROWD, _CROWD] = LOUDNESS
        passage = self.passages.setdefault(rated.passage, len(self.passages) % MOST_PASSAGES)
        row = np.bincount(rated.pairs, minlength=len(self.mean)) / len(rated.pairs)
        row[[len(self.pairs) + passage, _LEVEL, _CROWD]] = 1
        self._update(row, np.log(max(rated.value, 1e-3)), RATING_NOISE)

    def learn_run_off(self, run_off):
        if run_off.applause:
            row = np.zeros(len(self.mean))
            row[[*run_off.pairs, _ORDER]] = 1, -1, 1
            first, second = np.log(np.maximum(run_off.applause, 1e-3))
            self._update(row, first - second, RUN_OFF_NOISE)

    def _update(self, row, measured, noise):
        cross = self.covariance @ row
        gain = cross / (row @ cross + noise)
        self.mean += gain * (measured - row @ self.mean)
        self.covariance -= np.outer(gain, cross)

    def explore(self, slots, varied):
        pairs, sample = np.unique(np.concatenate(slots)), self.values().copy()
        root = np.linalg.cholesky(self.covariance[np.ix_(pairs, pairs)])
        sample[pairs] += root @ self.rng.standard_normal(len(pairs))
        return [int(slot[sample[slot].argmax()]) for slot in slots]

    def rivals(self, groups):
        duels = [
            (leader, rival, slots)
            for group, slots in groups
            for leader, rival in combinations(group[np.argsort(-self.mean[group])], 2)
            if self.mean[leader] == self.mean[group].max()
        ]
        leaders, rivals, stakes = np.transpose(duels)
        own = self.covariance.diagonal()
        variances = own[leaders] + own[rivals] - 2 * self.covariance[leaders, rivals]
        moves = variances / np.sqrt(variances + RUN_OFF_NOISE)
        leads = (self.mean[leaders] - self.mean[rivals]) / moves
        gains = moves * (np.exp(-(leads**2) / 2) / np.sqrt(2 * np.pi) - leads * ndtr(-leads))
        best = (stakes * gains).argmax()
        return int(leaders[best]), int(rivals[best])
